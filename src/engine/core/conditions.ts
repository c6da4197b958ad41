// Light, smoke and weather, in words that belong to no edition. Each ruleset says which rows of its own table they are.
import { keysOf, optionsOf } from "./options.ts";
import type { Form } from "./form.ts";
import { sum } from "./modifiers.ts";
import { phrase, type Text } from "./text.ts";

/** The first of each is no hindrance. */
const CONDITIONS = {
  light: ["good", "dim", "minimal", "dark", "glare"],
  smoke: ["none", "light", "heavy", "thermal"],
  weather: ["clear", "mist", "rain", "downpour"],
} as const;

type Kind = keyof typeof CONDITIONS;

export type Conditions = { [Name in Kind]?: (typeof CONDITIONS)[Name][number] };

export function askConditions(form: Form): Conditions {
  const entries = keysOf(CONDITIONS).map((kind) => {
    const options = optionsOf<string>(`conditions.${kind}`, CONDITIONS[kind]);
    return [kind, form.select(kind, options, { initial: CONDITIONS[kind][0], label: phrase(`choice.${kind}`) })];
  });
  return Object.fromEntries(entries) as Conditions;
}

/** One row of a visibility table, or several that hold at once, such as `dim+lightSmoke`. Cards store it. */
export type Sight<Row extends string> = Row | `${Row}+${string}`;

/** A ruleset's visibility table, as far as choosing from it goes. */
export interface SightTable<Row extends string> {
  /** Where the rows' labels are in the language file. */
  prefix: string;
  /** The first is no hindrance. */
  rows: readonly Row[];
  /** The row for each condition that the ruleset takes note of. */
  meanings: { [Name in Kind]: Partial<Record<(typeof CONDITIONS)[Name][number], Row>> };
}

export function rowsIn<Row extends string>(sight: Sight<Row>): Row[] {
  return sight.split("+") as Row[];
}

/** What one way of seeing loses. Rows that hold at once add up, to no worse than `blind`. That reading is ours. */
export function lossIn<Row extends string>(sight: Sight<Row>, lossOf: (row: Row) => number, blind: number): number {
  return Math.min(sum(rowsIn(sight).map(lossOf)), blind);
}

export function sightLabel<Row extends string>({ prefix }: SightTable<Row>, sight: Sight<Row>): Text {
  return rowsIn(sight)
    .map((row) => phrase(`${prefix}.${row}`))
    .reduce((first, second) => phrase("conditions.both", { first, second }));
}

/** The roller's choice of light, which starts at the conditions around them. */
export function askSight<Row extends string>(form: Form, table: SightTable<Row>): Sight<Row> {
  const rows = keysOf(CONDITIONS).flatMap((kind) => {
    const meanings: Partial<Record<string, Row>> = table.meanings[kind];
    return meanings[form.conditions[kind] ?? ""] ?? [];
  });
  const initial = ([...new Set(rows)].join("+") || table.rows[0]) as Sight<Row>;
  const options = [...new Set([...table.rows, initial])].map((value) => ({ value, label: sightLabel(table, value) }));
  return form.select("light", options, { initial });
}
