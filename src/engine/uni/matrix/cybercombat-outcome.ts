// What an attack on an icon does, and its odds.
import { AWAITS_RESPONSE, type Bout, type Outcome, type Test, type TestPlan } from "../../core/card.ts";
import { addChance, type DieResult } from "../../core/distribution.ts";
import { chanceOf, type ComputedOdds } from "../../core/odds.ts";
import { valueOf, type Formula } from "../combat/damage-dice.ts";
import { beats, facesOf, successLevels, totalOf } from "../dice.ts";
import { gradeChances, totalsOf } from "../chances.ts";
import { harm, harmResult } from "../injuries.ts";
import { fact, scoreOf } from "../scoring.ts";
import { marking, resultOf, type Stored } from "./icons.ts";

/** The dice group of rolled damage. */
export const DAMAGE_DIE = "damage";

export interface Strike {
  damage: Formula;
  /** It goes past the icon, for the decker's Life Points. */
  black: boolean;
}

export interface Defence extends Stored {
  /** Why there is nothing to hit. */
  missing?: "absent" | "evaded";
  hardening: number;
  /** Null for a stand-in, which never crashes. */
  pointsLeft: number | null;
}

const GRADES = ["missed", "stopped", "damaged"] as const;

/** Null for a miss. Nothing in the Matrix doubles what gets through. */
function damageDone(base: number, total: number, defenceTotal: number, defence: Defence): number | null {
  if (defence.missing || !beats(total, defenceTotal)) return null;
  return Math.max(0, base + successLevels(total) - defence.hardening);
}

function placeOf(points: number | null): number {
  return points === null ? 0 : 1 + Math.sign(points);
}

export function resolveStrike({ action, response }: Bout<Strike, Defence>): Outcome {
  const own = scoreOf(action, "action");
  const base = valueOf(action.terms.damage, facesOf(action, DAMAGE_DIE)[0]);
  own.facts.push(fact("iconDamage", base, ["action"]));
  if (!response) return { action: own, awaiting: AWAITS_RESPONSE };

  const { missing, hardening, pointsLeft } = response.terms;
  const points = damageDone(base, totalOf(action), totalOf(response), response.terms);
  const score = scoreOf(response, "response");
  if (points !== null && hardening > 0) score.facts.push(fact("hardening", hardening, ["response"]));
  const scores = { action: own, response: score, awaiting: [], grade: GRADES[placeOf(points)] };
  if (!points) return { ...scores, result: resultOf(missing ?? (points === null ? "missed" : "stopped"), "neutral") };
  if (action.terms.black)
    return { ...scores, effects: [harm("response", "life", points)], result: harmResult("life", points) };
  const crashes = pointsLeft !== null && points >= pointsLeft;
  const effects = [marking("response", response.terms, { damage: points })];
  return { ...scores, effects, result: resultOf(crashes ? "crashed" : "damaged", "wound", { count: points }) };
}

/** Every base damage that a strike can have, each as likely as the next. */
export function basesOf(action: TestPlan<Strike> | Test<Strike>): number[] {
  const { damage } = action.terms;
  if ("dice" in action) return [valueOf(damage, facesOf(action, DAMAGE_DIE)[0])];
  if (!action.groups[DAMAGE_DIE]) return [valueOf(damage)];
  return Array.from({ length: damage.sides }, (_, below) => valueOf(damage, below + 1));
}

export function strikeOdds(
  totals: DieResult[],
  bases: readonly number[],
  response: TestPlan<Defence>,
  answering = false,
): ComputedOdds {
  const chances: number[] = [];
  for (const base of bases) {
    const gradeOf = (total: number, other: number): number => placeOf(damageDone(base, total, other, response.terms));
    gradeChances(totals, totalsOf(response), gradeOf).forEach((chance, place) =>
      addChance(chances, place, chance / bases.length),
    );
  }
  const outcomes = GRADES.map((grade, place) => chanceOf(`uniMatrix.${grade}`, chances[place] ?? 0, grade));
  const [missed = 0, , hurt = 0] = chances;
  const success = answering ? chanceOf("uniMatrix.intact", 1 - hurt) : chanceOf("hit", 1 - missed);
  return { computed: true, success, atLeast: [], outcomes };
}
