// Both sides roll. The higher total wins, if it succeeds at all.
import { AWAITS_RESPONSE, type Bout, type Outcome, type TestPlan } from "../../core/card.ts";
import { contestOdds, contestResult } from "../../core/contest.ts";
import { certainly, type DieResult } from "../../core/distribution.ts";
import type { Form } from "../../core/form.ts";
import type { ComputedOdds, ResistedOdds } from "../../core/odds.ts";
import { phrase } from "../../core/text.ts";
import { choiceLabel, line } from "../bases.ts";
import { beats, TARGET, totalOf } from "../dice.ts";
import { gradeChances, totalsOf } from "../chances.ts";
import { scoreOf } from "../scoring.ts";
import { MOST_BONUS, plainTest } from "../test-builder.ts";

const TYPICAL_BONUS = 6;
const TYPICAL_TOTAL = 12;

/** 1 for a win, −1 for a loss, and 0 for a tie or when both fail. */
function leadOf(total: number, other: number): number {
  return Number(beats(total, other)) - Number(beats(other, total));
}

export function resolveResisted({ action, response }: Bout): Outcome {
  if (!response) return { action: scoreOf(action, "action"), awaiting: AWAITS_RESPONSE };
  const [total, other] = [totalOf(action), totalOf(response)];
  return {
    action: scoreOf(action, "action"),
    response: scoreOf(response, "response"),
    awaiting: [],
    ...contestResult(leadOf(total, other)),
    ...(Math.max(total, other) < TARGET && { result: { text: phrase("uni.result.bothFail"), tone: "neutral" } }),
  };
}

/** One side's chances. For whoever is `answering`, a win is the card's loss. */
export function resistedOdds(own: readonly DieResult[], other: readonly DieResult[], answering = false): ComputedOdds {
  const places = gradeChances(own, other, (total, against) => leadOf(total, against) + 1);
  return { computed: true, atLeast: [], ...contestOdds(places, certainly(1), answering) };
}

/** A stock opponent's test, from a typed bonus. */
export function typicalTest<Terms>(form: Form, terms: Terms): TestPlan<Terms> {
  const ask = { initial: TYPICAL_BONUS, min: 0, max: MOST_BONUS, quick: true, label: choiceLabel("opponentBonus") };
  const label = phrase("odds.typicalOpponent");
  return plainTest(label, [line("opponent", form.number("opponentBonus", ask), label)], terms);
}

/** The total that an opponent supposes, for dice that they may not see. */
export function guessedTotal(form: Form): DieResult[] {
  const ask = { initial: TYPICAL_TOTAL, min: 0, max: MOST_BONUS, quick: true, label: choiceLabel("guessedTotal") };
  return [{ total: form.number("guessedTotal", ask), chance: 1 }];
}

/** The rest of the odds for any test that is won with the higher total. */
export const resistingOdds: Omit<ResistedOdds, "applies"> = {
  typical: (_action, form) => typicalTest(form, {}),
  afterRoll: (action, response) => resistedOdds(totalsOf(response), totalsOf(action), true),
  guessed: (_action, response, form) => resistedOdds(totalsOf(response), guessedTotal(form), true),
};
