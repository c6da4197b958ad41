import { keysOf } from "../../engine/core/options.ts";
import type { Choices } from "../../engine/core/form.ts";
import type { Account, Amounts } from "../../engine/core/ledger.ts";
import { AMMUNITION, type AmmunitionKind } from "../../engine/sr4/combat/ammunition.ts";
import {
  classOf,
  FIRE_MODES,
  MELEE_SKILLS,
  WEAPON_CLASSES,
  type Accessory,
  type FireMode,
  type MeleeSkill,
  type MeleeWeapon,
  type RangedWeapon,
  type WeaponClass,
} from "../../engine/sr4/combat/weapons.ts";
import { firesOf } from "../../engine/sr4/combat/fires.ts";
import { formatDamage, formatPenetration, parseDamage, parsePenetration } from "../../engine/sr4/damage-code.ts";
import { gearOf } from "../equipment.ts";
import { ledgerField, type LedgerField, type Payer } from "../ledger.ts";
import {
  magazineAccount,
  magazineField,
  spareSchema,
  type Loadable,
  type MagazineField,
  type SpareSchema,
} from "../magazine.ts";
import { respelling } from "../respelling.ts";
import type { ItemRoll } from "../roles.ts";
import { equipmentSchema, goodsSchema, Sr4ItemModel, type EquipmentSchema, type GoodsSchema } from "./items.ts";
import * as field from "../fields.ts";

type WeaponSchema = EquipmentSchema & {
  damage: field.TextField;
  ap: field.TextField;
  choices: field.DataField<Choices>;
};

function weaponSchema(damage: string): WeaponSchema {
  return { ...equipmentSchema(), damage: field.text(damage), ap: field.text("0"), choices: field.data<Choices>() };
}

type Codes = Record<"damage" | "ap", string>;

function spellDamage(typed: string): string | undefined {
  const damage = parseDamage(typed);
  return damage && formatDamage(damage);
}

function spellPenetration(typed: string): string | undefined {
  const ap = parsePenetration(typed);
  return ap === undefined ? undefined : formatPenetration(ap);
}

export function respellCodes(changes: Partial<Codes>, stored?: Codes): void {
  respelling("damage", spellDamage, "refusal.sr4DamageCode")(changes, stored);
  respelling("ap", spellPenetration, "refusal.sr4Penetration")(changes, stored);
}

type RangedSchema = WeaponSchema & {
  weaponClass: field.ChoiceField<WeaponClass>;
  modes: field.GroupField<Record<FireMode, field.FlagField>>;
  magazine: MagazineField<AmmunitionKind>;
  ledger: LedgerField;
};

/** A gun, a bow or a set of throwing knives. For the last two, the magazine is what is to hand. */
export class RangedWeaponModel extends Sr4ItemModel<RangedSchema> implements Payer, Loadable {
  static override defineSchema(): RangedSchema {
    return {
      ...weaponSchema("4P"),
      weaponClass: field.choice(keysOf(WEAPON_CLASSES), "sr4.weaponClass", "lightPistol"),
      modes: field.group(field.each(FIRE_MODES, (mode) => field.flag(mode === "SA"))),
      magazine: magazineField("sr4", keysOf(AMMUNITION)),
      ledger: ledgerField(),
    };
  }

  get fireModes(): FireMode[] {
    return FIRE_MODES.filter((mode) => this.modes[mode]);
  }

  override get possession(): RangedWeapon {
    const { weaponClass, damage, ap, magazine, fireModes: modes } = this;
    return { ...gearOf(this), kind: "ranged", weaponClass, damage, ap, magazine, modes };
  }

  get needsOwnAmmunition(): boolean {
    return classOf(this).muscle === true;
  }

  get roll(): ItemRoll {
    // The row may remember a mode that the gun has since lost.
    const mode = firesOf(this.fireModes).find((offered) => offered === this.choices.mode);
    return { procedure: "ranged", subject: this.parent.id ?? "", choices: { ...this.choices, mode } };
  }

  get account(): Account {
    return magazineAccount(this);
  }

  storing({ rounds }: Amounts): Record<string, unknown> {
    return { magazine: { rounds } };
  }

  get respell(): typeof respellCodes {
    return respellCodes;
  }
}

type MeleeSchema = WeaponSchema & {
  skill: field.ChoiceField<MeleeSkill>;
  reach: field.NumberField;
  equipped: field.FlagField;
};

export class MeleeWeaponModel extends Sr4ItemModel<MeleeSchema> {
  static override defineSchema(): MeleeSchema {
    return {
      ...weaponSchema("(STR/2+1)P"),
      skill: field.choice(MELEE_SKILLS, "sr4.skill"),
      reach: field.whole(0, {}),
      equipped: field.flag(true),
    };
  }

  override get possession(): MeleeWeapon {
    const { skill, reach, damage, ap, equipped: ready } = this;
    return { ...gearOf(this), kind: "melee", skill, reach, damage, ap, ready };
  }

  get roll(): ItemRoll {
    return { procedure: "melee", subject: this.parent.id ?? "", choices: this.choices };
  }

  get respell(): typeof respellCodes {
    return respellCodes;
  }
}

type AmmunitionSchema = GoodsSchema & SpareSchema<AmmunitionKind, WeaponClass>;

/** Spare rounds. Those in a gun belong to the gun. */
export class AmmunitionModel extends Sr4ItemModel<AmmunitionSchema> {
  static override defineSchema(): AmmunitionSchema {
    return { ...goodsSchema(), ...spareSchema("sr4", keysOf(AMMUNITION), keysOf(WEAPON_CLASSES)) };
  }
}

type AccessorySchema = EquipmentSchema & { mountedOn: field.TextField };

/** Counts only for the weapon whose id is in `mountedOn`. */
export class AccessoryModel extends Sr4ItemModel<AccessorySchema> {
  static override defineSchema(): AccessorySchema {
    return { ...equipmentSchema(), mountedOn: field.text() };
  }

  override get possession(): Accessory {
    return { ...gearOf(this), kind: "accessory", mountedOn: this.mountedOn };
  }
}
