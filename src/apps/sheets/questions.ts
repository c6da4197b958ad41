import type { FieldOption } from "../../engine/core/form.ts";
import { phrase, Refusal, type Phrase, type Text } from "../../engine/core/text.ts";
import { say } from "../../platform/language.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { noteFocus } from "../parts/return-focus.ts";

type InputConfig = foundry.applications.api.DialogV2.InputConfig;

/** What was typed into a dialog, by field name. Null when it is dismissed. */
export async function askForInput<Answers>(config: InputConfig): Promise<Answers | null> {
  const returnFocus = noteFocus();
  const answers = await foundry.applications.api.DialogV2.input(config);
  returnFocus();
  return answers as Answers | null;
}

/** Undefined when the question is dismissed. */
export async function askToChoose(question: Text, button: Text, offered: FieldOption[]): Promise<string | undefined> {
  const options = offered.map(({ value, label }) => ({ value, label: say(label) }));
  const answer = await askForInput<{ chosen: string }>({
    window: { title: say(button) },
    content: await renderTemplate("sheets/choose", { question: say(question), options }),
    ok: { label: say(button) },
  });
  return answer?.chosen;
}

export async function askToConfirm(title: Text, question: Text): Promise<boolean> {
  const returnFocus = noteFocus();
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: say(title) },
    content: `<p>${foundry.utils.escapeHTML(say(question))}</p>`,
  });
  returnFocus();
  return answer === true;
}

/** A player is refused. A GM is asked, by the string `question`, whether to go on all the same. */
export async function mayGoOn(objection: Phrase | undefined, question: string): Promise<boolean> {
  if (objection && !game.user.isGM) throw new Refusal(objection);
  return !objection || askToConfirm(phrase("career.overrule"), phrase(question, { objection }));
}

export function askToDelete(name: string): Promise<boolean> {
  return askToConfirm(phrase("sheet.delete"), phrase("sheet.deleteQuestion", { name }));
}
