// IC that attacks a decker takes its own row in that decker's encounter, and gives it up afterwards.
import { iceIn, nodeIn, stanceOf } from "../../engine/sr2/matrix/host.ts";
import { matrixText } from "../../engine/sr2/matrix/words.ts";
import { combatantData, storing, type CombatantData } from "../../models/combat.ts";
import { deckOf } from "../../models/sr2/matrix/deck.ts";
import { hostModelOf, hostReachedBy } from "../../models/sr2/matrix/decker.ts";
import { say } from "../../platform/language.ts";
import { iconPath } from "../../platform/paths.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import { worldActors } from "../../models/world-actors.ts";

interface Row {
  actorId: string | null;
  part: string;
  secret: CombatantData["secret"];
}

function attackersOf({ actor }: Combatant): Row[] {
  const deck = actor && deckOf(actor);
  const model = deck && hostReachedBy(deck);
  const node = model && nodeIn(model, deck.run.node);
  if (!node) return [];
  const { host, parent } = model;
  const attacking = iceIn(host, node).filter((ice) => stanceOf(ice, host) === "attacking");
  // Its kind is all that the decker has seen of it, and the rest of the table has not seen that.
  return attacking.map(({ id, kind }) => ({
    actorId: parent.id,
    part: id,
    secret: { text: matrixText(`ice.${kind}`), knownTo: deck.run.by },
  }));
}

function stands(combatant: Combatant, { actorId, part }: Row): boolean {
  return combatant.actorId === actorId && combatantData(combatant).part === part;
}

async function seatIce(combat: Combat): Promise<void> {
  const combatants = combat.combatants.contents;
  const wanted = [
    ...new Map(combatants.flatMap(attackersOf).map((row) => [`${row.actorId}-${row.part}`, row])).values(),
  ];
  const seated = combatants.filter((one) => hostModelOf(one.actor) && combatantData(one).part);
  const leaving = seated.filter((one) => !wanted.some((row) => stands(one, row))).flatMap(({ id }) => id ?? []);
  const joining = wanted
    .filter((row) => !seated.some((one) => stands(one, row)))
    .map(({ actorId, ...own }) => ({
      actorId,
      name: say(matrixText("someIce")),
      img: iconPath("types/ice"),
      ...storing(own),
    }));
  if (leaving.length > 0) await combat.deleteEmbeddedDocuments("Combatant", leaving);
  if (joining.length === 0) return;
  const joined = await combat.createEmbeddedDocuments("Combatant", joining as Combatant.CreateData[]);
  if (combat.started) await combat.rollInitiative((joined ?? []).flatMap(({ id }) => id ?? []));
}

function seatAllIce(): void {
  if (!game.user.isActiveGM || worldActors(hostModelOf).length === 0) return;
  void oneAtATime("ice", async () => {
    for (const combat of game.combats) await seatIce(combat);
  });
}

export function watchIce(): void {
  const soon = foundry.utils.debounce(seatAllIce, 0);
  const hooks = [
    "updateActor",
    "createItem",
    "updateItem",
    "deleteItem",
    "createCombatant",
    "deleteCombatant",
  ] as const;
  for (const hook of hooks) Hooks.on(hook, () => soon());
  seatAllIce();
}
