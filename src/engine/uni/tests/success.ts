// Tasks, Simple Tests and Difficult Tests, resisted or not.
import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { NEEDS_OPPONENT } from "../../core/odds.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase, refuse } from "../../core/text.ts";
import { ATTRIBUTES, isAttribute, type Attribute } from "../attributes.ts";
import { choiceLabel, difficultTest, simpleTest, task, trainedTask, type Basis, type Setting } from "../bases.ts";
import type { UniCharacter } from "../character.ts";
import { totalsOf } from "../chances.ts";
import { fact } from "../scoring.ts";
import { isSkillKey, skillOf, SKILLS, usualAttribute, usualCost, type Skill } from "../skills.ts";
import { TestBuilder } from "../test-builder.ts";
import { addVisibility } from "../visibility.ts";
import { resistedOdds, resistingOdds, resolveResisted } from "./resisted.ts";
import { askNeeded, resolveUnresisted, unresistedOdds, type Needing } from "./unresisted.ts";

/** The subject of a Simple Constitution Test against disease or a toxin. */
export const TOXINS = "toxins";

const BY_SIGHT = ["perception", "notice", "surveillance", "tracking"];

const ATTRIBUTE_OPTIONS = optionsOf("uni.attribute", ATTRIBUTES);

interface Terms extends Needing {
  /** The subject that an opponent rolls. */
  resistedBy?: string;
}

function skillCalled({ skills }: UniCharacter, subject: string): Skill | undefined {
  return skills.find(({ id, name }) => id === subject || name.toLowerCase() === subject.toLowerCase());
}

function askAttributeTest({ character, form }: Setting, attribute: Attribute): Basis {
  const options = [
    ...optionsOf("uni.test", ["simple", "difficult"] as const),
    ...ATTRIBUTE_OPTIONS.filter(({ value }) => value !== attribute).map(({ value, label }) => ({
      value,
      label: phrase("uni.test.with", { attribute: label }),
    })),
  ];
  const kind = form.select("testKind", options, { initial: "simple", label: choiceLabel("testKind") });
  if (kind === "difficult") return difficultTest(character, attribute);
  return simpleTest(character, attribute, kind === "simple" ? attribute : kind);
}

/** Undefined when the subject names no attribute, no skill of the list and none of their own. */
function askBasis(setting: Setting, subject: string): Basis | undefined {
  const { character, form } = setting;
  if (isAttribute(subject)) return askAttributeTest(setting, subject);
  if (subject === TOXINS)
    return { ...simpleTest(character, "constitution"), label: phrase("uni.testKind.toxins"), tags: [TOXINS] };
  const askAttribute = (initial: Attribute): { attribute: Attribute } => ({
    attribute: form.select("attribute", ATTRIBUTE_OPTIONS, { initial, label: choiceLabel("attribute") }),
  });
  const skill = isSkillKey(subject) ? skillOf(character, subject) : skillCalled(character, subject);
  if (skill) return trainedTask(setting, skill, { ...askAttribute(skill.attribute), using: subject });
  return isSkillKey(subject) ? task(setting, subject, askAttribute(usualAttribute(subject))) : undefined;
}

function testOn(setting: Setting, basis: Basis): TestBuilder {
  const test = new TestBuilder(setting, basis);
  if (BY_SIGHT.includes(basis.tags[0] ?? "")) addVisibility(setting, test);
  return test;
}

function askResistance(form: Form, same: string): string | undefined {
  const options = [
    ...optionsOf("uni.test", ["nobody", "same"]),
    ...ATTRIBUTE_OPTIONS,
    ...optionsOf("uni.skill", SKILLS),
  ];
  const chosen = form.select<string>("resistedBy", options, { initial: "nobody", label: choiceLabel("resistedBy") });
  if (chosen === "nobody") return undefined;
  return chosen === "same" ? same : chosen;
}

export const successTest: Procedure<UniCharacter, Terms> = {
  plan(attempt) {
    const { character, subject, targets, form } = attempt;
    const { name } = character;
    const basis = askBasis(attempt, subject) ?? refuse("unknownTest", { name, subject });
    if (isSkillKey(subject) && usualCost(subject) === "special" && !skillOf(character, subject))
      form.limit(phrase("refusal.uni.specialSkill", { name, skill: basis.label }));
    const skill = skillCalled(character, subject);
    const resistedBy = askResistance(form, skill ? skill.key || skill.name : subject);
    if (resistedBy && targets.length > 1) form.refuse("oneOpponent");
    const needed = resistedBy ? 1 : askNeeded(form);
    const action = testOn(attempt, basis).plan({ needed, resistedBy }, needed > 1 ? [fact("needed", needed)] : []);
    const opponent = resistedBy ? (targets[0]?.party ?? null) : null;
    const subtitle = resistedBy && phrase("uni.test.resisted");
    return { title: basis.label, subtitle, notes: [], bouts: [{ action, opponent }] };
  },

  respond(character, { terms }, form, rules) {
    const setting = { character, form, rules };
    // Against a skill of the table's own, someone who lacks it has only their wits.
    const basis = askBasis(setting, terms.resistedBy ?? "") ?? difficultTest(character, "intelligence");
    return testOn(setting, basis).plan({});
  },

  resolve: (bouts) =>
    bouts.map((bout) => (bout.action.terms.resistedBy ? resolveResisted(bout) : resolveUnresisted(bout.action))),

  odds(action, _rules, response) {
    if (!action.terms.resistedBy) return unresistedOdds(action);
    if (!response) return NEEDS_OPPONENT;
    return resistedOdds(totalsOf(action), totalsOf(response));
  },

  resisted: { ...resistingOdds, applies: ({ terms }) => terms.resistedBy !== undefined },
};
