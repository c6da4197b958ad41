import { keysOf } from "../../engine/core/options.ts";
import type { Gear } from "../../engine/sr2/gear.ts";
import { SKILL_GROUPS, SKILLS } from "../../engine/sr2/skills.ts";
import { costsOf, GRADES, type Grade } from "../../engine/sr2/ware/grades.ts";
import type { Skillsoft } from "../../engine/sr2/ware/skillsofts.ts";
import { goodsSchema, implantedGear, implantSchema, type GoodsSchema, type ImplantSchema } from "../equipment.ts";
import type { ItemRoll } from "../roles.ts";
import { equipmentSchema, Sr2ItemModel, type EquipmentSchema } from "./items.ts";
import * as field from "../fields.ts";

type WareSchema = EquipmentSchema &
  ImplantSchema & { bodyIndex: field.NumberField; grade: field.ChoiceField<Grade>; fittedStrength: field.NumberField };

/** Cyberware, or bioware when it has a Body Index. Its costs are stored at the standard grade. */
export class CyberwareModel extends Sr2ItemModel<WareSchema> {
  static override defineSchema(): WareSchema {
    return {
      ...equipmentSchema(),
      ...implantSchema(),
      bodyIndex: field.decimal(),
      grade: field.choice(keysOf(GRADES), "sr2.grade"),
      fittedStrength: field.whole(),
    };
  }

  get isLimb(): boolean {
    return this.traits.includes("cyberarm") || this.traits.includes("cyberleg");
  }

  get inUse(): Gear {
    const { essence, bodyIndex } = costsOf(this);
    return { ...implantedGear(this), essence, bodyIndex, fittedStrength: this.fittedStrength };
  }

  /** A limb notes its owner's Strength whatever rule is in force, since the table may change it. */
  protected override async _preCreate(): Promise<void> {
    const { actor } = this.parent;
    if (!actor || !this.isLimb || this.fittedStrength > 0) return;
    const fittedStrength = Number(foundry.utils.getProperty(actor._source, "system.attributes.strength") ?? 0);
    this.parent.updateSource({ system: { fittedStrength } } as Item.UpdateData);
  }
}

type SkillsoftSchema = GoodsSchema & {
  key: field.ChoiceField<string>;
  rating: field.NumberField;
  equipped: field.FlagField;
};

const ON_CHIPS = SKILLS.filter((key) => !SKILL_GROUPS.magical.some((magical) => magical === key));

export class SkillsoftModel extends Sr2ItemModel<SkillsoftSchema> {
  static override defineSchema(): SkillsoftSchema {
    return {
      ...goodsSchema(),
      key: field.choice<string>(ON_CHIPS, "sr2.skill"),
      rating: field.whole(1, { min: 1 }),
      equipped: field.flag(),
    };
  }

  get slotted(): Skillsoft | undefined {
    return this.equipped ? { name: this.parent.name, key: this.key, rating: this.rating } : undefined;
  }

  get roll(): ItemRoll {
    return { procedure: "test", subject: this.key };
  }
}
