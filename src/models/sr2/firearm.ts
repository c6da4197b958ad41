import { keysOf } from "../../engine/core/options.ts";
import type { Choices } from "../../engine/core/form.ts";
import type { Account, Amounts } from "../../engine/core/ledger.ts";
import { AMMUNITION, type AmmunitionKind } from "../../engine/sr2/ammunition.ts";
import { FIRE_MODES, type Firearm, type FireMode, type Gear } from "../../engine/sr2/gear.ts";
import { WEAPON_CLASSES, type WeaponClass } from "../../engine/sr2/ranges.ts";
import { gearOf } from "../equipment.ts";
import { ledgerField, type LedgerField, type Payer } from "../ledger.ts";
import { magazineAccount, magazineField, type MagazineField } from "../magazine.ts";
import type { ItemRoll } from "../roles.ts";
import { equipmentSchema, respellDamage, Sr2ItemModel, type EquipmentSchema } from "./items.ts";
import * as field from "../fields.ts";

type FirearmSchema = EquipmentSchema & {
  weaponClass: field.ChoiceField<WeaponClass>;
  damage: field.TextField;
  modes: field.GroupField<Record<FireMode, field.FlagField>>;
  magazine: MagazineField<AmmunitionKind>;
  rateOfFire: field.NumberField;
  recoilPerRound: field.NumberField;
  barrels: field.NumberField;
  concealability: field.NumberField;
  specialised: field.FlagField;
  choices: field.DataField<Choices>;
  ledger: LedgerField;
};

export class FirearmModel extends Sr2ItemModel<FirearmSchema> implements Payer {
  static override defineSchema(): FirearmSchema {
    return {
      ...equipmentSchema(),
      weaponClass: field.choice(keysOf(WEAPON_CLASSES), "sr2.weaponClass", "lightPistol"),
      damage: field.text("6L"),
      modes: field.group(field.each(FIRE_MODES, (mode) => field.flag(mode === "SA"))),
      magazine: magazineField("sr2", keysOf(AMMUNITION)),
      rateOfFire: field.whole(10, { min: 1, max: 100 }),
      recoilPerRound: field.whole(1, { min: 1 }),
      barrels: field.whole(1, { min: 1 }),
      concealability: field.whole(),
      specialised: field.flag(),
      choices: field.data<Choices>(),
      ledger: ledgerField(),
    };
  }

  get fireModes(): FireMode[] {
    return FIRE_MODES.filter((mode) => this.modes[mode]);
  }

  firearm(accessories: readonly Gear[]): Firearm {
    const { weaponClass, damage, fireModes: modes, magazine, rateOfFire, recoilPerRound, specialised } = this;
    return {
      ...gearOf(this),
      weaponClass,
      damage,
      modes,
      magazine,
      rateOfFire,
      recoilPerRound,
      barrels: this.barrels,
      specialised,
      accessories,
    };
  }

  get roll(): ItemRoll {
    // The row may remember a mode that the gun has since lost.
    const mode = this.fireModes.find((offered) => offered === this.choices.mode);
    return {
      procedure: this.traits.includes("dartGun") ? "dart" : "gunfire",
      subject: this.parent.id ?? "",
      choices: { ...this.choices, mode },
    };
  }

  get account(): Account {
    return magazineAccount(this);
  }

  storing({ rounds }: Amounts): Record<string, unknown> {
    return { magazine: { rounds } };
  }

  get respell(): typeof respellDamage {
    return respellDamage;
  }
}
