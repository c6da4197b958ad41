// Changing a table's rules, and telling what differs.
import { choiceOf, isRegistered, playable, type Ruling, type TableRules } from "./rule-set.ts";
import { presetOf, type Rule, type RuleChoice } from "./rules.ts";
import type { Ruleset } from "./ruleset.ts";
import { refuse } from "./text.ts";

/** The preset that every ruleset has. */
export const BY_THE_BOOK = "book";

/** Choices whose rule or option is missing, as when a module is disabled. They wait for it to come back. */
export function dormant(rules: readonly Rule[], choices: readonly RuleChoice[]): RuleChoice[] {
  return choices.filter((choice) => !isRegistered(rules, choice));
}

export function sameChoice(one: RuleChoice, other: RuleChoice): boolean {
  return one.rule === other.rule && one.option === other.option && one.number === other.number;
}

export function differsFromBook(rule: Rule, choices: readonly RuleChoice[]): boolean {
  return !sameChoice(choiceOf(rule, choices), choiceOf(rule, []));
}

/** Plays `rules` as `choices` say, and by the book where they are silent. Every other choice is kept. */
export function withChoices(table: TableRules, rules: readonly Rule[], choices: readonly RuleChoice[]): TableRules {
  const changed = rules.filter((rule) => differsFromBook(rule, choices));
  return { ...table, choices: [...dormant(rules, table.choices), ...playable(changed, choices)] };
}

export function presetsOf(ruleset: Ruleset): string[] {
  return [BY_THE_BOOK, ...ruleset.presets];
}

export function withPreset(table: TableRules, ruleset: Ruleset, preset: string): TableRules {
  const presets = presetsOf(ruleset);
  if (!presets.includes(preset)) refuse("unknownPreset", { preset: String(preset), presets: presets.join(", ") });
  const choices = preset === BY_THE_BOOK ? [] : presetOf(ruleset.rules, preset);
  return { ...withChoices(table, ruleset.rules, choices), ruleset: ruleset.id };
}

/** Adds a ruling, or puts it in the place of the one titled `replacing`. */
export function withRuling(table: TableRules, ruling: Ruling, replacing?: string): TableRules {
  const index = table.rulings.findIndex(({ title }) => title === replacing);
  return { ...table, rulings: index < 0 ? [...table.rulings, ruling] : table.rulings.with(index, ruling) };
}

/** A file's rules take over. The world keeps its dormant choices, and the rulings that the file does not name. */
export function withFile(table: TableRules, rules: readonly Rule[], file: TableRules): TableRules {
  const arriving = dormant(rules, file.choices);
  const staying = table.choices.filter((old) => !arriving.some(({ rule }) => rule === old.rule));
  const merged = withChoices(
    { ...table, ruleset: file.ruleset, choices: [...staying, ...arriving] },
    rules,
    file.choices,
  );
  return file.rulings.reduce((sofar, ruling) => withRuling(sofar, ruling, ruling.title), merged);
}

export interface Differences {
  /** The new ruleset, if it is another. */
  ruleset?: string;
  rules: { rule: Rule; from: RuleChoice; to: RuleChoice }[];
  /** The rulings that are new or reworded. */
  written: Ruling[];
  withdrawn: Ruling[];
}

export function differences(rules: readonly Rule[], before: TableRules, after: TableRules): Differences {
  return {
    ruleset: after.ruleset === before.ruleset ? undefined : after.ruleset,
    rules: rules
      .map((rule) => ({ rule, from: choiceOf(rule, before.choices), to: choiceOf(rule, after.choices) }))
      .filter(({ from, to }) => !sameChoice(from, to)),
    written: after.rulings.filter(
      (now) => !before.rulings.some((old) => old.title === now.title && old.text === now.text),
    ),
    withdrawn: before.rulings.filter((old) => !after.rulings.some((now) => now.title === old.title)),
  };
}
