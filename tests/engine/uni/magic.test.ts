import { describe, expect, it } from "vitest";
import type { Bout } from "../../../src/engine/core/card.ts";
import { Form } from "../../../src/engine/core/form.ts";
import { RuleBook } from "../../../src/engine/core/rules.ts";
import { bonusOf } from "../../../src/engine/uni/dice.ts";
import { uni } from "../../../src/engine/uni/index.ts";
import { POWERBOLT } from "../../../src/engine/uni/magic/bare.ts";
import { conjuringDrain, steppedDown } from "../../../src/engine/uni/magic/drain.ts";
import { focusBonuses } from "../../../src/engine/uni/magic/foci.ts";
import { spiritSheet } from "../../../src/engine/uni/magic/spirits.ts";
import { uniPlaybook } from "../../../src/engine/uni/playbook.ts";
import { only } from "../support.ts";
import { vest } from "./arms.ts";
import { falling, gear, runner } from "./fixtures.ts";
import { GIFT, SPELLS, wally } from "./magic-samples.ts";

const under = (chosen = {}) =>
  new RuleBook(
    uni.rules,
    Object.entries<string>(chosen).map(([rule, option]) => ({ rule: `uni.${rule}`, option })),
  );
const guard = runner({ attributes: { constitution: 4 }, gear: [vest(2)] });
const party = (name) => ({ uuid: name, token: null, name, img: "", hidden: false });

/** Plays a card to its end. `dice` holds each test's faces, by slot. */
function play(name, subject, dice, { choices = {}, rules = under(), caster = wally(), target = guard } = {}) {
  const procedure = uniPlaybook.procedures[name];
  const form = new Form(choices);
  const targets = target ? [{ party: party("target"), statuses: [], metres: 5, metresFromPrevious: null }] : [];
  const planned = only(procedure.plan({ character: caster, subject, targets, form, rules }).bouts);
  const bout: Bout = {
    ...planned,
    action: { ...falling(planned.action, ...(dice.action ?? [5])), by: party("caster") },
  };
  for (;;) {
    const outcome = only(procedure.resolve([bout], rules));
    const [due] = outcome.awaiting;
    if (!due) {
      const lost = (side) => outcome.effects?.find((effect) => effect.side === side && !effect.lasting)?.amounts;
      const lasting = outcome.effects?.find((effect) => effect.lasting)?.lasting;
      const bonus = bonusOf(bout.action);
      return { ...outcome, bonus, lasting, refusal: form.refusal?.key, own: lost("action"), dealt: lost("response") };
    }
    const { slot, side } = due;
    const faces = dice[slot] ?? [9];
    if (slot === "response")
      bout.response = falling(procedure.respond(target, bout.action, new Form({}), rules), ...faces);
    else {
      const test = procedure.followUp(side === "action" ? caster : target, slot, bout, new Form({}), rules);
      bout.followUps = { ...bout.followUps, [slot]: { ...falling(test, ...faces), side } };
    }
  }
}

describe("Wally's powerbolt", () => {
  const DICE = { action: [6], drain: [6], response: [4] };
  const bolt = (rules = {}, dice = {}) =>
    play("spell", "powerbolt", { ...DICE, ...dice }, { choices: { castWith: "spell" }, rules: under(rules) });

  it("does 12 through any armour, and drains 9", () => {
    expect(bolt()).toMatchObject({ bonus: 7, dealt: { life: 12 }, own: { endurance: 9 } });
  });

  it("is harder in the light of the scene, unless he sees through it", () => {
    const bonus = (caster) => play("spell", "powerbolt", DICE, { choices: { light: "bad" }, caster }).bonus;
    expect([wally(), { ...wally(), ratings: runner({ ...wally(), metatype: "elf" }).ratings }].map(bonus)).toEqual([
      5, 9,
    ]);
  });

  it("is resisted on a tie, and drains all the same", () => {
    expect(bolt({}, { response: [5] })).toMatchObject({ dealt: undefined, own: { endurance: 9 } });
  });

  it("does nothing under the minimum, unless the spell's level is added", () => {
    expect(bolt({ spellResistance: "minimum" }).grade).toBe("failure");
    expect(bolt({ spellResistance: "minimum", addSpellLevel: "on" })).toMatchObject({ bonus: 12, dealt: { life: 12 } });
  });

  it("rolls its damage, and the drain die that is left", () => {
    const rolled = bolt({ damage: "rolled" }, { action: [6, 7], drainDie: [5] });
    expect(rolled).toMatchObject({ dealt: { life: 21 }, own: { endurance: 15 } });
  });

  it("drains Life Points above the caster's Magic", () => {
    const caster = wally({ possessions: [{ ...POWERBOLT, rating: 7 }] });
    expect(play("spell", "powerbolt", DICE, { caster }).own).toEqual({ life: 20 });
  });

  it("knocks out a caster who has no Endurance left", () => {
    const caster = wally({ wounds: { life: 0, endurance: 33 } });
    expect(play("spell", "powerbolt", { ...DICE, consciousnessOwn: [2] }, { caster }).own).toMatchObject({
      knockOut: 1,
    });
  });
});

describe("other spells", () => {
  it("lets the others in an area dodge when its centre is surprised", () => {
    const { elementalSpell } = uniPlaybook.procedures;
    const character = wally({ possessions: [{ ...POWERBOLT, id: "blast", effect: "elemental", range: "area" }] });
    const everyone = ["dozing", "alert"].map((name, x) => ({ party: party(name), at: { x, y: 0, z: 0 } }));
    const targets = [{ party: party("dozing"), statuses: ["surprised"], metres: 5, metresFromPrevious: null }];
    const attempt = { character, subject: "blast", targets, area: { own: null, everyone }, rules: under() };
    const { bouts } = elementalSpell.plan({ ...attempt, form: new Form({}) });
    const defences = [runner({ statuses: ["surprised"] }), guard].map(
      (victim, index) => elementalSpell.respond(victim, falling(bouts[index].action, 7), new Form({}), under()).label,
    );
    expect(defences).toEqual([{ key: "uni.defence.unaware" }, { key: "uni.defence.dodge" }]);
  });

  it("throws an elemental manipulation with Dexterity, against a dodge and armour", () => {
    const burnt = play("elementalSpell", "flamethrower", { action: [7], response: [2], drain: [6] });
    expect(burnt).toMatchObject({ bonus: 8, dealt: { life: 12 + 4 - 10 }, own: { endurance: 9 } });
    expect(play("elementalSpell", "flamethrower", { action: [2], response: [9] }).dealt).toBeUndefined();
  });

  it("heals Force points for each success from the last one needed, and no more than was lost", () => {
    const healed = (life) =>
      play("spell", "heal", { action: [4] }, { target: runner({ wounds: { life, endurance: 0 } }) });
    expect([healed(20).dealt?.life, healed(4).dealt?.life]).toEqual([-6, -4]);
  });

  it.each([
    ["increase", "target", { stat: "strength", value: 2 }],
    ["barrier", "caster", { stat: "armour", value: 6 }],
    ["chaos", "target", { stat: "dice", value: -3 }],
  ])("sustains %s on the %s", (id, uuid, bonus) => {
    const { lasting } = play("spell", id, { action: [6], response: [3] });
    expect(lasting).toMatchObject({ on: { uuid }, bonuses: [bonus], upkeep: [{ value: -2 }] });
  });

  it("adds a focus and a totem only where they fit", () => {
    const focus = { kind: "spell", rating: 3, category: "health", spirit: "air", spell: " PowerBolt" } as const;
    const totem = { ...gear("Bear"), bonuses: [{ stat: "dice", value: 2, tests: "healthSpells" } as const] };
    const caster = wally({ gear: [GIFT, totem, { ...gear("Wand"), bonuses: focusBonuses(focus) }] });
    expect(["powerbolt", "heal", "chaos"].map((id) => play("spell", id, {}, { caster }).bonus)).toEqual([12, 11, 9]);
  });

  it.each([
    [[], {}, "refusal.uni.casts"],
    [["adept", "conjures"], {}, "refusal.uni.casts"],
    [["adept", "casts"], {}, undefined],
    [["gift"], { force: 4 }, "refusal.uni.forceTooHigh"],
  ] as const)("with the traits %j and choices %j, refuses with %s", (traits, choices, refusal) => {
    const caster = wally({ gear: [gear("Quality", {}, [...traits])] });
    expect(play("spell", "powerbolt", {}, { caster, choices }).refusal).toBe(refusal);
  });
});

describe("conjuring", () => {
  it("gives a service for each success, and drains by the Force", () => {
    const called = play("conjure", "", { action: [8], drain: [8] }, { choices: { force: 5, summoned: "fire" } });
    expect(called).toMatchObject({ summons: { kind: "fire", force: 5, services: 2 }, own: { endurance: 15 } });
  });

  it("calls nature spirits for a shaman", () => {
    const caster = wally({ possessions: [...SPELLS, { kind: "totem", id: "bear", name: "Bear" }] });
    expect(play("conjure", "", {}, { caster }).summons?.kind).toBe("sky");
    expect(play("conjure", "", {}, { caster, choices: { summoned: "fire" } }).refusal).toBe("refusal.notAnOption");
  });

  it("sizes the drain die by Force against Willpower, and steps it down to nothing", () => {
    expect([2, 3, 4, 5, 6, 7].map((force) => conjuringDrain(force, 4).sides)).toEqual([4, 6, 6, 8, 8, 10]);
    const sides = [1, 2, 4, 5, 6].map((successes) => steppedDown(conjuringDrain(5, 4), successes)?.sides);
    expect(sides).toEqual([8, 6, 4, 4, undefined]);
  });

  it("rates a spirit by its Force", () => {
    const { attributes, ratings } = runner(spiritSheet(runner(), { kind: "land", force: 2 }));
    expect(attributes).toMatchObject({ strength: 6, dexterity: 1, willpower: 2 });
    expect(ratings.naturalArmour).toBe(4);
  });
});
