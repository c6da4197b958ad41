import type { Test, TestPlan } from "../../core/card.ts";
import { certainly, type Distribution } from "../../core/distribution.ts";
import type { Form } from "../../core/form.ts";
import { chanceOf, diceIn, oddsFor, type Matchup, type Odds, type ResistedOdds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { askDice, askTarget, typedTest } from "../tests/typed.ts";
import { dieResults, successChances } from "../chances.ts";
import type { Defence } from "../resistance/blow.ts";
import { resistanceOdds, woundOdds, type PossibleHit } from "../resistance/odds.ts";
import { askBareDefender, askDamage, askDefender, defenceOf, type Defender } from "../resistance/typical.ts";
import { tallyOf } from "../scoring.ts";
import { HIGHEST_TARGET } from "../test-builder.ts";
import { askGuessedSuccesses } from "../tests/odds.ts";
import { dartRule, dodgeTarget, TOXIN, type Dart, type Dodge } from "./dart-rule.ts";
import { toxinBlow } from "./toxin.ts";

/** The shooter's successes, with those of the pool dice apart. */
interface Shooting {
  own: Distribution;
  pool: Distribution;
}

function injected(dart: Dart, { own, pool }: Shooting, response: TestPlan<Dodge>, rules: RuleBook): PossibleHit[] {
  const rule = rules.get(dartRule);
  const { impact } = response.terms;
  const dodges = successChances(dieResults(rules), diceIn(response), dodgeTarget(dart, response.terms, rule), rules);
  let chance = 0;
  for (const [ownSuccesses, ownChance] of own.entries()) {
    for (const [poolSuccesses, poolChance] of pool.entries()) {
      const successes = ownSuccesses + poolSuccesses;
      dodges.forEach((dodgeChance, dodged) => {
        if (successes > 0 && rule.injects({ successes, poolSuccesses, dodged, impact }))
          chance += ownChance * poolChance * dodgeChance;
      });
    }
  }
  return [{ blow: toxinBlow(dart.toxin), successes: [0, chance] }];
}

function resistanceOf(response: TestPlan<Dodge>): TestPlan<Defence> {
  return response.ahead?.[TOXIN] as TestPlan<Defence>;
}

export function dartOdds(action: TestPlan<Dart>, rules: RuleBook, response?: TestPlan<Dodge>): Odds {
  return oddsFor([action, response, response && resistanceOf(response)], () => {
    const poolDice = action.groups.pool ?? 0;
    const successesOf = (dice: number): Distribution =>
      successChances(dieResults(rules), dice, action.terms.target, rules);
    const shooting = { own: successesOf(diceIn(action) - poolDice), pool: successesOf(poolDice) };
    return {
      success: chanceOf("hit", 1 - (shooting.own[0] ?? 0) * (shooting.pool[0] ?? 0)),
      ...(response && woundOdds(injected(action.terms, shooting, response, rules), resistanceOf(response), rules)),
    };
  });
}

export function poolSuccessesOf(action: Test<Dart>, rules: RuleBook): number {
  return tallyOf(action, action.terms.target, rules, (group) => group === "pool").successes;
}

function dodgeOf(dart: Dart, defender: Defender, rules: RuleBook): TestPlan<Dodge> {
  const { pool, impact } = defender;
  const test = typedTest({ label: "sr2.dartDodge", dice: 0, pool, tags: ["resistance"] }, rules, (targetModifier) => ({
    impact,
    targetModifier,
  }));
  return { ...test, ahead: { [TOXIN]: defenceOf(defender, toxinBlow(dart.toxin), rules) } };
}

export const resistedDart: ResistedOdds<Dart, Dodge> = {
  applies: () => true,
  typical: ({ terms }, form, rules) => dodgeOf(terms, askDefender(form), rules),

  afterRoll(action, response, rules) {
    const pool = poolSuccessesOf(action, rules);
    const own = tallyOf(action, action.terms.target, rules).successes - pool;
    const hits = injected(action.terms, { own: certainly(own), pool: certainly(pool) }, response, rules);
    return resistanceOdds(hits, resistanceOf(response), rules);
  },

  guessed({ terms }, response, form, rules) {
    // Half of the successes are supposed to be the pool's.
    const guess = askGuessedSuccesses(form, 1);
    const shooting = { own: certainly(Math.ceil(guess / 2)), pool: certainly(Math.floor(guess / 2)) };
    const ask = { initial: 4, min: 1, max: HIGHEST_TARGET, quick: true };
    const skill = rules.get(dartRule).againstSkill ? form.number("guessedRating", ask) : 0;
    return resistanceOdds(injected({ ...terms, skill }, shooting, response, rules), resistanceOf(response), rules);
  },
};

export function bareDart(form: Form, rules: RuleBook): Matchup<Dart, Dodge> {
  const [skill, pool, target] = [askDice(form, "dice", 4), askDice(form, "pool", 2), askTarget(form)];
  const toxin = askDamage(form, "6D Stun");
  const action = typedTest({ label: "sr2.trait.dartGun", dice: skill, pool, tags: ["ranged"] }, rules, (modifier) => ({
    target: target + modifier,
    skill,
    toxin,
  }));
  const { body, armour: impact, pool: dodging } = askBareDefender(form, "impact");
  return { action, response: dodgeOf(action.terms, { body, ballistic: 0, impact, pool: dodging }, rules) };
}
