// Schemas for the JSON of other programs, where any field may be missing, blank, or a number written as text.
import * as v from "valibot";
import { refuse } from "../engine/core/text.ts";
import { amountOf, numberOf, tidy, wholeOf } from "./lenient.ts";
import type { ImportedActor } from "./shape.ts";
import { leave } from "./unread.ts";

type Loose<Value> = v.GenericSchema<unknown, Value>;

const LONGEST_NAME = 200;
const MOST_ROWS = 3000;

/** Takes anything, and a missing key as null. */
function reading<Value>(read: (value: unknown) => Value): Loose<Value> {
  return v.optional(v.pipe(v.unknown(), v.transform(read)), null);
}

function written(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export const text = reading((value) => tidy(written(value).slice(0, LONGEST_NAME)));
/** As its owner typed it, dashes included. */
export const name = reading((value) => written(value).slice(0, LONGEST_NAME).trim());
export const prose = reading((value) => written(value).trim());
export const flag = reading((value) => value === true);
/** For a switch that is on unless the file says that it is off. */
export const flagOn = reading((value) => value !== false);
export const whole = reading((value) => wholeOf(value));
export const signed = reading((value) => wholeOf(value, -Infinity) ?? 0);
export const decimal = reading((value) => Math.abs(numberOf(value) ?? 0));
export const amount = reading((value) => amountOf(value) ?? 0);
export const price = reading((value) => wholeOf(amountOf(value)));
export const rows = reading((value): unknown[] => {
  if (!Array.isArray(value)) return [];
  return value.length > MOST_ROWS ? refuse("import.longList", { limit: MOST_ROWS }) : value;
});

export const table = reading((value): Record<string, unknown> => (typeof value === "object" ? { ...value } : {}));

/** For what a character cannot do without. */
export const neededWhole = v.pipe(whole, v.number());
export const neededName = v.pipe(name, v.nonEmpty());

/** A part that may be left out altogether. */
export function group<Entries extends v.ObjectEntries>(
  entries: Entries,
): Loose<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.pipe(table, v.object(entries));
}

/** The same schema under each of several keys. */
export function each<const Key extends string, Schema extends v.GenericSchema>(
  keys: readonly Key[],
  schema: Schema,
): Record<Key, Schema> {
  return v.entriesFromList(keys, schema);
}

/** Refuses the file, naming the first field that is not as the format has it. */
export function checked<Value>(schema: Loose<Value>, data: unknown): Value {
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : refuse("import.field", { field: v.getDotPath(result.issues[0]) ?? "" });
}

/** The rows that fit. Each of the others is noted as unread. */
export function fitting<Value>(schema: Loose<Value>, all: readonly unknown[], actor: ImportedActor): Value[] {
  return all.flatMap((row) => {
    const result = v.safeParse(schema, row);
    if (result.success) return [result.output];
    leave(actor, "entry", JSON.stringify(row).slice(0, LONGEST_NAME));
    return [];
  });
}
