// "Rules at this table": a journal entry that players can read, rewritten whenever the rules change.
import { choiceOf } from "../../engine/core/rule-set.ts";
import { differsFromBook } from "../../engine/core/rule-changes.ts";
import { byTopic, describeOption, describeRule, topicName } from "../../engine/core/rule-text.ts";
import type { Rule } from "../../engine/core/rules.ts";
import { refuse } from "../../engine/core/text.ts";
import { translate } from "../../platform/language.ts";
import { handout, HANDOUT_ID, tableRules, worldRuleset } from "../../platform/rules.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import { renderPlainly, rulesetName, words } from "./wording.ts";

/** Only this page is ours. The GM may rename the entry and add pages to it. */
const PAGE_ID = "safehouseInForce";

function handoutText(): Promise<string> {
  const { ruleset, choices, rulings } = tableRules();
  const { rules } = worldRuleset();
  // A ruling has nothing to compute, so players need to read it even where it follows the book.
  const spelledOut = (rule: Rule): boolean => rule.acts === "ruling" || differsFromBook(rule, choices);
  const view = (rule: Rule): object => ({
    ...describeRule(rule, words),
    option: describeOption(rule, choiceOf(rule, choices), words),
  });
  return renderPlainly("handout", {
    ruleset: rulesetName(ruleset),
    topics: byTopic(rules.filter(spelledOut)).map(([topic, own]) => ({
      name: topicName(topic, words),
      rules: own.map(view),
    })),
    rulings: rulings.map(({ title, text }) => ({ title, paragraphs: text.split(/\n+/) })),
    byTheBook: rules.filter((rule) => !spelledOut(rule)).map(view),
  });
}

async function writePage(entry: JournalEntry.Implementation): Promise<void> {
  const text = { content: await handoutText() };
  const page = entry.pages.get(PAGE_ID);
  if (page) await page.update({ text });
  else {
    const data = { _id: PAGE_ID, name: translate("rules.handout.page"), type: "text", text } as const;
    await entry.createEmbeddedDocuments("JournalEntryPage", [data], { keepId: true });
  }
}

/** Does nothing in a world that has no handout, so one that the GM deletes stays deleted. */
export async function refreshHandout(): Promise<void> {
  const entry = handout();
  if (entry) await oneAtATime(HANDOUT_ID, () => writePage(entry));
}

/** A GM's first call makes it. */
export async function openHandout(): Promise<void> {
  await oneAtATime(HANDOUT_ID, async () => {
    if (handout()) return;
    if (!game.user.isGM) refuse("gmOnly");
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    const data = { _id: HANDOUT_ID, name: translate("rules.handout.title"), ownership };
    const entry = await JournalEntry.implementation.create(data, { keepId: true });
    if (entry) await writePage(entry);
  });
  const sheet = handout()?.sheet as foundry.applications.api.ApplicationV2 | null | undefined;
  await sheet?.render({ force: true });
}
