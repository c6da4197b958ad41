// Core's tracker is decorated, not replaced, so that its own controls and other modules' additions keep working.
import { encounterData } from "../../models/combat.ts";
import { explainingRefusals } from "../../platform/notices.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { restoreFocus } from "../focus.ts";
import { isRepeatClick } from "../handlebars.ts";
import { press } from "./controls.ts";
import { trackerView, type RowView } from "./view.ts";

export type Tracker = Pick<foundry.applications.sidebar.tabs.CombatTracker, "viewed">;

const LIST = '[data-application-part="tracker"]';
const GM_STEPS = '[data-action="previousTurn"], [data-action="previousRound"], [data-action="nextRound"]';

/** For the sidebar's tracker and its pop-out, the step that each was last drawn at. */
const drawnAt = new WeakMap<HTMLElement, number>();

function listen(tracker: Tracker, root: HTMLElement): void {
  const onClick = (event: MouseEvent): void => {
    const button = (event.target as Element).closest<HTMLElement>('[data-sh-control], [data-action="nextTurn"]');
    const combat = tracker.viewed;
    if (!button || !combat) return;
    const ours = button.dataset.shControl !== undefined;
    if (ours || isRepeatClick(event)) event.stopPropagation();
    if (ours && !isRepeatClick(event)) void explainingRefusals(() => press(combat, button));
  };
  // While capturing, since core takes any click inside a row for a click on the row.
  root.addEventListener("click", onClick, { capture: true });
}

function markTotal(row: HTMLElement, { open, working }: RowView): void {
  const total = row.querySelector<HTMLElement>(".token-initiative");
  if (!open) total?.replaceChildren();
  else if (total && working) total.dataset.tooltipText = working;
}

export async function decorate(tracker: Tracker, root: HTMLElement): Promise<void> {
  const combat = tracker.viewed;
  const view = combat && trackerView(combat);
  const listed = [...root.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")];
  const byId = new Map(listed.map((row) => [row.dataset.combatantId, row]));
  // Before anything is awaited, so that a closed number is never on screen.
  const rows = (view?.rows ?? []).flatMap((shown) => {
    const row = byId.get(shown.id);
    if (row) markTotal(row, shown);
    return row ?? [];
  });
  if (!game.user.isGM) for (const button of root.querySelectorAll(GM_STEPS)) button.remove();

  const additions = root.ownerDocument.createElement("template");
  additions.innerHTML = view ? await renderTemplate("apps/tracker/additions", view) : "";
  // Core may have redrawn only some of its parts.
  for (const earlier of root.querySelectorAll(".sh-turn-bar, .sh-turn")) earlier.remove();
  const list = root.querySelector(LIST);
  const [bar, ...turns] = [...additions.content.children] as HTMLElement[];
  if (!combat || !list || !bar) return;
  list.before(bar);
  for (const turn of turns) byId.get(turn.dataset.shCombatant)?.querySelector(".token-name")?.append(turn);
  // Moving a row takes the focus from it, so rows that are in order stay put.
  if (rows.some((row, index) => row !== listed[index])) for (const row of rows) row.parentElement?.append(row);
  restoreFocus((part) => part === root);

  const { step } = encounterData(combat);
  if (!drawnAt.has(root)) listen(tracker, root);
  if (drawnAt.get(root) !== step) list.scrollTop = 0;
  drawnAt.set(root, step);
}
