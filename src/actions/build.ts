// Reading and changing a runner for the builder and the ledger.
import { CAREERS } from "../engine/careers.ts";
import type { CareerRules } from "../engine/core/advance.ts";
import type { Belonging, Build, Edit, Review } from "../engine/core/build.ts";
import { refuse, type Phrase } from "../engine/core/text.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import { careerOf } from "../models/career.ts";
import { keysOn, vehiclesWith } from "../models/crew.ts";
import { inSheetOrder, SORT_STEP } from "../models/equipment.ts";
import { rulesInForce } from "../platform/rules.ts";

export function careerRules(actor: SafehouseActor): CareerRules {
  return (careerOf(actor) && CAREERS[actor.model.ruleset.id]) ?? refuse("noCareer", { name: actor.name });
}

export function belongingOf(item: Item.Implementation | Actor.Implementation): Belonging {
  const { name, type, img, system } = item.toObject();
  return { id: item.id ?? "", name, type, img: img ?? undefined, system: system as Belonging["system"] };
}

/** A vehicle whose keys they bought is paid for with those. */
function garageOf(actor: SafehouseActor): Belonging[] {
  const bought = actor.items.map((item) => keysOn(item)?.delivered);
  return vehiclesWith(actor)
    .filter(({ parent }) => !bought.includes(parent.id ?? ""))
    .filter(({ crew }) => crew.some(({ uuid, seat }) => uuid === actor.uuid && seat === "driver"))
    .flatMap(({ parent }) => [parent, ...parent.items.contents].map(belongingOf));
}

export function buildOf(actor: SafehouseActor): Build {
  const items = inSheetOrder(actor.items.contents).map(belongingOf);
  const system = foundry.utils.deepClone(actor._source.system);
  return {
    character: actor.character,
    system,
    items,
    garage: garageOf(actor),
    rules: rulesInForce(actor.model.ruleset),
  };
}

/** Why a character's body cannot take an item, if it is ware. */
export function lackOfRoomFor(actor: SafehouseActor, item: Item.Implementation): Phrase | undefined {
  return CAREERS[actor.model.ruleset.id]?.lackOfRoom(buildOf(actor), belongingOf(item));
}

export function reviewOf(actor: SafehouseActor): Review {
  return careerRules(actor).creation.review(buildOf(actor));
}

/** Gives the ids of the new items. */
export async function addItems(actor: SafehouseActor, items: readonly Omit<Belonging, "id">[]): Promise<string[]> {
  if (items.length === 0) return [];
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  const data = items.map(({ name, type, img, system, source }, index) => ({
    name,
    type,
    system: structuredClone(system),
    sort: last + (index + 1) * SORT_STEP,
    ...(img && { img }),
    ...(source && { _stats: { compendiumSource: source } }),
  }));
  const created = await actor.createEmbeddedDocuments("Item", data as Item.CreateData[]);
  return (created ?? []).map(({ id }) => id ?? "");
}

/** A copy, because an update rewrites the lists and objects of `_source` in place. */
export function storedAt(actor: SafehouseActor, { item, path }: Omit<Edit, "value">): unknown {
  const document = item ? actor.items.get(item) : actor;
  return document && structuredClone(foundry.utils.getProperty(document._source, `system.${path}`));
}

/** The runner's own edits go in one update, after those of the items. */
export async function applyEdits(actor: SafehouseActor, edits: readonly Edit[]): Promise<void> {
  const onItems = edits.flatMap(({ item, path, value }) => (item ? { _id: item, [`system.${path}`]: value } : []));
  if (onItems.length > 0) await actor.updateEmbeddedDocuments("Item", onItems);
  const own = edits.flatMap(({ item, path, value }) => (item ? [] : [[`system.${path}`, value] as const]));
  if (own.length > 0) await actor.update(Object.fromEntries(own));
}

/** Makes a change in the builder, and then whatever the ruleset says follows from it. */
export async function building(actor: SafehouseActor, change: () => Promise<unknown>): Promise<void> {
  const before = buildOf(actor);
  await change();
  await applyEdits(actor, careerRules(actor).creation.following(before, buildOf(actor)));
}
