// Every spell but an elemental manipulation.
import { AWAITS_RESPONSE, type Bout, type Outcome, type Step, type Test, type TestPlan } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import { noRoll } from "../../core/plain-tests.ts";
import { NEEDS_OPPONENT } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Attempt, Plan, Procedure } from "../../core/ruleset.ts";
import { phrase } from "../../core/text.ts";
import { ATTRIBUTES, type Attribute } from "../attributes.ts";
import type { UniCharacter } from "../character.ts";
import { damageText } from "../combat/blow.ts";
import { damageRule } from "../combat/damage-dice.ts";
import { patientOf } from "../combat/healing.ts";
import { withDie } from "../combat/strike.ts";
import { successesOf, totalOf } from "../dice.ts";
import { totalsOf } from "../chances.ts";
import { BOTH, fact, scoreOf, step } from "../scoring.ts";
import { TestBuilder } from "../test-builder.ts";
import { askNeeded, resolveUnresisted, unresistedOdds } from "../tests/unresisted.ts";
import { addVisibility } from "../visibility.ts";
import { bareSpell } from "./bare.ts";
import { askCasting, castingTask, centreOf, damageOf, spellPlan } from "./casting.ts";
import { withDrain } from "./drain.ts";
import { takeEffect, type Cast } from "./effects.ts";
import { oddsToOvercome, planResistance, resistedSpell, type Resistance } from "./resisting.ts";
import { minimumAgainst, spellResistance } from "./rules.ts";
import { isHostile } from "./spells.ts";

function withSpellDamage(plan: TestPlan<Cast>, rules: RuleBook): TestPlan<Cast> {
  const formula = damageOf(plan.terms);
  const shown = { ...plan, facts: [...plan.facts, fact("damage", damageText(formula, rules))] };
  return rules.get(damageRule).rolls ? withDie(shown, "damage", formula.sides) : shown;
}

function declare(attempt: Attempt<UniCharacter>): Plan<Cast> {
  const { character, form, targets, rules } = attempt;
  const casting = askCasting(attempt);
  const { spell } = casting;
  const cast: Cast = { ...casting, needed: isHostile(spell) ? 1 : askNeeded(form, { initial: spell.needed }) };
  if (spell.effect === "attribute") {
    const options = optionsOf("uni.attribute", ATTRIBUTES);
    cast.attribute = form.select<Attribute>("increases", options, { initial: "strength", quick: true });
  }
  if (spell.effect === "heal") {
    if (!centreOf(attempt, spell)) cast.own = patientOf(character);
    if (targets.some(({ statuses }) => statuses.includes("dead"))) form.refuse("patientDead");
  }
  const wounds = spell.effect === "damage";
  const test = new TestBuilder(attempt, castingTask(attempt, spell), wounds ? ["attack"] : []);
  const bySight = spell.range === "sight" || spell.range === "area";
  if (bySight && (isHostile(spell) || centreOf(attempt, spell))) addVisibility(attempt, test);
  const facts = cast.needed > 1 ? [fact("needed", cast.needed)] : [];
  const action = test.plan(cast, facts, { fromRow: true, uses: { attacks: 1 } });
  return spellPlan(attempt, wounds ? withSpellDamage(action, rules) : action);
}

function explainContest(action: Test, response: Test<Resistance>, rules: RuleBook): Step {
  if (!rules.get(spellResistance).hasMinimum)
    return step("spellOpposed", { total: totalOf(action), resisted: totalOf(response) }, BOTH);
  const [successes, resisted] = [successesOf(action), successesOf(response)];
  const minimum = minimumAgainst(response.terms.attribute);
  const args = { successes, minimum, extra: successes - minimum, resisted };
  return step(successes < minimum ? "underMinimum" : "overMinimum", args, BOTH, spellResistance.id);
}

function failed(key: string): Omit<Outcome, "action"> {
  return { awaiting: [], grade: "failure", result: { text: phrase(`uni.result.${key}`), tone: "bad" } };
}

function resolveOn(bout: Bout<Cast, Resistance>, rules: RuleBook): Outcome {
  const { action, response } = bout;
  const { spell, needed } = action.terms;
  const score = resolveUnresisted(action).action;
  if (spell.effect === "damage") score.facts.push(fact("damage", damageText(damageOf(action.terms), rules)));
  // The first target's row has told all this already.
  if (bout.sharesDice) score.facts = [];
  const works = { action: score, awaiting: [], grade: "success" };
  if (successesOf(action) < needed) return { action: score, ...failed("fizzles") };
  if (!isHostile(spell)) return { ...works, ally: true, ...takeEffect(bout, successesOf(action) - needed + 1) };
  if (!response) return { action: score, awaiting: AWAITS_RESPONSE };

  const answer = { ...scoreOf(response, "response"), steps: [explainContest(action, response, rules)] };
  const left = rules.get(spellResistance).contest(totalOf(action), totalOf(response), response.terms.attribute);
  return { ...works, response: answer, ...(left > 0 ? takeEffect(bout, left) : failed("resisted")) };
}

export const spell: Procedure<UniCharacter, Cast, Resistance> = withDrain<Cast, Resistance>({
  plan: declare,
  spreads: true,
  respond: (character, { terms }, form, rules) => planResistance({ character, form, rules }, terms),
  followUp: (character) => noRoll(phrase("card.answer.accept"), patientOf(character)),
  resolve: (bouts, rules) => bouts.map((bout) => resolveOn(bout, rules)),

  odds(action, rules, response) {
    if (!isHostile(action.terms.spell)) return unresistedOdds(action);
    if (!response) return NEEDS_OPPONENT;
    return oddsToOvercome(totalsOf(action), response, rules);
  },

  resisted: resistedSpell,
  bare: bareSpell,
});
