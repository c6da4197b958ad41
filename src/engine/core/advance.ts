// A runner's career: what they have earned and bought, and how each entry is taken back.
import { isSameThing, type Belonging, type Build, type Creation, type Edit } from "./build.ts";
import type { Lifestyle } from "./lifestyles.ts";
import { sum } from "./modifiers.ts";
import { phrase, refuse, type Phrase, type Text } from "./text.ts";

export const CURRENCIES = ["karma", "nuyen"] as const;
export type Funds = Record<(typeof CURRENCIES)[number], number>;

export interface Change {
  edits?: Edit[];
  add?: Omit<Belonging, "id">[];
  /** Item ids. */
  remove?: string[];
}

export interface Purchase {
  /** The same whenever the same thing is on offer. */
  id: string;
  label: Text;
  price: Partial<Funds>;
  /** How the price was reached. */
  working: Text;
  /** Why the rules forbid it. A GM can overrule. */
  barred?: Phrase | undefined;
  /** Something to type first, such as the name of a specialisation. */
  asks?: Phrase | undefined;
  change(typed: string): Change;
}

export interface Aisle {
  id: string;
  label: Text;
  purchases: Purchase[];
}

export interface CareerRules<Runner = Build> {
  creation: Creation<Runner>;
  /** All that can be raised or bought now. `catalogue` is the ruleset's compendia and the world's items. */
  advancement(build: Runner, catalogue: readonly Belonging[]): Aisle[];
  /** Why a body cannot take this item, if it is ware. It is asked of NPCs too. */
  lackOfRoom(build: Runner, item: Belonging): Phrase | undefined;
  /** The type of item that stands for a vehicle, where those can be bought. */
  keysType?: string;
  /** What the ledger calls its `karma`, if not Karma. */
  karmaName?: Phrase;
  /** What the award dialog suggests. */
  usualAward?: Funds;
  shareOfAward?(build: Runner, karma: number): Share | undefined;
}

/** The part of an award's Karma that goes to a pool, and so cannot be spent. */
export interface Share {
  pooled: number;
  working: Text;
  edits: Edit[];
}

/** One line of the ledger, with all that undoing it needs. */
export interface Entry {
  id: string;
  /** Zero for an entry that came with a compendium runner. */
  at: number;
  /** Only a GM undoes an award, or the end of creation. */
  kind: "award" | "creation" | "purchase";
  reason: Text;
  working: Text;
  /** Below zero for a cost. */
  amounts: Funds;
  /** Karma that was earned on top of `amounts`, and went to a pool. */
  pooled?: number;
  overruled: boolean;
  undone: boolean;
  edits: (Edit & { was: Edit["value"] })[];
  added: string[];
  /** How many were in each of those that is a stack, by its id. */
  counts?: Record<string, number>;
  /** Whole, so that they can come back. */
  removed: { _id: string }[];
}

/** An award that a runner brings along from elsewhere, and that changes nothing else on their sheet. */
export function openingAward(award: Pick<Entry, "id" | "at" | "reason" | "working" | "amounts" | "pooled">): Entry {
  return { ...award, kind: "award", overruled: false, undone: false, edits: [], added: [], removed: [] };
}

export interface Career {
  finished: boolean;
  lifestyle: Lifestyle;
  monthsPaid: number;
  entries: Entry[];
}

function standing(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ undone }) => !undone);
}

export function karmaLeft(entries: readonly Entry[]): number {
  return sum(standing(entries).map(({ amounts }) => amounts.karma));
}

export function karmaEarned(entries: readonly Entry[]): number {
  const awards = standing(entries).filter(({ kind }) => kind === "award");
  return sum(awards.map(({ amounts, pooled = 0 }) => amounts.karma + pooled));
}

export function karmaNameIn(rules?: Pick<CareerRules, "karmaName">): Phrase {
  return rules?.karmaName ?? phrase("career.karmaName");
}

/** Why a purchase cannot be made, if it cannot. */
export function objectionTo(
  { label, price, barred }: Purchase,
  funds: Funds,
  karma = karmaNameIn(),
): Phrase | undefined {
  const short = CURRENCIES.find((currency) => (price[currency] ?? 0) > Math.max(0, funds[currency]));
  if (barred || !short) return barred;
  return phrase(`career.short.${short}`, { what: label, price: price[short] ?? 0, left: funds[short], karma });
}

function touchedBy({ edits, added, removed }: Entry): string[] {
  return [...edits.map(({ item, path }) => item ?? path), ...added, ...removed.map(({ _id }) => _id)];
}

/**
 * The edits that take an entry back. A number moves back by what it gained, so whatever has happened to it since,
 * such as Edge burnt, still stands. `read` gives undefined for an item that is gone.
 */
export function reversal(entry: Entry, entries: readonly Entry[], read: (edit: Edit) => unknown): Edit[] {
  const later = standing(entries.slice(entries.indexOf(entry) + 1));
  const built = later.findLast((other) =>
    entry.kind === "creation"
      ? other.kind === "purchase"
      : touchedBy(other).some((thing) => touchedBy(entry).includes(thing)),
  );
  if (built) refuse("undoLaterFirst", { later: built.reason });
  return entry.edits.map(({ was, ...edit }) => {
    const now = read(edit) ?? refuse("usedUp", { what: entry.reason });
    if (typeof was !== "number") return { ...edit, value: was };
    const value = Number(now) - (Number(edit.value) - was);
    return value < 0 ? refuse("usedUp", { what: entry.reason }) : { ...edit, value };
  });
}

/** What it takes to give back the items that an entry added. A stack that has grown since keeps the rest. */
export function returning(
  { added, counts = {} }: Entry,
  items: readonly Belonging[],
): { edits: Edit[]; remove: string[]; isShort: boolean } {
  const stacks = added.map((id) => {
    const [item, bought] = [items.find((one) => one.id === id), counts[id]];
    const spare = bought === undefined ? 0 : Number(item?.system.quantity) - bought;
    return { id, item, spare: item ? spare : -1 };
  });
  return {
    edits: stacks.flatMap(({ id, spare }) => (spare > 0 ? { item: id, path: "quantity", value: spare } : [])),
    remove: stacks.flatMap(({ id, item, spare }) => (item && spare <= 0 ? id : [])),
    isShort: stacks.some(({ spare }) => spare < 0),
  };
}

/** Goods for nuyen. More of something that is counted joins the stack that the runner has. */
export function buyingGoods({ items }: Pick<Build, "items">, goods: Belonging, nuyen: number): Purchase {
  const { quantity } = goods.system;
  const counted = typeof quantity === "number";
  const stack = counted ? items.find((item) => isSameThing(item, goods)) : undefined;
  const value = Number(stack?.system.quantity) + Number(quantity);
  return {
    id: `buy-${goods.id}`,
    label: goods.name,
    price: { nuyen },
    working: phrase("career.listPrice", { count: counted ? quantity : 1 }),
    change: () => (stack ? { edits: [{ item: stack.id, path: "quantity", value }] } : { add: [goods] }),
  };
}

/** A month of each lifestyle. Moving gives up the months that were paid for the old one. */
export function payingRent({ lifestyle, monthsPaid }: Career, rents: Record<Lifestyle, number>): Purchase[] {
  return Object.entries(rents).map(([level, nuyen]) => {
    const kept = level === lifestyle ? monthsPaid : 0;
    const edits = [
      { path: "career.lifestyle", value: level },
      { path: "career.monthsPaid", value: kept + 1 },
    ];
    return {
      id: `rent-${level}`,
      label: phrase("career.rent", { lifestyle: phrase(`career.lifestyle.${level}`) }),
      price: { nuyen },
      working: level === lifestyle ? phrase("career.staying", { count: kept }) : phrase("career.moving"),
      change: () => ({ edits }),
    };
  });
}
