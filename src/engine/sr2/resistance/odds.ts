import type { TestPlan } from "../../core/card.ts";
import {
  addChance,
  byLead,
  chanceFrom,
  chanceOfLead,
  plus,
  times,
  type DieResult,
  type Distribution,
} from "../../core/distribution.ts";
import { chanceOf, diceIn, oddsFor, type ComputedOdds, type Odds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { WOUNDS } from "../damage.ts";
import { dieResults, successChances } from "../chances.ts";
import { rerollValue } from "../dice.ts";
import type { Blow, Defence, Impact } from "./blow.ts";
import { isCleanMiss } from "./dodge.ts";
import { impactOf } from "./resisters.ts";
import { injuryOf, summedSuccesses } from "./staging.ts";

/** One blow that may land, and the chance that it does so with each number of the attacker's successes. */
export interface PossibleHit {
  blow: Blow;
  successes: Distribution;
}

/** Counted after the wound levels. */
const BRUISE = WOUNDS.length;
const PLAIN_DIE: Distribution = [0, ...Array<number>(6).fill(1 / 6)];

/** The attacker's lead over the pool dice, in the rolls where those make no clean miss. */
function leadPastDodge(attack: Distribution, pool: Distribution): Distribution {
  const leads: number[] = [];
  for (let lead = 1 - pool.length; lead < attack.length; lead++) {
    if (!isCleanMiss(lead)) addChance(leads, lead, chanceOfLead(attack, pool, lead));
  }
  return leads;
}

/** The two counts whose difference stages a blow that is not dodged. */
function contest(
  { blow, successes }: PossibleHit,
  pool: Distribution,
  rest: Distribution,
): [Distribution, Distribution] {
  const dodges = blow.pool === "dodges";
  if (blow.staging === "difference")
    return dodges ? [leadPastDodge(successes, pool), rest] : [successes, plus(pool, rest)];
  const landed = (dodged: number): number =>
    successes.reduce((total, chance, attack) => total + (dodges && isCleanMiss(attack - dodged) ? 0 : chance), 0);
  return [
    [1],
    plus(
      pool.map((chance, dodged) => chance * landed(dodged)),
      rest,
    ),
  ];
}

/** The chance that one of these blows arrives at all, however well it is then resisted. */
export function chanceToLand(hits: readonly PossibleHit[], defence: TestPlan<Defence>, rules: RuleBook): number {
  const pool = poolOf(dieResults(rules), defence.groups.pool ?? 0, rules);
  return hits.reduce((chance, { blow, successes }) => {
    const dodge = pool(impactOf(blow, defence.terms, rules).targets.pool);
    return chance + chanceFrom(blow.pool === "dodges" ? leadPastDodge(successes, dodge) : successes);
  }, 0);
}

/** The successes of a pool at any target number. Blows that differ often meet the same one. */
function poolOf(die: readonly DieResult[], dice: number, rules: RuleBook): (target: number) => Distribution {
  const byTarget = new Map<number, Distribution>();
  return (target) => {
    const successes = byTarget.get(target) ?? successChances(die, dice, target, rules);
    byTarget.set(target, successes);
    return successes;
  };
}

function armourSuccesses(
  blow: Blow,
  impact: Impact,
  dice: number,
  die: readonly DieResult[],
  rules: RuleBook,
): Distribution {
  if (impact.armourDice === "summed") {
    const successes: number[] = [];
    times(PLAIN_DIE, dice).forEach((chance, total) => addChance(successes, summedSuccesses(total, blow), chance));
    return successes;
  }
  const start = impact.armourDice === "sixes" ? rules.get(rerollValue) : 0;
  const armourDie = die.map(({ total, chance }) => ({ total: start + total, chance }));
  return successChances(armourDie, dice, impact.targets.body, rules);
}

/** The chance of each wound. Whatever `hits` leave of the whole is a miss. A caller that has `die` may pass it. */
export function woundOdds(
  hits: readonly PossibleHit[],
  defence: TestPlan<Defence>,
  rules: RuleBook,
  die = dieResults(rules),
): Pick<ComputedOdds, "outcomes" | "risks"> {
  const { pool: poolDice = 0, armour: armourDice = 0 } = defence.groups;
  const pool = poolOf(die, poolDice, rules);
  const body = poolOf(die, diceIn(defence) - poolDice - armourDice, rules);
  const levels: number[] = [];
  for (const hit of hits) {
    const impact = impactOf(hit.blow, defence.terms, rules);
    const own = body(impact.targets.body);
    const rest = armourDice > 0 ? plus(own, armourSuccesses(hit.blow, impact, armourDice, die, rules)) : own;
    const [ahead, against] = contest(hit, pool(impact.targets.pool), rest);
    byLead(ahead, against, (lead) => {
      const { level, bruise } = injuryOf(hit.blow, impact, lead);
      return bruise ? BRUISE : level;
    }).forEach((chance, level) => addChance(levels, level, chance));
  }
  const [bruised] = levels.splice(BRUISE);
  // Misses and clean misses were left out on the way, and are whatever is not a wound.
  levels[0] = Math.max(0, 1 - chanceFrom(levels, 1));
  const outcomes = WOUNDS.map((wound, level) => chanceOf(`sr2Wound.${wound}`, levels[level] ?? 0, wound));
  return bruised ? { outcomes, risks: [chanceOf("bruised", bruised)] } : { outcomes };
}

/** The same chances as the defender sees them, headed by that of coming away unhurt. */
export function resistanceOdds(hits: readonly PossibleHit[], defence: TestPlan<Defence>, rules: RuleBook): Odds {
  return oddsFor([defence], () => {
    const odds = woundOdds(hits, defence, rules);
    const unhurt = (odds.outcomes[0]?.chance ?? 0) - (odds.risks?.[0]?.chance ?? 0);
    return { success: chanceOf("unhurt", Math.max(0, unhurt)), ...odds };
  });
}
