// The chances of second-edition dice.
import { dieTotal, scorer } from "./dice.ts";
import { addChance, openEndedDie, scoresOf, times, type DieResult, type Distribution } from "../core/distribution.ts";
import type { RuleBook } from "../core/rules.ts";
import { withExtra } from "./initiation/centred.ts";
import type { TestPlan } from "../core/card.ts";

/** Every total that a die can come to, with its chance. */
export function dieResults(rules: RuleBook): DieResult[] {
  return openEndedDie(6, (faces) => dieTotal(faces, rules));
}

/** The chance of each number of successes on so many dice. */
export function successChances(die: readonly DieResult[], dice: number, target: number, rules: RuleBook): Distribution {
  return times(scoresOf(die, scorer(target, rules)), dice);
}

export function chancesWithExtra(successes: Distribution, test: TestPlan): Distribution {
  if (!test.extraSuccesses) return successes;
  const chances: number[] = [];
  successes.forEach((chance, count) => addChance(chances, withExtra(count, test), chance));
  return chances;
}
