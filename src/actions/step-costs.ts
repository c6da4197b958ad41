// What was bought in the tracker. The encounter lists each cost, and whoever pays for the buyer books it.
import { encounterData } from "../models/combat.ts";
import { inPayingOrder, paysFor } from "./payer.ts";

async function payCosts(combat: Combat): Promise<void> {
  for (const { combatant, ...bill } of encounterData(combat).costs) {
    const actor = combat.combatants.get(combatant)?.actor;
    if (actor?.isCharacter && paysFor(actor)) await (await import("./bills.ts")).payActor(actor, bill);
  }
}

export function watchStepCosts(): void {
  const attend = (combat: Combat): void => void inPayingOrder(() => payCosts(combat));
  const attendAll = (): void => game.combats.contents.forEach(attend);
  Hooks.on("updateCombat", attend);
  Hooks.on("userConnected", attendAll);
  attendAll();
}
