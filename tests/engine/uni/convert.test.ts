import { describe, expect, it } from "vitest";
import { RuleBook } from "../../../src/engine/core/rules.ts";
import { formulaOf } from "../../../src/engine/uni/combat/weapons.ts";
import { CALCULATIONS } from "../../../src/engine/uni/convert/calculator.ts";
import { convertActor, convertItem } from "../../../src/engine/uni/convert/index.ts";
import { greatStrength } from "../../../src/engine/uni/convert/numbers.ts";
import { uni } from "../../../src/engine/uni/index.ts";
import manifest from "../../../system.json" with { type: "json" };
import { mergeLanguage } from "../../../tools/builder/language.ts";
import { recordsOf } from "../../../tools/packs/records.ts";
import { readSources } from "../../../tools/packs/sources.ts";
import { runner } from "./fixtures.ts";

const rules = new RuleBook(uni.rules);
const item = (type, system, more = {}) => ({ name: "Thing", type, system, ...more });
const systemOf = (type, system) => convertItem(item(type, system), rules).made[0].system;
const actor = (system, items = [], type = "sr2Runner") => convertActor({ name: "Old", type, system, items }, rules);

describe("attributes", () => {
  it("keep their totals, with the metatype in them, and Perception equals Intelligence", () => {
    const attributes = { body: 9, quickness: 3, strength: 8, charisma: 1, intelligence: 2, willpower: 4 };
    const [{ system, items }] = actor({ metatype: "troll", attributes }).made;
    const totals = { constitution: 9, dexterity: 3, strength: 8, intelligence: 2, perception: 2, willpower: 4 };
    expect(runner(system).ratings.attributes).toEqual(totals);
    expect(items).toEqual([]);
  });

  it.each([
    [5, { level: 2, points: 1 }],
    [1, { level: 2, points: -1 }],
  ])("turn Charisma %i into a quality or a drawback", (charisma, system) => {
    expect(actor({ attributes: { charisma } }).made[0].items).toMatchObject([{ type: "uniQuality", system }]);
  });

  it("scale a creature's Strength above 14, and nobody else's", () => {
    expect([14, 15, 18, 24, 40, 50].map(greatStrength)).toEqual([14, 15, 16, 18, 25, 29]);
    const strengthAs = (type) => actor({ attributes: { strength: 40 } }, [], type).made[0].system.attributes.strength;
    expect(["sr2Critter", "sr2Npc"].map(strengthAs)).toEqual([25, 40]);
  });
});

describe("items", () => {
  it("split Firearms by weapon, with a concentration's rating where it applies", () => {
    const narrower = { concentration: { name: "Pistols", rating: 5, covers: "pistols" } };
    const skill = item("sr2Skill", {
      key: "firearms",
      rating: 3,
      ...narrower,
      specialisation: { name: "x", rating: 7 },
    });
    const { items } = actor({}, [skill, item("sr2Firearm", { specialised: true }, { name: "Predator" })]).made[0];
    expect(items.slice(0, 2).map(({ system }) => system)).toEqual([
      { key: "pistol", rating: 5, specialisations: "Predator" },
      { key: "smg", rating: 3, specialisations: "" },
    ]);
  });

  it("halve a Power that comes from Strength, whoever wields it", () => {
    const { damage } = systemOf("sr2Melee", { damage: "( str + 3 ) m" });
    expect([4, 6].map((strength) => formulaOf(damage, strength))).toEqual([
      { sides: 6, multiplier: 4 },
      { sides: 6, multiplier: 5 },
    ]);
  });

  it("make wired reflexes count once, and keep the grade's Essence", () => {
    const bonuses = ["reaction", "initiativeDice", "wiredLevel"].map((stat) => ({ stat, value: 2 }));
    const ware = systemOf("sr2Cyberware", { essence: 3, grade: "alpha", bonuses });
    expect(ware).toMatchObject({ essence: 2.4, bonuses: [{ stat: "wired", value: 2 }] });
  });

  it("fold accessories into their gun", () => {
    const gun = item("sr2Firearm", {}, { _id: "gun" });
    const { items } = actor({}, [gun, item("sr2Accessory", { mountedOn: "gun", traits: ["smartgun"] })]).made[0];
    expect(items).toMatchObject([{ type: "uniRangedWeapon", system: { traits: ["smartgun"] } }]);
  });

  it("let no accessory vanish unmentioned", () => {
    const holster = item("sr2Accessory", { mountedOn: "gun" }, { name: "Holster" });
    const carried = (traits) => actor({}, [item("sr2Firearm", { traits }, { _id: "gun" }), holster]);
    expect(carried([]).report.lines.at(-1)).toMatchObject({ what: "Holster", after: { args: { gun: "Thing" } } });
    expect(carried(["dartGun"]).made[0].items.map(({ name }) => name)).toEqual(["Thing", "Holster"]);
  });

  it("name an unreadable code, and go on with the rest", () => {
    const { made, report } = actor({}, [item("sr2Firearm", { damage: "lots" }), item("sr2Armour", { ballistic: 4 })]);
    expect(made[0].items).toMatchObject([{ type: "uniArmour", system: { step: 2 } }]);
    expect(JSON.stringify(report.lost)).toContain('"typed":"lots"');
    expect(() => systemOf("sr2Spell", { drain: "some" })).toThrow("refusal.drainCode");
  });
});

it.each([
  ["targetNumber", "six"],
  ["damage", "9X"],
  ["armour", "5"],
  ["device", "-1"],
])("the calculator refuses the %s %j", (name, typed) => {
  expect(() => CALCULATIONS[name](typed, rules)).toThrow("refusal");
});

it("converts every sample character without changing it, and has a string for all that it reports", async () => {
  const packs = manifest.packs.filter(({ name }) => name.startsWith("sr2-"));
  const sources = await readSources(
    "packs",
    packs.map(({ name }) => name),
  );
  const records = packs.flatMap((pack) => recordsOf(pack, sources)).filter(({ system }) => system);
  const characters = records.filter(({ type }) => /Runner|Npc|Critter|Spirit/.test(type));
  const hoarder = { name: "Hoarder", type: "sr2Npc", system: {}, items: records.filter(({ items }) => !items) };
  const before = JSON.stringify(records);
  const said = JSON.stringify([...characters, hoarder].map((one) => convertActor(one, rules)));
  expect(JSON.stringify(records)).toBe(before);
  expect(said).not.toContain("lost.item");
  const { SAFEHOUSE: strings } = await mergeLanguage("lang/en");
  for (const key of new Set(said.match(/(?<="key":")\w+\.[\w.]+/g))) expect.soft(strings, key).toHaveProperty(key);
});
