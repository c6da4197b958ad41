import type { Conditions } from "./conditions.ts";
import { phrase, type Phrase, type Text } from "./text.ts";

/** What a player chose for one roll, by field id. `off` lists the modifiers they switched off. */
export type Choices = Record<string, string | number | boolean | string[] | null | undefined>;

export interface FieldOption<Value extends string = string> {
  value: Value;
  label: Text;
}

/** One choice that a roll offers. Dialogs, weapon rows and cards draw these without knowing the rules. */
export type Field = {
  id: string;
  label: Phrase;
  /** Shown on the weapon row or the card, as well as in the dialog. */
  quick: boolean;
  /** The target that this choice is for, when each has its own. */
  bout?: number;
} & (
  | { kind: "number"; value: number; min: number; max: number; fraction?: boolean; nudge?: number }
  | { kind: "select"; value: string; options: FieldOption[] }
  | { kind: "toggle"; value: boolean }
  | { kind: "text"; value: string; example?: string }
);

interface Ask<Value> {
  initial: Value;
  /** In place of the string `choice.<id>`. */
  label?: Phrase;
  quick?: boolean;
  bout?: number;
}

interface AskNumber extends Ask<number> {
  min: number;
  max: number;
  fraction?: boolean;
  /** The refusal to give above `max`, where the plain bounds would not say why. */
  tooHigh?: string;
  /** The odds also show what this much more would buy. */
  nudge?: number;
}

/** Reads a number as people type it: with spaces, a plus sign or a decimal comma. */
export function readNumber(typed: unknown): number {
  const text = String(typed).trim().replace(",", ".").replace("−", "-");
  return text === "" ? NaN : Number(text);
}

/** The key of a choice that each target has for itself. */
function boutChoice(id: string, bout: number): string {
  return `${id}-${bout}`;
}

/**
 * Asking for a choice both reads it and describes its field, so each is written once.
 * A bad value is noted in `refusal` and planning goes on, which lets a dialog show the cause beside its fields.
 */
export class Form {
  readonly fields: Field[] = [];
  refusal: Phrase | undefined;
  /** The light, smoke and weather around whoever rolls. */
  readonly conditions: Conditions;
  readonly #choices: Choices;
  readonly #isGM: boolean;

  /** A GM's form offers to overrule a gate. */
  constructor(choices: Choices, isGM = false, conditions: Conditions = {}) {
    this.conditions = conditions;
    this.#choices = choices;
    this.#isGM = isGM;
  }

  get off(): string[] {
    return Array.isArray(this.#choices.off) ? this.#choices.off : [];
  }

  refuse(key: string, args?: Phrase["args"]): void {
    this.refusal ??= phrase(`refusal.${key}`, args);
  }

  /** Refuses in the name of a house rule, unless the GM overrules it for this roll. */
  gate({ id }: { id: string }, key: string, args?: Phrase["args"]): void {
    const rule = phrase(`rule.${id}.name`);
    const ask = { initial: false, label: phrase("choice.overrule", { rule }) };
    if (this.#isGM && this.toggle(`overrule-${id.replaceAll(".", "-")}`, ask)) return;
    this.refuse("byRule", { rule, reason: phrase(`refusal.${key}`, args) });
  }

  /** Refuses what the book does not allow, unless the GM allows it for this roll. */
  limit(reason: Phrase): void {
    if (!this.#isGM || !this.toggle("allowAnyway", { initial: false })) this.refusal ??= reason;
  }

  number(id: string, ask: AskNumber): number {
    const { min, max, fraction, nudge } = ask;
    const typed = this.#chosen(id, ask);
    const value = readNumber(typed);
    const readable = fraction ? Number.isFinite(value) : Number.isInteger(value);
    const base = this.#describe(id, ask);
    const args = { field: base.label, typed: String(typed), min, max };
    if (!readable) this.refuse(fraction ? "notANumber" : "notAWholeNumber", args);
    else if (value > max) this.refuse(ask.tooHigh ?? "outOfBounds", args);
    else if (value < min) this.refuse("outOfBounds", args);
    this.fields.push({ kind: "number", value: readable ? value : ask.initial, min, max, fraction, nudge, ...base });
    return readable ? Math.min(Math.max(value, min), max) : ask.initial;
  }

  select<Value extends string>(id: string, options: FieldOption<Value>[], ask: Ask<Value>): Value {
    const typed = String(this.#chosen(id, ask));
    const found = options.find(({ value }) => value.toLowerCase() === typed.trim().toLowerCase());
    const base = this.#describe(id, ask);
    if (!found)
      this.refuse("notAnOption", { field: base.label, typed, options: options.map((o) => o.value).join(", ") });
    const value = found?.value ?? ask.initial;
    this.fields.push({ kind: "select", value, options, ...base });
    return value;
  }

  toggle(id: string, ask: Ask<boolean>): boolean {
    const value = this.#chosen(id, ask) === true;
    this.fields.push({ kind: "toggle", value, ...this.#describe(id, ask) });
    return value;
  }

  text(id: string, initial = "", example?: string): string {
    const ask = { initial };
    const value = String(this.#chosen(id, ask)).trim();
    this.fields.push({ kind: "text", value, example, ...this.#describe(id, ask) });
    return value;
  }

  /** A target's own choice, else the one made for all targets, else the default. */
  #chosen(id: string, { bout, initial }: Ask<unknown>): unknown {
    const keys = bout === undefined ? [id] : [boutChoice(id, bout), id];
    return keys.map((key) => this.#choices[key]).find((value) => (value ?? "") !== "") ?? initial;
  }

  #describe(
    id: string,
    { bout, quick = false, label = phrase(`choice.${id}`) }: Ask<unknown>,
  ): Pick<Field, "id" | "label" | "quick" | "bout"> {
    return { id: bout === undefined ? id : boutChoice(id, bout), label, quick, bout };
  }
}
