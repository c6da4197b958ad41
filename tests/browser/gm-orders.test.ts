import { describe, expect, it } from "vitest";
import { change, faces, lastCard, notices, SAMURAI, stateOf, TROLL, useDemoFight } from "../support/play.ts";
import { GENERATIONS } from "../support/table.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const request = (page) => page.locator("#sidebar .sh-request").last();
const row = (page, name) => request(page).getByRole("group", { name, exact: true });
const order = (page) => page.locator(".sh-order");

async function openTool(gm, name) {
  await gm.getByRole("tab", { name: "Actors" }).click();
  await button(gm.getByRole("group", { name: "GM tools" }), name).click();
  await gm.getByRole("tab", { name: "Chat" }).click();
  return order(gm);
}

const ask = (gm, subject, options) =>
  gm.evaluate(async (args) => (await game.system.api.requestTest(...args))?.id, [subject, options]);

async function journalOn(page) {
  const id = await page.evaluate(async () => (await game.journal.getName("Run").sheet.render({ force: true })).id);
  return page.locator(`[id="${id}"]`);
}

describe.each(GENERATIONS)("asking for a test in v%i", (generation) => {
  const seats = useDemoFight(generation);

  it("gathers the answers on one card, with Karma, through a reload and for an absent player", async () => {
    const { gm, sam, troll, table } = seats;
    const dialog = await openTool(gm, "Ask for a test");
    await dialog.getByRole("combobox", { name: "Test", exact: true }).selectOption("Body");
    await dialog.getByLabel("Target number").fill("lots");
    await dialog.getByLabel("Title").fill("<b>Gas");
    await button(dialog, "Ask").click();
    await expect
      .poll(() => order(gm).getByRole("alert").allTextContents())
      .toEqual([expect.stringContaining("“lots”")]);
    await expect.poll(() => order(gm).count()).toBe(1);
    await order(gm).getByLabel("Target number").fill("5");
    await button(order(gm), "Ask").click();

    await lastCard(sam).getByText("<b>Gas").waitFor();
    expect(await lastCard(sam).innerText()).toContain("Body · Target number 5");
    expect(await row(sam, TROLL).getByRole("button").count()).toBe(0);
    await faces(sam, Array(20).fill(4));
    await button(row(sam, SAMURAI), "Roll").click();
    await row(gm, SAMURAI).getByText("Failure").waitFor();
    expect(await button(row(sam, SAMURAI), "Take back").count()).toBe(0);

    const { karma } = await stateOf(gm, SAMURAI);
    await table.reload(sam);
    await faces(sam, Array(20).fill(5));
    await row(sam, SAMURAI).locator('[data-use="rerollFailures"]').click();
    await row(troll, SAMURAI).getByText("Success", { exact: true }).waitFor();
    await table.settle();
    expect((await stateOf(gm, SAMURAI)).karma).not.toEqual(karma);

    await faces(gm, Array(20).fill(5));
    await button(row(gm, TROLL), "Roll").click();
    await row(troll, TROLL).getByText("Success", { exact: true }).waitFor();
    expect(await sam.locator("#sidebar .chat-message:visible").count()).toBe(1);

    await button(row(gm, SAMURAI), "Take back").click();
    await button(row(sam, SAMURAI), "Roll").waitFor();
    await table.settle();
    expect((await stateOf(gm, SAMURAI)).karma).toEqual(karma);
  });

  it("shows a blind roller no difficulty, dice, outcome or button", async () => {
    const { gm, sam, troll, table } = seats;
    const id = await ask(gm, "perception", { choices: { target: 17 }, rollMode: "blind" });
    await button(row(sam, SAMURAI), "More choices").click();
    const dialog = sam.locator(".sh-roll-dialog");
    await dialog.getByLabel("Karma dice").waitFor();
    expect((await dialog.innerText()) + (await request(sam).innerText())).not.toMatch(/17|%/);
    await faces(sam, Array(20).fill(2));
    await button(dialog, "Roll").click();
    await row(gm, SAMURAI).getByText("Failure").waitFor();
    await table.settle();
    for (const page of [sam, troll]) {
      await row(page, SAMURAI).getByText("Has rolled").waitFor();
      expect(await row(page, SAMURAI).locator("button, .sh-result, .sh-facts").count()).toBe(0);
      expect(await page.locator("#sidebar .chat-message:visible").count()).toBe(1);
    }
    await sam.evaluate(([card, who]) => game.system.api.answerRequest(card, game.actors.getName(who)), [id, SAMURAI]);
    await notices(sam).getByText("has already rolled").waitFor();
  });

  it("keeps a private answer to its player, even when the GM rolls it", async () => {
    const { gm, sam, troll } = seats;
    await ask(gm, "Will power", { rollMode: "gm" });
    await faces(gm, Array(30).fill(5));
    await button(lastCard(gm), "Roll for everyone left").click();
    await row(troll, TROLL).getByText("Success", { exact: true }).waitFor();
    await row(sam, SAMURAI).getByText("Success", { exact: true }).waitFor();
    await row(sam, TROLL).getByText("Has rolled").waitFor();
  });

  it("deletes the answers with their request", async () => {
    const { gm, sam } = seats;
    const id = await ask(gm, "body");
    await button(row(sam, SAMURAI), "Roll").click();
    await row(gm, SAMURAI).locator(".sh-result").waitFor();
    await gm.evaluate(async (card) => void (await game.messages.get(card).delete()), id);
    await expect.poll(() => sam.evaluate(() => game.messages.size)).toBe(0);
  });

  it("follows links in a journal, and names what it cannot read", async () => {
    const { gm, sam } = seats;
    const content =
      "<p>@test[ BODY vs 5 ] @Test[Perception 9 blind] @Damage[6 m]{&lt;i&gt;Fall} @Damage[6Q] @Test[Juggling 7 blind]</p>";
    await gm.evaluate(async (html) => {
      const pages = [{ name: "Roof", type: "text", text: { content: html } }];
      await JournalEntry.create({ name: "Run", ownership: { default: 2 }, pages });
    }, content);
    await seats.table.settle();
    const journal = await journalOn(sam);
    expect(await journal.locator(".sh-link").allTextContents()).toEqual([
      "Body · Target number 5",
      "Perception",
      "<i>Fall",
      expect.stringContaining("“6Q” is not a damage code"),
      "This test cannot be read. A GM can see why.",
    ]);
    await button(journal, "<i>Fall").click();
    await notices(sam).getByText("Only a GM").waitFor();
    await button(journal, "Body · Target number 5").press("Enter");
    await faces(sam, Array(20).fill(4));
    await button(sam.locator(".sh-roll-dialog"), "Roll").click();
    await lastCard(gm).getByText("Failure").waitFor();

    const gmsJournal = await journalOn(gm);
    expect(await gmsJournal.locator(".sh-link").last().textContent()).toContain(
      "no attribute or skill called “Juggling”",
    );
    await button(gmsJournal, "Perception · Target number 9").click();
    await button(order(gm), "Ask").click();
    await lastCard(sam).getByText("Blind: only the GM").waitFor();
    for (const page of [gm, sam])
      await page.evaluate(async () => void (await game.journal.getName("Run").sheet.close()));
  });
});

describe("conditions, damage and healing", () => {
  const seats = useDemoFight(14);

  it("applies a scene's conditions to the weapon row, the dialog and the card, and lets the roller overrule", async () => {
    const { gm, sam, table } = seats;
    const id = await sam.evaluate(
      async (who) => (await game.actors.getName(who).sheet.render({ force: true })).id,
      SAMURAI,
    );
    const targetIn = async (within) =>
      Number(await within.locator(".sh-fact", { hasText: "Target" }).first().locator("dd").innerText());
    const weapon = sam.locator(`[id="${id}"] .sh-weapon`).first();
    const clear = await targetIn(weapon);

    const tool = await openTool(gm, "Conditions");
    await tool.getByRole("combobox", { name: "Light" }).first().selectOption("dim");
    await tool.getByRole("combobox", { name: "Smoke" }).selectOption("thermal");
    await button(tool, "Set").click();
    await expect.poll(() => targetIn(weapon)).toBeGreaterThan(clear);
    const murky = await targetIn(weapon);

    await weapon.getByRole("button", { name: /More choices/ }).click();
    const dialog = sam.locator(".sh-roll-dialog");
    const light = dialog.locator('[data-choice="light"]');
    expect(await light.locator(":checked").innerText()).toBe("Partial light + Thermal smoke");
    expect(await targetIn(dialog)).toBe(murky);
    await light.selectOption("clear");
    await expect.poll(() => targetIn(dialog)).toBe(clear);
    await light.selectOption("Partial light + Thermal smoke");
    await button(dialog, "Roll").click();
    await dialog.waitFor({ state: "detached" });
    await table.settle();
    expect(await targetIn(lastCard(sam))).toBe(murky);

    expect(await sam.evaluate(() => game.system.api.setConditions({ light: "good" }))).toBeNull();
    await gm.evaluate(() => game.system.api.setConditions({ light: "good", smoke: "none" }));
    await expect.poll(() => sam.evaluate(() => game.system.api.conditions())).toMatchObject({ light: "good" });
  });

  it("deals damage that the player resists and the GM can undo", async () => {
    const { gm, sam, table } = seats;
    const tool = await openTool(gm, "Damage");
    await tool.getByLabel("Damage code").fill("9 x");
    await tool.getByLabel(SAMURAI).check();
    await button(tool, "Deal damage").click();
    await order(gm).getByText("“9 x” is not a damage code").waitFor();
    await expect.poll(() => order(gm).count()).toBe(1);
    await order(gm).getByLabel("Damage code").fill(" 20 m  STUN");
    await button(order(gm), "Deal damage").click();

    await faces(sam, Array(40).fill(2));
    await button(lastCard(sam), "Resist").click();
    await expect.poll(async () => (await stateOf(gm, SAMURAI)).stun).toBe(3);
    await button(lastCard(gm), "Undo").click();
    await expect.poll(async () => (await stateOf(gm, SAMURAI)).stun).toBe(0);
    await table.settle();
  });

  it("heals no more than is there, and undoes it for one patient", async () => {
    const { gm, sam } = seats;
    await change(gm, SAMURAI, { "system.wounds.physical": 6 });
    await change(gm, TROLL, { "system.wounds.physical": 1 });
    const tool = await openTool(gm, "Healing");
    await tool.getByLabel("Amount").fill("4");
    for (const name of [SAMURAI, TROLL]) await tool.getByLabel(name).check();
    await button(tool, "Heal").click();
    const wounds = async () => [(await stateOf(gm, SAMURAI)).physical, (await stateOf(gm, TROLL)).physical];
    await expect.poll(wounds).toEqual([2, 0]);
    expect(await lastCard(sam).getByRole("button").count()).toBe(0);
    await button(lastCard(gm).locator(".sh-bout", { hasText: "Heals 1 box" }), "Undo").click();
    await expect.poll(wounds).toEqual([2, 1]);
  });

  it("keeps direct damage from players", async () => {
    const { sam } = seats;
    const card = await sam.evaluate(
      ([who, victim]) =>
        game.system.api.roll(game.actors.getName(who), "directDamage", {
          choices: { code: "9D" },
          targets: [game.scenes.current.tokens.getName(victim)],
        }),
      [SAMURAI, TROLL],
    );
    expect(card).toBeNull();
    await notices(sam).getByText("Only a GM").waitFor();
  });
});
