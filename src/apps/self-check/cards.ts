import type { Ruleset } from "../../engine/core/ruleset.ts";
import { phrase } from "../../engine/core/text.ts";
import { BARE_TEST, playbookOf } from "../../engine/rulesets.ts";
import { unpaid } from "../../actions/bills.ts";
import { openThread, withdraw } from "../../actions/reply.ts";
import { answerRequest, requestTest } from "../../actions/requests.ts";
import { roll } from "../../actions/roll.ts";
import { allSettled } from "../../actions/payer.ts";
import { answerTogether, settle } from "../../actions/settle.ts";
import { showCondition, type SafehouseActor } from "../../documents/actor.ts";
import { SafehouseMessage } from "../../documents/chat-message.ts";
import { actorLayout } from "../sheets/layouts.ts";
import { expectMarkup, expectSame, expectTranslated, fail, Skip, type Checklist } from "./checklist.ts";
import { findRoll, offersOf } from "./rolls.ts";
import { SITUATIONS } from "./situations.ts";

/** The class and faces of a stored roll. */
function diceIn(json: unknown): unknown[] {
  const saved = JSON.parse(String(json)) as { class: string; terms: { results?: { result: number }[] }[] };
  return [saved.class, ...saved.terms.flatMap(({ results = [] }) => results.map(({ result }) => result))];
}

/** The message as the next launch would build it. */
function reloaded(message: SafehouseMessage): SafehouseMessage {
  const stored = message.toObject();
  const copy = new SafehouseMessage(JSON.parse(JSON.stringify(stored)) as ChatMessage.CreateData);
  const rebuilt = copy.rolls.map((one) => JSON.stringify(one));
  expectSame("rolls", rebuilt.map(diceIn), stored.rolls.map(diceIn));
  expectSame("system", copy.toObject().system, stored.system);
  return copy;
}

async function drawAgain(message: SafehouseMessage): Promise<void> {
  message.replies.forEach(reloaded);
  const frame = await reloaded(message).renderHTML();
  expectSame(".chat-message[data-message-id]", frame.matches(".chat-message[data-message-id]"), true);
  expectMarkup(frame, ".message-content .sh-card");
  expectTranslated(frame);
}

async function expectPaid(card: SafehouseMessage): Promise<void> {
  await settle(card);
  const names = unpaid(openThread(card)).map(({ document }) => document.name);
  if (names.length > 0) fail("unpaid", { names: names.join(", ") });
}

/** Answers a card to its end, draws it from its stored data, and takes it back so that the next finds everyone well. */
async function playOut(card: SafehouseMessage, cast: readonly SafehouseActor[]): Promise<void> {
  do await settle(card);
  while ((await answerTogether(openThread(card), ({ optional }) => !optional)).length > 0);
  await expectPaid(card);
  await drawAgain(card);
  await withdraw(card);
  await expectPaid(card);
  // A status comes off a moment after its wound.
  for (const actor of cast) await showCondition(actor);
}

async function askForTest(actor: SafehouseActor): Promise<void> {
  const subject = actorLayout(actor).ratings[0]?.rows[0]?.subject ?? "";
  const request = await requestTest(subject, { targets: [actor], rollMode: "blind" });
  await answerRequest(request, actor);
  await allSettled();
  await drawAgain(request);
}

export async function checkCards(list: Checklist, ruleset: Ruleset, cast: readonly SafehouseActor[]): Promise<void> {
  for (const procedure of [BARE_TEST, ...Object.keys(playbookOf(ruleset).procedures)]) {
    await list.check(`${ruleset.id}: ${procedure}`, async () => {
      const staged = await SITUATIONS[ruleset.id]?.[procedure]?.(cast);
      const offers = staged ? [{ subject: "", procedure, ...staged }] : offersOf(ruleset, procedure, cast);
      const found = findRoll(ruleset, offers, cast);
      if ("who" in found) await playOut(await roll(found), cast);
      else throw new Skip(found);
    });
  }
  const [actor] = cast;
  if (actor) await list.check(phrase("selfCheck.check.request", { id: ruleset.id }), () => askForTest(actor));
}
