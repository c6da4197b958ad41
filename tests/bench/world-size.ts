// The same clicks in a usual world and in one ten times the size, and the memory that sheets leave behind.
import { timeMacro, timeTracker } from "./exchange.ts";
import { addStopwatch, place } from "./stage.ts";

const CAST = {
  sr2: { runner: "sr2-runners/Street Samurai", npc: "sr2-npcs/Ganger" },
  sr4: { runner: "sr4-runners/Ork Samurai", npc: "sr4-npcs/Ganger" },
  uni: { runner: "uni-runners/Wired Samurai", npc: "uni-npcs/Ganger" },
};

/** Repeats the runner, and the newest card. The cards are taken back, so that they wound nobody. */
export function grow(gm, actors, messages) {
  return gm.evaluate(
    async (wanted) => {
      const copies = (count, make) => Array.from({ length: count }, make);
      const runner = { ...game.actors.getName("Attacker").toObject(), name: "Extra", ownership: {} };
      await Actor.createDocuments(copies(wanted.actors - game.actors.size, () => runner));
      const card = game.messages.contents.findLast(({ type }) => type === "card");
      const takenBack = () => foundry.utils.mergeObject(card.toObject(), { system: { card: { withdrawn: true } } });
      await ChatMessage.createDocuments(copies(wanted.messages - game.messages.size, takenBack));
    },
    { actors, messages },
  );
}

/** Each time runs until the page is quiet again, so that it includes every redraw that the click leads to. */
function timeClicks(gm, weapon) {
  return gm.evaluate(async (name) => {
    const { tokens } = game.scenes.current;
    const { actor } = tokens.getName("Attacker");
    const quiet = (click) => async () => void (await Promise.all([click(), practice.idle()]));
    const newestCard = () => game.messages.contents.findLast(({ type }) => type === "card");
    const takeBack = () => game.system.api.takeBack(newestCard());
    const open = await median(
      () => actor.sheet.render({ force: true }),
      () => actor.sheet.close({ animate: false }),
    );

    canvas.tokens.setTargets([tokens.getName("NPC").id]);
    await actor.sheet.render({ force: true });
    const cardDrawn = () => new Promise((resolve) => Hooks.once("renderChatMessageHTML", resolve));
    const fire = await median(async () => {
      const drawn = cardDrawn();
      actor.sheet.element.querySelector(`[aria-label="${name}"] [data-action="attack"]`).click();
      await drawn;
      await practice.idle();
    }, takeBack);
    await actor.sheet.close({ animate: false });

    const attack = () => game.system.api.attack(actor.items.getName(name));
    await attack();
    await practice.idle();
    const onCard = await median(quiet(takeBack), attack);
    await takeBack();
    return { open, fire, onCard };
  }, weapon);
}

async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize;
}

/** What 100 openings add, after 20 that let the browser compile and cache. */
async function leftBySheets(gm) {
  const openAndClose = (times) =>
    gm.evaluate(async (count) => {
      const { sheet } = game.actors.getName("Attacker");
      for (let time = 0; time < count; time++) await (await sheet.render({ force: true })).close({ animate: false });
    }, times);
  await openAndClose(20);
  const before = await heapOf(gm);
  await openAndClose(100);
  return `${Math.round(((await heapOf(gm)) - before) / 1000)} kB`;
}

/** Places an attacker and an NPC, and gives the name of the attacker's gun. */
export async function placeCast(gm, ruleset) {
  await place(gm, CAST[ruleset].runner, "Attacker", { column: 2 });
  await place(gm, CAST[ruleset].npc, "NPC", { column: 3 });
  return gm.evaluate(() => game.actors.getName("Attacker").items.find(({ system }) => system.magazine).name);
}

export async function worldSizeRows(table, ruleset) {
  const gm = await table.join("gm");
  await addStopwatch(gm);
  const weapon = await placeCast(gm, ruleset);
  await timeMacro(gm, weapon);

  const rows = [];
  for (const [actors, messages] of [
    [50, 500],
    [500, 5000],
  ]) {
    await grow(gm, actors, messages);
    await table.reload(gm);
    await addStopwatch(gm);
    const { open, fire, onCard } = await timeClicks(gm, weapon);
    const times = {
      "open a sheet": open,
      "fire from the sheet": fire,
      "take a card back": onCard,
      "a macro's attack": await timeMacro(gm, weapon),
      "advance a tracker of 10": await timeTracker(table, gm, CAST[ruleset].npc, 10),
    };
    const world = `${ruleset}, ${actors} actors and ${messages} messages`;
    rows.push(...Object.entries(times).map(([name, ms]) => ({ name: `${world}: ${name}`, ms })));
    await gm.evaluate(async () => void (await game.combat.delete()));
  }
  return [...rows, { name: `${ruleset}: memory left by opening a sheet 100 times`, value: await leftBySheets(gm) }];
}
