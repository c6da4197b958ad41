import { aimedBlast, flightFrom, withScatterDice } from "../../core/blast/plan.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { bookAgainst, type LabExample } from "../../core/lab/examples.ts";
import type { Matchup } from "../../core/odds.ts";
import type { Rule, RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { askDice, askTarget } from "../tests/typed.ts";
import { finalTarget } from "../dice.ts";
import type { Defence } from "../resistance/blow.ts";
import { askBareDefender, askDamage, defenceOf, houseModifiers } from "../resistance/typical.ts";
import type { Throw } from "./declare.ts";
import { blowOf, DELIVERIES, warheadOf } from "./explosives.ts";
import { airTimed, grenadeDamage, scatterDiagram, scatterDistance, scatteringOf } from "./rules.ts";

/** A throw from numbers alone, against someone at the aim point or on the line to it. */
export function bareBlast(form: Form, rules: RuleBook): Matchup<Throw, Defence> {
  const modifiers = houseModifiers(rules, ["ranged"]);
  const dice = askDice(form, "dice", 4);
  const typed = askTarget(form);
  const delivery = form.select("delivery", optionsOf("blast.delivery", keysOf(DELIVERIES)), { initial: "standard" });
  const damage = askDamage(form, "10S");
  const falloff = form.number("falloff", { initial: 1, min: 1, max: 8 });
  const range = form.number("blastRange", { initial: 20, min: 1, max: 300 });
  const preset = form.toggle("airTimed", { initial: false }) ? range : undefined;
  const short = form.number("standsShort", { initial: 0, min: 0, max: 300 });

  const { scatterDice, perSuccess } = DELIVERIES[delivery];
  const flight = { ...flightFrom(range), scatterDice, perSuccess, guidance: 0, preset };
  const warhead = warheadOf(
    { delivery, armourPiercing: false },
    damage,
    finalTarget(typed + modifiers.total("target")),
  );
  const blast = aimedBlast(flight, { power: damage.power, falloff, radius: 0 }, warhead);
  const action = {
    label: phrase("blast.bare"),
    modifiers: modifiers.list,
    groups: { rating: Math.max(0, dice + modifiers.total("dice")) },
    facts: [],
    charges: [],
    terms: { ...blast, exposure: { at: { x: 0, y: short, z: 0 } } },
  };
  const { body, armour, pool } = askBareDefender(form);
  const defender = { body, pool, ballistic: armour, impact: armour };
  return {
    action: withScatterDice(action, scatteringOf(rules)),
    response: defenceOf(defender, blowOf(warhead, damage.power, rules), rules),
  };
}

function example(
  id: string,
  rule: Rule,
  option: string,
  rest: Pick<LabExample, "choices" | "axis" | "measure">,
): LabExample {
  return { id, rule: rule.id, procedure: "blast", sides: bookAgainst(rule, option), ...rest };
}

const LAUNCHED = { delivery: "launcher", dice: 3, target: 5, defenderArmour: 3, defenderPool: 0 };

export const blastExamples: LabExample[] = [
  example("sr2ScatterDiagram", scatterDiagram, "twoDice", {
    choices: { ...LAUNCHED, blastRange: 12, standsShort: 12 },
    axis: "standsShort",
    measure: 1,
  }),
  example("sr2ScatterDistance", scatterDistance, "proportional", { choices: LAUNCHED, axis: "blastRange", measure: 1 }),
  example("sr2GrenadeDamage", grenadeDamage, "raisedNoStaging", {
    choices: { defenderArmour: 3, defenderPool: 0 },
    axis: "dice",
    measure: 4,
  }),
  example("sr2AirTimed", airTimed, "alongLine", { choices: { ...LAUNCHED, airTimed: true }, axis: "dice", measure: 1 }),
];
