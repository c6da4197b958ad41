// Quick NPCs, their groups and the team overview, in each ruleset.
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, it } from "vitest";
import { place } from "../bench/stage.ts";
import { openSheet } from "../support/career.ts";
import { itemsFrom } from "../support/magicians.ts";
import { change, faces, lastCard, notices, setting, target } from "../support/moves.ts";
import { useTable } from "../support/table.ts";
import { acting, button, newEncounter, row, showTracker, tracker } from "../support/tracker.ts";

const RULESETS = [
  { id: "sr2", generation: 13, runner: "Street Samurai", gun: "Heavy pistol", body: 8, luck: "karma.spent" },
  { id: "sr4", generation: 14, runner: "Ork Samurai", gun: "Light pistol", body: 7, luck: "edgeSpent" },
] as const;

const GANG = ["<b>Rat 1", "<b>Rat 2", "<b>Rat 3"];

async function openTool(page, name, id) {
  await page.getByRole("tab", { name: "Actors" }).click();
  await button(page.getByRole("group", { name: "GM tools" }), name).click();
  return page.locator(`#safehouse-${id}`);
}

const close = (page, id) =>
  page.evaluate((name) => void foundry.applications.instances.get(`safehouse-${name}`).close(), id);
const showChat = (page) => page.getByRole("tab", { name: "Chat" }).click();

function gangState(page, gun) {
  return page.evaluate(
    ([names, weapon]) =>
      names.map((name) => {
        const { actor } = game.scenes.current.tokens.getName(name);
        const { physical, stun } = actor.system.wounds;
        return { rounds: actor.items.getName(weapon).system.magazine.rounds, boxes: physical + stun };
      }),
    [GANG, gun],
  );
}

describe.each(RULESETS)("the GM's tools under $id in v$generation", ({ id, generation, runner, gun, body, luck }) => {
  const table = useTable({ generation });
  let gm: Page;
  let player: Page;
  const rounds = async () => (await gangState(gm, gun)).map((member) => member.rounds);

  beforeAll(async () => {
    gm = await table().join("gm");
    await gm.evaluate(async (ruleset) => {
      await game.settings.set("sr-safehouse", "rules", { format: 1, ruleset, choices: [], rulings: [] });
    }, id);
    await place(gm, `${id}-runners/${runner}`, "Sam", { seat: "player1", column: 20 });
    await gm.evaluate(newEncounter, { Sam: 1 });
    player = await table().join("player1");
  });

  it("keeps the tools from a player", async () => {
    await player.getByRole("tab", { name: "Actors" }).click();
    expect(await player.getByRole("group", { name: "GM tools" }).count()).toBe(0);
    const results = await player.evaluate(async () => {
      const { quickNpcs, groupAttack, openTeam, restTeam } = game.system.api;
      return [await quickNpcs({}), await groupAttack([], ""), await openTeam(), await restTeam()];
    });
    expect(results).toEqual([null, null, null, null]);
    expect(await notices(player).first().innerText()).toContain("GM");
  });

  it("gives examples of a damage code that the Damage tool accepts", async () => {
    await openTool(gm, "Damage", "damage");
    const hint = await gm.getByLabel("Damage code").getAttribute("placeholder");
    await gm
      .locator(".sh-order")
      .evaluate(async ({ id }) => void (await foundry.applications.instances.get(id).close()));
    const links = hint
      .replace("e.g. ", "")
      .split(", ")
      .map((code) => `@Damage[${code}]`);
    const drawn = await gm.evaluate(
      (text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text),
      links.join(" "),
    );
    expect(drawn.match(/class="sh-link"/g)).toHaveLength(2);
  });

  it("draws each of the runner's monitors on one line", async () => {
    const sheet = await openSheet(player, "Sam");
    const lines = await sheet
      .locator(".sh-boxes")
      .evaluateAll((tracks) => tracks.map(({ children }) => new Set([...children].map((box) => box.offsetTop)).size));
    expect(lines).toEqual([1, 1]);
    await player.evaluate(async () => void (await game.actors.getName("Sam").sheet.close()));
  });

  it("makes a group on empty squares and in the encounter, after refusing too many", async () => {
    const window = await openTool(gm, "Quick NPCs", "quick-npcs");
    await window.getByRole("combobox", { name: "Role" }).selectOption("Ganger");
    await window.getByLabel("Metatype").selectOption("Ork");
    await window.getByLabel("Toughness").selectOption("Veteran");
    await window.getByLabel("Name, if").fill("<b>Rat");
    await window.getByLabel("How many").fill("51");
    await expect.poll(() => window.getByRole("alert").innerText()).toBe("How many must be from 1 to 50, not 51.");
    await window.getByLabel("How many").fill("3");
    await expect.poll(() => window.locator(".sh-npc-ratings dd").first().innerText()).toBe(String(body));
    await button(window, "Make 3 NPCs").click();
    await window.waitFor({ state: "detached" });
    const made = await gm.evaluate(() =>
      game.combat.combatants.contents.slice(1).map(({ name, token, actor }) => ({
        name,
        square: `${token.x},${token.y}`,
        level: token._source.level,
        built: [actor.system.metatype, actor.system.attributes.body, actor.isToken],
      })),
    );
    expect(made.map(({ name }) => name)).toEqual(GANG);
    expect(new Set(made.map(({ square }) => square)).size).toBe(3);
    expect(made[0].level).toBe(generation === 14 ? "groundFloor00000" : undefined);
    expect(made.map(({ built }) => built)).toEqual(Array(3).fill(["ork", body, true]));
  });

  it("rolls one initiative, and gives the group one step", async () => {
    await faces(gm, [4, 2, 2, 2, 2, 2, 2, 2]);
    await gm.evaluate(async () => void (await game.combat.startCombat()));
    await table().settle();
    await gm.evaluate(() => practice.clearFaces());
    const totals = await gm.evaluate(() => game.combat.combatants.contents.slice(1).map((one) => one.initiative));
    expect(new Set(totals).size).toBe(1);
    expect(GANG).toContain(await acting(gm));
    await showTracker(gm);
    await expect.poll(() => tracker(gm).getByText("With the group").count()).toBe(2);
    await showTracker(player);
    expect(await row(player, "Rat 1").locator(".token-initiative").innerText()).toBe("");
    expect(await button(tracker(player), "Group attack").count()).toBe(0);
  });

  it("attacks on one card, leaves out an empty gun, hides its dice and takes it all back", async () => {
    await gm.evaluate(
      async ([name, weapon]) => {
        const { tokens } = game.scenes.current;
        const { x, y } = tokens.getName(name);
        await tokens.getName("Sam").update({ x, y: y + 300 });
        await tokens.getName(name).actor.items.getName(weapon).update({ "system.magazine.rounds": 0 });
        await tokens.getName("<b>Rat 1").update({ hidden: true });
      },
      [GANG[2], gun],
    );
    const [full] = await rounds();
    await button(tracker(gm), "Group attack").click();
    const window = gm.locator("#safehouse-groups");
    await button(window, `Attack with ${gun}`).click();
    await notices(gm).getByText("A group needs a target").waitFor();
    await window.getByLabel("Target").selectOption("Sam");
    await faces(gm, Array(40).fill(5));
    await button(window, `Attack with ${gun}`).click();
    await notices(gm).getByText("<b>Rat 3 is left out").waitFor();
    await table().settle();
    expect(await rounds()).toEqual([full - 1, full - 1, 0]);
    expect(await gm.evaluate(() => game.messages.size)).toBe(1);

    await showChat(player);
    await expect.poll(() => lastCard(player).locator('[data-card-action="answer"]').count()).toBe(2);
    expect(await lastCard(player).innerText()).not.toContain("Rat 1");
    expect(await lastCard(player).locator('[data-slot="action"] .sh-die').count()).toBe(0);
    await close(gm, "groups");
    await showChat(gm);
    expect(await lastCard(gm).locator('[data-slot="action"] .sh-die').count()).toBeGreaterThan(0);
    await lastCard(gm).locator('[data-card-action="withdraw"]').click();
    await expect.poll(rounds).toEqual([full, full, 0]);
    await gm.evaluate(() => practice.clearFaces());
  });

  it("moves past the whole group with one click", async () => {
    await gm.evaluate(async () => void (await game.combat.nextTurn()));
    expect(await acting(gm)).toBe("Sam");
  });

  it("resists for all in one click, and undoes one wound alone", async () => {
    await setting(gm, "npcsResist", false);
    await faces(gm, Array(200).fill(2));
    await gm.evaluate(async (ruleset) => {
      const pack = game.packs.get(`sr-safehouse.${ruleset}-explosives`);
      const grenade = (await pack.getDocuments()).find(({ name }) => /^(Offensive|Fragmentation) grenade/.test(name));
      const { x, y } = game.scenes.current.tokens.getName("<b>Rat 2");
      await game.scenes.current.tokens.getName("Sam").update({ x: 0, y: 0 });
      await game.system.api.setOff(await Item.create(grenade.toObject()), { point: { x: x + 50, y: y + 50 } });
    }, id);
    await button(lastCard(gm), "Roll for all NPCs (3)").waitFor();
    expect(await player.getByRole("button", { name: "Roll for all NPCs" }).count()).toBe(0);
    await button(lastCard(gm), "Roll for all NPCs (3)").click();
    const hurt = async () => (await gangState(gm, gun)).filter(({ boxes }) => boxes > 0).length;
    await expect.poll(hurt).toBe(3);
    await table().settle();
    await gm.evaluate(async () => {
      const card = game.messages.contents.findLast(({ type }) => type === "card");
      await game.system.api.undoWound(card, { bout: card.system.card.bouts.findLastIndex(({ opponent }) => opponent) });
      practice.clearFaces();
    });
    await expect.poll(hurt).toBe(2);
  });

  it("shows the team live, and refreshes, rests and awards", async () => {
    await target(gm);
    const window = await openTool(gm, "Team overview", "team");
    const gauge = (name) => window.locator(".sh-level").filter({ hasText: name }).locator("dd").first().innerText();
    await expect.poll(() => window.getByRole("rowheader").allInnerTexts()).toEqual(["Sam"]);
    await button(window, "Rest").click();
    await notices(gm).getByText("Nobody on the team would gain from a rest.").waitFor();

    await change(player, "Sam", { "system.wounds.stun": 2, [`system.${luck}`]: 1 });
    await expect.poll(() => gauge("Stun")).toMatch(/^2 \//);
    const weapon = await player.evaluate(async () => {
      const item = game.actors.getName("Sam").items.find(({ system }) => system.magazine);
      return (await item.update({ "system.magazine.rounds": 3 })).name;
    });
    await expect.poll(() => gauge(weapon)).toMatch(/^3 \//);

    await window.getByRole("button", { name: "Refresh" }).click();
    await expect.poll(() => gauge(/Karma|Edge/)).toMatch(/^(\d+) \/ \1$/);
    await faces(gm, Array(30).fill(5));
    await button(window, "Rest").click();
    await expect.poll(() => gauge("Stun")).toMatch(/^0 \//);
    await button(window, "Award").click();
    expect(await gm.locator(".sh-award").getByLabel("Sam").isChecked()).toBe(true);
  });
});

describe("the GM's tools under the Unisystem", () => {
  const table = useTable({ generation: 14 });
  let gm: Page;
  beforeAll(async () => {
    gm = await table().join("gm");
    await gm.evaluate(async () => {
      await game.settings.set("sr-safehouse", "rules", { format: 1, ruleset: "uni", choices: [], rulings: [] });
      const pistol = { name: "Pistol", type: "uniRangedWeapon", system: { magazine: { rounds: 10, capacity: 10 } } };
      await Actor.create({ name: "Bouncer", type: "uniNpc", items: [{ name: "Brawling", type: "uniSkill" }, pistol] });
      await Actor.create({
        name: "Sam",
        type: "uniRunner",
        ownership: { default: 3 },
        system: { wounds: { life: 7, endurance: 5 } },
      });
      await Combat.create({ active: true });
    });
  });

  it("makes a group from one of the world's NPCs, which throws one die", async () => {
    const window = await openTool(gm, "Quick NPCs", "quick-npcs");
    await window.getByRole("combobox", { name: /^Role/ }).selectOption("Bouncer (this world)");
    await window.getByLabel("Metatype").selectOption("Troll");
    await window.getByLabel("Toughness").selectOption("Elite");
    await window.getByText("Brawling 3").waitFor();
    await button(window, "Make 3 NPCs").click();
    await window.waitFor({ state: "detached" });
    await faces(gm, [7, 1, 1]);
    const made = await gm.evaluate(async () => {
      await game.combat.startCombat();
      return game.combat.combatants.map(({ actor, initiative }) => [
        actor.system.ratings.attributes.constitution,
        initiative,
      ]);
    });
    expect(made).toEqual(Array(3).fill([8, 9]));
  });

  it("attacks on one card, each with their own rounds", async () => {
    const window = await openTool(gm, "NPC groups", "groups");
    await gm.evaluate(async () => {
      const { x, y } = game.scenes.current.tokens.getName("Bouncer 1");
      const token = await game.actors.getName("Sam").getTokenDocument({ x, y: y + 400 });
      await game.scenes.current.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    await window.getByLabel("Target").selectOption("Sam");
    await faces(gm, Array(30).fill(4));
    await button(window, "Attack with Pistol").click();
    const rounds = window.locator(".sh-level").filter({ hasText: "Pistol" }).locator("dd");
    await expect.poll(() => rounds.allInnerTexts()).toEqual(Array(3).fill("9 / 10"));
    expect(await gm.evaluate(() => game.messages.map(({ system }) => system.card.bouts.length))).toEqual([3]);
    await close(gm, "groups");
  });

  it("shows the points that the team has left, and rests it for an hour", async () => {
    const window = await openTool(gm, "Team overview", "team");
    const lost = async (track) => {
      const reading = await window.locator(".sh-level").filter({ hasText: track }).locator("dd").innerText();
      const [left, most] = reading.split("/").map(Number);
      return most - left;
    };
    expect(await lost("Life")).toBe(7);
    await button(window, "Rest").click();
    await expect.poll(() => lost("Endurance")).toBe(2);
  });

  it("awards experience and nuyen from the overview, after refusing a fraction", async () => {
    await button(gm.locator("#safehouse-team"), "Award").click();
    const award = gm.locator(".sh-award");
    await award.getByLabel("Reason").fill("Dockside job");
    await award.getByLabel("XP each").fill("2.5");
    await award.getByLabel("Nuyen each").fill("1200");
    await button(award, "Award").click();
    await notices(gm)
      .getByText(/whole number/)
      .waitFor();
    await table().settle();
    await award.getByLabel("XP each").fill("4");
    await button(award, "Award").click();
    const stored = () => gm.evaluate(() => game.actors.getName("Sam").toObject().system);
    await expect
      .poll(stored)
      .toMatchObject({ nuyen: 1200, career: { entries: [{ reason: "Dockside job", amounts: { karma: 4 } }] } });
    await close(gm, "team");
  });

  it("rolls for all NPCs that a fall leaves waiting", async () => {
    await setting(gm, "npcsResist", false);
    const lifeLost = () =>
      gm.evaluate(() =>
        game.scenes.current.tokens
          .filter(({ name }) => /^Bouncer/.test(name))
          .map(({ actor }) => actor.system.wounds.life),
      );
    await gm.evaluate(async () => {
      const bouncers = game.scenes.current.tokens.filter(({ name }) => /^Bouncer/.test(name));
      await game.system.api.damage("15", { targets: bouncers, choices: { armour: "none" } });
    });
    await showChat(gm);
    expect(await lifeLost()).toEqual([0, 0, 0]);
    await button(lastCard(gm), "Roll for all NPCs (3)").click();
    await expect.poll(lifeLost).toEqual([15, 15, 15]);
    expect(await lastCard(gm).getByRole("button", { name: "Roll for all NPCs" }).count()).toBe(0);
  });
});

describe("with no canvas", () => {
  const table = useTable();
  let gm: Page;
  beforeAll(async () => void (gm = await table().join("gm", { canvas: false })));

  it("places tokens on the active scene, and numbers a second batch on from the first", async () => {
    const names = await gm.evaluate(async () => {
      for (const count of [2, 1]) await game.system.api.quickNpcs({ role: "Ganger", count });
      return [game.scenes.current.tokens.map(({ name }) => name), game.actors.map(({ name }) => name)];
    });
    expect(names).toEqual([
      ["Ganger 1", "Ganger 2", "Ganger 3"],
      ["Ganger 1–2", "Ganger 3"],
    ]);
  });

  it("lists a sustained spell in the overview", async () => {
    const items = [
      ...(await itemsFrom(gm, "skills", ["Sorcery"], { rating: 6 })),
      ...(await itemsFrom(gm, "spells", ["Armour"], { force: 2 })),
    ];
    await gm.evaluate(async (known) => {
      const mage = { type: "sr2Runner", items: known, system: { magic: { kind: "mage" } }, ownership: { default: 3 } };
      await Actor.create({ name: "Wren", ...mage });
    }, items);
    const window = await openTool(gm, "Team overview", "team");
    await faces(gm, Array(30).fill(5));
    await gm.evaluate(async () => {
      const wren = game.actors.getName("Wren");
      await game.system.api.attack(wren.items.getName("Armour"), { targets: [wren] });
      practice.clearFaces();
    });
    await expect.poll(() => window.getByRole("listitem").allInnerTexts()).toEqual([expect.stringContaining("Armour")]);
    await close(gm, "team");
  });

  it("makes actors where there is no scene, who fight as a group all the same", async () => {
    await gm.evaluate(async () => {
      await game.scenes.current.update({ active: false });
      await Combat.create({ active: true });
      await game.system.api.quickNpcs({ role: "Ganger", npcName: "Thug", count: 2 });
      await game.system.api.quickNpcs({ role: "Security Guard", count: 1, grouped: false });
    });
    const window = await openTool(gm, "NPC groups", "groups");
    await window.getByLabel("Target").selectOption("Security Guard 1");
    await faces(gm, Array(40).fill(2));
    await button(window.getByRole("region", { name: "Thug 1–2" }), "Attack with Heavy pistol").click();
    const shooters = () =>
      gm.evaluate(() =>
        game.messages.contents
          .findLast(({ type }) => type === "card")
          .system.card.bouts.map(({ action }) => action.by.name),
      );
    await expect.poll(shooters).toEqual(["Thug 1", "Thug 2"]);
  });
});
