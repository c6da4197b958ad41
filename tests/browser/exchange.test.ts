import { describe, expect, it } from "vitest";
import {
  attack,
  change,
  faces,
  lastCard,
  notices,
  SAMURAI,
  setting,
  stateOf,
  target,
  TROLL,
  useDemoFight,
} from "../support/play.ts";
import { GENERATIONS } from "../support/table.ts";

const press = (page, name) => lastCard(page).getByRole("button", { name }).click();
const text = (page) => lastCard(page).innerText();

/** Knockdown dice with which Body 4 stays standing. */
const STANDS = [5, 5, 5, 5];

describe.each(GENERATIONS)("an exchange in v%i", (generation) => {
  const at = useDemoFight(generation);

  /** A ganger's 9M pistol hits the samurai with two successes. */
  async function gangerHits(options = {}) {
    await faces(at.gm, [5, 5, 1]);
    const id = await attack(at.gm, "Ganger 1", [SAMURAI], options);
    await at.table.settle();
    return id;
  }

  it("lets a player wound an NPC with two messages and four writes besides the status, on that copy alone", async () => {
    await faces(at.sam, [2, 2, 1, 1, 1, 1]);
    await faces(at.gm, [1, 1, 1, 1, 1, 2]);
    await attack(at.sam, SAMURAI, ["Ganger 1"], { choices: { mode: "BF" } });
    await at.table.settle();

    // A status takes two writes: its effect, and the note on the actor that it is shown.
    expect(
      at.table
        .writes()
        .map(({ seat, documentName }) => `${seat} ${documentName}`)
        .sort(),
    ).toEqual(["gm ActiveEffect", "gm Actor", "gm Actor", "gm ChatMessage", "player1 ChatMessage", "player1 Item"]);
    expect(await text(at.troll)).toMatch(/10S[^]*Deadly Physical wound/);
    expect(await stateOf(at.gm, SAMURAI)).toMatchObject({ rounds: 29 });
    expect(await stateOf(at.gm, "Ganger 1")).toMatchObject({ physical: 10, statuses: ["dying"] });
    expect(await stateOf(at.gm, "Ganger 2")).toMatchObject({ physical: 0, statuses: [] });
    expect(await at.gm.evaluate(() => game.actors.getName("Ganger").system.wounds.physical)).toBe(0);
    expect(await at.sam.locator("#sidebar .chat-message:visible").count()).toBe(1);
  });

  it("lets only the defender's owners resist, once, even after a reload and a double click", async () => {
    await gangerHits();
    expect(await text(at.troll)).toContain("Waiting for Street Samurai");
    expect(await lastCard(at.troll).getByRole("button").count()).toBe(0);

    await at.table.reload(at.sam);
    await faces(at.sam, [1, 1, 1, 1, 4, 1, 4, ...STANDS]);
    await lastCard(at.sam).getByLabel("Pool dice").fill("2");
    await lastCard(at.sam).getByRole("button", { name: "Resist" }).dblclick();
    await at.table.settle();

    expect(await stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 3 });
    expect(await stateOf(at.gm, "Ganger 1")).toMatchObject({ rounds: 14 });
    expect(await stateOf(at.gm, "Ganger 2")).toMatchObject({ rounds: 15 });
    expect(at.table.writes()).toHaveLength(4);
    expect(await lastCard(at.sam).locator(".sh-die").count()).toBe(11);
    expect(await lastCard(at.troll).locator(".sh-die").count()).toBe(0);
    expect(await lastCard(at.gm).locator(".sh-die").count()).toBe(14);
    expect(await text(at.troll)).toMatch(/9M[^]*Moderate Physical wound: 3 boxes/);
    expect(await text(at.troll)).not.toMatch(/target|success|armour/i);
  });

  it("replaces the wound when Karma is spent after a reload, and charges once", async () => {
    await gangerHits();
    await faces(at.sam, [1, 2, 2, 2, 2, ...STANDS]);
    await press(at.sam, "Resist");
    await at.table.reload(at.sam);
    expect(await stateOf(at.sam, SAMURAI)).toMatchObject({ physical: 6 });

    await faces(at.sam, [4, 4, 4, 4, 1]);
    await lastCard(at.sam)
      .getByRole("button", { name: /Reroll/ })
      .dblclick();
    await at.table.settle();
    expect(await stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 1, karma: { pool: 1, spent: 1 } });
    expect(await text(at.gm)).toContain("Light Physical wound");
    expect(
      await lastCard(at.sam)
        .getByRole("button", { name: /Reroll/ })
        .count(),
    ).toBe(0);
  });

  it("lets only a GM undo a wound, overflow and status included, and apply it again", async () => {
    await change(at.gm, SAMURAI, { "system.wounds.physical": 6 });
    await gangerHits();
    await faces(at.sam, [1, 2, 2, 2, 2]);
    await press(at.sam, "Resist");
    await at.table.settle();
    expect(await stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 12, statuses: ["dying"] });
    expect(
      await lastCard(at.sam)
        .getByRole("button", { name: /Undo|Take back/ })
        .count(),
    ).toBe(0);

    await press(at.gm, "Undo");
    await expect.poll(() => stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 6, statuses: [] });
    await press(at.gm, "Apply again");
    await expect.poll(() => stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 12 });
    await press(at.gm, "Take back");
    await expect.poll(() => stateOf(at.gm, "Ganger 1")).toMatchObject({ rounds: 15 });
    await expect.poll(() => stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 6 });
  });

  it("rolls at a typed range with nothing targeted, and picks the defender on the card", async () => {
    await faces(at.sam, [5, 1, 1, 1, 1, 1]);
    await attack(at.sam, SAMURAI, [], { weapon: "Smart heavy pistol", choices: { range: " 20,5 " } });
    await lastCard(at.sam).getByText("Modifiers").click();
    expect(await text(at.sam)).toContain("Long range (20.5 m)");

    await faces(at.gm, [1, 1, 1, 1, 1, 2]);
    await lastCard(at.sam).getByLabel("Defender").selectOption({ label: "Ganger 3" });
    await press(at.sam, "Pick");
    await expect.poll(() => stateOf(at.gm, "Ganger 3")).toMatchObject({ physical: 3 });
  });

  it("spreads full auto over several targets on one card", async () => {
    await faces(at.sam, Array(12).fill(5));
    await attack(at.sam, SAMURAI, ["Ganger 1", "Ganger 2"], { choices: { mode: "FA", rounds: 4 } });
    await at.table.settle();
    expect(await lastCard(at.gm).locator(".sh-result").count()).toBe(2);
    expect(await stateOf(at.gm, SAMURAI)).toMatchObject({ rounds: 28 });
    expect(await at.gm.evaluate(() => game.messages.size)).toBe(2);
  });

  it("names the cause of a refusal, and spends nothing", async () => {
    await at.sam.evaluate(async () => {
      await game.user.character.items.getName("Smart heavy pistol").update({ "system.magazine.rounds": 0 });
    });
    await at.table.settle();
    at.table.resetWrites();
    await attack(at.sam, SAMURAI, ["Ganger 1"], { weapon: "Smart heavy pistol" });
    await attack(at.sam, SAMURAI, ["Ganger 1"], { choices: { pool: 9 } });
    await attack(at.sam, SAMURAI, ["Ganger 1"], { choices: { extraDice: 200 } });
    await attack(at.sam, TROLL, ["Ganger 1"]);
    await at.sam.evaluate(() =>
      game.system.api.attack(game.user.character.items.getName("Smart SMG"), { targets: ["Actor.gone"] }),
    );

    const said = (await notices(at.sam).allInnerTexts()).join("\n");
    for (const cause of [
      "is empty",
      "9 asked for, 7 left",
      "206 dice are too many",
      "do not own Troll",
      "has been deleted",
    ]) {
      expect(said).toContain(cause);
    }
    expect(at.table.writes()).toEqual([]);
  });

  it("waits for the GM's click when NPCs do not resist on their own, and opens their numbers on request", async () => {
    await setting(at.gm, "npcsResist", false);
    await faces(at.sam, [5, 1, 1, 1, 1, 1]);
    await attack(at.sam, SAMURAI, ["Ganger 1"], { weapon: "Smart heavy pistol" });
    await at.table.settle();
    expect(await text(at.sam)).toContain("Waiting for Ganger 1");
    await faces(at.gm, [1, 1, 1, 2]);
    await press(at.gm, "Resist");
    await expect.poll(() => stateOf(at.gm, "Ganger 1")).toMatchObject({ physical: 3 });
    await setting(at.gm, "npcsResist", true);

    expect(await lastCard(at.sam).locator(".sh-die").count()).toBe(6);
    await setting(at.gm, "openNpcNumbers", true);
    await expect.poll(() => lastCard(at.sam).locator(".sh-die").count()).toBe(14);
    await setting(at.gm, "openNpcNumbers", false);
  });

  it("does not name a hidden attacker, and shows a name as it was typed", async () => {
    await at.gm.evaluate(
      async () =>
        void (await game.scenes.current.tokens.getName("Ganger 1").update({ name: "<b>Ghost", hidden: true })),
    );
    await faces(at.gm, [5, 5, 1]);
    await attack(at.gm, "<b>Ghost", [SAMURAI]);
    await at.table.settle();
    expect(await at.sam.locator("#sidebar .chat-log").innerHTML()).not.toMatch(/Ghost|ganger/);

    await attack(at.gm, SAMURAI, ["<b>Ghost"]);
    await at.table.settle();
    expect(await text(at.gm)).toContain("Against <b>Ghost");
  });

  it("ignores a card or a reply made in the name of an actor that its author does not own", async () => {
    const id = await gangerHits();
    await at.troll.evaluate(async (cardId) => {
      const { system } = game.messages.get(cardId).toObject();
      const [{ action, opponent }] = system.card.bouts;
      const test = { ...action, by: opponent, dice: [], charges: [] };
      await ChatMessage.create({
        type: "reply",
        system: { cardId, revision: 1, replies: [{ kind: "respond", bout: 0, test }] },
      });
      system.card.bouts[0].opponent = { ...opponent, uuid: game.scenes.current.tokens.getName("Ganger 2").actor.uuid };
      await ChatMessage.create({ type: "card", system });
    }, id);
    await at.table.settle();
    expect(await stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 0 });
    expect(await stateOf(at.gm, "Ganger 1")).toMatchObject({ rounds: 14 });
    expect(await at.gm.evaluate(() => game.messages.size)).toBe(3);
  });

  it("takes the wound back when a defence is deleted, and lands the one that is rolled in its place", async () => {
    await gangerHits();
    await faces(at.sam, [1, 2, 2, 4, 4]);
    await press(at.sam, "Resist");
    await expect.poll(() => stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 3 });
    await at.gm.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
    await expect.poll(() => stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 0, statuses: [] });
    await at.table.settle();
    await at.sam.evaluate(() => practice.clearFaces());
    await faces(at.sam, [4, 4, 4, 4, 1]);
    await press(at.sam, "Resist");
    await expect.poll(() => stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 1 });
  });

  it("drops a player's target when it is hidden", async () => {
    await target(at.sam, "Ganger 1");
    await at.gm.evaluate(
      async () => void (await game.scenes.current.tokens.getName("Ganger 1").update({ hidden: true })),
    );
    await at.table.settle();
    await at.sam.evaluate(async () => void (await game.system.api.use(game.user.character.items.getName("Smart SMG"))));
    await expect.poll(() => text(at.sam)).toContain("Smart SMG");
    expect(await text(at.sam)).not.toContain("Against");
  });

  it("keeps an old card as it was after the rules change", async () => {
    await faces(at.sam, [6, 2, 3, 3, 3, 3, 2]);
    await attack(at.sam, SAMURAI, ["Ganger 1"], { choices: { mode: "FA", extraTarget: 1 } });
    await at.table.settle();
    const before = await text(at.sam);
    expect(before).toMatch(/1 round misses[^]*Autofire/);
    await at.gm.evaluate(async () => void (await game.system.api.rules.applyPreset("book")));
    await at.table.reload(at.sam);
    expect(await at.sam.locator("#sidebar .sh-card:has(.sh-die)").innerText()).toBe(before);
    await at.gm.evaluate(async () => void (await game.system.api.rules.applyPreset("milliken")));
  });

  it("works from a card that is popped out, and keeps the wound when the log is cleared", async () => {
    await gangerHits();
    await at.sam.getByRole("button", { name: /Pop out/ }).click();
    const popout = at.sam.locator(".chat-popout");
    await faces(at.sam, [1, 2, 2, 4, 4, ...STANDS]);
    await popout.getByRole("button", { name: "Resist" }).click();
    await expect.poll(() => popout.innerText()).toContain("Moderate Physical wound");
    await popout.getByRole("button", { name: /Close/ }).click();

    await at.gm
      .getByRole("button", { name: /Delete/ })
      .first()
      .click();
    await expect.poll(() => at.gm.evaluate(() => game.messages.size)).toBe(0);
    expect(await stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 3 });
  });

  it("fits the attack dialog on a laptop, switches gear off for one roll, and spends nothing when cancelled", async () => {
    await target(at.sam, "Ganger 1", "Ganger 2", "Ganger 3");
    const open = () =>
      at.sam.evaluate(() =>
        game.system.api.askAttack(game.user.character.items.getName("Smart SMG"), { choices: { mode: "FA" } }),
      );
    const dialog = at.sam.locator(".sh-roll-dialog");
    await open();
    for (const part of [dialog.getByRole("button", { name: "Roll" }), dialog.locator(".sh-dialog-totals")]) {
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThan(768);
    }
    await dialog.getByRole("button", { name: /Close/ }).click();
    await at.table.settle();
    expect(at.table.writes()).toEqual([]);

    await target(at.sam, "Ganger 1");
    await open();
    await dialog.getByLabel("Smartlink").uncheck();
    await dialog.getByRole("combobox", { name: /^Cover/ }).selectOption("cover");
    await expect
      .poll(() => dialog.locator(".sh-dialog-totals").innerText())
      .toMatch(/Single shot\s+8\s+Full auto\s+14/);
    await dialog.getByRole("button", { name: "Roll" }).click();
    await expect.poll(() => text(at.sam)).toMatch(/Single shot\s+8\s+Full auto\s+14/);
  });

  it("rolls a bare test from chat, and says what is wrong with a bad one", async () => {
    const type = async (line) => {
      await at.troll.getByLabel("Chat message").fill(line);
      await at.troll.getByLabel("Chat message").press("Enter");
    };
    await faces(at.troll, [6, 2, 5, 6, 4]);
    await type("/SR 3d6 vs 5 # <i>Climb");
    await expect.poll(() => text(at.sam)).toMatch(/<i>Climb[^]*16\s*6\+6\+4[^]*Successes\s+3/);
    await type("/sr lots");
    await type("/sr 201 4");
    await expect
      .poll(async () => (await notices(at.troll).allInnerTexts()).join())
      .toMatch(/“lots” is not a test[^]*201 dice are too many/);
  });

  it("keeps an NPC's rating out of an opposed test against it", async () => {
    await target(at.sam, "Ganger 1");
    await at.sam.evaluate(() => game.system.api.askTest(game.user.character, "stealth"));
    const dialog = at.sam.locator(".sh-roll-dialog");
    await dialog.getByLabel("Opposed by").selectOption("intelligence");
    await faces(at.sam, [3, 3, 2, 1]);
    await faces(at.gm, [4, 3, 1]);
    await dialog.getByRole("button", { name: "Roll" }).click();
    await expect.poll(() => text(at.sam)).toContain("Wins the test");
    expect(await lastCard(at.sam).locator(".sh-die-hit, .sh-fact").count()).toBe(0);
    expect(await lastCard(at.gm).locator(".sh-die-hit").count()).toBe(3);
  });

  it("applies a wound once with a second GM online", async () => {
    const assistant = await at.table.join("assistant", { canvas: false });
    await faces(assistant, [5, 1, 1]);
    await faces(at.gm, [1, 1, 1, 1, 1, 2, ...STANDS]);
    await attack(assistant, "Ganger 1", ["Ganger 2"]);
    await at.table.settle();
    expect(await stateOf(assistant, "Ganger 2")).toMatchObject({ physical: 3 });
    expect(at.table.writes()).toHaveLength(4);
    await assistant.close();
  });

  it("offers a wound whose write failed, and applies it once", async () => {
    await gangerHits();
    at.table.failNextWrite({ documentName: "Actor" });
    await faces(at.sam, [1, 2, 2, 4, 4, ...STANDS]);
    await press(at.sam, "Resist");
    await at.table.takeProblems();
    await at.table.reload(at.sam);
    await expect.poll(() => stateOf(at.gm, SAMURAI)).toMatchObject({ physical: 3 });
    expect(await text(at.sam)).not.toContain("Not yet on the sheet");
  });
});
