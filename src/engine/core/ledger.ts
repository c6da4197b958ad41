import type { Held, Lasting } from "./lasting.ts";
import { sum } from "./modifiers.ts";

/** Named quantities: boxes of damage, pool dice, rounds. */
export type Amounts = Record<string, number>;

/** What one test costs an actor or one of their items. */
export interface Charge {
  /** The id of the item that pays; the actor pays when absent. */
  item?: string;
  amounts: Amounts;
  /** The stretch of combat in which the amounts count, such as one phase. Null outside combat. */
  window?: string | null;
  /** Who was shot at. */
  target?: string;
  /** One status that it brings, or several. */
  status?: string | string[];
  /** A status that it ends. */
  lifts?: string;
  lasting?: Lasting;
  /** The id of a card whose lasting effects it ends. */
  ends?: string;
}

/** A charge as one card asks for it now. */
export interface Bill extends Charge {
  key: string;
  /** When the card was posted. */
  at: number;
  /** Rises with each reply to the card. */
  revision: number;
}

/** A paid bill, with what it really changed: Stun that overflowed landed as Physical. */
export interface Receipt extends Bill {
  landed: Amounts;
  /** What it ended, so that it can come back. */
  ended?: Held[];
}

export interface StatusChange {
  status: string;
  active: boolean;
}

/** Stored with the numbers it explains and written in the same update, so a bill is paid exactly once. */
export interface Ledger {
  receipts: Receipt[];
  /** Cards up to this time have lost their receipts, and can no longer be revised. */
  closedAt: number;
  /** What paid bills have started and nobody has dropped. It outlives their receipts. */
  lasting?: Held[];
  /** A status is a document of its own, so what paid bills do to statuses waits here until it has been written. */
  unshown?: StatusChange[];
}

/** Stored numbers that bills change, and how amounts land on them. */
export interface Account {
  ledger: Ledger;
  stock: Amounts;
  land(stock: Amounts, amounts: Amounts): Amounts;
}

export function addAmounts(a: Amounts, b: Amounts, sign = 1): Amounts {
  const names = [...new Set([...Object.keys(a), ...Object.keys(b)])];
  const entries = names.map((name): [string, number] => [name, (a[name] ?? 0) + sign * (b[name] ?? 0)]);
  return Object.fromEntries(entries.filter(([, amount]) => amount !== 0));
}

/** The live receipts of one stretch of combat. Moving on to the next is what refreshes pools and recoil. */
export function receiptsIn(ledger: Ledger, window: string | null): Receipt[] {
  return window === null ? [] : ledger.receipts.filter((paid) => paid.window === window && !isEmpty(paid.amounts));
}

export function totalOf(receipts: readonly Receipt[], name: string): number {
  return sum(receipts.map(({ amounts }) => amounts[name] ?? 0));
}

export function isEmpty(amounts: Amounts): boolean {
  return Object.values(amounts).every((amount) => amount === 0);
}
