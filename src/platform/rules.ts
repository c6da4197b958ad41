// The table's rules are one world setting, so that a preset or a file lands all at once.
import { playable, RULES_FORMAT, type TableRules } from "../engine/core/rule-set.ts";
import { RuleBook, type Rule } from "../engine/core/rules.ts";
import type { Ruleset } from "../engine/core/ruleset.ts";
import { rulesetNamed, rulesetOfType, RULESETS } from "../engine/rulesets.ts";
import { SYSTEM_ID } from "./paths.ts";

const books = new Map<Ruleset, RuleBook>();

/** For when the setting, or the list of rules, has changed. */
export function forgetRuleBooks(): void {
  books.clear();
}

export function everyRule(): Rule[] {
  return RULESETS.flatMap(({ rules }) => rules);
}

/** False until a GM has first picked the world's rules. */
export function rulesWereChosen(): boolean {
  return game.settings.get(SYSTEM_ID, "rules").format !== undefined;
}

export function tableRules(): TableRules {
  const { ruleset, choices = [], rulings = [] } = game.settings.get(SYSTEM_ID, "rules");
  const known = RULESETS.find(({ id }) => id === ruleset) ?? (RULESETS[0] as Ruleset);
  return { format: RULES_FORMAT, ruleset: known.id, choices, rulings };
}

/** The ruleset of new actors and items, and of rolls that have no character. */
export function worldRuleset(): Ruleset {
  return rulesetNamed(tableRules().ruleset);
}

/** The rules that a roll made now would follow. */
export function rulesInForce(ruleset: Ruleset): RuleBook {
  const book = books.get(ruleset) ?? new RuleBook(ruleset.rules, playable(ruleset.rules, tableRules().choices));
  books.set(ruleset, book);
  return book;
}

/** The journal entry "Rules at this table". A fixed id finds it however it has been renamed or copied. */
export const HANDOUT_ID = "safehouseHandout";

export function handout(): JournalEntry.Implementation | undefined {
  return game.journal.get(HANDOUT_ID);
}

/** The types for a create dialog: the world's ruleset's, and those of modules, which belong to no ruleset. */
export function offeredTypes<Type extends string>(types: readonly Type[]): Type[] {
  return types.filter((type) => type !== "base" && (rulesetOfType(type) ?? worldRuleset()) === worldRuleset());
}
