// An item that arrives from a compendium, the sidebar or another actor.
import { phrase, refuse } from "../../engine/core/text.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import type { SafehouseItem } from "../../documents/item.ts";
import { SORT_STEP } from "../../models/equipment.ts";
import { inform } from "../../platform/notices.ts";
import { stored } from "./inputs.ts";
import { actorLayout, itemLayout, typeName } from "./layouts.ts";
import { fitsOn, mountedOn, mountPathOf } from "./mounts.ts";
import { mayGoOn } from "./questions.ts";
import { allSaved, inTurn, saveValue } from "./saving.ts";

export function lastPlaceIn(actor: SafehouseActor): number {
  return Math.max(0, ...actor.items.map(({ sort }) => sort)) + SORT_STEP;
}

function requireUsable(actor: SafehouseActor, item: SafehouseItem): void {
  const names = { item: item.name, name: actor.name };
  const system: object = item.system;
  if (!("rulesetId" in system) || system.rulesetId !== actor.model.ruleset.id) refuse("foreignItem", names);
  // An item that no tab lists could never be seen or deleted.
  if (!actorLayout(actor).tabs.some(({ lists }) => lists.includes(item.type)))
    refuse("noPlaceFor", { ...names, type: typeName("Item", item.type) });
}

/** The copy leaves behind what tied it to its last owner: its mount, and the receipts of their shots. */
async function addCopy(
  actor: SafehouseActor,
  item: SafehouseItem,
  host?: SafehouseItem,
): Promise<SafehouseItem | null> {
  const { _id, folder, system: source, ...data } = item.toObject();
  const { ledger, ...system } = source as Record<string, unknown>;
  const path = mountPathOf(item);
  if (path) foundry.utils.setProperty(system, path, host && fitsOn(host, item) ? host.id : "");
  const copy = { ...data, system, sort: lastPlaceIn(actor) } as Item.CreateData;
  const [created] = (await actor.createEmbeddedDocuments("Item", [copy])) ?? [];
  if (!created) return null;
  for (const accessory of mountedOn(item)) await addCopy(actor, accessory, created);
  return created;
}

async function takeIn(
  actor: SafehouseActor,
  item: SafehouseItem,
  under: SafehouseItem | undefined,
): Promise<SafehouseItem | null> {
  const { repeats } = itemLayout(item);
  const owned = actor.items.find(({ type, system }) => type === item.type && !!repeats?.matches(system, item.system));
  if (!owned) return addCopy(actor, item, under);
  const names = { item: owned.name, name: actor.name };
  const path = repeats?.quantity ?? refuse("alreadyHas", names);
  const total = Number(stored(owned, path)) + Number(stored(item, path));
  await saveValue(owned, `system.${path}`, total);
  inform(phrase("sheet.stacked", { ...names, total }));
  return owned;
}

/** `under` is the item on whose row it was dropped. */
export async function receiveItem(
  actor: SafehouseActor,
  item: SafehouseItem,
  under: SafehouseItem | undefined,
): Promise<SafehouseItem | null> {
  requireUsable(actor, item);
  // Loaded here, since it brings all of character creation with it.
  const { lackOfRoomFor } = await import("../../actions/build.ts");
  await allSaved();
  // Asked out of turn, so that an open question does not hold up every sheet.
  if (!(await mayGoOn(lackOfRoomFor(actor, item), "career.fitAnyway"))) return null;
  return inTurn(() => takeIn(actor, item, under));
}
