// Every change to the table's rules passes through `changeRules`: one write, one announcement, a fresh handout.
import { checkedChoice, checkedRuling } from "../../engine/core/rule-checks.ts";
import { differences, withChoices, withPreset, withRuling } from "../../engine/core/rule-changes.ts";
import type { Ruling, TableRules } from "../../engine/core/rule-set.ts";
import { refuse } from "../../engine/core/text.ts";
import { rulesetNamed } from "../../engine/rulesets.ts";
import { showCondition } from "../../documents/actor.ts";
import { SYSTEM_ID } from "../../platform/paths.ts";
import { everyRule, tableRules } from "../../platform/rules.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import { everyActor } from "../refresh.ts";
import { refreshHandout } from "./handout.ts";
import { changesView, renderPlainly } from "./wording.ts";

export type Edit = (table: TableRules) => TableRules;

/** Edits queue, so that two quick clicks each start from the other's result. Resolves to the rules as they now are. */
export async function changeRules(edit: Edit): Promise<TableRules> {
  if (!game.user.isGM) refuse("gmOnly");
  return oneAtATime("rules", async () => {
    const before = tableRules();
    const after = edit(before);
    await game.settings.set(SYSTEM_ID, "rules", after);
    // The same boxes can leave someone standing under one rule and dying under another.
    for (const actor of everyActor()) await showCondition(actor);
    const changes = changesView(differences(everyRule(), before, after));
    if (changes.length > 0) {
      await ChatMessage.implementation.create({ content: await renderPlainly("announcement", { changes }) });
      await refreshHandout();
    }
    return structuredClone(after);
  });
}

export function setRule(id: string, option: string, typed?: unknown): Promise<TableRules> {
  const rules = everyRule();
  return changeRules((table) => {
    const others = table.choices.filter(({ rule }) => rule !== id);
    return withChoices(table, rules, [...others, checkedChoice(rules, id, option, typed)]);
  });
}

export function applyPreset(preset: string, ruleset?: string): Promise<TableRules> {
  return changeRules((table) => withPreset(table, rulesetNamed(ruleset ?? table.ruleset), preset));
}

export function forgetChoice(rule: string, option: string): Promise<TableRules> {
  return changeRules((table) => ({
    ...table,
    choices: table.choices.filter((choice) => choice.rule !== rule || choice.option !== option),
  }));
}

export function writeRuling(typed: Ruling, replacing?: string): Promise<TableRules> {
  return changeRules((table) => {
    const ruling = checkedRuling(typed);
    const { title } = ruling;
    if (title !== replacing && table.rulings.some((other) => other.title === title)) refuse("rulingTaken", { title });
    return withRuling(table, ruling, replacing);
  });
}
