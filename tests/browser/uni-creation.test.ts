import type { Page } from "playwright-core";
import { beforeAll, describe, expect, it } from "vitest";
import { button, choose, openSheet, row, shows, tile, turnTo, type } from "../support/career.ts";
import { GENERATIONS, useTable } from "../support/table.ts";

async function setUp() {
  await game.settings.set("sr-safehouse", "rules", { format: 1, ruleset: "uni", choices: [], rulings: [] });
  const player = game.users.find(({ isGM }) => !isGM);
  await Actor.create({ name: "Wally", type: "uniRunner", ownership: { [player.id]: 3 } });
  const shared = { ownership: { default: 2 } };
  await Item.createDocuments([
    { ...shared, name: "Hex", type: "uniSpell" },
    { ...shared, name: "Lucky coat", type: "uniArmour", system: { price: 900 } },
  ]);
}

describe.each(GENERATIONS.slice(-1))("a Unisystem runner's career in v%i", { timeout: 120_000 }, (generation) => {
  const table = useTable({ generation });
  let gm: Page, player: Page, sheet;
  const stored = () => gm.evaluate(() => game.actors.getName("Wally").toObject());

  beforeAll(async () => {
    gm = await table().join("gm");
    await gm.evaluate(setUp);
    player = await table().join("player1", { theme: "light" });
    sheet = await openSheet(player, "Wally");
  });

  it("is built by a player on a live budget", async () => {
    const builder = player.locator(".sh-builder");
    const problems = builder.getByRole("status");
    await button(sheet, "Build").click();
    await choose(builder, "Metatype", "dwarf");
    await shows(tile(builder, "Metaphysics"), "10 / 30");
    await type(builder, "Willpower", 6);
    await shows(tile(builder, "Attributes"), "23 / 25");

    await turnTo(builder, "Skills");
    await button(builder, "Add Sorcery").click();
    await type(row(builder, "Sorcery"), "Rating", 4);
    await shows(tile(builder, "Skills"), "8 / 35");
    await shows(problems, "Sorcery takes the Gift");

    await turnTo(builder, "Qualities");
    for (const name of ["The Gift", "Gear", "Reckless"]) {
      await button(builder, `Add ${name}`).click();
      await button(builder, `Remove ${name}`).waitFor();
    }
    await type(row(builder, "Gear"), "Level", 2);
    await turnTo(builder, "Metaphysics");
    await button(builder, "Add Hex").click();
    await type(row(builder, "Hex"), "Rating", 3);
    await turnTo(builder, "Gear");
    await button(builder, "Add Lucky coat").click();
    await shows(tile(builder, "Nuyen"), "900 / 10,000");
    await shows(tile(builder, "Points"), "51 / 82");
    await shows(problems, "This runner is legal");

    await button(builder, "Finish").click();
    await button(player, "Yes").click();
    await builder.waitFor({ state: "detached" });
    await table().settle();
    expect((await stored()).system).toMatchObject({ nuyen: 9100, career: { finished: true } });
  });

  it("spends an award on a skill and a Karma Point", async () => {
    await button(await openSheet(gm, "Wally"), "Advance").click();
    await button(gm, "Award the team").click();
    await gm.getByLabel("XP each").fill("21");
    await gm.getByLabel("Reason").fill("Dockside job");
    await button(gm, "Award").click();
    await player.getByText("Wally has an award: Dockside job.").waitFor();

    const ledger = player.locator(".sh-ledger");
    await button(sheet, "Advance").click();
    await shows(tile(ledger, "XP earned"), "21");
    await turnTo(ledger, "Skills");
    await button(row(ledger, "Raise Sorcery to 5"), "Buy").click();
    await shows(ledger.getByRole("list", { name: "Ledger" }), "20 XP");
    await turnTo(ledger, "Karma Points");
    await button(row(ledger, "A Karma Point"), "Buy").click();
    await expect.poll(async () => (await stored()).system.karma.points).toBe(11);
    expect((await stored()).items.find(({ name }) => name === "Sorcery").system.rating).toBe(5);
  });

  it("turns a dwarf's 40th experience point into Karma that comes back", async () => {
    await gm.evaluate(() => game.system.api.rules.set("uni.permanentKarma", "on").then(() => null));
    await button(gm, "Award the team").click();
    await gm.getByLabel("XP each").fill("19");
    await gm.getByLabel("Reason").fill("Tower job");
    await button(gm, "Award").click();
    const ledger = player.locator(".sh-ledger");
    await shows(tile(ledger, "XP earned"), "40");
    await shows(ledger.getByRole("list", { name: "Ledger" }), "Permanent Karma");
    await table().settle();
    expect((await stored()).system.karma).toMatchObject({ points: 11, permanent: 1 });

    await player.evaluate(() =>
      game.system.api.roll(game.actors.getName("Wally"), "karma", { subject: "twist" }).then(() => null),
    );
    await table().settle();
    expect((await stored()).system.karma).toMatchObject({ points: 11, permanentSpent: 1 });
    await gm.evaluate(() => game.system.api.refreshLuck().then(() => null));
    await table().settle();
    expect((await stored()).system.karma).toMatchObject({ points: 11, permanentSpent: 0, plotTwists: 0 });
  });
});
