// What a volley comes to under the table's autofire rule.
import { autofire, type Volley, type VolleyTargets } from "../autofire.ts";
import type { RuleBook } from "../../core/rules.ts";
import { shiftLevel, type Damage } from "../damage.ts";
import { finalTarget, type Tally } from "../dice.ts";

export function furtherTargetsModifier(volley: Volley): number {
  return 2 * volley.targetsBefore;
}

/** The uncompensated recoil on a volley's first round, and on the volley as a whole. */
export function recoilOf(volley: Volley, rules: RuleBook): { singleShot: number; fullAuto: number } {
  const after = (rounds: number): number => Math.max(0, rounds - volley.compensation) * volley.recoilPerRound;
  const kicking = volley.rounds > 1 && rules.get(autofire).firstRoundKicks ? volley.rounds : volley.rounds - 1;
  return { singleShot: after(volley.roundsBefore), fullAuto: after(volley.roundsBefore + kicking) };
}

export function targetsOf(volley: Volley, rules: RuleBook): VolleyTargets {
  const recoil = recoilOf(volley, rules);
  const base = volley.target + furtherTargetsModifier(volley);
  const targets = { singleShot: finalTarget(base + recoil.singleShot), fullAuto: finalTarget(base + recoil.fullAuto) };
  return { scored: targets[rules.get(autofire).scoredAgainst], ...targets };
}

/** The rounds that hit, of a volley with a success whose highest die is `shortfall` under the full-auto number. */
export function roundsLanded(volley: Volley, shortfall: number, rules: RuleBook): number {
  if (shortfall <= 0) return volley.rounds;
  return Math.max(1, volley.rounds - rules.get(autofire).roundsMissed(shortfall, volley.recoilPerRound));
}

export function roundsHit(volley: Volley, dice: Pick<Tally, "successes" | "highest">, rules: RuleBook): number {
  return dice.successes === 0 ? 0 : roundsLanded(volley, targetsOf(volley, rules).fullAuto - dice.highest, rules);
}

/** One round alone does base damage. More add a point of Power each, and a level for each full three. */
export function volleyDamage(damage: Damage, rounds: number): Damage {
  if (rounds <= 1) return damage;
  return { ...damage, power: damage.power + rounds, level: shiftLevel(damage.level, Math.floor(rounds / 3)) };
}

/** What has been fired so far in one phase. */
export class PhaseOfFire {
  #rounds: number;
  readonly #targets: string[];

  constructor(rounds = 0, targets: readonly string[] = []) {
    this.#rounds = rounds;
    this.#targets = [...new Set(targets)];
  }

  /** Notes a volley, and returns what carries into it. `wasted` rounds were walked onto the target first. */
  fire(
    target: string | undefined,
    rounds: number,
    wasted = 0,
  ): Pick<Volley, "rounds" | "roundsBefore" | "targetsBefore"> {
    if (target !== undefined && !this.#targets.includes(target)) this.#targets.push(target);
    const roundsBefore = this.#rounds + wasted;
    this.#rounds = roundsBefore + rounds;
    return { rounds, roundsBefore, targetsBefore: target === undefined ? 0 : this.#targets.indexOf(target) };
  }
}
