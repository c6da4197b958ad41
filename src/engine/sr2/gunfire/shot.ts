import type { Tally } from "../dice.ts";
import type { Step } from "../../core/card.ts";
import type { RuleBook } from "../../core/rules.ts";
import { effectOf, loadedDamage, type AmmunitionKind } from "../ammunition.ts";
import type { ArmourMet } from "../armour.ts";
import { roundsHit, targetsOf, volleyDamage } from "./volley.ts";
import type { Volley } from "../autofire.ts";
import { calledShotEffect, type CalledShot } from "../called-shot.ts";
import { shiftLevel, type Damage } from "../damage.ts";
import type { Blow } from "../resistance/blow.ts";
import { tallyOf, type Rolled } from "../scoring.ts";
import { barrierAgainst } from "./barrier.ts";

/** An attack on one target, as declared. */
export interface Shot {
  volley: Volley;
  /** The weapon's own code, before ammunition and rounds. */
  damage: Damage;
  ammunition: AmmunitionKind;
  calledShot: CalledShot;
  /** What the shooter is after, for a called shot that the GM rules on. */
  intent: string;
  /** For what is no bullet, such as an arrow. */
  armour?: ArmourMet;
  armourPiercing?: boolean;
  /** How `damage` came from the code on the weapon's sheet. */
  steps?: Step[];
  /** Each gives a die against shot. */
  bodiesInFront?: number;
  /** The rating of what it is fired through. */
  barrier?: number;
}

/** The damage code when this many rounds hit. */
export function damageOf(shot: Shot, rounds: number): Damage {
  const damage = volleyDamage(loadedDamage(shot.damage, shot.ammunition), rounds);
  return { ...damage, level: shiftLevel(damage.level, calledShotEffect(shot.calledShot).levels ?? 0) };
}

export function hitOf(shot: Shot, test: Rolled, rules: RuleBook): Tally & { rounds: number; damage: Damage } {
  const dice = tallyOf(test, targetsOf(shot.volley, rules).scored, rules);
  const rounds = roundsHit(shot.volley, dice, rules);
  return { ...dice, rounds, damage: damageOf(shot, rounds) };
}

/** A code marked (f) fires flechettes unless something else is loaded. */
function firedAs({ damage, ammunition }: Shot): AmmunitionKind {
  return damage.flechette && ammunition === "regular" ? "flechette" : ammunition;
}

/** A burst is no help in getting through a barrier. */
export function barrierOf(shot: Shot): { rating: number; stops: boolean } {
  const rating = barrierAgainst(firedAs(shot), shot.barrier);
  return { rating, stops: rating > loadedDamage(shot.damage, shot.ammunition).power };
}

/** What the defender faces when this many rounds hit. */
export function blowOf(shot: Shot, rounds: number): Blow {
  const [fired, ammunition, { rating, stops }] = [damageOf(shot, rounds), firedAs(shot), barrierOf(shot)];
  const damage = { ...fired, power: Math.max(0, fired.power - rating), level: stops ? 0 : fired.level };
  const { armour = shot.armour ?? "ballistic", shoves } = effectOf(ammunition);
  return {
    damage,
    basePower: loadedDamage(shot.damage, ammunition).power - rating,
    armour: calledShotEffect(shot.calledShot).ignoresArmour ? "none" : armour,
    ...(shot.armourPiercing && { armourPiercing: true }),
    pool: "dodges",
    staging: "difference",
    tears: !stops && armour === "flechette",
    knockdown: shoves ? damage.power : undefined,
  };
}
