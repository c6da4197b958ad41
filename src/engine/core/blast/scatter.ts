// From the point aimed at to the point where a grenade goes off.

/** Clockwise from the line of the throw, 60 degrees apart, as one die numbers them. */
export const DIRECTIONS = ["long", "longRight", "shortRight", "short", "shortLeft", "longLeft"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The groups of plain dice that fall along with a throw, and are no part of the test. */
export const SCATTER_GROUPS = ["direction", "scatter"];

export interface Diagram {
  dice: number;
  /** By total, from the lowest that the dice can show. */
  directions: readonly Direction[];
}

export const ONE_DIE: Diagram = { dice: 1, directions: DIRECTIONS };

/** How an edition, under the rules in force, lets a grenade stray. */
export interface Scattering {
  diagram: Diagram;
  /** The metres strayed, from what the successes have left of the roll. */
  distance(left: number, range: number): number;
  /** An air-timed round goes off at its preset distance, wherever it was heading. */
  keepsPreset: boolean;
}
