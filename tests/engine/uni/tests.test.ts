import { describe, expect, it } from "vitest";
import { Form } from "../../../src/engine/core/form.ts";
import { pay } from "../../../src/engine/core/paying.ts";
import { sum } from "../../../src/engine/core/modifiers.ts";
import { bonusOf, dieValue, successLevels } from "../../../src/engine/uni/dice.ts";
import { chanceThat, D10 } from "../../../src/engine/uni/chances.ts";
import { initiative, initiativeWith } from "../../../src/engine/uni/initiative.ts";
import { shareOfAward } from "../../../src/engine/uni/karma-for-experience.ts";
import { landOnKarma } from "../../../src/engine/uni/karma.ts";
import { uniPlaybook } from "../../../src/engine/uni/playbook.ts";
import { only, ruleBook } from "../support.ts";
import { PASSKEY, vest } from "./arms.ts";
import { falling, gear, inFight, planned, runner, skill } from "./fixtures.ts";

const BOOK = ruleBook();
const { test, device } = uniPlaybook.procedures;
const WIRED = gear("wires", { wired: 1 });

describe("the exploding D10", () => {
  it.each([
    [[7], 7],
    [[10, 5], 10],
    [[10, 7], 12],
    [[10, 10, 8], 18],
    [[10, 1], 10],
    [[1, 3], -2],
    [[1, 5], 1],
    [[1, 10], 1],
    [[1, 1, 4], -6],
    [[1, 1, 1, 9], -10],
  ])("reads %j as %i", (faces, value) => expect(dieValue(faces)).toBe(value));

  it("gives success levels by the table, not one for every 2 points", () => {
    expect([8, 9, 10, 16, 17, 20, 21, 24, 27].map(successLevels)).toEqual([0, 1, 1, 4, 5, 5, 6, 7, 8]);
  });

  it("has exact chances", () => {
    expect(sum(D10.map(({ chance }) => chance))).toBeCloseTo(1, 12);
    expect(chanceThat(D10, (value) => value >= 15)).toBeCloseTo(0.01, 12);
    expect(chanceThat(D10, (value) => value < 1)).toBeCloseTo(0.04, 12);
  });
});

describe("a character", () => {
  it("derives the secondary attributes, with the metatype added to what was bought", () => {
    expect(runner().ratings).toMatchObject({
      life: { max: 34 },
      endurance: { max: 32 },
      speed: 12,
      reaction: 3,
      magic: 0,
    });
    expect(runner({ metatype: "troll" }).ratings).toMatchObject({
      attributes: { strength: 5, dexterity: 2, constitution: 6, intelligence: 1 },
      life: { max: 74 },
      naturalArmour: 2,
    });
    expect(runner({ gear: [gear("gift", {}, ["gift"])] }).ratings.magic).toBe(6);
  });

  it("does not stack Fast Reaction Time with wired reflexes", () => {
    const fast = gear("fast", {}, ["fastReaction"]);
    expect([[fast], [WIRED], [fast, WIRED]].map((kit) => runner({ gear: kit }).ratings.initiative)).toEqual([8, 8, 8]);
  });

  it.each([
    ["six", { left: 4, room: 4 }],
    ["cyber", { left: 24, cyber: 2, room: 4 }],
    ["tripled", { left: 18, room: 6 }],
    ["percent", { left: 16, room: 4 }],
  ])("counts Essence under %s", (option, essence) => {
    const sheet = { attributes: { strength: 6, willpower: 6 }, gear: [{ ...gear("ware"), essence: 2 }] };
    expect(runner(sheet, ruleBook({ "uni.essence": option })).ratings.essence).toMatchObject(essence);
  });

  it("is slowed by security armour only before the playtest", () => {
    const speed = (option) => runner({ gear: [vest(6)] }, ruleBook({ "uni.securityArmour": option })).ratings.speed;
    expect(["table", "playtest"].map(speed)).toEqual([10, 12]);
  });
});

describe("tests", () => {
  const sneak = runner({ attributes: { dexterity: 4 }, skills: [skill("stealth", 3, "Urban")] });

  it.each([
    ["dexterity", {}, 8],
    ["dexterity", { testKind: "difficult" }, 4],
    ["dexterity", { testKind: "willpower" }, 7],
    ["stealth", {}, 7],
    ["stealth", { specialised: true, attribute: "perception" }, 8],
    ["climbing", {}, 2],
    ["stealth", { heroicFeat: true }, 17],
  ])("adds up %s with %j", (subject, choices, bonus) => {
    expect(bonusOf(planned("test", sneak, subject, choices).action)).toBe(bonus);
  });

  it("refuses a Special skill untrained", () => {
    expect(planned("test", sneak, "medicine").refusal).toBe("refusal.uni.specialSkill");
  });

  it.each([
    [5, 2, "won"],
    [2, 5, "lost"],
    [5, 5, "tied"],
    [2, 1, "tied"],
  ])("resists %i with %i: %s", (own, other, grade) => {
    const action = falling(planned("test", runner(), "strength", { resistedBy: "same" }).action, own);
    const response = falling(test.respond(runner(), action, new Form({}), BOOK), other);
    expect(only(test.resolve([{ action, response, opponent: null }], BOOK)).grade).toBe(grade);
  });

  it("compares the successes of two devices, and not their totals", () => {
    const { action } = planned("device", runner({ possessions: [PASSKEY] }), "passkey", { otherRating: 5 });
    const grade = (...dice) => only(device.resolve([{ action: falling(action, ...dice), opponent: null }], BOOK)).grade;
    expect([grade(6, 3), grade(7, 4), grade(4, 3)]).toEqual(["tied", "won", "lost"]);
  });
});

describe("Etiquette", () => {
  const bonus = (subject, changes) => bonusOf(planned("test", runner(changes), subject).action);

  it("does the work of each circle's own skill, with its speciality", () => {
    const skills = [skill("etiquette", 3, "Streetwise"), skill("deckwise", 4)];
    const subjects = ["corpwise", "streetwise", "deckwise"];
    expect(subjects.map((subject) => bonus(subject, { skills }))).toEqual([6, 8, 7]);
  });

  it("is as social when bought for one circle", () => {
    expect(bonus("streetwise", { skills: [skill("streetwise", 3)], metatype: "elf" })).toBe(8);
  });
});

describe("initiative", () => {
  const passes = (character, total) =>
    initiative.moments({ id: "", character, total, roll: null, defeated: false }, null, BOOK);

  it("gives Rain 18, and two actions even at 28", () => {
    const rain = runner({ gear: [WIRED] });
    expect(initiativeWith(rain, 10).total).toBe(18);
    expect([10, 18, 28].map((total) => passes(rain, total))).toEqual([[1], [1, 2], [1, 2]]);
  });

  it("gives Rain 28 for a Karma Point that was burned before the roll, and only then", () => {
    const [charge] = planned("karma", runner(inFight({ feats: 1 })), "initiative").action.charges;
    expect(charge).toEqual({ amounts: { karma: 1, feats: 1, initiativeFeat: 1 }, window: "next" });
    const rain = (window) => runner({ gear: [WIRED], ...inFight(charge.amounts, window) });
    expect(["nextRoll", "turn"].map((window) => initiativeWith(rain(window), 10).total)).toEqual([28, 18]);
    expect([rain("nextRoll"), runner()].map((who) => planned("karma", who, "initiative").refusal)).toEqual([
      "refusal.uni.featDeclared",
      "refusal.uni.noRollAhead",
    ]);
  });

  it("loses a pass to a second defence", () => {
    expect([1, 2].map((defences) => passes(runner({ gear: [WIRED], ...inFight({ defences }) }), 18))).toEqual([
      [1, 2],
      [1],
    ]);
  });
});

describe("Karma Points", () => {
  const cost = ({ action }) => action.charges[0].amounts;
  const karma = (changes) => ({ karma: { ...runner().karma, ...changes } });

  it("heal half the damage, leaving the lesser half", () => {
    expect(cost(planned("karma", runner({ wounds: { life: 51, endurance: 0 } }), "okay"))).toMatchObject({
      life: -26,
      karma: 1,
    });
  });

  it("bring back the dead at once for 10", () => {
    const dead = runner({ state: "dead", wounds: { life: 60, endurance: 0 } });
    expect(cost(planned("karma", dead, "back", { returns: "now" }))).toMatchObject({ revive: 1, life: -60, karma: 10 });
  });

  it.each([
    ["test", "strength", { heroicFeat: true }, inFight({ feats: 1 }), "oneFeat"],
    ["test", "strength", { heroicFeat: true }, karma({ points: 0 }), "karmaSpent"],
    ["karma", "okay", {}, { ...inFight({ okay: 1 }), wounds: { life: 9, endurance: 0 } }, "onceATurn"],
    ["karma", "twist", {}, karma({ plotTwists: 1 }), "oneTwist"],
    ["karma", "fury", {}, {}, "furyNeedsFight"],
    ["karma", "back", {}, {}, "notDead"],
  ])("are refused for %s %s %j", (procedure, subject, choices, sheet, refusal) => {
    expect(planned(procedure, runner(sheet), subject, choices).refusal).toBe(`refusal.uni.${refusal}`);
  });

  it("become permanent every 10th or 20th point, only under that rule", () => {
    const share = (metatype, option) => {
      const build = { character: runner({ metatype }), system: { career: { entries: [] } } };
      return shareOfAward({ ...build, rules: ruleBook({ "uni.permanentKarma": option }) }, 25)?.pooled;
    };
    expect([share("human", "on"), share("elf", "on"), share("human", "off")]).toEqual([2, 1, undefined]);
    const left = (option) =>
      runner(karma({ permanent: 2 }), ruleBook({ "uni.permanentKarma": option })).ratings.karma.left;
    expect(["off", "on"].map(left)).toEqual([10, 12]);
  });

  it("are spent from the permanent ones first", () => {
    const land = (stock, amounts) => landOnKarma(stock, amounts, 1);
    const account = { ledger: { receipts: [], closedAt: 0 }, stock: { points: 5 }, land };
    const { stock } = pay(account, [{ key: "fury", at: 1, revision: 0, amounts: { karma: 2 } }]);
    expect(stock).toMatchObject({ points: 4, permanentSpent: 1 });
  });
});
