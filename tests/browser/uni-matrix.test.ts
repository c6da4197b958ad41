import { beforeAll, expect, it } from "vitest";
import { faces, lastCard, notices, target } from "../support/moves.ts";
import { useTable } from "../support/table.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const dialog = (page) => page.locator(".sh-roll-dialog");
const text = (page) => lastCard(page).evaluate((card) => card.textContent.replace(/\s+/g, " "));

/** The decker of the conversion's example, and a host with a killer IC. */
async function setUp() {
  await game.settings.set("sr-safehouse", "rules", { format: 1, ruleset: "uni", choices: [], rulings: [] });
  const item = (name, type, system) => ({ name, type, system });
  const actors = await Actor.createDocuments([
    {
      name: "Cybersushi",
      type: "uniRunner",
      ownership: { [game.users.find(({ isGM }) => !isGM).id]: 3 },
      system: { attributes: { intelligence: 5 } },
      items: [
        item("Computers", "uniSkill", { key: "computers", rating: 5 }),
        item("Deck", "uniDeck", { mpcp: 6, hardening: 3, persona: { bod: 4, evasion: 6, masking: 4, sensor: 4 } }),
        item("Cloak", "uniUtility", { does: "cloak", rating: 4 }),
        item("Attack", "uniUtility", { does: "attack", rating: 6 }),
      ],
    },
    {
      name: "Vault",
      type: "uniHost",
      items: [
        item("Killer", "uniIce", { does: "killer", rating: 6 }),
        item("Black", "uniIce", { does: "black", rating: 4, trigger: 2 }),
      ],
    },
  ]);
  const tokens = actors.map(({ id, name }, index) => ({ name, actorId: id, actorLink: true, x: 100 * index, y: 100 }));
  await game.scenes.current.createEmbeddedDocuments("Token", tokens);
}

const table = useTable({ generation: 14 });
let gm, sushi, deck, host;

async function matrixTabOf(page, name) {
  const id = await page.evaluate(
    async (who) => (await game.actors.getName(who).sheet.render({ force: true })).id,
    name,
  );
  const sheet = page.locator(`[id="${id}"]`);
  await sheet.getByRole("tab", { name: "Matrix" }).click();
  return sheet;
}

async function click(page, control, dice: number[] = []) {
  await faces(page, dice);
  await control.click();
  await table().settle();
}

async function roll(page, opener, dice: number[]) {
  await opener.click();
  await click(page, button(dialog(page), "Roll"), dice);
  await dialog(page).waitFor({ state: "detached" });
}

const attackWith = (sheet, name) =>
  sheet.getByRole("listitem", { name, exact: true }).locator('[data-action="attack"]');
const persona = () => gm.evaluate(() => game.actors.getName("Cybersushi").items.getName("Deck").system.counts);
const tally = () => gm.evaluate(() => game.actors.getName("Vault").system.tally);

beforeAll(async () => {
  gm = await table().join("gm");
  await gm.evaluate(setUp);
  sushi = await table().join("player1", { theme: "light" });
  [deck, host] = [await matrixTabOf(sushi, "Cybersushi"), await matrixTabOf(gm, "Vault")];
  await target(sushi, "Vault");
  await target(gm, "Cybersushi");
});

it("reads a host rating in any case and spacing, and names one that it cannot read", async () => {
  const rating = host.getByLabel("Host rating");
  for (const typed of ["orange - 8 / 10/12/10/9/9", "Mauve-8/10"]) {
    await rating.fill(typed);
    await rating.press("Tab");
    await expect.poll(() => rating.inputValue()).toBe("Orange-8/10/12/10/9/9");
  }
  await notices(gm).getByText("“Mauve-8/10” is not a host rating").waitFor();
});

it("plays Cybersushi's manoeuvre: 26 against 20 evades the IC for 2 Turns", async () => {
  await faces(gm, [4]);
  await roll(sushi, button(deck, "Evade Detection"), [6]);
  await expect.poll(() => text(sushi)).toContain("Evades for 2 Turns");
  await expect.poll(() => text(gm)).toMatch(/Total 26 Successes 7.*Total 20 Successes 5/);
  expect(await text(sushi)).not.toMatch(/Total 20|Security value/);
  await expect.poll(persona).toMatchObject({ evading: 2 });

  await click(gm, attackWith(host, "Killer"), [9]);
  await click(sushi, button(lastCard(sushi), "Defend"));
  await expect.poll(() => text(sushi)).toContain("The icon is out of sight");
  await expect.poll(persona).toMatchObject({ evading: 1, damage: 0 });
});

it("raises the tally unseen for a failed command, which wakes IC, and undoes it", async () => {
  await faces(sushi, [3]);
  await button(deck, "Access").click();
  expect(await dialog(sushi).getByLabel("Subsystem rating").inputValue()).toBe("8");
  await click(sushi, button(dialog(sushi), "Roll"));
  await expect.poll(() => text(sushi)).toContain("The host refuses");
  await expect.poll(() => text(gm)).toMatch(/Needed 5 Tally \+2/);
  expect(await text(sushi)).not.toMatch(/Needed|Tally/);
  await attackWith(host, "Black").waitFor();
  await click(gm, button(lastCard(gm), "Undo"));
  await expect.poll(tally).toBe(0);
});

it("trades blows with IC, through Hardening", async () => {
  await faces(gm, [2]);
  await click(sushi, attackWith(deck, "Attack"), [5]);
  await expect.poll(() => text(sushi)).toContain("The icon loses 15 points");
  await host.getByText("Running, with 33 of 48 points").waitFor();

  await click(gm, attackWith(host, "Killer"), [2]);
  await click(sushi, button(lastCard(sushi), "Defend"), [2]);
  await expect.poll(persona).toMatchObject({ evading: 0, damage: 16 });
  expect(await text(sushi)).toContain("Cybercombat Killer");

  const onlooker = await table().join("player2");
  expect(await text(onlooker)).toContain("Cybercombat");
  expect(await onlooker.locator(".chat-log .chat-message").allInnerTexts()).not.toContainEqual(
    expect.stringMatching(/Killer|Vault/),
  );
  await onlooker.close();
});

it("detects a decker, whose commands are refused until they jack out", async () => {
  await roll(gm, button(host, "Search for an intruder"), [2]);
  await click(sushi, button(lastCard(sushi), "Check Detection Factor"));
  await deck.getByText("The host has detected you").waitFor();
  await click(sushi, deck.getByRole("button", { name: /Jack out/ }));
  await expect.poll(persona).toMatchObject({ detected: 0, damage: 0 });
  await click(gm, button(host, "Reset the host"));
  await host.getByText("Running, with 48 of 48 points").waitFor();
});

it("offers as opponents only those who could answer, without giving away who has a deck", async () => {
  await gm.evaluate(async () => {
    const made = await Actor.createDocuments([
      { name: "Bystander", type: "uniNpc" },
      { name: "Samurai of old", type: "sr2Npc" },
      { name: "Archive", type: "uniHost" },
    ]);
    const tokens = made.slice(0, 2).map(({ id, name }, index) => ({ name, actorId: id, x: 100 * index, y: 300 }));
    await game.scenes.current.createEmbeddedDocuments("Token", tokens);
  });
  await target(sushi);
  const offered = (page) => lastCard(page).getByRole("combobox").getByRole("option").allInnerTexts();

  await roll(sushi, button(deck, "Access"), [5]);
  expect([await offered(gm), await offered(sushi)]).toEqual([["Vault", "Archive"], ["Vault"]]);

  await click(sushi, attackWith(deck, "Attack"), [5]);
  expect([await offered(gm), await offered(sushi)]).toEqual([
    ["Vault", "Archive"],
    ["Vault", "Bystander"],
  ]);
});
