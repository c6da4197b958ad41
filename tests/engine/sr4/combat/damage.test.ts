import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pay } from "../../../../src/engine/core/paying.ts";
import type { Account } from "../../../../src/engine/core/ledger.ts";
import { landOnCharacter } from "../../../../src/engine/sr4/character.ts";
import {
  damageValue,
  formatDamage,
  parseDamage,
  parsePenetration,
  requireDamage,
} from "../../../../src/engine/sr4/damage-code.ts";
import { boxesOf, harmOf, hurtBy, monitorOf, settingBoxes, takeDamage } from "../../../../src/engine/sr4/damage.ts";
import { ruleBook, SEEDED } from "../../support.ts";
import { PROPORTIONAL } from "./arms.ts";

const BOOK = ruleBook();
const UNHURT = { physical: 0, stun: 0 };
const frame = { body: 4, willpower: 3 };

describe("damage as people write it", () => {
  test.each([
    ["5P", "5P"],
    [" 5 p ", "5P"],
    ["6s(e)", "6S(e)"],
    ["6 S (E)", "6S(e)"],
    ["12P(f)", "12P(f)"],
    ["8p(fire)", "8P(fire)"],
    ["(STR/2+3)P", "(STR/2+3)P"],
    ["STR/2 + 3 P", "(STR/2+3)P"],
    ["(str/2)+3p", "(STR/2+3)P"],
    ["STR/2 S", "(STR/2)S"],
    ["(STR/2−1)S", "(STR/2-1)S"],
  ])("%s is %s", (typed, usual) => expect(formatDamage(requireDamage(typed))).toBe(usual));

  test.each(["", "5", "P", "8M", "5PP", "-5P", "5.5P", "1 2P", "STR+3P", "(STR/2+3P", "5P(x)", "STR/23P"])(
    "“%s” is not guessed",
    (typed) => expect(parseDamage(typed)).toBeUndefined(),
  );

  test("half of Strength rounds up", () => expect(damageValue(requireDamage("STR/2+3P"), 5)).toBe(6));

  test.each([
    ["-1", -1],
    ["−1", -1],
    ["– 1", -1],
    ["+2", 2],
    ["-half", "half"],
    ["Half", "half"],
    ["—", 0],
    ["-", 0],
    ["", 0],
    ["-0", 0],
    ["lots", undefined],
    ["--1", undefined],
    ["1.5", undefined],
    ["+half", undefined],
  ])("AP “%s” is %s", (typed, ap) => expect(parsePenetration(typed)).toBe(ap));
});

describe("the book's tracks", () => {
  test.each([
    [9, undefined, -3],
    [10, "unconscious", -3],
    [11, "dying", -3],
    [14, "dying", -3],
    [15, "dead", -3],
    [2, undefined, 0],
  ])("%i Physical boxes on Body 4", (physical, condition, woundModifier) =>
    expect(monitorOf({ physical, stun: 0 }, frame, BOOK)).toMatchObject({ condition, woundModifier }),
  );

  test.each([
    [9, 0, 9],
    [10, 0, 10],
    [12, 2, 10],
  ])("%i Stun lands as %i Physical and %i Stun", (boxes, physical, stun) =>
    expect(takeDamage(UNHURT, { stun: boxes }, frame)).toEqual({ physical, stun }),
  );

  test("a machine ignores Stun, and is wrecked when its track is full", () => {
    const truck = { body: 16, willpower: null };
    expect(takeDamage(UNHURT, { stun: 30 }, truck)).toEqual(UNHURT);
    expect(monitorOf({ physical: 16, stun: 0 }, truck, BOOK).condition).toBe("dead");
  });
});

describe("ten boxes for everything", () => {
  const anyFrame = fc.record({ body: fc.integer({ min: 1, max: 40 }), willpower: fc.integer({ min: 1, max: 9 }) });
  const anyBoxes = fc.integer({ min: 0, max: 30 });

  test("switching it on neither heals, fells nor revives anyone", () => {
    fc.assert(
      fc.property(anyFrame, anyBoxes, anyBoxes, (who, physical, stun) => {
        const wounds = takeDamage(UNHURT, { physical, stun }, who);
        const [off, on] = [monitorOf(wounds, who, BOOK), monitorOf(wounds, who, PROPORTIONAL)];
        expect(on).toMatchObject({
          condition: off.condition,
          overflow: off.overflow,
          physical: { length: 10 },
          stun: { length: 10 },
        });
        expect(on.physical.boxes > 0).toBe(off.physical.boxes > 0);
      }),
      SEEDED,
    );
  });

  test("boxes add up exactly on either track, whatever was marked under the other", () => {
    const change = fc.tuple(fc.constantFrom(BOOK, PROPORTIONAL), fc.integer({ min: -6, max: 10 }));
    fc.assert(
      fc.property(anyFrame, fc.array(change, { maxLength: 8 }), (who, changes) => {
        let wounds = UNHURT;
        for (const [rules, boxes] of changes) {
          const before = monitorOf(wounds, who, rules).physical.boxes;
          wounds = takeDamage(wounds, boxesOf(boxes, "physical", rules), who);
          expect(monitorOf(wounds, who, rules).physical.boxes).toBe(Math.max(0, before + boxes));
        }
      }),
      SEEDED,
    );
  });

  test("ticking the box that is already the last one stores nothing new", () => {
    const wounds = { physical: 7, stun: 1 };
    expect(settingBoxes(wounds, "physical", 5, { body: 10, willpower: 3 }, PROPORTIONAL)).toEqual(wounds);
  });

  const troll = { body: 10, willpower: 5 };
  const accountOf = (stock): Account => ({
    stock,
    ledger: { receipts: [], closedAt: 0 },
    land: (held, amounts) => landOnCharacter(held, amounts, troll),
  });
  const paying = (account: Account, key, amounts, revision = 0) => ({
    ...account,
    ...pay(account, [{ key, at: 1, revision, amounts }]),
  });

  test("an injury taken meanwhile keeps its share of the track, and undoing it gives back what was there", () => {
    const hurt = paying(
      accountOf({ physical: 2, stun: 0 }),
      "a",
      harmOf(hurtBy(3, 0, PROPORTIONAL), "physical", PROPORTIONAL),
    );
    expect(monitorOf(hurt.stock, troll, PROPORTIONAL).physical).toEqual({ boxes: 8, length: 10 });
    expect(monitorOf(hurt.stock, troll, BOOK).physical).toEqual({ boxes: 10, length: 13 });
    expect(paying(hurt, "a", {}, 1).stock).toEqual({ physical: 2, stun: 0 });
  });

  test("undoing an earlier Stun injury brings back what had spilled into Physical", () => {
    const serious = boxesOf(6, "stun", PROPORTIONAL);
    const twice = paying(paying(accountOf(UNHURT), "a", serious), "b", serious);
    expect(monitorOf(twice.stock, troll, PROPORTIONAL)).toMatchObject({ physical: { boxes: 2 }, stun: { boxes: 10 } });
    const undone = paying(twice, "a", {}, 1);
    expect(monitorOf(undone.stock, troll, PROPORTIONAL)).toMatchObject({ physical: { boxes: 0 }, stun: { boxes: 6 } });
  });

  test.each([
    [4, "unconscious"],
    [5, "dying"],
    [12, "dying"],
  ])("%i unsoaked leaves someone %s", (unsoaked, condition) => {
    const wounds = takeDamage(UNHURT, harmOf(hurtBy(unsoaked, 0, PROPORTIONAL), "physical", PROPORTIONAL), troll);
    expect(monitorOf(wounds, troll, PROPORTIONAL).condition).toBe(condition);
  });
});
