// The card of a request: a row for each character, with their button or their answer.
import type { Party } from "../engine/core/card.ts";
import type { TestRequest } from "../engine/core/gm/requests.ts";
import { Refusal, refuse } from "../engine/core/text.ts";
import { loadPlaybooks, rulesetNamed } from "../engine/rulesets.ts";
import { answerRequest, answersOf, draftAsked, requestOn, rollerFor } from "../actions/requests.ts";
import { hidesNumbers, openAskedRoll } from "../apps/gm/asked-roll.ts";
import { isRepeatClick } from "../apps/handlebars.ts";
import { factView, type FactView } from "../apps/parts/numbers.ts";
import { oddsView, type OddsView } from "../apps/parts/odds.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import { actorOf, mayRecognise } from "../documents/parties.ts";
import { say, translate } from "../platform/language.ts";
import { explainingRefusals } from "../platform/notices.ts";
import { onCardClick } from "./buttons.ts";
import { cardView, type CardView } from "./card-view.ts";

interface RowView {
  index: number;
  name: string;
  answers?: (CardView & { id: string | null })[];
  /** Said in place of an answer or a button. */
  status?: string;
  form?: { facts?: FactView[]; odds?: OddsView; refusal?: string; mayRoll: boolean };
}

interface RequestView {
  title: string;
  subtitle: string;
  note?: string;
  rows: RowView[];
  mayRollRest: boolean;
}

function formFor(request: TestRequest, party: Party): RowView["form"] {
  try {
    const draft = draftAsked(request, rollerFor(party), {});
    const form = { refusal: draft.refusal && say(draft.refusal), mayRoll: true };
    if (hidesNumbers(request)) return form;
    // The GM may have many rows, and finds the odds in each one's dialog.
    const odds = game.user.isGM ? undefined : oddsView(draft, {}).odds[0];
    return { ...form, odds, facts: draft.bouts[0]?.action.facts.map(factView) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: say(error.reason), mayRoll: false };
  }
}

function rowFor(message: SafehouseMessage, request: TestRequest, party: Party): Partial<RowView> {
  const answers = answersOf(message, party);
  // Foundry v13 shows a blind message with no dice to its author, as when hits are bought.
  const shown = hidesNumbers(request) ? [] : answers.filter((thread) => thread.message.isContentVisible);
  if (shown.length > 0) return { answers: shown.map((thread) => ({ ...cardView(thread), id: thread.message.id })) };
  if (answers.length > 0) return { status: translate("request.rolled") };
  const actor = actorOf(party);
  if (!actor) return { status: translate("card.opponentGone", { name: party.name }) };
  return actor.isOwner ? { form: formFor(request, party) } : { status: translate("request.waiting") };
}

export async function requestView(message: SafehouseMessage): Promise<RequestView> {
  const request = requestOn(message);
  await loadPlaybooks(rulesetNamed(request.ruleset));
  const { title, label, terms, mode, parties } = request;
  const rows = parties.flatMap((party, index) =>
    mayRecognise(party) ? { index, name: party.name, ...rowFor(message, request, party) } : [],
  );
  return {
    title: title || say(label),
    subtitle: [...(title ? [label] : []), ...(hidesNumbers(request) ? [] : terms)].map(say).join(" · "),
    note: mode === "public" ? undefined : translate(mode === "blind" ? "request.blindNote" : "request.privateNote"),
    rows,
    mayRollRest: game.user.isGM && rows.filter(({ form }) => form?.mayRoll).length > 1,
  };
}

/** One character who cannot roll does not hold up the others. */
async function rollRest(message: SafehouseMessage): Promise<void> {
  for (const party of requestOn(message).parties) {
    if (actorOf(party) && answersOf(message, party).length === 0)
      await explainingRefusals(() => answerRequest(message, rollerFor(party)));
  }
}

async function press(message: SafehouseMessage, { requestAction, row }: DOMStringMap): Promise<unknown> {
  if (requestAction === "rollRest") return rollRest(message);
  const request = requestOn(message);
  const who = rollerFor(request.parties[Number(row)] ?? refuse("actorGone"));
  if (requestAction === "roll") return answerRequest(message, who);
  return openAskedRoll(request, who, (choices) => answerRequest(message, who, choices));
}

/** A button inside an answer belongs to that answer's own card. */
export function onRequestClick(message: SafehouseMessage, event: Event): void {
  const target = event.target as HTMLElement;
  const answer = game.messages.get(target.closest<HTMLElement>("[data-answer]")?.dataset.answer ?? "");
  if (answer) return onCardClick(answer, event);
  const button = target.closest<HTMLElement>("[data-request-action]");
  if (button && !isRepeatClick(event)) void explainingRefusals(() => press(message, button.dataset));
}
