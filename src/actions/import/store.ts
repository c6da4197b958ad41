// Writes an import to the world. Foundry has no transactions, so each write notes how to take it back.
import type { Seating } from "../../engine/core/crew.ts";
import { phrase, refuse } from "../../engine/core/text.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import { iconOfType } from "../../documents/artwork.ts";
import { layered } from "../../import/match.ts";
import { withOpening } from "../../import/opening.ts";
import type { Data, Unread } from "../../import/shape.ts";
import { SORT_STEP } from "../../models/equipment.ts";
import { careerOf } from "../../models/career.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import { checkDestination, earlierImportOf, marking, markOn, mayCreateActors } from "./destinations.ts";
import { notesOf, withoutImported } from "./notes.ts";
import type { ReadyActor, ReadyItem } from "./prepare.ts";

type Undo = (() => Promise<unknown>)[];
type ItemSource = Item.CreateData & { _id: string };

function mayStorePictures(): boolean {
  return game.user.can("FILES_UPLOAD");
}

/** What could not be read, with what this user may not store. */
export function leftOutOf(ready: ReadyActor): Unread[] {
  const barred = ready.vehicles.filter((vehicle) => !mayCreateActors() && !earlierImportOf(vehicle));
  return [
    ...ready.unread,
    ...barred.map(({ name }) => ({ what: phrase("import.unread.gmsVehicle"), text: name })),
    ...(ready.portrait && !mayStorePictures() ? [{ what: phrase("import.unread.gmsPortrait"), text: "" }] : []),
  ];
}

export function itemSource({ key, name, type, img, system, source }: ReadyItem): Item.CreateData {
  const known = source && { img, _stats: { compendiumSource: source } };
  return { name, type, system: structuredClone(system), ...known, ...marking({ identity: key }) } as Item.CreateData;
}

/** An item that the actor has already keeps its id: the one of the same key, or else of the same name. */
function itemSources(items: readonly ReadyItem[], actor?: SafehouseActor): ItemSource[] {
  const free = new Set(actor?.items.contents);
  const claim = (isSame: (old: Item.Implementation) => boolean): string | undefined => {
    const found = [...free].find(isSame);
    return found && free.delete(found) ? String(found.id) : undefined;
  };
  const byKey = items.map(({ key, type }) => claim((old) => old.type === type && markOn(old)?.identity === key));
  const ids = new Map(
    items.map(({ key, type, name }, index) => [
      key,
      byKey[index] ?? claim((old) => old.type === type && old.name === name) ?? foundry.utils.randomID(),
    ]),
  );
  return items.map((item, index) => {
    const mounting = item.mountedOn !== undefined && { mountedOn: ids.get(item.mountedOn) ?? "" };
    const source = itemSource({ ...item, system: { ...item.system, ...mounting } });
    return { ...source, _id: String(ids.get(item.key)), sort: (index + 1) * SORT_STEP };
  });
}

function careerFor({ type, karma, system }: ReadyActor, actor?: SafehouseActor): Data {
  const career = actor && careerOf(actor);
  if (actor ? !career : !type.endsWith("Runner")) return {};
  const had = Number(actor && foundry.utils.getProperty(actor.system, "nuyen")) || 0;
  const stated = { karma, nuyen: Number(system.nuyen ?? had) - had };
  const entries = withOpening(career?.entries ?? [], stated, { id: foundry.utils.randomID(), at: Date.now() });
  return { career: { finished: true, entries } };
}

async function create(ready: ReadyActor, driver: SafehouseActor | undefined, undo: Undo): Promise<SafehouseActor> {
  const { name, type, identity } = ready;
  const notes = notesOf(ready.notes, leftOutOf(ready), ready.differences);
  const crew = driver && { crew: [{ uuid: driver.uuid, name: driver.name, seat: "driver" }] satisfies Seating[] };
  const data = {
    name,
    type,
    items: itemSources(ready.items),
    ...marking({ identity, notes }),
    system: layered(ready.system, careerFor(ready), { notes, ...crew }),
    ...(driver && {
      ownership: driver.toObject().ownership,
      prototypeToken: { actorLink: true, disposition: driver.prototypeToken.disposition, bar2: { attribute: null } },
    }),
  };
  const actor = (await Actor.create(data as Actor.CreateData)) ?? refuse("import.notSaved");
  undo.push(() => actor.delete());
  return actor;
}

/** Items that were added by hand stay. Those of an earlier import that the file no longer has go. */
async function updateItems(actor: SafehouseActor, items: readonly ReadyItem[], undo: Undo): Promise<void> {
  const before = actor.items.map((item) => item.toObject() as ItemSource);
  const sources = itemSources(items, actor);
  const isListed = ({ _id }: ItemSource): boolean => sources.some((source) => source._id === _id);
  const added = sources.filter(({ _id }) => !actor.items.has(_id));
  const dropped = before.filter((old) => !isListed(old) && markOn(old as { flags: object }));
  const changed = sources
    .filter(({ _id }) => actor.items.has(_id))
    .map(({ _id, name, flags, system }) => {
      const { ledger, choices, ...stated } = system as Data;
      return { _id, name, flags, system: stated };
    });
  const idsOf = (list: ItemSource[]): string[] => list.map(({ _id }) => _id);

  await actor.createEmbeddedDocuments("Item", added, { keepId: true });
  undo.push(() => actor.deleteEmbeddedDocuments("Item", idsOf(added)));
  await actor.updateEmbeddedDocuments("Item", changed as Item.UpdateData[]);
  undo.push(() => actor.updateEmbeddedDocuments("Item", before.filter(isListed) as Item.UpdateData[]));
  await actor.deleteEmbeddedDocuments("Item", idsOf(dropped));
  undo.push(() => actor.createEmbeddedDocuments("Item", dropped, { keepId: true }));
}

/** Art, ownership and wounds stay, and so does the name once the actor is this character. */
async function update(actor: SafehouseActor, ready: ReadyActor, undo: Undo): Promise<SafehouseActor> {
  const { identity, name } = ready;
  const [before, mark] = [actor.toObject(), markOn(actor)];
  const notes = notesOf(ready.notes, leftOutOf(ready), ready.differences);
  const own = withoutImported(String((before.system as Data).notes), mark?.notes ?? "");
  const stated = Object.entries(ready.system).filter(([field]) => field in before.system && !field.startsWith("wound"));
  const system = layered(Object.fromEntries(stated), careerFor(ready, actor), { notes: own + notes });
  const naming = mark?.identity !== identity && { name, prototypeToken: { name } };

  await updateItems(actor, ready.items, undo);
  await actor.update({ ...naming, system, ...marking({ identity, notes }) } as Actor.UpdateData);
  const restored = { name: before.name, prototypeToken: { name: before.prototypeToken.name }, system: before.system };
  undo.push(() => actor.update({ ...restored, ...marking(mark ?? { identity: "", notes: "" }) } as Actor.UpdateData));
  return actor;
}

/** Foundry saves an embedded picture as a file of the world. A portrait that someone chose is never replaced. */
async function showPortrait(actor: SafehouseActor, { portrait }: ReadyActor): Promise<void> {
  const icon = iconOfType(actor.type);
  if (!portrait || !mayStorePictures() || actor.img !== icon) return;
  const token = actor.prototypeToken.texture.src === icon && { prototypeToken: { texture: { src: portrait } } };
  await actor.update({ img: portrait, ...token });
}

async function storeOne(ready: ReadyActor, onto: SafehouseActor | undefined, undo: Undo): Promise<SafehouseActor> {
  checkDestination(ready, onto);
  const actor = await (onto ? update(onto, ready, undo) : create(ready, undefined, undo));
  for (const vehicle of ready.vehicles) {
    const earlier = earlierImportOf(vehicle);
    if (earlier) await update(earlier, vehicle, undo);
    else if (mayCreateActors()) await create(vehicle, actor, undo);
  }
  await showPortrait(actor, ready);
  return actor;
}

/**
 * Stores a character with their vehicles, or nothing. By default it goes onto the actor of an earlier import, if
 * there is one; `null` asks for a new actor.
 */
export function storeActor(ready: ReadyActor, onto?: SafehouseActor | null): Promise<SafehouseActor> {
  return oneAtATime("import", async () => {
    const undo: Undo = [];
    try {
      return await storeOne(ready, onto === undefined ? earlierImportOf(ready) : (onto ?? undefined), undo);
    } catch (error) {
      for (const takeBack of undo.reverse()) await takeBack();
      throw error;
    }
  });
}
