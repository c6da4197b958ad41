// Users are promoted, demoted and deleted, and so are actors. A message keeps the force that it had when it was written.
import { describe, expect, it } from "vitest";
import { USERS } from "../../../tools/table/server/world.ts";
import { lastCard } from "../../support/moves.ts";
import { button } from "../../support/tracker.ts";
import { CASTS } from "./casts.ts";
import { useSeats } from "./seats.ts";

const [PLAYER, ASSISTANT] = [1, 3];

describe("a card", () => {
  const at = useSeats(CASTS[0]);
  const newest = () => at.gm.evaluate(() => game.messages.contents.findLast(({ type }) => type === "card").id);
  const setRole = (seat, role) =>
    at.asGm(async ([id, to]) => void (await game.users.get(id).update({ role: to })), [USERS[seat]._id, role]);

  /** The outcome and the buttons, as the GM finds them after a reload. */
  async function standing() {
    await at.table.reload(at.gm);
    const outcomes = await at.gm.evaluate((id) => game.system.api.outcomes(id), await newest());
    const buttons = lastCard(at.gm).locator('[data-card-action]:not([data-card-action="luck"])');
    return { outcomes, buttons: await buttons.evaluateAll((all) => all.map(({ dataset }) => dataset.cardAction)) };
  }

  async function forge(page, reply) {
    const data = { type: "reply", system: { cardId: await newest(), replies: [reply] } };
    await page.evaluate(async (message) => void (await ChatMessage.create(message)), data);
    await at.table.settle();
  }

  const undo = { kind: "undo", bout: 0, undone: true };
  const rerolls = [{ die: 2, faces: [5] }];
  const luck = { kind: "luck", bout: 0, use: "rerollFailures", after: 0, cost: { karma: 1 }, rerolls, added: [] };

  it("does not show an outcome that comes with no step", async () => {
    await at.shoot(at.ace, "Ace", "Guard 1");
    const shown = () => lastCard(at.gm).innerText();
    const before = await shown();
    await at.bolt.evaluate(async () => {
      const [card, reply] = game.messages.map((message) => message.toObject().system);
      await ChatMessage.create({ type: "reply", system: { ...reply, replies: [], outcomes: card.outcomes } });
    });
    await at.table.reload(at.gm);
    await expect.poll(shown).toBe(before);
  });

  it("keeps the undo of a GM who is demoted, and takes no new one from them", async () => {
    const assistant = await at.table.join("assistant");
    await at.shoot(at.ace, "Ace", "Guard 1");
    await at.click(button(lastCard(assistant), "Undo"));
    const before = await standing();
    expect(before.buttons).toContain("redo");
    await setRole("assistant", PLAYER);
    await forge(assistant, { ...undo, undone: false });
    expect([await standing(), (await at.stateOf("Guard 1")).wound]).toEqual([before, 0]);
    await assistant.close();
  });

  it("gives no force to what a player wrote before becoming a GM", async () => {
    await at.shoot(at.ace, "Ace", "Guard 1");
    await forge(at.bolt, undo);
    const before = await standing();
    await setRole("player2", ASSISTANT);
    expect([await standing(), (await at.stateOf("Guard 1")).wound]).toEqual([before, at.cast.wound]);
    await setRole("player2", PLAYER);
  });

  it("keeps the rolls of a deleted actor, and gives them to nobody else", async () => {
    await at.asGm(async () => {
      const copy = await Actor.create({ ...game.actors.getName("Ace").toObject(), name: "Twin" });
      await game.scenes.current.createEmbeddedDocuments("Token", [{ name: "Twin", actorId: copy.id, actorLink: true }]);
    });
    await at.shoot(at.ace, "Twin", "Bolt");
    await at.resist(at.bolt);
    await at.click(lastCard(at.ace).locator('[data-slot="action"] [data-card-action="luck"]').first());
    await forge(at.bolt, { ...luck, slot: "action", after: 1 });
    const before = await standing();
    await at.asGm(async () => {
      await game.scenes.current.tokens.getName("Twin").delete();
      await game.actors.getName("Twin").delete();
    });
    await forge(at.bolt, { ...luck, slot: "action", after: 1 });
    expect(await standing()).toEqual(before);

    await at.click(button(lastCard(at.gm), "Undo"));
    expect(await at.stateOf("Bolt")).toMatchObject({ wound: 0 });
  });

  it("keeps the defence of a deleted user, and not what they forged", async () => {
    await at.shoot(at.ace, "Ace", "Bolt");
    await at.resist(at.bolt);
    await forge(at.bolt, undo);
    await forge(at.bolt, { ...luck, slot: "action" });
    const before = await standing();
    await at.bolt.close();
    await at.asGm(async (id) => void (await game.users.get(id).delete()), USERS.player2._id);
    expect([await standing(), (await at.stateOf("Bolt")).wound]).toEqual([before, at.cast.wound]);
  });
});
