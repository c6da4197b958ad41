// Where the system meets Foundry's own habits: its keys, its notifications, its editor and its windows.
import { describe, expect, it } from "vitest";
import { attack, change, faces, lastCard, SAMURAI, useDemoFight } from "../support/play.ts";
import { GENERATIONS } from "../support/table.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });

describe.each(GENERATIONS)("inside Foundry v%i", (generation) => {
  const at = useDemoFight(generation);

  async function samuraiSheet() {
    await at.sam.evaluate(async () => void (await game.user.character.sheet.render({ force: true })));
    return at.sam.locator(".sh-actor-sheet");
  }

  async function gangerHits() {
    await faces(at.gm, [5, 5, 1]);
    const id = await attack(at.gm, "Ganger 1", [SAMURAI]);
    await at.table.settle();
    return id;
  }

  it("keeps Tab and Space from Foundry's key bindings on a card", async () => {
    await gangerHits();
    await faces(at.sam, [6, 1, 5, 5, 5, 5, 5, 5, 5, 5]);
    await button(lastCard(at.sam), "Resist").press("Tab");
    expect(await at.sam.evaluate(() => document.activeElement.dataset.cardAction)).toBe("answerInFull");
    await button(lastCard(at.sam), "Resist").press("Space");
    await expect.poll(() => lastCard(at.troll).innerText()).not.toContain("Waiting for");
  });

  it("shows a card again when it is answered, to someone who is looking at the tracker", async () => {
    await gangerHits();
    const notifying = (chatNotifications) =>
      at.gm.evaluate(async (uiConfig) => void (await game.settings.set("core", "uiConfig", uiConfig)), {
        chatNotifications,
      });
    await at.gm.getByRole("tab", { name: "Combat" }).click();
    await notifying("cards");
    // A notification is gone after a few seconds.
    const shown = at.gm.locator("#chat-notifications .chat-message:visible").filter({ hasText: "Physical wound" });
    const appeared = shown.waitFor();
    await faces(at.sam, [1, 1, 1, 1, 1, 5, 5, 5, 5, 5]);
    await button(lastCard(at.sam), "Resist").click();
    await expect(appeared).resolves.toBeUndefined();
    await notifying("pip");
    await at.gm.getByRole("tab", { name: "Chat" }).click();
  });

  async function popOutLog(page) {
    await page.getByRole("tab", { name: "Chat" }).click({ button: "right" });
    await page.locator("#chat-popout .sh-card").waitFor();
    return page.locator("#chat-popout");
  }

  it("plays a card in the popped-out log, keeps the focus there, and plays on once that is closed", async () => {
    await gangerHits();
    const log = await popOutLog(at.sam);
    await faces(at.sam, [1, 1, 1, 1, 1, 5, 5, 5, 5, 5]);
    for (const key of ["Tab", "Enter"]) await button(log, "Resist").press(key);
    for (const card of [log, lastCard(at.sam)]) await expect.poll(() => card.innerText()).toContain("Physical wound");
    await expect.poll(() => log.evaluate((element) => element.contains(document.activeElement))).toBe(true);

    await at.sam.evaluate(async () => void (await ui.chat.popout.close()));
    await button(lastCard(at.gm), "Undo").click();
    await expect.poll(() => lastCard(at.sam).innerText()).toContain("Undone");
  });

  it.runIf(generation === 14)("keeps Tab from the key bindings, and the focus on a card, when detached", async () => {
    await gangerHits();
    await popOutLog(at.sam);
    const opening = at.sam.waitForEvent("popup");
    await at.sam.evaluate(() => {
      const detached = window.open();
      Hooks.callAll("openDetachedWindow", "log", detached);
      detached.document.body.append(ui.chat.popout.element);
    });
    const page = await opening;
    await button(page, "Resist").press("Tab");
    expect(await button(page, "Resist").getAttribute("data-keyboard-focus")).toBe("true");
    await faces(at.sam, [1, 1, 1, 1, 1, 5, 5, 5, 5, 5]);
    await button(page, "Resist").press("Enter");
    await page.getByText("Physical wound").first().waitFor();
    await expect.poll(() => page.evaluate(() => document.activeElement.closest(".chat-message") !== null)).toBe(true);
    await at.sam.evaluate(async () => void (await ui.chat.popout.close()));
    await page.close();
  });

  it("redraws the log's card although another copy was drawn first", async () => {
    const id = await gangerHits();
    await at.troll.evaluate((card) => {
      Hooks.once("createChatMessage", () => void game.messages.get(card).renderHTML());
    }, id);
    await at.gm.evaluate(async (card) => void (await game.system.api.takeBack(card)), id);
    await expect.poll(() => lastCard(at.troll).getAttribute("class")).toContain("sh-withdrawn");
  });

  it("runs a fight from the popped-out tracker", async () => {
    await at.gm.getByRole("tab", { name: "Combat" }).click({ button: "right" });
    const tracker = at.gm.locator("#combat-popout");
    await faces(at.gm, Array(20).fill(3));
    await button(tracker, "Begin combat").click();
    await tracker.locator("[data-sh-control=hold]").first().click();
    for (const copy of [tracker, at.gm.locator("#combat")])
      await expect.poll(() => copy.locator("[data-sh-control=stepIn]").count()).toBe(1);
    await at.gm.evaluate(async () => {
      await ui.combat.popout.close();
      await game.combat.delete();
    });
  });

  it("saves a new portrait, and nothing else with it", async () => {
    const sheet = await samuraiSheet();
    const stored = () => at.gm.evaluate((name) => game.actors.getName(name).toObject(), SAMURAI);
    const before = await stored();
    await sheet.locator(".sh-portrait").click();
    await at.sam.getByLabel("Image path").fill("icons/svg/skull.svg");
    await button(at.sam.getByRole("dialog", { name: "Change image" }), "Save").click();
    await expect.poll(async () => (await stored()).img).toBe("icons/svg/skull.svg");
    expect((await stored()).system).toEqual(before.system);
  });

  it("shows the whole of a description, and saves one that was edited by keyboard", async () => {
    await at.sam.evaluate(async () => {
      const item = game.user.character.items.getName("Firearms");
      await item.update({ "system.description": "<p>One</p><p>Two</p><p>Three</p><p>Four</p>" });
      await item.sheet.render({ force: true });
    });
    const sheet = at.sam.locator(".sh-item-sheet");
    const text = sheet.locator(".editor-content");
    expect(await text.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);

    await button(sheet, "Edit text").press("Enter");
    await at.sam.keyboard.type("Zero ");
    await button(sheet, "Save text").press("Enter");
    await expect.poll(() => text.innerText()).toContain("Zero One");
    expect(await button(sheet, "Edit text").isVisible()).toBe(true);
  });

  it("folds a minimised window down to its title", async () => {
    await at.sam.evaluate(() => game.system.api.rules.open());
    const window = at.sam.locator(".sh-rules");
    await window.locator(".window-title").dblclick();
    expect(await window.locator(".window-content").isVisible()).toBe(false);
    expect((await window.boundingBox()).height).toBeLessThan(50);
  });

  it("redraws token bars when a rule changes what they count", async () => {
    const playBy = (option) =>
      at.gm.evaluate(async (name) => void (await game.system.api.rules.set("damage.hitLocation", name)), option);
    const filled = () => at.sam.locator(".board-token .bar1").getAttribute("style");
    await change(at.gm, SAMURAI, { "system.wounds.physical": 3 });
    await expect.poll(filled).toBe("--filled: 0.7");
    const { option: book } = await at.gm.evaluate(() => game.system.api.rules.get("damage.hitLocation"));
    await playBy("track");
    await expect.poll(filled).not.toBe("--filled: 0.7");
    await playBy(book);
  });
});
