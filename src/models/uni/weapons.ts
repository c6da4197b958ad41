import { keysOf } from "../../engine/core/options.ts";
import type { Choices } from "../../engine/core/form.ts";
import type { Account, Amounts } from "../../engine/core/ledger.ts";
import { DAMAGE_DICE, type DamageDie } from "../../engine/uni/combat/damage-dice.ts";
import {
  AMMUNITION_KINDS,
  DAMAGE_KINDS,
  FIRE_MODES,
  MELEE_SKILLS,
  waysToFire,
  WEAPON_CLASSES,
  type AmmunitionKind,
  type DamageKind,
  type FireMode,
  type MeleeSkill,
  type MeleeWeapon,
  type RangedWeapon,
  type WeaponClass,
} from "../../engine/uni/combat/weapons.ts";
import { TRACKS, type Track } from "../../engine/uni/wounds.ts";
import { gearOf, goodsSchema, type GoodsSchema } from "../equipment.ts";
import { ledgerField, type LedgerField, type Payer } from "../ledger.ts";
import type { ItemRoll } from "../roles.ts";
import { equipmentSchema, UniItemModel, type EquipmentSchema } from "./items.ts";
import * as field from "../fields.ts";
import * as magazines from "../magazine.ts";

type WeaponSchema = EquipmentSchema & {
  damage: field.GroupField<{
    die: field.ChoiceField<DamageDie>;
    multiplier: field.NumberField;
    addsStrength: field.FlagField;
    halved: field.FlagField;
    kind: field.ChoiceField<DamageKind>;
    track: field.ChoiceField<Track>;
  }>;
  choices: field.DataField<Choices>;
};

function weaponSchema(kind: DamageKind, multiplier: number, addsStrength: boolean): WeaponSchema {
  const damage = field.group({
    die: field.choice(keysOf(DAMAGE_DICE), "uni.die"),
    multiplier: field.whole(multiplier, {}),
    addsStrength: field.flag(addsStrength),
    halved: field.flag(),
    kind: field.choice(keysOf(DAMAGE_KINDS), "uni.damageKind", kind),
    track: field.choice(TRACKS, "uni.track"),
  });
  return { ...equipmentSchema(), damage, choices: field.data<Choices>() };
}

type RangedSchema = WeaponSchema & {
  weaponClass: field.ChoiceField<WeaponClass>;
  fire: field.ChoiceField<FireMode>;
  magazine: magazines.MagazineField<AmmunitionKind>;
  ledger: LedgerField;
};

/** A gun, a bow or a set of throwing knives. For the last two, the magazine is what is to hand. */
export class RangedWeaponModel extends UniItemModel<RangedSchema> implements Payer, magazines.Loadable {
  static override defineSchema(): RangedSchema {
    return {
      ...weaponSchema("bullet", 3, false),
      weaponClass: field.choice(keysOf(WEAPON_CLASSES), "uni.weaponClass"),
      fire: field.choice(FIRE_MODES, "uni.fire"),
      magazine: magazines.magazineField("uni", AMMUNITION_KINDS),
      ledger: ledgerField(),
    };
  }

  override get possession(): RangedWeapon {
    const { weaponClass, damage, fire, magazine } = this;
    return { ...gearOf(this), kind: "ranged", weaponClass, damage, fire, magazine };
  }

  get needsOwnAmmunition(): boolean {
    return WEAPON_CLASSES[this.weaponClass].muscle === true;
  }

  get roll(): ItemRoll {
    // The row may remember a mode that the gun has since lost.
    const mode = waysToFire(this.fire).find((offered) => offered === this.choices.mode);
    return { procedure: "ranged", subject: this.parent.id ?? "", choices: { ...this.choices, mode } };
  }

  get account(): Account {
    return magazines.magazineAccount(this);
  }

  storing({ rounds }: Amounts): Record<string, unknown> {
    return { magazine: { rounds } };
  }
}

type MeleeSchema = WeaponSchema & { skill: field.ChoiceField<MeleeSkill>; equipped: field.FlagField };

export class MeleeWeaponModel extends UniItemModel<MeleeSchema> {
  static override defineSchema(): MeleeSchema {
    const skill = field.choice(MELEE_SKILLS, "uni.skill");
    return { ...weaponSchema("blade", 0, true), skill, equipped: field.flag(true) };
  }

  override get possession(): MeleeWeapon {
    const { skill, damage, equipped: ready } = this;
    return { ...gearOf(this), kind: "melee", skill, damage, ready };
  }

  get roll(): ItemRoll {
    return { procedure: "melee", subject: this.parent.id ?? "", choices: this.choices };
  }
}

type AmmunitionSchema = GoodsSchema & magazines.SpareSchema<AmmunitionKind, WeaponClass>;

/** Spare rounds. Those in a gun belong to the gun. */
export class AmmunitionModel extends UniItemModel<AmmunitionSchema> {
  static override defineSchema(): AmmunitionSchema {
    return { ...goodsSchema(), ...magazines.spareSchema("uni", AMMUNITION_KINDS, keysOf(WEAPON_CLASSES)) };
  }
}
