// Gathers a rule's strings. The manager, the handout and the rule reference all read them through here.
import type { Bounds, Credit, Rule, RuleChoice } from "./rules.ts";

/** Looks up a language key. Undefined if there is no such string. */
export type Words = (key: string, args?: Record<string, string | number>) => string | undefined;

export interface OptionText {
  name: string;
  label: string;
  does?: string;
  example?: string;
  /** A reading that this project chose, where the source is silent. */
  ours?: string;
  credit?: string;
  number?: Bounds & { label?: string; value: number };
}

interface RuleText {
  id: string;
  name: string;
  summary?: string;
  /** Which of two rules wins, where they meet. */
  note?: string;
  options: OptionText[];
}

/** An author or a topic that a module brought may have no string, and is shown as the module wrote it. */
export function authorName(author: string, words: Words): string {
  return words(`ruleAuthor.${author}.name`) ?? author;
}

export function topicName(topic: string, words: Words): string {
  return words(`ruleTopic.${topic}`) ?? topic;
}

function creditText({ author, section }: Credit, words: Words): string {
  const name = authorName(author, words);
  return (section && words("rules.credit", { author: name, section })) || name;
}

export function describeOption(rule: Rule, choice: RuleChoice, words: Words): OptionText {
  const { option: name } = choice;
  const { credits = [], number: bounds } = rule.options[name] ?? {};
  const value = choice.number ?? bounds?.initial ?? 0;
  const text = (part: string): string | undefined =>
    words(`rule.${rule.id}.options.${name}.${part}`, { number: value });
  const byTheBook = name === Object.keys(rule.options)[0] ? words("rules.rulebook") : undefined;
  return {
    name,
    label: text("label") ?? name,
    does: text("does"),
    example: text("example"),
    ours: text("ours"),
    credit: credits.map((credit) => creditText(credit, words)).join("; ") || byTheBook,
    number: bounds && { ...bounds, label: text("number"), value },
  };
}

/** The chosen option is described with the table's number, and the others with their own. */
export function describeRule(rule: Rule, words: Words, chosen?: RuleChoice): RuleText {
  const { id } = rule;
  return {
    id,
    name: words(`rule.${id}.name`) ?? id,
    summary: words(`rule.${id}.summary`),
    note: words(`rule.${id}.note`),
    options: Object.keys(rule.options).map((option) =>
      describeOption(rule, option === chosen?.option ? chosen : { rule: id, option }, words),
    ),
  };
}

/** An option's label, with its number if it has one. */
export function choiceLabel(rule: Rule, choice: RuleChoice, words: Words): string {
  const { label, number } = describeOption(rule, choice, words);
  return number ? `${label} (${number.value})` : label;
}

export function authorsOf(rule: Rule): string[] {
  return Object.values(rule.options).flatMap(({ credits = [] }) => credits.map(({ author }) => author));
}

/** Topics come in the order of their first rule. */
export function byTopic(rules: readonly Rule[]): [topic: string, rules: Rule[]][] {
  const topics = new Set(rules.map(({ topic }) => topic));
  return [...topics].map((topic) => [topic, rules.filter((rule) => rule.topic === topic)]);
}
