// The builder's pages.
import { hasPrice, listPrice, type Belonging, type BuildField, type Shelf, type Step } from "../../core/build.ts";
import { keysOf } from "../../core/options.ts";
import { phrase, type Phrase } from "../../core/text.ts";
import { RENTS } from "../../sr2/creation/runner.ts";
import { ATTRIBUTES, type Attribute } from "../attributes.ts";
import { METATYPES } from "../metatypes.ts";
import { itemPoints, levelPoints } from "./points.ts";
import { isPower, isTyped, lackOfGift, step, words, type Runner } from "./runner.ts";

function inPoints(count: number): Phrase {
  return words("points", { count });
}

function shelf(id: string, holds: Shelf["holds"], paths: string[], more: Partial<Shelf> = {}): Shelf {
  const cost = (item: Belonging): Phrase =>
    itemPoints(item) < 0 ? words("gives", { points: inPoints(-itemPoints(item)) }) : inPoints(itemPoints(item));
  return { label: words(`shelf.${id}`), holds, cost, fields: () => paths.map((path) => ({ path })), ...more };
}

function isQuality(item: Belonging): boolean {
  return item.type === "uniQuality" && !isPower(item);
}

const QUALITIES = [
  shelf("qualities", (item) => isQuality(item) && itemPoints(item) >= 0, ["level"]),
  shelf("drawbacks", (item) => isQuality(item) && itemPoints(item) < 0, ["level"]),
];

const SKILL_FIELDS = ["specialisations", "rating"];

const SKILLS = [
  shelf("skills", (item) => item.type === "uniSkill" && !isTyped(item), SKILL_FIELDS),
  shelf("typed", isTyped, SKILL_FIELDS, { repeats: true, named: true }),
];

const METAPHYSICS = [
  shelf("spells", ({ type }) => type === "uniSpell", ["rating"]),
  shelf("totems", ({ type }) => type === "uniTotem", [], { cost: () => words("free") }),
  shelf("powers", isPower, ["level"]),
];

const GOODS = shelf("gear", hasPrice, [], {
  cost: (item) => phrase("career.nuyen", { amount: listPrice(item) }),
  fields: ({ system }) => ("quantity" in system ? [{ path: "quantity" }] : []),
  mixed: true,
  repeats: true,
});

/** Only what they could use is on offer. What they own stays in view, so that it can be put back. */
function usable(runner: Runner, whole: Shelf): Shelf {
  const holds = (item: Belonging): boolean =>
    whole.holds(item) && (runner.items.includes(item) || !lackOfGift(runner, item));
  return { ...whole, holds };
}

function attributeField({ character }: Runner, attribute: Attribute): BuildField {
  const [bought, value] = [character.attributes[attribute], character.ratings.attributes[attribute]];
  const points = inPoints(levelPoints(bought));
  return { path: `attributes.${attribute}`, note: value === bought ? points : words("inPlay", { points, value }) };
}

export function steps(runner: Runner): Step[] {
  const options = keysOf(METATYPES).map((value) => ({
    value,
    label: words("metatype", { name: phrase(`uni.metatype.${value}`), points: inPoints(METATYPES[value].cost) }),
  }));
  const attributes = ATTRIBUTES.map((attribute) => attributeField(runner, attribute));
  const rent = words("rent", { amount: RENTS[runner.system.career.lifestyle] });
  const gifted = runner.character.ratings.magic > 0;
  const magic = METAPHYSICS.filter(({ holds }) => gifted || runner.items.some(holds)).map((one) => usable(runner, one));
  return [
    step("attributes", [{ path: "metatype", options, wide: true }, ...attributes]),
    step("qualities", [], QUALITIES),
    step("skills", [], SKILLS),
    step("metaphysics", [], magic),
    step("gear", [{ path: "career.lifestyle", note: rent }, { path: "career.monthsPaid" }], [GOODS]),
  ];
}
