// The chances of fourth-edition dice.
import { automaticHits, dieHits, followsRuleOfSix, poolDice } from "./dice.ts";
import type { TestPlan } from "../core/card.ts";
import { openEndedDie, scoresOf, times, type Distribution } from "../core/distribution.ts";
import { sum } from "../core/modifiers.ts";
import type { RuleBook } from "../core/rules.ts";

/** An attack, its defence and its soak all roll the same die, so each rule book scores it once. */
const scoredDice = new WeakMap<RuleBook, Map<boolean, Distribution>>();

/** The chance of each number of hits on so many dice. */
export function diceChances(dice: number, ruleOfSix: boolean, rules: RuleBook): Distribution {
  const known = scoredDice.get(rules) ?? new Map<boolean, Distribution>();
  const die = known.get(ruleOfSix) ?? scoresOf(openEndedDie(6, sum), (total) => dieHits(total, ruleOfSix, rules));
  scoredDice.set(rules, known.set(ruleOfSix, die));
  return times(die, dice);
}

/** The chance of each number of hits on a planned test, with its Edge and automatic hits. */
export function hitChances(test: Pick<TestPlan, "groups" | "modifiers">, rules: RuleBook): Distribution {
  const rolled = diceChances(poolDice(test), followsRuleOfSix(test, "rating"), rules);
  return [...Array<number>(automaticHits(test)).fill(0), ...rolled];
}
