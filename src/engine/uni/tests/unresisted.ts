// A test against a number of successes.
import type { Outcome, Test, TestPlan } from "../../core/card.ts";
import { atLeast, chanceFrom } from "../../core/distribution.ts";
import type { Form } from "../../core/form.ts";
import { chanceOf, type ComputedOdds } from "../../core/odds.ts";
import { phrase } from "../../core/text.ts";
import { choiceLabel } from "../bases.ts";
import { successChances, totalsOf } from "../chances.ts";
import { successesOf } from "../dice.ts";
import { fact, scoreOf } from "../scoring.ts";

const MOST_NEEDED = 30;

export interface Needing {
  needed: number;
}

export function askNeeded(form: Form, { id = "needed", initial = 1 } = {}): number {
  return form.number(id, { initial, min: 1, max: MOST_NEEDED, label: choiceLabel("needed") });
}

export function resolveUnresisted(action: Test<Needing>): Outcome {
  const { needed } = action.terms;
  const extra = successesOf(action) - needed;
  const score = scoreOf(action, "action");
  if (needed > 1) score.facts.push(fact("needed", needed));
  if (needed > 1 && extra > 0) score.facts.push(fact("extra", extra, ["action"]));
  const grade = extra >= 0 ? "success" : "failure";
  const result = { text: phrase(`result.${grade}`), tone: extra >= 0 ? "good" : "bad" } as const;
  return { action: score, awaiting: [], grade, result };
}

export function unresistedOdds(action: TestPlan<Needing>): ComputedOdds {
  const chances = successChances(totalsOf(action));
  const success = chanceOf("success", chanceFrom(chances, action.terms.needed));
  return { computed: true, success, atLeast: atLeast(chances, 1), outcomes: [] };
}
