import { describe, expect, test } from "vitest";
import { Form } from "../../../src/engine/core/form.ts";
import { withKeepers } from "../../../src/engine/core/lasting.ts";
import { pay } from "../../../src/engine/core/paying.ts";
import { applyReply } from "../../../src/engine/core/replies.ts";
import { powerCost } from "../../../src/engine/sr2/adepts/powers.ts";
import { auraOf } from "../../../src/engine/sr2/astral/assensing.ts";
import { astralSigns } from "../../../src/engine/sr2/astral/planes.ts";
import { conjuringDrain } from "../../../src/engine/sr2/conjuring/conjure.ts";
import { bondingPrice } from "../../../src/engine/sr2/foci/bonding.ts";
import { activeFoci } from "../../../src/engine/sr2/foci/focus.ts";
import { sr2 } from "../../../src/engine/sr2/index.ts";
import { initiations } from "../../../src/engine/sr2/initiation/grades.ts";
import { drainText } from "../../../src/engine/sr2/sorcery/drain.ts";
import { playbookOf } from "../../../src/engine/rulesets.ts";
import { only, party, ruleBook } from "../support.ts";
import { awakened, FIREBALL, focus, HELD, power, spirit } from "./awakened-fixtures.ts";
import { aim, gear, plan, runner, showing, skill, target } from "./fixtures.ts";

const planned = (name, scene, subject = "") => plan(playbookOf(sr2).procedures[name], subject, scene);
const refusal = (name, scene, subject = "") => planned(name, scene, subject).refusal;
const firstTest = (name, scene, subject = "") => only(planned(name, scene, subject).tests);
const dice = (test) => test.groups.rating + (test.groups.pool ?? 0);

/** The outcome of one bout whose dice come to these totals. */
function play(name, scene, totals, { subject = "", against = undefined, theirs = [] } = {}) {
  const [procedure, rules] = [playbookOf(sr2).procedures[name], scene.rules ?? ruleBook()];
  const action = { ...showing(firstTest(name, scene, subject), totals), by: party("Caster") };
  const response = against && showing(procedure.respond(runner(against), action, new Form({}), rules), theirs);
  return only(procedure.resolve([{ action, response, opponent: against ? party("Other") : null }], rules));
}

describe("conjuring", () => {
  test("drain follows Force against Charisma", () => {
    const codes = [2, 3, 6, 7, 12, 13].map((force) => drainText(conjuringDrain(force, 6)));
    expect(codes).toEqual(["2L Stun", "3M Stun", "6M Stun", "7S", "12S", "13D"]);
  });

  test("each success is a service, and a mage pays for materials", () => {
    const scene = { by: awakened("mage"), choices: { summoned: "fire", force: 4 } };
    expect(play("conjuring", scene, [4, 5, 3]).summons).toMatchObject({ kind: "fire", force: 4, services: 2 });
    expect(firstTest("conjuring", scene).charges).toContainEqual({ amounts: { nuyen: 4000 } });
    expect(refusal("conjuring", { ...scene, choices: { force: 10 } })).toBe("refusal.noMaterials");
    expect(refusal("conjuring", { ...scene, by: awakened("mage", { libraries: [] }) })).toBe(
      "refusal.noConjuringLibrary",
    );
  });

  test("a spirit focus shares its dice with drain, and a totem adds its own", () => {
    const by = awakened("shaman", {
      foci: [focus("spirit", 3, { spirit: "city" })],
      gear: [gear("rat", [], { dice: 2 }, "manSpirits")],
    });
    const action = firstTest("conjuring", { by, choices: { summoned: "city", focusForDrain: 1 } });
    expect([dice(action), dice(action.ahead.drain)]).toEqual([8, 5]);
    expect(dice(firstTest("conjuring", { by, choices: { summoned: "lake" } }))).toBe(4);
  });

  test("a shaman holds one spirit", () => {
    const servants = [{ uuid: "", name: "", force: 1, services: 1, bound: false }];
    expect(refusal("conjuring", { by: awakened("shaman", { servants }) })).toBe("refusal.spiritsHeld");
    expect(refusal("conjuring", { by: awakened("mage", { servants }) })).toBeUndefined();
  });

  test("the loser of a banishing drops a point for two net successes", () => {
    const [scene, against] = [{ by: awakened("mage") }, spirit("air", 4)];
    expect(play("banishing", scene, [4, 4, 4], { against }).effects).toEqual([
      { side: "response", amounts: { forceLost: 1 } },
    ]);
    const lost = play("banishing", scene, [], { against, theirs: [7, 7] });
    expect(only(lost.effects).lasting).toMatchObject({
      on: { name: "Caster" },
      bonuses: [{ stat: "magic", value: -1 }],
    });
  });
});

describe("spirits", () => {
  test("ratings and initiative follow from Force", () => {
    const { ratings } = runner(spirit("earth", 2, false));
    expect(ratings).toMatchObject({ reaction: 1, headStart: 20, essence: 2, attributes: { body: 6, quickness: 1 } });
  });

  test("a water elemental strikes with its Force in dice", () => {
    const blow = firstTest("melee", { by: spirit("water", 5) }, "spiritBlow");
    expect([dice(blow), blow.terms.arms.damage]).toMatchObject([5, { power: 5, level: 3, stun: true }]);
  });

  test.each([
    ["book", 4, 0],
    ["power", 6, 8],
  ])("nature manifestation: %s", (option, shotDice, ballistic) => {
    const city = runner(spirit("city", 4, true, ruleBook({ "spirit.natureManifestation": option })));
    const scene = { by: { attributes: { willpower: 6 } }, targets: [target("City", { statuses: astralSigns(city) })] };
    expect([dice(firstTest("gunfire", scene, "gun")), city.ratings.protection.ballistic]).toEqual([
      shotDice,
      ballistic,
    ]);
  });

  const attemptWith = (lasting) => ({ gear: [{ ...gear("given", []), bonuses: lasting.bonuses }] });

  test("confusion raises its victim's target numbers by the spirit's Force", () => {
    const confuse = (theirs) =>
      play("spiritPower", { by: spirit("city", 3) }, [4], { subject: "confusion", against: {}, theirs }).effects;
    const by = attemptWith(only(confuse([])).lasting);
    expect(firstTest("test", { by }, "firearms").terms.target).toBe(7);
    expect(confuse([3])).toBeUndefined();
  });

  test("flame does (Force)M, out to twice the Force in metres", () => {
    const at = (metres) => ({ by: spirit("fire", 4), targets: [target("Guard", { metres })] });
    expect(firstTest("flame", at(8)).terms.damage).toMatchObject({ power: 4, level: 2 });
    expect(play("flame", at(1), [5, 5], { against: {} }).effects[0].amounts).toEqual({ physical: 6 });
    expect([refusal("flame", at(8)), Boolean(refusal("flame", at(9)))]).toEqual([undefined, true]);
  });

  test.each([
    ["fire", 7],
    ["water", 4],
  ])("for a service, a %s elemental's aid leaves a combat spell %i dice", (kind, count) => {
    const scene = { by: spirit(kind, 3), targets: [target("Mage")] };
    const by = awakened("mage", attemptWith(only(play("aidSorcery", scene, []).effects).lasting));
    expect(dice(firstTest("spell", { by }, "fireball"))).toBe(count);
    expect(firstTest("aidSorcery", scene).charges).toEqual([{ amounts: { services: -1 } }]);
  });

  test("a spirit in astral space cannot be shot", () => {
    const targets = [target("Air", { statuses: astralSigns(runner(spirit("air", 3, false))) })];
    expect(refusal("gunfire", { targets }, "gun")).toBe("refusal.intangible");
  });

  test("each reading of alienation", () => {
    const by = { gear: [gear("power", [], { alienation: 7 })] };
    const under = (option, choices = {}) => ({ by, choices, rules: ruleBook({ "spirit.alienation": option }) });
    expect(play("alienatedMove", under("unstated"), []).result.text.key).toBe("sr2.conjuring.gmRules");
    expect(play("alienatedMove", under("free"), []).result.text.key).toBe("sr2.conjuring.moves");
    expect(refusal("alienatedMove", under("immobile", { spiritAllows: true }))).toBe("refusal.byRule");
    expect(refusal("alienatedMove", under("spiritAllows"))).toBe("refusal.byRule");
    expect(refusal("alienatedMove", under("spiritAllows", { spiritAllows: true }))).toBeUndefined();
    expect(firstTest("alienatedMove", under("willpower")).terms.target).toBe(3);
  });
});

describe("astral space", () => {
  const projecting = awakened("mage", { plane: "projecting", attributes: { charisma: 6, intelligence: 5 } });

  test("an astral form has its own Reaction, and strikes with Sorcery and Charisma", () => {
    expect(runner(projecting).ratings).toMatchObject({ reaction: 11, headStart: 15, initiativeDice: 1 });
    const blow = firstTest("astralCombat", { by: projecting, choices: { pool: 2 } });
    expect([dice(blow), blow.terms.arms.damage]).toMatchObject([6, { power: 6, level: 1 }]);
    expect(refusal("astralCombat", { by: projecting, targets: [target("Guard")] })).toBe("refusal.noAstralPresence");
  });

  test("within a phase, an astral form goes before the Matrix, and that before the flesh", () => {
    const first = (character) => sr2.initiative.rank({ total: 10, character }, ruleBook())[0];
    const [astral, perceiving] = [runner(projecting), runner(awakened("mage", { plane: "perceiving" }))];
    expect([astral, { ...runner(), inMatrix: true }, perceiving].map(first)).toEqual([2, 1, 0]);
  });

  test("a projecting magician's spell cannot reach the physical world", () => {
    const at = (statuses) => refusal("spell", { by: projecting, targets: [target("Guard", { statuses })] }, "fireball");
    expect([at([]), at(astralSigns(runner(projecting)))]).toEqual(["refusal.noAstralPresence", undefined]);
  });

  test("a projecting magician cannot shoot", () => {
    expect(aim({ by: projecting }).refusal).toBe("refusal.outOfBody");
    expect(aim({ by: awakened("mage", { plane: "perceiving" }) }).refusal).toBeUndefined();
  });

  test("perceiving hinders only mundane tasks", () => {
    const by = awakened("mage", { plane: "perceiving" });
    expect(["athletics", "sorcery"].map((subject) => firstTest("test", { by }, subject).terms.target)).toEqual([6, 4]);
  });

  test("spell defence crosses planes only by the house rule", () => {
    const scene = { by: projecting, targets: [target("Samurai")] };
    expect(refusal("spellDefence", scene)).toBe("refusal.byRule");
    expect(
      refusal("spellDefence", { ...scene, rules: ruleBook({ "magic.defenceAcrossPlanes": "lineOfSight" }) }),
    ).toBeUndefined();
  });
});

describe("foci", () => {
  test.each([
    ["book", 9],
    ["afterRating", 17],
    ["bondTwice", 24],
  ])("first bonding: %s", (option, karma) => {
    const made = focus("power", 3, { newlyMade: true, reductions: 4 });
    expect(bondingPrice(made, ruleBook({ "foci.firstBonding": option })).price).toEqual({ karma });
  });

  test("only bonded foci work, and no more of them than Intelligence", () => {
    const foci = [focus("spell", 1, { bonded: false }), focus("category", 2), focus("power", 3)];
    expect(activeFoci(runner({ foci, attributes: { intelligence: 1 } })).map(({ id }) => id)).toEqual(["category"]);
    const by = awakened("mage", { foci });
    expect(runner(by).ratings).toMatchObject({ magic: 10, magicPool: 7 });
    expect(dice(firstTest("spell", { by }, "fireball"))).toBe(6);
  });

  test("a locked exclusive spell blocks magic unless the lock frees it", () => {
    const held = withKeepers([HELD], [{ card: "card", name: "Lock", state: "on" }]);
    const by = awakened("mage", {
      held,
      foci: [focus("lock", 1, { card: "card" })],
      spells: [{ ...FIREBALL, exclusive: true }],
    });
    expect(refusal("conjuring", { by })).toBe("refusal.byRule");
    expect(refusal("conjuring", { by, rules: ruleBook({ "magic.lockFreesExclusive": "freed" }) })).toBeUndefined();
  });

  test.each([
    ["physical", { destroyed: 1 }, true],
    ["mana", { broken: 1 }, false],
  ])("a %s spell grounds through a lock", (form, amounts, resisted) => {
    const by = awakened("mage", { plane: "perceiving", spells: [{ ...FIREBALL, form }] });
    const against = awakened("mage", { foci: [focus("lock", 1)] });
    const { effects, awaiting } = play("grounding", { by, choices: { groundThrough: "lock" } }, [], { against });
    expect(effects).toEqual([{ side: "response", item: "lock", amounts }]);
    expect(awaiting.some(({ slot }) => slot === "resist")).toBe(resisted);
  });

  test("an area spell that grounds spreads to those near the bearer, and only then", () => {
    const [rules, { grounding }] = [ruleBook(), playbookOf(sr2).procedures];
    const everyone = Object.entries({ Bearer: 0, Near: 7, Far: 8 }).map(([name, x]) => ({
      party: party(name),
      at: { x, y: 0, z: 0 },
    }));
    const { bouts, bystanders } = grounding.plan({
      ...{ character: runner(awakened("mage", { plane: "projecting" })), subject: "", targets: [target("Bearer")] },
      ...{ area: { own: null, everyone }, form: new Form({}), rules },
    });
    expect(bystanders.map(({ opponent }) => opponent.name)).toEqual(["Near"]);
    const nearby = (totals) => {
      const action = showing(only(bouts).action, totals);
      const bearer = runner(awakened("mage", { foci: [focus("spell", 2)] }));
      const first = {
        action,
        opponent: null,
        response: showing(grounding.respond(bearer, action, new Form({}), rules), []),
      };
      const resist = {
        ...showing(grounding.followUp(runner(), "resist", first, new Form({}), rules), []),
        side: "response",
      };
      return grounding.resolve([first, { action, opponent: null, followUps: { resist } }], rules)[1];
    };
    expect(nearby([5, 5, 1, 1]).effects).toEqual([{ side: "response", amounts: { physical: 6 } }]);
    expect(nearby([1, 1, 1, 1])).toMatchObject({ silent: true, spared: true, effects: undefined });
  });

  test("grounding through a quickened spell is a house rule", () => {
    const scene = { by: awakened("mage", { plane: "projecting" }), choices: { groundThrough: "quickening" } };
    expect(refusal("grounding", scene)).toBe("refusal.byRule");
    expect(refusal("grounding", { ...scene, rules: ruleBook({ "grounding.quickened": "yes" }) })).toBeUndefined();
  });
});

describe("adepts", () => {
  test("prices rise with the racial bands", () => {
    const powers = [power("improvedStrength", 3), power("increasedReflexes", 2), power("improvedAbility", 4)];
    expect(powers.map((one) => powerCost(one, runner()))).toEqual([3.5, 4, 1]);
  });

  test("powers work as far as Magic pays for them", () => {
    const powers = [
      power("increasedReflexes", 2),
      power("combatSense", 3),
      power("painResistance", 3),
      power("killingHands", 2),
    ];
    const by = awakened("adept", { powers, wounds: { physical: 3, stun: 0 } });
    expect(runner(by).ratings).toMatchObject({ initiativeDice: 3, combatPool: 6, woundModifier: 0 });
    expect(firstTest("melee", { by }, "killingHands").terms.arms.damage).toMatchObject({ level: 2, stun: false });
  });

  test.each([
    ["book", [8, 12]],
    ["byRatingUsed", [8, 16]],
  ])("Improved Ability: %s", (option, expected) => {
    const skills = [skill("throwingWeapons", 4, { specialisation: { name: "Knife", rating: 8 } })];
    const by = awakened("adept", { skills, powers: [power("improvedAbility", 8, { skill: "throwingWeapons" })] });
    const rules = ruleBook({ "adept.improvedAbility": option });
    const rolled = (using) => dice(firstTest("test", { by, rules, choices: { using } }, "throwingWeapons"));
    expect(["skill", "specialisation"].map(rolled)).toEqual(expected);
  });

  test.each([
    ["book", [false, false]],
    ["masking", [true, true]],
    ["maskingIfAstral", [false, true]],
  ])("masking: %s", (option, allowed) => {
    const rules = ruleBook({ "adept.metamagic": option });
    const masks = (powers) => !refusal("masking", { by: awakened("adept", { powers }), rules });
    expect([[], [power("astralPerception", 1)]].map(masks)).toEqual(allowed);
  });
});

describe("initiates", () => {
  test("a grade costs by the way it is taken", () => {
    const character = runner(awakened("mage"));
    expect(initiations({ character }).map(({ price }) => price.karma)).toEqual([24, 20, 16, 12]);
  });

  test.each([
    ["book", -1],
    ["allowed", -2],
  ])("centering against shielding: %s", (option, value) => {
    const choices = { againstPenalties: true, penalties: 1, shieldingMet: 1 };
    const scene = { by: awakened("mage"), choices, rules: ruleBook({ "magic.centeringVsShielding": option }) };
    expect(only(play("centering", scene, [5, 5, 5, 5]).effects).lasting.bonuses).toMatchObject([
      { stat: "target", value },
    ]);
  });

  test("centering reads the spell, its drain and the caster's penalties from the sheet", () => {
    const spells = [{ ...FIREBALL, target: "number", number: 6, drain: "(F/2)+3 D" }];
    const by = awakened("mage", { spells, wounds: { physical: 3, stun: 0 } });
    const terms = (choices) => firstTest("centering", { by, choices }).terms;
    expect(terms({ againstPenalties: true })).toMatchObject({ target: 7, against: { penalties: 2 } });
    expect(terms({ centreFor: "drain", force: 2 }).target).toBe(6);
  });

  test("dispelling drains as the spell did, once its caster has named it", () => {
    const [rules, { dispelling }] = [ruleBook(), playbookOf(sr2).procedures];
    const action = showing(firstTest("dispelling", { by: awakened("mage") }), []);
    const bout = {
      action,
      opponent: null,
      followUps: { drain: { ...showing(action.ahead.drain, []), side: "action" } },
    };
    const drainAt = (force) => {
      const caster = runner(awakened("mage", { held: [{ ...HELD, force }] }));
      const response = showing(dispelling.respond(caster, action, new Form({}), rules), []);
      return only(dispelling.resolve([{ ...bout, response }], rules)).effects.at(-1).amounts;
    };
    expect(only(dispelling.resolve([bout], rules)).effects).toBeUndefined();
    expect([drainAt(6), drainAt(8)]).toEqual([{ stun: 3 }, { physical: 3 }]);
  });

  test("the next test uses centering up, and undoing it gives that back", () => {
    const by = awakened("adept", { gear: [gear("card-0", ["centred"], { extraSuccesses: 2 }, "athletics")] });
    const successes = (totals) => play("test", { by }, totals, { subject: "athletics" }).action.facts.at(-1).value;
    expect([successes([4]), successes([])]).toEqual([3, 0]);
    const bill = { ...firstTest("test", { by }, "athletics").charges.at(-1), key: "next", at: 1, revision: 0 };
    const account = { ledger: { receipts: [], closedAt: 0, lasting: [HELD] }, stock: {}, land: (stock) => stock };
    const used = pay(account, [bill]);
    expect(used.ledger.lasting).toEqual([]);
    expect(pay({ ...account, ...used }, [{ ...bill, ends: undefined, revision: 1 }]).ledger.lasting).toEqual([HELD]);
  });

  test("shielding adds grade dice, and each die raises the caster's target number", () => {
    const { lasting } = only(play("spellDefence", { by: awakened("mage"), choices: { setAside: 2 } }, []).effects);
    const ally = runner({ gear: [{ ...gear("ward", []), bonuses: lasting.bonuses }] });
    const action = showing(firstTest("spell", { by: awakened("mage") }, "fireball"), []);
    const shielded = { ...ally, wards: [{ amount: "ward", left: 3 }] };
    const response = showing(
      playbookOf(sr2).procedures.spell.respond(shielded, action, new Form({ spellDefence: 3 }), ruleBook()),
      [],
    );
    const outcome = only(playbookOf(sr2).procedures.spell.resolve([{ action, response, opponent: null }], ruleBook()));
    expect([dice(response), outcome.action.facts[0].value]).toEqual([7, 7]);
  });

  test("a mask hides the aura, and foci up to grade", () => {
    const foci = [focus("lock", 1), focus("power", 2)];
    const read = (worn) => auraOf(runner(awakened("mage", { foci, gear: worn }))).args;
    expect(read([])).toEqual({ aura: { key: "sr2.astral.aura.awakened" }, count: 2 });
    expect(read([gear("mask", ["masked"])])).toEqual({ aura: { key: "sr2.astral.aura.mundane" }, count: 1 });
  });

  test("dispelling wears a quickened spell down, and ends a sustained one outright", () => {
    const dispel = (build) => play("dispelling", { by: awakened("mage") }, [5, 5, 5, 5], { against: build }).effects;
    const foci = [focus("quickening", 3, { card: "card" })];
    expect(dispel({ held: [HELD], foci })).toEqual([
      { side: "response", item: "quickening", amounts: { dispelled: 2 } },
    ]);
    expect(dispel({ held: [{ ...HELD, force: 2 }] })).toMatchObject([{ ends: "card" }]);
  });
});

describe("Magic loss", () => {
  const afterFireball = (against, totals) =>
    play("spell", { by: awakened("mage") }, totals, { subject: "fireball", against }).nextRoll?.procedure;

  test("is offered to the Awakened when a wound is Deadly, or makes their wounds so", () => {
    expect(afterFireball(awakened("adept"), [5, 5, 5, 5])).toBe("magicLoss");
    expect(afterFireball(awakened("adept", { wounds: { physical: 7, stun: 0 } }), [5])).toBe("magicLoss");
    expect([afterFireball(awakened("adept"), [5]), afterFireball({}, [5, 5, 5, 5])]).toEqual([undefined, undefined]);
  });

  test.each(["magicLoss", "drain"])("only a GM takes back a card of %s", (name) => {
    const card = { bouts: [{ action: showing(firstTest(name, { by: awakened("mage") }), []), opponent: null }] };
    const withdraw = (isGM) => applyReply(card, { kind: "withdraw" }, { isGM, owns: () => true })?.withdrawn;
    expect([withdraw(false), withdraw(true)]).toEqual([undefined, true]);
  });
});
