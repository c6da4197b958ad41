// Choosing from a list whatever can also be dragged to, about or from a sheet, for those who use a keyboard.
import { phrase, refuse, type Phrase } from "../../engine/core/text.ts";
import { itemsOnOffer } from "../../actions/catalogue.ts";
import { board } from "../../actions/crew.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import type { SafehouseItem } from "../../documents/item.ts";
import { crewedModel, crewOf } from "../../models/crew.ts";
import { inSheetOrder, SORT_STEP } from "../../models/equipment.ts";
import { say, translate } from "../../platform/language.ts";
import { inform } from "../../platform/notices.ts";
import { assign, itemShortcut, testShortcut } from "../hotbar.ts";
import { receiveItem } from "./drops.ts";
import { actorLayout, loadLayouts, typeName } from "./layouts.ts";
import { askToChoose } from "./questions.ts";
import { inTurn } from "./saving.ts";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

async function askForOne<Thing>(
  question: Phrase,
  button: Phrase,
  things: Thing[],
  nameOf: (thing: Thing) => string,
): Promise<Thing | undefined> {
  if (things.length === 0) refuse("nothingToPick");
  const options = things
    .map((thing, index) => ({ value: String(index), label: nameOf(thing) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return things[Number(await askToChoose(question, button, options))];
}

function typesOn(actor: SafehouseActor, tab: string | undefined): string[] {
  return actorLayout(actor).tabs.find(({ id }) => id === tab)?.lists ?? [];
}

function nameAndKind({ name, type }: SafehouseItem): string {
  return translate("sheet.ofKind", { name, kind: typeName("Item", type) });
}

/** Offers the kinds of item that one tab lists. */
export async function pickItem(actor: SafehouseActor, tab: string | undefined): Promise<void> {
  const types = typesOn(actor, tab);
  const items = (await itemsOnOffer(actor.model.ruleset.id)).filter(({ type }) => types.includes(type));
  const item = await askForOne(phrase("sheet.pickFor", { name: actor.name }), phrase("sheet.add"), items, nameAndKind);
  if (!item) return;
  await loadLayouts(item);
  await receiveItem(actor, item, undefined);
}

export async function pickCrew(vehicle: SafehouseActor): Promise<void> {
  const model = crewedModel(vehicle);
  const seated = (model ? crewOf(model) : []).flatMap(({ actor, uuid }) => (actor ? uuid : []));
  const onScene = game.scenes.current?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  const able = [...new Set([...game.actors, ...onScene])].filter(
    (actor) =>
      actor.isOwner &&
      actor.isCharacter &&
      !crewedModel(actor) &&
      actor.model.ruleset === vehicle.model.ruleset &&
      !seated.includes(actor.uuid),
  );
  const question = phrase("vehicle.crew.pickFor", { name: vehicle.name });
  const member = await askForOne(question, phrase("sheet.add"), able, ({ token, name }) => token?.name ?? name);
  if (member) await inTurn(() => board(vehicle, member));
}

/** Asks which of a tab's rows moves, and then where to in its own list. */
export async function pickRowToMove(actor: SafehouseActor, tab: string | undefined): Promise<void> {
  const listOf = (type: string): SafehouseItem[] => inSheetOrder(actor.items.filter((item) => item.type === type));
  const lists = typesOn(actor, tab).map(listOf);
  const movable = lists.filter((list) => list.length > 1).flat();
  const item = await askForOne(phrase("sheet.move.which"), phrase("sheet.move.next"), movable, nameAndKind);
  if (!item) return;
  const others = (): SafehouseItem[] => listOf(item.type).filter(({ id }) => id !== item.id);
  const places = [
    { value: "top", label: phrase("sheet.move.top") },
    ...others().map(({ id, name }) => ({ value: id ?? "", label: phrase("sheet.move.below", { name }) })),
  ];
  const above = await askToChoose(phrase("sheet.move.where", { name: item.name }), phrase("sheet.move.button"), places);
  if (!above) return;
  await inTurn(async () => {
    if (!actor.items.has(item.id ?? "")) refuse("itemGone");
    const order = others().toSpliced(others().findIndex(({ id }) => id === above) + 1, 0, item);
    const updates = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP }));
    await actor.updateEmbeddedDocuments("Item", updates);
  });
}

/** Takes the first free slot, so that no macro is lost. */
export async function pickShortcut(actor: SafehouseActor): Promise<void> {
  const tests = actorLayout(actor)
    .ratings.flatMap(({ rows }) => rows)
    .map(({ subject, label }) => testShortcut({ actor: actor.uuid, subject, name: say(label), img: actor.img ?? "" }));
  const shortcuts = [...tests, ...actor.items.contents.flatMap((item) => itemShortcut(item) ?? [])];
  const shortcut = await askForOne(phrase("sheet.hotbar.which"), phrase("sheet.add"), shortcuts, ({ name }) => name);
  if (!shortcut) return;
  const slot = HOTBAR_SLOTS.find((number) => !game.macros.has(game.user.hotbar[number] ?? "")) ?? refuse("hotbarFull");
  if (await assign(shortcut, slot)) inform(phrase("sheet.hotbar.added", { name: shortcut.name, slot }));
}
