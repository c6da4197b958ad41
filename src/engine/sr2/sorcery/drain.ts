// What working magic costs. A procedure awaits it with `withDrain`, and plans it with `planDrain`.
import type { Bout, Outcome, Score, Step, Test, TestPlan } from "../../core/card.ts";
import { chanceFrom } from "../../core/distribution.ts";
import type { Amounts } from "../../core/ledger.ts";
import { chanceOf, diceIn, oddsFor, type Chance, type Odds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase, type Phrase } from "../../core/text.ts";
import { planeOf } from "../astral/planes.ts";
import type { Attribute } from "../attributes.ts";
import { BOXES, formatDamage, levelName, shiftLevel, woundAt } from "../damage.ts";
import { chancesWithExtra, dieResults, successChances } from "../chances.ts";
import { finalTarget } from "../dice.ts";
import { magicLossAfter } from "../magic.ts";
import { attributeRating } from "../ratings.ts";
import { fact, scoreOf, step } from "../scoring.ts";
import { TestBuilder, type Setting } from "../test-builder.ts";
import { scoreTest } from "../tests/success.ts";

export interface Drain {
  target: number;
  level: number;
  physical: boolean;
}

export interface DrainTerms {
  targetModifier: number;
}

export const DRAIN = "drain";
const STAGING = 2;

/** The highest Force whose drain is only Stun. In astral space there is none. */
export function safeForce(character: Setting["character"]): number {
  return planeOf(character) === "projecting" ? 0 : character.ratings.magic;
}

export function drainText({ target, level, physical }: Drain): string {
  return formatDamage({ power: finalTarget(target), level, stun: !physical, flechette: false });
}

/** Wounds never make it harder. `extra` are dice that were set aside and paid for with the first test. */
export function planDrain(
  setting: Setting,
  attribute: Attribute = "willpower",
  extra: TestPlan["modifiers"] = [],
): TestPlan<DrainTerms> {
  const rating = { ...attributeRating(setting.character, attribute), label: phrase("sr2.magic.drain") };
  const test = new TestBuilder(setting, rating, ["resistance", DRAIN]);
  test.modifiers.add(...extra);
  return test.plan({ targetModifier: test.modifiers.total("target") }, [], 0);
}

function levelLeft({ level }: Drain, successes: number): number {
  return shiftLevel(level, -Math.floor(successes / STAGING));
}

/** Magic Pool dice as a line of a test, or the Threat Rating of someone who has that instead. */
export function poolLine({ threatRating }: Setting["character"], dice: number): TestPlan["modifiers"] {
  const [id, value] = threatRating > 0 ? ["threat", threatRating] : ["magicPool", dice];
  return [{ id, label: phrase(`sr2.modifier.${id}`), on: "dice", value, fixed: true }];
}

/** The drain dice, and what gets through them. `amounts` is absent when nothing does. */
export function scoreDrain(
  test: Test,
  drain: Drain,
  rules: RuleBook,
): { score: Score; taken: Phrase; amounts?: Amounts } {
  const { targetModifier } = test.terms as DrainTerms;
  const { score, successes } = scoreTest(test, drain.target + targetModifier, ["action"], rules);
  const level = levelLeft(drain, successes);
  score.steps.push(step("drainStaged", { code: drainText(drain), count: successes }, ["action"]));
  if (level === 0) return { score, taken: phrase("sr2.magic.noDrain") };
  const [track, count] = [drain.physical ? "physical" : "stun", BOXES[woundAt(level)]];
  const taken = phrase("sr2.woundResult", { level: levelName(level), track: phrase(`sr2.track.${track}`), count });
  return { score, taken, amounts: { [track]: count } };
}

function awaitingDrain(outcome: Outcome): Outcome {
  return { ...outcome, awaiting: [...outcome.awaiting, { slot: DRAIN, side: "action", atOnce: true }] };
}

/** Drain whose dice fall at once, and are read when the other side has said what it `restsOn`. */
export function withUnreadDrain(outcome: Outcome, bout: Bout, restsOn: Phrase, rules: RuleBook): Outcome {
  const test = bout.followUps?.[DRAIN];
  if (!test) return awaitingDrain(outcome);
  const score = { ...scoreOf(test, () => null, ["action"], rules), facts: [fact("drain", restsOn)] };
  return { ...outcome, followUps: { ...outcome.followUps, [DRAIN]: score } };
}

/** An outcome with the drain that follows it in the same click. `why` says how the drain came to be what it is. */
export function withDrain(outcome: Outcome, bout: Bout, drain: Drain, rules: RuleBook, why: Step[] = []): Outcome {
  const test = bout.followUps?.[DRAIN];
  if (!test) return awaitingDrain(outcome);
  const { score, taken, amounts = {} } = scoreDrain(test, drain, rules);
  score.facts.push(fact("drainTaken", taken));
  score.steps.unshift(...why);
  return {
    ...outcome,
    ...(!bout.undoneSlots?.includes(DRAIN) && magicLossAfter(amounts.physical ?? 0, "action")),
    followUps: { ...outcome.followUps, [DRAIN]: score },
    effects: [...(outcome.effects ?? []), { side: "action", slot: DRAIN, amounts }],
  };
}

/** The chance that some of the drain gets through. */
export function drainChance(drain: Drain, test: TestPlan<DrainTerms>, rules: RuleBook): number {
  const successes = successChances(dieResults(rules), diceIn(test), drain.target + test.terms.targetModifier, rules);
  return chanceFrom(
    chancesWithExtra(successes, test).map((chance, count) => (levelLeft(drain, count) > 0 ? chance : 0)),
  );
}

export function drainRisk(chance: number): Chance {
  return chanceOf("sr2Drain", chance);
}

/** The odds of a drain test that is rolled on its own. */
export function drainOdds(drain: Drain, test: TestPlan<DrainTerms>, rules: RuleBook): Odds {
  return oddsFor([test], () => ({ success: chanceOf("unhurt", Math.max(0, 1 - drainChance(drain, test, rules))) }));
}
