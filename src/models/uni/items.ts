import { timesOver } from "../../engine/core/gear.ts";
import { BODY_PARTS, type BodyPart } from "../../engine/uni/combat/armour.ts";
import type { Possession } from "../../engine/uni/character.ts";
import { BONUS_STATS, TRAITS, type BonusStat, type Gear, type Trait } from "../../engine/uni/gear.ts";
import type { Skill } from "../../engine/uni/skills.ts";
import type { Device } from "../../engine/uni/tests/device.ts";
import { CAREER_LABELS, contactSchema, type ContactSchema } from "../career.ts";
import * as shared from "../equipment.ts";
import * as field from "../fields.ts";
import type { ItemRoll } from "../roles.ts";

export type EffectsSchema = shared.EffectsSchema<BonusStat, Trait>;
export type EquipmentSchema = shared.GoodsSchema & EffectsSchema;

export function effectsSchema(): EffectsSchema {
  return shared.effectsSchema("uni", BONUS_STATS, TRAITS);
}

export function equipmentSchema(): EquipmentSchema {
  return { ...shared.goodsSchema(), ...effectsSchema() };
}

/** An item reaches its owner's character through whichever of these three getters its kind overrides. */
export abstract class UniItemModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract
  .TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["SAFEHOUSE.uni.item"];

  get rulesetId(): string {
    return "uni";
  }

  /** Its bonuses and traits, while they count. */
  get inUse(): Gear | undefined {
    return undefined;
  }

  /** What a procedure needs in order to use it. */
  get possession(): Possession | undefined {
    return undefined;
  }

  get training(): Skill | undefined {
    return undefined;
  }
}

type QualitySchema = EffectsSchema & {
  description: field.HtmlField;
  level: field.NumberField;
  points: field.NumberField;
  metaphysical: field.FlagField;
};

/** Its points and bonuses are for each level. A drawback costs less than nothing. */
export class QualityModel extends UniItemModel<QualitySchema> {
  static override defineSchema(): QualitySchema {
    const cost = { level: field.whole(1, { min: 1 }), points: field.whole(1, {}), metaphysical: field.flag() };
    return { ...effectsSchema(), description: field.html(), ...cost };
  }

  override get inUse(): Gear {
    return { ...shared.gearOf(this), bonuses: timesOver(this.bonuses, this.level) };
  }
}

export class ContactModel extends UniItemModel<ContactSchema> {
  static override LOCALIZATION_PREFIXES = [...UniItemModel.LOCALIZATION_PREFIXES, CAREER_LABELS];

  static override defineSchema(): ContactSchema {
    return contactSchema();
  }
}

type ArmourSchema = EquipmentSchema & {
  equipped: field.FlagField;
  step: field.NumberField;
  covers: field.GroupField<Record<BodyPart, field.FlagField>>;
};

/** It stores its step, so that its Armour Value follows the table in force. */
export class ArmourModel extends UniItemModel<ArmourSchema> {
  static override defineSchema(): ArmourSchema {
    const covers = field.group(field.each(BODY_PARTS, (part) => field.flag(part === "torso" || part === "arms")));
    return { ...equipmentSchema(), equipped: field.flag(true), step: field.whole(1), covers };
  }

  override get inUse(): Gear | undefined {
    const { equipped, step, covers } = this;
    return equipped ? { ...shared.gearOf(this), worn: { step, covers } } : undefined;
  }
}

type WareSchema = EquipmentSchema & shared.ImplantSchema & { rating: field.NumberField };

/** It stores Shadowrun's Essence cost, whichever way the table counts Essence. */
export class WareModel extends UniItemModel<WareSchema> {
  static override defineSchema(): WareSchema {
    return { ...equipmentSchema(), ...shared.implantSchema(), rating: field.whole() };
  }

  override get inUse(): Gear {
    return shared.implantedGear(this);
  }
}

type GearSchema = EquipmentSchema & shared.CarriedSchema & { rating: field.NumberField };

/** With a rating, it is a device. */
export class GearModel extends UniItemModel<GearSchema> {
  static override defineSchema(): GearSchema {
    return { ...equipmentSchema(), ...shared.carriedSchema(), rating: field.whole() };
  }

  override get inUse(): Gear | undefined {
    return shared.carriedGear(this);
  }

  override get possession(): Device | undefined {
    const { parent, rating } = this;
    return rating > 0 ? { kind: "device", id: parent.id ?? "", name: parent.name, rating } : undefined;
  }

  get roll(): ItemRoll | undefined {
    return this.possession && { procedure: "device", subject: this.parent.id ?? "" };
  }
}
