import { MOST_DICE, type Bout, type Slot, type Test, type TestPlan } from "../../core/card.ts";
import { certainly, chanceFrom, chanceOfLead, type Distribution } from "../../core/distribution.ts";
import { chanceOf, oddsFor, type ComputedOdds, type Odds, type ResistedOdds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { contestOf, CRITICAL_SUCCESS, tallyOf } from "../dice.ts";
import { hitChances } from "../chances.ts";
import { typicalDefence } from "./bare.ts";
import { netHitChances, soakOdds, unhurtOdds, woundChances } from "./soak-odds.ts";
import { leadNeeded, netHitsOf, type Defence, type Strike } from "./strike.ts";

type Chances = Pick<ComputedOdds, "success" | "outcomes">;

/** `leads` holds the chance of each lead from 1 up, and `graze` that of a tie with some hits. */
function outcomesOf(strike: Strike, leads: Distribution, graze: number, defence: Defence, rules: RuleBook): Chances {
  const needed = leadNeeded(strike, defence);
  const toHit = chanceFrom(leads, needed) + (needed === 0 ? graze : 0);
  const success = chanceOf("hit", toHit);
  if (strike.aim) return { success, outcomes: [chanceOf("lost", 1 - toHit), chanceOf("won", toHit)] };
  const netHits = netHitsOf(strike, 1) === 0 ? [toHit] : leads;
  return { success, outcomes: woundChances(strike.blow, netHits, defence.protection, rules) };
}

function against(strike: Strike, attack: Distribution, response: TestPlan<Defence>, rules: RuleBook): Chances {
  const defence = hitChances(response, rules);
  const graze = chanceOfLead(attack.with(0, 0), defence, 0);
  return outcomesOf(strike, netHitChances(attack, defence), graze, response.terms, rules);
}

/** The chance to hit and, against a defence, of each wound. */
export function attackOdds(action: TestPlan<Strike>, rules: RuleBook, response?: TestPlan<Defence>): Odds {
  return oddsFor([action, response], () => {
    const attack = hitChances(action, rules);
    return response
      ? against(action.terms, attack, response, rules)
      : { success: chanceOf("hit", chanceFrom(attack, 1)) };
  });
}

function asDefender({ aim }: Strike, { success, outcomes }: Chances): Chances {
  return aim ? { success: chanceOf("sr4Avoid", 1 - success.chance), outcomes } : unhurtOdds(outcomes);
}

/** Burnt Edge keeps an attack four hits ahead of whatever the defender rolls. */
function againstBurntEdge(action: Test<Strike>, response: TestPlan<Defence>, rules: RuleBook): Chances {
  const leads = netHitChances(certainly(tallyOf(action, rules).hits), hitChances(response, rules));
  const atTheLeast = Math.max(0, 1 - chanceFrom(leads, CRITICAL_SUCCESS + 1));
  const raised = [...Array<number>(CRITICAL_SUCCESS).fill(0), atTheLeast, ...leads.slice(CRITICAL_SUCCESS + 1)];
  return outcomesOf(action.terms, raised, 0, response.terms, rules);
}

function defenceOdds(action: Test<Strike>, response: TestPlan<Defence>, rules: RuleBook, guess?: number): Odds {
  return oddsFor([response], () => {
    const chances =
      guess === undefined && action.luck.includes("burn")
        ? againstBurntEdge(action, response, rules)
        : against(action.terms, certainly(guess ?? tallyOf(action, rules).hits), response, rules);
    return asDefender(action.terms, chances);
  });
}

export const resistedStrike: ResistedOdds<Strike, Defence> = {
  applies: () => true,
  typical: ({ terms }, form, rules) => typicalDefence(terms, form, rules),
  afterRoll: (action, response, rules) => defenceOdds(action, response, rules),
  guessed(action, response, form, rules) {
    const guess = form.number("guessedHits", { initial: 3, min: 1, max: MOST_DICE, quick: true });
    return defenceOdds(action, response, rules, guess);
  },
};

/** For a soak that is rolled on its own, because Edge has turned a miss into a hit. */
export function strikeSoakOdds(
  slot: Slot,
  { action, response }: Bout<Strike, Defence>,
  test: TestPlan,
  rules: RuleBook,
  seesOtherSide: boolean,
): Odds | undefined {
  if (slot !== "soak" || !response || !seesOtherSide) return undefined;
  const netHits = netHitsOf(action.terms, contestOf(action, response, rules).net);
  return soakOdds(action.terms.blow, netHits, response.terms.protection, test, rules);
}
