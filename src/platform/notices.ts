import { Refusal, type Text } from "../engine/core/text.ts";
import { say, translate } from "./language.ts";
import { SYSTEM_ID } from "./paths.ts";

// Notifications are HTML, and these may hold a name that someone typed.
export function warn(text: Text): void {
  ui.notifications.warn(foundry.utils.escapeHTML(say(text)));
}

export function inform(text: Text): void {
  ui.notifications.info(foundry.utils.escapeHTML(say(text)));
}

/** Runs something that a user asked for. A refusal is shown to them and gives null; a fault still throws. */
export async function explainingRefusals<Result>(action: () => Result | Promise<Result>): Promise<Result | null> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.reason);
    return null;
  }
}

/** A browser remembers a failed `import()`, and does not try it again before the page is reloaded. */
export function watchDownloads(): void {
  const watch = new AbortController();
  const onFailure = ({ reason }: PromiseRejectionEvent): void => {
    if (!(reason instanceof TypeError && reason.message.includes(`/systems/${SYSTEM_ID}/chunks/`))) return;
    watch.abort();
    ui.notifications.error(translate("downloadFailed"), { permanent: true, console: false });
  };
  addEventListener("unhandledrejection", onFailure, { signal: watch.signal });
}
