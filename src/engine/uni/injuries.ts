// Any procedure deals damage with `harm`. Wrapped in `withInjuries`, it also calls for the tests that the wound needs.
import { testsOf, type Bout, type Effect, type Outcome, type Side, type Slot } from "../core/card.ts";
import { addAmounts } from "../core/ledger.ts";
import { sum } from "../core/modifiers.ts";
import type { Procedure } from "../core/ruleset.ts";
import { phrase, refuse } from "../core/text.ts";
import type { UniCharacter } from "./character.ts";
import { successesOf } from "./dice.ts";
import { FAILING, INJURY_TESTS, isMortallyWounded, planInjuryTest, type InjuryTest } from "./injury-tests.ts";
import { BOTH, scoreOf, step } from "./scoring.ts";
import type { Vitals } from "./test-builder.ts";
import { unresistedOdds, type Needing } from "./tests/unresisted.ts";
import { TRACKS, type Track } from "./wounds.ts";

/** Damage to one side. Below zero it heals. */
export function harm(side: Side, track: Track, points: number): Effect {
  return { side, amounts: { [track]: points } };
}

/** The result line of a bout that deals damage. */
export function harmResult(track: Track, points: number): NonNullable<Outcome["result"]> {
  return points > 0
    ? { text: phrase(`uni.result.${track}`, { count: points }), tone: "wound" }
    : { text: phrase("uni.result.unhurt"), tone: "neutral" };
}

/** Either side may be hurt in one bout, as by a spell and its drain. */
function slotOf(kind: InjuryTest, side: Side): Slot {
  return side === "response" ? kind : `${kind}Own`;
}

function injuryTestIn(slot: Slot): { kind: InjuryTest; side: Side } | undefined {
  const all = INJURY_TESTS.flatMap((kind) => BOTH.map((side) => ({ kind, side })));
  return all.find(({ kind, side }) => slotOf(kind, side) === slot);
}

function hurts(effect: Effect, side: Side): boolean {
  return effect.side === side && !effect.item && TRACKS.some((track) => (effect.amounts[track] ?? 0) > 0);
}

/** How a bout leaves one side, and the tests that calls for. Undefined if they are unhurt, or rolled nothing. */
function aftermath(bout: Bout, { effects = [] }: Outcome, side: Side): (Vitals & { due: InjuryTest[] }) | undefined {
  const wounds = effects.filter((effect) => hurts(effect, side));
  if (wounds.length === 0) return undefined;
  const [before] = testsOf(bout)
    .filter((rolled) => rolled.side === side)
    .flatMap(({ test }) => (test.terms as { vitals?: Vitals } | null)?.vitals ?? []);
  if (!before) return undefined;
  const lost = (track: Track): number => sum(wounds.map(({ amounts }) => amounts[track] ?? 0));
  const left = { life: before.life - lost("life"), endurance: before.endurance - lost("endurance") };
  const needs = {
    survival: !before.dead && lost("life") > 0 && isMortallyWounded(left.life),
    consciousness: before.awake && TRACKS.some((track) => lost(track) > 0 && left[track] <= 0),
  };
  const stable = before.stable && lost("life") > 0;
  return { ...before, ...left, stable, due: INJURY_TESTS.filter((kind) => needs[kind]) };
}

function injured(bout: Bout, outcome: Outcome, side: Side): Outcome {
  const after = aftermath(bout, outcome, side);
  if (!after) return outcome;
  const [awaiting, followUps] = [[...outcome.awaiting], { ...outcome.followUps }];
  let failing = {};
  for (const kind of after.due) {
    const slot = slotOf(kind, side);
    const test = bout.followUps?.[slot];
    if (!test) {
      // With a life at stake, someone who has Karma is given the chance to spend it.
      awaiting.push({ slot, side, atOnce: kind !== "survival" || !after.hasKarma });
      break;
    }
    const passed = successesOf(test) > 0;
    followUps[slot] = { ...scoreOf(test, side), steps: [step(`${kind}.${passed ? "passed" : "failed"}`)] };
    if (passed) continue;
    failing = FAILING[kind];
    break;
  }
  // The collapse goes with the wound, so that undoing one undoes both.
  const wound = outcome.effects?.find((effect) => hurts(effect, side));
  const effects = outcome.effects?.map((effect) =>
    effect === wound
      ? { ...effect, amounts: addAmounts(effect.amounts, failing), ...(after.stable && { lifts: "stable" }) }
      : effect,
  );
  return { ...outcome, awaiting, followUps, effects };
}

/** The hurt side must have a test on the bout from `TestBuilder`, or with `vitals` in its terms. */
export function withInjuries(procedure: Procedure<UniCharacter>): Procedure<UniCharacter> {
  return {
    ...procedure,

    resolve: (bouts, rules) =>
      procedure.resolve(bouts, rules).map((outcome, index) => {
        const bout = bouts[index];
        return bout ? BOTH.reduce((soFar, side) => injured(bout, soFar, side), outcome) : outcome;
      }),

    followUp(character, slot, bout, form, rules, bouts = [bout]) {
      const injury = injuryTestIn(slot);
      if (!injury) return procedure.followUp?.(character, slot, bout, form, rules, bouts) ?? refuse("nothingToAnswer");
      const outcome = procedure.resolve(bouts, rules)[bouts.indexOf(bout)];
      const left = (outcome && aftermath(bout, outcome, injury.side)) ?? refuse("nothingToAnswer");
      return planInjuryTest({ character, form, rules }, injury.kind, left);
    },

    followUpOdds: (slot, bout, test, ...rest) =>
      injuryTestIn(slot)
        ? unresistedOdds({ ...test, terms: test.terms as Needing })
        : procedure.followUpOdds?.(slot, bout, test, ...rest),
  };
}
