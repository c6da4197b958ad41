// Copies of second-edition actors and items for the Unisystem ruleset. The originals are only read.
import { Refusal, refuse, type Phrase } from "../engine/core/text.ts";
import { convertActor, convertItem, type Conversion } from "../engine/uni/convert/index.ts";
import { words, type Data, type Made, type Original, type Report } from "../engine/uni/convert/report.ts";
import { uni } from "../engine/uni/index.ts";
import { SORT_STEP } from "../models/equipment.ts";
import { say, translate } from "../platform/language.ts";
import { inform, warn } from "../platform/notices.ts";
import { SYSTEM_ID } from "../platform/paths.ts";
import { rulesInForce } from "../platform/rules.ts";
import { paragraphs } from "./import/notes.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { rulesetOfType } from "../engine/rulesets.ts";

type Copied = Actor.Implementation | Item.Implementation;
export type Convertible = Copied | Folder.Implementation;

/** What converting one document would do. It has either a `conversion` or a `refusal`. */
export interface Prospect {
  original: Copied;
  conversion?: Conversion;
  refusal?: Phrase;
}

interface Options {
  /** Make a copy even of what has one already. */
  again?: boolean;
  onProgress?(done: number, total: number): void;
}

/** Enough for one request to be worth sending, and few enough for the progress bar to move. */
const BATCH = 40;

function documentsIn(source: Convertible): Copied[] {
  if (source instanceof Actor || source instanceof Item) return [source];
  if (!(source instanceof Folder) || source.pack) refuse("uni.notConvertible");
  const contents: unknown[] = [source, ...source.getSubfolders(true)].flatMap((folder): unknown[] => folder.contents);
  return contents.filter((entry): entry is Copied => entry instanceof Actor || entry instanceof Item);
}

function prospectOf(original: Copied): Prospect {
  const convert = original instanceof Actor ? convertActor : convertItem;
  try {
    return { original, conversion: convert(original.toObject() as Original, rulesInForce(uni)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { original, refusal: error.reason };
  }
}

/** A folder stands for all that is in it and in its subfolders. */
export function prospectsFor(sources: Convertible | Convertible[]): Prospect[] {
  if (!game.user.isGM) refuse("gmOnly");
  const originals = new Set([sources].flat().flatMap(documentsIn));
  const old = [...originals]
    .filter(({ type }) => rulesetOfType(type)?.id === "sr2")
    .sort((a, b) => a.name.localeCompare(b.name));
  return old.length > 0 ? old.map(prospectOf) : refuse("uni.notConvertible");
}

/** The uuids of the originals whose copies are still in the world. */
export function alreadyConverted(): Set<unknown> {
  const flagsOf = ({ flags }: Copied): Record<string, Data | undefined> => flags as Record<string, Data | undefined>;
  return new Set([...game.actors, ...game.items].map((copy) => flagsOf(copy)[SYSTEM_ID]?.convertedFrom));
}

export function stillToConvert(prospects: readonly Prospect[], again: boolean): Prospect[] {
  const done = alreadyConverted();
  return prospects.filter(({ original, conversion }) => conversion && (again || !done.has(original.uuid)));
}

export function lostLines({ lost }: Report): string[] {
  return [...new Set(lost.map((loss) => say(words("lostLine", loss))))];
}

function lostNotes(report: Report): string {
  const lines = lostLines(report);
  return lines.length > 0 ? paragraphs(say(words("noCounterpart")), "h3") + paragraphs(lines.join("\n")) : "";
}

/** Copies go under one folder, in subfolders named as those of their originals. */
async function folderFor(type: "Actor" | "Item", mirrored: Folder.Implementation | null): Promise<string> {
  const parent = mirrored && (await folderFor(type, mirrored.folder));
  const name = mirrored?.name ?? translate("uni.convert.folder");
  const known = game.folders.find(
    (one) => one.type === type && one.name === name && (one.folder?.id ?? null) === parent,
  );
  return (known ?? (await Folder.create({ name, type, folder: parent })))?.id ?? "";
}

function dataOf({ name, type, img, system }: Made): Data {
  return { name: say(name), type, system, ...(img && { img }) };
}

async function copiesOf({ original, conversion }: Prospect): Promise<Data[]> {
  const { made = [], report } = conversion ?? {};
  const { ownership, prototypeToken } = original.toObject() as Data;
  const folder = await folderFor(original.documentName, original.pack ? null : original.folder);
  const flags = { [SYSTEM_ID]: { convertedFrom: original.uuid } };
  return made.map(({ items, ...copy }) => {
    const text = items ? "notes" : "description";
    const system = { ...copy.system, [text]: `${String(copy.system[text] ?? "")}${report ? lostNotes(report) : ""}` };
    const carried = items?.map((item, index) => ({ ...dataOf(item), sort: (index + 1) * SORT_STEP }));
    return {
      ...dataOf({ ...copy, system }),
      folder,
      flags,
      ownership,
      ...(items && { items: carried, prototypeToken }),
    };
  });
}

async function store(batch: readonly Prospect[]): Promise<Copied[]> {
  const data: Record<"Actor" | "Item", Data[]> = { Actor: [], Item: [] };
  for (const prospect of batch) data[prospect.original.documentName].push(...(await copiesOf(prospect)));
  const actors = data.Actor.length > 0 ? await Actor.createDocuments(data.Actor as unknown as Actor.CreateData[]) : [];
  const items = data.Item.length > 0 ? await Item.createDocuments(data.Item as unknown as Item.CreateData[]) : [];
  return [...actors, ...items];
}

/** Makes the copies, and then says what was made and what was not. */
export function convert(sources: Convertible | Convertible[], options: Options = {}): Promise<Copied[]> {
  return oneAtATime("convert", async () => {
    const prospects = prospectsFor(sources);
    const due = stillToConvert(prospects, options.again === true);
    const copies: Copied[] = [];
    for (let done = 0; done < due.length; done += BATCH) {
      options.onProgress?.(done, due.length);
      copies.push(...(await store(due.slice(done, done + BATCH))));
    }
    const refused = prospects.filter(({ refusal }) => refusal);
    const skipped = prospects.length - due.length - refused.length;
    if (due.length > 0) inform(words("done", { count: due.length, folder: words("folder") }));
    if (skipped > 0) inform(words("skipped", { count: skipped }));
    const [{ original, refusal } = {}, ...others] = refused;
    const names = refused.map((one) => one.original.name).join(", ");
    if (original && refusal)
      warn(others.length > 0 ? words("refused", { names }) : words("lostLine", { what: names, why: refusal }));
    return copies;
  });
}
