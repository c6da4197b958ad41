import { partyOn, testsOf, type Bout, type Card, type Outcome, type Party, type Side } from "./card.ts";
import { addAmounts, type Charge } from "./ledger.ts";
import { hasAnswered } from "./replies.ts";

/** One charge on an actor or item. Its `name` is the same in every revision of the card. */
interface Debt extends Charge {
  party: Party;
  name: string;
}

/** One debt for each payer. */
function merged(charges: readonly Charge[], party: Party | null, name: string): Debt[] {
  const byPayer = new Map<string | undefined, Charge>();
  for (const charge of charges) {
    const earlier = byPayer.get(charge.item);
    byPayer.set(charge.item, { ...earlier, ...charge, amounts: addAmounts(earlier?.amounts ?? {}, charge.amounts) });
  }
  return party ? [...byPayer.values()].map((charge) => ({ ...charge, party, name })) : [];
}

/** A vehicle's weapons spend their own rounds. Every other cost of its tests falls on whoever works it. */
function onOperator(debt: Debt): Debt {
  return debt.item === undefined ? { ...debt, party: debt.party.operator ?? debt.party } : debt;
}

/** A debt that is cancelled stays on the list with nothing in it, which is what takes a payment back. */
function cancelled(debts: Debt[], when = false): Debt[] {
  if (!when) return debts;
  return debts.map(({ party, name, item, window, target }) => ({ party, name, item, window, target, amounts: {} }));
}

/** A follow-up that the outcome has stopped reading, since Karma or Edge turned the bout, costs nothing. */
function testDebts(bout: Bout, index: number, { spared, followUps }: Partial<Outcome> = {}): Debt[] {
  return testsOf(bout).flatMap(({ slot, side, test }) => {
    const isMoot = bout.followUps?.[slot] !== undefined && !followUps?.[slot];
    const debts = merged(test.charges, test.by, `${index}-${slot}`).map(onOperator);
    return cancelled(debts, isMoot || (spared === true && side === "response"));
  });
}

/** An outcome for an opponent who is spared after all. Each effect on an item stays, empty, which takes it back. */
export function sparedFrom(landed?: Pick<Outcome, "effects">): Pick<Outcome, "awaiting" | "effects" | "spared"> {
  const effects = landed?.effects?.flatMap(({ side, item }) => (item === undefined ? [] : { side, item, amounts: {} }));
  return { awaiting: [], spared: true, effects };
}

/** One debt for each side, even with no effect on it, so that a wound that Karma averts is taken back. */
function effectDebts(bout: Bout, index: number, { effects = [] }: Pick<Outcome, "effects"> = {}): Debt[] {
  const sides: Side[] = hasAnswered(bout) ? ["action", "response"] : ["action"];
  return sides.flatMap((side) => {
    const charges = effects
      .filter((effect) => effect.side === side && !effect.slot)
      .map(({ item, amounts, status, lifts, lasting, ends }) => ({
        item,
        amounts,
        ...(status && { status }),
        ...(lifts && { lifts }),
        ...(lasting && { lasting }),
        ...(ends && { ends }),
      }));
    return merged([{ amounts: {} }, ...charges], partyOn(bout, side), `${index}-${side}-effect`);
  });
}

/** The effects that are undone with a follow-up, as drain is. */
function slotDebts(bout: Bout, index: number, { effects = [] }: Pick<Outcome, "effects"> = {}): Debt[] {
  return effects.flatMap(({ side, slot, ...charge }) =>
    slot
      ? cancelled(merged([charge], partyOn(bout, side), `${index}-${slot}-effect`), bout.undoneSlots?.includes(slot))
      : [],
  );
}

/**
 * Everything that a card, as it now stands, costs everyone on it. An effect on an item must stay in its
 * outcome, with no amounts, once Karma has averted it.
 */
export function debtsOf(card: Card, outcomes: readonly Outcome[]): Debt[] {
  const debts = card.bouts.flatMap((bout, index) => [
    ...testDebts(bout, index, outcomes[index]),
    ...merged(bout.action.lent ? [{ amounts: bout.action.lent }] : [], bout.opponent, `${index}-lent`),
    ...cancelled(effectDebts(bout, index, outcomes[index]), bout.undone),
    ...slotDebts(bout, index, outcomes[index]),
  ]);
  return cancelled(debts, card.withdrawn);
}
