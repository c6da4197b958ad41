// Makes actors and their items agree with the cards.
import { cardOf } from "../engine/core/lasting.ts";
import type { Bill, Ledger } from "../engine/core/ledger.ts";
import { isDue, pay } from "../engine/core/paying.ts";
import { showCondition, type SafehouseActor } from "../documents/actor.ts";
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

function statementFor(actor: SafehouseActor, document: Statement["document"], bills: Bill[]): Statement[] {
  const model: object = document.system;
  return isPayer(model) ? [{ actor, document, model, bills }] : [];
}

/** Everyone who is named on a card and still in the world. */
function actorsOn({ card }: Thread): SafehouseActor[] {
  const parties = card.bouts.flatMap(({ action, opponent }) => [action.by, opponent]);
  return [
    ...new Set(parties.flatMap((party) => [party, party?.operator ?? null]).flatMap((one) => actorOf(one) ?? [])),
  ];
}

/** One for each actor on a card, and for each item that it charges. */
function statementsOf(thread: Thread): Statement[] {
  if (!thread.isGenuine) return [];
  const owed = new Map<Statement["document"], { actor: SafehouseActor; bills: Bill[] }>();
  for (const actor of actorsOn(thread)) owed.set(actor, { actor, bills: [] });
  for (const { party, bill } of thread.bills()) {
    const actor = actorOf(party);
    const document = bill.item === undefined ? actor : actor?.items.get(bill.item);
    if (actor && document) owed.set(document, { actor, bills: [...(owed.get(document)?.bills ?? []), bill] });
  }
  return [...owed].flatMap(([document, { actor, bills }]) => statementFor(actor, document, bills));
}

function hasDueBill({ model, bills }: Statement): boolean {
  const { ledger } = model.account;
  return bills.some((bill) => isDue(ledger, bill));
}

/** Statuses are written after their payment. Any that are still missing count against the card that was paid last. */
function lacksStatuses({ actor, document, model }: Statement, thread: Thread): boolean {
  const { receipts, unshown = [] } = model.account.ledger;
  const isBehind = unshown.length > 0 || (document === actor && actor.hasUnshownCondition);
  return isBehind && receipts.slice(-1).some((last) => cardOf(last) === thread.message.id);
}

/** What a card still asks, of anyone. */
export function unpaid(thread: Thread): Statement[] {
  return statementsOf(thread).filter((statement) => hasDueBill(statement) || lacksStatuses(statement, thread));
}

/** Whether someone on the card has since dropped its receipt, so that a change could no longer be taken back. */
export function isClosed(thread: Thread): boolean {
  return statementsOf(thread).some(({ model }) => thread.message.postedAt <= model.account.ledger.closedAt);
}

/** Gives the ledger as it then stands. */
async function book({ document, model, bills }: Statement): Promise<Ledger> {
  const { account } = model;
  const { ledger, stock } = pay(account, bills);
  // Left out unless it has changed, since a spell may be dropped at this very moment.
  const { lasting, ...rest } = ledger;
  const lastsAsBefore = JSON.stringify(lasting) === JSON.stringify(account.ledger.lasting);
  await document.updateSystem({ ...model.storing(stock), ledger: lastsAsBefore ? rest : ledger });
  return ledger;
}

/** It can be cut short after any write, and run again. */
async function payStatement(statement: Statement): Promise<void> {
  const { actor, document, model } = statement;
  const { unshown = [] } = hasDueBill(statement) ? await book(statement) : model.account.ledger;
  for (const { status, active } of unshown) await actor.toggleStatusEffect(status, { active });
  if (unshown.length > 0) await document.updateSystem({ ledger: { unshown: [] } });
  if (document === actor) await showCondition(actor);
}

/** What was paid for a card, brought back to what it asks now. A cost that it no longer lists is billed as nothing. */
function restated(statement: Statement, thread: Thread, asked: readonly Statement[]): Statement {
  const { bills: wanted = [] } = asked.find(({ document }) => document === statement.document) ?? {};
  const paid = statement.model.account.ledger.receipts.filter((receipt) => cardOf(receipt) === thread.message.id);
  const bills = paid.map(({ key, at, revision }) => ({
    ...(wanted.find((bill) => bill.key === key) ?? { key, at, amounts: {} }),
    revision: revision + 1,
  }));
  return { ...statement, bills };
}

/** For a card that has lost a reply, and so has no later step that would revise its receipts. */
export async function payAfresh(thread: Thread): Promise<void> {
  if (!thread.isGenuine || isClosed(thread)) return;
  const asked = statementsOf(thread);
  for (const actor of actorsOn(thread).filter(paysFor)) {
    const payers = [actor, ...actor.items.contents].flatMap((document) => statementFor(actor, document, []));
    const statements = payers.map((payer) => restated(payer, thread, asked));
    await Promise.all(statements.filter(hasDueBill).map(payStatement));
  }
}

/** For a cost that is on no card. Paying twice changes nothing. */
export async function payActor(actor: SafehouseActor, bill: Bill): Promise<void> {
  await Promise.all(statementFor(actor, actor, [bill]).filter(hasDueBill).map(payStatement));
}

/** Pays what is due from the actors that `mine` picks. Paying twice changes nothing. */
export async function payBills(thread: Thread, mine = paysFor): Promise<void> {
  await Promise.all(
    unpaid(thread)
      .filter(({ actor }) => mine(actor))
      .map(payStatement),
  );
}
