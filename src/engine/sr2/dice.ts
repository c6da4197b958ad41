import { sum } from "../core/modifiers.ts";
import type { Rule, RuleBook } from "../core/rules.ts";
import { milliken, shadowFaq } from "./credits.ts";

/** A 1 always fails, so no target number is lower than this. */
export const LOWEST_TARGET = 2;

/** The successes of one die whose total has reached the target number. */
type Successes = (total: number, target: number) => number;

const multiples: Successes = (total, target) => Math.floor(total / target);

export const extraSuccesses: Rule<Successes> = {
  id: "dice.extraSuccesses",
  topic: "dice",
  acts: "calc",
  options: {
    book: { value: () => 1 },
    everySix: {
      credits: [milliken("1"), shadowFaq("Q2")],
      number: { initial: 6, min: 2, max: 12 },
      tuned: (step) => (total, target) => 1 + Math.floor((total - target) / step),
    },
    multiples: { credits: [shadowFaq("Q2")], value: multiples },
    multiplesFromFive: {
      credits: [shadowFaq("Q2")],
      number: { initial: 5, min: 3, max: 12 },
      tuned: (from) => (total, target) => (target >= from ? multiples(total, target) : 1),
    },
  },
};

/** What a six is worth when it is rolled again. */
export const rerollValue: Rule<number> = {
  id: "dice.rerollValue",
  topic: "dice",
  acts: "calc",
  options: { six: { value: 6 }, five: { credits: [shadowFaq("Q1")], value: 5 } },
};

/** All that resolution needs to know about a handful of dice. */
export interface Tally {
  successes: number;
  highest: number;
  ones: number;
}

export function finalTarget(target: number): number {
  return Math.max(LOWEST_TARGET, target);
}

/** The Rule of Six: every face but the last was a six that rolled on. */
export function dieTotal(faces: readonly number[], rules: RuleBook): number {
  return (faces.length - 1) * rules.get(rerollValue) + (faces.at(-1) ?? 0);
}

/** Counts the successes of any die's total against one target number. */
export function scorer(target: number, rules: RuleBook): (total: number) => number {
  const needed = finalTarget(target);
  const successes = rules.get(extraSuccesses);
  return (total) => (total >= needed ? successes(total, needed) : 0);
}

export function dieSuccesses(total: number, target: number, rules: RuleBook): number {
  return scorer(target, rules)(total);
}

export function tally(totals: readonly number[], target: number, rules: RuleBook): Tally {
  return {
    successes: sum(totals.map((total) => dieSuccesses(total, target, rules))),
    highest: Math.max(0, ...totals),
    ones: totals.filter((total) => total === 1).length,
  };
}
