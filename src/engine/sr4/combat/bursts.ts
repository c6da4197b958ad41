// How a magazine is spread over an attack's targets.
import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { sum } from "../../core/modifiers.ts";
import { phrase, refuse } from "../../core/text.ts";
import { classOf, type RangedWeapon } from "./weapons.ts";
import { FIRE, firesOf, type Fire, type FireFacts } from "./fires.ts";

/** The rounds for one target, and the Simple Actions that they take. */
export interface Burst {
  rounds: number;
  simpleActions: number;
}

export function askFire(weapon: RangedWeapon, form: Form): Fire {
  const fires = firesOf(weapon.modes);
  const initial = fires[0] ?? refuse("noFireMode", { weapon: weapon.name });
  return form.select("mode", optionsOf("sr4.combat.fire", fires), { initial, quick: fires.length > 1 });
}

/** The last burst in a magazine may run short. Suppressive fire may not. */
export function burstsOf(weapon: RangedWeapon, fire: Fire, targets: number, form: Form): Burst[] {
  const { splits, complex }: FireFacts = FIRE[fire];
  const max = fire === "single" && !weapon.modes.includes("SA") ? 1 : splits.length;
  if (targets > max) form.refuse("tooManyTargets", { mode: phrase(`sr4.combat.fire.${fire}`), max });
  const sizes = splits[Math.min(targets, max) - 1] ?? [];
  const loaded = weapon.magazine.rounds;
  const bursts = sizes.map((size, index) => ({
    rounds: fire === "suppress" ? size : Math.max(1, Math.min(size, loaded - sum(sizes.slice(0, index)))),
    simpleActions: complex ? (index === 0 ? 2 : 0) : 1,
  }));
  const needed = sum(bursts.map(({ rounds }) => rounds));
  if (loaded === 0) form.refuse("emptyMagazine", { weapon: weapon.name });
  if (needed > loaded) form.refuse("tooFewRounds", { weapon: weapon.name, needed, loaded });
  return bursts;
}

/** The dice lost to recoil, once `fired` rounds have left the gun in this phase, `rounds` of them now. */
export function recoilOf(weapon: RangedWeapon, fired: number, rounds: number, compensation: number): number {
  const { kicks, muscle } = classOf(weapon);
  const doubled = kicks === "always" || (kicks === "inBursts" && rounds > 1);
  return muscle ? 0 : Math.max(0, fired - 1 - compensation) * (doubled ? 2 : 1);
}
