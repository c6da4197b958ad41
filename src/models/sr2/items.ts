import { keysOf } from "../../engine/core/options.ts";
import type { Account, Amounts } from "../../engine/core/ledger.ts";
import { AMMUNITION, type AmmunitionKind } from "../../engine/sr2/ammunition.ts";
import { BONUS_STATS, TRAITS, type BonusStat, type Gear, type Trait } from "../../engine/sr2/gear.ts";
import { WEAPON_CLASSES, type WeaponClass } from "../../engine/sr2/ranges.ts";
import { sr2 } from "../../engine/sr2/index.ts";
import { keysField, type KeysField } from "../crew.ts";
import {
  carriedGear,
  carriedSchema,
  effectsSchema,
  goodsSchema,
  wornGear,
  wornSchema,
  type CarriedSchema,
  type EffectsSchema,
  type GoodsSchema,
  type WornSchema,
} from "../equipment.ts";
import { ledgerField, type LedgerField, type Payer } from "../ledger.ts";
import { spareSchema, type SpareSchema } from "../magazine.ts";
import { respelling } from "../respelling.ts";
import { formatDamage, parseDamage } from "../../engine/sr2/damage.ts";
import { respelled } from "../../engine/sr2/strength-damage.ts";
import * as field from "../fields.ts";

export type EquipmentSchema = GoodsSchema & EffectsSchema<BonusStat, Trait>;

export function equipmentSchema(): EquipmentSchema {
  return { ...goodsSchema(), ...effectsSchema("sr2", BONUS_STATS, TRAITS) };
}

export const respellDamage = respelling(
  "damage",
  (typed) => {
    const damage = parseDamage(typed);
    return damage && formatDamage(damage);
  },
  "refusal.damageCode",
);

export const respellStrengthDamage = respelling("damage", respelled, "refusal.strengthDamageCode");

export abstract class Sr2ItemModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract
  .TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["SAFEHOUSE.sr2.item"];

  get rulesetId(): string {
    return sr2.id;
  }
}

type AmmunitionSchema = GoodsSchema & SpareSchema<AmmunitionKind, WeaponClass>;

/** Spare rounds. Those in a gun belong to the gun. */
export class AmmunitionModel extends Sr2ItemModel<AmmunitionSchema> {
  static override defineSchema(): AmmunitionSchema {
    return {
      ...goodsSchema(),
      ...spareSchema("sr2", keysOf(AMMUNITION), keysOf(WEAPON_CLASSES)),
    };
  }
}

type ArmourSchema = EquipmentSchema & WornSchema & { wear: field.NumberField; ledger: LedgerField };

export class ArmourModel extends Sr2ItemModel<ArmourSchema> implements Payer {
  static override defineSchema(): ArmourSchema {
    return { ...equipmentSchema(), ...wornSchema(), wear: field.whole(), ledger: ledgerField() };
  }

  /** The stored ratings are those of new armour, so a repair only has to clear the wear. */
  get remaining(): { ballistic: number; impact: number } {
    return { ballistic: Math.max(0, this.ballistic - this.wear), impact: Math.max(0, this.impact - this.wear) };
  }

  get inUse(): Gear | undefined {
    const worn = wornGear(this);
    return worn && { ...worn, armour: this.remaining };
  }

  get account(): Account {
    const land = (stock: Amounts, hit: Amounts): Amounts => ({ wear: (stock.wear ?? 0) + (hit.wear ?? 0) });
    return { ledger: this.ledger, stock: { wear: this.wear }, land };
  }

  storing({ wear }: Amounts): Record<string, unknown> {
    return { wear };
  }
}

type AccessorySchema = EquipmentSchema & { mountedOn: field.TextField };

/** Counts only for the firearm whose id is in `mountedOn`. */
export class AccessoryModel extends Sr2ItemModel<AccessorySchema> {
  static override defineSchema(): AccessorySchema {
    return { ...equipmentSchema(), mountedOn: field.text() };
  }
}

type GearSchema = EquipmentSchema & CarriedSchema & { keys: KeysField };

export class GearModel extends Sr2ItemModel<GearSchema> {
  static override defineSchema(): GearSchema {
    return { ...equipmentSchema(), ...carriedSchema(), keys: keysField() };
  }

  get inUse(): Gear | undefined {
    return carriedGear(this);
  }
}
