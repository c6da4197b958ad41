// The GM asks for a test. Each answer is an ordinary card that names the request, and is drawn inside it.
import type { Party } from "../engine/core/card.ts";
import { Form, type Choices, type FieldOption } from "../engine/core/form.ts";
import { optionsOf } from "../engine/core/options.ts";
import {
  isSameName,
  REQUEST_MODES,
  subjectCalled,
  termsOf,
  type AskedTest,
  type RequestMode,
  type TestRequest,
} from "../engine/core/gm/requests.ts";
import type { Ruleset } from "../engine/core/ruleset.ts";
import { Refusal, refuse } from "../engine/core/text.ts";
import { gmRulesOf, rulesetNamed } from "../engine/rulesets.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import { actorOf, figureOf, ownedFigure, partyOf, type Someone } from "../documents/parties.ts";
import { Thread } from "../documents/thread.ts";
import { crewedModel } from "../models/crew.ts";
import { RequestModel } from "../models/messages.ts";
import { rollOfItem } from "../models/roles.ts";
import { say } from "../platform/language.ts";
import { worldRuleset } from "../platform/rules.ts";
import { audienceOf, currentRollMode, type Audience } from "../platform/versions.ts";
import { chosenFigures } from "./chosen.ts";
import { draftRoll, requireSameRuleset, type Draft } from "./draft.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { postRequest } from "./post.ts";
import { rollDrafts } from "./roll.ts";

export function playersCharacters(ruleset: Ruleset): SafehouseActor[] {
  return game.actors.filter(
    (actor) =>
      actor.isCharacter &&
      actor.hasPlayerOwner &&
      actor.model.ruleset === ruleset &&
      !actor.model.isNpc &&
      !crewedModel(actor),
  );
}

function skillItems(actor: SafehouseActor): Item.Implementation[] {
  return actor.items.filter((item) => rollOfItem(item)?.procedure === "test");
}

/** The ruleset's own subjects, and then the skills that only these characters have, by name. */
export function subjectsFor(ruleset: Ruleset, actors = playersCharacters(ruleset)): FieldOption[] {
  const { subjects } = gmRulesOf(ruleset);
  const listed = new Set(subjects.map(({ label }) => say(label)));
  const names = new Set(actors.flatMap(skillItems).map(({ name }) => name));
  return [...subjects, ...[...names].filter((name) => !listed.has(name)).map((name) => ({ value: name, label: name }))];
}

/** The chat controls' mode. A request that only its GM could see would never be answered. */
export function askRequestMode(form: Form): RequestMode {
  const initial = REQUEST_MODES.find((mode) => mode === currentRollMode()) ?? "blind";
  return form.select("rollMode", optionsOf("request.mode", REQUEST_MODES), { initial });
}

export interface RequestOptions {
  /** The difficulty, and a `title`. */
  choices?: Choices;
  /** Every player's character, when absent. */
  targets?: readonly Someone[];
  rollMode?: string;
}

/** Throws a refusal that names whatever cannot be read. */
export function readTest(
  ruleset: Ruleset,
  typed: string,
  { choices = {}, rollMode }: RequestOptions,
  actors?: SafehouseActor[],
): AskedTest {
  const { value: subject, label } = subjectCalled(typed, subjectsFor(ruleset, actors), say);
  const form = new Form({ rollMode });
  const mode = askRequestMode(form);
  if (form.refusal) throw new Refusal(form.refusal);
  return { ruleset: ruleset.id, subject, label, mode, ...termsOf(gmRulesOf(ruleset), choices) };
}

/** The GMs, and whoever plays these characters. */
function circleOf(actors: readonly SafehouseActor[]): Audience {
  const users = game.users.filter((user) => actors.some((actor) => actor.testUserPermission(user, "OWNER")));
  return { whisper: users.map(({ id }) => id), blind: false };
}

export async function requestTest(subject: string, options: RequestOptions = {}): Promise<SafehouseMessage> {
  const { figures, ruleset } = chosenFigures(options.targets ?? playersCharacters(worldRuleset()));
  const actors = figures.map(({ actor }) => actor);
  const test = readTest(ruleset, subject, options, [...playersCharacters(ruleset), ...actors]);
  const request = { ...test, title: new Form(options.choices ?? {}).text("title"), parties: figures.map(partyOf) };
  return postRequest(request, test.mode === "public" ? audienceOf("public") : circleOf(actors));
}

export function requestOn(message: SafehouseMessage): TestRequest {
  const system: unknown = message.system;
  return system instanceof RequestModel && message.isByGm ? system.request : refuse("notARequest");
}

/** A character's answers that stand. There are two only if two people rolled in the same moment. */
export function answersOf(message: SafehouseMessage, { uuid }: Party): Thread[] {
  return message.replies
    .flatMap((answer) => Thread.of(answer) ?? [])
    .filter(({ card, isGenuine }) => card.bouts[0]?.action.by?.uuid === uuid && !card.withdrawn && isGenuine);
}

/** A character's roll of an asked test. The GM's choices win, and have no fields. */
export function draftAsked({ ruleset, subject, fixed }: AskedTest, who: Someone, choices: Choices): Draft {
  const { actor } = ownedFigure(who);
  requireSameRuleset(rulesetNamed(ruleset), actor);
  const isListed = gmRulesOf(actor.model.ruleset).subjects.some(({ value }) => value === subject);
  const skill = isListed ? undefined : skillItems(actor).find(({ name }) => isSameName(name, subject));
  const asked = { who, procedure: "test", subject: skill?.id ?? subject, targets: [] };
  const draft = draftRoll({ ...asked, choices: { ...choices, ...fixed } });
  return { ...draft, fields: draft.fields.filter(({ id }) => !(id in fixed)) };
}

/** A character as they were asked, unless their token has since gone. */
export function rollerFor({ token, uuid }: Party): string {
  return token && figureOf(token) ? token : uuid;
}

export async function answerRequest(
  message: SafehouseMessage,
  who: Someone,
  choices: Choices = {},
): Promise<SafehouseMessage> {
  const { actor } = ownedFigure(who);
  return oneAtATime(actor.uuid, () => {
    if (!game.messages.has(message.id ?? "")) refuse("cardGone");
    const request = requestOn(message);
    const party = request.parties.find((one) => actorOf(one) === actor) ?? refuse("notAsked", { name: actor.name });
    if (answersOf(message, party).length > 0) refuse("alreadyAnswered", { name: party.name });
    const draft = draftAsked(request, rollerFor(party), choices);
    // A roller who could take a bad roll back would simply roll again.
    const bouts = draft.bouts.map((bout) => ({ ...bout, action: { ...bout.action, binding: true } }));
    const audience = request.mode === "gm" ? circleOf([actor]) : audienceOf(request.mode);
    return rollDrafts([{ ...draft, bouts }], "test", request.mode, { audience, requestId: message.id ?? "" });
  });
}
