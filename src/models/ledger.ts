import type { Held } from "../engine/core/lasting.ts";
import type { Account, Amounts, Ledger, Receipt, StatusChange } from "../engine/core/ledger.ts";
import {
  data,
  decimal,
  group,
  list,
  type DataField,
  type GroupField,
  type ListField,
  type NumberField,
} from "./fields.ts";

export type LedgerField = GroupField<{
  receipts: ListField<DataField<Receipt>>;
  closedAt: NumberField;
  lasting: ListField<DataField<Held>>;
  unshown: ListField<DataField<StatusChange>>;
}>;

export function ledgerField(): LedgerField {
  return group({
    receipts: list(data<Receipt>()),
    closedAt: decimal(),
    lasting: list(data<Held>()),
    unshown: list(data<StatusChange>()),
  });
}

/** The account of an item that is used up one at a time. */
export function stackAccount({ ledger, quantity }: { ledger: Ledger; quantity: number }): Account {
  const land = (stock: Amounts, used: Amounts): Amounts => ({ quantity: (stock.quantity ?? 0) - (used.quantity ?? 0) });
  return { ledger, stock: { quantity }, land };
}

/** The account of plain counts, each of which a card adds to under its own name. */
export function countsAccount(ledger: Ledger, counts: Amounts): Account {
  const land = (stock: Amounts, added: Amounts): Amounts =>
    Object.fromEntries(Object.keys(counts).map((name) => [name, Math.max(0, (stock[name] ?? 0) + (added[name] ?? 0))]));
  return { ledger, stock: counts, land };
}

/** A model that cards can charge. */
export interface Payer {
  readonly account: Account;
  /** The `system` update that stores these numbers. */
  storing(stock: Amounts): Record<string, unknown>;
}

export function isPayer(system: object): system is Payer {
  return "account" in system;
}
