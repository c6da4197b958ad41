// What working magic costs: a die that the Drain Test steps down, times a multiplier.
import type { Bout, Fact, Outcome, TestPlan } from "../../core/card.ts";
import { Form } from "../../core/form.ts";
import { chanceOf, type Chance } from "../../core/odds.ts";
import { noRoll } from "../../core/plain-tests.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase, type Text } from "../../core/text.ts";
import { simpleTest, type Setting } from "../bases.ts";
import type { UniCharacter } from "../character.ts";
import { damageText } from "../combat/blow.ts";
import { DAMAGE_DICE, damageRule, valueOf, type Formula } from "../combat/damage-dice.ts";
import { withDie } from "../combat/strike.ts";
import { bonusOf, facesOf, successesOf, successLevels } from "../dice.ts";
import { chanceThat, totalsWith } from "../chances.ts";
import { harm, harmResult } from "../injuries.ts";
import { fact, scoreOf, step } from "../scoring.ts";
import { TestBuilder } from "../test-builder.ts";
import type { Track } from "../wounds.ts";
import type { Spell } from "./spells.ts";

const TEST = "drain";
/** Where damage is rolled, the die falls once the test has settled its size. */
const DIE = "drainDie";

export interface Drain extends Formula {
  /** Taken from the Drain Test. */
  penalty: number;
  track: Track;
}

/** The terms of anything that drains. `bonus` is that of the Drain Test to come, for the odds. */
export interface Draining {
  drain: Drain & { bonus: number };
}

/** The multiplier is the whole penalty, as in the conversion's example. */
export function spellDrain({ die, modifier }: Spell["drain"], force: number, magic: number): Drain {
  const penalty = Math.ceil(force / 2) + modifier;
  const track = force > magic ? "life" : "endurance";
  return { sides: DAMAGE_DICE[die], multiplier: Math.max(1, penalty), penalty, track };
}

/** The conversion skips a Force equal to Willpower. That it takes a D6 is our own reading. */
export function conjuringDrain(force: number, willpower: number): Drain {
  const limits = [willpower / 2, willpower, willpower * 1.5];
  const sides = DAMAGE_DICE.d4 + 2 * limits.filter((limit) => force > limit).length;
  return { sides, multiplier: force, penalty: force, track: "endurance" };
}

/** Every two successes make the die one size smaller. Below a D4 there is none left. */
export function steppedDown({ sides, multiplier }: Formula, successes: number): Formula | undefined {
  const left = sides - 2 * Math.floor(successes / 2);
  return left < DAMAGE_DICE.d4 ? undefined : { sides: left, multiplier };
}

export function planDrain(setting: Setting, { penalty }: Drain): TestPlan {
  const basis = { ...simpleTest(setting.character, "willpower"), label: phrase("uni.magic.drainTest") };
  const test = new TestBuilder(setting, basis, ["drain"]);
  test.addChosen("drain", -penalty);
  return { ...test.plan({}), binding: true };
}

export function facing({ character, rules }: Setting, drain: Drain): Draining {
  return { drain: { ...drain, bonus: bonusOf(planDrain({ character, rules, form: new Form({}) }, drain)) } };
}

export function drainFact(drain: Drain, rules: RuleBook): Fact {
  return fact("drain", damageText(drain, rules));
}

function drainRisk({ drain }: Draining): Chance {
  const hurts = (total: number): boolean => steppedDown(drain, successLevels(total)) !== undefined;
  return chanceOf("uniDrain", chanceThat(totalsWith(drain.bonus), hurts));
}

function dieLeftOn({ action, followUps }: Bout<Draining>): Formula | undefined {
  const test = followUps?.[TEST];
  return test && steppedDown(action.terms.drain, successesOf(test));
}

function drained(outcome: Outcome, bout: Bout<Draining>, rules: RuleBook): Outcome {
  const { drain } = bout.action.terms;
  const { [TEST]: test, [DIE]: die } = bout.followUps ?? {};
  const due = (slot: string): Outcome["awaiting"] => [...outcome.awaiting, { slot, side: "action", atOnce: true }];
  if (!test) return { ...outcome, awaiting: due(TEST) };
  const left = dieLeftOn(bout);
  const score = scoreOf(test, "action");
  const followUps = { ...outcome.followUps, [TEST]: score, ...(die && { [DIE]: scoreOf(die, "action") }) };
  const to: Text = left ? damageText(left, rules) : phrase("uni.magic.nothing");
  if (left?.sides !== drain.sides)
    score.steps.push(step("drainDie", { from: damageText(drain, rules), to }, ["action"]));
  if (drain.track === "life") score.steps.push(step("pastMagic", undefined, ["action"]));
  if (left && !die && rules.get(damageRule).rolls) return { ...outcome, followUps, awaiting: due(DIE) };

  const points = left ? valueOf(left, die && facesOf(die, DIE)[0]) : 0;
  score.facts.push(fact("drain", harmResult(drain.track, points).text));
  const cost = points > 0 ? [{ ...harm("action", drain.track, points), slot: TEST }] : [];
  return { ...outcome, followUps, effects: [...(outcome.effects ?? []), ...cost] };
}

/** Adds the Drain Test to a procedure. It is on the first target's row, however many the magic reaches. */
export function withDrain<Action extends Draining, Response>(
  procedure: Procedure<UniCharacter, Action, Response>,
): Procedure<UniCharacter, Action, Response> {
  return {
    ...procedure,

    followUp(character, slot, bout, form, rules) {
      const left = dieLeftOn(bout);
      if (slot === DIE && left) return withDie(noRoll(phrase("uni.fact.drain"), {}), DIE, left.sides);
      if (slot !== TEST && procedure.followUp) return procedure.followUp(character, slot, bout, form, rules);
      return planDrain({ character, form, rules }, bout.action.terms.drain);
    },

    resolve: (bouts, rules) =>
      procedure.resolve(bouts, rules).map((outcome, index) => {
        const [first] = bouts;
        return index === 0 && first ? drained(outcome, first, rules) : outcome;
      }),

    odds(action, rules, response) {
      const odds = procedure.odds(action, rules, response);
      return odds.computed ? { ...odds, risks: [drainRisk(action.terms)] } : odds;
    },

    followUpOdds(slot, { action }, test) {
      if (slot !== TEST) return undefined;
      const { chance } = drainRisk({ drain: { ...action.terms.drain, bonus: bonusOf(test) } });
      return { computed: true, success: chanceOf("unhurt", 1 - chance), atLeast: [], outcomes: [] };
    },
  };
}
