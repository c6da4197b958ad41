// A summoned servant leaves the world. Players may not delete actors and tokens, so the active GM's client does it.
import type { SafehouseActor } from "../documents/actor.ts";
import { ownedFigure } from "../documents/parties.ts";
import { summonedModel } from "../models/summoned.ts";
import { oneAtATime } from "./one-at-a-time.ts";

export function leave(actor: SafehouseActor): Promise<void> {
  return oneAtATime(actor.uuid, async () => {
    if (!game.actors.has(actor.id ?? "")) return;
    // The actor goes first: losing its last token would have its owner write to it while it is being deleted.
    await actor.delete();
    for (const scene of game.scenes.contents) {
      const ids = scene.tokens.contents.flatMap(({ id, actorId }) => (id && actorId === actor.id ? id : []));
      if (ids.length > 0) await scene.deleteEmbeddedDocuments("Token", ids);
    }
  });
}

/** With no GM online it leaves its summoner's list now, and the world when a GM next joins. */
export async function dismiss(servant: string): Promise<void> {
  await ownedFigure(servant).actor.updateSystem({ bond: { dismissed: true } });
}

export function watchSummoned(): void {
  const seeOff = (actor: SafehouseActor): void => {
    if (game.user.isActiveGM && !actor.isToken && summonedModel(actor)?.bond.dismissed) void leave(actor);
  };
  Hooks.on("updateActor", seeOff);
  game.actors.contents.forEach(seeOff);
}
