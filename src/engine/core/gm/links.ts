// Reads what is between the brackets of a link, such as `@Test[Perception 4 blind]`. The syntax is in the manual.
import { Form, type Choices, type Field } from "../form.ts";
import { Refusal, refuse, type Text } from "../text.ts";
import type { Direct, GmRules } from "./index.ts";
import { isSameName, type RequestMode } from "./requests.ts";

/** Longer than any real link. */
const LONGEST = 200;

const MODES = new Map<string, RequestMode>([
  ["open", "public"],
  ["public", "public"],
  ["private", "gm"],
  ["gm", "gm"],
  ["blind", "blind"],
  ["secret", "blind"],
]);

/** Words that people put before a difficulty. */
const FILLERS = ["vs", "vs.", "against", "tn", "target", "number", "threshold", "modifier", "difficulty"];
const NAMED = /([a-z]+)\s*=\s*([^\s,;|]*)/gi;
const NUMBER = /^[-+−]?\d+(?:\.\d+)?$/;

function fieldsOf(ask: (form: Form) => unknown): Field[] {
  const form = new Form({});
  ask(form);
  return form.fields;
}

/** Takes each `name=value` out of the text. The name is a field's id. */
function splitNamed(text: string, fields: readonly Field[]): { rest: string; choices: Choices } {
  if (text.length > LONGEST) refuse("linkTooLong", { max: LONGEST });
  const choices: Choices = {};
  const rest = text.replace(NAMED, (_pair, typed: string, value: string) => {
    const name = typed.replace(/^armor$/i, "armour");
    const field = fields.find(({ id }) => isSameName(id, name));
    if (!field && FILLERS.includes(name.toLowerCase())) return ` ${value} `;
    choices[field?.id ?? refuse("linkOption", { typed, options: fields.map(({ id }) => id).join(", ") })] = value;
    return " ";
  });
  return { rest: rest.replace(/[,;|]/g, " ").trim(), choices };
}

interface TestLink {
  subject: string;
  choices: Choices;
  mode?: RequestMode;
}

/** The subject comes first. A difficulty and a mode may follow, in either order. */
export function readTestLink(text: string, rules: GmRules): TestLink {
  const fields = fieldsOf((form) => rules.askTerms(form));
  const { rest, choices } = splitNamed(text, fields);
  const words = rest.split(/[\s():]+/).filter(Boolean);
  const isDetail = (word = ""): boolean => MODES.has(word) || FILLERS.includes(word) || NUMBER.test(word);
  const end = words.findLastIndex((word) => !isDetail(word.toLowerCase())) + 1;
  const details = words.slice(end).map((word) => word.toLowerCase());
  const numbers = details.filter((word) => NUMBER.test(word));
  const modes = [...new Set(details.flatMap((word) => MODES.get(word) ?? []))];
  if (numbers.length > 1) refuse("linkTwoNumbers", { typed: numbers.join(", ") });
  if (modes.length > 1) refuse("linkTwoModes");
  const difficulty = numbers[0] && fields[0] && { [fields[0].id]: numbers[0] };
  return { subject: words.slice(0, end).join(" "), choices: { ...difficulty, ...choices }, mode: modes[0] };
}

/** `3 stun`, `3stun` or `stun 3`. */
function readHealing(text: string): Choices {
  const amount = /[-+−]?\d+(?:\.\d+)?/.exec(text)?.[0] ?? refuse("linkNoAmount");
  return {
    amount,
    track: text
      .replace(amount, "")
      .replace(/\bbox(?:es)?\b|\bof\b/gi, "")
      .trim(),
  };
}

/** The choices of a damage or healing link, and what they come to in words. */
export function readDirectLink(text: string, kind: Direct, rules: GmRules): { choices: Choices; label: Text } {
  const fields = fieldsOf((form) => rules[kind].ask(form));
  const { rest, choices: named } = splitNamed(text, fields);
  const unnamed = kind === "directDamage" ? { code: rest } : readHealing(`${String(named.amount ?? "")} ${rest}`);
  const choices = { ...unnamed, ...named };
  const form = new Form(choices);
  const asked = rules[kind].ask(form);
  if (form.refusal) throw new Refusal(form.refusal);
  return { choices, label: asked?.label ?? refuse("noDamageCode") };
}
