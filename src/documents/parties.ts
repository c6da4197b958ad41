// Between the people named on a card and the documents behind them.
import type { Party } from "../engine/core/card.ts";
import type { Conditions } from "../engine/core/conditions.ts";
import { crewedModel, driverOf, type Crewed } from "../models/crew.ts";
import { conditionsOn } from "../platform/conditions.ts";
import { isOn } from "../platform/settings.ts";
import { SafehouseActor } from "./actor.ts";
import { ownedAt } from "./ownership.ts";
import { refuse } from "../engine/core/text.ts";

/** An actor, one of its tokens, or the uuid of either. */
export type Someone = string | Actor | TokenDocument | { document: TokenDocument };

/** A character and, if it has one on the scene, its token. */
export interface Figure {
  actor: SafehouseActor;
  token: TokenDocument | null;
}

function worldDocument(uuid: string | null): unknown {
  // Compendium entries load asynchronously, and take no part in a fight.
  return uuid && !uuid.startsWith("Compendium.") ? fromUuidSync(uuid as `Actor.${string}`, { strict: false }) : null;
}

/** An unlinked actor's own token; for a linked one, its token on the scene in view, the selected one first. */
function tokenOf(actor: Actor): TokenDocument | null {
  if (actor.token) return actor.token;
  const tokens = game.scenes.current?.tokens.filter((token) => token.actorLink && token.actorId === actor.id) ?? [];
  return tokens.find((token) => canvas?.ready && token.object?.controlled) ?? tokens[0] ?? null;
}

/** Undefined when the document is gone, or is a token without an actor. */
export function figureOf(someone: Someone): Figure | undefined {
  const uuid = typeof someone === "string" ? someone : ("document" in someone ? someone.document : someone).uuid;
  const found = worldDocument(uuid);
  if (found instanceof TokenDocument) return found.actor ? { actor: found.actor, token: found } : undefined;
  return found instanceof SafehouseActor ? { actor: found, token: tokenOf(found) } : undefined;
}

export function actorOf(party: Party | null): SafehouseActor | undefined {
  const found = worldDocument(party?.uuid ?? null);
  return found instanceof SafehouseActor ? found : undefined;
}

/** The conditions on the scene where someone stands, or with no token on the one in view. */
export function conditionsAround(someone: Someone | null | undefined): Conditions {
  return conditionsOn(figureOf(someone ?? "")?.token?.parent ?? undefined);
}

/** A vehicle is named with its driver. */
export function partyOf({ actor, token }: Figure): Party {
  const vehicle = crewedModel(actor);
  const party = {
    uuid: actor.uuid,
    token: token?.uuid ?? null,
    name: token?.name ?? actor.name,
    img: actor.img ?? "",
    hidden: token?.hidden ?? false,
  };
  return withOperator(party, vehicle && driverOf(vehicle));
}

export function withOperator({ operator: _former, ...party }: Party, operator: SafehouseActor | undefined): Party {
  const figure = operator && figureOf(operator);
  return figure ? { ...party, operator: partyOf(figure) } : party;
}

/** The copy in an unlinked token that is gone had the owners of the actor that it was made from. */
function answerableFor(party: Party): SafehouseActor | string {
  const id = party.uuid.split(".").at(-1) ?? "";
  return actorOf(party) ?? game.actors.get(id) ?? id;
}

/** Whether a user owned a party at some time, and its operator too. */
export function mayActFor(userId: string, party: Party, time: number): boolean {
  return [party, party.operator].every((one) => !one || ownedAt(answerableFor(one), userId, time));
}

/** Whether this user may know what the actor with this uuid has found out. */
export function sharesSecretsOf(uuid: string | null): boolean {
  return mayObserve(uuid === null ? undefined : figureOf(uuid)?.actor);
}

/** Whether this user may know who it is. Revealing a token also names it on its earlier cards. */
export function mayRecognise(party: Party): boolean {
  if (party.knownTo !== undefined && !mayObserve(actorOf(party)) && !sharesSecretsOf(party.knownTo)) return false;
  const token = worldDocument(party.token);
  const hidden = token instanceof TokenDocument ? token.hidden : party.hidden;
  return !hidden || game.user.isGM || Boolean(actorOf(party)?.isOwner);
}

/** Whether this user may see an actor's dice and ratings. */
export function mayObserve(actor: SafehouseActor | undefined): boolean {
  if (game.user.isGM) return true;
  // An actor that is gone was most likely an NPC whose token was cleared away.
  if (!actor) return isOn("openNpcNumbers");
  return (
    actor.testUserPermission(game.user, "OBSERVER") ||
    (actor.isCharacter && actor.model.isNpc && isOn("openNpcNumbers"))
  );
}

/** The driver, if this user may see the numbers that they bring. */
export function observedDriver(vehicle: Crewed): SafehouseActor | undefined {
  const driver = driverOf(vehicle);
  return driver && mayObserve(driver) ? driver : undefined;
}

/** The users who could act for an actor right now. */
export function ownersOnline(actor: SafehouseActor): User.Implementation[] {
  return game.users.filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
}

/** Whether this user may see the dice that someone on a card rolled. A bare test's are open. */
export function mayReadDiceOf(party: Party | null): boolean {
  return party === null || (mayRecognise(party) && mayObserve(actorOf(party)) && mayReadDiceOf(party.operator ?? null));
}

export function ownedFigure(who: Someone): Figure {
  const figure = figureOf(who) ?? refuse("actorGone");
  return figure.actor.isOwner ? figure : refuse("notOwner", { name: figure.actor.name });
}
