// Books a bill so that it lands once, however often it is presented.
import { addAmounts, isEmpty, type Account, type Bill, type Ledger, type Receipt } from "./ledger.ts";
import { afterWounds, cardOf, holding } from "./lasting.ts";

/** Bounds the size of an actor, however long the campaign runs. */
export const RECEIPTS_KEPT = 100;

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

/** True when `later` spilled out of a track on which `earlier` had taken up room. */
function spilledOver(later: Receipt, earlier: Receipt): boolean {
  return Object.keys(earlier.landed).some((name) => {
    const landed = later.landed[name] ?? 0;
    // An amount in another unit, as `stunTenths` is for `stun`, cannot be compared with what landed.
    if (Object.keys(later.amounts).some((asked) => asked !== name && asked.startsWith(name)))
      return Object.keys(later.landed).some((other) => other !== name);
    return landed >= 0 && landed < (later.amounts[name] ?? 0);
  });
}

/** Pays the bills that are due, first taking back whatever was paid for them before. */
export function pay(account: Account, bills: readonly Bill[]): Pick<Account, "ledger" | "stock"> {
  let { stock } = account;
  let { lasting } = account.ledger;
  // Receipts are kept in the order in which they landed, so a revised one moves to the end.
  const receipts = [...account.ledger.receipts];
  const land = (bill: Bill): Receipt => {
    const before = stock;
    stock = account.land(before, bill.amounts);
    return { ...bill, landed: addAmounts(stock, before, -1) };
  };
  const due = bills.filter((bill) => isDue(account.ledger, bill));
  for (const bill of due) {
    const index = receipts.findIndex(({ key }) => key === bill.key);
    const old = receipts[index];
    if (old) {
      receipts.splice(index, 1);
      // Damage that overflowed only because of the old amount moves back to where it belongs.
      const knockOn = receipts.slice(index).filter((later) => spilledOver(later, old));
      for (const paid of [old, ...knockOn]) stock = addAmounts(stock, paid.landed, -1);
      for (const paid of knockOn) receipts[receipts.indexOf(paid)] = land(paid);
    }
    if (old?.ended) lasting = [...(lasting ?? []), ...old.ended];
    const ended = bill.ends ? lasting?.filter((part) => cardOf(part) === bill.ends) : undefined;
    if (ended) lasting = lasting?.filter((part) => !ended.includes(part));
    receipts.push({ ...land(bill), ...(ended && { ended }) });
    if (bill.lasting ?? old?.lasting) lasting = holding(lasting ?? [], bill.key, bill.lasting, Boolean(old?.lasting));
  }
  const dropped = receipts.splice(0, Math.max(0, receipts.length - RECEIPTS_KEPT));
  const keys = (list: readonly Bill[]): string[] => list.map(({ key }) => key);
  lasting &&= afterWounds(lasting, keys(due), keys(dropped));
  return {
    // Healing since the wound may have left less than there is to take back.
    stock: Object.fromEntries(
      Object.keys({ ...account.stock, ...stock }).map((name) => [name, Math.max(0, stock[name] ?? 0)]),
    ),
    ledger: {
      receipts,
      closedAt: Math.max(account.ledger.closedAt, ...dropped.map(({ at }) => at)),
      ...(lasting && { lasting }),
    },
  };
}
