// Tokens and an encounter, on a scene that nobody is looking at.
import type { Ruleset } from "../../engine/core/ruleset.ts";
import { phrase } from "../../engine/core/text.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import { figureOf } from "../../documents/parties.ts";
import { isTemporary } from "../../documents/temporary.ts";
import { combatantData, encounterData, scoreOf } from "../../models/combat.ts";
import { metresBetween } from "../../platform/distance.ts";
import { translate } from "../../platform/language.ts";
import { eventually, expectMarkup, expectSame, fail, type Checklist } from "./checklist.ts";
import { makeProp } from "./props.ts";

const SQUARE = 100;
const METRES_APART = 3;

export async function placeTwins(actor: SafehouseActor): Promise<TokenDocument[]> {
  const grid = { type: CONST.GRID_TYPES.SQUARE, size: SQUARE, distance: 1, units: "m" };
  const parent = await makeProp("Scene", {
    name: translate("selfCheck.title"),
    active: false,
    navigation: false,
    grid,
  });
  const places = [0, METRES_APART].map((column) => ({ x: column * SQUARE, y: 0, actorLink: false }));
  const tokens = await Promise.all(places.map((place) => actor.getTokenDocument(place, { parent })));
  const data = tokens.map((token) => token.toObject());
  return (await parent.createEmbeddedDocuments("Token", data)) ?? fail("notMade", { what: "Token" });
}

/** A change to one unlinked token reaches neither its twin nor the actor that they are copies of. */
async function changeOneTwin(base: SafehouseActor, tokens: readonly TokenDocument[]): Promise<void> {
  const twins = tokens.map((token) => figureOf(token)?.actor ?? fail("missing", { what: "token.actor" }));
  const heard: string[] = [];
  const hook = Hooks.on("updateActor", (actor) => void (isTemporary(actor) && heard.push(actor.uuid)));
  await twins[0]?.update({ name: "*" }).finally(() => Hooks.off("updateActor", hook));
  await twins[0]?.toggleStatusEffect("prone", { active: true });
  const states = [...twins, base].map(({ name, statuses }) => name === "*" && statuses.has("prone"));
  expectSame("token.delta", states, [true, false, false]);
  expectSame("updateActor", heard.at(0), twins[0]?.uuid);
}

function positionOf(combat: Combat): object {
  const { round, turn } = combat;
  return { round, turn, acting: encounterData(combat).fight.acting, scores: combat.turns.map(scoreOf) };
}

async function stepThereAndBack(combat: Combat, forward: "nextTurn" | "nextRound"): Promise<void> {
  const [before, { depth }] = [positionOf(combat), encounterData(combat)];
  await combat[forward]();
  expectSame(forward, encounterData(combat).depth, depth + 1);
  expectSame("combat.combatant", combat.combatant?.id, encounterData(combat).fight.acting);
  await combat.previousTurn();
  expectSame("previousTurn", positionOf(combat), before);
}

export async function startFight(tokens: readonly TokenDocument[]): Promise<Combat.Stored> {
  const sceneId = tokens[0]?.parent?.id;
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId, hidden: true }));
  const combat = await makeProp("Combat", { active: false, scene: sceneId, combatants });
  await combat.startCombat();
  expectSame("round", combat.round, 1);
  const rolled = combat.turns.map((one) => one.initiative !== null && combatantData(one).roll !== null);
  expectSame("initiative", rolled, [true, true]);
  return combat;
}

/** Only this client's tracker looks away, and only for a moment. */
async function showInTracker(combat: Combat.Stored): Promise<void> {
  const tracker = ui.combat ?? fail("missing", { what: "ui.combat" });
  const { viewed } = tracker;
  const row = `.combatant[data-combatant-id="${String(combat.combatant?.id)}"]`;
  const buttons = ["previousRound", "previousTurn", "nextTurn", "nextRound"].map((step) => `[data-action="${step}"]`);
  try {
    tracker.viewed = combat;
    await tracker.render();
    const ours = [".sh-turn-bar", `${row} .token-name .sh-turn`];
    await eventually(() => expectMarkup(tracker.element, `${row} .token-initiative`, ...buttons, ...ours));
  } finally {
    tracker.viewed = viewed;
    await tracker.render();
  }
}

function stopTheClock(combat: Combat, _changes: object, options: object): void {
  if (isTemporary(combat)) Object.assign(options, { worldTime: { delta: 0 } });
}

export async function checkFight(list: Checklist, { id }: Ruleset, [actor]: readonly SafehouseActor[]): Promise<void> {
  const check = <Made>(name: string, attempt: () => Made | Promise<Made>): Promise<Made | undefined> =>
    list.check(phrase(`selfCheck.check.${name}`, { id }), attempt);
  const tokens = actor && (await check("tokens", () => placeTwins(actor)));
  if (!actor || !tokens) return;
  const [left = null, right = null] = tokens;
  await check("range", () => expectSame("measurePath", metresBetween(left, right), METRES_APART));
  await check("twins", () => changeOneTwin(actor, tokens));
  const combat = await check("start", () => startFight(tokens));
  if (!combat) return;
  const hook = Hooks.on("combatRound", stopTheClock);
  await check("turn", () => stepThereAndBack(combat, "nextTurn"));
  await check("round", () => stepThereAndBack(combat, "nextRound"));
  Hooks.off("combatRound", hook);
  await check("tracker", () => showInTracker(combat));
}
