// Defenders made of numbers alone, for odds against someone unknown and for the lab.
import { MOST_DICE, type TestPlan } from "../../core/card.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { Modifiers } from "../../core/modifiers.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import type { Protection } from "../armour.ts";
import { parseDamage, type Damage } from "../damage.ts";
import { HIGHEST_TARGET } from "../test-builder.ts";
import { hullDefence, hullDice } from "../vehicles/armour.ts";
import { facingHull } from "../vehicles/resistance.ts";
import type { Blow, Defence } from "./blow.ts";
import { facing } from "./plan.ts";

export interface Defender extends Omit<Protection, "dermal"> {
  body: number;
  pool: number;
  dermal?: boolean;
  /** Its armour is the Ballistic rating. */
  vehicle?: boolean;
}

/** Our own stock figures. A troll's Body dice include its hide. */
const DEFENDERS = {
  bystander: { body: 3, ballistic: 0, impact: 0, pool: 0 },
  ganger: { body: 4, ballistic: 3, impact: 0, pool: 2 },
  guard: { body: 4, ballistic: 5, impact: 3, pool: 3 },
  samurai: { body: 7, ballistic: 5, impact: 3, pool: 6 },
  troll: { body: 11, ballistic: 5, impact: 3, pool: 3, dermal: true },
  armouredVan: { body: 4, ballistic: 6, impact: 6, pool: 0, vehicle: true },
} satisfies Record<string, Defender>;

/** What the options in force add to a test with these tags. */
export function houseModifiers(rules: RuleBook, tags: readonly string[]): Modifiers {
  const modifiers = new Modifiers();
  modifiers.add(...rules.modifiersFor(["all", ...tags]));
  return modifiers;
}

export function defenceOf(defender: Defender, blow: Blow, rules: RuleBook): TestPlan<Defence> {
  const { body, pool, ballistic, impact, dermal = false } = defender;
  const modifiers = houseModifiers(rules, ["resistance", "body"]);
  const plan: TestPlan<Defence> = {
    label: phrase("odds.typicalOpponent"),
    modifiers: modifiers.list,
    groups: { rating: Math.max(0, body + modifiers.total("dice")), pool: blow.pool === "none" ? 0 : pool },
    facts: [],
    charges: [],
    terms: { resister: "person", protection: { ballistic, impact, dermal }, targetModifier: modifiers.total("target") },
  };
  if (!defender.vehicle) return facing(blow, plan, rules);
  const hull = { body, armour: ballistic, boxes: 0 };
  const groups = { rating: Math.max(0, hullDice(hull) + modifiers.total("dice")) };
  return facingHull(blow, { ...plan, groups, terms: hullDefence(hull, plan.terms.targetModifier) }, rules);
}

/** Body, pool, and one armour rating for the caller to place. */
export function askBareDefender(
  form: Form,
  kind: "ballistic" | "impact" = "ballistic",
): { body: number; armour: number; pool: number } {
  const { body, ballistic, pool } = DEFENDERS.guard;
  const label = phrase(kind === "impact" ? "choice.defenderImpact" : "choice.defenderArmour");
  return {
    body: form.number("defenderBody", { initial: body, min: 0, max: MOST_DICE }),
    armour: form.number("defenderArmour", { initial: ballistic, min: 0, max: HIGHEST_TARGET, label }),
    pool: form.number("defenderPool", { initial: pool, min: 0, max: MOST_DICE }),
  };
}

/** A stock defender, or one whose numbers the viewer types. */
export function askDefender(form: Form): Defender {
  const options = optionsOf("odds.defender", [...keysOf(DEFENDERS), "typed" as const]);
  const chosen = form.select("defender", options, { initial: "guard", quick: true });
  if (chosen !== "typed") return DEFENDERS[chosen];
  const { body, armour: ballistic, pool } = askBareDefender(form);
  const impact = form.number("defenderImpact", { initial: DEFENDERS.guard.impact, min: 0, max: HIGHEST_TARGET });
  return { body, ballistic, impact, pool };
}

export function typicalDefence(blow: Blow, form: Form, rules: RuleBook): TestPlan<Defence> {
  return defenceOf(askDefender(form), blow, rules);
}

export function askDamage(form: Form, usual: string): Damage {
  const typed = form.text("damageCode", usual);
  const damage = parseDamage(typed);
  if (!damage) form.refuse("damageCode", { typed });
  return damage ?? { power: 1, level: 0, stun: false, flechette: false };
}
