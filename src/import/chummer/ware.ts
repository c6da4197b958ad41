import { sum } from "../../engine/core/modifiers.ts";
import { evaluate } from "../formula.ts";
import { numberOf } from "../lenient.ts";
import type { ImportedItem } from "../shape.ts";
import { leave } from "../unread.ts";
import { meaningOf, type Patterns } from "../words.ts";
import { nestedAt, nodesAt, textOf, type XmlNode } from "../xml.ts";
import { effectsOf, flagOf, goodsOf, itemOf, nameOf, ratingOf } from "./entry.ts";
import type { Context } from "./entry.ts";

const GRADES: Patterns<number> = [
  [/alpha/i, 0.8],
  [/beta/i, 0.7],
  [/delta/i, 0.5],
];
const SECOND_HAND = 1.2;
/** What Adapsin, or buying a whole suite, takes off a grade's factor. */
const SAVING = 0.1;

/** Essence that was lost to ware since removed. Its rating is its size in hundredths. */
const isHole = (node: XmlNode): boolean => textOf(node, "name") === "Essence Hole";
const isBioware = (node: XmlNode): boolean => textOf(node, "improvementsource") === "Bioware";

export function pluginsOf(node: XmlNode): XmlNode[] {
  return nestedAt(node, "children/cyberware");
}

/** What it would cost if it were the only ware. */
export function essenceOf(node: XmlNode, context: Context): number {
  if (isHole(node) && !context.printed) return ratingOf(node) / 100;
  const listed = evaluate(textOf(node, "ess") || "0", { rating: Math.max(1, ratingOf(node)) });
  if (listed === undefined) leave(context, "essence", nameOf(node), textOf(node, "ess"));
  const grade = context.printed ? "" : textOf(node, "grade");
  const graded = (meaningOf(GRADES, grade) ?? 1) * (/second/i.test(grade) ? SECOND_HAND : 1);
  const savings = [/adapsin/i.test(grade), flagOf(node, "suite")].filter(Boolean).length * SAVING;
  const discount = (numberOf(textOf(node, "essdiscount")) ?? 0) / 100;
  return Math.max(0, (listed ?? 0) * (graded - savings - discount));
}

export function implantOf(node: XmlNode, essence: number, context: Context): ImportedItem {
  return itemOf(node, "sr4Ware", { ...goodsOf(node), ...effectsOf([node], context), rating: ratingOf(node), essence });
}

/** What a quality such as Biocompatibility or Sensitive System does to the cost of one kind of ware. */
function costFactor(character: XmlNode, kind: "Cyberware" | "Bioware"): number {
  return nodesAt(character, "improvements/improvement").reduce((factor, node) => {
    const type = textOf(node, "improvementttype");
    if (type === "SensitiveSystem" && kind === "Cyberware") return factor * 2;
    return type === `${kind}EssCost` ? (factor * Math.abs(numberOf(textOf(node, "val")) ?? 100)) / 100 : factor;
  }, 1);
}

/** The smaller of the cyberware and bioware sums counts half, so each of those items gets half its cost. */
export function wareOf(character: XmlNode, context: Context): ImportedItem[] {
  const factors = { Cyberware: costFactor(character, "Cyberware"), Bioware: costFactor(character, "Bioware") };
  const implants = nodesAt(character, "cyberwares/cyberware").map((node) => {
    const kind = isHole(node) ? undefined : isBioware(node) ? "Bioware" : "Cyberware";
    return { node, kind, cost: essenceOf(node, context) * (kind ? factors[kind] : 1) };
  });
  const total = (wanted: string): number => sum(implants.map(({ kind, cost }) => (kind === wanted ? cost : 0)));
  const halved = total("Cyberware") > total("Bioware") ? "Bioware" : "Cyberware";
  // The running total is rounded, not each cost, so that the hundredths add up.
  let spent = 0;
  return implants.flatMap(({ node, kind, cost }) => {
    const before = Math.round(spent * 100);
    spent += kind === halved ? cost / 2 : cost;
    const essence = numberOf((Math.round(spent * 100) - before) / 100) ?? 0;
    return [implantOf(node, essence, context), ...pluginsOf(node).map((plugin) => implantOf(plugin, 0, context))];
  });
}
