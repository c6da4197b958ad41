// The chances of a Unisystem die.
import { bonusOf, dieValue, rollsOn, successLevels, totalOf } from "./dice.ts";
import type { Test, TestPlan } from "../core/card.ts";
import { addChance, type DieResult, type Distribution } from "../core/distribution.ts";

/** A run of 10s or of 1s is followed no further than this by the odds. */
const NEGLIGIBLE = 1e-13;

function everyValue(): DieResult[] {
  const chances = new Map<number, number>();
  const follow = (faces: number[], chance: number): void => {
    if (rollsOn(faces) && chance > NEGLIGIBLE) {
      for (let face = 1; face <= 10; face++) follow([...faces, face], chance / 10);
      return;
    }
    const value = dieValue(faces);
    chances.set(value, (chances.get(value) ?? 0) + chance);
  };
  follow([], 1);
  return [...chances].map(([total, chance]) => ({ total, chance })).sort((a, b) => a.total - b.total);
}

/** Every value of the exploding die with its chance, from the lowest up. */
export const D10: readonly DieResult[] = everyValue();

export function totalsWith(bonus: number): DieResult[] {
  return D10.map(({ total, chance }) => ({ total: total + bonus, chance }));
}

/** Every total that a test can come to. One that has been rolled has only its own. */
export function totalsOf(test: TestPlan | Test): DieResult[] {
  return "dice" in test ? [{ total: totalOf(test), chance: 1 }] : totalsWith(bonusOf(test));
}

export function chanceThat(totals: readonly DieResult[], holds: (total: number) => boolean): number {
  return totals.reduce((all, { total, chance }) => (holds(total) ? all + chance : all), 0);
}

/** The chance of each number of successes. */
export function successChances(totals: readonly DieResult[]): Distribution {
  const chances: number[] = [];
  for (const { total, chance } of totals) addChance(chances, successLevels(total), chance);
  return chances;
}

/** The chance of each grade, from 0 up, that `gradeOf` gives to one total of each side. */
export function gradeChances(
  own: readonly DieResult[],
  other: readonly DieResult[],
  gradeOf: (total: number, otherTotal: number) => number,
): Distribution {
  const chances: number[] = [];
  for (const a of own) for (const b of other) addChance(chances, gradeOf(a.total, b.total), a.chance * b.chance);
  return chances;
}
