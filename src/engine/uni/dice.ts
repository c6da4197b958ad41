// The exploding D10, and what a total is worth.
import type { Test, TestPlan } from "../core/card.ts";
import { sum } from "../core/modifiers.ts";

/** The lowest total that succeeds. */
export const TARGET = 9;

/** The dice group of a test's own D10. */
export const TEST_DIE = "rating";

/** A run of 10s or of 1s goes on. It never changes direction. */
export function rollsOn(faces: readonly number[]): boolean {
  return faces.every((face) => face === 10) || faces.every((face) => face === 1);
}

/** The Rule of 10 and the Rule of 1: 10, 7 is 12, and 1, 3 is −2. */
export function dieValue([first = 0, ...further]: readonly number[]): number {
  if (first === 10) return first + sum(further.map((face) => Math.max(0, face - 5)));
  const lost = sum(further.map((face) => (face === 1 ? 5 : Math.max(0, 5 - face))));
  return lost > 0 ? -lost : first;
}

export function successLevels(total: number): number {
  if (total < TARGET) return 0;
  if (total <= 16) return Math.floor((total - 7) / 2);
  return total <= 20 ? 5 : 6 + Math.floor((total - 21) / 3);
}

/** In a resisted test a total must succeed and be the higher, so a tie goes to the defender. */
export function beats(total: number, defence: number): boolean {
  return total >= TARGET && total > defence;
}

/** All that is added to a test's die. */
export function bonusOf({ modifiers }: Pick<TestPlan, "modifiers">): number {
  return sum(modifiers.filter(({ on, off }) => on === "roll" && !off).map(({ value }) => value));
}

/** The faces of one group's die. Empty if it was not rolled. */
export function facesOf({ dice }: Pick<Test, "dice">, group = TEST_DIE): number[] {
  return dice.find((die) => die.group === group)?.faces ?? [];
}

export function totalOf(test: Pick<Test, "dice" | "modifiers">): number {
  return dieValue(facesOf(test)) + bonusOf(test);
}

export function successesOf(test: Pick<Test, "dice" | "modifiers">): number {
  return successLevels(totalOf(test));
}
