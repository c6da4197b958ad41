// Gives a Matrix test its resolution and its exact odds.
import { MOST_DICE, type TestPlan } from "../../core/card.ts";
import { addChance, atLeast, byLead, certainly, chanceFrom, type Distribution } from "../../core/distribution.ts";
import {
  chanceOf,
  diceIn,
  NEEDS_OPPONENT,
  oddsFor,
  type ComputedOdds,
  type Odds,
  type ResistedOdds,
} from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import type { Sr2Character } from "../character.ts";
import { dieResults, successChances } from "../chances.ts";
import { tallyOf } from "../scoring.ts";
import { askGuessedSuccesses } from "../tests/odds.ts";
import {
  counted,
  facing,
  gradeOf,
  GRADES,
  hostAnswer,
  resolveContest,
  type Answer,
  type Sequel,
  type Terms,
  type Verdict,
} from "./contest.ts";
import { followUpOdds, planFollowUp } from "./harm.ts";
import { personaAnswer, TYPICAL_PERSONA } from "./typical.ts";
import { matrixText } from "./words.ts";

const TYPICAL_ICE = 4;

function rolledBy(test: TestPlan, { target }: { target: number }, rules: RuleBook): Distribution {
  return successChances(dieResults(rules), diceIn(test), target, rules);
}

function scoredBy(action: TestPlan, terms: Terms, rules: RuleBook): Distribution {
  const chances: number[] = [];
  rolledBy(action, terms, rules).forEach((chance, successes) => addChance(chances, counted(successes, terms), chance));
  return chances;
}

/** For whoever is `answering`, a win is the card's loss. */
function gradeOdds(
  [own, other]: [Distribution, Distribution],
  terms: Terms,
  answering: boolean,
): Pick<ComputedOdds, "success" | "outcomes"> {
  const chances = byLead(own, other, (lead) => GRADES.indexOf(gradeOf(lead, terms)));
  const outcomes = GRADES.flatMap((label, place) => {
    const at = answering ? GRADES.length - 1 - place : place;
    return label === "tied" && terms.under === null ? [] : chanceOf(label, chances[at] ?? 0, GRADES[at]);
  });
  return { success: chanceOf("won", outcomes.at(-1)?.chance ?? 0), outcomes };
}

function odds(action: TestPlan<Terms>, rules: RuleBook, response?: TestPlan<Answer>): Odds {
  const terms = facing(action.terms, response?.terms);
  if (terms.against && !response) return NEEDS_OPPONENT;
  return oddsFor([action, response], () => {
    const own = scoredBy(action, terms, rules);
    if (response) return gradeOdds([own, rolledBy(response, response.terms, rules)], terms, false);
    return { success: chanceOf("success", chanceFrom(own, terms.over + 1), "won"), atLeast: atLeast(own, 1) };
  });
}

function answeringOdds(successes: number, terms: Terms, response: TestPlan<Answer>, rules: RuleBook): Odds {
  const toBeat = certainly(counted(successes, terms));
  return oddsFor([response], () => gradeOdds([toBeat, rolledBy(response, response.terms, rules)], terms, true));
}

const resisted: ResistedOdds<Terms, Answer> = {
  applies: ({ terms }) => terms.against !== undefined,

  typical({ terms }, form, rules) {
    const { against = "persona" } = terms;
    if (against === "persona") return personaAnswer(TYPICAL_PERSONA, rules);
    const ask = { initial: TYPICAL_ICE, min: 1, max: MOST_DICE, quick: true, label: matrixText("choice.iceDice") };
    return hostAnswer({ ...against, dice: against.known ? against.dice : form.number("supposedIce", ask) }, rules);
  },

  afterRoll(action, response, rules) {
    const terms = facing(action.terms, response.terms);
    return answeringOdds(tallyOf(action, terms.target, rules).successes, terms, response, rules);
  },

  guessed: ({ terms }, response, form, rules) =>
    answeringOdds(askGuessedSuccesses(form, 0), facing(terms, response.terms), response, rules),
};

type MatrixProcedure<Own extends Terms> = Procedure<Sr2Character, Own, Answer>;

type Parts<Own extends Terms> = Pick<MatrixProcedure<Own>, "plan" | "bare" | "automaticChoices" | "canAnswer"> & {
  sequel(verdict: Verdict<Own>): Sequel;
  /** Absent for a test that nobody answers. */
  respond?: MatrixProcedure<Own>["respond"];
};

export function matrixProcedure<Own extends Terms>({ sequel, ...parts }: Parts<Own>): MatrixProcedure<Own> {
  return {
    canAnswer: (_character, isHost) => isHost,
    ...parts,
    ...(parts.respond && { resisted }),
    resolve: (bouts, rules) => bouts.map((bout) => resolveContest(bout, rules, sequel)),
    followUp: planFollowUp,
    followUpOdds,
    odds,
  };
}

/** A host rolls what its node or IC had when the decker acted. */
export const answerAsHost: NonNullable<MatrixProcedure<Terms>["respond"]> = (_host, { terms }, _form, rules) => {
  if (typeof terms.against !== "object") throw new Error("No host answers this test.");
  return hostAnswer(terms.against, rules);
};
