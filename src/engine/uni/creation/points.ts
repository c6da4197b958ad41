// What everything costs in character points, and the caps that it counts towards.
import { itemised, itemsOf, listPrice, type Belonging, type Budget } from "../../core/build.ts";
import { keysOf } from "../../core/options.ts";
import { sum } from "../../core/modifiers.ts";
import { RENTS } from "../../sr2/creation/runner.ts";
import { METATYPES } from "../metatypes.ts";
import { specialisationsIn, type CostKind } from "../skills.ts";
import { costKindOf, isPower, qualitiesOf, skillsOf, words, type Runner } from "./runner.ts";

const POINTS = 80;
export const CAPS = { attributes: 25, qualities: 20, skills: 35, metaphysics: 30, drawbacks: 10 };
export type Category = keyof typeof CAPS;

/** Each level up to this one is cheap. */
const CHEAP_LEVELS = 5;
const PER_LEVEL: Record<CostKind, { cheap: number; dear: number }> = {
  regular: { cheap: 1, dear: 3 },
  special: { cheap: 2, dear: 5 },
  hobby: { cheap: 0.5, dear: 1.5 },
};

const GEAR = { without: 500, perSquare: 2500 };

/** An attribute costs what a Regular skill does. */
export function levelPoints(level: number, kind: CostKind = "regular"): number {
  const { cheap, dear } = PER_LEVEL[kind];
  return Math.ceil(Math.min(level, CHEAP_LEVELS) * cheap + Math.max(0, level - CHEAP_LEVELS) * dear);
}

/** Of a skill, a spell or a quality. Below zero for a drawback. */
export function itemPoints(item: Belonging): number {
  const { points, level, rating, specialisations = "" } = item.system;
  if (item.type === "uniQuality") return Number(points) * Number(level);
  return levelPoints(Number(rating), costKindOf(item)) + specialisationsIn(String(specialisations)).length;
}

export function spending(runner: Runner): Record<Category, number> {
  const { attributes, metatype } = runner.character;
  const on = (items: Belonging[]): number => sum(items.map(itemPoints));
  const qualities = qualitiesOf(runner).filter(({ system }) => system.points > 0);
  const magic = [...qualities.filter(isPower), ...itemsOf<Belonging["system"]>(runner, "uniSpell")];
  return {
    attributes: sum(Object.values(attributes).map((level) => levelPoints(level))),
    qualities: on(qualities.filter((quality) => !isPower(quality))),
    skills: on(skillsOf(runner)),
    metaphysics: METATYPES[metatype].cost + on(magic),
    drawbacks: Math.abs(on(qualitiesOf(runner).filter(({ system }) => system.points < 0))),
  };
}

/** Drawbacks give more points to spend, and raise no cap. */
export function pointBudget(runner: Runner): Budget {
  const { drawbacks, ...spent } = spending(runner);
  const lines = keysOf(spent).map((category) => ({ label: words(`budget.${category}`), spent: spent[category] }));
  return { ...itemised(words("budget.points"), POINTS + drawbacks, lines), lapses: true };
}

function gearLevel(runner: Runner): number {
  return sum(qualitiesOf(runner).map(({ system }) => (system.traits.includes("gear") ? system.level : 0)));
}

/** The conversion's own table is lost. This one is ours, and ends at Shadowrun's 1,000,000¥. */
export function startingMoney(level: number): number {
  return level > 0 ? GEAR.perSquare * level ** 2 : GEAR.without;
}

export function nuyenBudget(runner: Runner): Budget {
  const { lifestyle, monthsPaid } = runner.system.career;
  const spent = sum(runner.items.map(listPrice)) + RENTS[lifestyle] * monthsPaid;
  return { label: words("budget.nuyen"), spent, total: startingMoney(gearLevel(runner)) };
}
