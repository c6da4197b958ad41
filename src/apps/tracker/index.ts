// The way into the tracker, whose additions load with the first encounter.
import { combatantOf } from "../../models/combat.ts";
import { Lazy } from "../../platform/lazy.ts";
import type { Tracker } from "./decorate.ts";

const additions = new Lazy(() => import("./decorate.ts"));

async function onRender(tracker: Tracker & { render(): Promise<unknown> }, root: HTMLElement): Promise<void> {
  if (additions.isLoaded) return additions.now.decorate(tracker, root);
  if (!tracker.viewed) return;
  // Until it is known which totals this user may read, none is on screen.
  for (const total of root.querySelectorAll(".token-initiative")) total.replaceChildren();
  await additions.load();
  await tracker.render();
}

export function registerTracker(): void {
  Hooks.on("renderCombatTracker", (tracker, root) => void onRender(tracker, root));

  // Wounds, spent pool dice and the rules all change the rows, and core does not redraw for them.
  const redraw = foundry.utils.debounce(() => void ui.combat?.render(), 0);
  Hooks.on("safehouse.settingsChanged", () => redraw());
  Hooks.on("updateActor", (actor) => {
    if (game.combats.some((combat) => combatantOf(combat, actor) !== undefined)) redraw();
  });
}
