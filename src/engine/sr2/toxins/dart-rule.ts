import type { Rule } from "../../core/rules.ts";
import { shadowFaq } from "../credits.ts";
import type { Damage } from "../damage.ts";
import { isCleanMiss } from "../resistance/dodge.ts";

/** A dart on its way, as declared. */
export interface Dart {
  target: number;
  /** The rating that the shooter rolls. */
  skill: number;
  toxin: Damage;
}

/** What the target brings besides pool dice. */
export interface Dodge {
  impact: number;
  targetModifier: number;
}

/** The slot of the Body test against the toxin. */
export const TOXIN = "toxin";

/** A dart that is on target, against the dice and the armour in its way. */
type Flight = { successes: number; poolSuccesses: number; dodged: number; impact: number };

interface DartRule {
  /** The target's pool dice roll against the shooter's skill, not against 4. */
  againstSkill: boolean;
  dermalHelps: boolean;
  /** The explanation, under `sr2.step`. */
  step: string;
  injects(flight: Flight): boolean;
}

const C6 = [shadowFaq("C6")];
const DART_POWER = 6;
const DODGE_TARGET = 4;

export const dartRule: Rule<DartRule> = {
  id: "weapon.dart",
  topic: "weapons",
  acts: "calc",
  options: {
    book: {
      value: {
        againstSkill: false,
        dermalHelps: true,
        step: "dartDodge",
        injects: ({ successes, dodged }) => !isCleanMiss(successes - dodged),
      },
    },
    opposed: {
      credits: C6,
      value: {
        againstSkill: true,
        dermalHelps: false,
        step: "dartOpposed",
        injects: ({ successes, dodged, impact }) => successes - dodged > Math.floor(impact / 2),
      },
    },
    power: {
      credits: C6,
      value: {
        againstSkill: false,
        dermalHelps: true,
        step: "dartPower",
        injects: ({ poolSuccesses, dodged, impact }) => DART_POWER + poolSuccesses - dodged - impact > 0,
      },
    },
  },
};

export function dodgeTarget({ skill }: Pick<Dart, "skill">, { targetModifier }: Dodge, rule: DartRule): number {
  return (rule.againstSkill ? skill : DODGE_TARGET) + targetModifier;
}
