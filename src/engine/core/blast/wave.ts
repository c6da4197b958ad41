// What is left of a blast when it reaches someone: after distance, a barrier, and walls that throw it back.
import { metresApart, tenths, type Point } from "../area.ts";
import type { Step } from "../card.ts";
import { optionsOf } from "../options.ts";
import type { Form } from "../form.ts";
import { sum } from "../modifiers.ts";
import { phrase } from "../text.ts";

/** No blast reaches further, however slowly it fades. */
const WIDEST_BLAST = 200;

const STRONGEST_BARRIER = 99;

export interface Wave {
  power: number;
  /** The Power lost for each metre. */
  falloff: number;
  /** Where it ends, for one that does not fade out. 0 for none. */
  radius: number;
}

const FATES = ["byPower", "holds", "falls"] as const;

/** How one victim stands to the blast. All but `at` is the GM's to say. */
export interface Exposure {
  /** Null for someone who is not on the scene. */
  at: Point | null;
  /** A typed distance from the blast, which scatter no longer changes. */
  metres?: number;
  barrier?: { rating: number; metres: number; fate: (typeof FATES)[number] };
  /** Metres from the victim to a wall behind them that holds. */
  wallBehind?: number;
  /** Metres from the blast to a wall on its far side that holds. */
  wallBeyond?: number;
}

/** The distance beyond which nothing is left of it. */
export function reachOf({ power, falloff, radius }: Wave): number {
  const fades = falloff > 0 ? power / falloff : radius;
  return tenths(Math.min(fades, radius > 0 ? radius : fades, WIDEST_BLAST));
}

/** A point of Power is lost only once its whole distance has been covered. */
export function powerAt(wave: Wave, metres: number): number {
  return metres > reachOf(wave) ? 0 : Math.max(0, wave.power - Math.floor(metres * wave.falloff + 1e-9));
}

export function metresFrom({ at, metres }: Exposure, burst: Point): number {
  return metres ?? (at ? metresApart(at, burst) : 0);
}

/** How far the blast has come each time that it passes over the victim again. */
function rebounds(metres: number, { wallBehind = 0, wallBeyond = 0 }: Exposure, reach: number): number[] {
  const once = [wallBehind, wallBeyond].filter((wall) => wall > 0).map((wall) => metres + 2 * wall);
  if (once.length < 2) return once;
  const lap = 2 * (wallBehind + metres + wallBeyond);
  const paths: number[] = [];
  for (let run = 0; run <= reach; run += lap)
    paths.push(...[...once, lap - metres, lap + metres].map((path) => path + run));
  return paths;
}

/** A barrier counts double against a blast. */
function holds(wave: Wave, { rating, metres, fate }: NonNullable<Exposure["barrier"]>): boolean {
  return fate === "byPower" ? powerAt(wave, metres) <= 2 * rating : fate === "holds";
}

function passesOver(wave: Wave, exposure: Exposure, metres: number): number[] {
  const { barrier } = exposure;
  if (barrier && holds(wave, barrier)) return [];
  return [metres, ...rebounds(metres, exposure, reachOf(wave))]
    .map((path) => powerAt(wave, path) - (barrier?.rating ?? 0))
    .filter((power) => power > 0);
}

/** The Power that a victim resists. Rolls and odds both end here. */
export function powerOn(wave: Wave, exposure: Exposure, burst: Point): number {
  return sum(passesOver(wave, exposure, metresFrom(exposure, burst)));
}

export function explainExposure(wave: Wave, exposure: Exposure, burst: Point): Step[] {
  const { barrier } = exposure;
  const metres = metresFrom(exposure, burst);
  const passes = passesOver(wave, exposure, metres);
  const [from, to] = [wave.power, powerAt(wave, metres)];
  const step = (key: string, args: Record<string, string | number>): Step => ({
    text: phrase(`blast.step.${key}`, args),
  });
  return [
    ...(to < from ? [step(exposure.metres === undefined ? "fades" : "fadesTyped", { metres, from, to })] : []),
    ...(barrier ? [step(holds(wave, barrier) ? "barrierHolds" : "barrierFalls", { rating: barrier.rating })] : []),
    ...(passes.length > 1 ? [step("rebounds", { passes: passes.join(" + "), power: sum(passes) })] : []),
  ];
}

/** The GM's say on one victim. A distance that is left as it was measured goes on following the scatter. */
export function askExposure(form: Form, exposure: Exposure, burst: Point): Exposure {
  const { at, barrier, wallBehind = 0, wallBeyond = 0 } = exposure;
  const ask = (id: string, initial: number): number =>
    tenths(form.number(id, { initial, min: 0, max: 10 * WIDEST_BLAST, fraction: true }));
  const metres = ask("blastMetres", metresFrom(exposure, burst));
  const rating = form.number("barrierRating", { initial: barrier?.rating ?? 0, min: 0, max: STRONGEST_BARRIER });
  const between = {
    rating,
    metres: ask("barrierMetres", barrier?.metres ?? 0),
    fate: form.select("barrierFate", optionsOf("blast.fate", FATES), { initial: barrier?.fate ?? "byPower" }),
  };
  return {
    at,
    ...(!(at && metres === metresApart(at, burst)) && { metres }),
    ...((rating > 0 || between.fate === "holds") && { barrier: between }),
    wallBehind: ask("wallBehind", wallBehind),
    wallBeyond: ask("wallBeyond", wallBeyond),
  };
}
