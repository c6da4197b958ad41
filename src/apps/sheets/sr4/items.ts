import { optionsOf } from "../../../engine/core/options.ts";
import { phrase } from "../../../engine/core/text.ts";
import { ATTRIBUTES } from "../../../engine/sr4/attributes.ts";
import { TEST_KINDS } from "../../../engine/sr4/gear.ts";
import { SPECIALISATION } from "../../../engine/sr4/pools.ts";
import { SKILL_GROUPS, SKILLS } from "../../../engine/sr4/skills.ts";
import type { ArmourModel, GearModel, QualityModel, WareModel } from "../../../models/sr4/items.ts";
import type { SkillGroupModel, SkillModel } from "../../../models/sr4/skill.ts";
import { fieldColumn, gearLayout, SAME_NAME, wareLayout } from "../belongings.ts";
import { effectEditors, effectsInWords } from "../effects.ts";
import type { FieldSpec, Group, ItemLayout } from "../layout.ts";

const TESTS = [
  ...optionsOf("sr4.testKind", TEST_KINDS),
  ...optionsOf("sr4.attribute", ATTRIBUTES),
  ...optionsOf("sr4.skill", SKILLS),
];

export const EFFECTS = effectEditors(TESTS);
export const effectsSummary = effectsInWords("sr4", TESTS);

/** The first section for anything that can be bought. */
export function details(...fields: (string | FieldSpec)[]): Group {
  return { label: phrase("sheet.details"), fields: [...fields, "price", "availability"] };
}

const RATING = fieldColumn("sr4", "rating");

export const skill: ItemLayout<SkillModel> = {
  heading: phrase("sr4.sheet.skills"),
  groups: [
    {
      label: phrase("sheet.details"),
      fields: [
        { path: "key", blank: phrase("sr4.sheet.knowledgeSkill"), wide: true },
        "rating",
        "knowledge",
        { path: "specialisation", wide: true },
      ],
    },
  ],
  compact: true,
  columns: [RATING],
  variants: ({ specialisation, rating }) =>
    specialisation ? [{ label: specialisation, value: rating + SPECIALISATION, choices: { specialised: true } }] : [],
  untrained: {
    label: phrase("sr4.sheet.otherSkill"),
    subjects: (owned) =>
      optionsOf(
        "sr4.skill",
        SKILLS.filter((wanted) => !owned.some(({ key }) => key === wanted)),
      ),
  },
  // A character may have many knowledge skills, and several exotic weapons under different names.
  repeats: {
    matches: (owned, { key, parent }) => key !== "" && owned.key === key && owned.parent.name === parent.name,
  },
};

export const skillGroup: ItemLayout<SkillGroupModel> = {
  heading: phrase("sr4.sheet.skillGroups"),
  groups: [{ label: phrase("sheet.details"), fields: [{ path: "group", wide: true }, "rating"] }],
  compact: true,
  columns: [RATING],
  variants: ({ group, rating }) =>
    SKILL_GROUPS[group].map((member) => ({ label: phrase(`sr4.skill.${member}`), value: rating, choices: { member } })),
  repeats: { matches: (owned, { group }) => owned.group === group },
};

export const quality: ItemLayout<QualityModel> = {
  heading: phrase("sr4.sheet.qualities"),
  groups: [{ label: phrase("sheet.details"), fields: ["buildPoints"] }, ...EFFECTS],
  columns: [{ label: phrase("sr4.sheet.buildPoints"), value: ({ buildPoints }) => buildPoints }],
  summary: effectsSummary,
  repeats: SAME_NAME,
};

export const armour: ItemLayout<ArmourModel> = {
  heading: phrase("sr4.sheet.armour"),
  groups: [details("ballistic", "impact"), ...EFFECTS],
  columns: (["ballistic", "impact"] as const).map((kind) => ({
    label: phrase(`sr4.item.FIELDS.${kind}.label`),
    value: (model) => model[kind],
  })),
  inUse: { path: "equipped", label: phrase("sr4.sheet.worn") },
  summary: effectsSummary,
};

const GOODS = { ruleset: "sr4", details, editors: EFFECTS, summary: effectsSummary };

export const ware = wareLayout<WareModel>(GOODS);
export const gear = gearLayout<GearModel>(GOODS, "rating");
