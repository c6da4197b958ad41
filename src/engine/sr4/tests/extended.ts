// Hits add up roll after roll, each with one die fewer, until the threshold is met or the work is ruined.
import type { Bout, Outcome, Pending, Score, Slot, TestPlan } from "../../core/card.ts";
import { addChance, chanceFrom, type Distribution } from "../../core/distribution.ts";
import { sum } from "../../core/modifiers.ts";
import { chanceOf, oddsFor, type Odds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { diceChances, hitChances } from "../chances.ts";
import { glitchFaces, tallyOf } from "../dice.ts";
import type { Setting } from "../pools.ts";
import { fact, scoreOf } from "../scoring.ts";
import { repeatOf, seriesOf, seriesScores, slotOf } from "./series.ts";
import type { TeamTerms } from "./teamwork.ts";
import { criticalGlitchChance, risksOf } from "./threshold.ts";

const AGAIN = "again";
const SETBACK = "setback";

/** The pool of one roll, before any Edge and before any of it bought hits. */
function basePool({ modifiers }: TestPlan): number {
  const lines = modifiers.filter(
    ({ id, on, off }) => on === "dice" && !off && !["edge", "longShot", "converted"].includes(id),
  );
  return sum(lines.map(({ value }) => value));
}

interface Progress {
  total: number;
  ruined: boolean;
  scores: Score[];
  setbacks: Record<Slot, Score>;
  offers: Pending[];
}

function progressOf(bout: Bout<TeamTerms>, rules: RuleBook): Progress {
  const { threshold } = bout.action.terms;
  const progress: Progress = { total: 0, ruined: false, scores: [], setbacks: {}, offers: [] };
  for (const [index, test] of seriesOf(bout, AGAIN).entries()) {
    const tally = tallyOf(test, rules, threshold - progress.total);
    progress.total += tally.hits;
    progress.ruined ||= tally.criticalGlitch;
    const slot = slotOf(SETBACK, index + 1);
    const setback = bout.followUps?.[slot];
    const score = scoreOf(test, "action", rules, tally);
    if (setback && tally.glitch) {
      const lost = Math.min(sum(setback.dice.flatMap(({ faces }) => faces)), progress.total);
      progress.total -= lost;
      progress.setbacks[slot] = { ...scoreOf(setback, "action", rules), facts: [fact("hitsLost", lost, ["action"])] };
    }
    progress.offers = tally.glitch && !setback ? [{ slot, side: "action", optional: true }] : [];
    score.facts.push(fact("progress", phrase("sr4.outOf", { total: progress.total, threshold }), ["action"]));
    progress.scores.push(score);
  }
  return progress;
}

export function resolveExtended(bout: Bout<TeamTerms>, rules: RuleBook): Outcome {
  const { total, ruined, scores, setbacks, offers } = progressOf(bout, rules);
  const { action, followUps } = seriesScores(AGAIN, scores);
  const count = scores.length;
  const ending = (key: string, tone: "good" | "bad" | "neutral", awaiting: Pending[] = []): Outcome => ({
    action,
    followUps: { ...followUps, ...setbacks },
    awaiting,
    result: { text: phrase(`sr4.result.${key}`, { count }), tone },
  });
  if (ruined) return ending("ruined", "bad");
  if (total >= bout.action.terms.threshold) return ending("finished", "good");
  if (basePool(seriesOf(bout, AGAIN).at(-1) ?? bout.action) <= 1) return ending("outOfDice", "bad");
  return ending("unfinished", "neutral", [
    ...offers,
    { slot: slotOf(AGAIN, count + 1), side: "action", optional: true },
  ]);
}

/** The next roll, or the die that says how many hits a glitch has cost. */
export function continueExtended(setting: Setting, slot: Slot, bout: Bout<TeamTerms>): TestPlan {
  if (slot.startsWith(SETBACK)) {
    const dice = { groups: { setback: 1 }, dieKinds: { setback: "d6" } };
    return { label: phrase("sr4.setback"), ...dice, modifiers: [], facts: [], charges: [], terms: {} };
  }
  const rolls = seriesOf(bout, AGAIN).length;
  const test = repeatOf(setting, bout.action, phrase("sr4.rollNumber", { number: rolls + 1 }));
  test.addChosen("laterRoll", -rolls);
  const threshold = bout.action.terms.threshold - progressOf(bout, setting.rules).total;
  return test.plan({ threshold }, [fact("hitsNeeded", threshold)], { mayBuyHits: true, mayBeEmpty: true });
}

/** The chance to finish on this roll and on each that can follow it, with no more Edge and no setback. */
export function finishingChances(test: TestPlan<{ threshold: number }>, rules: RuleBook): number[] {
  const { threshold } = test.terms;
  let unfinished: Distribution = [1];
  const roll = (hits: Distribution, ruin: number): number => {
    const totals: number[] = [];
    unfinished.forEach((before, total) => {
      hits.forEach((chance, count) =>
        addChance(totals, total + count, before * (count === 0 ? chance - ruin : chance)),
      );
    });
    unfinished = totals.slice(0, threshold);
    return chanceFrom(totals, threshold);
  };
  const chances = [roll(hitChances(test, rules), risksOf(test).at(-1)?.chance ?? 0)];
  for (let dice = basePool(test) - 1; dice > 0; dice--)
    chances.push(roll(diceChances(dice, false, rules), criticalGlitchChance(dice, glitchFaces(test))));
  return chances;
}

export function extendedOdds(test: TestPlan<{ threshold: number }>, rules: RuleBook): Odds {
  return oddsFor([test], () => {
    const chances = finishingChances(test, rules);
    return {
      success: chanceOf("finish", sum(chances)),
      risks: [chanceOf("atOnce", chances[0] ?? 0), ...risksOf(test)],
    };
  });
}
