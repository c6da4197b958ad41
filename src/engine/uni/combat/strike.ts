// What an attack and its defence each leave on the card.
import type { Test, TestPlan } from "../../core/card.ts";
import type { DieResult } from "../../core/distribution.ts";
import type { RuleBook } from "../../core/rules.ts";
import { bonusOf, TEST_DIE } from "../dice.ts";
import { totalsOf } from "../chances.ts";
import { fact } from "../scoring.ts";
import { armourClass } from "./armour.ts";
import { damageText, raised, shreds, type Blow, type Protection } from "./blow.ts";
import { damageRule } from "./damage-dice.ts";

export interface Strike {
  kind: "melee" | "ranged" | "suppression";
  blow: Blow;
  /** How many a gel burst knocks its target with. */
  bullets: number;
  /** The target cannot defend. */
  unaware: boolean;
  /** The attacker sees nothing, and hits only by luck. */
  blind?: boolean;
}

export interface Defence {
  protection: Protection;
}

const LUCKY_FACE = 9;

/** In total darkness only a natural 9 or 10 hits. */
export function missesInTheDark(action: TestPlan<Strike>, total: number): boolean {
  return action.terms.blind === true && total - bonusOf(action) < LUCKY_FACE;
}

/** An attack's possible totals, with those that miss in the dark as nothing. */
export function strikeTotals(action: TestPlan<Strike> | Test<Strike>): DieResult[] {
  return totalsOf(action).map(({ total, chance }) => ({ total: missesInTheDark(action, total) ? 0 : total, chance }));
}

export function withDie<Terms>(plan: TestPlan<Terms>, group: string, sides: number): TestPlan<Terms> {
  return { ...plan, groups: { ...plan.groups, [group]: 1 }, dieKinds: { ...plan.dieKinds, [group]: `d${sides}` } };
}

/** The shooter cannot know whether the target is armoured, so flechettes roll a die for either case. */
export function damageGroup(blow: Blow, protection: Protection): string {
  return shreds(blow, protection) ? "unarmoured" : "damage";
}

/** Shows an attack's damage, and adds its die where the table rolls one. */
export function withDamage<Terms extends Strike>(plan: TestPlan<Terms>, rules: RuleBook): TestPlan<Terms> {
  const { formula, ammunition } = plan.terms.blow;
  const shown = { ...plan, facts: [...plan.facts, fact("damage", damageText(formula, rules))] };
  if (!rules.get(damageRule).rolls) return shown;
  const rolling = withDie(shown, "damage", formula.sides);
  return ammunition === "flechette" ? withDie(rolling, "unarmoured", raised(formula).sides) : rolling;
}

/** Adds the armour's die where the table rolls one. */
export function withArmour(plan: TestPlan<Defence>, rules: RuleBook): TestPlan<Defence> {
  const suit = armourClass(plan.terms.protection.step, rules);
  return suit && rules.get(damageRule).rolls ? withDie(plan, "armour", suit.sides) : plan;
}

export function rollsToDefend({ groups }: TestPlan): boolean {
  return TEST_DIE in groups;
}
