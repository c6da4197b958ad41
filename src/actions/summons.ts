// Players may not create actors and tokens, so the active GM's client does it for their cards.
import type { Party } from "../engine/core/card.ts";
import type { Summons } from "../engine/core/summons.ts";
import { refuse } from "../engine/core/text.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import { actorOf, figureOf, ownedFigure } from "../documents/parties.ts";
import type { Thread } from "../documents/thread.ts";
import { summonedModel } from "../models/summoned.ts";
import { SYSTEM_ID } from "../platform/paths.ts";
import { levelOf } from "../platform/versions.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { leave } from "./dismissals.ts";

/** The first free square around a token, or with none free its own. */
function placeBeside({ _source: { x, y }, width, height, parent }: TokenDocument): { x: number; y: number } {
  const size = parent?.grid.size ?? 0;
  const around = [0, height, -1].flatMap((down) =>
    [width, -1, 0].map((across) => ({ x: x + across * size, y: y + down * size })),
  );
  const isFree = (spot: { x: number; y: number }): boolean =>
    spot.x >= 0 &&
    spot.y >= 0 &&
    !parent?.tokens.some(({ _source: other }) => other.x === spot.x && other.y === spot.y);
  return around.find(isFree) ?? { x, y };
}

async function arrive(_id: string, { pack, kind, force, services }: Summons, by: Party): Promise<void> {
  const entries = (await game.packs.get(`${SYSTEM_ID}.${pack}`)?.getDocuments()) ?? [];
  const entry = entries.find((one): one is SafehouseActor => one instanceof Actor && summonedModel(one)?.kind === kind);
  const summoner = actorOf(by);
  if (!summoner) return;
  const data = foundry.utils.mergeObject(game.actors.fromCompendium(entry ?? refuse("nothingToSummon", { kind })), {
    _id,
    ownership: summoner.toObject().ownership,
    prototypeToken: { actorLink: true, disposition: summoner.prototypeToken.disposition },
    system: { force, bond: { summoner: by.uuid, services, granted: services } },
  });
  const actor = await Actor.create(data as Actor.CreateData, { keepId: true });
  const beside = by.token ? figureOf(by.token)?.token : null;
  if (!actor || !beside?.parent) return;
  const { parent, elevation, hidden } = beside;
  const place = { ...placeBeside(beside), ...levelOf(beside), elevation, hidden };
  const token = await actor.getTokenDocument(place, { parent });
  await parent.createEmbeddedDocuments("Token", [token.toObject()]);
}

/**
 * Makes the world agree with a card's summons. The actor takes the card's id, so it cannot be made twice, and the
 * card notes its arrival, so that one who was dismissed or deleted does not come back.
 */
export async function answerSummons(thread: Thread): Promise<void> {
  if (!game.user.isActiveGM || !thread.isGenuine) return;
  const { card, message } = thread;
  const index = thread.resolve().findIndex(({ summons }) => summons);
  const { action, undone } = card.bouts[index] ?? {};
  const summons = card.withdrawn || undone ? undefined : thread.resolve()[index]?.summons;
  const actor = game.actors.get(message.id ?? "");
  const bond = actor && summonedModel(actor)?.bond;
  const arrived = foundry.utils.getProperty(message.flags, `${SYSTEM_ID}.arrived`) === true;
  // An author can choose a card's id, and so could name someone else's servant with it.
  if (actor && !message.isByGm && !card.bouts.some(({ action: { by } }) => by?.uuid === bond?.summoner)) return;

  if (!summons) {
    if (bond && arrived) await leave(actor);
  } else if (!actor) {
    if (!arrived && action?.by) await arrive(message.id ?? "", summons, action.by);
  } else if (bond && bond.granted !== summons.services) {
    const services = Math.max(0, bond.services + summons.services - bond.granted);
    await actor.updateSystem({ bond: { services, granted: summons.services } });
  }
  const flags: object = { [SYSTEM_ID]: { arrived: !arrived } };
  if (arrived !== Boolean(summons)) await message.update({ flags });
}

export async function spendService(servant: string): Promise<void> {
  const { actor } = ownedFigure(servant);
  await oneAtATime(actor.uuid, async () => {
    const services = summonedModel(actor)?.bond.services || refuse("noServices", { name: actor.name });
    await actor.updateSystem({ bond: { services: services - 1 } });
  });
}
