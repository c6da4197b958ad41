// What one attack costs, and how long its sheet, card and tracker take.
import { faces, give, lastCard, target } from "../support/moves.ts";
import { addStopwatch, place } from "./stage.ts";

/** A status is an effect, and a note on its actor that it is shown. */
function isForStatus(write) {
  const sent = JSON.stringify(write);
  return write.documentName === "ActiveEffect" || (/shownCondition|unshown/.test(sent) && !sent.includes("receipts"));
}

/** Clicks from the weapon's button to the applied wound, with every die a 5 and then a 2 so that there is one. */
async function count(table, { gm, sam, troll }, attack, defender) {
  await target(sam, defender);
  await faces(sam, Array(40).fill(5));
  for (const page of [gm, troll]) await faces(page, Array(40).fill(2));
  await table.settle();
  table.resetWrites();

  let clicks = 1;
  await sam.getByRole("listitem", { name: attack.weapon, exact: true }).locator('[data-action="attack"]').click();
  await table.settle();
  const answer = lastCard(troll).locator('[data-card-action="answer"]').first();
  for (; !(await lastCard(gm).locator(".sh-tone-wound").count()); clicks++) {
    await answer.click({ timeout: 5000 });
    await table.settle();
  }
  const writes = table.writes().filter((write) => !isForStatus(write));
  const messages = writes.filter(({ documentName }) => documentName === "ChatMessage").length;
  return `${clicks} clicks, ${messages} messages, ${writes.length} writes, ${table.writes().length - writes.length} more for statuses`;
}

function timeCard(gm) {
  return gm.evaluate(() => median(() => game.messages.contents.findLast(({ type }) => type === "card").renderHTML()));
}

export function timeMacro(gm, weapon) {
  return gm.evaluate(async (name) => {
    const { tokens } = game.scenes.current;
    const item = tokens.getName("Attacker").actor.items.getName(name);
    let card;
    const attack = async () => (card = await game.system.api.attack(item, { targets: [tokens.getName("NPC")] }));
    return median(attack, () => game.system.api.takeBack(card));
  }, weapon);
}

/** The attacker's own items, repeated until there are 200. */
function timeSheet(gm) {
  return gm.evaluate(async () => {
    const data = game.actors.getName("Attacker").toObject();
    const items = Array.from({ length: 200 }, (_, index) => ({
      ...data.items[index % data.items.length],
      _id: foundry.utils.randomID(),
    }));
    const { sheet } = await Actor.create({ ...data, name: "Hoarder", items });
    return median(
      () => sheet.render({ force: true }),
      () => sheet.close({ animate: false }),
    );
  });
}

export async function timeTracker(table, gm, npc, copies) {
  await place(gm, npc, "Crowd", { column: 12, copies });
  await gm.getByRole("tab", { name: "Combat" }).click();
  await gm.evaluate(async (count) => {
    const scene = game.scenes.current;
    const combat = await Combat.create({ active: true });
    const crowd = scene.tokens.filter(({ name }) => name === "Crowd").slice(-count);
    await combat.createEmbeddedDocuments(
      "Combatant",
      crowd.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id })),
    );
    await combat.startCombat();
  }, copies);
  await table.settle();
  return gm.evaluate(() =>
    median(async () => {
      const drawn = rendered("CombatTracker")();
      await game.combat.nextTurn();
      await drawn;
    }),
  );
}

export async function attackRows(table, attack) {
  const gm = await table.join("gm");
  await addStopwatch(gm);
  await place(gm, attack.attacker, "Attacker", { seat: "player1", column: 2 });
  for (const [source, system] of Object.entries(attack.gets ?? {})) await give(gm, "Attacker", source, system);
  for (const data of attack.owns ?? [])
    await gm.evaluate(
      async (item) => void (await game.actors.getName("Attacker").createEmbeddedDocuments("Item", [item])),
      data,
    );
  await place(gm, attack.npc, "NPC", { column: 3 });
  await place(gm, attack.runner, "Runner", { seat: "player2", column: 1 });
  const seats = { gm, sam: await table.join("player1"), troll: await table.join("player2") };
  await seats.sam.evaluate(async () => void (await game.actors.getName("Attacker").sheet.render({ force: true })));
  if (attack.tab) await seats.sam.getByRole("tab", { name: attack.tab }).click();

  const counts = [
    { name: "against an NPC", value: await count(table, seats, attack, "NPC") },
    { name: "against a runner", value: await count(table, seats, attack, "Runner") },
  ];
  await Promise.all([seats.sam.close(), seats.troll.close()]);
  const rows = [
    ...counts,
    { name: "draw the card", ms: await timeCard(gm) },
    { name: "macro call to applied wound", ms: await timeMacro(gm, attack.weapon) },
    { name: "open a sheet of 200 items", ms: await timeSheet(gm) },
    { name: "advance a tracker of 50", ms: await timeTracker(table, gm, attack.npc, 50) },
  ];
  return rows.map((row) => ({ ...row, name: `${attack.name}: ${row.name}` }));
}
