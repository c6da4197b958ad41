// How a GM's client moves an encounter on or back. Each step is one update of the Combat.
import { initiativeDice } from "../../dice/initiative-roll.ts";
import { newTurn, type Fight } from "../../engine/core/initiative/fight.ts";
import { SURPRISED, type Step, type TurnOrder } from "../../engine/core/initiative/order.ts";
import type { InitiativeOffer } from "../../engine/core/initiative/index.ts";
import { refuse } from "../../engine/core/text.ts";
import {
  byTotal,
  encounterData,
  storing,
  storingScore,
  type EncounterData,
  type Score,
  type StepCost,
} from "../../models/combat.ts";
import { Roster } from "./roster.ts";

const STEPS_KEPT = 60;

/** An encounter between two steps. `scores` holds only those that the step changes. */
interface Position {
  round: number;
  fight: Fight;
  scores: Score[];
}

/** What was there before a step. */
interface Memory extends Position {
  depth: number;
  recovered: string[];
  cost?: StepCost;
}

function slotFor(depth: number): string {
  return `step${depth % STEPS_KEPT}`;
}

function costsWith(combat: Combat, revised: readonly StepCost[]): StepCost[] {
  const others = encounterData(combat).costs.filter(({ key }) => !revised.some((cost) => cost.key === key));
  return [...others, ...revised].slice(-STEPS_KEPT);
}

async function write(combat: Combat, roster: Roster, to: Position, history: Partial<EncounterData>): Promise<void> {
  const { round, fight } = to;
  const { step, depth } = encounterData(combat);
  const place = roster
    .with(to.scores)
    .sort(byTotal)
    .findIndex(({ id }) => id === fight.acting);
  // An update would create a combatant that has been removed since.
  const combatants = to.scores.filter(({ id }) => combat.combatants.has(id)).map(storingScore);
  const changes = {
    round,
    turn: place < 0 ? null : place,
    ...(combatants.length > 0 && { combatants }),
    ...storing({ ...history, fight, step: step + 1 }),
  };
  const turns = Math.max(round, 1) - Math.max(combat.round, 1);
  const direction = (history.depth ?? depth) < depth ? -1 : 1;
  const options = { direction, worldTime: { delta: turns * roster.ruleset.initiative.secondsPerTurn } };
  // Core's own methods announce a step in this way, and modules may add to the changes.
  const hook = !combat.started ? "combatStart" : round === combat.round ? "combatTurn" : "combatRound";
  Hooks.callAll(hook as "combatTurn", combat, changes as never, options as never);
  await combat.update(changes as Combat.UpdateData, options as Combat.Database.UpdateOperation);
}

async function setSurprised(combat: Combat, ids: readonly string[], active: boolean): Promise<void> {
  for (const id of ids) await combat.combatants.get(id)?.actor?.toggleStatusEffect(SURPRISED, { active });
}

async function advance(combat: Combat, roster: Roster, to: Position & Step, cost?: StepCost): Promise<void> {
  const { fight, depth } = encounterData(combat);
  const scores = roster.contenders
    .filter(({ id }) => to.scores.some((score) => score.id === id))
    .map(({ id, total, roll }) => ({ id, total, roll }));
  const memory: Memory = { round: combat.round, fight, scores, depth, recovered: to.recovered, cost };
  const past = { [slotFor(depth)]: JSON.stringify(memory) };
  await write(combat, roster, to, { depth: depth + 1, past, costs: costsWith(combat, cost ? [cost] : []) });
  // A module may have stopped the update.
  if (encounterData(combat).depth === depth) return;
  await setSurprised(combat, to.recovered, false);
}

/** Everyone rolls anew, except that rolls made before the fight began stand for its first turn. */
async function openTurn(combat: Combat, roster: Roster, { fight, recovered }: Step): Promise<void> {
  const scores = await roster.roll(({ total }) => combat.started || total === null);
  const first = roster.order(scores, newTurn(fight)).next(recovered);
  await advance(combat, roster, { ...first, round: combat.round + 1, scores });
}

function checkedRoster(combat: Combat): Roster {
  const roster = new Roster(combat);
  roster.requireOneRuleset();
  return roster;
}

export async function beginTurn(combat: Combat): Promise<void> {
  await openTurn(combat, checkedRoster(combat), { fight: encounterData(combat).fight, recovered: [] });
}

/** Makes one move, first rolling for anyone who has arrived without a total. A turn that runs out begins the next. */
export async function takeStep(combat: Combat, move: (order: TurnOrder) => Step): Promise<void> {
  const roster = checkedRoster(combat);
  const scores = await roster.roll(({ total }) => total === null);
  const step = move(roster.order(scores));
  if (step.fight.acting === null) await openTurn(combat, roster, step);
  else await advance(combat, roster, { ...step, round: combat.round, scores });
}

/** Buying is a step like any other, so taking it back returns what it cost. */
export async function buy(combat: Combat, id: string, offer: InitiativeOffer): Promise<void> {
  const roster = checkedRoster(combat);
  const roll = await offer.reroll?.(initiativeDice(false));
  const scores = roll ? [{ id, total: roll.total, roll }] : [];
  const key = `${String(combat.id)}-step${encounterData(combat).step}`;
  const window = combat.combatants.get(id)?.actor?.clock.turn ?? null;
  const cost = { combatant: id, key, at: Date.now(), revision: 0, window, amounts: offer.cost };
  await advance(combat, roster, { ...roster.order(scores).buy(id, offer.use), round: combat.round, scores }, cost);
}

/** Takes steps back, the latest first, until it reaches one that `farEnough` accepts. */
export async function stepBack(combat: Combat, farEnough: (round: number) => boolean): Promise<void> {
  const { past, depth } = encounterData(combat);
  const undone: Memory[] = [];
  let earliest: Memory;
  do {
    const wanted = depth - undone.length - 1;
    const memory = JSON.parse(past[slotFor(wanted)] ?? "null") as Memory | null;
    earliest = memory?.depth === wanted ? memory : refuse("noStepBack", { count: STEPS_KEPT });
    undone.push(earliest);
  } while (!farEnough(earliest.round));

  const scores = new Map(undone.flatMap((memory) => memory.scores).map((score) => [score.id, score]));
  const recovered = undone.flatMap((memory) => memory.recovered);
  const refunds = undone.flatMap(({ cost }) => (cost ? { ...cost, amounts: {}, revision: 1 } : []));
  const history = { depth: earliest.depth, costs: costsWith(combat, refunds) };
  await write(combat, new Roster(combat), { ...earliest, scores: [...scores.values()] }, history);
  if (encounterData(combat).depth === depth) return;
  await setSurprised(combat, recovered, true);
}

// One step at a time, so that each starts from what the last one wrote.
const queue = new foundry.utils.Semaphore(1);

/** Runs a step unless the encounter has moved on since it was asked for. So a double click advances once. */
export async function ifStillAt(combat: Combat, step: number, run: () => Promise<void>): Promise<void> {
  await queue.add(async () => {
    if (game.combats.has(combat.id ?? "") && encounterData(combat).step === step) await run();
  });
}
