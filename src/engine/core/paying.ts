// Books a bill so that it lands once, however often it is presented.
import { addAmounts, isEmpty } from "./ledger.ts";
import type { Account, Amounts, Bill, Charge, Ledger, Receipt, StatusChange } from "./ledger.ts";
import { afterWounds, cardOf, holding } from "./lasting.ts";

/** Bounds the size of an actor, however long the campaign runs. */
export const RECEIPTS_KEPT = 100;

function keysOf(bills: readonly Bill[]): string[] {
  return bills.map(({ key }) => key);
}

function receiptFor(ledger: Ledger, key: string): Receipt | undefined {
  return ledger.receipts.find((receipt) => receipt.key === key);
}

/** Whether paying this bill would change anything. */
export function isDue(ledger: Ledger, bill: Bill): boolean {
  const paid = receiptFor(ledger, bill.key);
  if (!paid)
    return (
      bill.at > ledger.closedAt &&
      (!isEmpty(bill.amounts) || (bill.status ?? bill.lifts ?? bill.lasting ?? bill.ends) !== undefined)
    );
  const differs = !isEmpty(addAmounts(bill.amounts, paid.amounts, -1)) || String(bill.status) !== String(paid.status);
  const lastsOtherwise = bill.ends !== paid.ends || JSON.stringify(bill.lasting) !== JSON.stringify(paid.lasting);
  return (differs || lastsOtherwise || bill.lifts !== paid.lifts) && bill.revision > paid.revision;
}

function floored(stock: Amounts): Amounts {
  return Object.fromEntries(Object.entries(stock).map(([name, amount]) => [name, Math.max(0, amount)]));
}

/** Lands some bills one after another, and gives their receipts. */
function landAll(account: Account, from: Amounts, bills: readonly Bill[]): { stock: Amounts; receipts: Receipt[] } {
  let stock = from;
  const receipts = bills.map((bill) => {
    const before = stock;
    stock = account.land(before, bill.amounts);
    return { ...bill, landed: addAmounts(stock, before, -1) };
  });
  return { stock, receipts };
}

function landedAlike(one: Receipt, other: Receipt | undefined): boolean {
  // Some boxes are decimals, which leave a residue.
  return Object.values(addAmounts(one.landed, other?.landed ?? {}, -1)).every((gap) => Math.abs(gap) < 1e-6);
}

/**
 * Takes a receipt back. The wounds after it land again, since it may have pushed them into overflow or deeper boxes.
 * They stay where they are if the receipts no longer explain how they landed, as after a change of rule or rating.
 */
function takeBack(account: Account, stock: Amounts, old: Receipt, later: Receipt[]): ReturnType<typeof landAll> {
  const harms = later.filter(({ amounts }) => Object.values(amounts).every((amount) => amount >= 0));
  const paid = [old, ...harms];
  const before = paid.reduce((left, { landed }) => addAmounts(left, landed, -1), stock);
  const start = floored(before);
  if (!landAll(account, start, paid).receipts.every((receipt, index) => landedAlike(receipt, paid[index])))
    return { stock: addAmounts(stock, old.landed, -1), receipts: later };
  const again = landAll(account, start, harms);
  const healedSince = addAmounts(start, before, -1);
  return {
    stock: addAmounts(again.stock, healedSince, -1),
    receipts: later.map((receipt) => again.receipts[harms.indexOf(receipt)] ?? receipt),
  };
}

/** What it does to statuses when one set of charges takes the place of another. */
function statusChanges(before: readonly Charge[], after: readonly Charge[]): StatusChange[] {
  const changes = (kind: "status" | "lifts", active: boolean): StatusChange[] => {
    const named = (charges: readonly Charge[]): string[] => charges.flatMap((charge) => charge[kind] ?? []);
    const [had, has] = [named(before), named(after)];
    return [
      ...had.filter((status) => !has.includes(status)).map((status) => ({ status, active: !active })),
      ...has.filter((status) => !had.includes(status)).map((status) => ({ status, active })),
    ];
  };
  return [...changes("status", true), ...changes("lifts", false)];
}

/** Pays the bills that are due, first taking back whatever was paid for them before. */
export function pay(account: Account, bills: readonly Bill[]): Pick<Account, "ledger" | "stock"> {
  let { stock } = account;
  let { lasting } = account.ledger;
  // Receipts are kept in the order in which they landed, so a revised one moves to the end.
  const receipts = [...account.ledger.receipts];
  const due = bills.filter((bill) => isDue(account.ledger, bill));
  for (const bill of due) {
    const index = receipts.findIndex(({ key }) => key === bill.key);
    const old = receipts[index];
    if (old) {
      const without = takeBack(account, stock, old, receipts.splice(index).slice(1));
      stock = without.stock;
      receipts.push(...without.receipts);
    }
    if (old?.ended) lasting = [...(lasting ?? []), ...old.ended];
    const ended = bill.ends ? lasting?.filter((part) => cardOf(part) === bill.ends) : undefined;
    if (ended) lasting = lasting?.filter((part) => !ended.includes(part));
    const paid = landAll(account, stock, [{ ...bill, ...(ended && { ended }) }]);
    stock = paid.stock;
    receipts.push(...paid.receipts);
    if (bill.lasting ?? old?.lasting) lasting = holding(lasting ?? [], bill.key, bill.lasting, Boolean(old?.lasting));
  }
  const forBills = (list: readonly Receipt[]): Receipt[] => list.filter(({ key }) => keysOf(bills).includes(key));
  const changes = statusChanges(forBills(account.ledger.receipts), forBills(receipts));
  const dropped = receipts.splice(0, Math.max(0, receipts.length - RECEIPTS_KEPT));
  lasting &&= afterWounds(lasting, keysOf(due), keysOf(dropped));
  return {
    // Healing since the wound may have left less than there is to take back.
    stock: Object.fromEntries(
      Object.keys({ ...account.stock, ...stock }).map((name) => [name, Math.max(0, stock[name] ?? 0)]),
    ),
    ledger: {
      receipts,
      closedAt: Math.max(account.ledger.closedAt, ...dropped.map(({ at }) => at)),
      unshown: [...(account.ledger.unshown ?? []), ...changes],
      ...(lasting && { lasting }),
    },
  };
}
