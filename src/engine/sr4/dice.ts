// From faces to hits. Real rolls and their odds both count with these functions.
import type { Die, Test, TestPlan } from "../core/card.ts";
import { sum } from "../core/modifiers.ts";
import type { Rule, RuleBook } from "../core/rules.ts";
import { diceAndLifting } from "./credits.ts";

const LOWEST_HIT = 5;

/** So many net hits make a critical success. */
export const CRITICAL_SUCCESS = 4;

/** The id of the modifier that holds hits which are not rolled for. */
export const AUTOMATIC_HITS = "automaticHits";

/** The id of the modifier that holds how many faces above 1 count towards a glitch. */
export const RUSHED = "rushed";

interface Explosion {
  rollsOn: boolean;
  /** The totals, up to this one, that each earn a further hit. */
  marks(total: number): number[];
}

export const explodingDice: Rule<Explosion> = {
  id: "sr4.explodingDice",
  topic: "dice",
  acts: "calc",
  options: {
    off: { value: { rollsOn: false, marks: () => [] } },
    on: {
      credits: [diceAndLifting("Exploding Dice")],
      value: {
        rollsOn: true,
        marks(total) {
          const marks = [];
          for (let mark = 15; mark <= total; mark += 10) marks.push(mark);
          return marks;
        },
      },
    },
  },
};

/** The groups whose dice score hits. A test may roll others with them, such as scatter. */
const POOL_GROUPS = ["rating", "edge", "longShot"];

/** What counting needs of a rolled test. */
export type Rolled = Pick<Test, "dice" | "luck" | "groups" | "modifiers">;

/** All that resolution needs to know about a roll. */
export interface Tally {
  hits: number;
  glitch: boolean;
  /** A glitch with no hits. */
  criticalGlitch: boolean;
}

/** Every face but the last was a six that rolled on, so the total tells them all. */
export function dieHits(total: number, ruleOfSix: boolean, rules: RuleBook): number {
  const hitFaces = Math.floor(total / 6) + Number(total % 6 >= LOWEST_HIT);
  return (ruleOfSix ? hitFaces : Math.min(hitFaces, 1)) + rules.get(explodingDice).marks(total).length;
}

export function isPoolDie({ group }: Pick<Die, "group">): boolean {
  return POOL_GROUPS.includes(group);
}

/** Edge dice always do, and the whole pool when they were added before the roll. */
export function followsRuleOfSix({ groups }: Pick<TestPlan, "groups">, group: string): boolean {
  return group === "edge" || (groups.edge ?? 0) > 0;
}

export function hitsOfDie(test: Pick<TestPlan, "groups">, die: Die, rules: RuleBook): number {
  return isPoolDie(die) ? dieHits(sum(die.faces), followsRuleOfSix(test, die.group), rules) : 0;
}

export function automaticHits({ modifiers }: Pick<TestPlan, "modifiers">): number {
  return modifiers.find(({ id }) => id === AUTOMATIC_HITS)?.value ?? 0;
}

export function isGlitch(ones: number, dice: number): boolean {
  return dice > 0 && ones * 2 >= dice;
}

/** The highest face that counts towards a glitch. */
export function glitchFaces({ modifiers }: Pick<TestPlan, "modifiers">): number {
  return 1 + (modifiers.find(({ id }) => id === RUSHED)?.value ?? 0);
}

/** Only first faces count, so rolling on neither causes nor prevents a glitch. */
export function showsGlitch(test: Pick<Test, "dice" | "modifiers">): boolean {
  const pool = test.dice.filter(isPoolDie);
  return isGlitch(pool.filter(({ faces: [first = 0] }) => first <= glitchFaces(test)).length, pool.length);
}

/** `toBeat` is the threshold or the other side's hits. It matters only when Edge was burnt for a critical success. */
export function tallyOf(test: Rolled, rules: RuleBook, toBeat = 0): Tally {
  const rolled = automaticHits(test) + sum(test.dice.map((die) => hitsOfDie(test, die, rules)));
  const burnt = test.luck.includes("burn");
  const hits = burnt ? Math.max(rolled, toBeat + CRITICAL_SUCCESS) : rolled;
  const glitch = showsGlitch(test) && !burnt && !test.luck.includes("cancelGlitch");
  return { hits, glitch, criticalGlitch: glitch && hits === 0 };
}

/** Both sides of an opposed test. If both burn Edge, the opponent's counts last. */
export function contestOf(
  action: Rolled,
  response: Rolled,
  rules: RuleBook,
): { own: Tally; other: Tally; net: number } {
  const own = tallyOf(action, rules, tallyOf(response, rules).hits);
  const other = tallyOf(response, rules, own.hits);
  return { own, other, net: own.hits - other.hits };
}

export function poolDice({ groups }: Pick<TestPlan, "groups">): number {
  return sum(POOL_GROUPS.map((group) => groups[group] ?? 0));
}
