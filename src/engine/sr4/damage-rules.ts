import type { Rule } from "../core/rules.ts";

/** Injuries in rising order. Each point of unsoaked damage is one step up. */
export const INJURIES = ["none", "light", "moderate", "serious", "incapacitating", "deadly"] as const;
type Injury = (typeof INJURIES)[number];

export const TEN_BOXES = 10;

/** What damage that got past every resistance does. */
export interface Hurt {
  boxes: number;
  /** Absent by the book, which only counts boxes. */
  injury?: Injury;
  dying: boolean;
}

interface DamageSystem {
  /** Every track has ten boxes, so a box is a tenth of whoever takes it. */
  proportional: boolean;
  hurt(unsoaked: number): Hurt;
}

function fromTheChart(unsoaked: number): Hurt {
  const injury = INJURIES[unsoaked] ?? "deadly";
  return { injury, boxes: Math.min((unsoaked * (unsoaked + 1)) / 2, TEN_BOXES), dying: injury === "deadly" };
}

export const damageRule: Rule<DamageSystem> = {
  id: "sr4.damage",
  topic: "combat",
  acts: "calc",
  options: {
    book: { value: { proportional: false, hurt: (boxes) => ({ boxes, dying: false }) } },
    proportional: {
      value: { proportional: true, hurt: fromTheChart },
      credits: [{ author: "trollman", section: "Damage and Injury" }],
    },
  },
};
