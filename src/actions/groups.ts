// NPCs who attack or resist in one click. Each has a bout of their own on the card, and so pays for themselves.
import type { Choices } from "../engine/core/form.ts";
import { withFollowers } from "../engine/core/initiative/fight.ts";
import { phrase, refuse } from "../engine/core/text.ts";
import type { Place } from "../engine/exchange.ts";
import { procedureOf } from "../engine/rulesets.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import type { SafehouseItem } from "../documents/item.ts";
import { figureOf, ownedFigure, type Figure, type Someone } from "../documents/parties.ts";
import { encounterData } from "../models/combat.ts";
import { groupOf, type GroupMark } from "../models/group.ts";
import { rollOfItem } from "../models/roles.ts";
import { warn } from "../platform/notices.ts";
import { eachOnce } from "./chosen.ts";
import type { RollRequest } from "./draft.ts";
import { requestFor } from "./items.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { openThread } from "./reply.ts";
import { answerTogether, settledFor, waitsForGm } from "./settle.ts";
import { rollThoseWhoCan } from "./together.ts";

export interface Group extends GroupMark {
  members: Figure[];
}

/** The groups on the scene in view, and those that were made with no scene. */
export function groupsInPlay(): Group[] {
  const copies = game.scenes.current?.tokens.filter(({ actorLink }) => !actorLink) ?? [];
  const singles = game.actors.filter(({ prototypeToken }) => prototypeToken.actorLink);
  const groups = new Map<string, Group>();
  for (const figure of [...copies, ...singles].flatMap((someone) => figureOf(someone) ?? [])) {
    const mark = groupOf(figure.actor);
    if (mark) groups.set(mark.id, { ...mark, members: [...(groups.get(mark.id)?.members ?? []), figure] });
  }
  return [...groups.values()];
}

/** Those who are on their feet. While it is the turn of some of them, only those. */
export function readyToAttack(members: readonly Figure[]): Figure[] {
  const { combat } = game;
  const fight = combat && encounterData(combat).fight;
  const present = fight ? withFollowers(fight, fight.acting).map((id) => combat.combatants.get(id)?.actor) : [];
  const standing = members.filter(({ actor }) => actor.character.canAct);
  const acting = standing.filter(({ actor }) => present.includes(actor));
  return acting.length > 0 ? acting : standing;
}

/** A blast or a spell fills a card by itself, with its own scatter or drain. */
export function jointWeapons(actor: SafehouseActor): SafehouseItem[] {
  return actor.items.filter((item) => {
    const roll = rollOfItem(item);
    const procedure = roll?.choices && procedureOf(actor.model.ruleset, roll.procedure);
    return procedure?.respond !== undefined && !procedure.aimsAtPoint && !procedure.spreads;
  });
}

/** Each attacks with their own weapon of that name, as its row is set. The targets are dealt out in turn. */
export async function attackTogether(
  members: readonly Someone[],
  weapon: string,
  { targets = [...game.user.targets], choices, rollMode }: Pick<RollRequest, "targets" | "choices" | "rollMode"> = {},
): Promise<SafehouseMessage> {
  if (!game.user.isGM) refuse("gmOnly");
  if (targets.length === 0) refuse("noGroupTarget");
  const figures = eachOnce(members.map(ownedFigure));
  const held = figures.map((figure) => ({
    figure,
    item: jointWeapons(figure.actor).find(({ name }) => name === weapon),
  }));
  const kind =
    held.flatMap(({ item }) => item ?? []).map(requestFor)[0]?.procedure ?? refuse("noGroupWeapon", { weapon });
  const armed = held.flatMap(({ figure, item }) => {
    const request = item && requestFor(item);
    return request?.procedure === kind ? { ...request, who: figure.token ?? figure.actor } : [];
  });
  const { card, leftOut } = await rollThoseWhoCan(
    armed.map((request, index) => ({
      ...request,
      choices: { ...request.choices, ...choices },
      targets: targets.slice(index % targets.length).slice(0, 1),
    })),
    rollMode,
  );
  if (armed.length < figures.length) warn(phrase("groups.unarmed", { count: figures.length - armed.length, weapon }));
  leftOut.forEach(warn);
  return card;
}

/** Rolls all that the card awaits from NPCs, soaks included. `chosen` gives what the GM has set on the card. */
export async function answerForAll(message: SafehouseMessage, chosen?: (place: Place) => Choices): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  await oneAtATime(message.uuid, async () => {
    const owed = (): boolean => openThread(message).pending().some(waitsForGm);
    if (!owed()) refuse("nothingToAnswer");
    while (owed()) {
      for (const actor of await answerTogether(openThread(message), waitsForGm, chosen))
        await settledFor(message, actor);
    }
  });
}
