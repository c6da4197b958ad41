// Where people stand, for whatever is aimed at a place. Everything is in metres from the point aimed at.
import type { Party } from "./card.ts";

/** As on a map: `x` runs to the right and `y` down. `z` is height. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

export const AIM_POINT: Point = { x: 0, y: 0, z: 0 };

interface Standing {
  party: Party;
  at: Point;
}

/** The scene around the point aimed at. It holds hidden tokens too, so a plan must not show it. */
export interface Area {
  /** Whoever is aiming, if they are on the scene. */
  own: Point | null;
  /** Every character of the ruleset on the scene. */
  everyone: readonly Standing[];
}

export function tenths(metres: number): number {
  return Math.round(metres * 10) / 10;
}

/** In a straight line, whatever the grid, so that a blast is round. */
export function metresApart(a: Point, b: Point): number {
  return tenths(Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z));
}

/** Everyone within a radius of any of the centres, nearest to the aim point first. */
export function within({ everyone }: Area, radius: number, centres: readonly Point[] = [AIM_POINT]): Standing[] {
  return everyone
    .filter(({ at }) => centres.some((centre) => metresApart(at, centre) <= radius))
    .sort((a, b) => metresApart(a.at, AIM_POINT) - metresApart(b.at, AIM_POINT));
}
