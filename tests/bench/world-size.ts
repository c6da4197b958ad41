// The same clicks in a usual world and in one ten times the size, and the memory that sheets leave behind.
import { heldBy, openAndClose } from "../support/memory.ts";
import { attack, faces } from "../support/moves.ts";
import { timeMacro, timeTracker } from "./exchange.ts";
import { addStopwatch, place } from "./stage.ts";

const CAST = {
  sr2: { runner: "sr2-runners/Street Samurai", npc: "sr2-npcs/Ganger" },
  sr4: { runner: "sr4-runners/Ork Samurai", npc: "sr4-npcs/Ganger" },
  uni: { runner: "uni-runners/Wired Samurai", npc: "uni-npcs/Ganger" },
};

/** A saved world with its runner and its newest card repeated. The cards are an hour old, and taken back. */
function grown({ documents, settings }, actors, messages) {
  const filled = (list, size, copy) => [
    ...Array.from({ length: size - list.length }, (_, index) => ({ ...copy, _id: String(index).padStart(16, "x") })),
    ...list,
  ];
  const runner = {
    ...documents.Actor.find(({ name }) => name === "Attacker"),
    name: "Extra",
    ownership: { default: 0 },
  };
  const card = structuredClone(documents.ChatMessage.findLast(({ type }) => type === "card"));
  card.system.card.withdrawn = true;
  card.timestamp = card._stats.createdTime -= 60 * 60 * 1000;
  const more = {
    Actor: filled(documents.Actor, actors, runner),
    ChatMessage: filled(documents.ChatMessage, messages, card),
  };
  return JSON.parse(JSON.stringify({ documents: { ...documents, ...more }, settings }));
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

/** What 100 openings add, after 20 that let the browser fill its caches. */
async function leftBySheets(gm) {
  await openAndClose(gm, "Attacker", 20);
  const before = await heldBy(gm);
  await openAndClose(gm, "Attacker", 100);
  const after = await heldBy(gm);
  const [objects, code] = ["objects", "code"].map((kind) => Math.round((after[kind] - before[kind]) / 1000));
  return `${objects} kB of objects, ${after.nodes - before.nodes} nodes, and ${code} kB of compiled code`;
}

/** Unlike a time, this leaves out the browser's own work on a larger page and heap. */
async function callsInAnAttack(table, gm, weapon) {
  const session = await gm.context().newCDPSession(gm);
  await session.send("Profiler.enable");
  await session.send("Profiler.startPreciseCoverage", { callCount: true });
  await table.reload(gm);
  await gm.evaluate(async () => void (await game.actors.getName("Attacker").sheet.render({ force: true })));
  let counted;
  // The first attack fills caches.
  for (let time = 0; time < 2; time++) {
    await faces(gm, Array(80).fill(3));
    const card = await attack(gm, "Attacker", ["NPC"], { weapon });
    await table.settle();
    await gm.evaluate(async (id) => void (practice.clearFaces(), await game.system.api.takeBack(id)), card);
    await table.settle();
    counted = await session.send("Profiler.takePreciseCoverage");
  }
  const ours = counted.result.filter(({ url }) => url.includes("/systems/")).flatMap(({ functions }) => functions);
  return ours.reduce((calls, { ranges }) => calls + ranges[0].count, 0);
}

/** Places an attacker and an NPC, and gives the name of the attacker's gun. */
export async function placeCast(gm, ruleset) {
  await place(gm, CAST[ruleset].runner, "Attacker", { column: 2 });
  await place(gm, CAST[ruleset].npc, "NPC", { column: 3 });
  return gm.evaluate(() => game.actors.getName("Attacker").items.find(({ system }) => system.magazine).name);
}

async function measure(table, ruleset, weapon) {
  const gm = await table.join("gm");
  await addStopwatch(gm);
  const { open, fire, onCard } = await timeClicks(gm, weapon);
  return [
    { name: "open a sheet", ms: open },
    { name: "fire from the sheet", ms: fire },
    { name: "take a card back", ms: onCard },
    { name: "a macro's attack", ms: await timeMacro(gm, weapon) },
    { name: "advance a tracker of 10", ms: await timeTracker(table, gm, CAST[ruleset].npc, 10) },
    { name: "the system's function calls to attack and take it back", value: await callsInAnAttack(table, gm, weapon) },
  ];
}

/** `atTable` opens a saved world in a browser of its own, so that neither size inherits the other's heap. */
export async function worldSizeRows(table, ruleset, atTable) {
  const gm = await table.join("gm");
  await addStopwatch(gm);
  const weapon = await placeCast(gm, ruleset);
  await timeMacro(gm, weapon);
  await table.settle();

  const rows = [{ name: `${ruleset}: memory left by opening a sheet 100 times`, value: await leftBySheets(gm) }];
  for (const [actors, messages] of [
    [50, 500],
    [500, 5000],
  ]) {
    const measured = await atTable((other) => measure(other, ruleset, weapon), grown(table.save(), actors, messages))();
    const world = `${ruleset}, ${actors} actors and ${messages} messages`;
    rows.push(...measured.map((row) => ({ ...row, name: `${world}: ${row.name}` })));
  }
  return rows;
}
