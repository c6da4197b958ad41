import { describe, expect, test } from "vitest";
import { Form } from "../../../src/engine/core/form.ts";
import { pay } from "../../../src/engine/core/paying.ts";
import { landOnCharacter, landOnPlaces } from "../../../src/engine/sr2/character.ts";
import { gunfire } from "../../../src/engine/sr2/gunfire/index.ts";
import { firstAid } from "../../../src/engine/sr2/healing/first-aid.ts";
import { recoveriesFor, recovery } from "../../../src/engine/sr2/healing/recovery.ts";
import { boxesBelow, leavingBelow, placeDamage, placesInStock } from "../../../src/engine/sr2/hit-location.ts";
import { computed, harmOf, only, ruleBook } from "../support.ts";
import { aim, armour, defend, factsOf, gear, plan, rifle, runner, showing, skill, target } from "./fixtures.ts";

const TRACK = ruleBook({ "damage.hitLocation": "track" });

/** Plays a shot with two successes, and then each later roll that is given dice. */
function play(later, { gun = {}, rules = ruleBook(), by = {}, dice = [5, 5] } = {}) {
  const action = showing(only(aim({ rules, by: { firearms: [rifle(gun)] }, choices: { mode: "SA" } }).tests), dice);
  const who = { ...by, under: rules };
  const bout = { action, opponent: null, followUps: {}, response: showing(defend(action, { by: who, rules }), []) };
  for (const [slot, totals] of Object.entries(later)) {
    const { side } = only(gunfire.resolve([bout], rules)).awaiting.find((due) => due.slot === slot);
    const planned = showing(gunfire.followUp(runner(who), slot, bout, new Form({}), rules), totals);
    bout.followUps[slot] = { ...planned, side };
  }
  return { bout, ...only(gunfire.resolve([bout], rules)) };
}

describe("knockdown", () => {
  const gun = { damage: "8L" };

  test("is due at once after a wound, unless the victim is down or the wound fills their track", () => {
    expect(play({}, { gun }).awaiting).toEqual([{ slot: "knockdown", side: "response", atOnce: true }]);
    expect(play({}, { gun, by: { statuses: ["prone"] } }).awaiting).toEqual([]);
    expect(play({}, { gun, by: { wounds: { physical: 7, stun: 0 } } }).awaiting).toEqual([]);
  });

  test.each([
    [[4, 4, 4, 1], "stands", undefined],
    [[4, 4, 1, 1], "pushed", undefined],
    [[3, 3, 3, 3], "prone", "prone"],
  ])("%j against a Moderate wound of Power 8: %s", (knockdown, word, status) => {
    const { followUps, effects } = play({ knockdown }, { gun });
    expect(followUps.knockdown.steps.at(-1).text.key).toBe(`sr2.step.knockdown.${word}`);
    expect(only(effects).status).toBe(status);
  });

  test("by gel rounds is against their whole Power", () => {
    expect(factsOf(play({ knockdown: [] }, { gun: { ...gun, kind: "gel" } }).followUps.knockdown).target).toBe(6);
  });
});

describe("damage.hitLocation", () => {
  const none = { physical: [], stun: [] };

  test("rolls 2D6 for a wound, and draws the boxes that it fills", () => {
    const outcome = play(
      { location: [2, 4] },
      { rules: TRACK, gun: { damage: "8L" }, by: { wounds: { physical: 1, stun: 0 } } },
    );
    const { boxes } = only(outcome.followUps.location.tracks);
    expect(harmOf(outcome)).toEqual({ physical: 3, location: 6 });
    expect(boxes.filter(({ filled }) => filled).map(({ mark }) => mark)).toEqual(["12", "6", "5", "4"]);
    expect(boxes.filter(({ fresh }) => fresh)).toHaveLength(3);
  });

  test.each([
    [[12], [], 1, undefined],
    [[7], [], 1, undefined],
    [[6, 5, 4], [], 2, undefined],
    [[2], [9], 4, undefined],
    [[1], [], 4, undefined],
    [[1, 0], [], 4, "unconscious"],
    [[], [0, -1], 4, "unconscious"],
    [[0, -1], [], 4, "dead"],
  ])("Physical %j and Stun %j give +%i, %s", (physical, stun, woundModifier, condition) => {
    const by = { wounds: { physical: physical.length, stun: stun.length }, woundPlaces: { physical, stun } };
    expect(runner({ ...by, under: TRACK }).ratings).toMatchObject({ woundModifier, condition });
  });

  test("wraps Stun past D onto the top of Physical, and heals the deepest boxes first", () => {
    const places = placeDamage(none, { stun: 6, location: 2 });
    expect(places).toEqual({ stun: [2, 1, 0, -1], physical: [12, 11] });
    expect(placeDamage(places, { stun: -3 }).stun).toEqual([2]);
  });

  test("keeps wounds when switched on or off", () => {
    expect(runner({ wounds: { physical: 3, stun: 1 }, under: TRACK }).ratings.places).toEqual({
      physical: [12, 11, 10],
      stun: [12],
    });
    expect(
      runner({ wounds: { physical: 1, stun: 0 }, woundPlaces: { physical: [2], stun: [] } }).ratings.woundModifier,
    ).toBe(1);
    expect(landOnCharacter({ stun: 13 }, { karma: 1 })).toMatchObject({ stun: 13, physical: 0 });
  });

  test("undoes the very boxes that a wound filled", () => {
    const stock = landOnPlaces({}, {});
    const bill = (key, amounts, revision = 1) => ({ key, amounts, revision, at: 1 });
    const bills = [bill("a", { physical: 3, location: 10 }), bill("b", { physical: 1, location: 3 }), bill("a", {}, 2)];
    const start = { ledger: { receipts: [], closedAt: 0 }, stock };
    const end = bills.reduce((account, due) => pay({ ...account, land: landOnPlaces }, [due]), start);
    expect(placesInStock(end.stock)).toEqual({ physical: [3], stun: [] });
  });

  test("gives the token bar the boxes below the deepest, and takes a typed number back", () => {
    expect([[], [6, 5, 4], [0, -1]].map(boxesBelow)).toEqual([14, 5, 0]);
    expect([3, 6, 14].map((left) => leavingBelow([6, 5, 4], left))).toEqual([[6, 5, 4, 3, 2], [6, 5], []]);
  });
});

describe("a misfire", () => {
  const scene = { gun: { kind: "explosive" }, dice: [1, 1, 1, 1], by: { gear: [armour(5, 3)] } };

  test("has the firer resist the weapon's code against 1D6 successes, with no pool", () => {
    const { followUps, effects, bout } = play({ misfireDie: [3], misfire: [5, 1, 1, 1] }, scene);
    expect(factsOf(followUps.misfire)).toEqual({ bodyTarget: 5, successes: 1 });
    expect(effects).toEqual([{ side: "action", amounts: { physical: 6 } }]);
    const odds = computed(gunfire.followUpOdds("misfire", bout, bout.followUps.misfire, ruleBook(), false));
    expect(odds.outcomes[3].chance).toBeCloseTo((2 / 3) ** 4 + (4 / 3) * (2 / 3) ** 3, 9);
  });

  test("does not happen to other rounds, and is taken back when Karma averts the disaster", () => {
    expect(play({}, { dice: scene.dice }).awaiting).toEqual([]);
    const { bout } = play({ misfireDie: [3], misfire: [] }, scene);
    const averted = only(
      gunfire.resolve([{ ...bout, action: { ...bout.action, luck: ["avoidDisaster"] } }], ruleBook()),
    );
    expect(averted.effects).toEqual([{ side: "action", item: "armour5", amounts: {} }]);
  });
});

describe("first aid", () => {
  const medic = { skills: [skill("biotech", 4)], gear: [gear("kit", ["medkit"])] };

  function treat(physical, dice, choices = {}) {
    const rules = ruleBook();
    const action = showing(only(plan(firstAid, "", { by: medic, choices, targets: [target("Patient")] }).tests), dice);
    const response = showing(
      firstAid.respond(runner({ wounds: { physical, stun: 0 } }), action, new Form({}), rules),
      [],
    );
    const [before, after] = firstAid.resolve(
      [
        { action, opponent: null },
        { action, opponent: null, response },
      ],
      rules,
    );
    return { ...after, before, odds: firstAid.odds(action, rules, response) };
  }

  test("waits for the patient, and then takes off one level, however many successes", () => {
    const { before, effects, action, odds } = treat(8, [7, 7, 7]);
    expect([before.effects, only(before.awaiting).slot]).toEqual([undefined, "response"]);
    expect(effects).toEqual([{ side: "response", amounts: { physical: -5 } }]);
    expect(factsOf(action)).toMatchObject({ target: 7, time: { args: { count: 10 } } });
    expect(computed(odds).success.chance).toBeCloseTo(1 - (5 / 6) ** 4, 9);
  });

  test("only stabilises a Deadly wound, and does nothing for the dead or the unhurt", () => {
    expect(treat(11, [9]).effects).toEqual([{ side: "response", amounts: {}, status: "stable" }]);
    expect([treat(11, [8]).effects, treat(15, [9]).effects, treat(0, [9]).effects]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test("is harder in bad conditions, with no medkit and on a magician", () => {
    const choices = { conditions: "terrible", medkit: false, magicianPatient: true };
    expect(factsOf(treat(1, [], choices).action).target).toBe(12);
  });

  test("with nobody targeted is for the medic's own wound", () => {
    expect(plan(firstAid, "", { by: medic }).refusal).toBe("refusal.targetAPatient");
  });
});

describe("recovery", () => {
  function recover(subject, [physical, stun], dice, { statuses = [], choices = {} } = {}) {
    const { tests, refusal } = plan(recovery, subject, { by: { wounds: { physical, stun }, statuses }, choices });
    const outcome = only(recovery.resolve([{ action: showing(only(tests), dice), opponent: null }], ruleBook()));
    return { refusal, ...factsOf(outcome.action), effect: outcome.effects?.[0], result: outcome.result.text.key };
  }

  test.each([
    [0, 0, [], []],
    [3, 1, ["prone"], ["stand", "rest", "unaided", "heal"]],
    [11, 0, [], ["stabilise", "bleed"]],
    [11, 0, ["stable"], ["heal"]],
    [15, 2, [], []],
  ])("at %i Physical and %i Stun with %j offers %j", (physical, stun, statuses, offered) => {
    expect(recoveriesFor(runner({ wounds: { physical, stun }, statuses }))).toEqual(offered);
  });

  test("standing up is free for the unhurt, and a Willpower test for the wounded", () => {
    const prone = { statuses: ["prone"] };
    expect(recover("stand", [0, 0], [], prone).effect.lifts).toBe("prone");
    expect(recover("stand", [3, 0], [3], prone)).toMatchObject({ target: 4, effect: undefined });
    expect(recover("stand", [3, 0], [4], prone).effect.lifts).toBe("prone");
    expect(recover("stand", [0, 0], []).refusal).toBe("refusal.recovery.stand");
  });

  test("the dying lose a box every ten minutes, and stabilise against 10, or 4 with a trauma patch", () => {
    expect(recover("bleed", [10, 0], [], { choices: { minutesUntreated: 35 } }).effect.amounts).toEqual({
      physical: 3,
    });
    expect(recover("stabilise", [10, 0], [9])).toMatchObject({ target: 10, effect: undefined });
    expect(recover("stabilise", [10, 0], [4], { choices: { traumaPatch: true } }).effect.status).toBe("stable");
  });

  test("rest clears a Stun box an hour for each success", () => {
    expect(recover("rest", [0, 5], [4, 4], { choices: { minutesRested: 90 } })).toMatchObject({
      target: 4,
      effect: { amounts: { stun: -3 } },
    });
    expect(recover("rest", [0, 1], [4, 4]).effect.amounts).toEqual({ stun: -1 });
  });

  test("healing drops a level in the base time over the successes, without wound modifiers", () => {
    expect(recover("heal", [7, 3], [8, 8])).toMatchObject({
      target: 8,
      time: { args: { count: 10 } },
      effect: { amounts: { physical: -4 } },
    });
    expect(recover("heal", [12, 0], [10], { statuses: ["stable"] }).effect).toMatchObject({
      amounts: { physical: -6 },
      lifts: "stable",
    });
    expect(recover("unaided", [7, 0], [5])).toMatchObject({ target: 6, result: "sr2.healing.needsDoctor" });
  });
});
