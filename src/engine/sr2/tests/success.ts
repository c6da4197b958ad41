import { AWAITS_RESPONSE, type Bout, type Outcome, type Score, type Side, type Test } from "../../core/card.ts";
import { contestResult } from "../../core/contest.ts";
import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase } from "../../core/text.ts";
import { ROLLED_ATTRIBUTES } from "../attributes.ts";
import type { Sr2Character } from "../character.ts";
import { finalTarget } from "../dice.ts";
import { opposedTarget, opposingBase, type OpposingTerms, type TestTerms } from "./opposed.ts";
import { attributeRating, chooseRating, requireRating, type Rating } from "../ratings.ts";
import { fact, isDisaster, scoreOf, tallyOf } from "../scoring.ts";
import { SKILLS } from "../skills.ts";
import { askAdjustment, askKarmaDice, AVERAGE_TARGET, HIGHEST_TARGET, TestBuilder } from "../test-builder.ts";
import { opposedOdds, testOdds } from "./odds.ts";
import { addVisibility, askLight } from "../visibility.ts";

export function askDifficulty(form: Form): number {
  return form.number("target", { initial: AVERAGE_TARGET, min: 0, max: HIGHEST_TARGET });
}

function askOpposition(form: Form): string {
  const options = [
    { value: "none", label: phrase("sr2.unopposed") },
    ...optionsOf("sr2.attribute", ROLLED_ATTRIBUTES),
    ...optionsOf("sr2.skill", SKILLS),
  ];
  return form.select("opposedBy", options, { initial: "none" });
}

/** A side's dice against one target number, with its successes. */
export function scoreTest(
  test: Test,
  target: number,
  reveals: Side[],
  rules: RuleBook,
): { score: Score; successes: number } {
  const { successes } = tallyOf(test, target, rules);
  const facts = [fact("target", finalTarget(target), reveals), fact("successes", successes, reveals)];
  return { score: { ...scoreOf(test, () => target, reveals, rules), facts }, successes };
}

export function resolveAlone(action: Test<TestTerms>, rules: RuleBook): Outcome {
  const { score, successes } = scoreTest(action, action.terms.target, ["action"], rules);
  const result = successes > 0 ? "success" : isDisaster(action) ? "disaster" : "failure";
  return {
    action: score,
    awaiting: [],
    result: { text: phrase(`result.${result}`), tone: successes > 0 ? "good" : "bad" },
  };
}

export function resolveOpposed({ action, response }: Bout<TestTerms, OpposingTerms>, rules: RuleBook): Outcome {
  const againstRatings = action.terms.opposition?.againstRatings;
  if (!response) {
    const score = againstRatings ? scoreOf(action, () => null, ["action"], rules) : resolveAlone(action, rules).action;
    return { action: score, awaiting: AWAITS_RESPONSE };
  }
  // A target number that is the other side's rating gives that rating away, and so does each marked success.
  const reveals = (side: Side): Side[] => (againstRatings ? ["action", "response"] : [side]);
  const target = opposedTarget(action.terms, response.terms);
  const first = scoreTest(action, target, reveals("action"), rules);
  const second = scoreTest(response, response.terms.target, reveals("response"), rules);
  const lead = first.successes - second.successes;
  second.score.steps.push({
    text: phrase("sr2.step.netSuccesses", { count: Math.abs(lead) }),
    reveals: ["action", "response"],
  });
  return {
    action: first.score,
    response: second.score,
    awaiting: [],
    ...contestResult(Math.trunc(lead / (action.terms.opposition?.margin ?? 1))),
  };
}

function perception(character: Sr2Character): Rating {
  return { ...attributeRating(character, "intelligence"), label: phrase("sr2.testKind.perception") };
}

/** Attribute, skill and Perception tests, alone or opposed. */
export const successTest: Procedure<Sr2Character, TestTerms, OpposingTerms> = {
  plan(attempt) {
    const { character, subject, targets, form } = attempt;
    const perceiving = subject === "perception";
    const rating = perceiving ? perception(character) : requireRating(character, subject, form);
    const opposedBy = askOpposition(form);
    const opposed = opposedBy !== "none";
    const againstRatings = opposed && form.toggle("againstRatings", { initial: true });
    const difficulty = againstRatings ? 0 : askDifficulty(form);

    const test = new TestBuilder(attempt, rating, perceiving ? ["perception"] : []);
    test.addChosen("difficulty", "target", difficulty);
    if (perceiving) addVisibility(test.modifiers, askLight(form), character.metatype, character.gear);
    test.addKarmaDice(askKarmaDice(attempt));
    test.addChosen("adjustment", "dice", askAdjustment(form, "extraDice"));
    test.addChosen("adjustment", "target", askAdjustment(form, "extraTarget"));
    if (opposed && targets.length > 1) form.refuse("oneOpponent");

    const target = test.modifiers.total("target");
    const opposition = opposed ? { subject: opposedBy, againstRatings, rating: rating.value, difficulty } : undefined;
    const shown = againstRatings ? phrase("sr2.theirRating") : finalTarget(target);
    const action = test.plan({ target, opposition }, [fact("target", shown)]);
    return {
      title: rating.label,
      subtitle: opposed ? phrase("sr2.opposedTest") : undefined,
      notes: [],
      bouts: [{ action, opponent: opposed ? (targets[0]?.party ?? null) : null }],
    };
  },

  respond(character, { terms }, form, rules) {
    const { opposition } = terms;
    const setting = { character, form, rules };
    const untrained: Rating = { label: phrase("sr2.untrained"), value: 0, lines: [], tags: [] };
    const rating = (opposition && chooseRating(character, opposition.subject, form)) ?? untrained;
    const test = new TestBuilder(setting, rating, []);
    test.addKarmaDice(askKarmaDice(setting));
    test.addChosen("adjustment", "dice", askAdjustment(form, "extraDice"));
    test.addChosen("adjustment", "target", askAdjustment(form, "extraTarget"));
    // The base stays off the list of modifiers, which the opponent sees: it may be a secret rating.
    return test.plan({ target: opposingBase(terms) + test.modifiers.total("target"), rating: rating.value }, [], 0);
  },

  resolve: (bouts, rules) =>
    bouts.map((bout) =>
      bout.action.terms.opposition ? resolveOpposed(bout, rules) : resolveAlone(bout.action, rules),
    ),

  odds: testOdds,
  resisted: opposedOdds,
};
