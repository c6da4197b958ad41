// Which actor an imported character lands on.
import { refuse } from "../../engine/core/text.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import { SYSTEM_ID } from "../../platform/paths.ts";
import { rulesetOfType, type ReadyActor } from "./prepare.ts";

/** What an import leaves on an actor or an item, so that the next one knows it. */
interface Mark {
  identity: string;
  /** The HTML that it added to an actor's notes. */
  notes?: string;
}

export function markOn({ flags }: { flags: object }): Mark | undefined {
  return (flags as Record<string, { imported?: Mark } | undefined>)[SYSTEM_ID]?.imported;
}

export function marking(imported: Mark): { flags: object } {
  return { flags: { [SYSTEM_ID]: { imported } } };
}

const PERSON = /(Runner|Npc|Critter)$/;

/** An actor keeps its type, so a runner's file can fill an NPC. */
function fits(actor: SafehouseActor, { type }: ReadyActor): boolean {
  const alike = PERSON.test(actor.type) && PERSON.test(type) && rulesetOfType(actor.type) === rulesetOfType(type);
  return alike || actor.type === type;
}

/** The user's actors that it could be imported onto. */
export function candidatesFor(ready: ReadyActor): SafehouseActor[] {
  return game.actors.filter((actor) => fits(actor, ready) && actor.isOwner);
}

/** The actor of an earlier import. A copy of it has the mark too, but another name. */
export function earlierImportOf(ready: ReadyActor): SafehouseActor | undefined {
  const marked = game.actors.filter((actor) => markOn(actor)?.identity === ready.identity && fits(actor, ready));
  const owned = marked.filter(({ isOwner }) => isOwner);
  return owned.find(({ name }) => name === ready.name) ?? owned[0];
}

export function mayCreateActors(): boolean {
  return game.user.can("ACTOR_CREATE");
}

/** With no actor, a new one is to be made. */
export function checkDestination(ready: ReadyActor, actor: SafehouseActor | undefined): void {
  if (!actor && !mayCreateActors()) refuse("import.mayNotCreate");
  if (actor && !actor.isOwner) refuse("import.notYours", { name: actor.name });
  if (actor && !fits(actor, ready)) {
    const kind = game.i18n.localize(`TYPES.Actor.${ready.type}`);
    refuse("import.misfit", { name: actor.name, kind });
  }
}
