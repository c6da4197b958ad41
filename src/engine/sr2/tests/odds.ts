import { MOST_DICE, type TestPlan } from "../../core/card.ts";
import { contestOdds } from "../../core/contest.ts";
import { atLeast, certainly, chanceFrom, type Distribution } from "../../core/distribution.ts";
import type { Form } from "../../core/form.ts";
import {
  chanceOf,
  diceIn,
  MOST_DICE_FOR_ODDS,
  NEEDS_OPPONENT,
  oddsFor,
  type Odds,
  type ResistedOdds,
} from "../../core/odds.ts";
import { soManyDice } from "../../core/plain-tests.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { chancesWithExtra, dieResults, successChances } from "../chances.ts";
import { opposedTarget, opposingBase, type OpposingTerms, type TestTerms } from "./opposed.ts";
import { tallyOf } from "../scoring.ts";
import { HIGHEST_TARGET } from "../test-builder.ts";

const TYPICAL_RATING = 4;

function successesOf(test: TestPlan, target: number, rules: RuleBook): Distribution {
  return chancesWithExtra(successChances(dieResults(rules), diceIn(test), target, rules), test);
}

/** The odds of a test that nobody resists. */
export function plainOdds(action: TestPlan<{ target: number }>, rules: RuleBook): Odds {
  return oddsFor([action], () => {
    const successes = successesOf(action, action.terms.target, rules);
    return { success: chanceOf("success", chanceFrom(successes, 1)), atLeast: atLeast(successes, 1) };
  });
}

/** The odds of any success test, as the one who makes it sees them. */
export function testOdds(action: TestPlan<TestTerms>, rules: RuleBook, response?: TestPlan<OpposingTerms>): Odds {
  const { opposition } = action.terms;
  if (!response && opposition) return NEEDS_OPPONENT;
  if (!response || !opposition) return plainOdds(action, rules);
  return oddsFor([action, response], () => {
    const own = successesOf(action, opposedTarget(action.terms, response.terms), rules);
    return contestOdds(own, successesOf(response, response.terms.target, rules), false, opposition.margin);
  });
}

/** The same contest from the other side, whose win is the card's loss. */
function answeringOdds(toBeat: number, response: TestPlan, target: number, rules: RuleBook, margin?: number): Odds {
  return oddsFor([response], () => contestOdds(successesOf(response, target, rules), certainly(toBeat), true, margin));
}

export function askGuessedSuccesses(form: Form, min: number): number {
  return form.number("guessedSuccesses", { initial: 2, min, max: MOST_DICE_FOR_ODDS, quick: true });
}

export const opposedOdds: ResistedOdds<TestTerms, OpposingTerms> = {
  applies: ({ terms }) => terms.opposition !== undefined,

  typical({ terms }, form) {
    const rating = form.number("opponentRating", { initial: TYPICAL_RATING, min: 0, max: MOST_DICE, quick: true });
    const label = phrase("odds.typicalOpponent");
    const target = opposingBase(terms);
    return soManyDice(label, rating, { target, rating });
  },

  afterRoll(action, response, rules) {
    const { successes } = tallyOf(action, opposedTarget(action.terms, response.terms), rules);
    return answeringOdds(successes, response, response.terms.target, rules, action.terms.opposition?.margin);
  },

  guessed({ terms }, response, form, rules) {
    const toBeat = askGuessedSuccesses(form, 0);
    // The opponent's target number may be the roller's rating, which is as secret as their dice.
    const base = terms.opposition?.againstRatings
      ? form.number("guessedRating", { initial: TYPICAL_RATING, min: 1, max: HIGHEST_TARGET, quick: true })
      : opposingBase(terms);
    return answeringOdds(
      toBeat,
      response,
      response.terms.target - opposingBase(terms) + base,
      rules,
      terms.opposition?.margin,
    );
  },
};
