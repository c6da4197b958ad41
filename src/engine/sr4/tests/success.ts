import type { TestPlan } from "../../core/card.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { NEEDS_OPPONENT } from "../../core/odds.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase } from "../../core/text.ts";
import { MAIN_ATTRIBUTES } from "../attributes.ts";
import type { Sr4Character } from "../character.ts";
import { RUSHED } from "../dice.ts";
import { fact } from "../scoring.ts";
import { SKILLS } from "../skills.ts";
import { continueExtended, extendedOdds, resolveExtended } from "./extended.ts";
import { opposedOdds, opposingOdds, resolveOpposed } from "./opposed.ts";
import { answeringPool, ATTRIBUTE_TESTS, choosePool, testOf } from "./subjects.ts";
import { withTeamwork, type TeamTerms } from "./teamwork.ts";
import { askThreshold } from "./ask-threshold.ts";
import { resolveThreshold, thresholdOdds, type ThresholdTerms } from "./threshold.ts";

const KINDS = ["simple", "opposed", "extended"] as const;
const AVERAGE_EXTENDED = 12;
const EXTENDED_BLUNDER = 3;

export interface TestTerms extends TeamTerms {
  kind: (typeof KINDS)[number];
  /** The subject that an opponent rolls. */
  opposedBy?: string;
}

function askOpposition(form: Form, subject: string): string {
  const options = [
    { value: "same", label: phrase("sr4.sameTest") },
    ...optionsOf("sr4.testKind", keysOf(ATTRIBUTE_TESTS)),
    ...optionsOf("sr4.attribute", MAIN_ATTRIBUTES),
    ...optionsOf("sr4.skill", SKILLS),
  ];
  const chosen = form.select("opposedBy", options, { initial: "same" });
  return chosen === "same" ? subject : chosen;
}

function askTerms(form: Form, pool: TeamTerms["pool"]): TestTerms {
  const kind = form.select("testKind", optionsOf("sr4.test", KINDS), { initial: "simple" });
  if (kind === "opposed") return { kind, pool, threshold: 1, opposedBy: askOpposition(form, pool.subject) };
  if (kind === "simple") return { kind, pool, threshold: askThreshold(form) };
  return { kind, pool, threshold: askThreshold(form, AVERAGE_EXTENDED), blunder: EXTENDED_BLUNDER };
}

const alone: Procedure<Sr4Character, TestTerms> = {
  plan(attempt) {
    const { subject, targets, form } = attempt;
    const terms = askTerms(form, choosePool(attempt, subject));
    const { kind, pool, threshold } = terms;
    const opposed = kind === "opposed";
    if (opposed && targets.length > 1) form.refuse("oneOpponent");
    const test = testOf(attempt, pool, pool.subject);
    if (kind === "extended" && form.toggle(RUSHED, { initial: false }))
      test.modifiers.add({ id: RUSHED, label: phrase("sr4.modifier.rushed"), on: "other", value: 1, fixed: true });
    const action = test.plan(terms, opposed ? [] : [fact("threshold", threshold)], { mayBuyHits: true });
    return {
      title: pool.label,
      subtitle: kind === "simple" ? undefined : phrase(`sr4.test.${kind}`),
      notes: [],
      bouts: [{ action, opponent: opposed ? (targets[0]?.party ?? null) : null }],
    };
  },

  respond(character, { terms }, form, rules) {
    const setting = { character, form, rules };
    const subject = terms.opposedBy ?? "";
    const test = testOf(setting, answeringPool(setting, subject), subject);
    return test.plan({}, [], { mayBeEmpty: true, mayBuyHits: true });
  },

  followUp: (character, slot, bout, form, rules) => continueExtended({ character, form, rules }, slot, bout),

  resolve: (bouts, rules) =>
    bouts.map((bout) => {
      const { kind } = bout.action.terms;
      if (kind === "simple") return resolveThreshold(bout.action, rules);
      return kind === "opposed" ? resolveOpposed(bout, rules) : resolveExtended(bout, rules);
    }),

  odds(action, rules, response) {
    const { kind } = action.terms;
    if (kind !== "opposed") return kind === "simple" ? thresholdOdds(action, rules) : extendedOdds(action, rules);
    return response ? opposedOdds(action, response, rules) : NEEDS_OPPONENT;
  },

  followUpOdds: (_slot, _bout, test, rules) =>
    test.groups.setback ? undefined : extendedOdds(test as TestPlan<ThresholdTerms>, rules),

  resisted: { ...opposingOdds, applies: ({ terms }) => terms.kind === "opposed" },
};

/** Attribute and skill tests: against a threshold, opposed or extended. */
export const successTest = withTeamwork(alone);
