import type { Page } from "playwright-core";
import { beforeAll, beforeEach, expect, it } from "vitest";
import { change, faces, lastCard, notices, target } from "../support/moves.ts";
import { useTable } from "../support/table.ts";
import { acting, actions, button, heading, newEncounter, row, showTracker, tracker } from "../support/tracker.ts";
import { FIGHTER_ITEMS } from "../support/uni-fighter.ts";

/** Two runners and a guard, alike but for Rain's wires. */
async function setUp(items) {
  await game.settings.set("sr-safehouse", "rules", { format: 1, ruleset: "uni", choices: [], rulings: [] });
  const wires = { name: "Wires", type: "uniWare", system: { essence: 2, bonuses: [{ stat: "wired", value: 1 }] } };
  const [one, two] = game.users.filter(({ isGM }) => !isGM);
  const actors = await Actor.createDocuments([
    { name: "Rain", type: "uniRunner", items: [...items, wires], ownership: { [one.id]: 3 } },
    { name: "Brick", type: "uniRunner", items, ownership: { [two.id]: 3 } },
    { name: "Guard", type: "uniNpc", items, prototypeToken: { actorLink: true } },
  ]);
  const tokens = actors.map(({ id, name }, index) => ({ name, actorId: id, actorLink: true, x: 400 * index, y: 100 }));
  await game.scenes.current.createEmbeddedDocuments("Token", tokens);
}

async function reset() {
  await game.system.api.rules.set("uni.damage", "fixed");
  await Combat.deleteDocuments(game.combats.map(({ id }) => id));
  for (const actor of game.actors) {
    await actor.update({
      system: { state: "awake", karma: { points: actor.hasPlayerOwner ? 10 : 0 }, wounds: { life: 0, endurance: 0 } },
    });
    await actor.items
      .getName("Machine pistol")
      .update({ system: { magazine: { kind: "regular", rounds: 30 }, choices: { mode: "single" } } });
  }
}

const table = useTable({ generation: 14 });
let gm: Page, rain: Page, brick: Page, rainSheet, brickSheet;

async function sheetOf(page, name) {
  const id = await page.evaluate(
    async (who) => (await game.actors.getName(who).sheet.render({ force: true })).id,
    name,
  );
  return page.locator(`[id="${id}"]`);
}

const stateOf = (name) =>
  gm.evaluate((who) => {
    const { system, statuses, items } = game.actors.getName(who);
    const { rounds } = items.getName("Machine pistol").system.magazine;
    return { ...system.wounds, karma: system.karma.points, statuses: [...statuses], rounds };
  }, name);

const text = (page) => lastCard(page).innerText();
const showChat = (page) => page.getByRole("tab", { name: "Chat" }).click();

async function click(page, control, dice: number[] = []) {
  await faces(page, dice);
  await control.click();
  await table().settle();
}

async function rollFromDialog(page, opener, dice: number[] = []) {
  await opener.click();
  await click(page, button(page, "Roll"), dice);
}

async function spendOn(page, opener) {
  await opener.click();
  await click(page, button(page, "Spend"));
}

async function rainFires(at, dice) {
  await target(rain, at);
  await click(rain, rainSheet.getByRole("button", { name: /^Fire/ }), dice);
}

async function begin(totals, dice: number[] = []) {
  await gm.evaluate(newEncounter, totals);
  await showTracker(gm);
  await click(gm, button(tracker(gm), "Begin combat"), dice);
}

beforeAll(async () => {
  gm = await table().join("gm");
  await gm.evaluate(setUp, FIGHTER_ITEMS);
  rain = await table().join("player1");
  brick = await table().join("player2", { theme: "light" });
  rainSheet = await sheetOf(rain, "Rain");
  brickSheet = await sheetOf(brick, "Brick");
});

beforeEach(async () => {
  await gm.evaluate(reset);
  await table().settle();
  for (const page of [gm, rain]) await showChat(page);
});

it("plays Rain's initiative: 28 with a Karma Point burned beforehand, acting at 28 and 18 only", async () => {
  const declare = () => spendOn(rain, button(rainSheet, "Heroic Feat on initiative"));
  await gm.evaluate(newEncounter, { Rain: null, Guard: 20 });
  await table().settle();
  await declare();
  await showTracker(gm);
  await click(gm, button(tracker(gm), "Begin combat"), [10]);
  await showTracker(rain);
  const total = () => gm.evaluate(() => game.combat.combatants.getName("Rain").initiative);
  expect([await total(), (await stateOf("Rain")).karma, await actions(rain, "Rain")]).toEqual([28, 9, ["1", "2"]]);
  expect(await acting(gm)).toBe("Rain");
  await click(rain, button(tracker(rain), "End turn"));
  await click(gm, button(tracker(gm), "Next turn"));
  expect([await heading(rain), await acting(rain)]).toEqual(["Pass 2", "Rain"]);
  expect(await row(rain, "Rain").innerText()).toContain("Score now 18");

  const nextTurn = async () => {
    await faces(gm, [4, 4]);
    await gm.evaluate(() => game.combat.nextRound().then(() => null));
    await table().settle();
    return total();
  };
  await faces(gm, [10]);
  await gm.evaluate(() =>
    game.combat.combatants
      .getName("Rain")
      .rollInitiative()
      .then(() => null),
  );
  await table().settle();
  await declare();
  expect([await total(), await nextTurn(), await nextTurn()]).toEqual([28, 22, 12]);
});

it("keeps up suppressive fire into the next turn, until the shooter acts again", async () => {
  await begin({ Rain: 9, Guard: 15 });
  const step = async (dice: number[] = []) => click(gm, button(tracker(gm), "Next turn"), dice);
  const suppress = async () => {
    await rainFires("Brick", []);
    return (await stateOf("Rain")).rounds;
  };
  await step();
  await rainSheet.getByLabel("Mode").selectOption("suppress");
  await table().settle();
  expect(await suppress()).toBe(20);
  await gm.evaluate(async () => {
    const quick = { name: "Quick", type: "uniWare", system: { bonuses: [{ stat: "initiative", value: 20 }] } };
    await game.actors.getName("Guard").createEmbeddedDocuments("Item", [quick]);
  });
  await step([1, 1]);
  expect([await acting(gm), await suppress()]).toEqual(["Guard", 20]);
  await step();
  expect([await acting(gm), await suppress()]).toEqual(["Rain", 10]);
  await gm.evaluate(() =>
    game.actors
      .getName("Guard")
      .items.getName("Quick")
      .delete()
      .then(() => null),
  );
});

it("wounds an NPC in one click, two messages and four writes, and leaves it no second defence", async () => {
  await begin({ Rain: 18, Guard: 5 });
  table().resetWrites();
  await faces(gm, [1, 3]);
  await rainFires("Guard", [10, 7]);
  const writes = table()
    .writes()
    .map(({ seat, documentName }) => `${seat} ${documentName}`);
  expect(writes.sort()).toEqual(["gm Actor", "gm ChatMessage", "player1 ChatMessage", "player1 Item"]);
  expect(await stateOf("Guard")).toMatchObject({ life: 20 });
  await showChat(gm);
  expect(await text(gm)).toContain("(Damage 15 + successes 5 − armour 10) × 2 = 20.");
  expect(await text(rain)).not.toMatch(/armour/i);

  await faces(gm, [2]);
  await rainFires("Guard", [6]);
  expect(await text(gm)).toContain("No defence left");
  expect(await stateOf("Guard")).toMatchObject({ life: 36, statuses: ["unconscious"] });
  await click(gm, button(lastCard(gm), "Undo"));
  expect(await stateOf("Guard")).toMatchObject({ life: 20, statuses: [] });
});

it("lets a player dodge with a Heroic Feat, take a burst, shrug half of it off and be patched up", async () => {
  await target(brick, "Rain");
  const fire = (dice) => click(brick, brickSheet.getByRole("button", { name: /^Fire/ }), dice);
  await fire([8]);
  await lastCard(rain).getByLabel("Heroic Feat (+10)").check();
  await click(rain, button(lastCard(rain), "Defend"), [2]);
  expect(await stateOf("Rain")).toMatchObject({ life: 0, karma: 9 });

  await brickSheet.getByLabel("Mode").selectOption("burst");
  await table().settle();
  await fire([9]);
  await click(rain, button(lastCard(rain), "Defend"), [2]);
  expect([(await stateOf("Rain")).life, (await stateOf("Brick")).rounds]).toEqual([22, 26]);
  expect(await rainSheet.getByRole("textbox", { name: "Life Points" }).inputValue()).toBe("12");

  await spendOn(rain, button(rainSheet, "I Think I’m Okay"));
  await rollFromDialog(brick, button(brickSheet.getByRole("group", { name: "Other rolls" }), "First Aid"), [7]);
  await click(rain, button(lastCard(rain), "Accept treatment"));
  expect(await stateOf("Rain")).toMatchObject({ life: 8, karma: 8 });
});

it("shows the defence that came first, when the GM's crosses the player's and brings a Consciousness Test", async () => {
  await change(gm, "Brick", { "system.wounds.life": 20, "system.karma.points": 0 });
  await rainFires("Brick", [6]);
  await Promise.all([faces(gm, [2, 2]), faces(brick, [10, 9])]);
  table().delayNextWrite({ seat: "gm", documentName: "ChatMessage" }, 3000);
  const resist = (page) =>
    page.evaluate(
      async () => void (await game.system.api.resist(game.messages.contents.findLast(({ type }) => type === "card"))),
    );
  await Promise.all([resist(gm), resist(brick)]);
  await table().settle();
  const shown = await gm.evaluate(
    async () => (await game.system.api.outcomes(game.messages.contents.at(-1)))[0].effects ?? [],
  );
  expect([shown, (await stateOf("Brick")).life]).toEqual([[], 20]);
});

it("rolls damage and armour under that rule, and knocks down with gel", async () => {
  await gm.evaluate(() => game.system.api.rules.set("uni.damage", "rolled"));
  await rain.evaluate(() =>
    game.actors
      .getName("Rain")
      .items.getName("Machine pistol")
      .update({ "system.magazine.kind": "gel" })
      .then(() => null),
  );
  await rainFires("Brick", [6, 4]);
  await click(brick, button(lastCard(brick), "Defend"), [2, 1, 2, 9]);
  expect(await stateOf("Brick")).toMatchObject({ life: 0, endurance: 15, statuses: ["prone"] });
  await click(gm, button(lastCard(gm), "Undo"));
  expect(await stateOf("Brick")).toMatchObject({ endurance: 0, statuses: [] });
});

it("kills on a failed Survival Test, and brings the runner back for 10 Karma Points", async () => {
  const life = brickSheet.getByRole("textbox", { name: "Life Points" });
  await life.fill("-2");
  await life.blur();
  await table().settle();
  await rainFires("Brick", [6]);
  await click(brick, button(lastCard(brick), "Defend"), [2]);
  await click(brick, button(lastCard(brick), "Roll to survive"), [3]);
  expect(await stateOf("Brick")).toMatchObject({ life: 52, statuses: ["dead"] });
  await button(brickSheet, "Back from the Dead").click();
  await brick.getByLabel("Returns").selectOption("now");
  await brick.locator(".sh-roll-dialog").getByText("Returns at once, unhurt").waitFor();
  await click(brick, button(brick, "Spend"));
  expect(await stateOf("Brick")).toMatchObject({ life: 0, karma: 0, statuses: [] });
});

it("sells a Karma Point for experience, and spends two on a fury that lasts the fight", async () => {
  const buy = button(rainSheet, "Buy a Karma Point for 1 experience point");
  await click(rain, buy);
  expect([(await stateOf("Rain")).karma, await notices(rain).count()]).toEqual([10, 1]);
  const award = {
    id: "run",
    kind: "award",
    reason: "A run",
    amounts: { karma: 1, nuyen: 0 },
    edits: [],
    added: [],
    removed: [],
  };
  await change(gm, "Rain", { "system.career.entries": [award] });
  await begin({ Rain: 9, Guard: 5 });
  await click(rain, buy);
  await spendOn(rain, button(rainSheet, "Righteous Fury"));
  expect((await stateOf("Rain")).karma).toBe(9);
  await gm.evaluate(() => game.combat.nextRound().then(() => null));
  await target(rain, "Guard");
  await expect
    .poll(() => rainSheet.getByRole("listitem", { name: "Machine pistol" }).innerText())
    .toContain("D10 + 12");
});

it("sets one device against another", async () => {
  await rainSheet.getByRole("tab", { name: "Gear" }).click();
  await rollFromDialog(rain, button(rainSheet, "Roll Passkey"), [10, 3, 8]);
  expect(await text(rain)).toMatch(/Total\s+21.*comes to 11: 2 successes.*Wins the test/is);
});

it("keeps each die's run, and the bonus, when a macro's roll is stored and read back", async () => {
  await faces(gm, [10, 1, 10, 8, 3]);
  await gm.evaluate(async () => {
    const D10 = CONFIG.Dice.rolls.find(({ name }) => name === "ExplodingD10Roll");
    await D10.of(2, { bonus: 4 }).toMessage();
  });
  await table().settle();
  const stored = await rain.evaluate(() => {
    const [{ chains, total, successes }] = game.messages.contents.at(-1).rolls;
    return { chains, total, successes };
  });
  expect(stored).toEqual({
    chains: [
      [10, 10, 8],
      [1, 3],
    ],
    total: 20,
    successes: 5,
  });
});
