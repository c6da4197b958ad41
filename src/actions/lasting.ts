// Keeps the targets of lasting effects in step with whoever keeps them up. Every client does this for itself.
import { byCard, cardOf, type Held } from "../engine/core/lasting.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import { figureOf, ownedFigure } from "../documents/parties.ts";
import { fileLasting, inEffect, keptUpBy, storedLasting } from "../models/lasting.ts";
import { DOWN } from "../platform/statuses.ts";
import { paysFor } from "./payer.ts";
import { oneAtATime } from "./one-at-a-time.ts";

/** The uuids of those who may be keeping something up, so that a change costs the same in a world of any size. */
const keepers = new Set<string>();

function refresh(...changed: Actor.Implementation[]): void {
  for (const actor of changed) if (storedLasting(actor).length > 0) keepers.add(actor.uuid);
  const held = [...keepers].sort().flatMap((uuid) => {
    const actor = figureOf(uuid)?.actor;
    if (!actor || storedLasting(actor).length === 0) keepers.delete(uuid);
    return actor ? inEffect(actor) : [];
  });
  for (const uuid of fileLasting(held)) figureOf(uuid)?.actor.reset();
}

/** Ends what some cards started. What a wound ends is only set aside, less any roll for dropping it, which is made now. */
async function drop(actor: SafehouseActor, cards: ReadonlySet<string>, felledBy?: string): Promise<void> {
  const ended = await oneAtATime(actor.uuid, async () => {
    const ending = keptUpBy(actor).filter((part) => cards.has(cardOf(part)));
    const lasting = storedLasting(actor).flatMap((part) => {
      if (!ending.includes(part)) return part.felledBy || keptUpBy(actor).includes(part) ? part : [];
      const { onDrop: _rolled, ...rest } = part;
      return felledBy ? { ...rest, felledBy } : [];
    });
    if (ending.length > 0) await actor.updateSystem({ ledger: { lasting } });
    return ending;
  });
  for (const [{ onDrop }] of byCard(ended))
    if (onDrop) await (await import("./roll.ts")).roll({ ...onDrop, who: actor, subject: "", targets: [] });
}

/** Ends what one card started, for all its targets. */
export async function dropLasting(actor: SafehouseActor, card: string): Promise<void> {
  ownedFigure(actor);
  await drop(actor, new Set([card]));
}

/** A linked actor outlives its tokens. What it keeps up ends with the last of them, so it can move between scenes. */
async function dropWithLastToken({ actorLink, actorId }: TokenDocument): Promise<void> {
  const actor = actorLink ? game.actors.get(actorId ?? "") : undefined;
  if (!actor || storedLasting(actor).length === 0 || !paysFor(actor)) return;
  const isPlaced = game.scenes.some((scene) => scene.tokens.some((token) => token.actorId === actorId));
  // What an item keeps up needs nobody on the scene.
  const lasting = keptUpBy(actor).filter(({ key }) => inEffect(actor).some((part) => part.key === key && part.keeper));
  if (!isPlaced) await oneAtATime(actor.uuid, () => actor.updateSystem({ ledger: { lasting } }));
}

/** What an item keeps up takes no concentration, and goes on. */
async function dropWhere(actor: SafehouseActor, ends: (part: Held) => boolean, felledBy?: string): Promise<void> {
  const cards = new Set(inEffect(actor).flatMap((part) => (!part.keeper && ends(part) ? cardOf(part) : [])));
  if (cards.size > 0 && paysFor(actor)) await drop(actor, cards, felledBy);
}

/** A card's wound comes with its receipt, and so ahead of the status that it leads to. */
async function dropOnWound(actor: SafehouseActor, changes: object): Promise<void> {
  const isPayment = foundry.utils.hasProperty(changes, "system.ledger.receipts");
  if (!isPayment || !actor.isCharacter || !actor.model.condition) return;
  const wound = actor.model.account.ledger.receipts.findLast(({ landed }) => Object.keys(landed).length > 0);
  await dropWhere(actor, ({ endsOnFall = false }) => endsOnFall, wound?.key);
}

/** Any other fall shows as a status, whether ticked boxes or a GM brought it about. */
async function dropOnFall({ parent: actor, statuses }: ActiveEffect.Implementation): Promise<void> {
  if (actor instanceof CONFIG.Actor.documentClass && DOWN.some((status) => statuses.has(status)))
    await dropWhere(actor, ({ endsOnFall = false }) => endsOnFall);
}

function dropOnSign(actor: SafehouseActor): Promise<void> {
  return dropWhere(actor, ({ endsOnSign = "" }) => actor.model.signs?.includes(endsOnSign) ?? false);
}

export function watchLasting(): void {
  // Asking a token for its actor builds that actor, so only those with something stored are asked.
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const keeping = tokens.filter(({ _source }) => foundry.utils.getProperty(_source, "delta.system.ledger.lasting.0"));
  refresh(...game.actors.contents, ...keeping.flatMap(({ actor }) => actor ?? []));
  Hooks.on("updateActor", (actor) => refresh(actor));
  Hooks.on("updateActor", (actor) => void dropOnSign(actor));
  Hooks.on("updateActor", (actor, changes) => void dropOnWound(actor, changes));
  Hooks.on("createActiveEffect", (effect) => void dropOnFall(effect));
  Hooks.on("deleteToken", (token) => void dropWithLastToken(token));
  for (const hook of ["deleteActor", "deleteToken", "deleteScene", "deleteItem", "createItem", "updateItem"] as const)
    Hooks.on(hook, () => refresh());
}
