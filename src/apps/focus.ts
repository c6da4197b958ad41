// Foundry redraws a card or the tracker by replacing it, which would send a keyboard back to the top of the page.
import { onEveryPage } from "../platform/versions.ts";

/** What tells a control, or a part that holds it, from its neighbours. */
const MARKS = ["message-id", "combatant-id", "bout", "slot", "card-action", "use", "choice", "sh-control", "action"];

/** The element that the keyboard is on and all that holds it, outermost first. Empty once a pointer takes over. */
let trail: HTMLElement[] = [];

function trailTo(element: HTMLElement | null): HTMLElement[] {
  return element ? [...trailTo(element.parentElement), element] : [];
}

function selectorFor(element: HTMLElement): string {
  return MARKS.map((mark) => `data-${mark}`)
    .filter((name) => element.hasAttribute(name))
    .map((name) => `[${name}="${CSS.escape(String(element.getAttribute(name)))}"]`)
    .join("");
}

export function watchFocus(): void {
  onEveryPage((page) => {
    page.addEventListener("pointerdown", () => (trail = []));
    page.addEventListener("focusin", ({ target }) => {
      const focused = target as HTMLElement;
      trail = focused.matches(":focus-visible") ? trailTo(focused) : [];
    });
  });
}

/**
 * Puts a lost focus on the new copy of its control. If that is gone, it goes on the part that held it, and never on
 * another button, which a second Enter would press.
 */
export function restoreFocus(wasRedrawn: (part: HTMLElement) => boolean): void {
  const { activeElement, body } = trail[0]?.ownerDocument ?? document;
  if (activeElement !== body || !trail.some(wasRedrawn)) return;
  let place = trail.findLast(({ isConnected }) => isConnected) ?? body;
  for (const selector of trail.filter(({ isConnected }) => !isConnected).map(selectorFor)) {
    const copy = selector ? place.querySelector<HTMLElement>(selector) : place;
    if (!copy) break;
    place = copy;
  }
  const ours = place.closest(".safehouse") ? place : (place.querySelector<HTMLElement>(".safehouse") ?? place);
  if (ours.tabIndex < 0) ours.tabIndex = -1;
  ours.focus({ preventScroll: true });
}
