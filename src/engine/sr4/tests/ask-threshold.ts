import type { Form } from "../../core/form.ts";
import { phrase } from "../../core/text.ts";

export const HIGHEST_THRESHOLD = 999;

export function askThreshold(form: Form, initial = 1, id = "threshold"): number {
  return form.number(id, { label: phrase("choice.threshold"), initial, min: 1, max: HIGHEST_THRESHOLD });
}
