// Weapons without a magazine, and toxins.
import { keysOf } from "../../engine/core/options.ts";
import type { Choices } from "../../engine/core/form.ts";
import type { Account, Amounts } from "../../engine/core/ledger.ts";
import type { Gear } from "../../engine/sr2/gear.ts";
import type { Projectile } from "../../engine/sr2/gunfire/projectile.ts";
import { MELEE_CLASSES, type MeleeClass, type MeleeWeapon } from "../../engine/sr2/melee/weapons.ts";
import { PROJECTILE_CLASSES, type ProjectileClass } from "../../engine/sr2/ranges.ts";
import type { Toxin } from "../../engine/sr2/toxins/toxin.ts";
import { gearOf, goodsSchema, type GoodsSchema } from "../equipment.ts";
import { ledgerField, stackAccount, type LedgerField, type Payer } from "../ledger.ts";
import type { ItemRoll } from "../roles.ts";
import { equipmentSchema, respellDamage, respellStrengthDamage, Sr2ItemModel, type EquipmentSchema } from "./items.ts";
import * as field from "../fields.ts";

type WeaponSchema = EquipmentSchema & {
  damage: field.TextField;
  concealability: field.NumberField;
  specialised: field.FlagField;
  choices: field.DataField<Choices>;
};

type StockSchema = { quantity: field.NumberField; ledger: LedgerField };

function weaponSchema(damage: string): WeaponSchema {
  return {
    ...equipmentSchema(),
    damage: field.text(damage),
    concealability: field.whole(),
    specialised: field.flag(),
    choices: field.data<Choices>(),
  };
}

function stockSchema(): StockSchema {
  return { quantity: field.whole(1), ledger: ledgerField() };
}

type MeleeSchema = WeaponSchema & {
  weaponClass: field.ChoiceField<MeleeClass>;
  reach: field.NumberField;
  essence: field.NumberField;
};

export class MeleeModel extends Sr2ItemModel<MeleeSchema> {
  static override defineSchema(): MeleeSchema {
    return {
      ...weaponSchema("(Str)L"),
      weaponClass: field.choice(keysOf(MELEE_CLASSES), "sr2.weaponGroup"),
      reach: field.whole(0, { min: -1, max: 9 }),
      essence: field.decimal(),
    };
  }

  get weapon(): MeleeWeapon {
    const { weaponClass, damage, reach, specialised } = this;
    return { ...gearOf(this), weaponClass, damage, reach, specialised };
  }

  /** An implant always costs its Essence. Its bonuses count only when it is fought with. */
  get inUse(): Gear | undefined {
    return this.essence > 0 ? { ...gearOf(this), traits: [], bonuses: [], essence: this.essence } : undefined;
  }

  get respell(): typeof respellDamage {
    return respellStrengthDamage;
  }

  get roll(): ItemRoll {
    return { procedure: "melee", subject: this.parent.id ?? "", choices: { ...this.choices } };
  }
}

type ProjectileSchema = WeaponSchema &
  StockSchema & { weaponClass: field.ChoiceField<ProjectileClass>; strengthMinimum: field.NumberField };

export class ProjectileModel extends Sr2ItemModel<ProjectileSchema> implements Payer {
  static override defineSchema(): ProjectileSchema {
    return {
      ...weaponSchema("(Str)L"),
      ...stockSchema(),
      weaponClass: field.choice(keysOf(PROJECTILE_CLASSES), "sr2.projectileClass"),
      strengthMinimum: field.whole(),
    };
  }

  get weapon(): Projectile {
    const { weaponClass, damage, strengthMinimum, quantity, specialised } = this;
    return { ...gearOf(this), weaponClass, damage, strengthMinimum, quantity, specialised };
  }

  get respell(): typeof respellDamage {
    return respellStrengthDamage;
  }

  get roll(): ItemRoll {
    return { procedure: "projectile", subject: this.parent.id ?? "", choices: { ...this.choices } };
  }

  get account(): Account {
    return stackAccount(this);
  }

  storing({ quantity }: Amounts): Record<string, unknown> {
    return { quantity };
  }
}

type ToxinSchema = GoodsSchema &
  StockSchema & { damage: field.TextField; delay: field.NumberField; loadedIn: field.TextField };

export class ToxinModel extends Sr2ItemModel<ToxinSchema> implements Payer {
  static override defineSchema(): ToxinSchema {
    return {
      ...goodsSchema(),
      ...stockSchema(),
      damage: field.text("6S Stun"),
      delay: field.whole(),
      loadedIn: field.text(),
    };
  }

  get toxin(): Toxin {
    const { parent, damage, delay, quantity: doses, loadedIn } = this;
    return { id: parent.id ?? "", name: parent.name, damage, delay, doses, loadedIn };
  }

  get respell(): typeof respellDamage {
    return respellDamage;
  }

  get roll(): ItemRoll {
    return { procedure: "exposure", subject: this.parent.id ?? "" };
  }

  get account(): Account {
    return stackAccount(this);
  }

  storing({ quantity }: Amounts): Record<string, unknown> {
    return { quantity };
  }
}
