import type { Page } from "playwright-core";
import { beforeAll, beforeEach, expect, it } from "vitest";
import { NULLSHEEN, SHADOWRUN4E, SR2_BLOCK, SR2E, SR4_BLOCK } from "../import/characters.ts";
import { faces, lastCard } from "../support/moves.ts";
import { useTable } from "../support/table.ts";

const table = useTable({ generation: 14, demo: true });
const button = (within, name) => within.getByRole("button", { name, exact: true });
const requests = [];
let gm: Page;
let window;

beforeAll(async () => {
  gm = await table().join("gm");
  gm.on("request", (request) => requests.push(request.url()));
  window = gm.locator("#safehouse-import");
});

beforeEach(async () => {
  await gm.evaluate(async () => {
    practice.clearFaces();
    for (const { id } of document.querySelectorAll(".application.safehouse")) {
      await foundry.applications.instances.get(id).close();
    }
    await game.system.api.openImport();
  });
});

function pick(file) {
  const buffer = Buffer.from(JSON.stringify(file));
  return window.locator("input[type=file]").setInputFiles({ name: "runner.json", mimeType: "text/plain", buffer });
}

async function paste(text) {
  const box = window.getByRole("textbox", { name: "Stat block" });
  if (!(await box.isVisible())) await window.getByText("Paste a stat block").click();
  await box.fill(text);
  await button(window, "Preview").click();
}

/** Imports what is previewed, fires a weapon from the new sheet, and tells how the actor stands. */
async function importAndFire(name, weapon, store = "Import 1 file") {
  await button(window, store).click();
  await button(window, "Open sheet").click();
  await faces(gm, Array(40).fill(4));
  await button(gm.getByRole("listitem", { name: weapon, exact: true }), "Fire").click();
  await table().settle();
  expect(await lastCard(gm).innerText()).toContain(weapon);
  return gm.evaluate(
    ([who, gun]) => {
      const { system, items } = game.actors.getName(who);
      return { ...system.ratings, notes: system.notes, rounds: items.getName(gun).system.magazine.rounds };
    },
    [name, weapon],
  );
}

it("fires a NullSheen character's pistol with no edit, their ware counted once and their markup as text", async () => {
  await pick(NULLSHEEN);
  await window.getByRole("heading", { name: "<b>Tinsel" }).waitFor();
  const runner = await importAndFire("<b>Tinsel", "Brask Nine");
  expect(runner).toMatchObject({
    rounds: 11,
    reaction: 6,
    initiativeDice: 2,
    essence: 3.8,
    attributes: { strength: 6 },
  });
  expect(runner.notes).toContain("Bad Knees");
  expect(runner.notes).not.toContain("<img");
});

it("fires an sr2e actor's rifle, and loads none of its pictures", async () => {
  await pick(SR2E);
  expect(await importAndFire("Wren", "Long Tom")).toMatchObject({ rounds: 2, magic: 6, magicPool: 5 });
  expect(requests.filter((url) => url.includes("example.invalid"))).toEqual([]);
});

it("fires a shadowrun4e actor's gun", async () => {
  await pick(SHADOWRUN4E);
  const runner = await importAndFire("Gantry", "Rattler");
  expect(runner).toMatchObject({ rounds: 19, passes: 2, attributes: { agility: 5, reaction: 4 } });
});

it("says why a pasted block cannot be read, and makes an NPC of it once it is put right", async () => {
  await paste(SR2_BLOCK.replace(" — ", " "));
  await expect.poll(() => window.getByRole("alert").innerText()).toContain("9 headings and 8 values");
  await paste(`${SR2_BLOCK}\nSpells: Sleep 3, Whistle Up 2`);
  await expect
    .poll(() => window.textContent())
    .toContain("Not in the compendium, so fill in its statistics: Whistle Up");
  await paste(SR2_BLOCK);
  await expect.poll(() => window.textContent()).not.toContain("Whistle Up");
  const npc = await importAndFire("DOCK ENFORCER (ORK)", "Brask Nine", "Import the text");
  expect(npc).toMatchObject({
    rounds: 11,
    reaction: 5,
    initiativeDice: 2,
    essence: 2.5,
    attributes: { body: 7, strength: 7 },
  });
});

it("makes a fourth-edition NPC of a pasted block, with its printed totals", async () => {
  await paste(SR4_BLOCK);
  const npc = await importAndFire("Harbour Patrol Sergeant", "Brask Nine", "Import the text");
  expect(npc).toMatchObject({
    rounds: 11,
    initiative: 9,
    passes: 2,
    essence: 3.5,
    armour: { ballistic: 8, impact: 6 },
  });
  expect(npc.attributes).toMatchObject({ agility: 5, reaction: 5 });
});
