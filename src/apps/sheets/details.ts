import { phrase } from "../../engine/core/text.ts";
import type { FieldSpec, Group } from "./layout.ts";

/** The first section for anything that can be bought. */
export function details(...fields: (string | FieldSpec)[]): Group {
  return { label: phrase("sheet.details"), fields: [...fields, "price"] };
}
