// What only the GM does with a blast: set one off with no thrower, and say who stands where.
import { Form, type Choices } from "../engine/core/form.ts";
import { Refusal, refuse } from "../engine/core/text.ts";
import { loadPlaybooks, rulesetNamed } from "../engine/rulesets.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import type { SafehouseItem } from "../documents/item.ts";
import { figureOf, partyOf, type Someone } from "../documents/parties.ts";
import type { Thread } from "../documents/thread.ts";
import { isExplosiveModel } from "../models/explosive.ts";
import { askForPoint, type Aim } from "./aim.ts";
import { areaAround } from "./area.ts";
import { draftWithNoRoller, requireWithinReach, type RollRequest } from "./draft.ts";
import { requestFor } from "./items.ts";
import { replyAs } from "./reply.ts";
import { roll, rollDrafts } from "./roll.ts";

/** One that an actor carries is spent. One from the sidebar or a compendium is only the pattern for the trap. */
export async function setOff(
  item: SafehouseItem,
  options: Aim & Pick<RollRequest, "rollMode"> = {},
): Promise<SafehouseMessage> {
  const model: object = item.system;
  if (!isExplosiveModel(model)) refuse("notAnExplosive", { item: item.name });
  if (!game.user.isGM) refuse("gmOnly");
  const point = await askForPoint(options);
  if (item.actor && !item.pack) return roll({ ...requestFor(item), ...options, point, choices: { placed: true } });

  const ruleset = rulesetNamed(model.rulesetId);
  await loadPlaybooks(ruleset);
  const named = point ? [] : (options.targets ?? [...game.user.targets]);
  const victims = named.map((someone) => figureOf(someone) ?? refuse("targetGone"));
  const area = areaAround({ point, token: victims[0]?.token }, null, ruleset);
  const draft = draftWithNoRoller(
    ruleset,
    model.roll.procedure,
    { victims },
    (procedure, attempt) =>
      procedure.setOff?.(model.explosive, { ...attempt, area }) ?? refuse("notAnExplosive", { item: item.name }),
  );
  return rollDrafts([draft], model.roll.procedure, options.rollMode);
}

/** The questions about one victim, or with no `bout` about a new one, and the terms that the answers give. */
export function draftAmendment(
  { card, procedure, rules }: Thread,
  bout: number | undefined,
  choices: Choices,
): { form: Form; terms: unknown } {
  const form = new Form(choices);
  const action = card.bouts[bout ?? 0]?.action;
  if (!action || !procedure.amend) refuse("nothingToAnswer");
  return { form, terms: procedure.amend(action, form, rules, bout === undefined) };
}

/** Puts someone in the blast, or changes how they stand to it. Dice that they have rolled stand. */
export async function placeVictim(message: SafehouseMessage, who: Someone | number, choices: Choices): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  await replyAs(message, 0, "action", (thread) => {
    const { bouts } = thread.card;
    const figure = typeof who === "number" ? undefined : (figureOf(who) ?? refuse("targetGone"));
    if (figure) requireWithinReach(thread.ruleset, thread.card.procedure, figure.actor);
    const index = figure ? bouts.findIndex(({ opponent }) => opponent?.uuid === figure.actor.uuid) : Number(who);
    const joins = figure && index < 0;
    const { form, terms } = draftAmendment(thread, joins ? undefined : index, choices);
    if (form.refusal) throw new Refusal(form.refusal);
    return [
      joins
        ? { kind: "join", bout: bouts.length, opponent: partyOf(figure), terms }
        : { kind: "amend", bout: index, terms },
    ];
  });
}
