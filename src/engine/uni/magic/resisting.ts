// The target's side of a spell: a Simple Attribute Test.
import type { TestPlan } from "../../core/card.ts";
import type { DieResult } from "../../core/distribution.ts";
import type { Form } from "../../core/form.ts";
import { chanceOf, type ComputedOdds, type ResistedOdds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import type { Attribute } from "../attributes.ts";
import { choiceLabel, line, simpleTest, type Setting } from "../bases.ts";
import { gradeChances, totalsOf } from "../chances.ts";
import { plainTest, TestBuilder } from "../test-builder.ts";
import { guessedTotal } from "../tests/resisted.ts";
import type { Cast } from "./effects.ts";
import { spellResistance } from "./rules.ts";
import { isHostile, type Spell } from "./spells.ts";

const AVERAGE = 3;

export interface Resistance {
  /** The rating of the attribute that resists. */
  attribute: number;
}

/** A spell that wounds is always resisted, by Constitution unless it names another attribute. */
function resistingAttribute({ resistedBy }: Spell): Attribute {
  return resistedBy || "constitution";
}

export function planResistance(setting: Setting, { spell }: Cast): TestPlan<Resistance> {
  const { character } = setting;
  const name = resistingAttribute(spell);
  const test = new TestBuilder(setting, simpleTest(character, name), ["resistance"]);
  return test.plan({ attribute: character.ratings.attributes[name] });
}

export function typicalResistance(form: Form): TestPlan<Resistance> {
  const ask = { initial: AVERAGE, min: 1, max: 20, quick: true, label: choiceLabel("resistingAttribute") };
  const attribute = form.number("resistingAttribute", ask);
  const label = phrase("odds.typicalOpponent");
  return plainTest(label, [line("opponent", attribute * 2, label)], { attribute });
}

export function oddsToOvercome(
  totals: readonly DieResult[],
  response: TestPlan<Resistance>,
  rules: RuleBook,
): ComputedOdds {
  const { contest } = rules.get(spellResistance);
  const gradeOf = (total: number, other: number): number => Math.sign(contest(total, other, response.terms.attribute));
  const [fails = 0, works = 0] = gradeChances(totals, totalsOf(response), gradeOf);
  const success = chanceOf("uniSpellWorks", works, "success");
  return { computed: true, success, atLeast: [], outcomes: [chanceOf("uniSpellFails", fails, "failure"), success] };
}

function asTarget(totals: readonly DieResult[], response: TestPlan<Resistance>, rules: RuleBook): ComputedOdds {
  const odds = oddsToOvercome(totals, response, rules);
  return { ...odds, success: chanceOf("uniResists", odds.outcomes[0]?.chance ?? 0, "failure") };
}

export const resistedSpell: ResistedOdds<Cast, Resistance> = {
  applies: ({ terms }) => isHostile(terms.spell),
  typical: (_action, form) => typicalResistance(form),
  afterRoll: (action, response, rules) => asTarget(totalsOf(action), response, rules),
  guessed: (_action, response, form, rules) => asTarget(guessedTotal(form), response, rules),
};
