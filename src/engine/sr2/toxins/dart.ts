// A dart gun is aimed like any other. The target dodges, and resists the toxin if the dart gets in.
import { AWAITS_RESPONSE, type Bout, type Outcome, type Side, type Test, type TestPlan } from "../../core/card.ts";
import { Form } from "../../core/form.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Attempt, Plan, Procedure } from "../../core/ruleset.ts";
import { phrase } from "../../core/text.ts";
import { targetsOf } from "../gunfire/volley.ts";
import type { Sr2Character } from "../character.ts";
import { formatDamage, woundAt } from "../damage.ts";
import { declareGunfire, firearmOf } from "../gunfire/declare.ts";
import { gunfire } from "../gunfire/index.ts";
import { planAftermath } from "../resistance/aftermath.ts";
import type { Defence } from "../resistance/blow.ts";
import { resolveResistance } from "../resistance/resolve.ts";
import { fact, isDisaster, step } from "../scoring.ts";
import { askAdjustment, askCombatPool, HIGHEST_TARGET, TestBuilder } from "../test-builder.ts";
import { scoreTest } from "../tests/success.ts";
import { bareDart, dartOdds, poolSuccessesOf, resistedDart } from "./dart-odds.ts";
import { dartRule, dodgeTarget, TOXIN, type Dart, type Dodge } from "./dart-rule.ts";
import { delayNotes } from "./exposure.ts";
import { askAntidote, planToxinResistance, toxinBlow } from "./toxin.ts";

const BOTH: Side[] = ["action", "response"];

/** The gun's own damage code is that of its usual toxin. One that is loaded in it takes its place, a dose a dart. */
function declareDart(attempt: Attempt<Sr2Character>): Plan<Dart> {
  const { character, form, rules } = attempt;
  const gun = firearmOf(attempt);
  const toxin = character.toxins.find(({ loadedIn }) => loadedIn === gun.id);
  const modes = gun.modes.filter((mode) => mode === "SS" || mode === "SA");
  const plan = declareGunfire(attempt, { ...gun, modes, damage: (toxin ?? gun).damage });
  const needed = plan.bouts.length;
  if (toxin && needed > toxin.doses) form.refuse("tooFewLeft", { weapon: toxin.name, needed, left: toxin.doses });
  const bouts = plan.bouts.map(({ action, opponent }) => {
    const skill = action.modifiers.find(({ id }) => id === "rating")?.value ?? 0;
    const terms = { target: targetsOf(action.terms.volley, rules).scored, skill, toxin: action.terms.damage };
    const dose = toxin ? [{ item: toxin.id, amounts: { quantity: 1 } }] : [];
    return { action: { ...action, terms, charges: [...action.charges, ...dose] }, opponent };
  });
  return { ...plan, bouts, ...(toxin && { subtitle: toxin.name, notes: [...plan.notes, ...delayNotes(toxin)] }) };
}

function planDodge(character: Sr2Character, { terms }: TestPlan<Dart>, form: Form, rules: RuleBook): TestPlan<Dodge> {
  const setting = { character, form, rules };
  const test = new TestBuilder(setting, { label: phrase("sr2.dartDodge"), value: 0, lines: [], tags: [] }, [
    "resistance",
  ]);
  test.addCombatPool(askCombatPool(setting));
  test.addChosen("adjustment", "dice", askAdjustment(form, "extraDice"));
  const impact = form.number("impact", { initial: character.ratings.protection.impact, min: 0, max: HIGHEST_TARGET });
  const dodge = { impact, targetModifier: test.modifiers.total("target") };
  const rule = rules.get(dartRule);
  const shown = rule.againstSkill ? phrase("sr2.theirRating") : dodgeTarget(terms, dodge, rule);
  const blow = toxinBlow(terms.toxin, rule.dermalHelps);
  const resistance = planToxinResistance({ ...setting, form: new Form({}) }, blow, askAntidote(form, false));
  return { ...test.plan(dodge, [fact("poolTarget", shown)], 0), ahead: { [TOXIN]: resistance } };
}

function resolveDart({ action, response, followUps }: Bout<Dart, Dodge>, rules: RuleBook): Outcome {
  const { score, successes } = scoreTest(action, action.terms.target, ["action"], rules);
  const over = { action: score, awaiting: [], grade: woundAt(0) };
  if (successes === 0)
    return { ...over, result: { text: phrase(isDisaster(action) ? "result.disaster" : "result.miss"), tone: "bad" } };
  score.facts.push(fact("damage", formatDamage(action.terms.toxin)));
  if (!response) return { action: score, awaiting: AWAITS_RESPONSE };

  const rule = rules.get(dartRule);
  // A target number that is the shooter's skill gives that skill away.
  const dodge = scoreTest(
    response,
    dodgeTarget(action.terms, response.terms, rule),
    rule.againstSkill ? BOTH : ["response"],
    rules,
  );
  const flight = {
    successes,
    poolSuccesses: poolSuccessesOf(action, rules),
    dodged: dodge.successes,
    impact: response.terms.impact,
  };
  const changed = rules.changedBy(dartRule, (book) => book.get(dartRule).step);
  dodge.score.steps.push(step(rule.step, flight, BOTH, changed));
  if (!rule.injects(flight)) {
    return {
      ...over,
      response: dodge.score,
      result: { text: phrase("sr2.dartStopped"), tone: "neutral", rule: changed },
    };
  }
  dodge.score.steps.push(step("dartInjects", {}, undefined, changed));
  const scores = { action: score, response: dodge.score };
  const test = followUps?.[TOXIN] as Test<Defence> | undefined;
  if (!test) return { ...scores, awaiting: [{ slot: TOXIN, side: "response", atOnce: true }] };
  const hit = { blow: toxinBlow(action.terms.toxin), attack: successes, test, side: "response" as const, followUps };
  const { score: resisted, injury: _injury, followUps: later, ...harm } = resolveResistance(hit, rules);
  return { ...scores, ...harm, followUps: { ...later, [TOXIN]: resisted } };
}

export const dart: Procedure<Sr2Character, Dart, Dodge> = {
  plan: declareDart,
  respond: planDodge,
  followUp: (character, slot, bout, form, rules) =>
    bout.response?.ahead?.[slot] ?? planAftermath(character, slot, bout, form, rules),
  automaticChoices: gunfire.automaticChoices,
  resolve: (bouts, rules) => bouts.map((bout) => resolveDart(bout, rules)),
  odds: dartOdds,
  resisted: resistedDart,
  bare: bareDart,
};
