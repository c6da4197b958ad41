import { describe, expect, it } from "vitest";
import { readBytes } from "../../src/import/read.ts";
import { NULLSHEEN, SHADOWRUN4E, SR2E } from "./characters.ts";
import { actorIn, bytesOf, refusalOf } from "./read.ts";

describe("a NullSheen character", () => {
  const { system, karma, named, vehicles, left, stated } = actorIn(NULLSHEEN);

  it("has its metatype's modifiers, and not yet those of its ware", () => {
    expect(system.attributes).toEqual({
      body: 6,
      quickness: 5,
      strength: 5,
      charisma: 2,
      intelligence: 4,
      willpower: 4,
    });
    expect(system).toMatchObject({
      nuyen: 1250,
      magic: { kind: "none" },
      karma: { pool: 1 },
      career: { lifestyle: "middle" },
    });
    expect([karma, stated]).toEqual([{ left: 7, earned: 12 }, { essence: 3.8 }]);
  });

  it("keeps stored skill ratings, whatever their spelling", () => {
    expect(named.Firearms.system).toMatchObject({
      rating: 4,
      concentration: { rating: 6, covers: "pistols" },
      specialisation: { rating: 8 },
    });
    expect(named.Etiquette.system).toMatchObject({ key: "etiquette", concentration: { name: "Street", rating: 4 } });
    expect(named.Hovecraft.system.key).toBe("hovercraft");
  });

  it("sorts its gear into weapons, ammunition and armour", () => {
    expect(named["Brask Nine"].system).toMatchObject({ damage: "9M", magazine: { capacity: 12 }, specialised: true });
    expect(named["Wasp SMG"].system).toMatchObject({
      weaponClass: "smg",
      modes: { SS: false, SA: true, BF: true, FA: true },
    });
    expect(named["Gas Vent (2)"].mountedOn).toBe(named["Wasp SMG"].key);
    expect(named.Cosh.system.damage).toBe("(Str+1)M Stun");
    expect(named["12-Rnd Clip (APDS)"].system).toEqual({ kind: "apds", quantity: 24 });
    expect(named["Offensive Grenade"]).toMatchObject({ type: "sr2Explosive", system: { quantity: 3 } });
  });

  it("takes the grade out of an Essence cost, which the model puts back", () => {
    expect(named["Wired Reflexes 1"].system).toMatchObject({ essence: 2, grade: "alpha" });
  });

  it("brings its deck and vehicles", () => {
    expect(named.Slab.system).toMatchObject({ mpcp: 4, persona: { bod: 3 } });
    expect(named.Attack.system).toEqual({ does: "attack", rating: 3, loaded: true });
    expect(vehicles[0].system.vehicle).toMatchObject({ skill: "bike", handling: 3, topSpeed: 60, body: 2 });
  });

  it("names what it could not read", () => {
    expect(left).toEqual(["Brask Nine", "Foam Gun: (Special)", "Bad Knees"]);
  });

  it("reads a magician's spells and an adept's powers", () => {
    const spells = [{ Name: "Sleep  ", Rating: 4, Drain: "[(F/2)-1]S ", Type: "M", Class: "C", Exclusive: true }];
    const shaman = actorIn({ ...NULLSHEEN, magicalChoice: "Full Magician", magicalTotem: { name: "Rat" }, spells });
    expect([shaman.system.magic.kind, shaman.named.Rat.type]).toEqual(["shaman", "sr2Totem"]);
    expect(shaman.named.Sleep.system).toMatchObject({ force: 4, drain: "[(F/2)-1]S", form: "mana", exclusive: true });

    const names = ["Improved Unarmed Combat +1", "Increased Reflexes +2D6", "Killing Hands (Str)S"];
    const powers = names.map((Name, at) => ({ Name, Rating: at === 0 ? 3 : 1 }));
    const adept = actorIn({ ...NULLSHEEN, magicalChoice: "Physical Adept", powers });
    expect(names.map((name) => adept.named[name].system)).toMatchObject([
      { kind: "improvedAbility", skill: "unarmedCombat", level: 3 },
      { kind: "increasedReflexes", level: 2 },
      { kind: "killingHands", level: 3 },
    ]);
  });

  it("is refused for third edition, and asks when it does not say", () => {
    expect(refusalOf({ ...NULLSHEEN, edition: "SR3" }).args).toEqual({ edition: { key: "import.edition.SR3" } });
    expect(refusalOf({ ...NULLSHEEN, edition: undefined }).key).toBe("refusal.import.whichEdition");
    expect(actorIn({ ...NULLSHEEN, edition: undefined }, "sr2").type).toBe("sr2Runner");
  });

  it("is refused without an attribute, which is named", () => {
    expect(refusalOf({ ...NULLSHEEN, attributes: { Quickness: 3 } }).args).toEqual({ field: "attributes.Body" });
  });
});

it("tells two NullSheen characters with no names apart by their files", () => {
  const identityOf = (names, file) => readBytes(bytesOf({ ...NULLSHEEN, ...names }), file).actors[0].identity;
  const [unnamed, named] = ["New Runner", "Wren"].map((street_name) => ({ street_name, name: "" }));
  expect(identityOf(unnamed, "a.json")).not.toBe(identityOf(unnamed, "b.json"));
  expect(identityOf(named, "a.json")).toBe("nullsheen Wren ");
});

describe("an sr2e actor", () => {
  const actor = actorIn(SR2E);

  it("adds its metatype and edges to the points spent", () => {
    expect(actor.system.attributes).toMatchObject({ quickness: 7, charisma: 6, intelligence: 6 });
  });

  it("keeps the words of its biography, and no address", () => {
    expect(actor.notes).toBe("Fast & quiet");
    expect(JSON.stringify(actor)).not.toContain("example.invalid");
  });

  it("tells a gun's class by its ranges, and keeps its load and accessories", () => {
    const magazine = { capacity: 5, rounds: 3, kind: "gel" };
    expect(actor.named["Long Tom"].system).toMatchObject({ weaponClass: "sportingRifle", magazine });
    expect(actor.named["Laser Sight"].mountedOn).toBe("gun");
  });

  it("works out a spell of its own, and names a faulty drain code", () => {
    expect(actor.named["Mind Thorn"].guessed).toMatchObject({ effect: "wound", level: 2, resistedBy: "willpower" });
    expect(actor.left).toContain("Heal: -1(S)");
  });

  it("is the same character after a change of name", () => {
    expect(actorIn({ ...SR2E, name: "Jenny" }).identity).toBe(actor.identity);
  });

  it("takes an NPC's figures as typed", () => {
    const npc = actorIn({ ...SR2E, type: "npc", system: { ...SR2E.system, reaction: { mod: 2 } } });
    expect([npc.type, npc.system.attributes.quickness, npc.stated.reaction]).toEqual(["sr2Npc", 6, 7]);
  });
});

it("says so when a second-edition gun holds rounds that the rules lack", () => {
  const { named, left } = actorIn(JSON.stringify(SR2E).replace(/"loadedName":"[^"]*"/, '"loadedName":"Tracer"'));
  expect(named["Long Tom"].system.magazine.kind).toBe("regular");
  expect(left).toContain("Long Tom: Tracer");
});

describe("a shadowrun4e actor", () => {
  const { system, named, left } = actorIn(SHADOWRUN4E);

  it("is mundane unless it says otherwise, and drops unrated skills", () => {
    expect(system).toMatchObject({ metatype: "ork", nuyen: 300, attributes: { body: 5, magic: 0, resonance: 0 } });
    expect([named.Automatics.system.rating, named.Archery]).toEqual([4, undefined]);
  });

  it("has its weapons as they were loaded and fitted", () => {
    const modes = { SS: false, SA: true, BF: true, FA: true };
    expect(named.Rattler.system).toMatchObject({
      damage: "5P",
      weaponClass: "smg",
      modes,
      magazine: { rounds: 20, kind: "apds" },
    });
    expect([named["Gas-Vent 2"].mountedOn, named["Smartgun System"].mountedOn]).toEqual(["gun", "gun"]);
    expect(named.Cleaver.system).toMatchObject({ damage: "(STR/2+2)P", skill: "blades" });
  });

  it("has its commlink, programs, spells, powers, qualities and contacts", () => {
    expect(
      ["Pocket Link", "Browse", "Glare", "Mystic Armor", "Bad Knees", "Pia"].map((name) => named[name].system),
    ).toMatchObject([
      { response: 2, system: 4 },
      { does: "browse", rating: 2 },
      { form: "mana", track: "stun", drain: -1 },
      { level: 2, cost: 0.5 },
      { buildPoints: -5 },
      { connection: 3, loyalty: 2 },
    ]);
  });

  it("may be a vehicle", () => {
    const drone = actorIn({
      ...SHADOWRUN4E,
      type: "vehicle",
      items: [],
      system: { vehicleType: "Drones: Small", body: 2, handling: -1 },
    });
    expect(drone).toMatchObject({ type: "sr4Drone", system: { vehicle: { body: 2, handling: -1 } } });
  });

  it("takes bonuses from active effects, or else leaves them to the compendium", () => {
    expect(named["Sinew Graft"].system.bonuses).toEqual([{ stat: "agility", value: 1, tests: "all" }]);
    expect(named["Wired Reflexes"].system).toMatchObject({ essence: 1.6, bonuses: undefined });
  });

  it("names what it could not read", () => {
    expect(left).toEqual(["Taunt", "soakBonus: 1"]);
  });
});

it.each([
  [{ _stats: { systemId: "shadowrun5e" } }, { edition: { key: "import.edition.SR5" } }],
  [{ _stats: { systemId: "dnd5e" } }, { system: "dnd5e" }],
  [{ type: "host" }, { type: "host" }],
])("refuses a Foundry actor with %j by name", (change, args) => {
  expect(refusalOf({ ...SR2E, ...change }).args).toEqual(args);
});
