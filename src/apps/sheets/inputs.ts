// Stored values, for the `safehouse.input` partial.
import type { SafehouseActor } from "../../documents/actor.ts";
import type { SafehouseItem } from "../../documents/item.ts";
import { say, translate } from "../../platform/language.ts";
import type { FieldSpec } from "./layout.ts";

export type Edited = SafehouseActor | SafehouseItem;

/** As much of Foundry's fields as a sheet reads. */
interface SchemaField {
  label?: string;
  hint?: string;
  choices?: Record<string, string>;
  blank?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  element?: SchemaField;
  fields?: Record<string, SchemaField>;
}

export interface InputView {
  key: string;
  /** The path that a change is saved to. */
  path?: string;
  /** The pool that a change sets, in place of a path. */
  pool?: string;
  label: string;
  hint?: string;
  value: unknown;
  wide?: boolean;
  toggle?: boolean;
  number?: { min?: number; max?: number; whole?: boolean };
  options?: { value: string; label: string; selected: boolean }[];
}

/** What is saved, before any bonus. Inputs show this, so that saving never bakes a bonus in. */
export function stored(document: Edited, path: string): unknown {
  return foundry.utils.getProperty(document._source, `system.${path}`);
}

export function schemaField({ system }: Edited, path: string): SchemaField {
  const { schema } = system as unknown as { schema: SchemaField };
  return path.split(".").reduce((parent, name) => {
    const field = parent.element ?? parent.fields?.[name];
    if (!field) throw new Error(`A sheet layout names the unknown field ${path}.`);
    return field;
  }, schema);
}

export function choicesOf({ choices = {} }: SchemaField): { value: string; label: string }[] {
  return Object.entries(choices).map(([value, key]) => ({ value, label: game.i18n.localize(key) }));
}

function optionsOf(field: SchemaField, { options, blank }: FieldSpec, chosen: unknown): InputView["options"] {
  if (!options && !field.choices) return undefined;
  const offered = options?.map(({ value, label }) => ({ value, label: say(label) })) ?? choicesOf(field);
  if (blank || (!options && field.blank)) offered.unshift({ value: "", label: say(blank ?? translate("sheet.none")) });
  return offered.map((option) => ({ ...option, selected: option.value === chosen }));
}

export function inputView(document: Edited, wanted: string | FieldSpec): InputView {
  const spec = typeof wanted === "string" ? { path: wanted } : wanted;
  const field = schemaField(document, spec.path);
  const value = stored(document, spec.path);
  return {
    key: `${document.id}.${spec.path}`,
    path: `system.${spec.path}`,
    label: say(spec.label ?? field.label ?? ""),
    hint: field.hint,
    // Only a whole number is read back with its thousands set apart.
    value: field.integer && typeof value === "number" && !field.choices ? say(value) : value,
    wide: spec.wide,
    toggle: typeof value === "boolean",
    number: typeof value === "number" ? { min: field.min, max: field.max, whole: field.integer } : undefined,
    options: optionsOf(field, spec, value),
  };
}

/** The notes or description, for `sheets/text.hbs`. */
export async function textView(document: Edited, path: string): Promise<object> {
  const value = String(stored(document, path));
  const options = { secrets: document.isOwner, relativeTo: document };
  return {
    name: `system.${path}`,
    label: schemaField(document, path).label,
    uuid: document.uuid,
    value,
    enriched: await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options),
  };
}
