import { expect, it } from "vitest";
import { discrepancies } from "./audit.ts";

const [shooter, victim] = [{ uuid: "shooter" }, { uuid: "victim" }];
const action = { by: shooter, luck: [], charges: [{ amounts: { rounds: 3 } }] };
const defence = { by: victim, luck: [], charges: [{ amounts: { combatPool: 2 }, window: "turn" }] };
const respond = { kind: "respond", bout: 0, slot: "response", test: defence };

function card(effects, ...later) {
  return {
    bouts: [{ bout: { action, opponent: victim }, outcome: { effects } }],
    replies: [respond, respond, ...later],
  };
}

const hit = (amounts) => ({ side: "response", amounts });

function sheet(uuid, used = {}, spent = 0) {
  const receipts = spent ? [{ key: "card", window: "turn", amounts: { combatPool: spent } }] : [];
  const pool = { window: "turn", spent: { combatPool: spent } };
  const blank = { physical: 0, stun: 0, rounds: 0 };
  return { uuid, name: uuid, used: { ...blank, ...used }, receipts, stunTrack: 10, pool, statuses: [] };
}

const auditOf = (cards, ...sheets) =>
  discrepancies({ cards, purchases: [] }, [sheet("shooter"), sheet("victim")], sheets);
const audit = (...sheets) => auditOf([card([hit({ stun: 12 })])], ...sheets);

it("passes sheets that paid once for a defence that was clicked twice", () => {
  expect(audit(sheet("shooter", { rounds: 3 }), sheet("victim", { stun: 10, physical: 2 }, 2))).toEqual([]);
});

it("finds what was lost and what was applied twice", () => {
  expect(audit(sheet("shooter", { rounds: 6 }), sheet("victim", { stun: 10 }, 4))).toEqual([
    "shooter, rounds: cards 3, sheet 6",
    "victim, pool turn: cards 2, sheet 4",
    "victim, physical: cards 2, sheet 0",
    "victim, pool on the sheet: cards 2, sheet 4",
  ]);
});

it("finds a wound in the wrong box, and a fall that no status shows", () => {
  const cards = [card([hit({ physical: 1, location: 1 })]), card([hit({ physical: 1, location: 1 })])];
  const hurt = { ...sheet("victim", { physical: 2 }, 4), places: { physical: [2, 1] }, condition: "unconscious" };
  expect(auditOf(cards, hurt)).toEqual([
    "victim, physical box 0: cards 1, sheet 0",
    "victim, unconscious: cards 1, sheet 0",
    "victim, physical box 2: cards 0, sheet 1",
  ]);
});

it("keeps a caster's drain when the wound is undone, until that is undone too", () => {
  const effects = [hit({ stun: 3 }), { side: "action", slot: "drain", amounts: { stunTenths: 1 } }];
  const undo = { kind: "undo", bout: 0, undone: true };
  const sheets = [sheet("shooter", { rounds: 3, stun: 1 }), sheet("victim", {}, 2)];
  expect(auditOf([card(effects, undo)], ...sheets)).toEqual([]);
  expect(auditOf([card(effects, undo, { ...undo, slot: "drain" })], ...sheets)).toEqual([
    "shooter, stun: cards 0, sheet 1",
  ]);
});
