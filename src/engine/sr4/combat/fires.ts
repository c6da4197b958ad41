// The ways in which a gun can fire.
import type { FireMode } from "./weapons.ts";
import { keysOf } from "../../core/options.ts";

export interface FireFacts {
  needs: FireMode[];
  /** The rounds for each target: with one target, with two, with three. */
  splits: number[][];
  /** It is one Complex Action, where the others are a Simple Action for each target. */
  complex?: boolean;
}

export const LONG_BURST = 6;

export const FIRE = {
  single: { needs: ["SS", "SA"], splits: [[1], [1, 1]] },
  short: { needs: ["BF", "FA"], splits: [[3], [3, 3]] },
  long: { needs: ["FA"], splits: [[LONG_BURST], [LONG_BURST, 3]] },
  full: { needs: ["FA"], splits: [[10], [LONG_BURST, 3], [3, 3, 3]], complex: true },
  suppress: { needs: ["FA"], splits: [[20]], complex: true },
} satisfies Record<string, FireFacts>;

export type Fire = keyof typeof FIRE;

/** The ways in which a weapon with these modes can fire. */
export function firesOf(modes: readonly FireMode[]): Fire[] {
  return keysOf(FIRE).filter((fire) => FIRE[fire].needs.some((mode) => modes.includes(mode)));
}
