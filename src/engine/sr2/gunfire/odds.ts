import type { Test, TestPlan } from "../../core/card.ts";
import { byHighestDie, certainly, chanceFrom, type DieResult } from "../../core/distribution.ts";
import { chanceOf, diceIn, oddsFor, type Chance, type Odds, type ResistedOdds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { roundsLanded, targetsOf } from "./volley.ts";
import { calledShotEffect } from "../called-shot.ts";
import { dieResults } from "../chances.ts";
import { scorer } from "../dice.ts";
import type { Defence } from "../resistance/blow.ts";
import { chanceToLand, resistanceOdds, woundOdds, type PossibleHit } from "../resistance/odds.ts";
import { typicalDefence } from "../resistance/typical.ts";
import { askGuessedSuccesses } from "../tests/odds.ts";
import { barrierOf, blowOf, hitOf, type Shot } from "./shot.ts";

/** An attack's successes, split by how many rounds hit. It leaves out a roll with no success. */
function hitsOf(action: TestPlan<Shot>, die: readonly DieResult[], rules: RuleBook): PossibleHit[] {
  const { volley } = action.terms;
  const { scored, fullAuto } = targetsOf(volley, rules);
  const bands = byHighestDie(die, diceIn(action), scorer(scored, rules), (highest) =>
    roundsLanded(volley, fullAuto - highest, rules),
  );
  return bands
    .filter(({ scores }) => scores.length > 1)
    .map(({ meaning, scores }) => ({ blow: blowOf(action.terms, meaning), successes: scores.with(0, 0) }));
}

function wounds(shot: Shot): boolean {
  return !calledShotEffect(shot.calledShot).disarms;
}

/** A shot at what the target holds wounds nobody, so the chance that it is not dodged is listed with the wounds. */
function disarming(shot: Shot, hits: PossibleHit[], defence: TestPlan<Defence>, rules: RuleBook): { risks?: Chance[] } {
  if (wounds(shot)) return {};
  const chance = barrierOf(shot).stops ? 0 : chanceToLand(hits, defence, rules);
  return { risks: [chanceOf("disarmed", chance)] };
}

/** The chance to hit and, against a defence, of each wound. */
export function attackOdds(action: TestPlan<Shot>, rules: RuleBook, response?: TestPlan<Defence>): Odds {
  return oddsFor([action, response], () => {
    const die = dieResults(rules);
    const hits = hitsOf(action, die, rules);
    const toHit = hits.reduce((chance, { successes }) => chance + chanceFrom(successes), 0);
    return {
      success: chanceOf("hit", toHit),
      ...(response && woundOdds(wounds(action.terms) ? hits : [], response, rules, die)),
      ...(response && disarming(action.terms, hits, response, rules)),
    };
  });
}

function defenceOdds(action: Test<Shot>, response: TestPlan<Defence>, rules: RuleBook, guess?: number): Odds {
  // The rounds that hit are on the card for everyone to see. The successes may not be.
  const { rounds, successes } = hitOf(action.terms, action, rules);
  const hit = { blow: blowOf(action.terms, rounds), successes: certainly(guess ?? successes) };
  const hits = rounds > 0 ? [hit] : [];
  const odds = resistanceOdds(wounds(action.terms) ? hits : [], response, rules);
  return odds.computed ? { ...odds, ...disarming(action.terms, hits, response, rules) } : odds;
}

export const resistedGunfire: ResistedOdds<Shot, Defence> = {
  applies: () => true,
  typical: ({ terms }, form, rules) => typicalDefence(blowOf(terms, terms.volley.rounds), form, rules),
  afterRoll: (action, response, rules) => defenceOdds(action, response, rules),
  guessed: (action, response, form, rules) => defenceOdds(action, response, rules, askGuessedSuccesses(form, 1)),
};
