// The builder's pages.
import type { Belonging, BuildField, Edit, Shelf, Step } from "../../core/build.ts";
import { optionsOf } from "../../core/options.ts";
import { phrase, type Phrase } from "../../core/text.ts";
import { ATTRIBUTES } from "../attributes.ts";
import { SKILL_GROUPS } from "../skills.ts";
import { gradesFor } from "../ware/grades.ts";
import { attributePoints, CONTACTS, nuyenForContact } from "./budgets.ts";
import { magicShelves } from "./magic.ts";
import {
  CATEGORIES,
  GRANTS,
  PRIORITIES,
  racialModifier,
  rangeOf,
  startingKarmaPool,
  type Category,
} from "./priorities.ts";
import { unarmedStyle } from "./rules.ts";
import { isGoods, isVehicle, isWare, nuyenFor, RENTS, step, words, type Runner } from "./runner.ts";
import { depthOf, isOpenEnded, pointsIn, ratingsIn, splitting, type SkillItem } from "./skill-points.ts";
import { tollOf } from "./surgery.ts";

function inNuyen(amount: number): Phrase {
  return phrase("career.nuyen", { amount });
}

function priorityField(category: Category): BuildField {
  const options = PRIORITIES.map((value) => {
    const isCounted = category !== "metatype" && category !== "magic";
    const gives = words(isCounted ? `gives.${category}` : `gives.${category}.${value}`, GRANTS[value]);
    return { value, label: words("priority", { priority: value, gives }) };
  });
  return { path: `creation.priorities.${category}`, options, wide: true };
}

function attributeFields(runner: Runner): BuildField[] {
  return ATTRIBUTES.map((attribute) => {
    const points = words("points", { count: attributePoints(runner, attribute) });
    const note = words("range", { ...rangeOf(runner.character.metatype, attribute), points });
    return { path: `attributes.${attribute}`, note };
  });
}

function skillFields({ rules }: Runner, skill: SkillItem): BuildField[] {
  const { key, language, specialisation } = skill.system;
  if (language) return language === "native" ? [] : [{ path: "rating" }];
  const concentrated = depthOf(skill) > 0;
  const isEtiquetteKind = key === "etiquette" && isOpenEnded(skill, rules);
  const shown = {
    rating: true,
    style: key === "unarmedCombat" && rules.get(unarmedStyle),
    "concentration.name": !isEtiquetteKind || concentrated,
    "concentration.covers": concentrated && SKILL_GROUPS.combat.some((combat) => combat === key),
    "specialisation.name": concentrated || Boolean(specialisation.name),
  };
  return Object.entries(shown).flatMap(([path, isShown]) => (isShown ? { path } : []));
}

function skillShelves(runner: Runner): Shelf[] {
  const { rules } = runner;
  const cost = (item: Belonging): Phrase => {
    const skill = item as SkillItem;
    // One that is still on offer gets its free ratings when it is taken.
    const owned = runner.items.includes(item) || skill.system.language === "native";
    const points = words("points", { count: owned ? pointsIn(skill, rules) : skill.system.rating });
    const ratings = ratingsIn(skill).slice(0, depthOf(skill) + 1);
    return ratings.length > 1 ? words("split", { ratings: ratings.join(" / "), points }) : points;
  };
  const shelf = (id: string, open: boolean): Shelf => ({
    label: words(`shelf.${id}`),
    holds: (item) => item.type === "sr2Skill" && isOpenEnded(item, rules) === open,
    cost,
    fields: (item) => skillFields(runner, item as SkillItem),
    repeats: open,
    named: open,
    stacked: true,
  });
  return [shelf("skills", false), shelf("openSkills", true)];
}

function wareShelf({ rules }: Runner): Shelf {
  return {
    label: words("shelf.ware"),
    holds: (item) => isWare(item) && isGoods(item),
    cost: (item) => words("wareCost", { toll: tollOf(item), amount: nuyenFor(item, rules) }),
    fields: ({ system }) =>
      "grade" in system ? [{ path: "grade", options: optionsOf("sr2.grade", gradesFor(system)) }] : [],
    repeats: true,
  };
}

function gearShelf({ rules }: Runner): Shelf {
  return {
    label: words("shelf.gear"),
    holds: (item) => isGoods(item) && !isWare(item) && !isVehicle(item) && item.type !== "sr2Focus",
    cost: (item) => inNuyen(nuyenFor(item, rules)),
    fields: ({ type, system }) =>
      type === "sr2Utility" ? [{ path: "rating" }] : "quantity" in system ? [{ path: "quantity" }] : [],
    mixed: true,
    repeats: true,
  };
}

function vehicleShelf({ rules }: Runner): Shelf {
  const cost = (item: Belonging): Phrase => inNuyen(nuyenFor(item, rules));
  return { label: words("shelf.vehicles"), holds: isVehicle, cost, repeats: true };
}

export function steps(runner: Runner): Step[] {
  const { essence, bodyIndex } = runner.character.ratings;
  const living = [
    { path: "career.lifestyle", note: words("rent", { amount: RENTS[runner.system.career.lifestyle] }) },
    { path: "career.monthsPaid" },
  ];
  const contacts: Shelf = {
    label: phrase("career.contacts"),
    holds: ({ type }) => type === "sr2Contact",
    cost: (item) => inNuyen(nuyenForContact(runner, item)),
    repeats: true,
    named: true,
  };
  return [
    step("priorities", [
      { path: "metatype", wide: true },
      { path: "magic.kind", wide: true },
      ...CATEGORIES.map(priorityField),
    ]),
    step("attributes", attributeFields(runner)),
    step("skills", [], skillShelves(runner)),
    step("magic", [], magicShelves(runner)),
    step("ware", [], [wareShelf(runner)], { essence, bodyIndex }),
    step("gear", living, [gearShelf(runner)]),
    step("vehicles", [], [vehicleShelf(runner)]),
    step("contacts", [], [contacts], CONTACTS),
  ];
}

/** A priority that is taken from another category leaves its old one there. */
function swapping(before: Runner, after: Runner): Edit[] {
  const [was, now] = [before.system.creation.priorities, after.system.creation.priorities];
  const changed = CATEGORIES.find((category) => was[category] !== now[category]);
  const rival = changed && CATEGORIES.find((category) => category !== changed && now[category] === now[changed]);
  return rival ? [{ path: `creation.priorities.${rival}`, value: was[changed] }] : [];
}

/** A new metatype keeps the points that were spent, as far as its range allows. */
function changingMetatype({ character: was }: Runner, { character: { metatype, attributes } }: Runner): Edit[] {
  if (was.metatype === metatype) return [];
  const moved = ATTRIBUTES.map((name) => {
    const value = attributes[name] - racialModifier(was.metatype, name) + racialModifier(metatype, name);
    return { path: `attributes.${name}`, value: Math.max(1, value) };
  });
  return [...moved, { path: "karma.pool", value: startingKarmaPool(metatype) }];
}

/** A limb that a runner starts with is fitted at the Strength that they start with. */
function fittingLimbs({ items, character: { attributes } }: Runner): Edit[] {
  return items
    .filter(({ system }) => system.fittedStrength && system.fittedStrength !== attributes.strength)
    .map(({ id }) => ({ item: id, path: "fittedStrength", value: attributes.strength }));
}

export function following(before: Runner, after: Runner): Edit[] {
  const moved = changingMetatype(before, after);
  const ratings = ATTRIBUTES.map((name) => {
    const value = moved.find(({ path }) => path === `attributes.${name}`)?.value;
    return [name, value ?? after.character.attributes[name]] as const;
  });
  const attributes = { ...after.character.attributes, ...Object.fromEntries(ratings) };
  const settled = { ...after, character: { ...after.character, attributes } };
  return [...swapping(before, after), ...moved, ...splitting(before, settled), ...fittingLimbs(settled)];
}
