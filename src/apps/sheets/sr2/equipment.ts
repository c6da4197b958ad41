import { optionsOf } from "../../../engine/core/options.ts";
import { phrase } from "../../../engine/core/text.ts";
import { ROLLED_ATTRIBUTES } from "../../../engine/sr2/attributes.ts";
import { TEST_KINDS } from "../../../engine/sr2/gear.ts";
import { SKILLS } from "../../../engine/sr2/skills.ts";
import type { AccessoryModel, ArmourModel, GearModel } from "../../../models/sr2/items.ts";
import { gearLayout } from "../belongings.ts";
import { details } from "../details.ts";
import { effectEditors, effectsInWords } from "../effects.ts";
import type { ItemLayout } from "../layout.ts";
import { ammunitionLayout } from "../magazine.ts";

const TESTS = [
  ...optionsOf("sr2.testKind", TEST_KINDS),
  ...optionsOf("sr2.attribute", ROLLED_ATTRIBUTES),
  ...optionsOf("sr2.skill", SKILLS),
];

/** The editors for what any piece of equipment can do. */
export const EFFECTS = effectEditors(TESTS);
export const effectsSummary = effectsInWords("sr2", TESTS);

export const ammunition = ammunitionLayout("sr2", details);

export const armour: ItemLayout<ArmourModel> = {
  heading: phrase("sr2.sheet.armour"),
  groups: [details("ballistic", "impact", "wear"), ...EFFECTS],
  columns: [
    { label: phrase("sr2.item.FIELDS.ballistic.label"), value: ({ remaining }) => remaining.ballistic },
    { label: phrase("sr2.item.FIELDS.impact.label"), value: ({ remaining }) => remaining.impact },
  ],
  inUse: { path: "equipped", label: phrase("sr2.sheet.worn") },
  summary: (model) => [
    ...(model.wear > 0 ? [phrase("sr2.sheet.wear", { count: model.wear })] : []),
    ...effectsSummary(model),
  ],
  remedy: ({ wear }) => (wear > 0 ? { label: phrase("sr2.sheet.repair"), changes: { wear: 0 } } : undefined),
};

export const accessory: ItemLayout<AccessoryModel> = {
  heading: phrase("sr2.sheet.accessories"),
  groups: [details(), ...EFFECTS],
  mount: { path: "mountedOn", on: ["sr2Firearm"] },
  summary: effectsSummary,
};

export const gear = gearLayout<GearModel>({ ruleset: "sr2", details, editors: EFFECTS, summary: effectsSummary });
