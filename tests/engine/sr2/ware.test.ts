import { describe, expect, it } from "vitest";
import { debtsOf } from "../../../src/engine/core/debts.ts";
import { applyReply } from "../../../src/engine/core/replies.ts";
import { landOnCharacter } from "../../../src/engine/sr2/character.ts";
import { karmaForOthers } from "../../../src/engine/sr2/karma.ts";
import { armsOf, weaponsOf } from "../../../src/engine/sr2/melee/arms.ts";
import { successTest } from "../../../src/engine/sr2/tests/success.ts";
import { magicLoss } from "../../../src/engine/sr2/ware/magic-loss.ts";
import { computed, only, party, ruleBook } from "../support.ts";
import { aim, gear, plan, runner, showing, skill, target } from "./fixtures.ts";

const mage = (lost = 0) => ({ kind: "mage", initiate: false, grade: 0, lost });
const dice = (subject, by, rules = {}, choices = {}) => {
  const under = ruleBook(rules);
  return only(plan(successTest, subject, { by: { ...by, under }, rules: under, choices }).tests).groups.rating;
};

describe("Essence and Magic", () => {
  const ratings = (toll, magic, rules) => {
    const made = runner({ gear: [{ ...gear("ware", []), ...toll }], magic, under: ruleBook(rules) });
    return [made.ratings.essence, made.ratings.magic];
  };

  it("charges only the Awakened for bioware", () => {
    expect(ratings({ bodyIndex: 1.6 })).toEqual([6, 0]);
    expect(ratings({ bodyIndex: 1.6 }, mage())).toEqual([4.4, 4]);
    expect(ratings({ bodyIndex: 1.6 }, mage(), { "ware.biowareEssence": "magicOnly" })).toEqual([6, 4]);
  });

  it("lets ware fill the gap of lost Magic only by the house rule", () => {
    expect(ratings({ essence: 1 }, mage(1))).toEqual([5, 4]);
    expect(ratings({ essence: 1 }, mage(1), { "magic.lossGap": "fillGap" })).toEqual([5, 5]);
  });

  it("loses a point to 2D6 at or below Magic", () => {
    const action = only(plan(magicLoss, "", { by: { magic: mage() } }).tests);
    const effects = (faces) => only(magicLoss.resolve([{ action: showing(action, faces) }], ruleBook())).effects;
    expect([effects([3, 3]), effects([3, 4])]).toEqual([[{ side: "action", amounts: { magicLost: 1 } }], []]);
    expect(landOnCharacter({ magicLost: 1 }, { magicLost: 1 }).magicLost).toBe(2);
    expect(computed(magicLoss.odds(action, ruleBook())).success.chance).toBeCloseTo(21 / 36);
    expect(plan(magicLoss, "").refusal).toBe("refusal.noMagicToLose");
  });
});

it("gives a cyberarm its own Strength, for tests and for blows", () => {
  const arm = { ...gear("arm", ["cyberarm"], { limbStrength: 1 }), fittedStrength: 5 };
  const strength = (by, rules) => dice("strength", { gear: [arm], ...by }, rules, { using: "arm" });
  const owner = { "ware.cyberlimbStrength": "owner" };
  expect([strength(), strength({ metatype: "troll" }), strength({}, owner)]).toEqual([4, 9, 6]);
  const armed = runner({ gear: [arm], under: ruleBook(owner) });
  expect(armsOf(armed, only(weaponsOf(armed))).damage.power).toBe(6);
});

it("keeps enhanced articulation to physical skills by the house rule", () => {
  const by = {
    gear: [gear("joints", ["articulation"], { dice: 1 }, "activeSkills")],
    skills: [skill("firearms", 4), skill("stealth", 4), skill("biology", 4)],
  };
  const rolled = (rules) => by.skills.map(({ key }) => dice(key, by, rules));
  expect(rolled()).toEqual([5, 5, 4]);
  expect(rolled({ "ware.articulation": "physical" })).toEqual([4, 5, 4]);
});

describe("a slotted skillsoft", () => {
  const chipped = (wires) => ({
    gear: [gear("wires", [], { skillwires: wires })],
    skills: [skill("firearms", 5)],
    skillsofts: [{ name: "Chip", key: "firearms", rating: 3 }],
  });

  it("replaces even a higher skill, as far as the wires run it", () => {
    expect([3, 2, 0].map((wires) => dice("firearmsId", chipped(wires)))).toEqual([3, 2, 5]);
  });

  it("takes no pool", () => {
    expect(aim({ by: chipped(3) }).refusal).toBeUndefined();
    expect(aim({ by: chipped(3), choices: { pool: 1 } }).refusal).toBe("refusal.poolOnSkillsoft");
  });
});

describe("Karma for an ally's roll", () => {
  const action = { ...showing(only(plan(successTest, "body").tests), [2, 2, 2, 2]), by: party("Medic") };
  const score = only(successTest.resolve([{ action }], ruleBook())).action;
  const offered = (rules) => only(karmaForOthers(runner(), action, score, ruleBook(rules)));

  it("is barred by the book", () => {
    expect(offered().barred.key).toBe("refusal.ownRollsOnly");
    expect(offered({ "karma.poolUse": "anyRoll" })).toMatchObject({ barred: undefined, lends: "rerollFailures" });
  });

  it("is paid by the one whom it helps, and only they can offer it", () => {
    const patient = target("Patient").party;
    const card = { bouts: [{ action, opponent: patient, response: { ...action, by: patient } }] };
    const spent = { use: "rerollFailures", cost: { karma: 1 }, lent: true, rerolls: [], added: [] };
    const reply = { kind: "luck", bout: 0, slot: "action", after: 0, ...spent };
    const from = (name) => applyReply(card, reply, { isGM: false, owns: (one) => one.name === name });
    expect(from("Medic")).toBeUndefined();
    const paying = debtsOf(from("Patient"), []).filter(({ amounts }) => amounts.karma);
    expect(paying.map((debt) => [debt.party.name, debt.amounts.karma])).toEqual([["Patient", 1]]);
  });
});
