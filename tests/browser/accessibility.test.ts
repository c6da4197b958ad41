// Every screen once, through axe-core in both themes.
import axe from "axe-core";
import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { audit } from "../support/axe.ts";
import { faces, give, lastCard, notices, SAMURAI, target } from "../support/play.ts";
import { useTable } from "../support/table.ts";

const table = useTable({ generation: 14, demo: true });
let gm;

const button = (within, name) => within.getByRole("button", { name, exact: true }).first();
const windows = () => gm.locator(".application:is(.safehouse, dialog) > .window-content");

async function check(name, screen) {
  await screen.waitFor();
  expect.soft(await screen.evaluate(audit), name).toEqual([]);
}

/** The window in front, and then each of its other tabs. `panel` is the part that a tab changes. */
async function checkWindow(name, panel?) {
  await table().settle();
  const front = windows().last();
  await check(name, front);
  for (const tab of (await front.getByRole("tab").all()).slice(1)) {
    await tab.click();
    await front.getByRole("tab", { selected: true }).and(tab).waitFor();
    await check(`${name}: ${await tab.innerText()}`, panel ? front.locator(panel) : front);
  }
}

function closeWindows() {
  return gm.evaluate(async () => {
    ui.notifications.clear();
    for (const { id } of document.querySelectorAll(".application:is(.safehouse, dialog, .sheet)"))
      await foundry.applications.instances.get(id)?.close({ animate: false });
  });
}

/** Of each type, the fullest entry, magicians first, or else a blank one. The runner has each kind of item that any has. */
async function makeSamples([kind, ruleset]) {
  const packs = game.packs.filter((pack) => pack.documentName === kind && pack.collection.includes(`.${ruleset}-`));
  const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat().map((one) => one.toObject());
  const casts = ({ items = [] }) => Number(items.some(({ type }) => type.endsWith("Spell")));
  const fullestFirst = entries.sort(
    (a, b) => casts(b) - casts(a) || JSON.stringify(b).length - JSON.stringify(a).length,
  );
  const samples = game.documentTypes[kind]
    .filter((type) => type.startsWith(ruleset))
    .map((type) => {
      const [fullest, ...others] = fullestFirst.filter((entry) => entry.type === type);
      for (const item of type.endsWith("Runner") ? others.flatMap(({ items }) => items) : [])
        if (!fullest.items.some((owned) => owned.type === item.type)) fullest.items.push(item);
      return { ...fullest, type, name: type, ownership: { [game.users.players[0].id]: 3 } };
    });
  return (await getDocumentClass(kind).createDocuments(samples)).map(({ name, uuid }) => ({ name, uuid }));
}

const openSheet = (uuid) =>
  gm.evaluate(async (id) => void (await fromUuidSync(id).sheet.render({ force: true })), uuid);
const macro = (code) => () => gm.evaluate(`(async ({ api }) => void (await ${code}))(game.system)`);

const tool = (name) => async () => {
  await gm.getByRole("tab", { name: "Actors" }).click();
  await button(gm.locator("#sidebar"), name).click();
};

/** Opens one window, and presses a button in it that opens another. */
const then = (open, name) => async () => {
  await open();
  await button(windows().last(), name).click();
  await windows().nth(1).waitFor();
};

const samurai = `game.actors.getName("${SAMURAI}")`;
const sheet = macro(`${samurai}.sheet.render({ force: true })`);
const manager = macro("api.rules.open()");

const WINDOWS = {
  "the roll dialog": then(sheet, "More choices"),
  "a question": then(sheet, "Delete Smart SMG"),
  "a choice from a list": then(sheet, "From a compendium"),
  "the move of a row": then(sheet, "Move a row"),
  "a roll for the hotbar": then(sheet, "Put a roll on the hotbar"),
  "the rule manager": manager,
  "the ruling editor": async () => {
    await manager();
    await windows()
      .getByRole("button", { name: /^Written rulings/ })
      .click();
    await then(() => {}, "Add a ruling")();
  },
  "a change of ruleset": async () => {
    await manager();
    await windows().getByRole("combobox", { name: "Ruleset" }).selectOption("sr4");
    await windows().nth(1).waitFor();
  },
  "the lab": macro("api.openLab()"),
  "the converter": macro(`api.askConvert(${samurai})`),
  "the import window": async () => {
    await macro(
      `api.openImport([new File(["Thug\\nB Q S I W C E R\\n5 4 5 3 3 2 6 3\\nGear: Hat"], "a"), new File([""], "b")])`,
    )();
    await windows().getByRole("alert").waitFor();
    for (const summary of await windows().locator("summary").all()) await summary.click();
  },
  "pasted text": async () => {
    await macro("api.openImport()")();
    await windows().getByText("Paste a stat block").click();
    await windows().getByRole("textbox").fill("Thug\nB Q S I W C E R\n5 4 5 3 3 2 6 3");
    await button(windows(), "Preview").click();
    await button(windows(), "Import the text").waitFor();
  },
  "a refused order": async () => {
    await tool("Damage")();
    await button(windows(), "Deal damage").click();
    await windows().getByRole("alert").waitFor();
  },
  "a purchase that asks for a name": async () => {
    await macro(`api.openLedger(${samurai})`)();
    await windows().getByRole("tab", { name: "Skills", exact: true }).click();
    await button(windows().getByRole("listitem", { name: /concentration/i }), "Buy").click();
    await button(gm.locator("dialog"), "Yes").click();
    await gm.locator("dialog").getByRole("textbox").waitFor();
  },
  "NPC groups": async () => {
    await macro(`api.quickNpcs({ role: "Ganger", count: 2, grouped: true })`)();
    await tool("NPC groups")();
  },
  surprise: async () => {
    await gm.getByRole("tab", { name: "Combat" }).click();
    await gm.locator("[data-sh-control=surprise]").click();
  },
  ...Object.fromEntries(
    ["Ask for a test", "Conditions", "Damage", "Healing", "Quick NPCs", "Team overview", "Award", "Calculator"].map(
      (name) => [name, tool(name)],
    ),
  ),
};

const CARDS = {
  "a request for a test": `api.requestTest("body", { targets: [${samurai}] })`,
  "direct damage": `api.damage("6M", { targets: [${samurai}] })`,
  "a test with no character": "api.bareTest()",
  "an attack with no defender yet": `api.attack(${samurai}.items.getName("Smart SMG"), { targets: [] })`,
  "a change of rules": `api.rules.set("melee.reach", "book")`,
};

/** By ruleset, the kinds of item whose cards differ most. */
const ATTACKS = {
  sr2: ["sr2Firearm", "sr2Melee", "sr2Explosive", "sr2Spell"],
  sr4: ["sr4RangedWeapon", "sr4MeleeWeapon", "sr4Explosive", "sr4Spell"],
  uni: ["uniRangedWeapon", "uniMeleeWeapon", "uniSpell"],
};

const GRENADES = {
  sr2Explosive: ["sr2-explosives/Offensive grenade"],
  sr4Explosive: ["sr4-explosives/Fragmentation grenade", "sr4-skills/Throwing Weapons"],
};

async function checkCardOf(name, roll) {
  await gm.getByRole("tab", { name: "Chat" }).click();
  await gm.evaluate(async () => {
    practice.clearFaces();
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  });
  await faces(gm, Array(200).fill(5));
  await roll();
  await table().settle();
  expect(await gm.evaluate(() => game.messages.size), String(await notices(gm).allInnerTexts())).toBeGreaterThan(0);
  await check(name, gm.locator("#sidebar .chat-message .message-content").first());
}

beforeAll(async () => {
  gm = await table().join("gm");
  await gm.evaluate(axe.source);
  await target(gm, "Ganger 1");
});

afterEach(closeWindows);

describe("shared screens", () => {
  it.each(Object.entries(WINDOWS))("%s", async (name, open) => {
    await open();
    await windows().last().waitFor();
    await checkWindow(name);
  });

  it.each(Object.entries(CARDS))("the card of %s", (name, code) => checkCardOf(name, macro(code)));

  it("the tracker and the GM's tools", async () => {
    await gm.getByRole("tab", { name: "Combat" }).click();
    await button(gm, "Begin combat").click();
    await table().settle();
    await check("the tracker", gm.getByRole("tabpanel", { name: "Combat" }));
    await gm.getByRole("tab", { name: "Actors" }).click();
    await check("the tools", gm.getByRole("group", { name: "GM tools" }));
    await macro("game.combat.delete()")();
  });

  it("the handout, and links in a journal", async () => {
    const journal = gm.locator(".application.sheet:not(.safehouse) > .window-content");
    await macro(`api.rules.applyPreset("milliken")`)();
    await manager();
    await windows().locator("[data-action=openHandout]").click();
    await check("the handout", journal);
    await closeWindows();
    const content = "<p>@Test[Body 4] @Damage[6M]{A fall} @Heal[3] @Damage[lots]</p>";
    const entry = JSON.stringify({ name: "Run", pages: [{ name: "Roof", type: "text", text: { content } }] });
    await macro(`(await JournalEntry.create(${entry})).sheet.render({ force: true })`)();
    await journal.locator(".sh-link-broken").waitFor();
    await check("links", journal);
  });

  it("aiming a grenade, its victims' rows and their dialogs", async () => {
    await give(gm, SAMURAI, GRENADES.sr2Explosive[0]);
    await target(gm);
    await checkCardOf("a thrown grenade", async () => {
      await gm.evaluate(`void game.system.api.use(${samurai}.items.getName("Offensive grenade"))`);
      await check("the aiming hint", gm.locator(".sh-aiming"));
      for (const key of ["ArrowRight", "Enter"]) await gm.keyboard.press(key);
      await lastCard(gm).locator(".sh-victim").first().waitFor();
    });
    await target(gm, "Ganger 1");
    await lastCard(gm)
      .locator(".sh-victim")
      .evaluateAll((rows) => rows.forEach((row) => (row.open = true)));
    await check("the victims' rows", lastCard(gm));
    for (const name of ["Add a victim", "Distance and walls"]) {
      await button(lastCard(gm), name).click();
      await checkWindow(name);
      await closeWindows();
    }
  });

  it("what a player may only read", async () => {
    await macro(`${samurai}.update({ "ownership.default": 2 })`)();
    await macro(`game.actors.getName("Ganger").update({ "ownership.default": 1 })`)();
    const player = await table().join("player2");
    await player.evaluate(axe.source);
    const sheets = [SAMURAI, "Ganger"].map((name) => `game.actors.getName("${name}").sheet.render({ force: true })`);
    for (const [index, open] of [...sheets, "game.system.api.rules.open()"].entries()) {
      await player.evaluate(`void ${open}`);
      const shown = player.locator(".application.safehouse").nth(index);
      await check(open, shown.locator(".window-content"));
    }
    await player.close();
  });

  it("the first launch", async () => {
    const stored = await gm.evaluate(() => game.settings.get("sr-safehouse", "rules"));
    await macro(`game.settings.set("sr-safehouse", "rules", {})`)();
    await table().reload(gm);
    await gm.evaluate(axe.source);
    await windows().waitFor();
    await checkWindow("the first launch");
    await gm.evaluate(async (rules) => void (await game.settings.set("sr-safehouse", "rules", rules)), stored);
  });
});

describe.each(Object.keys(ATTACKS))("the screens of %s", (ruleset) => {
  const [runner, npc] = ["Runner", "Npc"].map((type) => `game.actors.getName("${ruleset}${type}")`);

  const samples = {};

  beforeAll(async () => {
    for (const kind of ["Actor", "Item"]) samples[kind] = await gm.evaluate(makeSamples, [kind, ruleset]);
  });

  it.each(["Actor", "Item"])("each %s sheet", async (kind) => {
    for (const { name, uuid } of samples[kind]) {
      await openSheet(uuid);
      await checkWindow(name, ".sh-panel:visible, .sh-text:visible");
      await closeWindows();
    }
  });

  it.each(["openBuilder", "openLedger"])("%s", async (call) => {
    await macro(`api.${call}(${runner})`)();
    await checkWindow(call);
  });

  it("the dialog of its first button, which in the Unisystem spends Karma", async () => {
    await macro(`${runner}.sheet.render({ force: true })`)();
    await windows().locator(".sh-chips [data-action=rollTest]").first().click();
    await check(ruleset, gm.locator(".sh-roll-dialog > .window-content"));
  });

  it.each(ATTACKS[ruleset])("the card of a %s, before and after its answer", async (type) => {
    for (const source of GRENADES[type] ?? []) await give(gm, `${ruleset}Runner`, source);
    const item = `${runner}.items.find(({ type }) => type === "${type}")`;
    await checkCardOf(type, macro(`api.attack(${item}, { targets: [${npc}] })`));
    const answers = lastCard(gm).locator("[data-card-action=answer]");
    if ((await answers.count()) === 0) return;
    await answers.first().click();
    await table().settle();
    await check(`${type}, answered`, lastCard(gm));
  });
});
