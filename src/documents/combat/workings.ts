// How a fight is run. Foundry needs the encounter's class at start-up, and this only once there is an encounter.
export { carryOut, makeMove } from "./moves.ts";
export { Roster } from "./roster.ts";
export { beginTurn, ifStillAt, stepBack, takeStep } from "./steps.ts";
