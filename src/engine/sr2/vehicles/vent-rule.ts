import type { Rule } from "../../core/rules.ts";
import { milliken } from "../credits.ts";

export interface Venting {
  barrels: number;
  ventRating: number;
  purposeBuilt: boolean;
}

/** The recoil compensation that vents give a gun with several barrels. Null where they do not fit. */
export const minigunVents: Rule<(venting: Venting) => number | null> = {
  id: "combat.minigunVents",
  topic: "weapons",
  acts: "gate",
  options: {
    book: { value: ({ ventRating }) => ventRating },
    perBarrel: {
      value: ({ barrels, ventRating, purposeBuilt }) => (purposeBuilt ? barrels * ventRating : null),
      credits: [milliken("3.6")],
    },
  },
};
