// From a change or a click on a sheet to what it stands for.
import { unconfirmed } from "./live-sheet.ts";
import { explainingRefusals } from "../../platform/notices.ts";
import { isRepeatClick } from "../handlebars.ts";
import { allSaved, inTurn, valueIn } from "./saving.ts";

/** Saves a changed input. Whether that is refused, tidied or changes nothing, it then shows what is stored. */
export async function saveInput(
  sheet: { render(): Promise<unknown> },
  input: HTMLInputElement,
  write: (value: string | number | boolean) => Promise<void>,
): Promise<void> {
  input.defaultValue = input.value;
  unconfirmed.add(sheet);
  try {
    await explainingRefusals(() => {
      const value = valueIn(input);
      return inTurn(() => write(value));
    });
  } finally {
    // A write that landed has had the sheet redrawn already.
    if (unconfirmed.has(sheet)) await sheet.render();
  }
}

export type Action<Document> = (document: Document, button: HTMLElement, event: MouseEvent) => unknown;

/** Runs once for a double click, waits for what was just typed, and explains a refusal. */
export async function act<Document>(
  action: Action<Document> | undefined,
  document: Document,
  button: HTMLElement,
  event: MouseEvent,
): Promise<void> {
  if (!action || event.button !== 0 || isRepeatClick(event)) return;
  await allSaved();
  await explainingRefusals(() => action(document, button, event));
}
