// Everything that a card's buttons do.
import { inSlot, partyOn, testsOf, type Side, type Test } from "../engine/core/card.ts";
import type { Choices } from "../engine/core/form.ts";
import { hasAnswered, type Reply } from "../engine/core/replies.ts";
import type { LuckOffer } from "../engine/core/ruleset.ts";
import { Refusal, refuse } from "../engine/core/text.ts";
import type { Place } from "../engine/exchange.ts";
import { playbookOf } from "../engine/rulesets.ts";
import { DiceCup } from "../dice/cup.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import { actorOf, figureOf, ownedFigure, partyOf, type Someone } from "../documents/parties.ts";
import { Thread } from "../documents/thread.ts";
import { Answers } from "./answers.ts";
import { isClosed } from "./bills.ts";
import { luckBehind } from "./crew.ts";
import { requireWithinReach, type RollRequest } from "./draft.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { postReplies } from "./post.ts";
import { requireAnswerer } from "./roll.ts";
import { settledFor } from "./settle.ts";

/** The card as it stands, if this user can still add to it. */
export function openThread(message: SafehouseMessage): Thread {
  const thread = Thread.of(message);
  if (!thread || !game.messages.has(thread.message.id ?? "")) refuse("cardGone");
  if (!thread.message.isContentVisible || !thread.isGenuine) refuse("notAllowed");
  return isClosed(thread) ? refuse("cardClosed") : thread;
}

/** Replies in the name of one side of a bout, and waits for that side's costs to be booked. */
export async function replyAs(
  message: SafehouseMessage,
  index: number,
  side: Side,
  make: (thread: Thread, cup: DiceCup) => Reply[] | Promise<Reply[]>,
): Promise<void> {
  const bout = openThread(message).card.bouts[index] ?? refuse("nothingToAnswer");
  const party = partyOn(bout, side);
  await oneAtATime(party?.uuid ?? "", async () => {
    const thread = openThread(message);
    const cup = new DiceCup(thread, true);
    const replies = await make(thread, cup);
    // Dice that are typed in by hand take time, in which the card may have moved on.
    await postReplies(openThread(message), replies, cup.rolls);
    await settledFor(message, actorOf(party));
  });
}

/** Rolls a test that the card awaits, such as the defender's, and whatever follows from it at once. */
export async function answer(message: SafehouseMessage, place: Place, choices: Choices): Promise<void> {
  const pending = openThread(message).pending();
  const { side, party } =
    pending.find(({ bout, slot }) => bout === place.bout && slot === place.slot) ?? refuse("nothingToAnswer");
  const { actor } = ownedFigure((actorOf(party ?? refuse("noOpponent")) ?? refuse("targetGone")).uuid);
  await replyAs(message, place.bout, side, async (thread, cup) => {
    const answers = new Answers(thread.card, cup);
    await answers.roll(place, choices);
    await answers.rollAtOnce([actor]);
    return answers.replies;
  });
}

/** The uses of Karma or Edge that this user has for one roll on a card. */
export function luckOffers(thread: Thread, { bout: index, slot }: Place): LuckOffer[] {
  const [bout, outcome] = [thread.card.bouts[index], thread.outcomes[index]];
  if (!bout || !outcome || bout.undone || thread.card.withdrawn || (slot === "action" && bout.sharesDice)) return [];
  const [test, score] = [inSlot(bout, slot), inSlot(outcome, slot)];
  if (!test || !score) return [];
  const playbook = playbookOf(thread.ruleset);
  const roller = luckBehind(test.by);
  const helped = outcome.ally && slot === "action" && hasAnswered(bout) ? luckBehind(bout.opponent) : undefined;
  return [
    ...(roller ? playbook.luckOffers(roller, test, score) : []),
    ...((helped && playbook.luckForOthers?.(helped, test, score, thread.rules)) ?? []),
  ];
}

export async function spendLuck(message: SafehouseMessage, place: Place, use: string): Promise<void> {
  const rolled = ({ card }: Thread): { side: Side; test: Test } => {
    const bout = card.bouts[place.bout];
    return (bout && testsOf(bout).find(({ slot }) => slot === place.slot)) ?? refuse("noLuck");
  };
  // Counted at the click, so that a second click on the same button is not taken for a second use.
  const { side, test } = rolled(openThread(message));
  const after = test.luck.length;
  const offerOn = (thread: Thread): LuckOffer | undefined => luckOffers(thread, place).find((one) => one.use === use);
  const lent = Boolean(offerOn(openThread(message))?.lends);
  await replyAs(message, place.bout, lent ? "response" : side, async (thread, cup) => {
    if (rolled(thread).test.luck.length !== after) refuse("notAllowed");
    const offer = offerOn(thread) ?? refuse("noLuck");
    if (offer.barred && !game.user.isGM) throw new Refusal(offer.barred);
    const spent = { use: offer.lends ?? use, cost: offer.cost, ...(lent && { lent }) };
    return [{ kind: "luck", ...place, ...spent, after, ...(await cup.rollLuck(offer)) }];
  });
}

/** The further roll that a bout calls for, such as a crash test. */
export function nextRollOn(message: SafehouseMessage, index: number): RollRequest {
  const { card, outcomes } = openThread(message);
  const { side, procedure, subject } = outcomes[index]?.nextRoll ?? refuse("nothingToAnswer");
  const bout = card.bouts[index];
  const party = (bout && partyOn(bout, side)) ?? refuse("noOpponent");
  return { who: party.token ?? party.uuid, procedure, subject, targets: [] };
}

/** Names the defender of an attack that was rolled with nothing targeted. */
export async function pickOpponent(message: SafehouseMessage, bout: number, someone: Someone): Promise<void> {
  await replyAs(message, bout, "action", (thread) => {
    if (!thread.pending().some((due) => due.bout === bout && due.side === "response")) refuse("nothingToAnswer");
    const figure = figureOf(someone) ?? refuse("targetGone");
    const opponent = partyOf(figure);
    if (opponent.uuid === thread.card.bouts[bout]?.action.by?.uuid) refuse("selfTarget", { name: opponent.name });
    requireWithinReach(thread.ruleset, thread.card.procedure, figure.actor);
    requireAnswerer(opponent, thread.message.audience);
    return [{ kind: "pick", bout, opponent }];
  });
}

/** Takes a wound off its victim, or with `undone` false puts it back; with `slot`, a follow-up's own. For the GM. */
export async function undoHarm(message: SafehouseMessage, bout: number, undone = true, slot?: string): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  await replyAs(message, bout, "response", () => [{ kind: "undo", bout, undone, slot }]);
}

/** Takes the whole card back: ammunition, pools, Karma and wounds. */
export async function withdraw(message: SafehouseMessage): Promise<void> {
  await replyAs(message, 0, "action", () => [{ kind: "withdraw" }]);
}
