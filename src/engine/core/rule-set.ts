// A table's whole set of rules, as the world stores it and as a rule file holds it. Every edit gives a new set.
import { RuleBook, type Bounds, type Rule, type RuleChoice } from "./rules.ts";

export const RULES_FORMAT = 1;

/** Something the GM has decided, in plain text. Its title tells it from the others. */
export interface Ruling {
  title: string;
  text: string;
}

export interface TableRules {
  format: number;
  ruleset: string;
  choices: readonly RuleChoice[];
  rulings: readonly Ruling[];
}

export function isRegistered(rules: readonly Rule[], choice: RuleChoice): boolean {
  return rules.some(({ id, options }) => id === choice.rule && Object.hasOwn(options, choice.option));
}

/** An option takes fractions only if its own number is one. */
export function takesFractions(bounds: Bounds): boolean {
  return !Number.isInteger(bounds.initial);
}

function fits(number: unknown, bounds: Bounds | undefined): boolean {
  if (!bounds || typeof number !== "number") return false;
  return number >= bounds.min && number <= bounds.max && (Number.isInteger(number) || takesFractions(bounds));
}

/** What the engine may be given: one registered choice a rule at most, and only numbers within their bounds. */
export function playable(rules: readonly Rule[], choices: readonly RuleChoice[]): RuleChoice[] {
  return rules.flatMap((rule) => {
    const choice = choices.find((candidate) => isRegistered([rule], candidate));
    if (!choice) return [];
    const { option, number } = choice;
    return [{ rule: rule.id, option, ...(fits(number, rule.options[option]?.number) && { number }) }];
  });
}

/** How a rule is played under these choices, with its number spelt out. */
export function choiceOf(rule: Rule, choices: readonly RuleChoice[]): RuleChoice {
  const { name, option, number } = new RuleBook([rule], playable([rule], choices)).inForce(rule);
  return { rule: rule.id, option: name, ...(option.number && { number: number ?? option.number.initial }) };
}
