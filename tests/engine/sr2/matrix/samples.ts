import fc from "fast-check";
import { keysOf } from "../../../../src/engine/core/options.ts";
import { MODES, UTILITIES } from "../../../../src/engine/sr2/matrix/deck.ts";
import { COLOURS, ICE_SHADES, type IceKind } from "../../../../src/engine/sr2/matrix/host.ts";
import type { Samples } from "../../play-out.ts";
import { ice, inside, SAN, utility } from "./fixtures.ts";

const between = (min: number, max: number) => fc.integer({ min, max });
const RUNNABLE = keysOf(UTILITIES).filter((kind) => UTILITIES[kind].family !== "passive");

function facing(kinds: IceKind[], marks: fc.Arbitrary<Record<string, number>> = fc.constant({})) {
  return fc
    .record({
      node: fc
        .record({ colour: fc.constantFrom(...keysOf(COLOURS)), rating: between(2, 6) })
        .map((rated) => ({ ...SAN, kind: "cpu" as const, ...rated })),
      guard: fc
        .tuple(fc.constantFrom(...kinds), between(2, 8), fc.boolean())
        .map(([kind, rating, shifting]) => ice(kind, { rating, shifting })),
      deck: fc.record({
        mode: fc.constantFrom(...MODES),
        hardening: between(0, 3),
        damage: between(0, 9),
        utilities: between(3, 5).map((rating) => keysOf(UTILITIES).map((kind) => utility(kind, rating))),
      }),
      alarms: between(0, 1),
      marks,
    })
    .map(inside);
}

const primed = fc.dictionary(fc.constantFrom(...RUNNABLE.map((kind) => `primed-${kind}`)), between(1, 3));
const held = facing(["black"], fc.constant({ "held-ice": 1, "analysed-ice": 1, owed: 1 }));
const passed = facing(["access"], fc.constant({ "passed-ice": 1 }));

export const MATRIX_CAST: Samples["cast"] = {
  runUtility: facing(keysOf(ICE_SHADES), primed),
  systemOperation: passed,
  matrixPerception: passed,
  iceAttack: facing(["killer", "blaster", "tarBaby", "tarPit", "trace", "black"]),
  hangTough: held,
  jackOut: held,
};

const attempt = (...subjects: string[]) =>
  fc.record({
    subject: fc.constantFrom(...subjects),
    choices: fc.record({ pool: between(0, 3), autoExecute: fc.boolean() }),
  });

export const MATRIX_ATTEMPTS: Samples["attempts"] = {
  runUtility: attempt(...RUNNABLE),
  systemOperation: attempt("map", "cancelAlert"),
  matrixPerception: attempt(""),
  iceAttack: attempt("ice"),
  hangTough: attempt(""),
  jackOut: attempt(""),
};
