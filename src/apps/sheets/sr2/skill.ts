import { optionsOf } from "../../../engine/core/options.ts";
import { phrase } from "../../../engine/core/text.ts";
import { SKILLS } from "../../../engine/sr2/skills.ts";
import type { SkillModel } from "../../../models/sr2/skill.ts";
import type { ItemLayout } from "../layout.ts";

const DEPTHS = ["concentration", "specialisation"] as const;

export const skill: ItemLayout<SkillModel> = {
  heading: phrase("sr2.sheet.skills"),
  groups: [
    {
      label: phrase("sheet.details"),
      fields: [{ path: "key", blank: phrase("sr2.sheet.specialSkill"), wide: true }, "rating", "language", "style"],
    },
    {
      label: phrase("sr2.sheet.concentration"),
      fields: [{ path: "concentration.name", wide: true }, "concentration.rating", "concentration.covers"],
    },
    {
      label: phrase("sr2.sheet.specialisation"),
      fields: [{ path: "specialisation.name", wide: true }, "specialisation.rating"],
    },
  ],
  compact: true,
  summary: ({ style }) => (style ? [style] : []),
  columns: [{ label: phrase("sr2.item.FIELDS.rating.label"), path: "rating" }],
  variants: (model) =>
    DEPTHS.filter((using) => model[using].rating > 0).map((using) => ({
      label: model[using].name || phrase(`sr2.sheet.${using}`),
      value: model[using].rating,
      choices: { using },
    })),
  untrained: {
    label: phrase("sr2.sheet.otherSkill"),
    subjects: (owned) =>
      optionsOf("sr2.skill", SKILLS.filter((wanted) => !owned.some(({ key }) => key === wanted)).sort()),
  },
  // Languages and special skills have no key, and a character may have many.
  repeats: {
    matches: (owned, { key, parent }) => key !== "" && owned.key === key && owned.parent.name === parent.name,
  },
};
