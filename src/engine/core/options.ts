// Lists of choices, which data models need as well as forms.
import type { FieldOption } from "./form.ts";
import { phrase } from "./text.ts";

/** `Object.keys` for a table whose keys are known. */
export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[];
}

/** Options whose labels sit under one language prefix. */
export function optionsOf<Value extends string>(prefix: string, values: readonly Value[]): FieldOption<Value>[] {
  return values.map((value) => ({ value, label: phrase(`${prefix}.${value}`) }));
}
