import type { Test, TestPlan } from "../../core/card.ts";
import { addChance, certainly, chanceFrom, type Distribution } from "../../core/distribution.ts";
import { sum } from "../../core/modifiers.ts";
import { chanceOf, diceIn, NEEDS_OPPONENT, oddsFor, type Odds, type ResistedOdds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { calledShotEffect } from "../called-shot.ts";
import { dieResults, successChances } from "../chances.ts";
import type { Blow, Defence } from "../resistance/blow.ts";
import { resistanceOdds, woundOdds, type PossibleHit } from "../resistance/odds.ts";
import { tallyOf } from "../scoring.ts";
import { askGuessedSuccesses } from "../tests/odds.ts";
import { typicalGuard } from "./bare.ts";
import { attackBlow, RESIST, strikerOf, targetsOf, type Guard, type Strike } from "./clash.ts";

interface Clash {
  toHit: number;
  toCounter: number;
  /** The attacker's blows that can wound, one for each level. */
  hits: PossibleHit[];
}

function clashOf(strike: Strike, attack: Distribution, response: TestPlan<Guard>, rules: RuleBook): Clash {
  const guard = response.terms;
  const defence = successChances(dieResults(rules), diceIn(response), targetsOf(strike, guard, rules).response, rules);
  const blows = attack.map((_, net) => attackBlow(strike, guard, net, rules));
  const byLevel = new Map<number, { blow: Blow; successes: number[] }>();
  let toCounter = 0;
  attack.forEach((attackChance, attacked) =>
    defence.forEach((defenceChance, defended) => {
      const [striker, blow] = [strikerOf(attacked, defended, guard), blows[attacked - defended]];
      if (striker === "response") toCounter += attackChance * defenceChance;
      if (striker !== "action" || !blow) return;
      const hit = byLevel.get(blow.damage.level) ?? { blow, successes: [] };
      byLevel.set(blow.damage.level, hit);
      addChance(hit.successes, attacked, attackChance * defenceChance);
    }),
  );
  const hits = [...byLevel.values()];
  const toHit = sum(hits.map(({ successes }) => chanceFrom(successes)));
  return { toHit, toCounter, hits: calledShotEffect(strike.calledShot).disarms ? [] : hits };
}

function resistanceOf(response: TestPlan<Guard>): TestPlan<Defence> {
  return response.ahead?.[RESIST] as TestPlan<Defence>;
}

/** The chance to land the blow, of each wound to the defender, and of being hit instead. */
export function meleeOdds(action: TestPlan<Strike>, rules: RuleBook, response?: TestPlan<Guard>): Odds {
  if (!response) return NEEDS_OPPONENT;
  return oddsFor([action, response, resistanceOf(response)], () => {
    const target = targetsOf(action.terms, response.terms, rules).action;
    const attack = successChances(dieResults(rules), diceIn(action), target, rules);
    const { toHit, toCounter, hits } = clashOf(action.terms, attack, response, rules);
    const { outcomes, risks = [] } = woundOdds(hits, resistanceOf(response), rules);
    return { success: chanceOf("hit", toHit), outcomes, risks: [...risks, chanceOf("counter", toCounter)] };
  });
}

function guardOdds({ terms }: Test<Strike>, successes: number, response: TestPlan<Guard>, rules: RuleBook): Odds {
  const { toCounter, hits } = clashOf(terms, certainly(successes), response, rules);
  const odds = resistanceOdds(hits, resistanceOf(response), rules);
  return odds.computed ? { ...odds, risks: [...(odds.risks ?? []), chanceOf("counter", toCounter)] } : odds;
}

export const resistedMelee: ResistedOdds<Strike, Guard> = {
  applies: () => true,
  typical: ({ terms }, form, rules) => typicalGuard(terms, form, rules),
  afterRoll(action, response, rules) {
    const { successes } = tallyOf(action, targetsOf(action.terms, response.terms, rules).action, rules);
    return guardOdds(action, successes, response, rules);
  },
  guessed: (action, response, form, rules) => guardOdds(action, askGuessedSuccesses(form, 0), response, rules),
};
