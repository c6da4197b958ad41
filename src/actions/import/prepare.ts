// From a file to what would be made of it. Nothing here writes to the world.
import { phrase, refuse } from "../../engine/core/text.ts";
import { layered, matcherOf, systemOf, type Matcher } from "../../import/match.ts";
import { pictureOf } from "../../import/portrait.ts";
import { readBytes } from "../../import/read.ts";
import { checkSize } from "../../import/refusals.ts";
import type { Data, ImportedActor, ImportedItem, Unread } from "../../import/shape.ts";
import { reconcile, type Difference, type MakeUp } from "../../import/totals.ts";
import { say, translate } from "../../platform/language.ts";
import { belongingOf } from "../build.ts";
import { packed } from "../catalogue.ts";
import { paragraphs } from "./notes.ts";

export interface ReadyItem {
  key: string;
  name: string;
  type: string;
  img: string | undefined;
  /** Whole and valid. */
  system: Data;
  /** The uuid of the compendium entry that it matched. */
  source: string | undefined;
  mountedOn: string | undefined;
}

export interface ReadyActor extends Omit<ImportedActor, "items" | "vehicles" | "totals"> {
  items: ReadyItem[];
  vehicles: ReadyActor[];
  differences: Difference[];
}

export interface ReadyFile {
  format: string;
  actors: ReadyActor[];
  library?: { items: ReadyItem[]; unread: Unread[] };
}

const matchers = new Map<string, Promise<Matcher>>();

export function rulesetOfType(type: string): string {
  return type.replace(/[A-Z].*/, "");
}

function matcherFor(type: string): Promise<Matcher> {
  const id = rulesetOfType(type);
  const matcher =
    matchers.get(id) ??
    packed<Item.Implementation>("Item", `${id}-`).then((entries) =>
      matcherOf(entries.map((entry) => ({ ...belongingOf(entry), source: entry.uuid }))),
    );
  matchers.set(id, matcher);
  return matcher;
}

/** Numbers the repeats of a key, so that two knives stay two. */
function numbering(): (key: string) => string {
  const seen = new Map<string, number>();
  return (key) => {
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return count > 1 ? `${key} #${count}` : key;
  };
}

/** Builds a document that is never saved, so that the schema objects before anything is made. */
function trial<Made>(name: string, make: () => Made): Made {
  try {
    return make();
  } catch (error) {
    return refuse("import.invalid", { name, cause: (error as Error).message });
  }
}

function readyItems(items: readonly ImportedItem[], match: Matcher): ReadyItem[] {
  const unique = numbering();
  return items.map((item) => {
    const { type, description, mountedOn } = item;
    const name = item.name.trim() || say(item.unnamed ?? game.i18n.localize(`TYPES.Item.${type}`));
    const entry = match(item);
    const given = layered(systemOf(item, entry), description ? { description: paragraphs(description) } : {});
    const made = trial(name, () => new CONFIG.Item.documentClass({ name, type, system: given } as Item.CreateData));
    const key = unique(item.key ?? `${type} ${name}`);
    return { key, name, type, img: entry?.img, system: belongingOf(made).system, source: entry?.source, mountedOn };
  });
}

function makeUpItems(bonuses: readonly MakeUp[], match: Matcher): ReadyItem[] {
  const [first] = bonuses;
  if (!first) return [];
  const system = { ...first.on.system, bonuses: bonuses.map(({ stat, value }) => ({ stat, value, tests: "all" })) };
  const words = { name: translate("import.makeUp.name"), description: translate("import.makeUp.description") };
  return readyItems([{ ...first.on, ...words, system }], match);
}

async function readyActor({ items: read, vehicles, totals, ...imported }: ImportedActor): Promise<ReadyActor> {
  const { type } = imported;
  const name = imported.name.trim() || game.i18n.localize(`TYPES.Actor.${type}`);
  const system = layered(imported.system);
  const match = await matcherFor(type);
  const items = readyItems(read, match);
  const { bonuses, differences } = reconcile(totals, (further) => {
    const owned = [...items, ...makeUpItems(further, match)].map((item) => ({
      _id: foundry.utils.randomID(),
      name: item.name,
      type: item.type,
      system: item.system,
    }));
    const data = structuredClone({ name, type, system, items: owned }) as Actor.CreateData;
    const actor = trial(name, () => new CONFIG.Actor.documentClass(data));
    return (path) => foundry.utils.getProperty(actor.system, `ratings.${path}`);
  });
  const portrait = pictureOf(imported.portrait ?? "");
  const noPicture = imported.portrait && !portrait ? [{ what: phrase("import.unread.portrait"), text: "" }] : [];
  const unknown = read.filter((item) => item.needsEntry && !match(item));
  const noEntry = unknown.map((item) => ({ what: phrase("import.unread.noEntry"), text: item.name }));
  const unique = numbering();
  const garage = vehicles.map((vehicle) => ({
    ...vehicle,
    identity: unique(`${imported.identity} ${vehicle.identity}`),
  }));
  return {
    ...imported,
    name,
    system,
    differences,
    portrait: portrait ?? "",
    items: [...items, ...makeUpItems(bonuses, match)],
    unread: [...imported.unread, ...noEntry, ...noPicture],
    vehicles: await Promise.all(garage.map(readyActor)),
  };
}

/** Refuses a file that cannot be used. `edition` answers a reader that asked for it. */
export async function prepareFile(file: File, edition?: string): Promise<ReadyFile> {
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => refuse("import.unopened"));
  const { format, actors, library } = readBytes(new Uint8Array(bytes), file.name, edition);
  const ready = { format, actors: await Promise.all(actors.map(readyActor)) };
  const [first] = library?.items ?? [];
  if (!library || !first) return ready;
  if (!game.user.isGM) refuse("import.libraryIsGms");
  return { ...ready, library: { ...library, items: readyItems(library.items, await matcherFor(first.type)) } };
}
