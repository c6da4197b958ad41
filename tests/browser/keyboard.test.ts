// Play with no pointer: only Tab, Enter, Space, the arrows and typing.
import { describe, expect, it } from "vitest";
import { faces, give, lastCard, notices, SAMURAI, stateOf, TROLL, useDemoFight } from "../support/play.ts";

const MOST_STOPS = 250;

const button = (within, name) => within.getByRole("button", { name, exact: true }).first();
const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);
const keepsFocus = (area) =>
  expect.poll(() => area.evaluate((element) => element.contains(document.activeElement))).toBe(true);

/** Tabs until the control has the focus, which must then be seen. */
async function tabTo(control, key = "Tab") {
  const element = await control.elementHandle();
  for (let stop = 0; stop < MOST_STOPS && !(await hasFocus(element)); stop++) await control.page().keyboard.press(key);
  expect(await hasFocus(control)).toBe(true);
  expect(await control.evaluate((focused) => getComputedStyle(focused).outlineStyle)).not.toBe("none");
}

describe("the keyboard", () => {
  const at = useDemoFight(14);

  async function press(control, key = "Enter") {
    await tabTo(control);
    await control.page().keyboard.press(key);
    await at.table.settle();
  }

  /** A question opens with the focus on its list. */
  async function choose(page, question, typed, answer) {
    const list = page.locator("dialog").getByRole("combobox", { name: question });
    await expect.poll(() => hasFocus(list)).toBe(true);
    await page.keyboard.type(typed);
    await press(button(page.locator("dialog"), answer));
  }

  /** Tokens, the sidebar and the way to a sheet are Foundry's, so the walk starts at the window's first control. */
  async function sheetOf(page, name) {
    await page.evaluate(async (who) => void (await game.actors.getName(who).sheet.render({ force: true })), name);
    const sheet = page.locator(".sh-actor-sheet");
    await sheet.getByRole("textbox", { name: "Name", exact: true }).focus();
    return sheet;
  }

  it("fires, picks a defender, resists and undoes, and the focus stays where the play is", async () => {
    const fire = button(await sheetOf(at.sam, SAMURAI), "Fire");
    await faces(at.sam, Array(20).fill(5));
    await press(fire, "Space");
    expect(await hasFocus(fire)).toBe(true);

    await at.sam.getByRole("textbox", { name: "Chat message" }).focus();
    await tabTo(lastCard(at.sam).getByRole("combobox"), "Shift+Tab");
    await at.sam.keyboard.type("Troll");
    await press(button(lastCard(at.sam), "Pick"));
    await keepsFocus(lastCard(at.sam));

    const card = lastCard(at.troll);
    await faces(at.troll, Array(30).fill(2));
    await press(button(card, "Resist"));
    await expect.poll(async () => (await stateOf(at.gm, TROLL)).physical).toBeGreaterThan(0);
    await keepsFocus(card);

    await press(button(lastCard(at.gm), "Undo"));
    await expect.poll(async () => (await stateOf(at.gm, TROLL)).physical).toBe(0);
    await keepsFocus(lastCard(at.gm));
  });

  it("shows a hint that the pointer would, and adds from a compendium without dragging", async () => {
    const sheet = await sheetOf(at.sam, SAMURAI);
    const tile = sheet.locator(".sh-tile[data-tooltip-text]").first();
    await tabTo(tile);
    expect(await at.sam.getByRole("tooltip").innerText()).toBe(await tile.getAttribute("data-tooltip-text"));

    await press(button(sheet, "From a compendium"));
    await choose(at.sam, "What does", "Combat axe", "Add");
    await button(sheet, "Open Combat axe").waitFor();
    await expect.poll(() => hasFocus(button(sheet, "From a compendium"))).toBe(true);
  });

  it("stays in the list when it deletes a row", async () => {
    const sheet = await sheetOf(at.sam, SAMURAI);
    await press(button(sheet, "Delete Combat axe"));
    await tabTo(button(at.sam.locator("dialog"), "Yes"), "Shift+Tab");
    await at.sam.keyboard.press("Enter");
    await button(sheet, "Open Combat axe").waitFor({ state: "detached" });
    await keepsFocus(sheet.getByRole("group", { name: "Melee weapons" }));
  });

  it("comes back to the sheet from the roll dialog, and changes the picture", async () => {
    const sheet = await sheetOf(at.sam, SAMURAI);
    const portrait = button(sheet, `Change the picture of ${SAMURAI}`);
    await press(button(sheet, "Roll Body"));
    await faces(at.sam, Array(20).fill(3));
    await press(button(at.sam.locator(".sh-roll-dialog"), "Roll"));
    await expect.poll(() => hasFocus(button(sheet, "Roll Body"))).toBe(true);

    await tabTo(portrait, "Shift+Tab");
    await at.sam.keyboard.press("Enter");
    await press(button(at.sam.locator("dialog"), "Save"));
    await at.sam.locator("dialog").waitFor({ state: "detached" });
  });

  it("moves a row, and puts a weapon and an attribute on free slots of the hotbar", async () => {
    const sheet = await sheetOf(at.sam, SAMURAI);
    await press(sheet.getByRole("tab", { name: "Skills" }));
    const skills = () => sheet.getByRole("group", { name: "Skills" }).locator(".sh-rolls").allInnerTexts();
    for (const [place, order] of [
      ["At the top", ["Bike", "Firearms", "Armed Combat"]],
      ["Below Firearms", ["Firearms", "Bike", "Armed Combat"]],
    ]) {
      await press(button(sheet, "Move a row"));
      await choose(at.sam, "Which row", "Bike", "Pick a row");
      await choose(at.sam, "Where does Bike go?", place, "Move");
      await expect.poll(async () => (await skills()).slice(0, 3)).toEqual(order);
    }

    for (const name of ["Smart SMG", "Perception"]) {
      await press(button(sheet, "Put a roll on the hotbar"));
      await choose(at.sam, "Which roll", name, "Add");
      await notices(at.sam).getByText(`${name} is in slot`).waitFor();
    }
    const slots = await at.sam.evaluate(() => [1, 2].map((slot) => game.macros.get(game.user.hotbar[slot]).name));
    expect(slots).toEqual(["Smart SMG", "Perception"]);

    await at.sam.evaluate(async () => {
      const full = Array.from({ length: 50 }, (_, index) => [index + 1, game.user.hotbar[1]]);
      await game.user.update({ hotbar: Object.fromEntries(full) });
    });
    await press(button(sheet, "Put a roll on the hotbar"));
    await choose(at.sam, "Which roll", "Body", "Add");
    await notices(at.sam).getByText("Your hotbar is full").waitFor();
  });

  it("moves an accessory to another weapon", async () => {
    const sheet = await sheetOf(at.sam, SAMURAI);
    await press(sheet.getByRole("tab", { name: "Gear" }));
    await tabTo(sheet.getByRole("combobox", { name: /Shock pad/ }));
    await at.sam.keyboard.type("Smart h");
    await press(sheet.getByRole("tab", { name: "Action" }));
    await sheet.getByRole("listitem", { name: "Smart heavy pistol" }).getByText("Shock pad").waitFor();
  });

  it("aims a grenade with the arrow keys, and never at the thrower's feet by a repeated Enter", async () => {
    await give(at.gm, SAMURAI, "sr2-explosives/Offensive grenade");
    await at.gm.evaluate(
      async (places) => {
        for (const [name, x, y] of places) await game.scenes.current.tokens.getName(name).update({ x, y });
      },
      [
        [SAMURAI, 100, 0],
        [TROLL, 700, 100],
      ],
    );
    const sheet = await sheetOf(at.sam, SAMURAI);
    await press(sheet.getByRole("tab", { name: "Action" }));
    await faces(at.sam, Array(20).fill(1));
    await faces(at.gm, Array(60).fill(1));
    await press(button(sheet.getByRole("listitem", { name: "Offensive grenade" }), "Attack"));
    const banner = at.sam.locator(".sh-aiming");
    await banner.getByText("arrow keys").waitFor();
    // The scene's edge stops the first step.
    for (const key of ["Enter", "ArrowUp", "Shift+ArrowRight", "ArrowRight", "ArrowDown"])
      await at.sam.keyboard.press(key);
    expect(await banner.innerText()).toContain("6.1 m away");
    const middleOf = async (thing) => thing.boundingBox().then((box) => Math.round(box.x + box.width / 2));
    const floor = await at.sam.locator(".scene-grid").boundingBox();
    const width = await at.sam.evaluate(() => game.scenes.current.width);
    expect(await middleOf(at.sam.locator(".sh-crosshair"))).toBeCloseTo(floor.x + (750 * floor.width) / width, -1);

    await at.sam.keyboard.press("Enter");
    await expect.poll(() => lastCard(at.sam).textContent()).toMatch(/Offensive grenade[^]*6\.1 m/);
    expect(await at.sam.locator(".sh-crosshair, .sh-aiming").count()).toBe(0);
  });

  it("seats a driver without dragging", async () => {
    await at.gm.evaluate(async () => void (await Actor.create({ name: "Van", type: "sr2Vehicle" })));
    const sheet = await sheetOf(at.gm, "Van");
    await press(button(sheet, "Seat someone"));
    await choose(at.gm, "Van", "Troll", "Add");
    await sheet.getByRole("group", { name: "Crew" }).getByRole("listitem", { name: TROLL }).waitFor();
  });

  it("holds an action, steps in and ends the turn in the tracker", async () => {
    await faces(at.gm, Array(20).fill(3));
    await at.gm.evaluate(async () => void (await game.combat.startCombat()));
    const acting = () => at.gm.evaluate(() => game.combat.combatant.name);
    await press(at.gm.getByRole("tab", { name: "Combat" }));
    const tracker = at.gm.getByRole("tabpanel", { name: "Combat" });
    const first = await acting();

    await press(tracker.locator("[data-sh-control=hold]").first());
    await expect.poll(acting).not.toBe(first);
    await keepsFocus(tracker);

    await press(tracker.locator("[data-sh-control=stepIn]"));
    await expect.poll(acting).toBe(first);
    await keepsFocus(tracker);

    await press(tracker.locator("[data-action=nextTurn]"));
    await expect.poll(acting).not.toBe(first);
    await keepsFocus(tracker);
  });
});
