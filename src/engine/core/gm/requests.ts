// A test that the GM asks of several characters.
import type { Party } from "../card.ts";
import { Form, type Choices, type FieldOption } from "../form.ts";
import { phrase, Refusal, refuse, type Text } from "../text.ts";
import type { GmRules } from "./index.ts";

/** Who sees an answer: everyone, its roller and the GM, or the GM alone. */
export const REQUEST_MODES = ["public", "gm", "blind"] as const;
export type RequestMode = (typeof REQUEST_MODES)[number];

/** What is to be rolled, against what, and how openly. */
export interface AskedTest {
  ruleset: string;
  subject: string;
  label: Text;
  /** The choices that the GM has made for every roller. */
  fixed: Choices;
  /** The same in words. */
  terms: Text[];
  mode: RequestMode;
}

export interface TestRequest extends AskedTest {
  /** What it is for, in the GM's words. */
  title: string;
  parties: Party[];
}

/** Names match in any case, spacing and punctuation. */
export function isSameName(a: string, b: string): boolean {
  const bare = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return bare(a) === bare(b);
}

/** The subject that has this key or this name. `say` puts a label in the reader's language. */
export function subjectCalled(
  typed: string,
  subjects: readonly FieldOption[],
  say: (text: Text) => string,
): FieldOption {
  if (typed.trim() === "") refuse("noSubject");
  return (
    subjects.find(({ value }) => isSameName(value, typed)) ??
    subjects.find(({ label }) => isSameName(say(label), typed)) ??
    refuse("unknownSubject", { typed })
  );
}

/** Checks the GM's choices. In words they are the difficulty, if any, and whatever else is not at its default. */
export function termsOf(rules: GmRules, choices: Choices): Pick<AskedTest, "fixed" | "terms"> {
  const [form, usual] = [new Form(choices), new Form({})];
  const fixed = rules.askTerms(form);
  if (form.refusal) throw new Refusal(form.refusal);
  rules.askTerms(usual);
  const terms = form.fields.flatMap((field, index) => {
    if (field.value === (index === 0 ? 0 : usual.fields[index]?.value)) return [];
    const chosen = field.kind === "select" ? field.options.find(({ value }) => value === field.value) : undefined;
    return phrase(chosen ? "request.chosenTerm" : "request.term", {
      field: field.label,
      value: chosen?.label ?? String(field.value),
    });
  });
  return { fixed, terms };
}
