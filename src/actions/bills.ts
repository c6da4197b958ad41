// Makes actors and their items agree with the cards.
import { isDue, pay } from "../engine/core/paying.ts";
import type { Bill } from "../engine/core/ledger.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import type { SafehouseItem } from "../documents/item.ts";
import { actorOf } from "../documents/parties.ts";
import type { Thread } from "../documents/thread.ts";
import { isPayer, type Payer } from "../models/ledger.ts";
import { paysFor } from "./payer.ts";

/** An actor or item with the bills that one card has for it. */
interface Statement {
  actor: SafehouseActor;
  document: SafehouseActor | SafehouseItem;
  model: Payer;
  bills: Bill[];
}

function statementsOf(thread: Thread): Statement[] {
  const statements = new Map<unknown, Statement>();
  for (const { party, bill } of thread.isGenuine ? thread.bills() : []) {
    const actor = actorOf(party);
    const document = bill.item === undefined ? actor : actor?.items.get(bill.item);
    const model: object | undefined = document?.system;
    if (!actor || !document || !model || !isPayer(model)) continue;
    statements.set(document, { actor, document, model, bills: [...(statements.get(document)?.bills ?? []), bill] });
  }
  return [...statements.values()];
}

export function unpaid(thread: Thread): Statement[] {
  return statementsOf(thread).filter(({ model, bills }) => bills.some((bill) => isDue(model.account.ledger, bill)));
}

/** Whether someone on the card has since dropped its receipt, so that a change could no longer be taken back. */
export function isClosed(thread: Thread): boolean {
  return statementsOf(thread).some(({ model }) => thread.message.postedAt <= model.account.ledger.closedAt);
}

async function payStatement({ actor, document, model, bills }: Statement): Promise<void> {
  const before = model.account.ledger.receipts.filter(({ key }) => bills.some((bill) => bill.key === key));
  const { ledger, stock } = pay(model.account, bills);
  await document.updateSystem({ ...model.storing(stock), ledger });

  const statuses = (charges: readonly Bill[]): string[] => charges.flatMap(({ status }) => status ?? []);
  const [had, has] = [statuses(before), statuses(bills)];
  for (const status of new Set([...had, ...has])) {
    if (had.includes(status) !== has.includes(status))
      await actor.toggleStatusEffect(status, { active: has.includes(status) });
  }
  for (const { key, lifts } of bills) {
    const lifted = before.find((paid) => paid.key === key)?.lifts;
    if (lifts === lifted) continue;
    if (lifted) await actor.toggleStatusEffect(lifted, { active: true });
    if (lifts) await actor.toggleStatusEffect(lifts, { active: false });
  }
}

/** What was paid for a card, brought back to what it asks now. A cost that it no longer lists is billed as nothing. */
function restated(thread: Thread, actor: SafehouseActor, document: Statement["document"]): Statement[] {
  const model: object = document.system;
  if (!isPayer(model)) return [];
  const { ledger } = model.account;
  const paid = ledger.receipts.filter(({ key }) => key.startsWith(`${String(thread.message.id)}-`));
  if (paid.length === 0) return [];
  const asked = statementsOf(thread).find((statement) => statement.document === document)?.bills ?? [];
  const bills = paid.map(({ key, at, revision }) => ({
    ...(asked.find((bill) => bill.key === key) ?? { key, at, amounts: {} }),
    revision: revision + 1,
  }));
  return bills.some((bill) => isDue(ledger, bill)) ? [{ actor, document, model, bills }] : [];
}

/** For a card that has lost a reply, and so has no later step that would revise its receipts. */
export async function payAfresh(thread: Thread): Promise<void> {
  if (!thread.isGenuine || isClosed(thread)) return;
  const parties = thread.card.bouts.flatMap(({ action, opponent }) => [action.by, opponent]);
  const actors = parties.flatMap((party) => [party, party?.operator ?? null]).flatMap((party) => actorOf(party) ?? []);
  for (const actor of [...new Set(actors)].filter(paysFor)) {
    const statements = [actor, ...actor.items.contents].flatMap((document) => restated(thread, actor, document));
    await Promise.all(statements.map(payStatement));
  }
}

/** For a cost that is on no card. Paying twice changes nothing. */
export async function payActor(actor: SafehouseActor, bill: Bill): Promise<void> {
  const { model } = actor;
  if (isDue(model.account.ledger, bill)) await payStatement({ actor, document: actor, model, bills: [bill] });
}

/** Pays what is due from the actors that `mine` picks. Paying twice changes nothing. */
export async function payBills(thread: Thread, mine = paysFor): Promise<void> {
  await Promise.all(
    unpaid(thread)
      .filter(({ actor }) => mine(actor))
      .map(payStatement),
  );
}
