import { AWAITS_RESPONSE, MOST_DICE, type Bout, type Outcome, type TestPlan } from "../../core/card.ts";
import { contestOdds, contestResult } from "../../core/contest.ts";
import { certainly } from "../../core/distribution.ts";
import { MOST_DICE_FOR_ODDS, oddsFor, type Odds, type ResistedOdds } from "../../core/odds.ts";
import { soManyDice } from "../../core/plain-tests.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { contestOf, tallyOf } from "../dice.ts";
import { hitChances } from "../chances.ts";
import { fact, scoreOf } from "../scoring.ts";
import { risksOf } from "./threshold.ts";

const TYPICAL_DICE = 6;

export function resolveOpposed({ action, response }: Bout, rules: RuleBook): Outcome {
  if (!response) return { action: scoreOf(action, "action", rules), awaiting: AWAITS_RESPONSE };
  const { own, other, net } = contestOf(action, response, rules);
  const answer = scoreOf(response, "response", rules, other);
  answer.facts.push(fact("netHits", Math.abs(net), ["action", "response"]));
  return { action: scoreOf(action, "action", rules, own), response: answer, awaiting: [], ...contestResult(net) };
}

export function opposedOdds(action: TestPlan, response: TestPlan, rules: RuleBook): Odds {
  return oddsFor([action, response], () => ({
    ...contestOdds(hitChances(action, rules), hitChances(response, rules)),
    risks: risksOf(action),
  }));
}

function answeringOdds(toBeat: number, response: TestPlan, rules: RuleBook): Odds {
  return oddsFor([response], () => contestOdds(hitChances(response, rules), certainly(toBeat), true));
}

/** The rest of the odds for any test that is won with more hits. */
export const opposingOdds: Omit<ResistedOdds, "applies"> = {
  typical(_action, form) {
    const rating = form.number("opponentDice", { initial: TYPICAL_DICE, min: 0, max: MOST_DICE, quick: true });
    const label = phrase("odds.typicalOpponent");
    return soManyDice(label, rating, {});
  },

  afterRoll: (action, response, rules) => answeringOdds(tallyOf(action, rules).hits, response, rules),

  guessed(_action, response, form, rules) {
    const hits = form.number("guessedHits", { initial: 2, min: 0, max: MOST_DICE_FOR_ODDS, quick: true });
    return answeringOdds(hits, response, rules);
  },
};
