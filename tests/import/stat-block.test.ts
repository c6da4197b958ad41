import { describe, expect, it } from "vitest";
import { readBytes } from "../../src/import/read.ts";
import { SR2_BLOCK, SR4_BLOCK } from "./characters.ts";
import { actorIn, bytesOf, refusalOf } from "./read.ts";

const SR2_ROW = "Guard\nB Q S C I W E R\n4 3 5 2 1 6 6 2\n";
const SR4_ROW = "Guard\nB A R S C I L W\n3 3 3 3 3 3 3 3\n";

describe("a second-edition stat block", () => {
  const { type, system, named, stated, left } = actorIn(SR2_BLOCK);

  it("stores natural ratings, and states the raised ones", () => {
    expect([type, system.metatype, system.threatRating, system.attributes.strength]).toEqual(["sr2Npc", "ork", 3, 6]);
    expect(stated).toMatchObject({ "attributes.strength": 7, reaction: 5, initiativeDice: 2, essence: 2.5 });
    expect(stated["attributes.body"]).toBeUndefined();
  });

  it("mends broken words and lines", () => {
    expect([named.Firearms.system.rating, named["Unarmed Combat"].system.rating]).toEqual([5, 4]);
    expect(named["Wired Reflexes (1)"].aliases).toEqual(["Wired reflexes 1"]);
    expect(named["Brask Nine"].system).toMatchObject({
      weaponClass: "heavyPistol",
      damage: "9M",
      magazine: { capacity: 12 },
    });
    expect(named["Stun Baton"].system).toMatchObject({ damage: "6S Stun", reach: 1 });
  });

  it("names what it could not read", () => {
    expect(left).toEqual(["Whistling", "Brask Nine: 2 extra clips", "Knife", "Habits: Hums while he works."]);
  });

  it.each([
    "Guard\nQ B S I W C\n3 4 5 1 6 2",
    "Guard\nAttributes\nBody: 4\nQuickness: 3\nStrength: 5\nCharisma: 2\nIntelligence: 1\nWillpower: 6",
    "Guard\nB\nQ\nS\nC\nI\nW\n4\n3\n5\n2\n1\n6",
    "Guard\nB Q S\n4 3 5\nC I W\n2 1 6",
    "Guard | b | q | s | c | i | w | 4 | 3 | 5 | 2 | 1 | 6".replace(" |", ""),
  ])("goes by the headings in %j", (text) => {
    const { name, system } = actorIn(text);
    expect(name).toBe("Guard");
    expect(system.attributes).toEqual({
      body: 4,
      quickness: 3,
      strength: 5,
      charisma: 2,
      intelligence: 1,
      willpower: 6,
    });
  });

  it("reads lists that have an entry to a line", () => {
    const { named, system } = actorIn(
      `${SR2_ROW}Skills\nSorcery: 5\nThrowing Weapons: 2\nGear\nLined Coat (4/2)\nMedkit\nSpells\nCombat:\nMana Bolt: 4\nManipulation:\nArmor: 3\nTotem: Rat`,
    );
    expect(Object.keys(named)).toEqual([
      "Sorcery",
      "Throwing Weapons",
      "Lined Coat",
      "Medkit",
      "Mana Bolt",
      "Armor",
      "Rat",
    ]);
    expect([named.Armor.system.force, system.magic.kind]).toEqual([3, "shaman"]);
  });
});

describe("a block with Quickness", () => {
  it.each([
    "Karma Pool/Professional Rating: 2/3\nActive Skills: Athletics 3, Unarmed Combat 4",
    "Active Skills: Clubs 3, Pistols 4\nKnowledge Skills: Security Procedures 3",
    "Dice Pools: Combat 5,\nSpell 4\nSkills: Sorcery 5, Edged Weapons 2",
  ])("is refused as third edition for %j", (lines) => {
    expect(refusalOf(`${SR2_ROW}${lines}`).args).toEqual({ edition: { key: "import.edition.SR3" } });
  });

  it("asks when it has only one sign of the third edition, and takes the answer", () => {
    const block = `${SR2_ROW}Skills: Pistols 4`;
    expect(refusalOf(block).key).toBe("refusal.import.whichEdition");
    expect(actorIn(block, "sr2").named.Pistols.system.rating).toBe(4);
  });

  it.each(["Active Skills: Firearms (Pistols) 4, Clubs 3", "Threat Rating: 2\nSkills: Pistols 4", "Skills: Car 3"])(
    "is second edition with %j",
    (lines) => expect(actorIn(`${SR2_ROW}${lines}`).type).toBe("sr2Npc"),
  );
});

it.each([
  [`${SR2_ROW}Weapons: Elbow Blade [5M], Longbow [6M]`, ["sr2Melee", "sr2Projectile"]],
  [`${SR4_ROW}Weapons: Elbow Blade [DV 4P], Longbow [DV 5P]`, ["sr4MeleeWeapon", "sr4RangedWeapon"]],
])("tells an elbow from a bow (%#)", (block, types) => {
  expect(actorIn(block).items.map(({ type }) => type)).toEqual(types);
});

describe("a fourth-edition stat block", () => {
  const { name, system, named, stated, left } = actorIn(SR4_BLOCK);

  it("stores natural ratings, and states the raised ones", () => {
    expect([name, system.attributes.agility, system.attributes.edge]).toEqual(["Harbour Patrol Sergeant", 4, 2]);
    expect(stated).toMatchObject({ "attributes.agility": 5, initiative: 9, passes: 2, essence: 3.5 });
  });

  it("reads skills, groups and specialisations", () => {
    expect(named["Firearms skill group"].system).toEqual({ group: "firearms", rating: 3 });
    expect(named.Clubs.system).toMatchObject({ rating: 3, specialisation: "Batons" });
    expect(named.Infiltration.system.key).toBe("infiltration");
  });

  it("reads weapons whatever their dashes, and names one that it cannot", () => {
    expect(named.Rattler.system).toMatchObject({
      weaponClass: "smg",
      ap: "0",
      bonuses: [{ value: 3 }],
      magazine: { capacity: 28 },
    });
    expect(named["Brask Nine"].system).toMatchObject({ damage: "5P", ap: "−1" });
    expect(named["Shock Stick"].system).toMatchObject({ damage: "6S(e)", ap: "−half", skill: "clubs", reach: 1 });
    expect(left).toEqual(["Net Caster [DV special]"]);
  });

  it.each(["Limits: Physical 4", "Initiative: 6 + 1D6"])("is refused as a later edition for %j", (line) => {
    expect(refusalOf(`${SR4_ROW}${line}`).args).toEqual({ edition: { key: "import.edition.SR5" } });
  });
});

describe.each([SR2_BLOCK, SR4_BLOCK])("a stat block copied in another way (%#)", (block) => {
  const meaning = (text) =>
    JSON.stringify([
      actorIn(text).system,
      actorIn(text).stated,
      actorIn(text).items.map(({ type, system }) => [type, system]),
    ]).toLowerCase();

  it.each([
    ["upper case", block.toUpperCase()],
    ["lower case", block.toLowerCase()],
    ["double spacing", block.replaceAll("\n", "\r\n\r\n")],
    ["tabs and hard spaces", block.replaceAll(", ", ",\u00a0").replaceAll(" ", "\t")],
    ["a break after every comma", block.replaceAll(", ", ",\n")],
    [
      "no breaks",
      block
        .replace("-\n", "")
        .replace(/\nHabits.*/, "")
        .replaceAll("\n", " "),
    ],
  ])("means the same in %s", (_way, text) => {
    expect(meaning(text)).toBe(meaning(block));
  });
});

it("reads each of several blocks", () => {
  const { actors } = readBytes(bytesOf(`${SR2_BLOCK}\n${SR4_BLOCK}`), "file");
  expect(actors).toEqual([SR2_BLOCK, SR4_BLOCK].flatMap((block) => readBytes(bytesOf(block), "file").actors));
});

it("refuses a row that has lost a value, since any column may be the empty one", () => {
  expect(refusalOf("Guard\nB Q S C I W E M R\n4 3 5 2 1 6 6 2").args).toEqual({ headings: 9, values: 8 });
});
