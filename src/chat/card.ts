// Draws cards, and draws them again when what they show has changed.
import { allSettled } from "../actions/payer.ts";
import { changedChoice } from "../apps/parts/fields.ts";
import { onTableChange } from "../apps/table-changes.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import { Thread } from "../documents/thread.ts";
import { RequestModel } from "../models/messages.ts";
import { renderTemplate } from "../platform/templates.ts";
import { choicesOn } from "./answer-view.ts";
import { keepRowsOpen } from "./blast-view.ts";
import { onCardClick, placeOf } from "./buttons.ts";
import { cardView } from "./card-view.ts";
import { announceCard, redrawCard } from "./log.ts";
import { inSlot } from "../engine/core/card.ts";
import type { Place } from "../engine/exchange.ts";
import { mayReadDiceOf } from "../documents/parties.ts";

/** How far back in the log cards follow their actors. Older ones catch up when they are answered. */
const LIVE_MESSAGES = 30;

/** What every copy of a card shows, as JSON. */
const drawn = new WeakMap<SafehouseMessage, string>();
const COPIES_DIFFER = "";

/** A notification or a pop-out is drawn later than the log's copy, which may still be waiting for this change. */
function drawing(message: SafehouseMessage, view: object): object {
  const now = JSON.stringify(view);
  drawn.set(message, (drawn.get(message) ?? now) === now ? now : COPIES_DIFFER);
  return view;
}

/** A choice such as the weapon can change which other fields there are. */
async function redrawFields(changed: HTMLElement, form: object): Promise<void> {
  const row = changed.closest("[data-fields]");
  if (!row) return;
  row.innerHTML = await renderTemplate("parts/answer-fields", form);
  row.querySelector<HTMLElement>(`[data-choice="${changed.dataset.choice}"]`)?.focus();
}

/** Replaces only the numbers under the inputs, so that the click which follows a keystroke still lands. */
async function onCardInput(message: SafehouseMessage, event: Event): Promise<void> {
  const [thread, change, input] = [Thread.of(message), changedChoice(event), event.target as HTMLElement];
  if (!thread || !change) return;
  const place = placeOf(input);
  Object.assign(choicesOn(thread, place), change);
  const view = cardView(thread);
  drawn.set(message, JSON.stringify(view));
  const { bouts, blast } = view;
  const { answers = [] } = (blast?.victims ?? bouts).find(({ index }) => index === place.bout) ?? {};
  const form = answers.find(({ slot }) => slot === place.slot)?.form;
  const preview = input.closest("[data-slot]")?.querySelector("[data-preview]");
  if (form && preview) preview.innerHTML = await renderTemplate("parts/answer-preview", form);
  if (form && input.matches("select, [type=checkbox]")) await redrawFields(input, form);
}

function isRequest(message: SafehouseMessage): boolean {
  const system: object = message.system;
  return system instanceof RequestModel && message.isByGm;
}

async function paintRequest(message: SafehouseMessage, content: HTMLElement): Promise<void> {
  const { onRequestClick, requestView } = await import("./request.ts");
  content.innerHTML = await renderTemplate("chat/request", drawing(message, await requestView(message)));
  content.addEventListener("click", (event) => onRequestClick(message, event));
}

export async function paint(message: SafehouseMessage, frame: HTMLElement): Promise<void> {
  const thread = await Thread.loaded(message);
  const content = frame.querySelector<HTMLElement>(".message-content");
  if (!content || !message.isContentVisible) return;
  if (isRequest(message)) return paintRequest(message, content);
  if (!thread) return;
  content.innerHTML = await renderTemplate("chat/card", drawing(message, cardView(thread)));
  keepRowsOpen(message, content, () => void refresh(message));
  content.addEventListener("click", (event) => onCardClick(message, event));
  content.addEventListener("input", (event) => void onCardInput(message, event));
}

async function refresh(message: SafehouseMessage): Promise<void> {
  if (!drawn.has(message)) return;
  const thread = Thread.of(message);
  const view = thread
    ? cardView(thread)
    : isRequest(message) && (await (await import("./request.ts")).requestView(message));
  const now = JSON.stringify(view);
  if (!view || now === drawn.get(message)) return;
  // Drawing takes a moment, in which the same change must not ask for it again.
  drawn.set(message, now);
  await redrawCard(message);
}

/** Whether this user is shown the dice at a place on the card that a reply answers. Not before that card is drawn. */
export function showsDiceAt(reply: SafehouseMessage, { bout, slot }: Place): boolean {
  const holder = holderOf(reply);
  const played = holder && drawn.has(holder) ? Thread.of(reply)?.card.bouts[bout] : undefined;
  return played !== undefined && mayReadDiceOf(inSlot(played, slot)?.by ?? null);
}

/** The message in the log on which this one is read. */
function holderOf(message: SafehouseMessage | undefined): SafehouseMessage | undefined {
  return message?.drawnOn ? holderOf(game.messages.get(message.drawnOn)) : game.messages.get(message?.id ?? "");
}

function refreshAll(messages: readonly SafehouseMessage[]): void {
  const cards = new Set(messages.flatMap((message) => holderOf(message) ?? []));
  for (const card of cards) void refresh(card);
}

// The messages whose cards are to be looked at again.
const touched = new Set<SafehouseMessage>();

/** A reply, the wounds that follow and a whole crowd's payments redraw a card once, after the last of them. */
async function refreshOnceSettled(messages: readonly SafehouseMessage[]): Promise<void> {
  for (const message of messages) touched.add(message);
  await allSettled();
  refreshAll([...touched]);
  touched.clear();
}

const answered = new Set<SafehouseMessage>();

/** Once, however many NPCs have just rolled on it. */
async function announceOnceSettled(card: SafehouseMessage): Promise<void> {
  answered.add(card);
  await allSettled();
  if (answered.delete(card)) announceCard(card);
}

export function keepCardsCurrent(): void {
  // After a pause, in which settling the reply begins.
  const onReply = (message: SafehouseMessage): void => {
    if (message.drawnOn) setTimeout(() => void refreshOnceSettled([message]));
  };
  Hooks.on("createChatMessage", onReply);
  Hooks.on("deleteChatMessage", onReply);
  Hooks.on("createChatMessage", (message) => {
    const card = message.drawnOn && message.isRoll && holderOf(message);
    if (card) setTimeout(() => void announceOnceSettled(card));
  });
  Hooks.on("safehouse.settingsChanged", () => refreshAll(game.messages.contents));
  // Kept up as messages come, since asking for the newest copies the whole log.
  let newest: SafehouseMessage[] | undefined;
  Hooks.on("createChatMessage", (message) => void (newest &&= [...newest, message].slice(-LIVE_MESSAGES)));
  Hooks.on("deleteChatMessage", () => void (newest = undefined));
  onTableChange(() => void refreshOnceSettled((newest ??= game.messages.contents.slice(-LIVE_MESSAGES))));
}
