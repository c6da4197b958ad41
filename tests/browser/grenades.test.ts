import { beforeAll, describe, expect, it } from "vitest";
import { faces, give, lastCard, notices, SAMURAI, target, TROLL, useDemoFight } from "../support/play.ts";
import { GENERATIONS } from "../support/table.ts";

const GRENADE = "Offensive grenade";
const text = (page) => lastCard(page).innerText();
const row = (page, name) => lastCard(page).getByRole("group", { name, exact: true });
const victims = (page) =>
  lastCard(page)
    .locator(".sh-victim > summary")
    .evaluateAll((rows) =>
      rows.map((summary) =>
        [...summary.children]
          .slice(1, 4)
          .map((cell) => cell.textContent)
          .join(" | "),
      ),
    );
const weapon = (page, name = GRENADE) => page.getByRole("listitem", { name, exact: true });
const wounds = (page, name) =>
  page.evaluate((wanted) => game.scenes.current.tokens.getName(wanted).actor.system.wounds.physical, name);
const left = (page) =>
  page.evaluate(([who, name]) => game.actors.getName(who).items.getName(name).system.quantity, [SAMURAI, GRENADE]);
const openSheet = (page, name = SAMURAI) =>
  page.evaluate(async (who) => void (await game.actors.getName(who).sheet.render({ force: true })), name);

/** Clicks the middle of a square. */
async function clickSquare(page, column, line) {
  await page.getByText("Click where it should go off").waitFor();
  const { x, y, width } = await page.locator(".scene-grid").boundingBox();
  const square = width / (await page.evaluate(() => game.scenes.current.width / 100));
  await page.mouse.click(x + (column + 0.5) * square, y + (line + 0.5) * square);
}

describe.each(GENERATIONS)("grenades in v%i", (generation) => {
  const at = useDemoFight(generation);

  /** Six tokens on the top lines of the scene, one square to the metre. The lurker is hidden. */
  async function arrange() {
    await at.gm.evaluate(
      async ([samurai, troll]) => {
        const scene = game.scenes.current;
        const squares = { [samurai]: 2, [troll]: 9, "Ganger 1": 12, "Ganger 2": 15, Lurker: 13, "Ganger 3": 23 };
        await scene.tokens.getName("Lurker")?.delete();
        const lurker = await game.actors.getName("Ganger").getTokenDocument({ name: "Lurker", hidden: true });
        await scene.createEmbeddedDocuments("Token", [lurker.toObject()]);
        for (const [name, column] of Object.entries(squares))
          await scene.tokens.getName(name).update({ x: 100 * column, y: 100 });
        await game.actors
          .getName(samurai)
          .items.find(({ type }) => type === "sr2Explosive")
          .update({ system: { quantity: 3 } });
      },
      [SAMURAI, TROLL],
    );
    await at.table.settle();
    for (const page of [at.gm, at.sam, at.troll]) await page.evaluate(() => practice.clearFaces());
  }

  beforeAll(async () => {
    await at.gm.evaluate(async () => void (await game.system.api.rules.applyPreset("book")));
    await give(at.gm, SAMURAI, `sr2-explosives/${GRENADE}`);
    await give(at.gm, SAMURAI, "sr2-skills/Throwing Weapons", { rating: 3 });
  });

  it("go off among six tokens of three owners, and Karma changes who is caught", async () => {
    await arrange();
    await openSheet(at.sam);
    // One success takes 2 m off a scatter of 4, straight ahead.
    await faces(at.sam, [5, 2, 2, 1, 4]);
    await faces(at.gm, Array(24).fill(1));
    await weapon(at.sam).getByRole("button", { name: "Attack", exact: true }).click();
    await clickSquare(at.sam, 12, 1);
    await at.table.settle();

    const seen = ["Ganger 2 | 1 m | 9S", "Ganger 1 | 2 m | 8S", `${TROLL} | 5 m | 5S`, "Ganger 3 | 9 m | 1S"];
    expect(await victims(at.troll)).toEqual(seen);
    expect(await victims(at.gm)).toContain("Lurker | 1 m | 9S");
    expect(await lastCard(at.sam).innerHTML()).not.toContain("Lurker");
    expect(await lastCard(at.sam).locator(".sh-figure-victim").count()).toBe(4);
    expect(
      await lastCard(at.troll)
        .getByRole("img", { name: /went off 2 m from the aim point/ })
        .count(),
    ).toBe(1);
    expect([await wounds(at.gm, "Lurker"), await wounds(at.gm, "Ganger 3")]).toEqual([6, 6]);
    expect(await lastCard(at.sam).getByRole("button", { name: "Resist" }).count()).toBe(0);

    await faces(at.troll, Array(30).fill(1));
    await row(at.troll, TROLL).getByRole("button", { name: "Resist" }).click();
    await at.table.settle();
    expect(await wounds(at.gm, TROLL)).toBe(6);

    await at.table.reload(at.sam);
    await faces(at.sam, [5, 2]);
    await lastCard(at.sam)
      .getByRole("button", { name: /Re-?roll/i })
      .click();
    await at.table.settle();
    expect(await victims(at.troll)).toEqual(["Ganger 1 | 0 m | 10S", `${TROLL} | 3 m | 7S`, "Ganger 2 | 3 m | 7S"]);
    expect([await wounds(at.gm, "Ganger 1"), await wounds(at.gm, "Ganger 3")]).toEqual([10, 0]);
    expect(await left(at.gm)).toBe(2);

    await row(at.gm, "Ganger 1").locator("summary").first().click();
    await row(at.gm, "Ganger 1").getByRole("button", { name: "Distance and walls" }).click();
    await at.gm.getByLabel("Rating of a barrier between").fill("8");
    await at.gm.getByRole("button", { name: "Apply" }).click();
    await at.table.settle();
    expect(await row(at.gm, "Ganger 1").innerText()).toMatch(/rating 8 holds[^]*does not reach them/);
    expect(await wounds(at.gm, "Ganger 1")).toBe(0);
  });

  it("spend nothing when the aim is given up, and show no bystander before the throw", async () => {
    await arrange();
    await openSheet(at.sam);
    await weapon(at.sam).getByRole("button", { name: "Attack", exact: true }).click();
    await at.sam.getByText("Click where it should go off").waitFor();
    await at.sam.keyboard.press("Escape");
    expect(await notices(at.sam).innerText()).toContain("nothing was spent");
    expect(await left(at.gm)).toBe(3);

    await target(at.sam, "Ganger 1");
    await weapon(at.sam).getByRole("button", { name: "More choices" }).click();
    const dialog = await at.sam.locator(".sh-roll-dialog").innerText();
    expect(dialog).toMatch(/Ganger 1[^]*Caught/i);
    expect(dialog).not.toMatch(/Lurker|Ganger 2|unseen/i);
  });

  it("are set off by the GM with no thrower, and may catch nobody", async () => {
    await arrange();
    await at.gm.evaluate(async (name) => {
      const pack = game.packs.get("sr-safehouse.sr2-explosives");
      const item = await pack.getDocument(pack.index.getName(name)._id);
      await item.sheet.render({ force: true });
    }, "Defensive grenade");
    await at.gm.getByRole("button", { name: "Set off as a trap" }).click();
    await clickSquare(at.gm, 19, 8);
    await at.table.settle();
    expect(await text(at.gm)).toMatch(/Set off in place[^]*Nobody is caught/);
    expect(await text(at.sam)).toContain("Nobody you know of is caught");
  });

  it("let the GM type each victim's distance when nothing was measured", async () => {
    await arrange();
    await faces(at.sam, [5, 2, 2, 1, 4]);
    await at.sam.evaluate(
      ([who, name]) =>
        game.system.api.attack(game.actors.getName(who).items.getName(name), { targets: [] }).then(() => null),
      [SAMURAI, GRENADE],
    );
    await at.table.settle();
    expect(await lastCard(at.sam).getByRole("button", { name: "Add a victim" }).count()).toBe(0);
    await lastCard(at.gm).getByRole("button", { name: "Add a victim" }).click();
    await at.gm.getByLabel("Who").selectOption({ label: SAMURAI });
    await at.gm.getByLabel("Metres from the blast", { exact: true }).fill("near");
    await at.gm.getByRole("button", { name: "Apply" }).click();
    expect(await notices(at.gm).innerText()).toContain("near");
    await at.gm.locator("input[value=near]").fill("3,5");
    await at.gm.getByRole("button", { name: "Apply" }).click();
    await at.table.settle();
    expect(await victims(at.sam)).toEqual([`${SAMURAI} | 3.5 m | 7S`]);
    expect(await row(at.sam, SAMURAI).getByRole("button", { name: "Resist" }).isVisible()).toBe(true);
  });

  it("are thrown at a typed range by a player whose canvas is off", async () => {
    await arrange();
    const page = await at.table.join("player1", { canvas: false });
    await openSheet(page);
    await faces(page, [5, 2, 2, 1, 4]);
    await weapon(page).getByRole("button", { name: "Attack", exact: true }).click();
    await at.table.settle();
    expect(await text(page)).toContain("Nobody you know of is caught");
    expect(await lastCard(at.gm).getByRole("button", { name: "Add a victim" }).isVisible()).toBe(true);
    await page.close();
  });

  it("draw the dice of someone in a crowd once their row is opened", async () => {
    await arrange();
    const crowd = await at.gm.evaluate(async () => {
      const token = await game.actors.getName("Ganger").getTokenDocument({ name: "Extra", x: 1900, y: 800 });
      const tokens = await game.scenes.current.createEmbeddedDocuments("Token", Array(13).fill(token.toObject()));
      const pack = game.packs.get("sr-safehouse.sr2-explosives");
      const item = await pack.getDocument(pack.index.getName("Defensive grenade")._id);
      await game.system.api.setOff(item, { point: { x: 1950, y: 850 } });
      return tokens.map(({ id }) => id);
    });
    await at.table.settle();
    const rolls = () => lastCard(at.gm).locator('.sh-victim [data-slot="response"]');
    expect([(await victims(at.gm)).length, await rolls().count()]).toEqual([13, 0]);
    await row(at.gm, "Extra").first().locator("summary").first().click();
    await rolls().waitFor();
    await at.gm.evaluate(async (ids) => void (await game.scenes.current.deleteEmbeddedDocuments("Token", ids)), crowd);
  });

  it("of the fourth edition catch only that edition's characters who have a body, and follow Edge", async () => {
    await arrange();
    await at.gm.evaluate(async () => {
      const player = game.users.players[0].id;
      const cast = [
        [{ name: "Sapper", type: "sr4Runner", ownership: { [player]: 3 }, system: { attributes: { edge: 2 } } }, 6],
        [{ name: "Guard", type: "sr4Npc" }, 12],
        [{ name: "Courier", type: "sr4Sprite" }, 13],
      ];
      for (const [data, column] of cast) {
        const token = await (await Actor.create(data)).getTokenDocument({ x: 100 * column, y: 200 });
        await game.scenes.current.createEmbeddedDocuments("Token", [token.toObject()]);
      }
    });
    await give(at.gm, "Sapper", "sr4-explosives/High-explosive grenade");
    await at.table.settle();
    await openSheet(at.sam, "Sapper");
    await target(at.sam, "Guard");
    await faces(at.sam, [2, 2, 1, 2, 5, 5]);
    await faces(at.gm, Array(9).fill(2));
    await weapon(at.sam, "High-explosive grenade").getByRole("button", { name: "Attack", exact: true }).click();
    await at.table.settle();
    expect(await victims(at.gm)).toEqual(["Guard | 2 m | 6P"]);
    expect(await wounds(at.gm, "Guard")).toBe(6);
    await lastCard(at.sam).locator('[data-use="edgeDice"]').click();
    await at.table.settle();
    expect(await wounds(at.gm, "Guard")).toBe(10);
  });
});
