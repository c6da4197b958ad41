import { afterEach, beforeEach, expect, it } from "vitest";
import { faces, give, lastCard, notices, SAMURAI, stateOf, target, TROLL, useDemoFight } from "../support/play.ts";
import { newEncounter } from "../support/tracker.ts";

const at = useDemoFight(14);
const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
const text = (page) => lastCard(page).innerText();

/** Puts a compendium's vehicle on the scene. Both players own a shared one. */
function park(pack, name, { shared = false, system = {} } = {}) {
  return at.gm.evaluate(
    async ([from, wanted, ours, changes]) => {
      const documents = await game.packs.get(`sr-safehouse.${from}`).getDocuments();
      const data = foundry.utils.mergeObject(documents.find((one) => one.name === wanted).toObject(), {
        system: changes,
      });
      const actor = await Actor.create({ ...data, ownership: { default: ours ? 3 : 0 } });
      const token = { name: wanted, actorId: actor.id, actorLink: ours, x: ours ? 0 : 200, y: 0 };
      await game.scenes.current.createEmbeddedDocuments("Token", [token]);
    },
    [pack, name, shared, system],
  );
}

const read = (name, path) =>
  at.gm.evaluate(
    ([who, what]) => foundry.utils.getProperty(game.scenes.current.tokens.getName(who).actor, what),
    [name, path],
  );

async function sheetOf(page, name) {
  const id = await page.evaluate(
    async (who) => (await game.scenes.current.tokens.getName(who).actor.sheet.render({ force: true })).id,
    name,
  );
  return page.locator(`[id="${id}"]`);
}

async function seat(sheet, name) {
  const dataTransfer = await sheet.page().evaluateHandle((who) => {
    const transfer = new DataTransfer();
    const { uuid } = game.actors.getName(who) ?? game.scenes.current.tokens.getName(who).actor;
    transfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
    return transfer;
  }, name);
  await sheet.dispatchEvent("drop", { dataTransfer });
  await at.table.settle();
}

async function click(control, dice: number[] = []) {
  await control.page().evaluate(() => practice.clearFaces());
  await faces(control.page(), dice);
  await control.click();
  await at.table.settle();
}

const fives = (count) => Array(count).fill(5);
const twos = (count) => Array(count).fill(2);

let before;
beforeEach(async () => {
  before = await at.gm.evaluate(() =>
    [...game.actors, ...game.scenes.current.tokens, ...game.combats].map(({ id }) => id),
  );
});

afterEach(() =>
  at.gm.evaluate(async (kept) => {
    for (const added of [...game.combats, ...game.scenes.current.tokens, ...game.actors])
      if (!kept.includes(added.id)) await added.delete();
  }, before),
);

it("fires a mounted minigun at an armoured vehicle, with the gunner's Karma and the helicopter's rounds", async () => {
  await at.gm.evaluate(() => game.system.api.rules.set("combat.minigunVents", "perBarrel"));
  await park("sr2-vehicles", "Light attack helicopter", { shared: true });
  await park("sr2-vehicles", "Armoured car");
  const sheet = await sheetOf(at.troll, "Light attack helicopter");
  expect(await sheet.innerText()).toContain("Nobody is at the guns");
  await seat(sheet, SAMURAI);
  expect(await notices(at.troll).last().innerText()).toContain(SAMURAI);
  await seat(sheet, TROLL);
  await target(at.troll, "Armoured car");
  const start = await stateOf(at.gm, TROLL);

  await faces(at.gm, twos(7));
  await click(button(sheet, /^Fire/).first(), [5, ...twos(9)]);
  expect(await text(at.troll)).toMatch(/Troll Gunner is at the controls[\s\S]*Serious damage.*needs a crash test/);
  expect(await lastCard(at.gm).textContent()).toContain("Power 22 less Armour 6 and Body 4: target 12");
  expect(await lastCard(at.troll).textContent()).not.toContain("less Armour");
  expect(await stateOf(at.gm, "Light attack helicopter")).toMatchObject({ rounds: 135 });
  expect(await stateOf(at.gm, TROLL)).toEqual(start);

  expect(await button(lastCard(at.troll), "Crash test").count()).toBe(0);
  await click(button(lastCard(at.gm), "Crash test"));
  expect(await at.gm.locator(".sh-roll-dialog").getByLabel("Speed (metres a turn)").inputValue()).toBe("15");

  // The other player owns the helicopter but not its gunner.
  expect(await button(lastCard(at.sam), /reroll/i).count()).toBe(0);
  expect(await (await sheetOf(at.sam, "Light attack helicopter")).innerText()).toContain("whom you do not own");

  await click(button(lastCard(at.troll), /reroll/i), fives(9));
  expect((await stateOf(at.gm, TROLL)).karma.spent).toBe(start.karma.spent + 1);
  expect(await stateOf(at.gm, "Armoured car")).toMatchObject({ physical: 10, statuses: ["destroyed"] });
  await click(button(lastCard(at.gm), "Undo"));
  expect(await stateOf(at.gm, "Armoured car")).toMatchObject({ physical: 0, statuses: [] });
});

it("launches a grenade from a vehicle at another", async () => {
  await at.gm.evaluate(() => game.system.api.rules.set("grenade.damage", "deadly"));
  await park("sr2-vehicles", "Van", { shared: true });
  await park("sr2-vehicles", "Saloon car");
  await give(at.gm, "Van", "sr2-explosives/Grenade launcher");
  await give(at.gm, "Van", "sr2-explosives/Offensive mini-grenade", { quantity: 2 });
  await at.gm.evaluate(() => void game.scenes.current.tokens.getName("Saloon car").update({ x: 2300 }));
  const sheet = await sheetOf(at.troll, "Van");
  await seat(sheet, TROLL);
  await target(at.troll, "Saloon car");
  await faces(at.gm, Array(60).fill(1));
  const row = sheet.getByRole("listitem", { name: "Offensive mini-grenade" });
  await click(button(row, "Attack"), [5, ...Array(12).fill(1)]);
  expect(await text(at.troll)).toMatch(
    /Troll Gunner is at the controls[\s\S]*Saloon car[\s\S]*10D[\s\S]*Serious damage/,
  );
  expect(await read("Saloon car", "system.wounds.physical")).toBe(6);
});

it("lets a player drive and crash, and each passenger resist", async () => {
  await give(at.gm, SAMURAI, "sr2-skills/Car", { rating: 3 });
  await park("sr2-vehicles", "Van", { shared: true });
  const sheet = await sheetOf(at.sam, "Van");
  await seat(sheet, SAMURAI);
  await seat(await sheetOf(at.troll, "Van"), TROLL);
  expect((await read("Van", "system.crew")).map((member) => member.seat)).toEqual(["driver", "passenger"]);

  await click(button(sheet, "Crash test"));
  const dialog = at.sam.locator(".sh-roll-dialog");
  await dialog.getByLabel("Speed (metres a turn)").fill("100");
  await click(button(dialog, "Roll"), [...twos(3), 6, 3, 6, 3, ...twos(3)]);
  expect(await text(at.troll)).toMatch(/Crashes at 100 metres a turn[\s\S]*Moderate damage/);
  expect(await read("Van", "system.wounds.physical")).toBe(3);

  for (const [page, name] of [
    [at.sam, SAMURAI],
    [at.troll, TROLL],
  ]) {
    expect(await text(page)).toContain("Odds");
    await click(button(lastCard(page), "Resist"), twos(14));
    expect(await stateOf(at.gm, name)).toMatchObject({ physical: 3 });
  }
  await click(button(lastCard(at.gm), "Take back"));
  expect([await read("Van", "system.wounds.physical"), await read(TROLL, "system.wounds.physical")]).toEqual([0, 0]);
});

it("gives a rigger one turn at the rig's pace, and books the Control Pool on them", async () => {
  await give(at.gm, TROLL, "sr2-skills/Car", { rating: 3 });
  await give(at.gm, TROLL, "sr2-gear/Vehicle control rig 2");
  await park("sr2-vehicles", "Tracked gun drone", { shared: true, system: { control: "jumpedIn" } });
  const sheet = await sheetOf(at.troll, "Tracked gun drone");
  await seat(sheet, TROLL);
  await faces(at.gm, twos(3));
  const totals = await at.gm.evaluate(
    async (names) => {
      const scene = game.scenes.current;
      const combat = await Combat.create({ scene: scene.id, active: true });
      const tokens = names.map((name) => scene.tokens.getName(name));
      const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
      const created = await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
      return created.map(({ initiative }) => initiative);
    },
    [TROLL, "Tracked gun drone"],
  );
  const reaction = (await read(TROLL, "system.ratings.naturalReaction")) + 4;
  expect(totals).toEqual([reaction + 6, null]);

  await at.table.settle();
  await click(button(sheet, "Handling test"));
  const dialog = at.troll.locator(".sh-roll-dialog");
  await dialog.getByLabel("Control Pool").fill("2");
  await click(button(dialog, "Roll"), fives(5));
  const typed = sheet.getByRole("group", { name: "Control Pool" }).locator("input");
  expect(await typed.inputValue()).toBe(String(reaction - 2));
  await typed.fill("1");
  await typed.press("Tab");
  await at.table.settle();
  expect(await read("Tracked gun drone", "character.spent.controlPool")).toBe(reaction - 1);
  expect(await read("Tracked gun drone", "system.ledger.receipts")).toEqual([]);
});

it("gives no seat to a runner whom a vehicle's owner has written in by hand", async () => {
  await give(at.gm, TROLL, "sr2-gear/Vehicle control rig 2");
  await park("sr2-vehicles", "Tracked gun drone", { shared: true, system: { control: "jumpedIn" } });
  await at.table.settle();
  const writeIn = async () => {
    await at.sam.evaluate(async (name) => {
      const crew = [{ uuid: game.actors.getName(name).uuid, name, seat: "driver" }];
      await game.actors.getName("Tracked gun drone").update({ system: { crew } });
    }, TROLL);
    await at.table.settle();
  };
  const initiative = async () => {
    await at.gm.evaluate(newEncounter, { [TROLL]: null });
    await faces(at.gm, twos(6));
    return at.gm.evaluate(async () => {
      await game.combat.startCombat();
      practice.clearFaces();
      return game.combat.combatant.initiative;
    });
  };
  const onFoot = await initiative();
  await writeIn();
  expect(await initiative()).toBe(onFoot);
  const sheet = await sheetOf(at.troll, "Tracked gun drone");
  expect(await sheet.innerText()).toContain("Not seated by their owner");

  await seat(sheet, TROLL);
  expect(await initiative()).toBeGreaterThan(onFoot);
  await click(button(sheet, `Unseat ${TROLL}`));
  await writeIn();
  expect(await initiative()).toBe(onFoot);
});

it("keeps the driver of a vehicle that the GM then shares with everyone", async () => {
  const driverAfterSharing = await at.gm.evaluate(async (name) => {
    const { uuid, ownership } = game.actors.getName(name);
    const system = { crew: [{ uuid, name, seat: "driver" }] };
    const van = await Actor.create({ name: "Van", type: "sr2Vehicle", ownership, system });
    await van.update({ "ownership.default": 3 });
    await van.sheet.render({ force: true });
    return van.sheet.element.innerText;
  }, TROLL);
  expect(driverAfterSharing).toContain(TROLL);
  expect(driverAfterSharing).not.toMatch(/Not seated|Nobody is driving/);
});

it("flies a fourth-edition drone, and carries on when its rigger is deleted", async () => {
  await park("sr4-vehicles", "Combat drone", { shared: true, system: { control: "jumpedIn" } });
  await park("sr4-vehicles", "Car");
  await at.gm.evaluate(() => void Actor.create({ name: "<b>Wire", type: "sr4Runner", ownership: { default: 3 } }));
  await at.table.settle();
  await give(at.gm, "<b>Wire", "sr4-skills/Gunnery", { rating: 4 });
  const sheet = await sheetOf(at.sam, "Combat drone");
  await seat(sheet, "<b>Wire");
  await target(at.sam, "Car");
  await faces(at.gm, twos(17));
  await click(button(sheet, /^Fire/).first(), [5, ...twos(6)]);
  expect(await text(at.sam)).toContain("<b>Wire is at the controls");
  expect(await read("Car", "system.wounds.physical")).toBe(9);
  await click(button(lastCard(at.sam), "Edge reroll"), twos(6));
  expect(await at.gm.evaluate(() => game.actors.getName("<b>Wire").system.edgeSpent)).toBe(1);

  await at.gm.evaluate(() => void game.actors.getName("<b>Wire").delete());
  await at.table.settle();
  await expect.poll(() => sheet.innerText()).toMatch(/Deleted from the world[\s\S]*steers itself/);
  await click(button(sheet, /^Fire/).first(), twos(6));
  expect(await lastCard(at.sam).textContent()).toContain("Targeting");
  await click(button(sheet, "Unseat <b>Wire"));
  expect(await read("Combat drone", "system.crew")).toEqual([]);
});
