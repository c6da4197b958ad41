// What working magic costs. A technomancer's fading is the same with other attributes.
import type { Bout, Outcome, TestPlan } from "../../core/card.ts";
import { certainly, chanceFrom, type Distribution } from "../../core/distribution.ts";
import { Form } from "../../core/form.ts";
import { sum } from "../../core/modifiers.ts";
import { chanceOf, oddsFor, type Chance, type Odds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase, type Text } from "../../core/text.ts";
import type { Attribute } from "../attributes.ts";
import type { Sr4Character } from "../character.ts";
import { formatDamage } from "../damage-code.ts";
import { boxesOf, type Track } from "../damage.ts";
import { diceChances, hitChances } from "../chances.ts";
import { tallyOf } from "../dice.ts";
import { attributePool, type Setting } from "../pools.ts";
import { fact, scoreOf } from "../scoring.ts";
import { TestBuilder } from "../test-builder.ts";
import { TRADITIONS } from "./awakened.ts";
import type { Cast, Patient } from "./spells.ts";

export interface Drain {
  value: number;
  track: Track;
}

/** What the test to resist it is called, and the attribute that joins Willpower in it. */
export interface Toll {
  label: Text;
  attribute: Attribute;
}

export function magiciansToll({ tradition = "hermetic" }: Sr4Character): Toll {
  return { label: phrase("sr4.magic.drain"), attribute: TRADITIONS[tradition] };
}

/** It is Physical when the Force is above the Magic, or Resonance, that called it up. */
export function drainOf(value: number, force: number, rating: number): Drain {
  return { value: Math.max(1, value), track: force > rating ? "physical" : "stun" };
}

/** The follow-up that `withDrain` awaits. */
export function planDrain(setting: Setting, { label, attribute }: Toll): TestPlan {
  const pool = attributePool(setting.character, label, ["willpower", attribute]);
  return new TestBuilder(setting, pool, ["drain"]).plan(null, [], { mayBeEmpty: true });
}

/** The size of that test. Keep it in the terms of the first test, where the odds can read it. */
export function drainDice({ character, rules }: Setting, toll: Toll): number {
  return planDrain({ character, rules, form: new Form({}) }, toll).groups.rating ?? 0;
}

/** An outcome with the drain that follows it. Drain lands box for box on a track of any length; that reading is ours. */
export function withDrain(outcome: Outcome, { followUps }: Bout, drain: Drain, rules: RuleBook): Outcome {
  const test = followUps?.drain;
  if (!test) return { ...outcome, awaiting: [...outcome.awaiting, { slot: "drain", side: "action", atOnce: true }] };
  const { value, track } = drain;
  const tally = tallyOf(test, rules, value);
  const count = Math.max(0, value - tally.hits);
  const score = scoreOf(test, "action", rules, tally);
  const boxes = phrase("sr4.combat.boxes", { count, track: phrase(`sr4.combat.track.${track}`) });
  score.facts.push(
    fact("toResist", formatDamage(drain), ["action"]),
    fact("drainTaken", count > 0 ? boxes : phrase("sr4.magic.noDrain")),
  );
  if (track === "physical") score.steps.push({ text: phrase("sr4.magic.step.overcast"), reveals: ["action"] });

  const harm = { side: "action" as const, slot: "drain", amounts: boxesOf(count, track, rules) };
  return {
    ...outcome,
    followUps: { ...outcome.followUps, drain: score },
    effects: [...(outcome.effects ?? []), harm],
  };
}

function chanceToHurt(values: Distribution, resisting: Distribution): number {
  return sum(values.map((chance, value) => chance * (1 - chanceFrom(resisting, value))));
}

/** The chance of taking any drain, from the chance of each drain value. */
export function drainRisk(values: Distribution, dice: number, rules: RuleBook, name = "sr4Drain"): Chance {
  return chanceOf(name, Math.max(0, chanceToHurt(values, diceChances(dice, false, rules))));
}

/** The odds of a drain test that is rolled on its own. */
export function drainOdds({ value }: Drain, test: TestPlan, rules: RuleBook): Odds {
  return oddsFor([test], () => ({
    success: chanceOf("unhurt", 1 - chanceToHurt(certainly(value), hitChances(test, rules))),
  }));
}

/** Undefined for healing until the patient has shown their wounds. */
export function spellDrain({ spell, force, magic }: Cast, patient: Patient | undefined): Drain | undefined {
  const base = spell.effect === "heal" ? patient?.reading : Math.floor(force / 2);
  return base === undefined ? undefined : drainOf(base + spell.drain, force, magic);
}
