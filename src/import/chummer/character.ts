// One character, from a save or from a print file. The two differ in a few fields, and share their lists.
import { keysOf } from "../../engine/core/options.ts";
import { LIFESTYLES } from "../../engine/core/lifestyles.ts";
import { sum } from "../../engine/core/modifiers.ts";
import { refuse } from "../../engine/core/text.ts";
import { MAIN_ATTRIBUTES, METATYPES, type Attribute } from "../../engine/sr4/attributes.ts";
import { amountOf, keyNamed, nameKey, wholeOf } from "../lenient.ts";
import type { Data, ImportedActor, ImportedItem, Unread } from "../shape.ts";
import { leave } from "../unread.ts";
import { nodesAt, textOf, type XmlNode } from "../xml.ts";
import { Improvements } from "./effects.ts";
import { ATTRIBUTE_CODES, englishOf, flagOf, itemOf, lines, nameOf, type Context } from "./entry.ts";
import { armourOf, codeOf, gearOf } from "./gear.ts";
import { critterPowerOf, missingGifts, powerOf, qualityOf, spellOf } from "./gifts.ts";
import { skillsOf } from "./skills.ts";
import { Stock } from "./stock.ts";
import { totalsOf } from "./totals.ts";
import { vehicleOf } from "./vehicles.ts";
import { pluginsOf, wareOf } from "./ware.ts";
import { weaponsOf } from "./weapons.ts";

const NOTES = ["concept", "description", "background", "notes", "gamenotes"];
const TALENTS = ["qualities/quality", "metamagics/metamagic", "martialarts/martialart"];
/** Chummer gives a mundane a Magic and a Resonance of 1, which count only with these flags. */
const ENABLED_BY: Partial<Record<Attribute, string>> = { magic: "magenabled", resonance: "resenabled" };
/** The traditions that resist drain with Charisma, for a save, which gives only the name. */
const CHARISMATIC = /shaman|aboriginal|aztec|black magic|christian|norse|shinto|voodoo|goddess/i;

function attributesOf(character: XmlNode): Map<Attribute, XmlNode> {
  const found = new Map<Attribute, XmlNode>();
  for (const node of nodesAt(character, "attributes/attribute")) {
    const name = ATTRIBUTE_CODES.get(textOf(node, "name"));
    const flag = name && ENABLED_BY[name];
    if (name && (!flag || flagOf(character, flag))) found.set(name, node);
  }
  return found;
}

function naturalOf(attributes: Map<Attribute, XmlNode>): Partial<Record<Attribute, number>> {
  const ratings = [...attributes].map(([name, node]) => [name, wholeOf(textOf(node, "value", "base"), 0, 999)]);
  const natural: Partial<Record<Attribute, number>> = { magic: 0, resonance: 0, ...Object.fromEntries(ratings) };
  const missing = [...ATTRIBUTE_CODES].find(
    ([, name]) => MAIN_ATTRIBUTES.some((main) => main === name) && natural[name] === undefined,
  );
  return missing ? refuse("import.noAttribute", { attribute: missing[0] }) : natural;
}

function contactOf(node: XmlNode, context: Context): ImportedItem | [] {
  if (/^(enemy|feind)/i.test(textOf(node, "type"))) {
    leave(context, "enemy", nameOf(node));
    return [];
  }
  // A print file may add a group's rating: `3 (2)`.
  const rating = (field: string): number | undefined => wholeOf(/^\d+/.exec(textOf(node, field))?.[0], 1, 6);
  return itemOf(node, "sr4Contact", { connection: rating("connection"), loyalty: rating("loyalty") });
}

function itemsOf(character: XmlNode, context: Context): ImportedItem[] {
  const at = (path: string): XmlNode[] => nodesAt(character, path);
  const [armour, carried] = [at("armors/armor"), at("gears/gear")];
  const ware = at("cyberwares/cyberware").flatMap((node) => [node, ...pluginsOf(node)]);
  const packed = [carried, ...[...armour, ...ware].map((holder) => nodesAt(holder, "gears/gear"))];
  const stock = new Stock(packed.flat());
  const items = [
    ...skillsOf(character, context),
    // Before the gear, since they take their twins out of it.
    ...weaponsOf(at("weapons/weapon"), stock, context),
    ...armour.map((node) => armourOf(node, context)),
    ...wareOf(character, context),
    ...packed.flatMap((nodes) => gearOf(nodes, stock, context)),
    ...at("spells/spell").map((node) => spellOf(node, context)),
    ...at("powers/power").map((node) => powerOf(node, context)),
    ...at("techprograms/techprogram").map((node) => itemOf(node, "sr4ComplexForm", codeOf(node))),
    ...TALENTS.flatMap(at).map((node) => qualityOf(node, context)),
    ...at("critterpowers/critterpower").map((node) => critterPowerOf(node, context)),
    ...at("contacts/contact").flatMap((node) => contactOf(node, context)),
  ];
  return [...items, ...missingGifts(character, items)];
}

/** The best lifestyle of those that we know. */
function careerOf(character: XmlNode, context: Context): Data {
  const homes = nodesAt(character, "lifestyles/lifestyle").map((node) => {
    const lifestyle = keyNamed(LIFESTYLES, textOf(node, "name"));
    return { node, lifestyle, level: lifestyle ? LIFESTYLES.indexOf(lifestyle) : -1 };
  });
  const best = homes.toSorted((a, b) => b.level - a.level).find(({ lifestyle }) => lifestyle);
  for (const home of homes) if (home !== best) leave(context, "lifestyle", nameOf(home.node));
  return { lifestyle: best?.lifestyle, monthsPaid: best && wholeOf(textOf(best.node, "months")) };
}

/** A save's `totalkarma` is always 0, so what was earned is added up from its expenses. */
function karmaOf(character: XmlNode): NonNullable<ImportedActor["karma"]> {
  const left = amountOf(textOf(character, "karma")) ?? 0;
  const awards = nodesAt(character, "expenses/expense")
    .filter((node) => textOf(node, "type") === "Karma" && !flagOf(node, "refund"))
    .map((node) => wholeOf(textOf(node, "amount")) ?? 0);
  return { left, earned: Math.max(left, amountOf(textOf(character, "totalkarma")) || sum(awards)) };
}

function noteWhatIsLeft(character: XmlNode, context: Context): void {
  for (const node of nodesAt(character, "spirits/spirit")) {
    const figures = ["force", "services"].map((field) => `${field} ${textOf(node, field)}`);
    leave(context, "spirit", nameOf(node), figures.join(", "));
  }
  for (const node of nodesAt(character, "martialartmaneuvers/martialartmaneuver")) {
    leave(context, "manoeuvre", nameOf(node));
  }
}

export function characterOf(character: XmlNode, printed: boolean, fileName: string): ImportedActor {
  const text = (...fields: string[]): string => textOf(character, ...fields);
  const count = (...fields: string[]): number => fields.map((field) => wholeOf(text(field))).find(Boolean) ?? 0;
  const attributes = attributesOf(character);
  const natural = naturalOf(attributes);
  const metatype = keyNamed(keysOf(METATYPES), englishOf(character, "metatype")) ?? "other";

  const unread: Unread[] = [];
  const inborn = metatype === "other" ? [] : ["Metatype"];
  const effects = new Improvements(character, ["ArmorEncumbrance", "EssenceLoss", ...inborn], unread);
  const rated = (name: Attribute): number =>
    wholeOf(textOf(attributes.get(name) ?? character, "totalvalue", "total")) ?? natural[name] ?? 0;
  const context: Context = { printed, strength: rated("strength"), body: rated("body"), effects, unread };
  const items = itemsOf(character, context);
  const vehicles = nodesAt(character, "vehicles/vehicle").map((node) => vehicleOf(node, context));
  for (const { name, ...granted } of effects.rest()) {
    items.push({ name, type: "sr4Quality", system: { ...granted, buildPoints: 0 } });
  }
  noteWhatIsLeft(character, context);

  const alias = text("alias");
  const realName = text("name").replace(/^Unnamed Character$/, "");
  const name = alias || realName || fileName.replace(/\.\w+$/, "");
  const variant = lines(metatype === "other" ? text("metatype") : "", text("metavariant"));
  const isCharismatic = text("drain").includes("CHA") || CHARISMATIC.test(text("tradition"));
  return {
    name,
    type: flagOf(character, "iscritter") || flagOf(character, "critter") ? "sr4Critter" : "sr4Runner",
    // Chummer gives a character no id.
    identity: ["chummer", ...[name, realName, englishOf(character, "metatype")].map(nameKey)].join(" "),
    system: {
      metatype,
      attributes: natural,
      wounds: { physical: count("physicalcmfilled"), stun: count("stuncmfilled") },
      tradition: isCharismatic ? "shaman" : "hermetic",
      grade: count("initiategrade", "submersiongrade"),
      nuyen: amountOf(text("nuyen")) ?? 0,
      career: careerOf(character, context),
    },
    items,
    notes: lines(realName === name ? "" : realName, variant, text("tradition"), ...NOTES.map((field) => text(field))),
    karma: karmaOf(character),
    portrait: text(printed ? "mugshotbase64" : "mugshot"),
    vehicles,
    unread,
    totals: totalsOf(character, attributes, printed),
  };
}
