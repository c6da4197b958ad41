import type { Rule } from "../core/rules.ts";
import { milliken } from "./credits.ts";

/** The rounds sent at one target, with what the phase so far carries into them. */
export interface Volley {
  /** The target number before recoil and further targets. It may be below 2. */
  target: number;
  rounds: number;
  roundsBefore: number;
  targetsBefore: number;
  compensation: number;
  recoilPerRound: number;
}

export interface VolleyTargets {
  singleShot: number;
  fullAuto: number;
  /** The one of the two that successes count against. */
  scored: number;
}

interface Autofire {
  /** Whether the first round of a burst adds to that burst's own recoil. */
  firstRoundKicks: boolean;
  scoredAgainst: "singleShot" | "fullAuto";
  /** The fewest rounds that full auto may send at one target. */
  smallestGroup: number;
  /** Whether rounds are spent on the metres between targets. */
  walksFire: boolean;
  /** How many rounds of a successful volley miss, given how far the highest die fell short of the full-auto number. */
  roundsMissed(shortfall: number, recoilPerRound: number): number;
}

export const autofire: Rule<Autofire> = {
  id: "combat.autofire",
  topic: "combat",
  acts: "calc",
  options: {
    book: {
      value: {
        firstRoundKicks: true,
        scoredAgainst: "fullAuto",
        smallestGroup: 3,
        walksFire: true,
        roundsMissed: () => 0,
      },
    },
    highestDie: {
      credits: [milliken("3.5")],
      value: {
        firstRoundKicks: false,
        scoredAgainst: "singleShot",
        smallestGroup: 1,
        walksFire: false,
        roundsMissed: (shortfall, recoilPerRound) => Math.ceil(shortfall / recoilPerRound),
      },
    },
  },
};
