// Force caps a spell's hits, except those on Edge dice. Cards and odds both count with these functions.
import type { TestPlan } from "../../core/card.ts";
import { addChance, type Distribution } from "../../core/distribution.ts";
import { sum } from "../../core/modifiers.ts";
import type { RuleBook } from "../../core/rules.ts";
import { diceChances } from "../chances.ts";
import { followsRuleOfSix, hitsOfDie, tallyOf, type Rolled } from "../dice.ts";
import type { Cast, Resistance } from "./spells.ts";

const EDGE_GROUPS = ["edge", "longShot"];

export function cappedHits(test: Rolled, force: number, rules: RuleBook, toBeat = 0): number {
  const { hits } = tallyOf(test, rules, toBeat);
  if (test.luck.includes("burn")) return hits;
  const onEdge = sum(
    test.dice.filter(({ group }) => EDGE_GROUPS.includes(group)).map((die) => hitsOfDie(test, die, rules)),
  );
  return Math.min(hits - onEdge, force) + onEdge;
}

export function cappedChances(test: TestPlan, force: number, rules: RuleBook): Distribution {
  const { rating = 0, edge = 0, longShot = 0 } = test.groups;
  const ruleOfSix = followsRuleOfSix(test, "rating");
  const onEdge = diceChances(edge + longShot, ruleOfSix, rules);
  const chances: number[] = [];
  diceChances(rating, ruleOfSix, rules).forEach((chance, hits) => {
    onEdge.forEach((edgeChance, more) => addChance(chances, Math.min(hits, force) + more, chance * edgeChance));
  });
  return chances;
}

/** The threshold in force, or undefined where hits are matched against the target's. */
export function thresholdOf(cast: Cast, resistance: Resistance | undefined): number | undefined {
  return resistance ? resistance.threshold : cast.threshold;
}

/** A spell works with a margin of 1: one hit more than the target, or just the threshold. */
export function marginOf(hits: number, threshold: number | undefined, resisted: number): number {
  return threshold === undefined ? hits - resisted : hits - threshold + 1;
}

export function netHitsOf(margin: number, threshold: number | undefined): number {
  return threshold === undefined ? margin : margin - 1;
}
