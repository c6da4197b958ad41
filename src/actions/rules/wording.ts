import type { Differences } from "../../engine/core/rule-changes.ts";
import { choiceLabel, type Words } from "../../engine/core/rule-text.ts";
import { languageKey, ruleName, translate, withoutInlineRolls } from "../../platform/language.ts";
import { renderTemplate } from "../../platform/templates.ts";

export const words: Words = (key, args) => (game.i18n.has(languageKey(key)) ? translate(key, args) : undefined);

export function rulesetName(id: string): string {
  return translate(`rulesetName.${id}`);
}

interface ChangeView {
  name: string;
  from?: string;
  to: string;
}

/** One line a change, for the preview and for the announcement. */
export function changesView({ ruleset, rules, written, withdrawn }: Differences): ChangeView[] {
  return [
    ...(ruleset ? [{ name: translate("rules.ruleset"), to: rulesetName(ruleset) }] : []),
    ...rules.map(({ rule, from, to }) => ({
      name: ruleName(rule.id),
      from: choiceLabel(rule, from, words),
      to: choiceLabel(rule, to, words),
    })),
    ...written.map(({ title }) => ({ name: title, to: translate("rules.rulingWritten") })),
    ...withdrawn.map(({ title }) => ({ name: title, to: translate("rules.rulingWithdrawn") })),
  ];
}

/** HTML for chat or a journal. */
export async function renderPlainly(name: string, context: object): Promise<string> {
  return withoutInlineRolls(await renderTemplate(`apps/rules/${name}`, context));
}
