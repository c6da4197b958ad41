import { onEveryPage } from "./versions.ts";

/** With the whole tracker, since Tab must pass Foundry's own buttons there to reach ours. */
const OURS = ".safehouse, .sh-link, .sh-gm-tools, :has(> .sh-turn-bar)";
const HINTED = "[data-tooltip-text]";

/** Foundry binds these to the next token and to pausing the game. */
const TAKEN = ["Tab", " "];

function claim(event: KeyboardEvent): void {
  const [key, focused] = [event.key, event.target as HTMLElement];
  if (TAKEN.includes(key) && focused.closest(OURS)) focused.dataset.keyboardFocus = "true";
  // Foundry changes a picture only for a click on the image itself, so it cannot be a real button.
  if (!["Enter", " "].includes(key) || !focused.matches(".sh-portrait")) return;
  event.preventDefault();
  focused.click();
}

/** Foundry leaves the keys alone only in inputs and on a form's buttons, unless the focused element asks for them. */
export function claimKeys(): void {
  // On the way down, so as to come first wherever Foundry listens.
  onEveryPage((page) => page.addEventListener("keydown", claim, { capture: true }));
}

function showHint({ key, target }: KeyboardEvent): void {
  const focused = target as HTMLElement;
  if (key !== "Tab" || !focused.closest(OURS)) return;
  const hinted = focused.closest<HTMLElement>(HINTED) ?? focused.closest("label")?.querySelector<HTMLElement>(HINTED);
  if (!hinted) return;
  game.tooltip.activate(hinted);
  focused.addEventListener("blur", () => game.tooltip.deactivate(), { once: true });
}

/** Foundry shows a tooltip only under the pointer. A field's hint is on its label. */
export function showHintsOnFocus(): void {
  onEveryPage((page) => page.addEventListener("keyup", showHint));
}
