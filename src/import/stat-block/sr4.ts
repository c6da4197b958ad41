// A fourth-edition stat block.
import { keysOf } from "../../engine/core/options.ts";
import { phrase } from "../../engine/core/text.ts";
import { FIRE_MODES } from "../../engine/sr2/gear.ts";
import { MAIN_ATTRIBUTES } from "../../engine/sr4/attributes.ts";
import { SKILL_GROUPS } from "../../engine/sr4/skills.ts";
import { effectsOf, itemOf } from "../chummer/entry.ts";
import { armourOf, codeOf, gearOf } from "../chummer/gear.ts";
import { missingGifts, powerOf, qualityOf } from "../chummer/gifts.ts";
import { classNamed } from "../chummer/notation.ts";
import { contextFor, record, type RecordFields } from "../chummer/records.ts";
import { skillKeyOf, skillsOf } from "../chummer/skills.ts";
import { Stock } from "../chummer/stock.ts";
import { weaponOf } from "../chummer/weapons.ts";
import { GUN_CLASSES, GUN_ENTRIES, GUN_MODELS } from "../guns.ts";
import { keyNamed, wholeOf } from "../lenient.ts";
import type { ImportedActor } from "../shape.ts";
import { leave } from "../unread.ts";
import { meaningOf, ratingIn, type Patterns } from "../words.ts";
import type { XmlNode } from "../xml.ts";
import { addEssence, figureOf, printed, type Edition } from "./edition.ts";
import type { Entry } from "./entries.ts";
import { ratingOf } from "./figures.ts";
import { lineOf, type Block } from "./layout.ts";

const DAMAGE = /(?:\(STR ?\/ ?2 ?(?:[+-] ?\d)?\)(?: ?[+-] ?\d)?|(?<![\w+-])\d{1,2}) ?[PS]\b(?: ?\([EF]\))?/;
const BLAST = /-?[\d.]{1,4} ?\/ ?m\b|\d{1,3} ?m radius/i;

const MELEE_CATEGORIES: Patterns<string> = [
  [/exotic|whip/i, "Exotic"],
  [/blade|knife|sword|katana|\baxe|spur|razor/i, "Blades"],
  [/club|baton|staff|\bsap\b|\bbat\b/i, "Clubs"],
];

function ratingOn({ name, details }: Entry): number | undefined {
  return ratingIn(details.find((detail) => /^(rating|level|force)? ?\d+$/i.test(detail)) ?? name);
}

/** What is in brackets after a name, such as the smartlink in a pair of goggles. */
function partsOf({ details }: Entry): XmlNode[] {
  return details.map((name) => record("gear", { name }));
}

function recordOf(entry: Entry, fields: RecordFields = {}): XmlNode {
  const english = entry.name.replace(/ (rating |level )?\d+$/i, "");
  return record("entry", { name: entry.name, name_english: english, rating: ratingOn(entry), ...fields });
}

const skill: Edition["skill"] = (actor, { name, rating = 0, narrow, list }) => {
  const group = keyNamed(keysOf(SKILL_GROUPS), name.replace(/ (skill )?group$/i, ""));
  if (group && list === "skills")
    return void actor.items.push({ name, type: "sr4SkillGroup", system: { group, rating } });
  const skillcategory = list === "languages" || rating === 0 ? "Language" : "";
  const fields = { name, rating, spec: narrow, skillcategory, knowledge: list !== "skills" || rating === 0 };
  const skills = [record("skill", { ...fields, exotic: skillKeyOf(name)?.startsWith("exotic") })];
  actor.items.push(...skillsOf(record("character", { skills }), contextFor(actor)));
};

/** A printed recoil figure already counts what the accessories give. On a gun, a smartlink is the gun's half. */
function accessory(name: string, rc: string | undefined): XmlNode {
  const english = /smart/i.test(name) ? "Smartgun system" : name;
  const vented = rc === undefined && /gas.?vent/i.test(name);
  return record("accessory", { name, name_english: english, rc: vented ? ratingIn(name) : 0 });
}

const weapon: Edition["weapon"] = (actor, facts) => {
  const { name, text, damage, ap, rc, modes, capacity, reach, quantity } = facts;
  const words = `${facts.category} ${name}`;
  const gun = meaningOf(GUN_CLASSES, words) ?? meaningOf(GUN_MODELS, name);
  const [blast] = BLAST.exec(text) ?? [];
  const isGrenade = /grenade|rocket|missile/i.test(name) && !gun;
  const isRanged = [modes, capacity, gun, classNamed(words)].some(Boolean) || isGrenade;
  const category = isRanged ? (gun ? GUN_ENTRIES[gun][0] : facts.category) : meaningOf(MELEE_CATEGORIES, words);
  const node = record("weapon", {
    name,
    ap,
    rc,
    reach,
    type: isRanged ? "Ranged" : "Melee",
    category: isGrenade ? "Gear" : category,
    damage: `${damage}${blast ? ` (${blast})` : ""}`,
    mode: FIRE_MODES.filter((mode) => modes?.[mode]).join("/"),
    ammo: capacity,
    currentammo: facts.loadedWith,
    accessories: facts.accessories.map((part) => accessory(part, rc)),
  });
  if (gun && !modes) leave(actor, "modes", name);
  if (gun && !capacity) leave(actor, "capacity", name);
  const stock = new Stock(quantity ? [record("gear", { name, qty: quantity })] : []);
  actor.items.push(...weaponOf(node, `${name} ${actor.items.length}`, stock, contextFor(actor)));
};

function ware(actor: ImportedActor, entry: Entry): void {
  const [node, parts] = [recordOf(entry), partsOf(entry)];
  const system = { ...effectsOf([node, ...parts], contextFor(actor)), rating: ratingOn(entry) };
  actor.items.push(itemOf(node, "sr4Ware", system, parts));
}

function gear(actor: ImportedActor, entry: Entry): void {
  const { name, text } = entry;
  const device = ratingIn(/(device )?rating \d|\(\d\)/i.exec(text)?.[0] ?? "");
  const stated = (field: string): number | undefined =>
    ratingIn(new RegExp(`${field} \\d`, "i").exec(text)?.[0] ?? "") ?? device;
  const ratings = Object.fromEntries(
    ["response", "signal", "system", "firewall"].map((field) => [field, stated(field)]),
  );
  const isRounds = /\b(rounds|ammo)\b/i.test(name) && entry.quantity !== undefined;
  const node = recordOf(entry, {
    ...(/commlink/i.test(name) && { category: "Commlink", ...ratings }),
    ...(isRounds
      ? { name_english: `Ammo: ${name}`, qty: entry.quantity }
      : { qty: /^\d/.test(text) ? entry.quantity : 1 }),
    children: partsOf(entry),
  });
  actor.items.push(...gearOf([node], new Stock([]), contextFor(actor)));
}

function finish(actor: ImportedActor, block: Block): void {
  const { figures } = block;
  const special = {
    edge: ratingOf(figures.e ?? figureOf(block, "edge")),
    magic: ratingOf(figureOf(block, "magic")),
    resonance: ratingOf(figures.resonance),
  };
  const ratings = Object.entries(special).map(([name, rating]) => [name, wholeOf(rating?.natural) ?? 0]);
  Object.assign(actor.system.attributes as object, Object.fromEntries(ratings));
  if (/shaman/i.test(block.heading + lineOf(block, "totem"))) actor.system.tradition = "shaman";
  const has = (wanted: string): boolean => actor.items.some(({ type }) => type === wanted);
  const gifts = { magician: has("sr4Spell"), adept: has("sr4Power"), technomancer: has("sr4ComplexForm") };
  actor.items.push(...missingGifts(record("character", gifts), actor.items));
  addEssence(actor, "sr4Ware", figureOf(block, "essence"));

  const raised = (figure: string | undefined): number | undefined => wholeOf(ratingOf(figure)?.raised);
  for (const name of MAIN_ATTRIBUTES)
    printed(actor, phrase(`sr4.attribute.${name}`), `attributes.${name}`, raised(figures[name]));
  printed(actor, phrase("sr4.attribute.magic"), "attributes.magic", wholeOf(special.magic?.raised));
  // An astral figure may follow in brackets, where a raised one would be.
  const own = (name: "initiative" | "passes"): number | undefined => {
    const isAstral = block.parts.some((part) => part.name === name && /astral/i.test(part.label));
    return isAstral ? wholeOf(ratingOf(lineOf(block, name))?.natural) : raised(figureOf(block, name));
  };
  printed(actor, phrase("import.total.initiative"), "initiative", own("initiative"));
  printed(actor, phrase("import.total.passes"), "passes", own("passes"));
  if (figures.attacks) leave(actor, "entry", figures.attacks);
}

export const FOURTH: Edition = {
  id: "sr4",
  skill,
  weapon,
  ware,
  gear,
  finish,
  attributes: Object.fromEntries(MAIN_ATTRIBUTES.map((name) => [name, name])),
  itemTypes: { gun: "sr4RangedWeapon", melee: "sr4MeleeWeapon", armour: "sr4Armour", explosive: "sr4Explosive" },
  damageIn: (detail) =>
    DAMAGE.exec(detail.toUpperCase())?.[0]
      .replaceAll(" ", "")
      .replace(/\([EF]\)/, (mark) => mark.toLowerCase()),
  armour(actor, { name, unnamed, ballistic, impact }) {
    const b = `${/^helmet|shield/i.test(name) ? "+" : ""}${ballistic}`;
    actor.items.push({ ...armourOf(record("armor", { name, b, i: impact }), contextFor(actor)), unnamed });
  },
  lists: {
    spells: (actor, { name, text }) =>
      void actor.items.push({ name: text, type: "sr4Spell", aliases: [name], system: {}, needsEntry: true }),
    powers: (actor, entry) =>
      void actor.items.push({ ...powerOf(recordOf(entry), contextFor(actor)), needsEntry: true }),
    qualities: (actor, { name, text }) =>
      void actor.items.push(qualityOf(record("quality", { name: text, name_english: name }), contextFor(actor))),
    programs: (actor, entry) => void actor.items.push(itemOf(recordOf(entry), "sr4Program", codeOf(recordOf(entry)))),
    forms: (actor, entry) => void actor.items.push(itemOf(recordOf(entry), "sr4ComplexForm", codeOf(recordOf(entry)))),
    contacts: (actor, { name, text }) => {
      const [connection, loyalty] = text.match(/\b[1-6]\b/g)?.map(Number) ?? [];
      actor.items.push({ name, type: "sr4Contact", system: { connection, loyalty } });
    },
  },
};
