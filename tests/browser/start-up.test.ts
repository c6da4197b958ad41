// What loads at start, and what happens at the table while the rest is still on its way.
import { describe, expect, it } from "vitest";
import { downloadOf } from "../support/download.ts";
import { attack, faces, lastCard, notices, SAMURAI, stateOf, useDemoFight } from "../support/play.ts";
import { useTable } from "../support/table.ts";
import { acting, newEncounter, row, showTracker } from "../support/tracker.ts";

describe("a world with actors of every ruleset", () => {
  const table = useTable();

  it("opens with at most 80 kB of scripts and styles in 10 files, whichever ruleset it plays", async () => {
    const gm = await table().join("gm");
    await gm.evaluate(async () => {
      for (const type of ["sr2Runner", "sr4Runner", "uniRunner"]) await Actor.create({ name: type, type });
    });
    for (const ruleset of ["sr2", "sr4", "uni"]) {
      await gm.evaluate((id) => game.settings.set("sr-safehouse", "rules", { format: 1, ruleset: id }), ruleset);
      await table().reload(gm);
      const { files, bytes } = await downloadOf(gm);
      expect(files).toContainEqual(expect.stringMatching(/safehouse\.js$/));
      expect(files.length).toBeLessThanOrEqual(10);
      expect(bytes).toBeLessThanOrEqual(80_000);
    }
  });

  it.each(["sr2", "sr4", "uni"])("fetches only %s's rolls for a sheet of that ruleset", async (ruleset) => {
    const gm = await table().join("gm");
    await gm.evaluate(async (type) => {
      await (await Actor.create({ name: type, type })).sheet.render({ force: true });
    }, `${ruleset}Runner`);
    const { files } = await downloadOf(gm);
    expect(files.flatMap((file) => /(\w+)-play-/.exec(file)?.[1] ?? [])).toEqual([ruleset]);
    await gm.close();
  });
});

describe("a client that has not played yet", () => {
  const at = useDemoFight(14);

  /** Reloads a page, and holds back all that it then asks for until the function that this gives is called. */
  async function onSlowLine(page) {
    await at.table.reload(page);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/chunks/*.js", async (route) => {
      await released;
      await route.continue();
    });
    return async () => {
      release();
      await page.unrouteAll({ behavior: "wait" });
      await at.table.settle();
    };
  }

  it("answers for an NPC once, when the attack arrives ahead of the code", async () => {
    const arrive = await onSlowLine(at.gm);
    await faces(at.sam, [2, 2, 1, 1, 1, 1]);
    await faces(at.gm, [1, 1, 1, 1, 1, 2]);
    const card = await attack(at.sam, SAMURAI, ["Ganger 1"], { choices: { mode: "BF" } });
    await at.gm.waitForFunction((id) => game.messages.has(id), card);
    await arrive();

    expect(await stateOf(at.gm, "Ganger 1")).toMatchObject({ physical: 10 });
    expect(await at.gm.evaluate(() => game.messages.size)).toBe(2);
    expect(await lastCard(at.gm).innerText()).toContain("Deadly Physical wound");
  });

  it("keeps hidden dice from Dice So Nice meanwhile, and lets the viewer's own fall", async () => {
    const arrive = await onSlowLine(at.sam);
    const isBlind = async (page, card) => {
      await page.waitForFunction((id) => game.messages.has(id), card);
      return page.evaluate((id) => {
        const context = { blind: false };
        Hooks.callAll("diceSoNiceRollStart", id, context);
        return context.blind;
      }, card);
    };
    await faces(at.gm, [5, 5, 1]);
    const card = await attack(at.gm, "Ganger 1", [SAMURAI]);
    expect([await isBlind(at.sam, card), await isBlind(at.gm, card)]).toEqual([true, false]);
    await arrive();

    await faces(at.sam, [1, 2, 2, 2, 2, 5, 5, 5, 5, 4, 4, 4, 4, 1]);
    for (const name of ["Resist", /Reroll/]) {
      await lastCard(at.sam).getByRole("button", { name }).first().click();
      await at.table.settle();
      const reply = await at.sam.evaluate(() => game.messages.contents.at(-1).id);
      expect([await isBlind(at.sam, reply), await isBlind(at.troll, reply)]).toEqual([false, true]);
    }
  });

  it("is told to reload when a download fails, and then catches up", async () => {
    await at.table.reload(at.gm);
    await at.gm.route("**/chunks/*.js", (route) => route.abort());
    await faces(at.sam, [2, 2, 1, 1, 1, 1]);
    await attack(at.sam, SAMURAI, ["Ganger 1"], { choices: { mode: "BF" } });
    await notices(at.gm).filter({ hasText: "Reload the page" }).first().waitFor();
    expect(await at.table.takeProblems()).toContainEqual(expect.stringContaining("Failed to fetch"));

    await at.gm.unrouteAll({ behavior: "wait" });
    await at.table.reload(at.gm);
    expect(await at.gm.evaluate(() => game.messages.map(({ type }) => type))).toEqual(["card", "reply"]);
  });

  it("shows a player no NPC's initiative meanwhile, and then their own", async () => {
    const arrive = await onSlowLine(at.sam);
    await showTracker(at.sam);
    await at.gm.evaluate(newEncounter, { [SAMURAI]: 27, "Ganger 1": 19 });
    await at.gm.evaluate(async () => void (await game.combat.startCombat()));
    await row(at.sam, "Ganger 1").waitFor();
    expect(await row(at.sam, "Ganger 1").innerText()).not.toContain("19");
    await arrive();

    expect(await row(at.sam, SAMURAI).locator(".token-initiative").innerText()).toContain("27");
    expect(await row(at.sam, "Ganger 1").innerText()).not.toContain("19");
    expect(await acting(at.sam)).toBe(SAMURAI);
    expect(await at.sam.evaluate(() => game.combat.nextCombatant.name)).toBe("Ganger 1");
  });
});
