// A world that was saved before statuses, seats, GMs and deleted actors were kept on record.
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { USERS } from "../../../tools/table/server/world.ts";
import { attack, change, lastCard } from "../../support/moves.ts";
import { openTable } from "../../support/table.ts";
import { button } from "../../support/tracker.ts";
import { CASTS } from "./casts.ts";
import { useSeats } from "./seats.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const RECORDS = ["sr-safehouse.gms", "sr-safehouse.formerOwners", "shownCondition", "rides", "unshown"];

describe("an older world", () => {
  const cast = CASTS[1];
  const at = useSeats(cast);
  let saved, cards;

  const statusesOf = (page, name) =>
    page.evaluate((who) => [...game.scenes.current.tokens.getName(who).actor.statuses], name);
  const outcomesOf = (page) =>
    page.evaluate(() =>
      Promise.all(game.messages.filter(({ type }) => type === "card").map(({ id }) => game.system.api.outcomes(id))),
    );
  const vanSheet = (page) =>
    page.evaluate(async () => (await game.actors.getName("Van").sheet.render({ force: true })).element.innerText);

  async function open(seat, daysLater = 0) {
    const world = structuredClone(saved);
    for (const { _stats } of world.documents.ChatMessage) _stats.createdTime -= daysLater * DAY_MS;
    const table = await openTable({ saved: world, generation: cast.generation });
    onTestFinished(() => table.close());
    const page = await table.join(seat);
    await table.settle();
    return [table, page];
  }

  beforeAll(async () => {
    const nearlyDown = { "system.wounds.physical": cast.end.length - cast.wound };
    for (const guard of ["Guard 1", "Guard 2"]) {
      await change(at.gm, guard, nearlyDown);
      await at.shoot(at.ace, "Ace", guard);
    }
    await at.asGm(async () => {
      const { actor } = game.scenes.current.tokens.getName("Guard 2");
      for (const status of [...actor.statuses]) await actor.toggleStatusEffect(status);
    });

    const assistant = await at.table.join("assistant");
    await at.shoot(at.ace, "Ace", "Guard 3");
    await at.click(button(lastCard(assistant), "Undo"));
    await assistant.close();

    await at.asGm(async (type) => {
      const [ace, bolt] = ["Ace", "Bolt"].map((name) => game.actors.getName(name));
      const crew = [{ uuid: bolt.uuid, name: "Bolt", seat: "driver" }];
      await Actor.create({ name: "Van", type, ownership: ace.ownership, system: { crew } });
      const twin = await Actor.create({ ...bolt.toObject(), name: "Twin" });
      await game.scenes.current.createEmbeddedDocuments("Token", [{ name: "Twin", actorId: twin.id, actorLink: true }]);
    }, `${cast.ruleset}Vehicle`);
    await at.load(at.gm, cast.dice.fair);
    await attack(at.gm, "Guard 3", ["Twin"]);
    await at.resist(at.bolt);
    await at.asGm(async (id) => {
      await game.scenes.current.tokens.getName("Twin").delete();
      await game.actors.getName("Twin").delete();
      await game.users.get(id).delete();
    }, USERS.assistant._id);

    cards = await outcomesOf(at.gm);
    saved = JSON.parse(JSON.stringify(at.table.save(), (key, value) => (RECORDS.includes(key) ? undefined : value)));
  }, 120_000);

  it("keeps the steps of deleted users and actors, before and after a GM has joined", async () => {
    const [table, player] = await open("player1");
    expect.soft(await outcomesOf(player)).toEqual(cards);
    const gm = await table.join("gm");
    await table.reload(gm);
    expect(await outcomesOf(gm)).toEqual(cards);
  });

  it("keeps a runner's seat in another player's vehicle, and gives no new one by hand", async () => {
    const [table, player] = await open("player1");
    expect.soft(await vanSheet(player)).not.toContain("Not seated");
    await table.join("gm");
    await table.reload(player);
    expect(await vanSheet(player)).not.toContain("Not seated");

    await player.evaluate(async () => {
      const crew = [{ uuid: game.actors.getName("Guard").uuid, name: "Guard", seat: "driver" }];
      await game.actors.getName("Van").update({ system: { crew } });
    });
    await expect.poll(() => vanSheet(player)).toContain("Not seated");
  });

  it("leaves statuses as the GM left them and no card unpaid, and then lets statuses follow wounds", async () => {
    const [table, gm] = await open("gm");
    const tokenWrites = () => table.writes().filter(({ documentName }) => /Delta|Effect|Token/.test(documentName));
    expect.soft(await statusesOf(gm, "Guard 2")).toEqual([]);
    expect.soft(tokenWrites()).toEqual([]);

    // Unlinked tokens inherit the flags of the actor that they are made from.
    await gm.evaluate(() => game.actors.getName("Guard").updateSystem({ notes: "Night shift" }));
    await table.reload(gm);
    await expect.poll(() => gm.locator("#chat .sh-card").count()).toBe(cards.length);
    expect(await gm.locator("#chat").getByText("Apply now").count()).toBe(0);
    expect.soft(await statusesOf(gm, "Guard 2")).toEqual([]);
    expect(await statusesOf(gm, "Guard 1")).toContain(cast.end.at);
  });

  it("lifts the status of someone who fell before, once they are healed", async () => {
    // Too old to be settled on opening.
    const [table, gm] = await open("gm", 1);
    await expect.poll(() => gm.locator("#chat .sh-card").count()).toBe(cards.length);
    expect.soft(await gm.locator("#chat").getByText("Apply now").count()).toBe(0);
    await change(gm, "Guard 1", { "system.wounds.physical": 0 });
    await table.settle();
    expect(await statusesOf(gm, "Guard 1")).not.toContain(cast.end.at);
  });
});
