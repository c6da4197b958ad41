import axe from "axe-core";
import { describe, expect, it } from "vitest";
import { loadPlaybooks, playbookOf, RULESETS } from "../../src/engine/rulesets.ts";
import { seedDice } from "../soak/page.ts";
import { audit } from "../support/axe.ts";
import { notices, useDemoFight } from "../support/play.ts";

const LONG = { timeout: 400_000 };

const failuresIn = (report) => /\nFAILED\n(.*?)\n\n/s.exec(report)?.[1] ?? "";
const untriedIn = (report) => /\nNOT TRIED.*?\n\n/s.exec(report)?.[0] ?? "";

/** Each ruleset's procedures, its bare test and a request. */
async function kindsOfCard() {
  await loadPlaybooks(...RULESETS);
  return RULESETS.reduce((count, ruleset) => count + Object.keys(playbookOf(ruleset).procedures).length + 2, 0);
}

describe("the self-check in v14", () => {
  const at = useDemoFight(14);

  it("runs from the settings, passes, and leaves the world as it was", LONG, async () => {
    const { gm, sam, table } = at;
    await at.troll.close();
    // Which follow-ups a card meets depends on its dice.
    await gm.evaluate(seedDice, 1);
    await gm.evaluate(async () => {
      await game.combat.startCombat();
      await game.system.api.bareTest({ rollMode: "self" });
    });
    await table.settle();
    const before = table.save();
    const encounter = await gm.evaluate(() => game.combat.id);
    await sam.evaluate(() => {
      globalThis.noticed = [];
      Hooks.on("createChatMessage", (message) => (message.visible || message.sound) && noticed.push(message.content));
      Hooks.on("createActor", (actor) => (actor.visible || actor.system.listed) && noticed.push(actor.name));
    });

    await gm.getByRole("tab", { name: "Settings" }).click();
    await gm.getByRole("button", { name: "Check this installation" }).click();
    await gm.evaluate(axe.source);
    const screen = gm.locator(".sh-self-check > .window-content");
    expect(await screen.evaluate(audit), "the start").toEqual([]);
    await gm.getByRole("button", { name: "Run the check" }).click();
    await screen.locator("output:not(:empty)").waitFor();
    expect(await screen.evaluate(audit), "the progress").toEqual([]);
    await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await screen.locator(":focus", { hasText: "Copy report" }).waitFor(LONG);
    expect(await screen.evaluate(audit), "the report").toEqual([]);
    await gm.keyboard.press("Enter");
    await expect.poll(() => notices(gm).innerText()).toContain("on the clipboard");
    const report = await gm.evaluate(() => navigator.clipboard.readText());

    expect(failuresIn(report)).toBe("");
    expect(report).toMatch(/Sheets: \d{2,} passed.*Foundry 14\.\d+.*Modules: none/s);
    // A new kind of roll that no sheet offers as it stands needs an entry in self-check/situations.ts.
    expect(untriedIn(report)).toBe("");
    expect(report).toContain(`Cards: ${await kindsOfCard()} passed`);
    await table.settle();
    expect(table.save()).toEqual(before);
    expect(await gm.evaluate(() => game.combat.id)).toBe(encounter);
    expect(await gm.locator(".application.safehouse").count()).toBe(1);
    expect(await sam.evaluate(() => noticed)).toEqual([]);
  });
});

describe("the self-check in v13", () => {
  const at = useDemoFight(13);

  it("is the active GM's to run", async () => {
    expect(await at.sam.evaluate(() => game.system.api.selfCheck())).toBeNull();
    const assistant = await at.table.join("assistant");
    expect(await assistant.evaluate(() => game.system.api.selfCheck())).toBeNull();
    expect(await notices(assistant).innerText()).toContain("only Gamemaster");
    await assistant.close();
    expect(at.table.writes()).toEqual([]);
  });

  it("tidies up after a reload halfway, and spares a copy that the GM made", LONG, async () => {
    const { gm, table } = at;
    await gm.evaluate(seedDice, 2);
    const before = table.save();
    await gm.evaluate(() => {
      void game.system.api.selfCheck();
      // By now there are actors, cards, and a card that nobody has answered.
      Hooks.on("createChatMessage", async ({ system }) => {
        if (system.card?.procedure !== "melee") return;
        await game.actors.contents.at(-1).clone({ name: "Keeper", folder: null }, { save: true });
        location.reload();
      });
    });
    await gm.waitForEvent("load", LONG);
    await expect.poll(() => table.save().documents.Folder, LONG).toEqual([]);
    await gm.waitForFunction(() => practice.ready);
    await gm.evaluate(() => game.actors.getName("Keeper").delete().then(Boolean));
    expect(table.save()).toEqual(before);
  });

  it("reports each broken thing with its cause, and runs to the end", LONG, async () => {
    const { gm, table } = at;
    await gm.evaluate(seedDice, 3);
    const before = table.save();
    const report = await gm.evaluate(() => {
      game.modules.set("meddler", { id: "meddler", version: "1.2.3", active: true });
      game.packs.get("sr-safehouse.sr4-gear").invalidDocumentIds.add("brokenRecord0001");
      Hooks.on("preCreateActor", ({ type }) => type !== "sr4Drone");
      Hooks.on("renderSettings", (_tab, element) => element.querySelector(".sh-rules-launcher").remove());
      Hooks.on("renderItemSheetV2", ({ document }) => {
        if (document.type === "uniSkill") throw new Error("A module fell over");
      });
      return game.system.api.selfCheck();
    });
    const failures = failuresIn(report);
    expect(failures.match(/^- .*?(?=:|$)/gm)).toEqual([
      "- Foundry, sidebar buttons",
      "- Compendia, sr4-gear",
      "- Actors, sr4Drone",
      "- Sheets, uniSkill",
    ]);
    for (const cause of ["Not found: section.settings", "brokenRecord0001", "refused to create", "A module fell over"])
      expect(failures).toContain(cause);
    expect(report).toContain("Modules: meddler 1.2.3");
    expect(report).not.toContain(new URL(table.url).host);
    for (const problem of await table.takeProblems()) expect(problem).toContain("A module fell over");
    expect(table.save()).toEqual(before);
  });
});
