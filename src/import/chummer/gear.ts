// Armour, commlinks, programs, ammunition and all other gear.
import { sum } from "../../engine/core/modifiers.ts";
import { DEVICE_RATINGS, PROGRAMS } from "../../engine/sr4/matrix/persona.ts";
import { evaluate } from "../formula.ts";
import { keyNamed, wholeOf } from "../lenient.ts";
import type { Data, ImportedItem } from "../shape.ts";
import { leave } from "../unread.ts";
import { meaningOf, type Patterns } from "../words.ts";
import { nodesAt, textOf, type XmlNode } from "../xml.ts";
import { effectsOf, englishOf, flagOf, goodsOf, itemOf, nameOf, ratingOf } from "./entry.ts";
import type { Context } from "./entry.ts";
import { classNamed, roundsNamed } from "./notation.ts";
import type { Stock } from "./stock.ts";

/** Gear that adds its rating to a test. Chummer leaves that to the player. */
const RATED_DICE: Patterns<string> = [
  [/^medkit(?! supplies)/i, "firstAid"],
  [/^respirator/i, "toxins"],
];

const isCommlink = (node: XmlNode): boolean => englishOf(node, "category") === "Commlink" || flagOf(node, "iscommlink");
const isUpgrade = (node: XmlNode): boolean => /^Commlink (Upgrade|Operating)/.test(englishOf(node, "category"));
const isProgram = (node: XmlNode): boolean => englishOf(node, "category") === "Matrix Programs";
const isAmmunition = (node: XmlNode): boolean => englishOf(node, "name").startsWith("Ammo:");

export function codeOf(node: XmlNode): Data {
  const name = englishOf(node, "name")
    .replace(/\(.*/, "")
    .replace(/filters/i, "filter");
  return { does: keyNamed(PROGRAMS, name) ?? "other", rating: Math.max(1, ratingOf(node)) };
}

/** A loaded program slows its commlink, so one that no test uses is left unloaded. */
function programOf(node: XmlNode, parts: readonly XmlNode[]): ImportedItem {
  const code = codeOf(node);
  return itemOf(node, "sr4Program", { ...goodsOf(node), ...code, loaded: code.does !== "other" }, parts);
}

/** Its System and Firewall are on its operating system, and any rating may be on an upgrade. */
function commlinkOf(node: XmlNode, parts: readonly XmlNode[]): ImportedItem {
  const best = (field: string): number =>
    [node, ...parts].reduce((most, part) => Math.max(most, wholeOf(textOf(part, field)) ?? 0), 0);
  const ratings = Object.fromEntries(DEVICE_RATINGS.map((field) => [field, best(field) || undefined]));
  return itemOf(node, "sr4Commlink", { ...goodsOf(node), ...ratings, equipped: flagOf(node, "equipped", true) }, parts);
}

function ammunitionOf(node: XmlNode, context: Context): ImportedItem {
  const name = englishOf(node, "name");
  const kind = roundsNamed(name);
  if (!kind) leave(context, "rounds", nameOf(node));
  const fits = classNamed(textOf(node, "extra")) ?? classNamed(name) ?? "";
  const quantity = wholeOf(textOf(node, "qty", "costfor"));
  return itemOf(node, "sr4Ammunition", { ...goodsOf(node), kind: kind ?? "regular", fits, quantity });
}

function plainGearOf(node: XmlNode, parts: readonly XmlNode[], context: Context): ImportedItem {
  const [rating, tests] = [ratingOf(node), meaningOf(RATED_DICE, englishOf(node, "name"))];
  const system = {
    ...goodsOf(node),
    ...effectsOf([node, ...parts], context),
    ...(tests && rating > 0 && { bonuses: [{ stat: "dice", value: rating, tests }] }),
    rating,
    quantity: wholeOf(textOf(node, "qty")),
    equipped: flagOf(node, "equipped", true),
  };
  return itemOf(node, "sr4Gear", system, parts);
}

/** What is inside a thing: its `parts`, such as the smartlink in goggles, and what is an item in its `own` right. */
function unpacked(node: XmlNode): { parts: XmlNode[]; own: XmlNode[] } {
  const inside = nodesAt(node, "children/gear").map((child) => {
    if (isCommlink(child) || isProgram(child) || isAmmunition(child)) return { parts: [], own: [child] };
    const { parts, own } = unpacked(child);
    return { parts: [child, ...parts], own };
  });
  return { parts: inside.flatMap(({ parts }) => parts), own: inside.flatMap(({ own }) => own) };
}

export function gearOf(nodes: readonly XmlNode[], stock: Stock, context: Context): ImportedItem[] {
  // In a helmet or an implant, upgrades lie beside their commlink.
  const [only, second] = nodes.filter(isCommlink);
  const beside = new Set(only && !second ? nodes.filter(isUpgrade) : []);
  return nodes.flatMap((node) => {
    if (stock.isTaken(node) || beside.has(node)) return [];
    const { parts, own } = unpacked(node);
    const inside = gearOf(own, stock, context);
    if (isCommlink(node)) return [commlinkOf(node, [...parts, ...beside]), ...inside];
    if (isProgram(node)) return [programOf(node, parts), ...inside];
    return [isAmmunition(node) ? ammunitionOf(node, context) : plainGearOf(node, parts, context), ...inside];
  });
}

/** The points of armour that do not encumber, for the kinds that are made to be easy to wear. */
function easeOf(node: XmlNode, mods: readonly XmlNode[], ballistic: number, { body, strength }: Context): number {
  const modEase = mods.map((mod) => {
    const name = englishOf(mod, "name");
    if (/softweave/i.test(name)) return Math.min(strength, ballistic);
    return /^mobility upgrade/i.test(name) ? ratingOf(mod) * 2 : 0;
  });
  const military = /^military grade/i.test(englishOf(node, "category")) ? body : 0;
  const fitted = /^form-fitting/i.test(englishOf(node, "name")) ? Math.ceil(ballistic / 2) : 0;
  return sum([military, fitted, ...modEase]);
}

export function armourOf(node: XmlNode, context: Context): ImportedItem {
  const mods = nodesAt(node, "armormods/armormod").filter((mod) => flagOf(mod, "equipped", true));
  const rating = (field: string): number | undefined => {
    const pieces = context.printed ? [node] : [node, ...mods];
    return wholeOf(sum(pieces.map((piece) => evaluate(textOf(piece, field), { rating: ratingOf(piece) || 1 }) ?? 0)));
  };
  const stacks = /^\+/.test(textOf(node, "b")) || /helmets and shields/i.test(englishOf(node, "category"));
  const effects = effectsOf([node, ...mods], context, stacks ? ["stacks"] : []);
  const value = easeOf(node, mods, rating("b") ?? 0, context);
  const system = {
    ...goodsOf(node),
    ...effects,
    ...(value > 0 && { bonuses: [...(effects.bonuses ?? []), { stat: "armourEase", value, tests: "all" }] }),
    ballistic: rating("b"),
    impact: rating("i"),
    equipped: flagOf(node, "equipped", true),
  };
  return itemOf(node, "sr4Armour", system, mods);
}
