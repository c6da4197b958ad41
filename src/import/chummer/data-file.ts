// Chummer's lists of what can be bought or learnt. Their fields are named as in a save.
import { hundredths } from "../../engine/core/modifiers.ts";
import type { ImportedItem, Reading, Unread } from "../shape.ts";
import { leave } from "../unread.ts";
import { nodesAt, type XmlNode } from "../xml.ts";
import { bonusElements } from "./effects.ts";
import { nameOf, ratingOf, type Context } from "./entry.ts";
import { armourOf, gearOf } from "./gear.ts";
import { powerOf, qualityOf, spellOf } from "./gifts.ts";
import { Stock } from "./stock.ts";
import { essenceOf, implantOf } from "./ware.ts";
import { accessoryOf, weaponOf } from "./weapons.ts";

/** On the shelf, a bow does all the damage that it can, and armour is eased as for an average Body. */
const NOBODY = { strength: 12, body: 3 };
const MOST_RATINGS = 6;
/** These describe the lists, and are no entries. */
const HEADINGS = ["categories", "grades", "limits", "costs"];

/** In a data file, `rating` is the highest on offer. */
function atRating(node: XmlNode, rating: number, name = nameOf(node)): XmlNode {
  const given = Object.entries({ name, rating: String(rating) });
  return {
    ...node,
    children: [...given.map(([field, text]) => ({ name: field, text, children: [] })), ...node.children],
  };
}

function eachRating(node: XmlNode): XmlNode[] {
  const length = Math.min(ratingOf(node), MOST_RATINGS);
  if (length < 2 || /Rating \d/.test(nameOf(node))) return [node];
  return Array.from({ length }, (_, index) => atRating(node, index + 1, `${nameOf(node)} ${index + 1}`));
}

function implantsOf(node: XmlNode, context: Context): ImportedItem[] {
  return eachRating(node).map((one) => implantOf(one, hundredths(essenceOf(one, context)), context));
}

/** A compendium's item stands alone, so what a weapon comes with is folded into it. */
function shelvedWeapon(node: XmlNode, context: Context): ImportedItem[] {
  const [weapon, ...fittings] = weaponOf(node, nameOf(node), new Stock([]), context);
  if (!weapon) return [];
  const traits = [weapon, ...fittings].flatMap(({ system }) => (system.traits as string[] | undefined) ?? []);
  const description = [weapon.description, ...fittings.map(({ name }) => name)].filter(Boolean).join(", ");
  return [{ ...weapon, description, system: { ...weapon.system, traits: [...new Set(traits)] } }];
}

const READERS = new Map<string, (node: XmlNode, context: Context) => ImportedItem | ImportedItem[]>([
  ["weapons", shelvedWeapon],
  ["accessories", accessoryOf],
  ["armors", armourOf],
  ["gears", (node, context) => gearOf([atRating(node, Math.min(ratingOf(node), 1))], new Stock([]), context)],
  ["cyberwares", implantsOf],
  ["biowares", implantsOf],
  ["spells", spellOf],
  ["powers", powerOf],
  ["qualities", qualityOf],
]);

export function libraryOf(root: XmlNode): NonNullable<Reading["library"]> {
  const unread: Unread[] = [];
  const context: Context = { printed: false, ...NOBODY, effects: bonusElements(unread), unread };
  const lists = root.children.filter(({ name, children }) => children.length > 0 && !HEADINGS.includes(name));
  const items = lists.flatMap(({ name, children }) => {
    // Armour has its `mods` too, which are no items of ours.
    const isWeaponMod = name === "mods" && nodesAt(root, "weapons").length > 0;
    const read = READERS.get(isWeaponMod ? "accessories" : name);
    if (!read) leave(context, "list", `${name} (${children.length})`);
    return children.flatMap((node) => read?.(node, context) ?? []);
  });
  return { items, unread };
}
