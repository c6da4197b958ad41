import { describe, expect, test } from "vitest";
import { debtsOf } from "../../../../src/engine/core/debts.ts";
import { Form } from "../../../../src/engine/core/form.ts";
import { sr4 } from "../../../../src/engine/sr4/index.ts";
import { givenGear, upkeepGear } from "../../../../src/engine/core/lasting.ts";
import { pay, RECEIPTS_KEPT } from "../../../../src/engine/core/paying.ts";
import type { Ledger } from "../../../../src/engine/core/ledger.ts";
import type { Gear } from "../../../../src/engine/sr4/gear.ts";
import { SPIRIT_PACK, spiritSheet, type SpiritKind } from "../../../../src/engine/sr4/magic/spirits.ts";
import { playbookOf } from "../../../../src/engine/rulesets.ts";
import { computed, party, refusalOf, ruleBook } from "../../support.ts";
import { armour, gear, Play, runner, skill, type Overrides } from "../fixtures.ts";
import { awakened } from "./samples.ts";

const hits = (count: number) => Array<number>(count).fill(5);
const mage = (overrides: Overrides = {}) => runner(awakened({ name: "Mage", plane: "physical", ...overrides }));
const guard = (overrides: Overrides = {}) => runner({ name: "Guard", ...overrides });

function spirit(kind: SpiritKind, force: number, materialised: boolean, bound = false) {
  const summoned = { pack: SPIRIT_PACK, force, services: 2, bound, summonerRating: 5 };
  return runner({
    ...spiritSheet(runner({ metatype: "other" }), { kind, force, materialised }),
    name: "Spirit",
    summoned,
  });
}

const cast = (subject: string, force: number, faces: number[], target?, caster = mage(), choices = {}) =>
  new Play("spell", caster, { subject, choices: { force, ...choices }, faces, targets: target ? [target] : [] });

const on = (play: Play, side: string) =>
  debtsOf(play.card, play.resolve()).find(({ name }) => name === `0-${side}-effect`);

const dice = ({ groups }) => groups.rating;

describe("combat spells", () => {
  test("a direct spell deals Force plus net hits, with no soak", () => {
    const play = cast("manabolt", 5, hits(4), guard({ gear: [armour(6, 6)] }));
    expect(dice(play.answer("response", hits(1)))).toBe(3);
    expect(on(play, "response")?.amounts).toEqual({ physical: 8 });
    expect(play.awaited).toEqual(["drain"]);
  });

  test("Force caps the hits, but not those on Edge dice", () => {
    const play = cast("manabolt", 2, hits(6), guard());
    play.answer("response", hits(2));
    expect(play.outcome.grade).toBe("none");
    play.spend("edgeDice", [5, 2, 2]);
    expect(on(play, "response")?.amounts).toEqual({ physical: 3 });
  });

  test("an indirect spell is dodged, then soaked with half Impact and Counterspelling", () => {
    const play = cast(
      "flamethrower",
      5,
      hits(3),
      guard({ gear: [armour(6, 5)], skills: [skill("counterspelling", 2)] }),
    );
    expect(dice(play.answer("response", hits(1)))).toBe(3);
    expect(dice(play.answer("soak", hits(2)))).toBe(3 + 3 + 2);
    expect(on(play, "response")?.amounts).toEqual({ physical: 5 });
  });

  test("only the best Counterspelling counts", () => {
    const shield = new Play("counterspell", mage({ skills: [skill("counterspelling", 4)] }), { targets: [guard()] });
    const lent = givenGear({ ...on(shield, "action")?.lasting, key: "a" } as never) as Gear;
    const ally = guard({ gear: [lent, { ...lent, id: "b" }], skills: [skill("counterspelling", 2)] });
    expect(dice(cast("manabolt", 5, hits(3), ally).answer("response"))).toBe(3 + 4);
  });

  test("an area spell takes in the hidden, whom only the card lists", () => {
    const [seen, lurker] = [party("Seen"), { ...party("Lurker"), hidden: true }];
    const plan = playbookOf(sr4).procedures.spell?.plan({
      ...{ character: mage(), subject: "manaball", form: new Form({}), rules: ruleBook() },
      targets: [{ party: seen, statuses: [], metres: null, metresFromPrevious: null }],
      area: { own: null, everyone: [seen, lurker].map((one, x) => ({ party: one, at: { x, y: 0, z: 0 } })) },
    });
    expect([plan?.bouts, plan?.bystanders]).toMatchObject([
      [{ opponent: seen }],
      [{ opponent: lurker, sharesDice: true }],
    ]);
  });

  test.each([
    [2, {}, "sustained"],
    [3, {}, "sustained"],
    [1, {}, "untouched"],
    [0, { allowsTouch: true }, "sustained"],
  ])("a touch with %i hits against 2, given %o, ends %s", (touch, choices, ending) => {
    const play = cast("probe", 5, [...hits(9), ...hits(touch)], guard({ skills: [skill("dodge", 2)] }));
    const { groups } = play.answer("response", [2, 2, 2, ...hits(2)], choices);
    // Agility less 1 for defaulting, and 2 for a touch.
    expect(play.bout.action.groups).toMatchObject({ rating: 9, touch: 4 });
    expect(groups.evasion).toBe(touch === 0 ? undefined : 5);
    expect(play.outcome.result?.text.key).toBe(`sr4.magic.result.${ending}`);
  });

  test("Edge stays off a spell's row, which would remember it", () => {
    const form = new Form({});
    playbookOf(sr4).procedures.spell?.plan({
      character: mage(),
      subject: "manabolt",
      targets: [],
      form,
      rules: ruleBook(),
    });
    expect(form.fields.filter(({ quick }) => quick).map(({ id }) => id)).toEqual(["force"]);
  });

  test("resisting a spell takes neither wounds nor a bonus against damage", () => {
    const tough = guard({ gear: [gear("Tough", [], { dice: 1 }, "resistance")], wounds: { physical: 6, stun: 0 } });
    expect(dice(cast("manabolt", 5, hits(3), tough).answer("response"))).toBe(3);
  });

  test("an object sets a threshold", () => {
    const at = (count) => cast("powerbolt", 5, hits(count), undefined, mage(), { castOn: "electronic" }).outcome.result;
    expect(at(2)?.tone).toBe("bad");
    expect(at(4)?.text.args).toEqual({ code: "6P" });
  });
});

describe("drain", () => {
  test.each([
    [5, { stun: 1 }],
    [6, { physical: 2 }],
    [1, {}],
  ])("at Force %i, less one hit, is %o", (force, amounts) => {
    const play = cast("manabolt", force, []);
    play.answer("drain", hits(1));
    expect(on(play, "drain")?.amounts).toEqual(amounts);
  });

  test("stays when the target's wound is undone, and goes when the card is taken back", () => {
    const play = cast("manabolt", 5, hits(4), guard());
    play.answer("drain");
    play.answer("response");
    const gm = { isGM: true, owns: () => true };
    play.play({ kind: "undo", bout: 0, undone: true }, gm);
    expect([on(play, "response")?.amounts, on(play, "drain")?.amounts]).toEqual([{}, { stun: 2 }]);
    play.play({ kind: "withdraw" }, gm);
    expect(on(play, "drain")?.amounts).toEqual({});
  });

  test("follows the tradition, and ignores wounds", () => {
    const shaman = mage({ tradition: "shaman", attributes: { charisma: 6 }, wounds: { physical: 6, stun: 0 } });
    expect(dice(cast("manabolt", 5, [], undefined, shaman).answer("drain"))).toBe(9);
  });

  test("has exact odds", () => {
    const { bout, procedure, rules } = cast("manabolt", 4, []);
    // Drain 2 on six dice hurts with no hit or one.
    const risk = computed(procedure.odds(bout.action, rules)).risks?.[0]?.chance;
    expect(risk).toBeCloseTo((2 / 3) ** 6 + 2 * (2 / 3) ** 5, 10);
  });

  test("Force stops at twice Magic, less what a mystic adept has given to powers", () => {
    expect(refusalOf(() => cast("manabolt", 11, []))).toBe("refusal.forceTooHigh");
    const mystic = mage({ gear: [gear("Mystic", ["adept"])], possessions: [{ kind: "power", points: 1.5 } as never] });
    expect(refusalOf(() => cast("manabolt", 7, [], undefined, mystic))).toBe("refusal.forceTooHigh");
    expect(dice(cast("manabolt", 6, [], undefined, mystic).bout.action)).toBe(4 + 3);
  });
});

describe("health spells", () => {
  test("Heal mends a box for each hit, and drains by the wound", () => {
    const play = cast("heal", 4, hits(3), guard({ wounds: { physical: 7, stun: 0 } }));
    expect(play.awaited).toEqual(["accept"]);
    play.answer("accept");
    play.answer("drain", hits(1));
    expect([on(play, "response")?.amounts, on(play, "drain")?.amounts]).toEqual([{ physical: -3 }, { stun: 4 }]);
  });

  test("Increase Attribute needs a Force of at least the attribute", () => {
    const gives = (force) => {
      const play = cast("increase", force, hits(2), guard(), mage(), { increases: "agility" });
      play.answer("accept");
      return on(play, "action")?.lasting?.bonuses;
    };
    expect(gives(2)).toBeUndefined();
    expect(gives(3)).toMatchObject([{ stat: "agility", value: 2 }]);
  });

  test("Increase Reflexes gives passes, and costs its caster two dice", () => {
    const held = { ...on(cast("reflexes", 5, hits(3)), "action")?.lasting, key: "card-0" } as never;
    const quick = mage({ gear: [givenGear(held), ...upkeepGear([held, held])] as Gear[] });
    expect(quick.ratings).toMatchObject({ initiative: 8, passes: 3 });
    expect(dice(cast("manabolt", 5, [], undefined, quick).bout.action)).toBe(7);
  });
});

describe("a lasting effect in the ledger", () => {
  const lasting = on(cast("armour", 5, hits(2)), "action")?.lasting;
  const bill = { key: "card-0", at: 1, revision: 0, amounts: {}, lasting };
  const paying = (ledger: Ledger, ...bills) => pay({ ledger, stock: {}, land: (stock) => stock }, bills).ledger;
  const started = paying({ receipts: [], closedAt: 0 }, bill);
  const stronger = { ...bill, revision: 1, lasting: { ...lasting, note: "more" } };

  test("starts once, is revised, and is undone", () => {
    expect(paying(started, bill).lasting).toHaveLength(1);
    expect(paying(started, stronger).lasting).toMatchObject([{ note: "more" }]);
    expect(paying(started, { ...bill, revision: 1, lasting: undefined }).lasting).toEqual([]);
  });

  test("stays dropped when its card is revised", () => {
    expect(paying({ ...started, lasting: [] }, stronger).lasting).toEqual([]);
  });

  test("outlives its receipt", () => {
    const shots = Array.from({ length: RECEIPTS_KEPT }, (_, at) => ({
      key: `${at}`,
      at: at + 2,
      revision: 0,
      amounts: { edge: 1 },
    }));
    const later = paying(paying(started, ...shots), bill);
    expect(later.receipts.map(({ key }) => key)).not.toContain(bill.key);
    expect(later.lasting).toHaveLength(1);
  });
});

describe("spirits", () => {
  test("owe a service for each net hit, and drain by twice their own hits", () => {
    const faces = [...hits(4), 2, 2, 2, 2, 2, ...hits(2), 2, 2, 2, 2];
    const play = new Play("summon", mage(), { choices: { summoned: "fire", force: 6 }, faces });
    play.answer("drain", hits(1));
    expect(play.outcome.summons).toEqual({ pack: SPIRIT_PACK, kind: "fire", force: 6, services: 2 });
    expect(on(play, "drain")?.amounts).toEqual({ physical: 3 });
    expect(play.offers().find(({ use }) => use === "reroll")?.reroll).toEqual([4, 5, 6, 7, 8]);
  });

  test.each([
    ["summon", "oneUnbound"],
    ["bind", "tooManyBound"],
  ])("limit who may %s, unless a GM allows it", (procedure, reason) => {
    const servants = [false, true].map((bound) => ({ uuid: `${bound}`, name: "", force: 3, services: 1, bound }));
    const character = mage({ servants, attributes: { charisma: 1 } });
    const refusal = (isGM) => {
      const form = new Form({ allowAnyway: true }, isGM);
      playbookOf(sr4).procedures[procedure]?.plan({ character, subject: "", targets: [], form, rules: ruleBook() });
      return form.refusal?.key;
    };
    expect([refusal(false), refusal(true)]).toEqual([`sr4.conjuring.${reason}`, undefined]);
  });

  test("take their ratings from Force and form", () => {
    expect(spirit("air", 4, false).ratings).toMatchObject({ initiative: 8, passes: 3 });
    const { ratings } = spirit("air", 3, true);
    expect(ratings).toMatchObject({ initiative: 9, passes: 2, armour: { hardened: 6 } });
    expect(ratings.attributes).toMatchObject({ body: 1, agility: 6, reaction: 7, strength: 1, willpower: 3 });
  });

  test("resist binding with twice their Force", () => {
    const play = new Play("bind", mage(), { faces: hits(4) });
    expect(dice(play.answer("response", hits(1), {}, spirit("man", 3, false)))).toBe(6);
    expect(on(play, "response")?.amounts).toEqual({ services: 2, bindings: 1 });
  });

  test("add their summoner's Magic against banishing once bound", () => {
    const play = new Play("banish", mage(), { faces: hits(4), targets: [spirit("man", 3, true, true)] });
    expect(dice(play.answer("response", hits(3)))).toBe(8);
    play.answer("drain", hits(2));
    expect([on(play, "response")?.amounts, on(play, "drain")?.amounts]).toEqual([{ services: -1 }, { stun: 4 }]);
  });

  test("shrug off a fist, but not Killing Hands, and nothing physical reaches their astral form", () => {
    const punch = (adept: boolean, materialised: boolean) => {
      const fighter = guard({
        skills: [skill("unarmedCombat", 3)],
        gear: adept ? [gear("Hands", ["killingHands"])] : [],
      });
      const play = new Play("melee", fighter, {
        subject: "unarmed",
        faces: hits(2),
        targets: [spirit("man", 4, materialised)],
      });
      play.answer("response");
      return play.awaited;
    };
    expect([punch(false, true), punch(true, true), punch(true, false)]).toEqual([[], ["soak"], []]);
  });
});

describe("the astral plane", () => {
  test("gives twice Intuition and three passes, and bars physical spells", () => {
    const projecting = mage({ plane: "astral", attributes: { intuition: 5 } });
    expect(projecting.ratings).toMatchObject({ initiative: 10, passes: 3 });
    expect(refusalOf(() => cast("powerbolt", 3, [], undefined, projecting))).toBe("refusal.physicalSpellInAstral");
  });

  test("a mana spell reaches an astral spirit only from a caster who can see it", () => {
    const wound = (plane) => {
      const play = cast("manabolt", 3, hits(2), spirit("air", 3, false), mage({ plane }));
      play.answer("response");
      return on(play, "response")?.amounts;
    };
    expect([wound("physical"), wound("perceiving")]).toEqual([{}, { physical: 5 }]);
  });

  test("astral combat deals half Charisma, soaked with Willpower", () => {
    const play = new Play("astralCombat", mage({ plane: "astral" }), {
      faces: hits(3),
      targets: [spirit("earth", 4, false)],
    });
    expect(dice(play.answer("response", hits(1)))).toBe(8);
    expect(dice(play.answer("soak", hits(1)))).toBe(4);
    expect(on(play, "response")?.amounts).toEqual({ physical: 3 });
  });
});
