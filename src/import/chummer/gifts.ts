// Spells, powers and qualities.
import type { Element } from "../../engine/sr4/damage-code.ts";
import type { Trait } from "../../engine/sr4/gear.ts";
import type { Spell } from "../../engine/sr4/magic/spells.ts";
import { numberOf, tidy, wholeOf } from "../lenient.ts";
import type { Data, ImportedItem } from "../shape.ts";
import { leave } from "../unread.ts";
import { meaningOf, type Patterns } from "../words.ts";
import { textOf, type XmlNode } from "../xml.ts";
import { effectsOf, flagOf, itemOf, nameOf, ratingOf } from "./entry.ts";
import type { Context } from "./entry.ts";
import { damageOf, penetrationsOf } from "./notation.ts";

const CATEGORIES: Patterns<Spell["category"]> = [
  [/^(combat|kampf)/i, "combat"],
  [/^(detection|wahrnehmung)/i, "detection"],
  [/^(health|heil)/i, "health"],
  [/^illusion/i, "illusion"],
];

const ELEMENTS: Patterns<Element> = [
  [/fire|flame|napalm/i, "fire"],
  [/lightning/i, "electricity"],
  [/acid|toxic wave/i, "acid"],
  [/\bice\b|frost/i, "cold"],
];

/** What a spell does, as far as its descriptors tell. */
function guessedOf(node: XmlNode, category: Spell["category"], form: Spell["form"]): Data {
  const descriptors = textOf(node, "descriptors", "descriptor");
  const element = meaningOf(ELEMENTS, textOf(node, "name"));
  if (category === "combat")
    return /indire[ck]t/i.test(descriptors) ? { effect: "indirect", element } : { effect: "direct" };
  const againstPhysical = category === "illusion" ? "intuition" : "body";
  const isResisted = category === "illusion" || /mental|a[ck]tiv|negativ/i.test(descriptors);
  const resistedBy = form === "mana" ? "willpower" : againstPhysical;
  return { effect: "other", resistedBy: isResisted ? resistedBy : "" };
}

export function spellOf(node: XmlNode, context: Context): ImportedItem {
  const [range, duration, dv] = [textOf(node, "range"), textOf(node, "duration"), tidy(textOf(node, "dv"))];
  const category = meaningOf(CATEGORIES, textOf(node, "category")) ?? "manipulation";
  const form = textOf(node, "type").startsWith("M") ? "mana" : "physical";
  // In German, whose ranges start with B, a duration of S is instant.
  const instant = range.startsWith("B") ? "S" : "I";
  const lasting = duration === "P" ? "permanent" : "sustained";
  const reach = /^(T|B\b)/.test(range) ? "touch" : "sight";
  if (!/[FK] ?\/ ?2|damage value/i.test(dv)) leave(context, "fixedDrain", nameOf(node), dv);
  const system = {
    category,
    form,
    range: /\([AF]\)/.test(range) ? "area" : reach,
    duration: duration === instant ? "instant" : lasting,
    track: /^[SG]/.test(textOf(node, "damage")) ? "stun" : "physical",
    drain: wholeOf(/[+-] ?\d{1,2}$/.exec(dv)?.[0].replace(" ", ""), -99) ?? 0,
  };
  return { ...itemOf(node, "sr4Spell", system), guessed: guessedOf(node, category, form) };
}

/** Chummer states a power's whole bonus, and we store it for each level. One that will not divide has one level. */
export function powerOf(node: XmlNode, context: Context): ImportedItem {
  const levels = Math.max(1, ratingOf(node));
  const effects = effectsOf([node], context);
  const whole = effects.bonuses;
  const level = whole?.some(({ value }) => value % levels !== 0) ? 1 : levels;
  const each = numberOf(textOf(node, "pointsperlevel", "points"));
  return itemOf(node, "sr4Power", {
    ...effects,
    level,
    cost: each && Math.abs((each * levels) / level),
    bonuses: whole?.map((bonus) => ({ ...bonus, value: bonus.value / level })),
  });
}

/** Also serves whatever else is part of someone and has no type of ours, such as a metamagic. */
export function qualityOf(node: XmlNode, context: Context): ImportedItem {
  const isInborn = /^Meta/.test(textOf(node, "qualitysource"));
  const buildPoints = isInborn ? 0 : (wholeOf(textOf(node, "bp"), -999) ?? 0);
  return itemOf(node, "sr4Quality", { ...effectsOf([node], context), buildPoints });
}

/** A critter's power keeps its figures in free text, such as `Bite: DV 4P, AP -1`. */
export function critterPowerOf(node: XmlNode, context: Context): ImportedItem {
  const [name, extra] = [textOf(node, "name"), textOf(node, "extra").slice(0, 200)];
  const damage = name === "Natural Weapon" && damageOf(/(\(STR\S*|\d+)[PS]/.exec(extra)?.[0] ?? "", context.strength);
  if (damage) {
    const [ap = 0] = penetrationsOf(/AP (\S{1,5}?)(?:,|$)/.exec(extra)?.[1] ?? "");
    return itemOf(node, "sr4MeleeWeapon", { damage: damage.code, ap: String(ap), skill: "unarmedCombat" });
  }
  const item = qualityOf(node, context);
  const value = name === "Hardened Armor" && wholeOf(extra);
  return value ? { ...item, system: { ...item.system, bonuses: [{ stat: "hardenedArmour", value }] } } : item;
}

const GIFTS = [
  ["magician", "Magician"],
  ["adept", "Adept"],
  ["technomancer", "Technomancer"],
] as const;

/** Old saves, and critters, flag a gift without having its quality. */
export function missingGifts(character: XmlNode, items: readonly ImportedItem[]): ImportedItem[] {
  const traits = new Set(items.flatMap(({ system }) => (system.traits as Trait[] | undefined) ?? []));
  const missing = GIFTS.filter(([gift]) => flagOf(character, gift) && !traits.has(gift));
  return missing.map(([gift, name]) => ({ name, type: "sr4Quality", system: { traits: [gift] } }));
}
