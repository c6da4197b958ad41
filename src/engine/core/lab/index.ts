// One roll under several rule sets at once: how it ends, and how that moves with one of its numbers.
import type { Choices, Field } from "../form.ts";
import { barsOf, chanceAt, measuresOf, type Bar, type Measure } from "./measures.ts";
import type { Trial } from "./trial.ts";
import type { Modifier } from "../modifiers.ts";
import type { Odds } from "../odds.ts";
import { playable } from "../rule-set.ts";
import { RuleBook, type Rule, type RuleChoice } from "../rules.ts";
import type { Text } from "../text.ts";

type NumberField = Extract<Field, { kind: "number" }>;

interface Question {
  trial: Trial;
  rules: readonly Rule[];
  sides: readonly (readonly RuleChoice[])[];
  choices: Choices;
  /** Wishes: where the roll has no such field or measure, another is taken. */
  axis: string;
  measure: Measure;
}

interface Curve {
  field: NumberField;
  values: number[];
  /** For each rule set, the chance at each value. Null where its rules refuse that value. */
  chances: (number | null)[][];
}

export interface Comparison {
  fields: Field[];
  odds: Odds[];
  bars: Bar[];
  measures: { measure: Measure; label: Text }[];
  measure: Measure;
  curve: Curve | undefined;
  /** The rules that this roll consults. */
  rules: Rule[];
}

const MOST_POINTS = 30;
/** Most numbers may be typed far higher than anyone plays them. */
const USUAL_TOP = 20;

/** Notes every rule that a roll asks about, so that the lab offers those and no others. */
class WatchedRules extends RuleBook {
  readonly asked = new Set<Rule>();
  readonly tags = new Set<string>();

  override get<Value>(rule: Rule<Value>): Value {
    this.asked.add(rule);
    return super.get(rule);
  }

  override modifiersFor(tags: readonly string[]): Modifier[] {
    for (const tag of tags) this.tags.add(tag);
    return super.modifiersFor(tags);
  }

  consulted(rule: Rule): boolean {
    const modifiers = Object.values(rule.options).flatMap((option) => option.modifiers ?? []);
    return this.asked.has(rule) || modifiers.some(({ tests }) => this.tags.has(tests));
  }
}

/** The stretch of a field that its slider and its curve cover. It always takes in the present value. */
export function spanOf({ min, max, value, fraction }: NumberField): { from: number; to: number } {
  if (fraction || max - min < MOST_POINTS) return { from: min, to: max };
  const from = Math.max(min, Math.min(0, value));
  return { from, to: Math.min(max, Math.max(from + 1, USUAL_TOP, Math.ceil(value / 10) * 10)) };
}

function valuesAlong(field: NumberField): number[] {
  const { from, to } = spanOf(field);
  const step = Math.max(1, Math.ceil((to - from) / MOST_POINTS));
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
}

export function axesOf(fields: readonly Field[]): NumberField[] {
  return fields.filter((field): field is NumberField => field.kind === "number" && field.max > field.min);
}

/** What either rule set offers. A field that both have takes the options and the bounds of both. */
function mergeFields(fields: readonly Field[]): Field[] {
  const merged = new Map<string, Field>();
  for (const field of fields) {
    const first = merged.get(field.id) ?? field;
    merged.set(field.id, widened(first, field));
  }
  // Free text that starts empty, such as a title, only names a roll.
  return [...merged.values()].filter(({ value }) => value !== "");
}

function widened(first: Field, other: Field): Field {
  if (first.kind === "number" && other.kind === "number") {
    return { ...first, min: Math.min(first.min, other.min), max: Math.max(first.max, other.max) };
  }
  if (first.kind !== "select" || other.kind !== "select") return first;
  const added = other.options.filter(({ value }) => !first.options.some((option) => option.value === value));
  // The rule set that lacks the chosen option has fallen back on its default.
  const value = added.some((option) => option.value === other.value) ? other.value : first.value;
  return { ...first, value, options: [...first.options, ...added] };
}

export function compare({ trial, rules, sides, choices, ...wish }: Question): Comparison {
  const books = sides.map((side) => new WatchedRules(rules, playable(rules, side)));
  const readings = books.map((book) => trial(choices, book));
  const odds = readings.map((reading) => reading.odds);
  const fields = mergeFields(readings.flatMap((reading) => reading.fields));

  const axes = axesOf(fields);
  const field = axes.find(({ id }) => id === wish.axis) ?? axes.find(({ quick }) => quick) ?? axes[0];
  const values = field ? valuesAlong(field) : [];
  const along = books.map((book) => values.map((value) => trial({ ...choices, [field?.id ?? ""]: value }, book).odds));

  const sample = [...odds, ...along.flat()].find((candidate) => candidate.computed);
  const measures = sample ? measuresOf(sample) : [];
  const measure = measures.some((offered) => offered.measure === wish.measure) ? wish.measure : 0;
  const chances = along.map((side) => side.map((point) => chanceAt(point, measure)));
  return {
    fields,
    odds,
    measures,
    measure,
    bars: barsOf(odds),
    curve: field && { field, values, chances },
    rules: rules.filter((rule) => books.some((book) => book.consulted(rule))),
  };
}
