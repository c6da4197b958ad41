// The builder's pages.
import {
  hasPrice,
  itemsOf,
  listPrice,
  type Belonging,
  type BuildField,
  type Edit,
  type Shelf,
  type Step,
} from "../../core/build.ts";
import { keysOf } from "../../core/options.ts";
import { phrase, type Phrase } from "../../core/text.ts";
import { ATTRIBUTES, METATYPES, type Attribute } from "../attributes.ts";
import { attributePoints, isKnowledge, itemPoints, knowledgeRatings, NUYEN_PER_POINT, rangeOf } from "./points.ts";
import { has, RENTS, step, words, type Runner } from "./runner.ts";

function inPoints(item: Belonging): Phrase {
  return words("points", { points: itemPoints(item) });
}

function shelf(id: string, type: string, paths: string[] = [], more: Partial<Shelf> = {}): Shelf {
  const fields = (): BuildField[] => paths.map((path) => ({ path }));
  return { label: words(`shelf.${id}`), holds: (item) => item.type === type, cost: inPoints, fields, ...more };
}

const SKILL_FIELDS = ["specialisation", "rating"];

const SKILLS = [
  shelf("skills", "sr4Skill", SKILL_FIELDS, { holds: (item) => item.type === "sr4Skill" && !isKnowledge(item) }),
  shelf("groups", "sr4SkillGroup", ["rating"]),
];

const KNOWLEDGE = shelf("knowledge", "sr4Skill", SKILL_FIELDS, {
  holds: isKnowledge,
  cost: (item) => words("ratings", { count: knowledgeRatings(item) }),
  repeats: true,
  named: true,
});

const POWERS = shelf("powers", "sr4Power", ["level"], {
  cost: ({ system }) => words("powerPoints", { points: Number(system.cost) * Number(system.level) }),
});

const GOODS: Shelf = {
  label: words("shelf.gear"),
  holds: hasPrice,
  mixed: true,
  cost: (item) => phrase("career.nuyen", { amount: listPrice(item) }),
  fields: ({ type, system }) =>
    type === "sr4Program" ? [{ path: "rating" }] : "quantity" in system ? [{ path: "quantity" }] : [],
  repeats: true,
};

const CONTACTS = shelf("contacts", "sr4Contact", ["connection", "loyalty"], { repeats: true, named: true });

function attributeField(runner: Runner, attribute: Attribute): BuildField {
  const note = words("range", { ...rangeOf(runner, attribute), points: attributePoints(runner, attribute) });
  return { path: `attributes.${attribute}`, note };
}

export function steps(runner: Runner): Step[] {
  const { creation, career } = runner.system;
  const options = keysOf(METATYPES).map((value) => ({
    value,
    label: words("metatype", { name: phrase(`sr4.metatype.${value}`), points: METATYPES[value].buildPoints }),
  }));
  const gifts = [
    { gift: has(runner, "magician"), shelf: shelf("spells", "sr4Spell") },
    { gift: has(runner, "adept"), shelf: POWERS },
    { gift: has(runner, "technomancer"), shelf: shelf("forms", "sr4ComplexForm", ["rating"]) },
  ].flatMap((one) => (one.gift || runner.items.some(one.shelf.holds) ? one.shelf : []));
  const money = [
    { path: "creation.resources", note: phrase("career.nuyen", { amount: creation.resources * NUYEN_PER_POINT }) },
    { path: "career.lifestyle", note: words("rent", { amount: RENTS[career.lifestyle] }) },
    { path: "career.monthsPaid" },
  ];
  const origins = [
    { path: "metatype", options },
    { path: "creation.points", gmOnly: true },
  ];
  return [
    step("metatype", origins, [shelf("qualities", "sr4Quality")]),
    step(
      "attributes",
      ATTRIBUTES.map((attribute) => attributeField(runner, attribute)),
    ),
    step("skills", [], SKILLS),
    step("knowledge", [], [KNOWLEDGE]),
    step("gifts", has(runner, "magician") ? [{ path: "tradition" }] : [], gifts),
    step("gear", money, [GOODS]),
    step("contacts", [], [CONTACTS]),
  ];
}

/** A new minimum carries the points that were bought along with it, and a program's price follows its rating. */
export function following(before: Runner, after: Runner): Edit[] {
  const moved = ATTRIBUTES.flatMap((attribute) => {
    const [was, { min, max }] = [rangeOf(before, attribute), rangeOf(after, attribute)];
    const value = Math.min(max, Math.max(min, after.character.attributes[attribute] + min - was.min));
    return min === was.min ? [] : { path: `attributes.${attribute}`, value };
  });
  const repriced = itemsOf<{ rating: number; price: number }>(after, "sr4Program").flatMap(({ id, system }) => {
    const was = Number(before.items.find((item) => item.id === id)?.system.rating ?? system.rating);
    const value = Math.round((system.price / was) * system.rating);
    return was === system.rating ? [] : { item: id, path: "price", value };
  });
  return [...moved, ...repriced];
}
