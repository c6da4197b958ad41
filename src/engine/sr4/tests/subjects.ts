// What a plain test can be of: attributes, a named pair of them, a skill, or a member of a skill group.
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { phrase, refuse, type Phrase } from "../../core/text.ts";
import { ATTRIBUTES, isAttribute, type Attribute } from "../attributes.ts";
import { addVisibility, askLight } from "../visibility.ts";
import { attributePool, skillLabel, skillPool, trainedPool, type Pool, type Setting } from "../pools.ts";
import { isSkillKey, mayDefault, skillOf, type Skill } from "../skills.ts";
import { TestBuilder } from "../test-builder.ts";
import { sensorPool } from "../vehicles/operating.ts";

export const ATTRIBUTE_TESTS = {
  composure: ["willpower", "charisma"],
  judgeIntentions: ["intuition", "charisma"],
  memory: ["logic", "willpower"],
  lifting: ["strength", "body"],
  toxins: ["body", "willpower"],
} as const satisfies Record<string, readonly Attribute[]>;

/** A pool, with a subject that names the same test for any other character. */
export type NamedPool = Pool & { subject: string };

/** `body+willpower` is a subject too. */
function attributesIn(subject: string): Attribute[] {
  const names = subject.split("+");
  return names.every(isAttribute) ? names : [];
}

function ofAttributes({ character }: Setting, subject: string): Pool | undefined {
  const named = keysOf(ATTRIBUTE_TESTS).find((name) => name === subject);
  if (named) {
    const pool = attributePool(character, phrase(`sr4.testKind.${named}`), ATTRIBUTE_TESTS[named]);
    return { ...pool, tags: [named, ...pool.tags] };
  }
  const attributes = attributesIn(subject);
  const [first, second] = attributes.map((name) => phrase(`sr4.attribute.${name}`));
  return first && attributePool(character, second ? phrase("sr4.pair", { first, second }) : first, attributes);
}

function skillsCalled({ character }: Setting, subject: string): Skill[] {
  return character.skills.filter(({ id, name }) => id === subject || name.toLowerCase() === subject.toLowerCase());
}

export function askSecondAttribute(form: Form, label?: Phrase): string {
  const options = [{ value: "none", label: phrase("sheet.none") }, ...optionsOf("sr4.attribute", ATTRIBUTES)];
  return form.select("secondAttribute", options, { initial: "none", label });
}

function askPair({ form }: Setting, first: Attribute): string {
  const second = askSecondAttribute(form);
  return second === "none" ? first : `${first}+${second}`;
}

function askMember({ form }: Setting, skills: Skill[]): Skill | undefined {
  const options = skills.map((skill) => ({ value: skill.key, label: skillLabel(skill) }));
  if (!skills[0]?.group) return skills[0];
  const key = form.select("member", options, { initial: skills[0].key });
  return skills.find((skill) => skill.key === key);
}

/** The pool of whoever starts a test. `subject` may also be a skill's name or its item's id. */
export function choosePool(setting: Setting, wanted: string): NamedPool {
  if (setting.character.vehicle && wanted === "perception") return { ...sensorPool(setting), subject: wanted };
  const subject = isAttribute(wanted) ? askPair(setting, wanted) : wanted;
  const pool = isSkillKey(subject) ? skillPool(setting, subject) : ofAttributes(setting, subject);
  if (pool) return { ...pool, subject };
  const owned = askMember(setting, subject ? skillsCalled(setting, subject) : []);
  const skill = owned ?? refuse("unknownTest", { name: setting.character.name, subject });
  return { ...trainedPool(setting, skill), subject: skill.key || skill.name };
}

/** The pool of an opponent or a helper, who has no dice for what they cannot attempt. */
export function answeringPool(setting: Setting, subject: string): Pool {
  const nothing = { label: phrase("sr4.untrained"), lines: [], tags: [], rating: 0 };
  if (isSkillKey(subject))
    return mayDefault(subject) || skillOf(setting.character, subject) ? skillPool(setting, subject) : nothing;
  const [skill] = skillsCalled(setting, subject);
  return ofAttributes(setting, subject) ?? (skill ? trainedPool(setting, skill) : nothing);
}

/** Starts a test of a subject. Perception suffers from the light, whether one leads, helps or opposes. */
export function testOf(setting: Setting, pool: Pool, subject: string): TestBuilder {
  const { character, form } = setting;
  const test = new TestBuilder(setting, pool);
  if (subject === "perception") addVisibility(test.modifiers, askLight(form), character.metatype, character.gear);
  return test;
}
