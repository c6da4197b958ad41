// Making a runner. A ruleset describes its steps and judges the result; one window serves them all.
import type { FieldOption } from "./form.ts";
import { sum } from "./modifiers.ts";
import type { RuleBook } from "./rules.ts";
import type { Character } from "./ruleset.ts";
import type { Phrase, Text } from "./text.ts";

/** An item as it is stored: on the runner, or on offer in a compendium. */
export interface Belonging<System = Record<string, unknown>> {
  id: string;
  name: string;
  type: string;
  img?: string;
  system: System;
  /** The uuid of the entry that it was copied from. */
  source?: string;
}

/** A runner as they are stored, and as the rules see them. */
export interface Build<Who = Character, System = unknown> {
  character: Who;
  system: System;
  items: readonly Belonging[];
  /** The vehicles in whose driver's seat they sit, and the items on those. */
  garage?: readonly Belonging[];
  rules: RuleBook;
}

/** A new value at a path below `system`: the runner's own, or that of one of their items. */
export interface Edit {
  item?: string;
  path: string;
  value: string | number | boolean;
}

/** A stored value to edit. Its kind and label come from the schema, unless they are given here. */
export interface BuildField {
  path: string;
  label?: Text;
  options?: readonly FieldOption[];
  /** Small print, such as its range and what it has cost. */
  note?: Text;
  wide?: boolean;
  gmOnly?: boolean;
}

/** One kind of thing to shop for, and the runner's own of that kind. */
export interface Shelf {
  label: Text;
  holds(item: Belonging): boolean;
  cost(item: Belonging): Text;
  /** What can be changed on one that is owned. */
  fields?(item: Belonging): BuildField[];
  /** Whether one that is owned stays on offer. */
  repeats?: boolean;
  /** It holds several types, so each offer says which it is. */
  mixed?: boolean;
  /** Its fields are too many to sit beside the name. */
  stacked?: boolean;
  /** Players name these themselves. */
  named?: boolean;
}

export interface Step {
  id: string;
  label: Text;
  hint: Text;
  fields: BuildField[];
  shelves: Shelf[];
}

export interface Budget {
  label: Text;
  spent: number;
  total: number;
  /** What is left of it is lost, so finishing asks first. */
  lapses?: boolean;
  /** Where it went. */
  lines?: { label: Text; spent: number }[];
}

/** Something illegal, and the step in which it can be put right. */
interface Problem {
  step: string;
  text: Phrase;
}

export interface Review {
  budgets: Budget[];
  problems: Problem[];
  /** What the runner starts play with. */
  nuyenLeft: number;
  /** So much more for each pip on these six-sided dice. */
  windfall?: { dice: number; nuyen: number };
}

export interface Creation<Runner = Build> {
  steps(build: Runner): Step[];
  review(build: Runner): Review;
  /** What a change brings with it, as a new metatype moves the attributes. */
  following(before: Runner, after: Runner): Edit[];
}

/** The items of one type. The caller names what that type stores. */
export function itemsOf<System>({ items }: Pick<Build, "items">, type: string): Belonging<System>[] {
  return items.filter((item) => item.type === type) as Belonging<System>[];
}

export function itemised(label: Text, total: number, lines: NonNullable<Budget["lines"]>): Budget {
  return { label, total, spent: sum(lines.map(({ spent }) => spent)), lines };
}

export function isSameThing(one: Belonging, other: Belonging): boolean {
  return one.type === other.type && one.name === other.name;
}

/** Runs each step's check. */
export function problemsOf<Runner>(runner: Runner, checks: Record<string, (runner: Runner) => Phrase[]>): Problem[] {
  return Object.entries(checks).flatMap(([step, check]) => check(runner).map((text) => ({ step, text })));
}

export function hasPrice({ system }: Belonging): boolean {
  return Number(system.price) > 0;
}

const ROUNDS_PER_BOX = 10;

/** The price of a whole stack. Ammunition is priced by the box. */
export function listPrice({ type, system: { price = 0, quantity = 1 } }: Belonging): number {
  return Math.ceil((Number(price) * Number(quantity)) / (type.endsWith("Ammunition") ? ROUNDS_PER_BOX : 1));
}
