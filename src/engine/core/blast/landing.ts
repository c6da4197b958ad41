// Where something thrown or launched comes down.
import { DIRECTIONS, type Direction, type Scattering } from "./scatter.ts";
import { AIM_POINT, tenths, type Point } from "../area.ts";

export interface Flight {
  from: Point;
  range: number;
  scatterDice: number;
  /** The metres that each success takes off the scatter. */
  perSuccess: number;
  /** The metres that a guided weapon takes off by itself. */
  guidance: number;
  /** The distance at which an air-timed round is set to go off. */
  preset?: number;
}

export interface ScatterRoll {
  direction: number;
  scatter: number;
  successes: number;
}

export interface Landing {
  direction: Direction;
  /** What is left of the scatter roll. */
  left: number;
  metres: number;
  burst: Point;
}

function strayed({ from }: Flight, direction: Direction, metres: number): Point {
  // With `y` running down, a growing angle turns clockwise.
  const angle = Math.atan2(-from.y, -from.x) + (DIRECTIONS.indexOf(direction) * Math.PI) / 3;
  return { ...AIM_POINT, x: metres * Math.cos(angle), y: metres * Math.sin(angle) };
}

function alongLine(from: Point, to: Point, metres: number): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
  // A round that scatters onto the firer has no line of its own, and keeps that of the shot.
  if (length < 1e-6) return to === AIM_POINT ? from : alongLine(from, AIM_POINT, metres);
  const part = (axis: keyof Point): number => from[axis] + ((to[axis] - from[axis]) * metres) / length;
  return { x: part("x"), y: part("y"), z: part("z") };
}

export function landingOf(flight: Flight, roll: ScatterRoll, { diagram, distance, keepsPreset }: Scattering): Landing {
  const direction = diagram.directions[roll.direction - diagram.dice] ?? "long";
  const left = Math.max(0, roll.scatter - roll.successes * flight.perSuccess - flight.guidance);
  const metres = distance(left, flight.range);
  const point = strayed(flight, direction, metres);
  const burst = keepsPreset && flight.preset !== undefined ? alongLine(flight.from, point, flight.preset) : point;
  return { direction, left, metres, burst };
}

/** Every point at which it could go off. */
export function possibleBursts(flight: Flight, scattering: Scattering): Point[] {
  const { dice, directions } = scattering.diagram;
  const rolls = DIRECTIONS.map((direction) => directions.indexOf(direction) + dice);
  return rolls.flatMap((direction) =>
    Array.from(
      { length: 6 * flight.scatterDice + 1 },
      (_, scatter) => landingOf(flight, { direction, scatter, successes: 0 }, scattering).burst,
    ),
  );
}

export function roundedPoint({ x, y, z }: Point): Point {
  return { x: tenths(x), y: tenths(y), z: tenths(z) };
}
