import { describe, expect, it, onTestFinished } from "vitest";
import { savedFiles } from "../fixtures/saved.ts";
import { notices } from "../support/play.ts";
import { GENERATIONS, openTable } from "../support/table.ts";

const STAMP = "sr-safehouse.format";
const GMS = "sr-safehouse.gms";
const written = (table) => table.writes().flatMap(({ entries }) => entries.map(({ _id }) => _id));
const noticed = async (page) => (await notices(page).allInnerTexts()).join("\n");
const WORLDS = savedFiles("world");
const wholeWorld = () => JSON.parse(WORLDS.find(({ path }) => /format-1.world\.json/.test(path)).text);

async function open(saved, generation = 14) {
  const table = await openTable({ saved, generation });
  onTestFinished(() => table.close());
  return table;
}

/** Every write stamps these anew. */
const withoutStats = (data) => JSON.parse(JSON.stringify(data, (key, value) => (key === "_stats" ? undefined : value)));

function loadedDocuments() {
  const { actors: Actor, items: Item, messages: ChatMessage, scenes: Scene, combats: Combat } = game;
  const loaded = Object.entries({ Actor, Item, ChatMessage, Scene, Combat });
  return Object.fromEntries(loaded.map(([name, all]) => [name, all.map((one) => one.toObject())]));
}

async function saveEverything() {
  const owned = game.actors.contents.flatMap(({ items }) => items.contents);
  for (const one of [...game.actors, ...game.items, ...owned, ...game.messages]) {
    await one.update({ system: one.toObject().system }, { diff: false, recursive: false });
  }
}

describe.each(GENERATIONS)("a saved world in v%i", (generation) => {
  it.each(WORLDS)("opens whole from $path", async ({ text }) => {
    const saved = JSON.parse(text);
    const table = await open(saved, generation);
    const gm = await table.join("gm");
    // A GM who joins sees to what was left undone, so the second launch has a player watching.
    const player = await table.join("player1");
    await table.reload(gm);
    expect(written(table).filter((id) => id !== GMS)).toEqual([]);

    const loaded = await gm.evaluate(loadedDocuments);
    for (const name of Object.keys(loaded)) expect(loaded[name]).toMatchObject(saved.documents[name]);

    const cards = saved.documents.ChatMessage.filter(
      ({ type, system }) => type === "request" || (type === "card" && !system.requestId),
    );
    for (const page of [gm, player]) {
      for (const { _id } of cards) {
        await expect.poll(() => page.locator(`#chat [data-message-id="${_id}"] .sh-card`).count()).toBe(1);
      }
    }
    await player.close();

    await gm.evaluate(saveEverything);
    await table.settle();
    expect(table.writes().length).toBeGreaterThan(0);
    expect(withoutStats(table.save())).toMatchObject(withoutStats(saved));
  });
});

describe("the format stamp", () => {
  it("is put on a world that has none by the active GM, once", async () => {
    const table = await open({ settings: { "sr-safehouse.rules": '{"format":1}' } });
    await table.join("player1");
    expect(table.writes()).toEqual([]);
    const gm = await table.join("gm");
    await table.reload(gm);
    expect(table.save().settings[STAMP]).toBe("1");
    expect(written(table).sort()).toEqual([STAMP, GMS]);
  });

  it("keeps out an actor or item that a newer format exported", async () => {
    const table = await open(undefined);
    const gm = await table.join("gm");
    const names = await gm.evaluate(async () => {
      const stamped = (format) => ({ flags: { "sr-safehouse": { format } } });
      const actor = await Actor.create({ name: "Old", type: "sr2Npc", ...stamped(1) });
      await Actor.create({ name: "<b>New", type: "sr2Npc", ...stamped(2) });
      await Item.create({ name: "New", type: "sr2Gear", ...stamped(2) });
      await actor.update({ name: "New", ...stamped(2) });
      return [...game.actors, ...game.items].map(({ name }) => name);
    });
    expect(names).toEqual(["Old"]);
    expect(await noticed(gm)).toContain("<b>New was not imported: a newer version");
  });
});

describe.each(GENERATIONS)("a world of a newer format in v%i", (generation) => {
  it("is left untouched, and every user is told why", async () => {
    const saved = wholeWorld();
    // No rules chosen, a spirit to see off and a fresh card to settle: each would have this version write.
    saved.settings = { [STAMP]: "2" };
    saved.documents.Actor.find(({ type }) => type === "sr2Spirit").system.bond.dismissed = true;
    for (const { system } of saved.documents.Actor) Object.assign(system, { ledger: {}, aura: "new" });
    for (const { _stats } of saved.documents.ChatMessage) _stats.createdTime = Date.now();
    const table = await open(saved, generation);
    const pages = [await table.join("player1"), await table.join("gm")];

    for (const page of pages) {
      expect(await noticed(page)).toContain("A newer version of Safehouse saved this world (data format 2");
      await page.evaluate(async () => {
        const actor = game.actors.find(({ hasPlayerOwner }) => hasPlayerOwner);
        const token = game.scenes.current.tokens.find(({ actorLink }) => !actorLink);
        await actor.update({ "system.nuyen": 5 });
        await actor.items.contents[0].delete();
        await actor.toggleStatusEffect("dead");
        await token.update({ x: 0 });
        await token.actor.update({ name: "Changed" });
        await game.combat.nextRound();
        await ChatMessage.create({ content: "Hello" });
      });
      await expect.poll(() => noticed(page)).toContain("Nothing was changed");
      // Nothing stands between the user and Foundry's own way out.
      await page.getByRole("tab", { name: "Settings" }).click();
      expect(await page.locator(".application.safehouse, dialog[open]").count()).toBe(0);
    }
    await table.settle();
    expect(table.writes()).toEqual([]);
    expect(table.save()).toEqual(saved);
  });
});
