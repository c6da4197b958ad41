// Finds the attributes of a stat block: a row of headings over a row of values, or `Body: 4` pairs.
import { refuse } from "../../engine/core/text.ts";
import { numberOf } from "../lenient.ts";

const HEADINGS = {
  body: ["b", "bod"],
  quickness: ["q", "qui", "qck"],
  agility: ["a", "agi"],
  reaction: ["r", "rea", "rct"],
  strength: ["s", "str"],
  charisma: ["c", "cha"],
  // Intelligence in second edition, Intuition in fourth.
  intuition: ["i", "int", "intelligence"],
  logic: ["l", "log"],
  willpower: ["w", "wil", "will"],
  // Essence in second edition, Edge in fourth.
  e: [],
  edge: ["edg"],
  essence: ["ess"],
  magic: ["m", "mag"],
  resonance: ["res"],
  initiative: ["init", "ini"],
  passes: ["ip"],
  monitor: ["cm"],
  armour: ["arm", "armor"],
  attacks: [],
};

export type Column = keyof typeof HEADINGS;
/** Each value as it is printed, such as `4 (6)`. */
export type Figures = Partial<Record<Column, string>>;

interface Table {
  figures: Figures;
  start: number;
  end: number;
}

interface Token {
  start: number;
  end: number;
  column?: Column | undefined;
  value?: string | undefined;
}

const COLUMNS = new Map(
  Object.entries(HEADINGS).flatMap(([column, short]) => [column, ...short].map((word) => [word, column as Column])),
);
const IN_EVERY_EDITION: Column[] = ["body", "strength", "charisma", "willpower"];

const NUMBER = String.raw`(?:\d{1,3}(?:[.,]\d{1,3})?|\.\d{1,3})(?: ?[/x×] ?\d{1,2}){0,2}(?:[LMSD]\b)?`;
const RAISED = String.raw`(?:\s?\(\s?[+.\d][^()]{0,15}\))?`;
const DICE = String.raw`(?:\s?\+\s?\d(?: ?\(\d\))?D6${RAISED})?`;
const TOKEN = new RegExp(String.raw`(${NUMBER}${RAISED}${DICE}\*?|-{1,2}|n/a\b)|(\p{L}+)\.?|[^\s:,;|]`, "giu");

function tokensOf(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: whole, 1: value, 2: word = "", index: start }) => ({
    start,
    end: start + whole.length,
    value,
    column: COLUMNS.get(word.toLowerCase()),
  }));
}

function runOf(tokens: Token[], from: number, kind: "column" | "value"): Token[] {
  let to = from;
  while (to - from <= COLUMNS.size && tokens[to]?.[kind]) to += 1;
  return tokens.slice(from, to);
}

function hasCore(columns: (string | undefined)[]): boolean {
  return IN_EVERY_EDITION.every((column) => columns.includes(column));
}

/** Reads on while each run of headings is followed by as many values. A pair is a run of one. */
function tableAt(tokens: Token[], first: number): (Table & { next: number }) | undefined {
  const figures: Figures = {};
  let next = first;
  for (;;) {
    const headings = runOf(tokens, next, "column");
    const values = runOf(tokens, next + headings.length, "value");
    const repeats = headings.some(({ column = "e" }) => column in figures);
    if (headings.length === 0 || headings.length !== values.length || repeats) break;
    for (const [index, { column = "e" }] of headings.entries()) figures[column] = values[index]?.value ?? "";
    next += headings.length * 2;
  }
  const [start = 0, end = 0] = [tokens[first]?.start, tokens[next - 1]?.end];
  return hasCore(Object.keys(figures)) ? { figures, start, end, next } : undefined;
}

/** Every table in the text. A heading row whose values do not line up with it is refused. */
export function tablesIn(text: string): Table[] {
  const tokens = tokensOf(text);
  const tables: Table[] = [];
  for (let at = 0; at < tokens.length; at += 1) {
    const table = tableAt(tokens, at);
    const headings = runOf(tokens, at, "column");
    if (table) {
      tables.push(table);
      at = table.next - 1;
    } else if (headings[0]?.column === "body" && hasCore(headings.map(({ column }) => column))) {
      const values = runOf(tokens, at + headings.length, "value").length;
      refuse("import.columns", { headings: headings.length, values });
    }
  }
  return tables;
}

/** `4 (6)` and `4 (+2)` are a natural 4 raised to 6. A dash is no rating. */
export function ratingOf(printed = ""): { natural: number; raised: number } | undefined {
  const natural = numberOf(/^[\d.,]+/.exec(printed)?.[0]);
  const [, plus, inBrackets] = /^[^(+]*\(\s?(\+)?([\d.,]+)/.exec(printed) ?? [];
  if (natural === undefined) return undefined;
  return { natural, raised: (numberOf(inBrackets) ?? natural) + (plus ? natural : 0) };
}
