// Which client writes to an actor, and in what order.
import type { SafehouseActor } from "../documents/actor.ts";
import { ownersOnline } from "../documents/parties.ts";

/** One client writes to each actor, because Foundry has no compare-and-set: its player if online, else the GM. */
export function paysFor(actor: SafehouseActor): boolean {
  const players = ownersOnline(actor).filter((user) => !user.isGM);
  return (game.users.getDesignatedUser((user) => players.includes(user)) ?? game.users.activeGM) === game.user;
}

/** How long a roll waits for another client to book its cost. */
const PATIENCE_MS = 5000;

// One card at a time, so that each reads what the last one wrote.
const queue = new foundry.utils.Semaphore(1);

/** Runs a write to an actor's books between two cards, so that neither undoes the other. */
export function inPayingOrder<Result>(write: () => Promise<Result>): Promise<Result> {
  return queue.add(write);
}

/** Gives another client time to write something. */
export async function waitWhile(unwritten: () => boolean): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (unwritten() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** Resolves once this client has paid and answered all that it has begun to. */
export async function allSettled(): Promise<void> {
  await queue.add(() => undefined);
}
