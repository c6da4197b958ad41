// A test against a threshold: how it ends, and how likely that is.
import type { Outcome, Test, TestPlan } from "../../core/card.ts";
import { atLeast, chanceFrom, times } from "../../core/distribution.ts";
import { sum } from "../../core/modifiers.ts";
import { chanceOf, oddsFor, type Chance, type Odds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { automaticHits, CRITICAL_SUCCESS, glitchFaces, isGlitch, poolDice, tallyOf, type Tally } from "../dice.ts";
import { hitChances } from "../chances.ts";
import { fact, scoreOf } from "../scoring.ts";

export interface ThresholdTerms {
  threshold: number;
}

function verdictOn({ hits, glitch, criticalGlitch }: Tally, threshold: number): string {
  if (criticalGlitch) return "criticalGlitch";
  const verdict = hits < threshold ? "failure" : hits < threshold + CRITICAL_SUCCESS ? "success" : "criticalSuccess";
  return glitch ? `${verdict}Glitched` : verdict;
}

export function resolveThreshold(test: Test<ThresholdTerms>, rules: RuleBook): Outcome {
  const { threshold } = test.terms;
  const tally = tallyOf(test, rules, threshold);
  const passed = tally.hits >= threshold;
  const score = scoreOf(test, "action", rules, tally);
  score.facts.unshift(fact("threshold", threshold));
  if (passed) score.facts.push(fact("netHits", tally.hits - threshold, ["action"]));
  const text = phrase(`sr4.result.${verdictOn(tally, threshold)}`);
  return {
    action: score,
    awaiting: [],
    grade: passed ? "success" : "failure",
    result: { text, tone: passed ? "good" : "bad" },
  };
}

/** `others` is the chance that a die shows one of the faces that are allowed beside those of the glitch. */
function glitchChance(dice: number, faces: number, others: number): number {
  const chances = times([others, faces / 6], dice);
  return sum(chances.map((chance, count) => (isGlitch(count, dice) ? chance : 0)));
}

/** No die is a hit, so each shows 4 at most. */
export function criticalGlitchChance(dice: number, faces: number): number {
  return glitchChance(dice, faces, (4 - faces) / 6);
}

/** The chances of a glitch of either kind, and of a critical one. */
export function risksOf(test: TestPlan): Chance[] {
  const [dice, faces] = [poolDice(test), glitchFaces(test)];
  const critical = automaticHits(test) > 0 ? 0 : criticalGlitchChance(dice, faces);
  return [chanceOf("glitch", glitchChance(dice, faces, 1 - faces / 6)), chanceOf("criticalGlitch", critical)];
}

export function thresholdOdds(test: TestPlan<ThresholdTerms>, rules: RuleBook): Odds {
  return oddsFor([test], () => {
    const hits = hitChances(test, rules);
    const success = chanceOf("success", chanceFrom(hits, test.terms.threshold));
    return { success, atLeast: atLeast(hits, 1), risks: risksOf(test) };
  });
}
