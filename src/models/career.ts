// What the runners of every edition store of their making and their life between runs.
import type { Career, Entry } from "../engine/core/advance.ts";
import { LIFESTYLES, type Lifestyle } from "../engine/core/lifestyles.ts";
import * as field from "./fields.ts";

type CareerField = field.GroupField<{
  finished: field.FlagField;
  lifestyle: field.ChoiceField<Lifestyle>;
  monthsPaid: field.NumberField;
  entries: field.ListField<field.DataField<Entry>>;
}>;

/** A model with this as `career`, and a `nuyen`, gets the builder and the ledger. */
export function careerField(): CareerField {
  return field.group({
    finished: field.flag(),
    lifestyle: field.choice(LIFESTYLES, "career.lifestyle"),
    monthsPaid: field.whole(1),
    entries: field.list(field.data<Entry>()),
  });
}

/** The labels of its fields, and of a contact's. */
export const CAREER_LABELS = "SAFEHOUSE.career";

export function careerOf({ system }: { system: object }): Career | undefined {
  return "career" in system ? (system.career as Career) : undefined;
}

export type ContactSchema = {
  description: field.HtmlField;
  role: field.TextField;
  connection: field.NumberField;
  loyalty: field.NumberField;
};

export function contactSchema(): ContactSchema {
  const ratings = field.each(["connection", "loyalty"], () => field.whole(1, { min: 1, max: 6 }));
  return { description: field.html(), role: field.text(), ...ratings };
}
