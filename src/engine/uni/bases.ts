// What a test rests on: an attribute and a skill, or attributes alone.
import type { Form } from "../core/form.ts";
import type { Modifier } from "../core/modifiers.ts";
import type { RuleBook } from "../core/rules.ts";
import { phrase, type Phrase, type Text } from "../core/text.ts";
import type { Attribute } from "./attributes.ts";
import type { UniCharacter } from "./character.ts";
import { skillOf, SOCIAL_SKILLS, SPECIALISATION, usualAttribute, type Skill, type SkillKey } from "./skills.ts";

const UNSKILLED = -2;

/** Who is rolling, and under what. An `Attempt` is one. */
export interface Setting {
  character: UniCharacter;
  form: Form;
  rules: RuleBook;
  /** The target that the choices are for, when each has its own. */
  bout?: number;
}

export interface Basis {
  label: Text;
  lines: Modifier[];
  /** What a bonus may name in order to count. */
  tags: string[];
}

export function choiceLabel(id: string): Phrase {
  return phrase(`uni.choice.${id}`);
}

/** A line that is added to the die, and has no switch. */
export function line(id: string, value: number, label: Text = phrase(`uni.modifier.${id}`)): Modifier {
  return { id, label, on: "roll", value, fixed: true };
}

export function attributeLabel(name: Attribute): Phrase {
  return phrase(`uni.attribute.${name}`);
}

function attributeLine({ ratings }: UniCharacter, name: Attribute): Modifier {
  return line(name, ratings.attributes[name], attributeLabel(name));
}

/** One attribute doubled, or two different ones. */
export function simpleTest(character: UniCharacter, first: Attribute, second = first): Basis {
  const attribute = attributeLabel(first);
  if (first !== second) {
    const label = phrase("uni.pair", { first: attribute, second: attributeLabel(second) });
    return { label, lines: [first, second].map((name) => attributeLine(character, name)), tags: [first, second] };
  }
  const doubled = line(first, character.ratings.attributes[first] * 2, phrase("uni.doubled", { attribute }));
  return { label: phrase("uni.simpleTest", { attribute }), lines: [doubled], tags: [first] };
}

export function difficultTest(character: UniCharacter, name: Attribute): Basis {
  const label = phrase("uni.difficultTest", { attribute: attributeLabel(name) });
  return { label, lines: [attributeLine(character, name)], tags: [name] };
}

interface TaskOptions {
  attribute?: Attribute;
  /** The name of the weapon or thing in use. A specialisation of that name applies unless it is turned off. */
  using?: string;
}

function specialisationLine({ form, bout }: Setting, { specialisations }: Skill, using = ""): Modifier[] {
  if (specialisations.length === 0) return [];
  const initial = specialisations.some((name) => name.toLowerCase() === using.toLowerCase());
  const label = phrase("uni.choice.specialised", { names: specialisations.join(", ") });
  return form.toggle("specialised", { initial, label, bout }) ? [line("specialisation", SPECIALISATION)] : [];
}

function tagsOf(key: string, attribute: Attribute): string[] {
  return [key, attribute, ...(SOCIAL_SKILLS.includes(key) ? ["social"] : [])];
}

/** A Task with a skill that they have. */
export function trainedTask(setting: Setting, skill: Skill, options: TaskOptions = {}): Basis {
  const { attribute = skill.attribute, using } = options;
  // A spirit's skills are no items, and have no names of their own.
  const label = skill.name || phrase(`uni.skill.${skill.key}`);
  const own = [attributeLine(setting.character, attribute), line("skill", skill.rating, label)];
  const lines = [...own, ...specialisationLine(setting, skill, using)];
  return { label, lines, tags: tagsOf(skill.key, attribute) };
}

/** A Task with a skill that they may lack. */
export function task(setting: Setting, key: SkillKey, options: TaskOptions = {}): Basis {
  const skill = skillOf(setting.character, key);
  if (skill) return trainedTask(setting, skill, options);
  const { attribute = usualAttribute(key) } = options;
  const lines = [attributeLine(setting.character, attribute), line("unskilled", UNSKILLED)];
  return { label: phrase(`uni.skill.${key}`), lines, tags: tagsOf(key, attribute) };
}
