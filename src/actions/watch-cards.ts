// When a card is settled. The code that does it loads with the first card that needs it.
import type { Outcome } from "../engine/core/card.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import { Lazy } from "../platform/lazy.ts";
import { inPayingOrder, paysFor } from "./payer.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import { isBookedElsewhere } from "../documents/books.ts";

/** Older cards wait for a click: an actor restored from a backup must not take last week's wounds again. */
const CATCH_UP_MS = 30 * 60 * 1000;

const settling = new Lazy(() => import("./settle.ts"));

function outcomesOn({ system }: SafehouseMessage): Outcome[] | undefined {
  return (system as { outcomes?: Outcome[] }).outcomes;
}

/** Takes its place in the order at once, however long the download. */
async function settleInOrder(
  message: SafehouseMessage,
  how: "settleNow" | "settleWithout" = "settleNow",
): Promise<void> {
  if (outcomesOn(message)) await inPayingOrder(async () => (await settling.load())[how](message));
}

/** Finishes what a reload or a lost connection interrupted. */
export async function catchUp(): Promise<void> {
  const recent = game.messages.filter(({ postedAt }) => postedAt > Date.now() - CATCH_UP_MS);
  const cards = new Set(recent.flatMap(({ id, cardId }) => game.messages.get(cardId ?? id ?? "") ?? []));
  // All are queued at once, so that one that fails does not keep the rest unpaid.
  await Promise.all([...cards].map((card) => settleInOrder(card)));
}

/** Another page's write to the books may have come late, and taken back what this one has paid since. */
async function catchUpAfter(actor: SafehouseActor | null, options: object): Promise<void> {
  if (actor && isBookedElsewhere(options) && paysFor(actor)) await catchUp();
}

/** The cards and replies that await the end of a Combat Turn, with those turns. One can outlast `CATCH_UP_MS`. */
const awaitingTurns = new Map<SafehouseMessage, string[]>();

function noteTurnsAwaited(message: SafehouseMessage): void {
  const awaited = (outcomesOn(message) ?? []).flatMap(({ awaiting = [] }) => awaiting);
  const turns = awaited.flatMap(({ afterTurn }) => afterTurn ?? []);
  if (turns.length > 0) awaitingTurns.set(message, turns);
}

async function settleAfterTurn({ id }: Combat): Promise<void> {
  for (const [message, turns] of game.user.isActiveGM ? [...awaitingTurns] : [])
    if (turns.some((turn) => turn.startsWith(String(id)))) await settleInOrder(message);
}

/** A reply means nothing without its card. The wounds stay: clearing the log heals nobody. */
async function deleteReplies(card: SafehouseMessage): Promise<void> {
  const ids = card.replies.flatMap(({ id }) => (id && game.messages.has(id) ? id : []));
  if (ids.length > 0) await ChatMessage.deleteDocuments(ids);
}

export function watchCards(): void {
  Hooks.on("createChatMessage", (message) => {
    void settleInOrder(message);
    noteTurnsAwaited(message);
  });
  Hooks.on("updateCombat", (combat) => void settleAfterTurn(combat));
  Hooks.on("deleteCombat", (combat) => void settleAfterTurn(combat));
  Hooks.on("updateActor", (actor, _changes, options) => void catchUpAfter(actor, options));
  Hooks.on("updateItem", ({ actor }, _changes, options) => void catchUpAfter(actor, options));
  Hooks.on("userConnected", () => void catchUp());
  Hooks.on("deleteChatMessage", (message) => {
    awaitingTurns.delete(message);
    // After a pause, since a card and its replies may be going in the same request.
    if (message.cardId) setTimeout(() => void settleInOrder(message, "settleWithout"));
    else if (game.user.isActiveGM) setTimeout(() => void deleteReplies(message));
  });
  void catchUp();
  game.messages.contents.forEach(noteTurnsAwaited);
}
