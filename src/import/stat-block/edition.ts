// The steps that turn a stat block into an actor, and what each edition supplies for them.
import { FULL_ESSENCE } from "../../engine/core/gear.ts";
import { hundredths } from "../../engine/core/modifiers.ts";
import { phrase, refuse, type Text } from "../../engine/core/text.ts";
import { nameKey } from "../lenient.ts";
import { importedActor, type Data, type ImportedActor, type ImportedItem } from "../shape.ts";
import { CARRIERS } from "../totals.ts";
import { leave } from "../unread.ts";
import { meaningOf, type Patterns } from "../words.ts";
import { armourIn, entryOf, ratedEntryOf, stockFor, weaponDetails } from "./entries.ts";
import type { Entry, RatedEntry, StockKind, WeaponDetails } from "./entries.ts";
import { ratingOf, type Column } from "./figures.ts";
import { entriesOf, lineOf, type Block, type PartName } from "./layout.ts";

type Adder<What> = (actor: ImportedActor, what: What) => void;

export interface Edition {
  id: "sr2" | "sr4";
  /** The column of each attribute that a character must have. */
  attributes: Record<string, Column>;
  itemTypes: Record<StockKind, string>;
  /** The rest of the actor's own data, once their items are known. */
  finish: Adder<Block>;
  damageIn(detail: string): string | undefined;
  skill: Adder<RatedEntry & { list: PartName }>;
  weapon: Adder<Entry & WeaponDetails & { damage: string; isImplant: boolean }>;
  armour: Adder<Pick<ImportedItem, "name" | "unnamed"> & { ballistic: number; impact: number }>;
  ware: Adder<Entry>;
  gear: Adder<Entry>;
  /** Its other lists. One that is missing here is left unread. */
  lists: Partial<Record<PartName, Adder<Entry>>>;
}

const METATYPES: Patterns<string> = [
  [/\btroll/i, "troll"],
  [/\bor[kc]s?\b/i, "ork"],
  [/\bdwar(f|ves|ven)/i, "dwarf"],
  [/\bel(f|ves|ven)\b/i, "elf"],
  [/\bhuman\b/i, "human"],
];

const LONGEST_ENTRY = 400;
const LONGEST_NAME = 70;

/** A figure that the actor is brought up to, since a block does not say what raises it. */
export function printed(actor: ImportedActor, label: Text, path: string, stated: number | undefined): void {
  const makeUp = { stat: path.replace("attributes.", ""), on: actor.type === "sr2Npc" ? CARRIERS.sr2 : CARRIERS.sr4 };
  if (stated !== undefined) actor.totals.push({ label, path, stated, makeUp });
}

/** A block gives what all of its ware costs together, so one item bears the whole loss. */
export function addEssence(actor: ImportedActor, type: string, figure: string): void {
  const stated = ratingOf(figure)?.natural;
  if (stated === undefined) return;
  actor.totals.push({ label: phrase("import.total.essence"), path: "essence", stated });
  if (stated >= FULL_ESSENCE) return;
  for (const item of actor.items) if (item.type === type || "essence" in item.system) item.system.essence = 0;
  actor.items.push({
    name: "",
    unnamed: phrase("import.unnamed.essence"),
    type,
    system: { essence: hundredths(FULL_ESSENCE - stated) },
  });
}

/** A figure from its column, or else from a line of its own. */
export function figureOf(block: Block, name: Column & PartName): string {
  return block.figures[name] ?? lineOf(block, name);
}

/** Anything too long to be an entry is running text, and is left unread. */
function readable(actor: ImportedActor, block: Block, list: PartName): Entry[] {
  return entriesOf(block, list).flatMap((text) => {
    const entry = text.length <= LONGEST_ENTRY ? entryOf(text) : undefined;
    if (entry?.name && entry.name.length <= LONGEST_NAME) return [entry];
    leave(actor, "entry", text);
    return [];
  });
}

function addWeapon(actor: ImportedActor, edition: Edition, entry: Entry, isImplant: boolean): boolean {
  const coded = entry.details.find((detail) => edition.damageIn(detail));
  const damage = coded && edition.damageIn(coded);
  if (!damage) return false;
  const details = weaponDetails(entry.details.filter((detail) => detail !== coded));
  edition.weapon(actor, { ...entry, ...details, damage, isImplant });
  const others = details.others.filter((detail) => !/^(x ?)?\d{1,3}$|\/ ?m\b|m radius/i.test(detail));
  if (others.length > 0) leave(actor, "detail", entry.name, others.join(", "));
  return true;
}

function addStock(actor: ImportedActor, edition: Edition, entry: Entry): boolean {
  const stock = stockFor(entry);
  if (!stock) return false;
  const { name, quantity, text } = entry;
  const system = stock.kind === "explosive" ? { quantity } : {};
  actor.items.push({ name, type: edition.itemTypes[stock.kind], aliases: stock.aliases, system, needsEntry: true });
  leave(actor, "statistics", text);
  return true;
}

function addBelonging(actor: ImportedActor, edition: Edition, entry: Entry, list: PartName): void {
  if (addWeapon(actor, edition, entry, list === "ware")) return;
  if (list === "ware") return edition.ware(actor, entry);
  const armour = list === "weapons" ? undefined : armourIn(entry.text);
  if (armour) return edition.armour(actor, { name: entry.name.replace(/ \+?\d+ ?\/.*/, ""), ...armour });
  if (addStock(actor, edition, entry)) return;
  if (list === "gear") edition.gear(actor, entry);
  else leave(actor, "damage", entry.text);
}

/** An `Armor: 5/3` line is the total worn. It stands for the armour itself unless that is listed with its ratings. */
function addArmourLine(actor: ImportedActor, edition: Edition, block: Block): void {
  const line = figureOf(block, "armour");
  const total = armourIn(line);
  const worn = actor.items.filter(({ type }) => type === edition.itemTypes.armour);
  if (!/^\d/.test(line)) {
    for (const entry of readable(actor, block, "armour")) addBelonging(actor, edition, entry, "gear");
  } else if (!total) {
    if (line !== "0") leave(actor, "entry", line);
  } else if (worn.length === 0) {
    const name = /[([]([^()[\]]{1,70})[)\]]/.exec(line)?.[1] ?? "";
    const unnamed = phrase("import.unnamed.armour", { ...total });
    if (total.ballistic + total.impact > 0) edition.armour(actor, { name, unnamed, ...total });
  } else {
    const below = edition.id === "sr2" ? "protection" : "armour";
    for (const [kind, stated] of Object.entries(total)) {
      actor.totals.push({ label: phrase(`import.total.${kind}`), path: `${below}.${kind}`, stated });
    }
  }
}

function attributesOf({ figures }: Block, edition: Edition): Data {
  return Object.fromEntries(
    Object.entries(edition.attributes).map(([attribute, column]) => {
      const rating =
        ratingOf(figures[column]) ??
        refuse("import.attribute", { attribute: phrase(`${edition.id}.attribute.${attribute}`) });
      return [attribute, Math.round(rating.natural)];
    }),
  );
}

const SKILL_LISTS: PartName[] = ["skills", "knowledge", "languages"];
const OTHER_LISTS: PartName[] = ["spells", "powers", "qualities", "programs", "forms", "contacts"];

export function npcOf(block: Block, edition: Edition, fileName: string): ImportedActor {
  const name = block.name || fileName;
  const metatype = meaningOf(METATYPES, lineOf(block, "metatype") || block.heading);
  const attributes = attributesOf(block, edition);
  const actor = importedActor({
    name,
    type: `${edition.id}Npc`,
    // Many books have a "Guard". Only one with the same attributes is the same guard.
    identity: `statBlock ${nameKey(name)} ${Object.values(attributes).join(" ")}`,
    system: { metatype, attributes },
  });
  if (!metatype && lineOf(block, "metatype")) leave(actor, "metatype", lineOf(block, "metatype"));
  for (const list of SKILL_LISTS) {
    for (const { text } of readable(actor, block, list)) {
      const skill = ratedEntryOf(text);
      if (skill) edition.skill(actor, { ...skill, list });
      else leave(actor, "rating", text);
    }
  }
  for (const list of ["weapons", "gear", "ware"] as const) {
    for (const entry of readable(actor, block, list)) addBelonging(actor, edition, entry, list);
  }
  addArmourLine(actor, edition, block);
  for (const list of OTHER_LISTS) {
    const add = edition.lists[list];
    for (const entry of readable(actor, block, list)) {
      if (add) add(actor, entry);
      else leave(actor, "noRules", entry.text);
    }
  }
  const said = (wanted: PartName): string[] =>
    block.parts.flatMap((part) =>
      part.name === wanted ? `${part.label} ${part.body}`.replace(/\s+/g, " ").trim() : [],
    );
  actor.notes = said("notes").join("\n");
  for (const text of said("other")) leave(actor, "entry", text);
  edition.finish(actor, block);
  return actor;
}
