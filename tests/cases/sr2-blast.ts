import { flightFrom } from "../../src/engine/core/blast/plan.ts";
import { landingOf } from "../../src/engine/core/blast/landing.ts";
import { scatteringOf } from "../../src/engine/sr2/blast/rules.ts";
import type { Op } from "./answer.ts";

type Scatter = Record<"directionRoll" | "scatterRoll" | "successes" | "metresPerSuccess" | "distance", number>;

export const SR2_BLAST_OPS: Record<string, Op> = {
  "sr2.scatter"({ directionRoll, scatterRoll, successes, metresPerSuccess, distance }: Scatter, rules) {
    const flight = { ...flightFrom(distance), scatterDice: 3, perSuccess: metresPerSuccess, guidance: 0 };
    const roll = { direction: directionRoll, scatter: scatterRoll, successes };
    const { direction, metres } = landingOf(flight, roll, scatteringOf(rules));
    return { direction, metres };
  },
};
