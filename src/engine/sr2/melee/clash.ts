// The arithmetic of a melee, which rolls and odds share.
import type { Side } from "../../core/card.ts";
import type { RuleBook } from "../../core/rules.ts";
import { calledShotEffect } from "../called-shot.ts";
import { shiftLevel, stagingOf } from "../damage.ts";
import type { Blow } from "../resistance/blow.ts";
import type { Light } from "../visibility.ts";
import { NOT_CALLED, type Called } from "../weapon-choices.ts";
import { fullDefence, meleeReach } from "./rules.ts";
import type { Arms } from "./arms.ts";

interface Fighter {
  arms: Arms;
  /** Before Reach, which is settled once both weapons are known. */
  target: number;
  /** The points of any advantage in Reach that go to keeping the other side at bay. */
  atBay: number;
}

export interface Strike extends Fighter, Called {
  subdues: boolean;
  /** What the attacker declared of the scene, which holds for the defender too. */
  scene: { surplusFriends: number; light: Light; attackerProne: boolean; defenderAbove: boolean };
}

export interface Guard extends Fighter {
  fullDefence: boolean;
  /** The Stun boxes that are still empty. */
  stunLeft: number;
}

/** The slot of the loser's damage resistance. The attacker's is numbered 1. */
export const RESIST = "resist";

/** What Reach adds to each side's target number. */
export function reachModifiers(strike: Fighter, guard: Fighter, rules: RuleBook): Record<Side, number> {
  const lead = strike.arms.reach - guard.arms.reach;
  const choices = rules.get(meleeReach)(Math.abs(lead));
  const { own = 0, opponent = 0 } = choices[Math.min((lead > 0 ? strike : guard).atBay, choices.length - 1)] ?? {};
  return lead > 0 ? { action: own, response: opponent } : { action: opponent, response: own };
}

export function targetsOf(strike: Fighter, guard: Fighter, rules: RuleBook): Record<Side, number> {
  const reach = reachModifiers(strike, guard, rules);
  return { action: strike.target + reach.action, response: guard.target + reach.response };
}

/** A tie goes to the attacker, but it takes a success to land a blow, and Full Defence lands none. */
export function strikerOf(attack: number, defence: number, guard: Pick<Guard, "fullDefence">): Side | undefined {
  if (attack >= defence) return attack > 0 ? "action" : undefined;
  return guard.fullDefence ? undefined : "response";
}

function blowWith(arms: Arms, called: Called, net: number, pool: Blow["pool"]): Blow {
  const { levels = 0, ignoresArmour } = calledShotEffect(called.calledShot);
  const codedLevel = shiftLevel(arms.damage.level, levels);
  return {
    damage: { ...arms.damage, level: shiftLevel(codedLevel, Math.floor(net / stagingOf(arms.damage))) },
    codedLevel,
    armour: ignoresArmour ? "none" : arms.halvesArmour ? "halfImpact" : "impact",
    pool,
    staging: "downOnly",
    knockdown: arms.strength,
    byStrength: true,
  };
}

function usualPool(rules: RuleBook): Blow["pool"] {
  return rules.get(fullDefence) ? "resists" : "none";
}

/** The attacker's blow, staged up by so many net successes. */
export function attackBlow(strike: Strike, guard: Pick<Guard, "fullDefence">, net: number, rules: RuleBook): Blow {
  const blow = blowWith(strike.arms, strike, net, guard.fullDefence ? "dodges" : usualPool(rules));
  return strike.subdues ? { ...blow, damage: { ...blow.damage, stun: true } } : blow;
}

export function counterBlow(guard: Guard, net: number, rules: RuleBook): Blow {
  return blowWith(guard.arms, NOT_CALLED, net, usualPool(rules));
}
