import type { Rule, RuleBook } from "../../core/rules.ts";
import { conversionNotes } from "../credits.ts";
import { valueOf, type Formula } from "./damage-dice.ts";

export const BODY_PARTS = ["torso", "arms", "legs", "head"] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

/** A piece of armour. Its step is the average of Shadowrun's Ballistic and Impact ratings, rounded down. */
export interface Worn {
  step: number;
  covers: Record<BodyPart, boolean>;
}

interface ArmourClass extends Formula {
  /** What it takes from Speed, and from rolls that need agility or quiet. */
  encumbrance: number;
}

const BODY_ARMOUR: ArmourClass[] = [
  { sides: 4, multiplier: 1, encumbrance: 0 },
  { sides: 6, multiplier: 1, plus: 7, encumbrance: 0 },
  { sides: 6, multiplier: 2, plus: 9, encumbrance: 1 },
  { sides: 6, multiplier: 2, plus: 14, encumbrance: 1 },
  { sides: 8, multiplier: 2, plus: 17, encumbrance: 2 },
  { sides: 8, multiplier: 3, plus: 18, encumbrance: 2 },
  { sides: 8, multiplier: 5, plus: 20, encumbrance: 3 },
];

/** The conversion's own table is lost. These values are ours, and so is rolling them on a D4. */
const PLAYTESTED = [2, 6, 9, 12, 16, 20, 25, 30, 35, 40].map((value): ArmourClass => ({
  sides: 4,
  multiplier: 1,
  plus: value - 2,
  encumbrance: value > 20 ? 1 : 0,
}));

/** The classes from step 1 up. */
export const securityArmour: Rule<ArmourClass[]> = {
  id: "uni.securityArmour",
  topic: "combat",
  acts: "calc",
  options: { table: { value: BODY_ARMOUR }, playtest: { value: PLAYTESTED, credits: [conversionNotes("Equipment")] } },
};

/** Undefined at step 0, which is mere clothing. */
export function armourClass(step: number, rules: RuleBook): ArmourClass | undefined {
  const classes = rules.get(securityArmour);
  return classes[Math.min(step, classes.length) - 1];
}

/** The fixed Armour Value of a step. */
export function armourValue(step: number, rules: RuleBook): number {
  const worn = armourClass(step, rules);
  return worn ? valueOf(worn) : 0;
}

/** Layers do not add up: the best piece that covers the part counts. */
export function stepOver(pieces: readonly Worn[], part: BodyPart): number {
  return Math.max(0, ...pieces.filter(({ covers }) => covers[part]).map(({ step }) => step));
}
