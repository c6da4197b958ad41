import type { Page } from "playwright-core";
import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { attributes, CARBINE, DATA_FILE, DRONE, PICTURE, PRINTED, printFile, save } from "../import/chummer-files.ts";
import { openSheet, row, shows, turnTo } from "../support/career.ts";
import { faces, lastCard } from "../support/moves.ts";
import { GENERATIONS, useTable } from "../support/table.ts";

const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
const windowOf = (page) => page.locator(".sh-import");

async function clearScreen() {
  for (const window of document.querySelectorAll(".application.safehouse")) {
    await foundry.applications.instances.get(window.id).close({ animate: false });
  }
}

const stateOf = (page, name = "Wren") =>
  page.evaluate((who) => {
    const actor = game.actors.getName(who);
    return { ...actor.toObject(), ratings: actor.system.ratings, names: actor.items.map((item) => item.name) };
  }, name);

const actorNames = (page) => page.evaluate(() => game.actors.map(({ name }) => name).sort());

/** Through the macro API. */
const importText = (page, text) =>
  page.evaluate(async (content) => {
    const [{ actors, ...report }] = await game.system.api.importFiles([new File([content], "file.xml")]);
    return { ...report, names: actors.map(({ name }) => name) };
  }, text);

describe.each(GENERATIONS)("in v%i", (generation) => {
  const table = useTable({ generation });
  let gm: Page, player: Page;

  beforeAll(async () => {
    gm = await table().join("gm");
    await gm.evaluate(() => game.settings.set("sr-safehouse", "rules", { format: 1, ruleset: "sr4" }));
    player = await table().join("player1");
  });

  beforeEach(async () => {
    for (const page of [gm, player]) await page.evaluate(clearScreen);
    await gm.evaluate(() => Actor.deleteDocuments(game.actors.map(({ id }) => id)));
    await table().settle();
  });

  async function pick(page, files: Record<string, string>) {
    const choosing = page.waitForEvent("filechooser");
    await button(windowOf(page), "Choose files").click();
    const inUtf16 = ([name, text]) => ({ name, mimeType: "text/xml", buffer: Buffer.from(`\uFEFF${text}`, "utf16le") });
    await (await choosing).setFiles(Object.entries(files).map(inUtf16));
    await windowOf(page).getByRole("region").first().waitFor();
  }

  async function store(page) {
    await button(windowOf(page), /^Import \d/).click();
    await windowOf(page).getByRole("status").getByText("imported.").waitFor();
    await table().settle();
  }

  /** Agility 5, Automatics 4 and a smartlink. */
  async function expectToFire(page) {
    await button(windowOf(page), "Open sheet").click();
    await faces(page, Array(11).fill(5));
    await button(page.locator(".sh-actor-sheet"), /^Fire/).first().click();
    await expect.poll(() => lastCard(page).innerText()).toMatch(/Kestrel Carbine[^]*Hits\s+11/);
    await table().settle();
    const { items } = await stateOf(gm);
    expect(items.find(({ name }) => name === "Kestrel Carbine").system.magazine.rounds).toBe(23);
  }

  it("previews a batch, imports its good file, and fires with no edit", async () => {
    await gm.getByRole("tab", { name: "Actors" }).click();
    await button(gm, "Import from a file").click();
    await pick(gm, {
      "cut.chum": save().slice(0, 500),
      "fifth.chum5": save({ gameedition: "SR5" }),
      "wren.txt": save(),
    });
    expect(await windowOf(gm).getByRole("alert").allInnerTexts()).toEqual([
      expect.stringContaining("cut off"),
      expect.stringContaining("fifth edition"),
    ]);
    expect(await actorNames(gm)).toEqual([]);
    await store(gm);
    const { ratings, system, prototypeToken } = await stateOf(gm);
    expect(ratings).toMatchObject({ attributes: { reaction: 6 }, passes: 3, essence: 2.9, armour: { ballistic: 6 } });
    expect(system.career).toMatchObject({ finished: true, entries: [{ kind: "award", amounts: { karma: 7 } }] });
    expect(prototypeToken.actorLink).toBe(true);
    await expectToFire(gm);
  });

  it("lets a player import onto their own actor and fire, and leaves the drone to the GM", async () => {
    const owner = await player.evaluate(() => game.user.id);
    await gm.evaluate((id) => Actor.create({ name: "Blank", type: "sr4Runner", ownership: { [id]: 3 } }), owner);
    await table().settle();
    const file = save({ vehicles: { vehicle: DRONE }, mugshot: PICTURE });
    expect((await importText(player, file)).problem).toContain("may not create actors");

    await player.evaluate(() => void game.actors.getName("Blank").sheet.render({ force: true }));
    await button(player.locator(".sh-actor-sheet"), "Import").click();
    await pick(player, { "wren.chum": file });
    await store(player);
    expect(await actorNames(gm)).toEqual(["Wren"]);
    expect((await stateOf(gm)).system.notes).toContain("when a GM imports this file: Magpie");
    await expectToFire(player);

    await importText(gm, file);
    const [wren, drone] = [await stateOf(gm), await stateOf(gm, "Magpie")];
    expect(wren.img).toBe(`data:image/gif;base64,${PICTURE}`);
    expect(wren.system.notes).not.toContain("Magpie");
    expect(drone).toMatchObject({ ownership: { [owner]: 3 }, system: { crew: [{ name: "Wren", seat: "driver" }] } });
  });

  it("updates the same actor, keeps what the table gave it, and repeats nothing", async () => {
    const first = { vehicles: { vehicle: DRONE } };
    await importText(gm, save(first));
    await gm.evaluate(async () => {
      const actor = game.actors.getName("Wren");
      const system = { wounds: { physical: 3 }, notes: `${actor.system.notes}<p>Wanted in Tacoma.</p>` };
      await actor.update({ img: "icons/svg/skull.svg", ownership: { default: 2 }, system });
      await actor.createEmbeddedDocuments("Item", [{ name: "Loot", type: "sr4Gear" }]);
    });
    const before = await stateOf(gm);
    const weapons = { weapon: { ...CARBINE, damage: "6P" } };
    await importText(gm, save({ ...first, weapons, karma: 2, contacts: "", mugshot: PICTURE }));

    const after = await stateOf(gm);
    expect(await actorNames(gm)).toEqual(["Magpie", "Wren"]);
    expect(after).toMatchObject({ _id: before._id, img: before.img, ownership: before.ownership });
    expect(after.system.wounds.physical).toBe(3);
    expect(after.names).toEqual(before.names.filter((name) => name !== "Mags"));
    const gunOf = ({ items }) => items.find(({ name }) => name === "Kestrel Carbine");
    expect(gunOf(after)).toMatchObject({ _id: gunOf(before)._id, system: { damage: "6P" } });
    expect(after.system.notes.match(/Tacoma|Hates boats/g)).toEqual(["Tacoma", "Hates boats"]);
    expect(after.system.career.entries.map(({ amounts }) => amounts.karma)).toEqual([7, -5]);
  });

  it("takes everything back when a write fails", async () => {
    table().failNextWrite({ action: "update", documentName: "Actor" });
    const failed = await importText(gm, save({ vehicles: { vehicle: DRONE }, mugshot: PICTURE }));
    expect([failed.problem, await actorNames(gm)]).toEqual([expect.stringContaining("could not save"), []]);

    await importText(gm, save());
    const kept = ({ items }) => Object.fromEntries(items.map(({ _id, name, system }) => [_id, [name, system]]));
    const before = kept(await stateOf(gm));
    table().failNextWrite({ action: "update", documentName: "Actor" });
    const changes = {
      karma: 1,
      contacts: { contact: { name: "Pike" } },
      weapons: { weapon: { ...CARBINE, ap: "-3" } },
    };
    expect((await importText(gm, save(changes))).problem).toContain("could not save");
    expect(kept(await stateOf(gm))).toEqual(before);
  });

  it("reports a total that differs, and makes up those of a print file", async () => {
    const { differences } = await importText(gm, save({ totaless: "2,5" }));
    expect(differences).toEqual(["Essence: 2.5 in the file, 2.9 here."]);
    expect((await stateOf(gm)).system.notes).toContain(differences[0]);
    await importText(gm, printFile(PRINTED));
    expect((await stateOf(gm, "Dachs")).ratings).toMatchObject({
      attributes: { agility: 7 },
      passes: 2,
      essence: 5.68,
    });
  });

  it("neither takes lost Essence off Magic twice, nor lets military armour encumber as other armour does", async () => {
    const armor = { name: "Field Suit", category: "Military Grade Armor", b: 12, i: 10 };
    await importText(gm, save({ magenabled: "True", armors: { armor }, attributes: attributes({ REA: 6 }) }));
    expect((await stateOf(gm)).ratings).toMatchObject({ attributes: { magic: 1, agility: 5 }, encumbrance: 0 });
  });

  it("keeps markup as text in a dropped file, and loads no address from it", async () => {
    const alias = '<img src="elsewhere.png">Wren';
    const file = save({ alias, notes: `${alias} [[1d6]]`, mugshot: "elsewhere.png" });
    const asked: string[] = [];
    gm.on("request", (request) => asked.push(request.url()));
    await gm.evaluate(() => game.system.api.openImport());
    const dataTransfer = await gm.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "<b>.chum"));
      return transfer;
    }, file);
    await windowOf(gm).getByText("Drop character files here").dispatchEvent("drop", { dataTransfer });
    await windowOf(gm).getByRole("heading", { name: alias }).waitFor();
    await store(gm);
    await button(windowOf(gm), "Open sheet").click();
    await expect.poll(() => gm.locator(".sh-actor-sheet").textContent()).toContain(`${alias} [[1d6]]`);
    expect(asked.filter((url) => url.includes("elsewhere"))).toEqual([]);
  });

  it("fills a compendium from a data file once, for a GM only", async () => {
    expect((await importText(player, DATA_FILE)).problem).toContain("only a GM");
    await importText(gm, DATA_FILE);
    await importText(gm, DATA_FILE.replace("5P", "7P"));
    const shelved = await gm.evaluate(async () => {
      const items = await game.packs.get("world.sr4-imported-gear").getDocuments();
      return items.map(({ name, system }) => [name, system.damage ?? system.essence]);
    });
    expect(shelved).toEqual([
      ["Kestrel Carbine", "7P"],
      ["Quick Nerves 1", 0.6],
      ["Quick Nerves 2", 1.1],
    ]);
  });

  // On the practice table, a compendium of the world is on the page that made it and no other.
  it("sells imported gear in the builder", async () => {
    await importText(gm, DATA_FILE);
    await gm.evaluate(async () => void (await Actor.create({ name: "Wren", type: "sr4Runner" })));
    await button(await openSheet(gm, "Wren"), "Build").click();
    const builder = gm.locator(".sh-builder");
    await turnTo(builder, "Gear");
    await builder.getByRole("searchbox").fill("kestrel");
    await button(builder, "Add Kestrel Carbine").click();
    await shows(row(builder, "Kestrel Carbine"), "600¥");
    expect((await stateOf(gm)).items).toMatchObject([
      { name: "Kestrel Carbine", system: { damage: "5P", price: 600 } },
    ]);
  });
});
