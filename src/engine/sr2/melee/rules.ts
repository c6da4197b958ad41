import type { Rule } from "../../core/rules.ts";
import { milliken } from "../credits.ts";

/** What the longer Reach adds to its owner's target number, and to the opponent's. */
interface ReachChoice {
  own: number;
  opponent: number;
}

/** The ways to use an advantage in Reach, from all in attack to all in defence. */
export const meleeReach: Rule<(advantage: number) => ReachChoice[]> = {
  id: "melee.reach",
  topic: "melee",
  acts: "calc",
  options: {
    book: { value: (advantage) => [{ own: 0 - advantage, opponent: advantage }] },
    allocate: {
      credits: [milliken("3.8.1")],
      value: (advantage) =>
        Array.from({ length: advantage + 1 }, (_, held) => ({ own: held - advantage, opponent: held })),
    },
  },
};

/** Whether pool dice may go to damage resistance without Full Defence. */
export const fullDefence: Rule<boolean> = {
  id: "melee.fullDefence",
  topic: "melee",
  acts: "calc",
  options: { strict: { credits: [milliken("3.8.2")], value: false }, loose: { value: true } },
};
