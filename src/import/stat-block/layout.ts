// Cuts pasted text into stat blocks, and each block into its labelled parts. It knows the rules of neither edition.
import { tidy } from "../lenient.ts";
import { listed, meaningOf, type Patterns } from "../words.ts";
import { tablesIn, type Figures } from "./figures.ts";

type ListName = "skills" | "knowledge" | "languages" | "gear" | "weapons" | "ware" | "spells" | "powers" | Extra;
type Extra = "qualities" | "programs" | "forms" | "contacts";
type LineName = "armour" | "initiative" | "passes" | "essence" | "magic" | "edge" | "threat" | "metatype" | "totem";
export type PartName = ListName | LineName | "grade" | "notes" | "other";

interface Part {
  name: PartName;
  label: string;
  body: string;
}

export interface Block {
  name: string;
  /** What stands above the attributes, the name included. */
  heading: string;
  figures: Figures;
  parts: Part[];
}

const LISTS: Patterns<PartName> = [
  [/^(active |special |magical )?skills$/, "skills"],
  [/^knowledge( skills)?$/, "knowledge"],
  [/^languages?( skills)?$/, "languages"],
  [/^(gear|equipment)( (&|and) lifestyle)?$/, "gear"],
  [/^weapons?$/, "weapons"],
  [/^(cyberware|bioware|cyberware\/bioware|augmentations|implants)$/, "ware"],
  [/^((combat|detection|health|illusion|manipulation) )?spells$/, "spells"],
  [/^((physical )?adept )?(powers|abilities)$/, "powers"],
  [/^qualities$/, "qualities"],
  [/^programs$/, "programs"],
  [/^complex forms$/, "forms"],
  [/^contacts$/, "contacts"],
  [/^(notes?|dice pools?|condition monitor( boxes)?)$/, "notes"],
];

const LABELS: Patterns<PartName> = [
  ...LISTS,
  [/^armou?r$/, "armour"],
  [/^(initiative passes|ip)$/, "passes"],
  [/^init(iative)?$/, "initiative"],
  [/^ess(ence)?$/, "essence"],
  [/^magic$/, "magic"],
  [/^edge$/, "edge"],
  [/^threat( ?\/ ?professional)?( rating)?$/, "threat"],
  [/^(metatype|race)$/, "metatype"],
  [/^(totem|tradition)$/, "totem"],
  [/^(initiate grade|grade of initiation)$/, "grade"],
  [/^(professional rating|(combat|magic) pools?|(astral|matrix) init(iative)?)$/, "notes"],
  [/^((physical|stun) damage track|movement|physical\/stun)$/, "notes"],
];

/** Up to four words, and perhaps an aside, before a colon. */
const CANDIDATE = /(?<![\p{L}/])((?:[\p{L}/&]{1,24}\s){0,3}[\p{L}/]{1,24})(?:\s?\([^()]{0,30}\)){0,2} ?:/gu;
/** A line that may head a list with no colon, unless it is only the start or the end of a broken one. */
const LONE_LINE = /(?<!,\n)^([\p{L} &]{4,24})(?: ?\([^()]{0,30}\)){0,2}$(?!\nskills|\n\d{1,2}\b(?! \p{L}))/gimu;
const SPELL_CATEGORY = /^(combat|detection|health|illusion|manipulation)$/i;

/** Undoes what copying from a PDF does to text. */
export function mended(pasted: string): string {
  return pasted
    .normalize("NFKC")
    .replace(/\u00ad\n?|[\u200b\ufeff\0]/g, "")
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => tidy(line).replace(/^[•·▪*] /, ""))
    .filter((line) => line !== "")
    .join("\n")
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, "")
    .replace(/(?<=\p{L}{2})(?<!\b(?:AP|RC))-\n/gu, "-")
    .replace(/(?<=(?<!wi-?|sci-)f[il]|\bTh) (?=\p{Ll})/gu, "");
}

function isOpen(text: string): boolean {
  return text.split(/[([]/).length > text.split(/[)\]]/).length;
}

/** The label that ends these words, and how far into them it starts. */
function knownLabel(words: string): { name: PartName; skipped: number } | undefined {
  for (const { index } of words.matchAll(/\S+/g)) {
    const name = meaningOf(LABELS, tidy(words.slice(index)).toLowerCase());
    if (name) return { name, skipped: index };
  }
  return undefined;
}

function labelAt(match: RegExpExecArray, within: PartName, sinceLabel: string): ReturnType<typeof knownLabel> {
  const { 0: whole, 1: words = "", index, input } = match;
  const after = input.slice(index + whole.length, index + whole.length + 40);
  const known = knownLabel(words);
  // `Heavy Weapons: 3` is a skill and `Armor: 3` a spell.
  const isRated = /^\s?\d{1,2}(?!\d| ?\/)/.test(after);
  if (known && isRated && `${within} ${known.name}`.match(/^(skills weapons|spells armour|knowledge magic)$/))
    return undefined;
  const skipped = known?.skipped ?? words.lastIndexOf("\n") + 1;
  const startsLine = (input[index + skipped - 1] ?? "\n") === "\n";
  if (known) return startsLine || !isOpen(sinceLabel) ? known : undefined;
  if (within === "spells" && SPELL_CATEGORY.test(words.slice(skipped)) && !isRated) return { name: "spells", skipped };
  const isEntry = ["skills", "knowledge", "languages", "spells", "powers", "ware"].includes(within);
  if (!startsLine || isOpen(sinceLabel) || (isEntry && /^\s?([\p{L}]+ )?(\d|N\b)/u.test(after))) return undefined;
  return { name: "other", skipped };
}

/** What comes before the first label is a part with none. */
function partsOf(lines: string, opening: PartName): Part[] {
  const text = lines.replace(LONE_LINE, (line, words: string) =>
    meaningOf(LISTS, words.trim().toLowerCase()) ? `${line}:` : line,
  );
  const parts: Part[] = [];
  let open = { name: opening, label: "", from: 0 };
  const close = (to: number): unknown =>
    parts.push({ name: open.name, label: open.label, body: text.slice(open.from, to) });
  for (const match of text.matchAll(CANDIDATE)) {
    const found = labelAt(match, open.name, text.slice(Math.max(open.from, match.index - 400), match.index));
    if (!found) continue;
    close(match.index + found.skipped);
    open = { name: found.name, label: tidy(match[0].slice(found.skipped)), from: match.index + match[0].length };
  }
  close(text.length);
  return parts.filter(({ body }) => /[\p{L}\d]/u.test(body));
}

const ATTRIBUTES_HEADING = /\b(attributes|stats)( ?\([^()]{0,20}\))?:?\s?$/i;

/** Where one block follows another, its name is the line above its attributes. */
export function blocksIn(text: string): Block[] {
  const tables = tablesIn(text);
  const starts = tables.map(({ start }, index) => {
    const previous = tables[index - 1]?.end;
    if (previous === undefined) return 0;
    return previous + text.slice(previous, start).replace(ATTRIBUTES_HEADING, "").trimEnd().lastIndexOf("\n") + 1;
  });
  return tables.map(({ figures, start, end }, index) => {
    const heading = text.slice(starts[index], start).replace(ATTRIBUTES_HEADING, "").trim();
    const [title = "", ...below] = heading.split("\n");
    const [name = "", rating] = title
      .replace(/^name ?: ?/i, "")
      .split(/\(?((?:threat|professional)\b.{0,14}rating[^)]*)/i);
    const above = partsOf([rating ?? "", ...below].join("\n"), "notes");
    const parts = [...above, ...partsOf(text.slice(end, starts[index + 1]), "other")];
    return { name: name.trim().slice(0, 100), heading, figures, parts };
  });
}

export function lineOf({ parts }: Block, wanted: PartName): string {
  return tidy(parts.find(({ name }) => name === wanted)?.body ?? "");
}

const NEXT_ENTRY = /(?:(?<=\])\s|(?<=\))\n)(?=[\p{L}\d])(?!w\/|with\b|and\b|\d{1,2}(?:[,\n]| \(|$))/giu;
const AFTER_RATING = /(?<=\d|\d\)|\bN)\s(?=\p{L}{2})/gu;

/** A list runs on with commas, wherever its lines break, or has one entry to a line under its label. */
export function entriesOf({ parts }: Block, wanted: PartName): string[] {
  return parts
    .filter(({ name }) => name === wanted)
    .flatMap(({ body }) => {
      const isColumn = body.startsWith("\n") && listed(body).length === 1 && wanted !== "weapons";
      const isRated = ["skills", "knowledge", "languages"].includes(wanted);
      const breaks = isColumn ? /\n(?![([])/g : isRated ? AFTER_RATING : NEXT_ENTRY;
      // A break that falls within brackets is only a space.
      return listed(body.replace(breaks, ";\n")).map((entry) => tidy(entry.replaceAll(";\n", " ")));
    })
    .map((entry) => entry.replace(/^and |\.$/gi, ""))
    .filter((entry) => !/^(none|-|)$/i.test(entry));
}
