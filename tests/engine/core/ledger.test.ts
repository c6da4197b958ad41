import fc from "fast-check";
import { expect, test } from "vitest";
import { pay, RECEIPTS_KEPT } from "../../../src/engine/core/paying.ts";
import { receiptsIn, totalOf, type Account, type Amounts, type Bill } from "../../../src/engine/core/ledger.ts";
import { landOnCharacter, landOnPlaces } from "../../../src/engine/sr2/character.ts";
import { placesAsStock } from "../../../src/engine/sr2/hit-location.ts";
import { takeDamage } from "../../../src/engine/sr4/damage.ts";
import { SEEDED } from "../support.ts";

function opened(stock: Amounts = {}): Account {
  return {
    ledger: { receipts: [], closedAt: 0 },
    stock: { physical: 0, stun: 0, karmaSpent: 0, karmaPool: 50, ...stock },
    land: landOnCharacter,
  };
}

function bill(card: number, amounts: Amounts, revision = 0): Bill {
  return { key: `card${card}`, at: card + 1, revision, amounts };
}

/** Pays each bill in an update of its own. */
function paid(account: Account, bills: readonly Bill[]): Account {
  return bills.reduce((before, next) => ({ ...before, ...pay(before, [next]) }), account);
}

const boxes = fc.constantFrom(1, 3, 6, 10);
const amounts: fc.Arbitrary<Amounts> = fc.oneof(
  { weight: 3, arbitrary: fc.record({ stun: boxes }) },
  fc.record({ physical: boxes }),
  fc.record({ stun: boxes, karma: fc.nat(3), karmaBurnt: fc.nat(2) }),
);
const bills = fc.array(amounts, { maxLength: 6 }).map((list) => list.map((each, card) => bill(card, each)));
const account = fc.record({ physical: fc.nat(12), stun: fc.nat(10) }).map(opened);

test("a bill is paid once, however often it is sent", () => {
  fc.assert(
    fc.property(account, bills, (start, sent) => {
      const once = paid(start, sent);
      expect(paid(start, [...sent, ...sent.toReversed()])).toEqual(once);
      expect(pay(start, sent).stock).toEqual(once.stock);
    }),
    SEEDED,
  );
});

test("no box is lost, and Stun overflows only from a full track", () => {
  fc.assert(
    fc.property(account, bills, (start, sent) => {
      const { stock, ledger } = paid(start, sent);
      const stun = (start.stock.stun ?? 0) + totalOf(ledger.receipts, "stun");
      const physical = (start.stock.physical ?? 0) + totalOf(ledger.receipts, "physical");
      expect(stock).toMatchObject({ stun: Math.min(stun, 10), physical: physical + Math.max(0, stun - 10) });
    }),
    SEEDED,
  );
});

test("after any revisions and undoing, the stock is as if only the last word on each card had been paid", () => {
  const revisions = fc.array(fc.tuple(fc.nat(3), fc.oneof(amounts, fc.constant({}))), { maxLength: 14, size: "max" });
  fc.assert(
    fc.property(account, revisions, (start, words) => {
      const sent = words.map(([card, each], revision) => bill(card, each, revision));
      const last = [...new Map(sent.map((each) => [each.key, each])).values()];
      const after = paid(start, sent);
      expect(after.stock).toEqual(paid(start, last).stock);
      const undone = last.map((each) => ({ ...each, amounts: {}, revision: sent.length }));
      expect(paid(after, undone).stock).toEqual(start.stock);
    }),
    SEEDED,
  );
});

const located = fc.tuple(fc.constantFrom("physical", "stun"), boxes, fc.integer({ min: 2, max: 12 }));
const tenths = fc.tuple(fc.constantFrom("physicalTenths", "stunTenths"), boxes);

test.each([
  {
    rule: "hit location",
    start: { ...opened(placesAsStock({ physical: [], stun: [] })), land: landOnPlaces },
    wound: located.map(([track, count, location]): Amounts => ({ [track]: count, location })),
  },
  {
    rule: "proportional damage",
    start: {
      ...opened(),
      land: (stock, harm) => ({
        ...stock,
        ...takeDamage({ physical: 0, stun: 0, ...stock }, harm, { body: 9, willpower: 3 }),
      }),
    },
    wound: tenths.map(([track, count]): Amounts => ({ [track]: count })),
  },
])("with $rule, an undone wound leaves the later ones as they would have landed without it", ({ start, wound }) => {
  fc.assert(
    fc.property(fc.array(wound, { minLength: 2, maxLength: 4 }), (wounds) => {
      const sent = wounds.map((each, card) => bill(card, each));
      const [undone, without] = [paid(start, [...sent, bill(0, {}, 1)]), paid(start, sent.slice(1))];
      for (const [name, amount] of Object.entries(without.stock)) expect(undone.stock[name], name).toBeCloseTo(amount);
    }),
    SEEDED,
  );
});

test("a wound that has been healed by hand does not come back when an earlier one is undone", () => {
  const wounded = paid(opened(), [bill(0, { stun: 6 }), bill(1, { stun: 6 })]);
  const healed = { ...wounded, stock: opened().stock };
  expect(paid(healed, [bill(0, {}, 1)]).stock).toEqual(healed.stock);
});

test("statuses wait in the ledger, and are reversed with their bill", () => {
  const felled = { ...bill(0, {}), status: "prone", lifts: "stable" };
  expect(paid(opened(), [felled, felled, bill(0, {}, 1)]).ledger.unshown).toEqual([
    { status: "prone", active: true },
    { status: "stable", active: false },
    { status: "prone", active: false },
    { status: "stable", active: true },
  ]);
});

test("a wound that grew into overflow moves back when a later one is undone", () => {
  const sent = [bill(0, { stun: 3 }), bill(1, { stun: 6 }), bill(0, { stun: 6 }, 1), bill(1, {}, 1)];
  expect(paid(opened(), sent).stock).toMatchObject({ stun: 6, physical: 0 });
});

test("a stale revision changes nothing", () => {
  expect(paid(opened(), [bill(0, { physical: 1 }, 2), bill(0, { physical: 6 }, 1)]).stock.physical).toBe(1);
});

test("undoing a wound that has partly healed stops at no damage", () => {
  const wounded = paid(opened(), [bill(0, { physical: 6 })]);
  const healed = { ...wounded, stock: { ...wounded.stock, physical: 3 } };
  expect(paid(healed, [bill(0, {}, 1)]).stock.physical).toBe(0);
});

test("old receipts are dropped, and their cards are not paid again", () => {
  const sent = Array.from({ length: RECEIPTS_KEPT + 5 }, (_, card) => bill(card, { karma: 1 }));
  const { ledger, stock } = paid(opened(), [...sent, ...sent]);
  expect([ledger.receipts.length, stock.karmaSpent]).toEqual([RECEIPTS_KEPT, sent.length]);
});

test("spent pool counts in its own window, and never outside combat", () => {
  const sent = ["a", "a", "b", null].map((window, card) => ({ ...bill(card, { combatPool: 2 }), window }));
  const { ledger } = paid(opened(), sent);
  expect(["a", "b", "c", null].map((window) => totalOf(receiptsIn(ledger, window), "combatPool"))).toEqual([
    4, 2, 0, 0,
  ]);
});
