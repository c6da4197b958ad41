import { keysOf } from "../../engine/core/options.ts";
import { ABILITIES, POWER_KINDS, type Power, type PowerKind } from "../../engine/sr2/adepts/powers.ts";
import { equipmentSchema, Sr2ItemModel, type EquipmentSchema } from "./items.ts";
import * as field from "../fields.ts";

type PowerSchema = Omit<EquipmentSchema, "price"> & {
  kind: field.ChoiceField<PowerKind>;
  level: field.NumberField;
  skill: field.ChoiceField<Power["skill"]>;
  overruled: field.FlagField;
};

export class PowerModel extends Sr2ItemModel<PowerSchema> {
  static override LOCALIZATION_PREFIXES = [...Sr2ItemModel.LOCALIZATION_PREFIXES, "SAFEHOUSE.sr2.adepts.item"];

  static override defineSchema(): PowerSchema {
    const { description, traits, bonuses } = equipmentSchema();
    return {
      description,
      traits,
      bonuses,
      kind: field.choice(POWER_KINDS, "sr2.adepts.kind"),
      level: field.whole(1, { min: 1, max: 24 }),
      skill: field.choice(keysOf(ABILITIES), "sr2.skill"),
      overruled: field.flag(),
    };
  }

  get power(): Power {
    const { parent, kind, level, skill, overruled, traits, bonuses } = this;
    return { id: parent.id ?? "", name: parent.name, kind, level, skill, overruled, traits, bonuses };
  }
}
