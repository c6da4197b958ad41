// Cards and replies to messages. Nothing here changes an actor: that follows from the messages, in settle.ts.
import type { Party } from "../engine/core/card.ts";
import type { TestRequest } from "../engine/core/gm/requests.ts";
import type { Reply } from "../engine/core/replies.ts";
import { refuse } from "../engine/core/text.ts";
import type { Exchange } from "../engine/exchange.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import { figureOf } from "../documents/parties.ts";
import type { Thread } from "../documents/thread.ts";
import { say, translate, withoutInlineRolls } from "../platform/language.ts";
import type { Audience } from "../platform/versions.ts";

/** The header names the speaker for everyone, so whoever is hidden from anyone speaks as nobody. */
function speakerOf(party: Party | null): ChatMessage.SpeakerData | { alias: string } {
  const figure = party && figureOf(party.token ?? party.uuid);
  if (party && (party.hidden || party.knownTo !== undefined)) return { alias: translate("card.unseen") };
  return figure
    ? ChatMessage.getSpeaker({ actor: figure.actor, token: figure.token ?? undefined })
    : { alias: game.user.name };
}

/** Only for chat exports. It is an element, since Foundry would draw the rolls in place of plain text. */
function fallback(text: string): string {
  return `<p>${withoutInlineRolls(foundry.utils.escapeHTML(text))}</p>`;
}

async function post(data: ChatMessage.CreateData, rolls: Roll[]): Promise<SafehouseMessage> {
  // A reply is announced as its card, with that card's sound.
  const sound = data.type === "card" && rolls.length > 0 ? CONFIG.sounds.dice : null;
  return (await ChatMessage.create({ ...data, rolls, sound })) ?? refuse("notPosted");
}

export async function postCard(
  exchange: Exchange,
  rolls: Roll[],
  audience: Audience,
  requestId = "",
): Promise<SafehouseMessage> {
  const [{ card }, outcomes] = [exchange, exchange.resolve()];
  const [first, ...others] = card.bouts.map(({ action }) => action.by);
  const speaker = speakerOf(others.every((by) => by?.uuid === first?.uuid) ? (first ?? null) : null);
  return post(
    { type: "card", system: { card, outcomes, requestId }, content: fallback(say(card.title)), speaker, ...audience },
    rolls,
  );
}

export async function postRequest(request: TestRequest, audience: Audience): Promise<SafehouseMessage> {
  const [content, speaker] = [fallback(say(request.label)), speakerOf(null)];
  return post({ type: "request", system: { request }, content, speaker, ...audience }, []);
}

/** Adds steps to a card, for the same audience. `thread` moves on with them. */
export async function postReplies(thread: Thread, replies: Reply[], rolls: Roll[] = []): Promise<void> {
  for (const reply of replies) if (!thread.accept(reply)) refuse("notAllowed");
  const { id, audience } = thread.message;
  const system = { cardId: id ?? "", replies, revision: thread.revision, outcomes: thread.resolve() };
  await post({ type: "reply", system, content: fallback(say(thread.card.title)), ...audience }, rolls);
}
