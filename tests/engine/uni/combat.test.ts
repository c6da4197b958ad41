import { describe, expect, it } from "vitest";
import { Form } from "../../../src/engine/core/form.ts";
import { bonusOf } from "../../../src/engine/uni/dice.ts";
import { uniPlaybook } from "../../../src/engine/uni/playbook.ts";
import { harmOf, only, ruleBook } from "../support.ts";
import { gun, KNIFE, vest } from "./arms.ts";
import { falling, gear, inFight, planned, runner, skill } from "./fixtures.ts";

const BOOK = ruleBook();
const STILL = { defendBy: "none" };

function shooter(ammunition?, changes = {}) {
  return runner({ skills: [skill("pistol", 4), skill("blade", 4)], possessions: [gun(ammunition), KNIFE], ...changes });
}

/** Plays an attack to its end. The attacker adds 7, so the usual 6 comes to 13: three successes. */
function attack({
  by = shooter(),
  weapon = "gun",
  choices = {},
  dice = [6],
  target = runner(),
  answer = STILL as object,
  defence = [],
  later = [],
  rules = BOOK,
}) {
  const name = weapon === "gun" ? "ranged" : "melee";
  const procedure = uniPlaybook.procedures[name];
  const action = falling(planned(name, by, weapon, choices, rules).action, ...dice);
  const response = falling(procedure.respond(target, action, new Form({ ...answer }), rules), ...defence);
  const bout = { action, response, opponent: null, followUps: {} };
  for (const faces of later) {
    const { slot, side } = only(only(procedure.resolve([bout], rules)).awaiting);
    bout.followUps[slot] = { ...falling(procedure.followUp(target, slot, bout, new Form({}), rules), ...faces), side };
  }
  return { ...only(procedure.resolve([bout], rules)), bout };
}

const armoured = (step) => runner({ gear: [vest(step)], attributes: { strength: 9, constitution: 9 } });

describe("damage", () => {
  it.each([
    ["regular", 2, { life: 16 }],
    ["apds", 2, { life: 13 }],
    ["explosive", 1, { life: 42 }],
    ["exExplosive", 1, { life: 56 }],
    ["explosive", 2, { life: 0 }],
    ["flechette", 0, { life: 46 }],
    ["flechette", 1, { life: 28 }],
    ["gel", 2, { endurance: 8 }],
  ])("from %s rounds against step %i", (ammunition, step, lost) => {
    expect(harmOf(attack({ by: shooter(ammunition), target: armoured(step) }))).toEqual(lost);
  });

  it.each([
    ["regular", 6, { life: 20 }],
    ["apds", 6, { life: 14 }],
    ["explosive", 6, { life: 6 }],
    ["exExplosive", 6, { life: 8 }],
    ["flechette", 6, { life: 4 }],
  ])("from %s rounds through Barrier Value %i and a leather jacket", (ammunition, barrier, lost) => {
    expect(harmOf(attack({ by: shooter(ammunition), choices: { barrier }, target: armoured(1) }))).toEqual(lost);
  });

  it("follows the armour table in force, and names the rule", () => {
    const playtest = attack({ target: armoured(4), rules: ruleBook({ "uni.securityArmour": "playtest" }) });
    expect([harmOf(attack({ target: armoured(4) })), harmOf(playtest)]).toEqual([{ life: 0 }, { life: 12 }]);
    expect(playtest.response.steps.map(({ rule }) => rule)).toContain("uni.securityArmour");
  });

  it("is rolled, for armour too", () => {
    const rules = ruleBook({ "uni.damage": "rolled" });
    expect(harmOf(attack({ target: armoured(4), dice: [6, 6], defence: [1], rules }))).toEqual({
      life: (30 + 3 - 16) * 2,
    });
  });

  it("gains a point for each bullet of a burst, which the roll loses", () => {
    const burst = attack({ choices: { mode: "burst" }, dice: [9], target: armoured(2) });
    expect([bonusOf(burst.bout.action), harmOf(burst)]).toEqual([4, { life: 22 }]);
  });

  it.each([
    [{ mode: "single" }, 1, 7, 18],
    [{ mode: "burst" }, 3, 4, 21],
    [{ mode: "auto", rounds: 4 }, 4, 3, 22],
  ])("on %j takes %i rounds, rolls at +%i and does %i before armour", (choices, rounds, bonus, damage) => {
    // Each rolls to the same total of 13, which is three successes.
    const { action } = planned("ranged", shooter(), "gun", choices);
    expect([action.charges.find(({ item }) => item).amounts.rounds, bonusOf(action)]).toEqual([rounds, bonus]);
    expect(harmOf(attack({ choices, dice: [bonus > 3 ? 13 - bonus : [10, 1]] }))).toEqual({ life: damage * 2 });
  });

  it("passes armour that does not cover the place, and is worse to the head", () => {
    const at = (location, face) => harmOf(attack({ choices: { location }, dice: [face], target: armoured(4) }));
    expect([at("leg", 8), at("head", [10, 2])]).toEqual([{ life: 36 }, { life: 54 }]);
  });

  it("takes a Heroic Feat before armour", () => {
    expect(harmOf(attack({ choices: { feat: "damage" }, target: armoured(4) }))).toEqual({ life: 16 });
  });

  it("comes from Strength in melee, and can spare a life", () => {
    expect(harmOf(attack({ weapon: "knife" }))).toEqual({ life: 18 });
    expect(harmOf(attack({ weapon: "unarmed", choices: { limb: "kick", nonLethal: true }, dice: [8] }))).toEqual({
      endurance: 9,
    });
  });
});

describe("the roll to hit", () => {
  const bonus = (by, choices = {}) => bonusOf(planned("ranged", by, "gun", choices).action);

  it("counts range, light, a smartlink, wounds and fury", () => {
    const linked = shooter("regular", {
      gear: [gear("link", {}, ["smartlink"])],
      possessions: [gun("regular", { traits: ["smartgun"] })],
    });
    expect([2, 15, 100].map((range) => bonus(shooter(), { range }))).toEqual([8, 6, 1]);
    expect([
      bonus(shooter(), { light: "bad" }),
      bonus(shooter("regular", { metatype: "dwarf" }), { light: "bad" }),
    ]).toEqual([3, 7]);
    expect([bonus(linked), bonus(shooter("regular", { wounds: { life: 24, endurance: 0 } }))]).toEqual([9, 5]);
    expect(bonus(shooter("regular", inFight({ fury: 1 })))).toBe(12);
  });

  it("is refused out of range or with an empty gun", () => {
    const empty = shooter("regular", {
      possessions: [gun("regular", { magazine: { capacity: 9, rounds: 0, kind: "regular" } })],
    });
    expect(planned("ranged", shooter(), "gun", { range: 121 }).refusal).toBe("refusal.outOfRange");
    expect(planned("ranged", empty, "gun").refusal).toBe("refusal.emptyMagazine");
  });
});

describe("defence", () => {
  const dodger = (changes = {}) => runner({ skills: [skill("dodge", 4)], ...changes });

  it("wins a tie, and takes 2 off against gunfire", () => {
    const grades = [8, 7].map((face) => attack({ target: dodger(), answer: {}, defence: [face] }).grade);
    expect(grades).toEqual(["none", "serious"]);
  });

  it("parries where that is the better skill", () => {
    expect(bonusOf(attack({ weapon: "knife", target: shooter(), answer: {}, defence: [2] }).bout.response)).toBe(7);
  });

  it("needs an action after the first", () => {
    const rolls = (changes) => attack({ target: dodger(changes), answer: {}, defence: [2] }).bout.response.dice.length;
    const wired = { gear: [gear("wires", { wired: 1 })] };
    expect(rolls(inFight({ defences: 1 }))).toBe(0);
    expect(rolls({ ...wired, ...inFight({ defences: 1, attacks: 1 }) })).toBe(1);
    expect(rolls({ ...wired, ...inFight({ defences: 1, attacks: 2 }) })).toBe(0);
  });
});

it("hits with a D4 of suppressive bullets, each against armour, unless the target keeps to cover", () => {
  const fire = { choices: { mode: "suppress" }, dice: [], target: armoured(2) };
  expect(harmOf(attack({ ...fire, defence: [3] }))).toEqual({ life: 30 });
  expect(harmOf(attack({ ...fire, answer: { keepsCover: true } }))).toBeUndefined();
  const again = planned("ranged", shooter("regular", inFight({ "suppressing-gun": 1 }, "phase")), "gun", fire.choices);
  expect([attack(fire).bout.action.charges[0].amounts.rounds, again.action.charges]).toEqual([10, []]);
});

it("knocks down with gel when the bullets beat Strength", () => {
  const status = (dice) =>
    only(attack({ by: shooter("gel"), choices: { mode: "burst" }, dice: [9], later: [dice] }).effects).status;
  expect([status([4, 5]), status([5, 5])]).toEqual(["prone", undefined]);
});

describe("a bad wound", () => {
  const hurt = (life) => runner({ wounds: { life, endurance: 0 } });

  it("calls for a Consciousness Test at zero, less the points below it", () => {
    expect([5, 4].map((face) => harmOf(attack({ later: [[face]] })))).toEqual([
      { life: 36 },
      { life: 36, knockOut: 1 },
    ]);
  });

  it("calls for a Survival Test first at −10, and waits for someone with Karma", () => {
    expect(attack({ target: hurt(18) }).awaiting).toEqual([{ slot: "survival", side: "response", atOnce: false }]);
    expect(harmOf(attack({ target: hurt(18), later: [[4]] }))).toEqual({ life: 36, kill: 1 });
    expect(harmOf(attack({ target: hurt(18), later: [[5], [9]] }))).toEqual({ life: 36, knockOut: 1 });
  });

  it("calls for no test from the dead", () => {
    const outcome = attack({ target: runner({ wounds: { life: 50, endurance: 0 }, state: "dead", canAct: false }) });
    expect([outcome.awaiting, harmOf(outcome)]).toEqual([[], { life: 36 }]);
  });

  it("heals by first aid and by rest", () => {
    const healed = (name, choices, ...dice) => {
      const patient = runner({ skills: [skill("firstAid", 4)], wounds: { life: 35, endurance: 10 } });
      const action = falling(planned(name, patient, "", choices).action, ...dice);
      return only(only(uniPlaybook.procedures[name].resolve([{ action, opponent: null }], BOOK)).effects);
    };
    expect(healed("firstAid", {}, 6)).toMatchObject({ amounts: { life: -3, wake: 1 }, status: "stable" });
    expect(healed("rest", { hoursRested: 1, hoursSlept: 1 }).amounts).toEqual({ life: 0, endurance: -9, wake: 0 });
    expect(healed("rest", { daysOfCare: 2 }).amounts).toEqual({ life: -6, endurance: -10, wake: 1 });
  });
});
