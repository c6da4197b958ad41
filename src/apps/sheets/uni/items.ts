import { optionsOf } from "../../../engine/core/options.ts";
import { phrase } from "../../../engine/core/text.ts";
import { ATTRIBUTES } from "../../../engine/uni/attributes.ts";
import { armourValue, BODY_PARTS } from "../../../engine/uni/combat/armour.ts";
import { TEST_KINDS } from "../../../engine/uni/gear.ts";
import { uni } from "../../../engine/uni/index.ts";
import { SKILLS, SPECIALISATION } from "../../../engine/uni/skills.ts";
import type { ArmourModel, GearModel, QualityModel, WareModel } from "../../../models/uni/items.ts";
import type { SkillModel } from "../../../models/uni/skill.ts";
import { rulesInForce } from "../../../platform/rules.ts";
import { fieldColumn, gearLayout, SAME_NAME, wareLayout } from "../belongings.ts";
import { details } from "../details.ts";
import { effectEditors, effectsInWords } from "../effects.ts";
import type { ItemLayout } from "../layout.ts";

const TESTS = [
  ...optionsOf("uni.testKind", TEST_KINDS),
  ...optionsOf("uni.attribute", ATTRIBUTES),
  ...optionsOf("uni.skill", SKILLS),
];

export const EFFECTS = effectEditors(TESTS);
const effectsSummary = effectsInWords("uni", TESTS);

const USUAL = phrase("uni.sheet.usual");

export const skill: ItemLayout<SkillModel> = {
  heading: phrase("uni.sheet.skills"),
  groups: [
    {
      label: phrase("sheet.details"),
      fields: [
        { path: "key", blank: phrase("uni.sheet.ownSkill"), wide: true },
        "rating",
        { path: "attribute", blank: USUAL },
        { path: "cost", blank: USUAL },
        { path: "specialisations", wide: true },
      ],
    },
  ],
  compact: true,
  columns: [fieldColumn("uni", "rating")],
  variants: ({ training: { specialisations, rating } }) =>
    specialisations.map((label) => ({ label, value: rating + SPECIALISATION, choices: { specialised: true } })),
  untrained: {
    label: phrase("uni.sheet.otherSkill"),
    subjects: (owned) => optionsOf("uni.skill", SKILLS).filter(({ value }) => !owned.some(({ key }) => key === value)),
  },
  repeats: SAME_NAME,
};

export const quality: ItemLayout<QualityModel> = {
  heading: phrase("uni.sheet.qualities"),
  groups: [{ label: phrase("sheet.details"), fields: ["level", "points", "metaphysical"] }, ...EFFECTS],
  columns: [
    fieldColumn("uni", "level"),
    { label: phrase("uni.sheet.points"), value: ({ points, level }) => points * level },
  ],
  summary: ({ inUse }) => effectsSummary(inUse),
  repeats: SAME_NAME,
};

export const armour: ItemLayout<ArmourModel> = {
  heading: phrase("uni.sheet.armour"),
  groups: [
    details("step"),
    {
      label: phrase("uni.sheet.covers"),
      fields: BODY_PARTS.map((part) => ({ path: `covers.${part}`, label: phrase(`uni.bodyPart.${part}`) })),
    },
    ...EFFECTS,
  ],
  columns: [{ label: phrase("uni.sheet.armourColumn"), value: ({ step }) => armourValue(step, rulesInForce(uni)) }],
  inUse: { path: "equipped", label: phrase("uni.sheet.worn") },
  summary: (model) => [
    ...BODY_PARTS.filter((part) => model.covers[part]).map((part) => phrase(`uni.bodyPart.${part}`)),
    ...effectsSummary(model),
  ],
};

const GOODS = { ruleset: "uni", details, editors: EFFECTS, summary: effectsSummary };

export const ware = wareLayout<WareModel>(GOODS);
export const gear = gearLayout<GearModel>(GOODS, "rating");
