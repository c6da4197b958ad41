// What an encounter stores. It is kept in flags, which every type of Combat and Combatant has, a module's too.
import { clockOf, NEW_FIGHT, PURCHASES, type Fight } from "../engine/core/initiative/fight.ts";
import type { InitiativeResult } from "../engine/core/initiative/index.ts";
import type { Bill } from "../engine/core/ledger.ts";
import { OUT_OF_COMBAT, type Clock, type Ruleset } from "../engine/core/ruleset.ts";
import type { Phrase } from "../engine/core/text.ts";
import { SYSTEM_ID } from "../platform/paths.ts";

/** What a step of the tracker costs a combatant. It goes through their ledger, so it lands once and can be taken back. */
export interface StepCost extends Bill {
  combatant: string;
}

export interface EncounterData {
  fight: Fight;
  /** Rises with every change, a step back included. A click counts only for the step that its user saw. */
  step: number;
  /** How many steps lead here from the start. */
  depth: number;
  /** The latest steps as JSON, in slots that are used in rotation, so that an update sends only one. */
  past: Record<string, string>;
  /** Stored along with the step, so that a lost connection cannot come between a purchase and its price. */
  costs: StepCost[];
}

/** What a combatant's owner can do in the tracker. */
export const MOVES = ["end", "hold", "holdSimple", "stepIn", "letGo", ...PURCHASES] as const;
export type Move = (typeof MOVES)[number];

export interface CombatantData {
  /** Which part of its actor this is, where each part takes its own turn. */
  part?: string;
  /** A note on the row, and the uuid of the actor whose observers may read it. */
  secret?: { text: Phrase; knownTo: string };
  roll: InitiativeResult | null;
  /** Read only at the moment that it is written, so nothing is ever left pending. */
  request: { move: Move; step: number; nonce: string } | null;
}

/** A combatant's initiative with the roll behind it. */
export interface Score {
  id: string;
  total: number | null;
  roll: InitiativeResult | null;
}

function ownFlags<Data>({ flags }: { flags?: object }): Partial<Data> | undefined {
  return (flags as Record<string, Partial<Data>> | undefined)?.[SYSTEM_ID];
}

export function encounterData(combat: Combat): EncounterData {
  return { fight: NEW_FIGHT, step: 0, depth: 0, past: {}, costs: [], ...ownFlags<EncounterData>(combat) };
}

/** Of a combatant, or of the changes to one. */
export function combatantData(combatant: { flags?: object }): CombatantData {
  return { roll: null, request: null, ...ownFlags<CombatantData>(combatant) };
}

/** The part of an update that stores our data. */
export function storing(data: Partial<EncounterData> | Partial<CombatantData>): { flags: object } {
  return { flags: { [SYSTEM_ID]: data } };
}

export function scoreOf(combatant: Combatant): Score {
  return { id: combatant.id ?? "", total: combatant.initiative, roll: combatantData(combatant).roll };
}

export function storingScore({ id, total, roll }: Score): { _id: string; initiative: number | null } {
  return { _id: id, initiative: total, ...storing({ roll }) };
}

/** An unlinked token's actor has the id of the sidebar's actor, so it is told apart by its token. */
export function combatantOf(combat: Combat, actor: Actor): Combatant | undefined {
  const { token } = actor;
  return combat.combatants.find((combatant) =>
    token
      ? combatant.tokenId === token.id && combatant.sceneId === token.parent?.id
      : combatant.actorId === actor.id && !combatant.actor?.isToken,
  );
}

/** Someone who has a total next rolls for the coming turn, unless they are `rollingAgain` for this one. */
export function clockIn(combat: Combat, combatant: Combatant, rollingAgain = false): Clock {
  const clock = clockOf(encounterData(combat).fight, combat.id ?? "", combatant.id ?? "");
  const fight = String(combat.id);
  const next = rollingAgain || combatant.initiative === null ? Math.max(combat.round, 1) : combat.round + 1;
  return { ...clock, fight, turn: `${fight}-turn${combat.round}`, nextRoll: `${fight}-turn${next}` };
}

/** Someone who is in several encounters keeps the time of the active one. */
export function clockOfActor(actor: Actor): Clock {
  const rank = ({ started, active }: Combat): number => 2 * Number(started) + Number(active);
  for (const combat of game.combats.contents.toSorted((a, b) => rank(b) - rank(a))) {
    const combatant = combatantOf(combat, actor);
    if (!combatant) continue;
    const clock = clockIn(combat, combatant);
    if (combat.started) return clock;
    // A roll made before the fight begins stands for its first turn.
    if (combatant.initiative === null) return { ...OUT_OF_COMBAT, nextRoll: clock.nextRoll };
  }
  return OUT_OF_COMBAT;
}

/** Undefined for a combatant without an actor, or with one of a module's type. */
export function rulesetOf({ actor }: Combatant): Ruleset | undefined {
  return actor?.isCharacter ? actor.model.ruleset : undefined;
}

/** The order of Foundry's own list, into which `turn` points. It rests on stored data alone. */
export function byTotal(a: Omit<Score, "roll">, b: Omit<Score, "roll">): number {
  return (b.total ?? -Infinity) - (a.total ?? -Infinity) || (a.id < b.id ? -1 : 1);
}
