import { keysOf } from "../../engine/core/options.ts";
import {
  KNOWLEDGE,
  linkedAttribute,
  membersOf,
  SKILL_GROUPS,
  SKILLS,
  type KnowledgeKind,
  type Skill,
  type SkillGroup,
  type SkillKey,
} from "../../engine/sr4/skills.ts";
import type { ItemRoll } from "../roles.ts";
import { Sr4ItemModel } from "./items.ts";
import * as field from "../fields.ts";

type RatedSchema = { description: field.HtmlField; rating: field.NumberField };

function ratedSchema(): RatedSchema {
  return { description: field.html(), rating: field.whole(1) };
}

type SkillSchema = RatedSchema & {
  key: field.ChoiceField<SkillKey | "">;
  knowledge: field.ChoiceField<KnowledgeKind>;
  specialisation: field.TextField;
};

/** An active skill has a key. One without is a knowledge or language skill, of the kind in `knowledge`. */
export class SkillModel extends Sr4ItemModel<SkillSchema> {
  static override defineSchema(): SkillSchema {
    return {
      ...ratedSchema(),
      key: field.choice(["", ...SKILLS], "sr4.skill"),
      knowledge: field.choice(keysOf(KNOWLEDGE), "sr4.knowledge"),
      specialisation: field.text(),
    };
  }

  override get skills(): Skill[] {
    const { parent, key, rating, specialisation } = this;
    const attribute = key ? linkedAttribute(key) : KNOWLEDGE[this.knowledge];
    return [{ id: parent.id ?? "", name: parent.name, key, attribute, rating, specialisation }];
  }

  get roll(): ItemRoll {
    return { procedure: "test", subject: this.parent.id ?? "" };
  }
}

type SkillGroupSchema = RatedSchema & { group: field.ChoiceField<SkillGroup> };

export class SkillGroupModel extends Sr4ItemModel<SkillGroupSchema> {
  static override defineSchema(): SkillGroupSchema {
    return { ...ratedSchema(), group: field.choice(keysOf(SKILL_GROUPS), "sr4.skillGroup") };
  }

  override get skills(): Skill[] {
    return membersOf(this.parent.id ?? "", this.group, this.rating);
  }

  get roll(): ItemRoll {
    return { procedure: "test", subject: this.parent.id ?? "" };
  }
}
