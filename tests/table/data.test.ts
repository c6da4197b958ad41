import { beforeEach, describe, expect, it } from "vitest";
import { GENERATIONS } from "../support/table.ts";
import { useFixture } from "./fixture.ts";

describe.each(GENERATIONS)("data on the practice table, v%i", (generation) => {
  const { table, pages, gm, player, problems } = useFixture(generation);
  const v13 = { remove: `{ "system.skills.-=guns": null }`, replace: `{ "system.==skills": { cars: 2 } }` };
  const v14 = { remove: `{ "system.skills.guns": _del }`, replace: `{ "system.skills": _replace({ cars: 2 }) }` };
  const [own, other] = generation === 13 ? [v13, v14] : [v14, v13];
  const seen = (path: string) => player(`return game.actors.contents.at(-1).${path}`);

  beforeEach(async () => {
    await gm(`window.hero = await Actor.create({
      name: "Ghost", type: "hero", items: [{ name: "Rope", type: "gear" }, { name: "Axe", type: "gear" }],
      system: { skills: { guns: 4, blades: 2 }, contacts: [{ loyalty: 2, reach: 5 }, { loyalty: 3 }] } })`);
    table().resetWrites();
  });

  it("cleans input, sends only the difference, and sends nothing when there is none", async () => {
    await gm(`await hero.update({ name: "Ghost", "system.body": "4.6", "system.wounds": -2 })`);
    expect(await gm(`return hero.update({ "system.body": 5 })`)).toBeUndefined();
    expect(table().writes()).toMatchObject([{ seat: "gm", action: "update", documentName: "Actor" }]);
    expect(table().writes()[0]?.entries).toEqual([{ _id: expect.any(String), system: { body: 5 } }]);
  });

  it("merges objects and replaces arrays", async () => {
    await gm(`await hero.update({ "system.skills": { cars: 1 }, "system.contacts.0.loyalty": 6 })`);
    expect(await seen("system.skills")).toEqual({ guns: 4, blades: 2, cars: 1 });
    expect(await seen("system.contacts")).toEqual([{ loyalty: 6, reach: 1 }]);
  });

  it("deletes and replaces with its own version's operators only", async () => {
    await gm(`await hero.update(${own.remove})`);
    expect(await seen("system.skills")).toEqual({ blades: 2 });
    await gm(`await hero.update(${own.replace})`);
    expect(await seen("system.skills")).toEqual({ cars: 2 });
    await gm(`try { await hero.update(${other.remove}) } catch {}`);
    expect(await problems()).toMatch(/deprecated/);
  });

  it("drops the whole of an invalid update, and reports a path that the schema lacks", async () => {
    await gm(`await hero.update({ "system.body": null, "system.wounds": 1 }); await hero.update({ "system.bdy": 1 })`);
    expect(await problems()).toMatch(/system.body may not be null[^]*system.bdy is not in the schema/);
    expect(table().writes()).toEqual([]);
  });

  it("guards the source, sanitises declared HTML and labels fields", async () => {
    await gm(`await hero.update({ "system.notes": "<p onclick='x()'>Hi</p><script>x()</script>" })`);
    expect(await seen("system.notes")).toBe("<p>Hi</p>");
    expect(await gm(`return Reflect.set(hero._source.system, "body", 9)`)).toBe(false);
    await gm(`hero._source.system.skills.added = 1; await hero.update({ "system.notes": "" })`);
    expect(await problems()).toMatch(/_source of a \w+ was edited/);
    expect(await seen(`system.schema.getField("body").label`)).toBe("Body");
  });

  it("rewrites the source in place, and leaves a model that was kept with its old values", async () => {
    const kept = await gm(`
      const [{ system }, { skills }] = [hero, hero._source.system];
      await hero.update({ "system.skills.blades": 7 });
      return [skills.blades, system.toObject().skills.blades, system.skills.blades === 7, system === hero.system];
    `);
    expect(kept).toEqual([7, 7, false, false]);
  });

  it("takes the data that a document is built from for its source", async () => {
    const built = await gm(`
      const data = { name: " Draft ", type: hero.type };
      return [new Actor.implementation(data)._source === data, data.name, "system" in data];
    `);
    expect(built).toEqual([true, "Draft", true]);
  });

  it("keeps each unlinked token's changes to itself, follows the base actor, and survives a reload", async () => {
    await gm(`
      const token = (await hero.getTokenDocument()).toObject();
      const [first] = await game.scenes.active.createEmbeddedDocuments("Token", [token, token]);
      await first.actor.update({ "system.wounds": 3 });
      await first.actor.items.getName("Rope").update({ "system.weight": 7 });
      await first.actor.items.getName("Axe").delete();
      await first.actor.toggleStatusEffect("dead");
      await hero.update({ "system.body": 6 });`);
    const summary = `return [...game.scenes.active.tokens.map((token) => token.actor), game.actors.contents.at(-1)]
      .map(({ system, statuses }) => [system.body, system.wounds, system.load, statuses.size])`;
    const expected = [
      [6, 3, 7, 1],
      [6, 0, 2, 0],
      [6, 0, 2, 0],
    ];
    expect(await player(summary)).toEqual(expected);
    await table().reload(pages.player);
    expect(await player(summary)).toEqual(expected);
  });

  it("measures between token centres in scene units", async () => {
    const distance = await gm(`
      const [a, b] = await Promise.all([{ x: 0, y: 0 }, { x: 300, y: 400 }].map((at) => hero.getTokenDocument(at)));
      return game.scenes.active.grid.measurePath([a.getCenterPoint(), b.getCenterPoint()]).distance`);
    expect(distance).toBe(8);
  });

  it.each([
    ["mergeObject", /deprecated/],
    ["foundry.appv1", /not part of/],
    [`game.i18n.localize("HERO.Missing")`, /Missing language string/],
    [`game.settings.get("core", "${generation === 13 ? "messageMode" : "rollMode"}")`, /not a registered setting/],
    [`Hooks.once("x", () => null.y); Hooks.callAll("x")`, /Error in the x hook/],
  ])("reports %s even when the error is caught", async (script, report) => {
    await gm(`try { ${script} } catch {}`);
    expect(await problems()).toMatch(report);
  });
});
