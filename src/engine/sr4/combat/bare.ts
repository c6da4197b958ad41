// Attacks and defenders from numbers alone: for the lab, and for odds against someone whose numbers are hidden.
import { MOST_DICE, type TestPlan } from "../../core/card.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { sum } from "../../core/modifiers.ts";
import type { Matchup } from "../../core/odds.ts";
import { soManyDice } from "../../core/plain-tests.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { damageValue, parseDamage, parsePenetration } from "../damage-code.ts";
import { YARDSTICKS } from "../damage-scale.ts";
import type { Blow } from "./blow.ts";
import type { Threat } from "./defence.ts";
import type { Defence, Strike } from "./strike.ts";

interface Defender {
  reaction: number;
  /** Their best way of defending in melee. */
  skill?: number;
  body: number;
  armour: number;
  impact?: number;
  vehicle?: boolean;
}

/** Our own stock figures. */
const DEFENDERS = {
  bystander: { reaction: 3, ...YARDSTICKS.person },
  ganger: { reaction: 3, skill: 2, body: 4, armour: 6, impact: 4 },
  guard: { reaction: 4, skill: 3, body: 4, armour: 8, impact: 6 },
  samurai: { reaction: 7, skill: 4, body: 6, armour: 10, impact: 8 },
  troll: { reaction: 3, skill: 3, body: 9, armour: 9, impact: 7 },
  armouredTruck: { reaction: 3, ...YARDSTICKS.armouredTruck, vehicle: true },
} satisfies Record<string, Defender>;

const AVERAGE_STRENGTH = 3;
const ANY_DICE = { min: 0, max: MOST_DICE };

/** What the options in force add to a test with these tags. */
function houseDice(rules: RuleBook, ...tags: string[]): number {
  return sum(rules.modifiersFor(["all", ...tags]).map(({ on, value }) => (on === "dice" ? value : 0)));
}

function defenceOf(defender: Defender, threat: Threat, rules: RuleBook): TestPlan<Defence> {
  const { reaction, skill = 0, body, armour, impact = armour, vehicle = false } = defender;
  const bonusDice = houseDice(rules, "resistance", "body");
  const protection = { body, ballistic: armour, impact, hardened: vehicle ? armour : 0, machine: vehicle, bonusDice };
  const melee = threat.kind === "melee" ? skill - (threat.reach ?? 0) : 0;
  const situation =
    sum(threat.defenceLines.map(({ value }) => value)) + houseDice(rules, "active", "defence", "reaction");
  const dice = threat.unaware ? 0 : reaction + melee + situation;
  return soManyDice(phrase("odds.typicalOpponent"), Math.max(0, dice), { protection, strength: AVERAGE_STRENGTH });
}

function askDefender(form: Form): Defender {
  const { reaction, body, armour } = DEFENDERS.bystander;
  return {
    reaction: form.number("defenderDice", { initial: reaction, ...ANY_DICE }),
    body: form.number("defenderBody", { initial: body, ...ANY_DICE }),
    armour: form.number("defenderRating", { initial: armour, ...ANY_DICE }),
    vehicle: form.toggle("defenderVehicle", { initial: false }),
  };
}

/** A stock defender, or one whose numbers the viewer types. */
export function typicalDefence(threat: Threat, form: Form, rules: RuleBook): TestPlan<Defence> {
  const options = optionsOf("sr4.combat.defender", [...keysOf(DEFENDERS), "typed" as const]);
  const chosen = form.select("sr4Defender", options, { initial: "guard", quick: true });
  return defenceOf(chosen === "typed" ? askDefender(form) : DEFENDERS[chosen], threat, rules);
}

function askBlow(form: Form, usual: string): Blow {
  const typed = { damage: form.text("damageCode", usual), ap: form.text("penetration", "0") };
  const [code, ap] = [parseDamage(typed.damage), parsePenetration(typed.ap)];
  if (!code) form.refuse("sr4DamageCode", { typed: typed.damage });
  if (ap === undefined) form.refuse("sr4Penetration", { typed: typed.ap });
  const dv = code ? damageValue(code, AVERAGE_STRENGTH) : 0;
  return { dv, track: code?.track ?? "physical", element: code?.element, ap: ap ?? 0, meets: "ballistic" };
}

export function bareAttack(form: Form, rules: RuleBook, usualDamage = "5P"): Required<Matchup<Strike, Defence>> {
  const dice = form.number("dice", { initial: 9, ...ANY_DICE, tooHigh: "tooManyDice" });
  const strike: Strike = {
    kind: "ranged",
    blow: askBlow(form, usualDamage),
    defenceLines: [],
    metres: null,
    steps: [],
  };
  return {
    action: soManyDice(phrase("odds.bareAttack"), Math.max(0, dice + houseDice(rules, "active", "ranged")), strike),
    response: defenceOf(askDefender(form), strike, rules),
  };
}
