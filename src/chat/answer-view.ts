// The part of a card that waits for its opponent.
import {
  partyOn,
  type Outcome,
  type Party,
  type Pending,
  type Side,
  type Slot,
  type Test,
} from "../engine/core/card.ts";
import type { Choices } from "../engine/core/form.ts";
import type { Place } from "../engine/exchange.ts";
import { draftAnswer, isWithinReach, type AnswerDraft } from "../actions/draft.ts";
import { fieldView, type FieldView } from "../apps/parts/fields.ts";
import { factView, nameOf, type FactView } from "../apps/parts/numbers.ts";
import { oddsView, type OddsView } from "../apps/parts/odds.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import { actorOf, figureOf, mayObserve, mayRecognise, partyOf } from "../documents/parties.ts";
import type { Thread } from "../documents/thread.ts";
import { say, translate } from "../platform/language.ts";

export interface AnswerView {
  slot: Slot;
  /** For those who can only wait. */
  waiting?: string;
  candidates?: { uuid: string; name: string }[];
  form?: {
    icon: string;
    heading: string;
    button: string;
    fields: FieldView[];
    facts: FactView[];
    odds?: OddsView;
    refusal?: string;
  };
}

// Dice set but not yet rolled. Every drawing of the card shows the same ones.
const chosen = new WeakMap<object, Record<string, Choices>>();

export function choicesOn({ message }: Thread, { bout, slot }: Place): Choices {
  const all = chosen.get(message) ?? {};
  chosen.set(message, all);
  return (all[`${bout}-${slot}`] ??= {});
}

function nameWithOperator(party: Party): string {
  const { operator } = party;
  return operator ? translate("vehicle.operated", { name: nameOf(party), operator: nameOf(operator) }) : nameOf(party);
}

/** Who rolls, and for a follow-up what they roll. */
export function headingOf({ by, label }: Pick<Test, "by" | "label">, slot: Slot): string {
  const name = by ? nameWithOperator(by) : "";
  return slot === "response" ? name : translate("card.followUp", { name, test: label });
}

export function iconOf(side: Side, outcome: Outcome | undefined): string {
  return side === "response" && !outcome?.ally ? "fa-shield-halved" : "fa-dice";
}

/** Old cards are drawn while the canvas is still loading, when it cannot yet say what is in sight. */
function isInSight(token: TokenDocument | null): boolean {
  return !canvas?.ready || token?.object?.isVisible !== false;
}

/** Whether a stranger has a deck is not for a list to give away. */
function couldAnswer({ ruleset, procedure, card }: Thread, actor: SafehouseActor): boolean {
  if (!actor.isCharacter || !isWithinReach(ruleset, card.procedure, actor)) return false;
  return procedure.canAnswer?.(mayObserve(actor) ? actor.character : undefined, actor.model.isHost ?? false) ?? true;
}

/** Who this user could name as the opponent: the scene's tokens, or with none the actors that they can see. */
function candidatesFor(thread: Thread, bout: number): AnswerView["candidates"] {
  const tokens = game.scenes.current?.tokens.contents ?? [];
  // An opponent in the Matrix need not stand on the scene.
  const reachesFar = tokens.length === 0 || thread.procedure.canAnswer !== undefined;
  const placed = new Set(tokens.map(({ actorId }) => actorId));
  const everyone = [
    ...tokens,
    ...(reachesFar ? game.actors.filter(({ id, visible }) => visible && !placed.has(id)) : []),
  ];
  const roller = thread.card.bouts[bout]?.action.by?.uuid;
  return everyone
    .flatMap((someone) => figureOf(someone) ?? [])
    .filter(
      ({ actor, token }) =>
        couldAnswer(thread, actor) && actor.uuid !== roller && (game.user.isGM || actor.isOwner || isInSight(token)),
    )
    .map(partyOf)
    .filter((opponent) => mayRecognise(opponent) && thread.wouldAccept({ kind: "pick", bout, opponent }))
    .map(({ token, uuid, name }) => ({ uuid: token ?? uuid, name }));
}

export function answerView(thread: Thread, due: Place & Pending): AnswerView {
  const { bout: index, slot, side, optional } = due;
  const bout = thread.card.bouts[index];
  const party = bout ? partyOn(bout, side) : null;
  const actor = actorOf(party);
  if (!party || !actor) {
    const candidates = side === "response" ? candidatesFor(thread, index) : [];
    const unpicked = game.user.isGM && candidates?.length === 0 ? "card.nobodyToPick" : "card.noOpponent";
    const waiting = party ? translate("card.opponentGone", { name: nameOf(party) }) : translate(unpicked);
    return { slot, waiting, candidates };
  }
  if (!actor.isOwner)
    return { slot, waiting: optional ? undefined : translate("card.waiting", { name: nameOf(party) }) };

  const draftWith = (choices: Choices): AnswerDraft => draftAnswer(thread, due, choices);
  const choices = choicesOn(thread, due);
  const draft = draftWith(choices);
  const { fields, odds } = oddsView(draft, choices, { redraft: draftWith, quick: true });
  return {
    slot,
    form: {
      icon: iconOf(side, thread.outcomes[index]),
      heading: headingOf({ by: draft.by, label: draft.test.label }, slot),
      button: translate(`card.answer.${slot === "response" ? thread.card.procedure : slot.replace(/-\d+$/, "")}`),
      fields: [...draft.fields, ...fields].filter(({ quick }) => quick).map(fieldView),
      facts: draft.test.facts.map(factView),
      odds: odds[0],
      refusal: draft.refusal && say(draft.refusal),
    },
  };
}
