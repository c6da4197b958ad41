// Two people write at once, or one of them drops out half way. Nothing may be lost.
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, it } from "vitest";
import { button, row } from "../support/career.ts";
import { GENERATIONS, useTable } from "../support/table.ts";
import { newEncounter, showTracker, row as trackerRow } from "../support/tracker.ts";

async function setUp() {
  await game.settings.set("sr-safehouse", "rules", { format: 1, ruleset: "sr4", choices: [], rulings: [] });
  const [one] = game.users.filter(({ isGM }) => !isGM);
  const award = { id: "award", at: 0, kind: "award", reason: "Run", working: "", amounts: { karma: 30, nuyen: 0 } };
  const entries = [{ ...award, overruled: false, undone: false, edits: [], added: [], removed: [] }];
  const system = { career: { finished: true, entries } };
  const actors = await Actor.createDocuments([
    { name: "Ghost", type: "sr4Runner", system, ownership: { [one.id]: 3 } },
    { name: "Guard", type: "sr4Npc" },
  ]);
  const tokens = actors.map(({ id, name }) => ({ name, actorId: id, actorLink: true }));
  await game.scenes.current.createEmbeddedDocuments("Token", tokens);
}

describe.each(GENERATIONS)("crossed writes in v%i", (generation) => {
  const table = useTable({ generation });
  let gm: Page, player: Page;

  const ghost = () => player.evaluate(() => game.actors.getName("Ghost").toObject());

  async function forgetFailures() {
    await table().calm();
    expect((await table().takeProblems()).filter((text) => !text.includes("could not save"))).toEqual([]);
  }

  beforeAll(async () => {
    gm = await table().join("gm");
    await gm.evaluate(setUp);
    player = await table().join("player1");
  });

  it.each([
    ["gm", "Agility", { karma: 22, nuyen: 500, lines: 3 }],
    ["player1", "Body", { karma: 14, nuyen: 1000, lines: 5 }],
  ])("keeps an award and a purchase when the write of the %s is slow", async (seat, attribute, expected) => {
    await player.evaluate(() => game.system.api.openLedger(game.actors.getName("Ghost")).then(Boolean));
    await gm.evaluate(() => void game.system.api.openAwards());
    await gm.getByLabel("Karma each").fill("12");
    await gm.getByLabel("Nuyen each").fill("500");
    await gm.getByLabel("Reason").fill("Dockside job");
    const buy = button(row(player, `Raise ${attribute} to 4`), "Buy");
    await buy.waitFor();
    table().delayNextWrite({ seat, documentName: "Actor" }, 1500);
    const clicks = [button(gm, "Award"), buy];
    for (const control of seat === "gm" ? clicks : clicks.toReversed()) await control.dispatchEvent("click");
    await expect.poll(async () => (await ghost()).system.career.entries).toHaveLength(expected.lines);
    await table().settle();
    const { system, flags } = await ghost();
    const karma = system.career.entries.reduce((left, { amounts }) => left + amounts.karma, 0);
    expect({ karma, nuyen: system.nuyen, lines: system.career.entries.length }).toEqual(expected);
    expect([system.attributes[attribute.toLowerCase()], flags["sr-safehouse"].postings]).toEqual([4, {}]);
  });

  it("charges for a tracker purchase that was stored without its payment, when the GM leaves", async () => {
    await gm.evaluate(newEncounter, { Ghost: 5, Guard: 12 });
    await gm.evaluate(async () => void (await game.combat.startCombat()));
    await player.locator('.sh-ledger [data-action="close"]').click();
    await showTracker(player);
    table().failNextWrite({ documentName: "Actor" });
    await button(trackerRow(player, "Ghost"), "Edge: act first").dispatchEvent("click");
    await expect.poll(() => player.evaluate(() => game.combat.combatant.name)).toBe("Ghost");
    await player.getByText("could not save").waitFor();
    await forgetFailures();
    expect((await ghost()).system.edgeSpent).toBe(0);
    await gm.close();
    await expect.poll(async () => (await ghost()).system.edgeSpent).toBe(1);
    gm = await table().join("gm");
    expect((await ghost()).system.edgeSpent).toBe(1);
  });

  it("delivers one vehicle when the first delivery was cut short", async () => {
    table().failNextWrite({ documentName: "Item", action: "update" });
    await gm.evaluate(async () => {
      const { uuid } = game.packs.get("sr-safehouse.sr2-vehicles").index.getName("Van");
      const items = [{ name: "Keys", type: "sr2Gear", system: { keys: { to: uuid } } }];
      const buyer = await Actor.create({ name: "Wheels", type: "sr2Runner", items });
      await buyer.update({ "system.career.finished": true });
    });
    const vans = () => gm.evaluate(() => game.actors.filter(({ name }) => name === "Van").map(({ id }) => id));
    await expect.poll(vans).toHaveLength(1);
    await forgetFailures();
    await table().reload(gm);
    const delivered = () => gm.evaluate(() => game.actors.getName("Wheels").items.contents[0].system.keys.delivered);
    await expect.poll(delivered).not.toBe("");
    expect(await vans()).toEqual([await delivered()]);
  });

  it("catches up on later cards when the payment of an earlier one fails again", async () => {
    await gm.evaluate(async () => {
      await game.combat.delete();
      await game.actors.getName("Ghost").update({ "system.wounds": { physical: 5, stun: 5 } });
    });
    await table().settle();
    for (const track of ["physical", "stun"]) {
      table().failNextWrite({ documentName: "Actor" });
      await gm.evaluate(
        async (choices) => {
          await game.system.api.heal(1, { targets: [game.actors.getName("Ghost")], choices });
        },
        { track },
      );
      await forgetFailures();
    }
    table().failNextWrite({ documentName: "Actor" });
    await gm.close();
    await expect.poll(async () => (await ghost()).system.wounds).toEqual({ physical: 5, stun: 4 });
    await forgetFailures();
  });
});
