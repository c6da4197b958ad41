import { refreshLuck } from "../../actions/refresh.ts";
import { makeMove, objectionTo } from "../../documents/combat/moves.ts";
import { encounterData, MOVES, type Move } from "../../models/combat.ts";
import { askToConfirm } from "../sheets/questions.ts";
import { phrase } from "../../engine/core/text.ts";

/** A GM may do what the rules forbid, once they have read why. */
async function move(combat: Combat, combatant: Combatant, chosen: Move): Promise<void> {
  const { step } = encounterData(combat);
  const objection = game.user.isGM ? objectionTo(combat, combatant, chosen) : undefined;
  if (objection && !(await askToConfirm(phrase("tracker.override"), objection))) return;
  await makeMove(combat, combatant, chosen, step);
}

/** Does what one of our buttons in the tracker stands for. */
export async function press(combat: Combat, button: HTMLElement): Promise<void> {
  const { shControl: control, shCombatant: id = "" } = button.dataset;
  const combatant = combat.combatants.get(id);
  const chosen = MOVES.find((name) => name === control);
  if (combatant && chosen) await move(combat, combatant, chosen);
  else if (control === "refreshLuck") await refreshLuck();
  else if (control === "groupAttack") await (await import("../gm/groups.ts")).GroupsWindow.open();
  else if (control === "surprise") await (await import("./surprise-dialog.ts")).askForSurprise(combat);
}
