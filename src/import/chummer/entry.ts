// What the entries of saves, print files and data files have in common.
import type { Attribute } from "../../engine/sr4/attributes.ts";
import type { Trait } from "../../engine/sr4/gear.ts";
import { evaluate } from "../formula.ts";
import { amountOf, wholeOf } from "../lenient.ts";
import type { Data, ImportedItem, Unread } from "../shape.ts";
import type { Patterns } from "../words.ts";
import { textOf, type XmlNode } from "../xml.ts";
import type { Effects, Grant } from "./effects.ts";

/** What the readers of one character, or of one data file, share. */
export interface Context {
  /** A print file states values with everything counted in, where a save states their parts. */
  printed: boolean;
  /** For the damage of a bow, and the weight of armour. */
  strength: number;
  body: number;
  effects: Effects;
  unread: Unread[];
}

export const ATTRIBUTE_CODES = new Map<string, Attribute>([
  ["BOD", "body"],
  ["AGI", "agility"],
  ["REA", "reaction"],
  ["STR", "strength"],
  ["CHA", "charisma"],
  ["INT", "intuition"],
  ["LOG", "logic"],
  ["WIL", "willpower"],
  ["EDG", "edge"],
  ["MAG", "magic"],
  ["RES", "resonance"],
]);

/** A print file may be translated. It then has an English twin of most fields that the rules go by. */
export function englishOf(node: XmlNode, field: string): string {
  return textOf(node, `${field}_english`, field);
}

export function flagOf(node: XmlNode, field: string, otherwise = false): boolean {
  const text = textOf(node, field).toLowerCase();
  return text ? text === "true" || text === "yes" : otherwise;
}

/** Old saves and print files put the rating in the name. */
export function ratingOf(node: XmlNode): number {
  return wholeOf(textOf(node, "rating")) || (wholeOf(/Rating (\d+)/.exec(textOf(node, "name"))?.[1]) ?? 0);
}

export function nameOf(node: XmlNode): string {
  const [name, extra] = [textOf(node, "name") || node.text, textOf(node, "extra")];
  return extra && !name.includes(extra) ? `${name} (${extra})` : name;
}

export function lines(...texts: string[]): string {
  return texts.filter(Boolean).join("\n");
}

/** Chummer automates little of what these do, so they are known by name. */
const TRAIT_NAMES: Patterns<Trait> = [
  [/^smartlink/i, "smartlink"],
  [/^smartgun/i, "smartgun"],
  [/^laser sight/i, "laserSight"],
  [/^imaging scope|vision magnification/i, "magnification"],
  [/^(improved sense \()?low.light(?! flash)|^cat's eyes/i, "lowLight"],
  [/^(improved sense \()?thermographic|^troll eyes/i, "thermographic"],
  [/^ultrasound(?! emitter)/i, "ultrasound"],
  [/^control rig(?! booster)/i, "controlRig"],
  [/^(aspected )?magician|^mystic adept/i, "magician"],
  [/^(mystic )?adept$/i, "adept"],
  [/^technomancer/i, "technomancer"],
  [/^astral (perception|sight)/i, "astralPerception"],
];

function traitsOf(node: XmlNode): Trait[] {
  const name = textOf(node, "name_english") || nameOf(node);
  const named = TRAIT_NAMES.flatMap(([pattern, trait]) => (pattern.test(name) ? trait : []));
  return englishOf(node, "category") === "Foci" ? [...named, "focus"] : named;
}

type Stated = { [List in keyof Grant]: Grant[List] | undefined };

/** The traits and bonuses of an entry with its parts. Those that the file is silent on are left to the compendium. */
export function effectsOf(nodes: readonly XmlNode[], { effects }: Context, also: Trait[] = []): Stated {
  const granted = nodes.flatMap((node) => effects.claim(node) ?? []);
  const traits = new Set([...nodes.flatMap(traitsOf), ...granted.flatMap((grant) => grant.traits), ...also]);
  return {
    traits: traits.size > 0 ? [...traits] : undefined,
    bonuses: granted.length > 0 ? granted.flatMap(({ bonuses }) => bonuses) : undefined,
  };
}

export function goodsOf(node: XmlNode): Data {
  const cost = textOf(node, "owncost", "cost", "cost3");
  const price = amountOf(cost) ?? evaluate(cost, { rating: Math.max(1, ratingOf(node)) });
  return { price: wholeOf(price), availability: englishOf(node, "avail") || undefined };
}

/** An entry as an item. The names of its `parts` go in the description. */
export function itemOf(node: XmlNode, type: string, system: Data, parts: readonly XmlNode[] = []): ImportedItem {
  const [name, nickname] = [nameOf(node), textOf(node, "weaponname", "armorname", "gearname")];
  const english = englishOf(node, "name");
  const guid = textOf(node, "guid");
  return {
    name: nickname || name,
    type,
    system,
    ...(guid && { key: guid }),
    aliases: [english, english.replace(/\([^()]*\)/g, "")],
    description: lines(nickname && name, parts.map(nameOf).join(", "), textOf(node, "notes")),
  };
}
