// The choices that a roll offers, for the `safehouse.field` partial.
import type { Choices, Field } from "../../engine/core/form.ts";
import { say, translate } from "../../platform/language.ts";

export interface FieldView {
  id: string;
  label: string;
  value: Field["value"];
  options?: { value: string; label: string; selected: boolean }[];
  /** The chosen option would be cut off in one column of a dialog. */
  long?: boolean;
  toggle: boolean;
  /** Absent for free text, and for fractions, which people also type with a comma. */
  bounds?: { min: number; max: number };
  decimal: boolean;
  /** How much there is to spend. */
  upTo?: string;
  placeholder?: string;
}

const LETTERS_IN_A_COLUMN = 16;

export function fieldView(field: Field): FieldView {
  const { id, kind, value } = field;
  const decimal = kind === "number" && field.fraction === true;
  return {
    id,
    value,
    decimal,
    label: say(field.label),
    toggle: kind === "toggle",
    ...(kind === "number" && !decimal && { bounds: { min: field.min, max: field.max } }),
    ...(kind === "number" && field.nudge !== undefined && { upTo: translate("upTo", { max: field.max }) }),
    ...(kind === "text" && field.example && { placeholder: translate("forExample", { example: field.example }) }),
    ...(kind === "select" && {
      long: say(field.options.find((option) => option.value === value)?.label ?? "").length > LETTERS_IN_A_COLUMN,
      options: field.options.map((option) => ({
        ...option,
        label: say(option.label),
        selected: option.value === value,
      })),
    }),
  };
}

/** The choice that an input event changed, if it was one of ours. */
export function changedChoice({ target }: Event): Choices | undefined {
  const input = target as HTMLInputElement;
  const id = input.dataset.choice;
  return id === undefined ? undefined : { [id]: input.type === "checkbox" ? input.checked : input.value };
}

/** Brings drawn fields up to date without replacing them, so that no keystroke or click is lost. */
export function syncFields(root: HTMLElement, fields: readonly Field[]): void {
  for (const input of root.querySelectorAll<HTMLInputElement>("[data-choice]")) {
    const field = fields.find(({ id }) => id === input.dataset.choice);
    if (field?.kind === "number" && input.type === "number") input.max = String(field.max);
    if (!field || input === root.ownerDocument.activeElement) continue;
    if (field.kind === "toggle") input.checked = field.value;
    else input.value = String(field.value);
  }
}
