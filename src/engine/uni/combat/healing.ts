// First aid, rest, and the tests that someone badly hurt makes again as time passes.
import { NO_SCORE, type Bout, type Outcome, type Side } from "../../core/card.ts";
import type { Amounts } from "../../core/ledger.ts";
import { noRoll } from "../../core/plain-tests.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase } from "../../core/text.ts";
import { choiceLabel, task } from "../bases.ts";
import type { UniCharacter } from "../character.ts";
import { successesOf } from "../dice.ts";
import { FAILING, isSpent, planInjuryTest, type InjuryTest } from "../injury-tests.ts";
import { NO_ODDS, requireAble, TestBuilder } from "../test-builder.ts";
import { resolveUnresisted, unresistedOdds, type Needing } from "../tests/unresisted.ts";
import type { Wounds } from "../wounds.ts";

const TREATMENT = "treatment";

/** How someone stood before they were healed. */
export interface Patient {
  lost: Wounds;
  left: Wounds;
}

export function patientOf({ wounds, ratings }: UniCharacter): Patient {
  return { lost: { ...wounds }, left: { life: ratings.life.left, endurance: ratings.endurance.left } };
}

/** No more is healed than was lost. Someone who is left above zero on both counts wakes. */
export function healing({ lost, left }: Patient, offered: Wounds): { amounts: Amounts; result: Outcome["result"] } {
  const [life, endurance] = [Math.min(lost.life, offered.life), Math.min(lost.endurance, offered.endurance)];
  const wake = Number(!isSpent({ life: left.life + life, endurance: left.endurance + endurance }));
  const text = phrase(offered.endurance > 0 ? "uni.result.rested" : "uni.result.healed", { count: life, endurance });
  return { amounts: { life: 0 - life, endurance: 0 - endurance, wake }, result: { text, tone: "good" } };
}

/** Life Points from first aid or a spell. Either also stabilises someone who is at zero or less. */
export function treated(patient: Patient, side: Side, life: number): Pick<Outcome, "result" | "effects"> {
  const { amounts, result } = healing(patient, { life, endurance: 0 });
  return { result, effects: [{ side, amounts, ...(patient.left.life <= 0 && { status: "stable" }) }] };
}

interface Treatment extends Needing {
  /** With nobody targeted, medics treat themselves. */
  own: Patient | null;
}

/** Nobody writes to another's sheet, so a patient answers, with no dice. */
function resolveFirstAid({ action, followUps }: Bout<Treatment>): Outcome {
  const outcome = { ...resolveUnresisted(action), ally: true };
  if (outcome.grade !== "success") return outcome;
  const side: Side = action.terms.own ? "action" : "response";
  const patient = action.terms.own ?? (followUps?.[TREATMENT]?.terms as Patient | undefined);
  if (!patient) return { ...outcome, awaiting: [{ slot: TREATMENT, side }] };
  return { ...outcome, ...treated(patient, side, successesOf(action)) };
}

export const firstAid: Procedure<UniCharacter, Treatment> = {
  plan(attempt) {
    const { character, form, targets } = attempt;
    const opponent = targets.find(({ isSelf }) => !isSelf)?.party ?? null;
    requireAble(attempt);
    if (targets.length > 1) form.refuse("onePatient");
    if (targets.some(({ statuses }) => statuses.includes("dead"))) form.refuse("patientDead");
    const test = new TestBuilder(attempt, task(attempt, "firstAid"), ["healing"]);
    const action = test.plan({ needed: 1, own: opponent ? null : patientOf(character) });
    return { title: phrase("uni.skill.firstAid"), notes: [phrase("uni.note.firstAid")], bouts: [{ action, opponent }] };
  },
  followUp: (character) => noRoll(phrase("uni.skill.firstAid"), patientOf(character)),
  resolve: (bouts) => bouts.map(resolveFirstAid),
  odds: unresistedOdds,
};

export const rest: Procedure<UniCharacter, { patient: Patient; offered: Wounds }> = {
  plan({ character, form }) {
    if (character.state === "dead") form.refuse("uni.dead", { name: character.name });
    if (character.wounds.life + character.wounds.endurance === 0) form.refuse("uni.rested", { name: character.name });
    const ask = (id: string, initial: number): number =>
      form.number(id, { initial, min: 0, max: 365, label: choiceLabel(id) });
    const [rested, slept, days] = [ask("hoursRested", 1), ask("hoursSlept", 0), ask("daysOfCare", 0)];
    const { constitution } = character.ratings.attributes;
    const offered = { life: constitution * days, endurance: constitution * (rested + slept * 2 + days * 24) };
    const title = phrase("uni.rest");
    const action = noRoll(title, { patient: patientOf(character), offered });
    return {
      title,
      subtitle: phrase("uni.restedFor", { rested, slept, days }),
      notes: [],
      bouts: [{ action, opponent: null }],
    };
  },
  resolve: (bouts) =>
    bouts.map(({ action: { terms } }) => {
      const { amounts, result } = healing(terms.patient, terms.offered);
      return { action: NO_SCORE, awaiting: [], result, effects: [{ side: "action", amounts }] };
    }),
  odds: () => NO_ODDS,
};

/** Passing a Consciousness Test on its own also brings someone round. */
export function loneInjuryTest(kind: InjuryTest): Procedure<UniCharacter, Needing> {
  return {
    plan(attempt) {
      const { character, form } = attempt;
      if (character.state === "dead") form.refuse("uni.dead", { name: character.name });
      const minutes = kind === "survival" ? form.number("minutesUntreated", { initial: 1, min: 0, max: 99 }) : 0;
      const action = planInjuryTest(attempt, kind, patientOf(character).left, minutes);
      return { title: action.label, notes: [], bouts: [{ action, opponent: null }] };
    },
    resolve: (bouts) =>
      bouts.map(({ action }) => {
        const outcome = resolveUnresisted(action);
        const passed = outcome.grade === "success";
        const text = phrase(`uni.step.${kind}.${passed ? "passed" : "failed"}`);
        const amounts = passed ? { wake: Number(kind === "consciousness") } : FAILING[kind];
        return { ...outcome, result: { text, tone: passed ? "good" : "bad" }, effects: [{ side: "action", amounts }] };
      }),
    odds: unresistedOdds,
  };
}
