// What every client does when a card changes: pay for its own actors and, as the GM, answer for the NPCs.
import type { Pending } from "../engine/core/card.ts";
import type { Choices } from "../engine/core/form.ts";
import type { Due, Place } from "../engine/exchange.ts";
import { DiceCup } from "../dice/cup.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import { actorOf } from "../documents/parties.ts";
import { Thread } from "../documents/thread.ts";
import { crewedModel } from "../models/crew.ts";
import { explainingRefusals } from "../platform/notices.ts";
import { isOn } from "../platform/settings.ts";
import { Answers } from "./answers.ts";
import { payAfresh, payBills, unpaid } from "./bills.ts";
import { inPayingOrder, waitWhile } from "./payer.ts";
import { postReplies } from "./post.ts";
import { answerSummons } from "./summons.ts";

function isRunByGm(actor: SafehouseActor): boolean {
  return actor.isCharacter && actor.model.isNpc && !actor.hasPlayerOwner;
}

export function answersItself(actor: SafehouseActor): boolean {
  return isOn("npcsResist") && isRunByGm(actor);
}

/** A test that an NPC owes now, and will not roll unasked. */
export function waitsForGm({ party, optional, afterTurn }: Due): boolean {
  const actor = actorOf(party);
  return !optional && afterTurn === undefined && actor !== undefined && isRunByGm(actor) && !answersItself(actor);
}

function goesUnasked({ optional, afterTurn }: Pending, actor: SafehouseActor): boolean {
  return afterTurn === undefined ? !optional && answersItself(actor) : afterTurn !== actor.clock.turn;
}

/** Rolls the awaited tests that `wanted` picks, in one message, and gives those who answered. */
export async function answerTogether(
  thread: Thread,
  wanted: (due: Due, actor: SafehouseActor) => boolean,
  chosen?: (place: Place) => Choices,
): Promise<SafehouseActor[]> {
  const answers = new Answers(thread.card, new DiceCup(thread, false));
  // An NPC that is hit twice answers once a message, so that its second answer has only the pool that is left.
  const answered = new Set<SafehouseActor>();
  for (const due of thread.pending()) {
    const actor = actorOf(due.party);
    if (!actor || !wanted(due, actor) || answered.has(actor)) continue;
    answered.add(actor);
    await answers.roll(due, { ...thread.procedure.automaticChoices?.(actor.character, due.slot), ...chosen?.(due) });
  }
  if (answered.size === 0) return [];
  await answers.rollAtOnce([...answered]);
  await postReplies(thread, answers.replies, answers.cup.rolls);
  return [...answered];
}

async function answerForNpcs(thread: Thread): Promise<boolean> {
  return game.user.isActiveGM && thread.isGenuine && (await answerTogether(thread, goesUnasked)).length > 0;
}

/** Only in the paying order. */
export async function settleNow(message: SafehouseMessage): Promise<void> {
  const thread = await Thread.loaded(message);
  if (!thread || !game.messages.has(thread.message.id ?? "")) return;
  await payBills(thread);
  await explainingRefusals(() => answerSummons(thread));
  if (await explainingRefusals(() => answerForNpcs(thread))) await settleNow(message);
}

export function settle(message: SafehouseMessage): Promise<void> {
  return inPayingOrder(() => settleNow(message));
}

/** A card that loses a reply goes back to where it stood, and so does everyone on it. Only in the paying order. */
export async function settleWithout(reply: SafehouseMessage): Promise<void> {
  const thread = await Thread.loaded(reply);
  if (thread) await payAfresh(thread);
  await settleNow(reply);
}

/** For a card whose usual payer has not done it. */
export async function payByHand(message: SafehouseMessage): Promise<void> {
  await inPayingOrder(async () => {
    const thread = Thread.of(message);
    if (thread) await payBills(thread, (actor) => actor.isOwner);
  });
}

/** Resolves once the card's cost to this actor is booked, here or elsewhere, so that their next roll sees it. */
export async function settledFor(message: SafehouseMessage, actor: SafehouseActor | undefined): Promise<void> {
  await settle(message);
  const crew = crewedModel(actor)?.crew.map(({ uuid }) => uuid) ?? [];
  const owes = (): boolean => {
    const thread = Thread.of(message);
    return thread !== undefined && unpaid(thread).some((due) => due.actor === actor || crew.includes(due.actor.uuid));
  };
  await waitWhile(owes);
}
