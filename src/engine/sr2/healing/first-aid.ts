// A medic's Biotech test. Its target number rests on the patient's wound and Body, which come with their answer.
import { AWAITS_RESPONSE, NO_SCORE, type Bout, type Outcome, type Side, type TestPlan } from "../../core/card.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { chanceOf, NEEDS_OPPONENT, type Odds } from "../../core/odds.ts";
import { noRoll } from "../../core/plain-tests.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase } from "../../core/text.ts";
import type { Sr2Character } from "../character.ts";
import { levelName, WOUNDS } from "../damage.ts";
import { finalTarget } from "../dice.ts";
import { withTrait } from "../gear.ts";
import { requireRating } from "../ratings.ts";
import { fact, scoreOf, step, tallyOf } from "../scoring.ts";
import { askAdjustment, askKarmaDice, HIGHEST_TARGET, TestBuilder } from "../test-builder.ts";
import { plainOdds } from "../tests/odds.ts";
import { scoreTest } from "../tests/success.ts";
import { careFor, healedText, physicalWound, STABLE, timeText } from "./levels.ts";

interface Patient {
  /** 0 when there is nothing that first aid can do. */
  level: number;
  boxes: number;
  body: number;
}

interface Treatment {
  /** The medic's own modifiers. */
  target: number;
  /** With nobody targeted, medics treat themselves. */
  self?: Patient;
}

const CONDITIONS = { good: 0, bad: 1, terrible: 3 };
const NO_MEDKIT = 4;
const MAGICIAN = 2;
/** Each of these that the patient's Body reaches takes 1 off the target number. */
const HARDY_FROM = [4, 7, 10];

function patientOf(character: Sr2Character): Patient {
  const { body } = character.attributes;
  return character.vehicle || character.ratings.condition === "dead"
    ? { level: 0, boxes: 0, body }
    : { ...physicalWound(character), body };
}

function hardiness({ body }: Patient): number {
  return HARDY_FROM.filter((from) => body >= from).length;
}

function targetFor({ target }: Treatment, patient: Patient): number {
  return finalTarget(target + careFor(patient.level).target - hardiness(patient));
}

function accepting(terms: Patient): TestPlan<Patient> {
  return noRoll(phrase("sr2.healing.patient"), terms);
}

function askPatient(form: Form): TestPlan<Patient> {
  const wound = form.select("patientWound", optionsOf("sr2.wound", WOUNDS.slice(1)), { initial: "M", quick: true });
  const body = form.number("patientBody", { initial: 4, min: 0, max: HIGHEST_TARGET, quick: true });
  return accepting({ level: WOUNDS.indexOf(wound), boxes: 0, body });
}

function odds(action: TestPlan<Treatment>, rules: RuleBook, response?: TestPlan<Patient>): Odds {
  const patient = action.terms.self ?? response?.terms;
  if (!patient) return NEEDS_OPPONENT;
  if (patient.level === 0) return { computed: false, reason: phrase("sr2.healing.nothingToTreat") };
  return plainOdds({ ...action, terms: { target: targetFor(action.terms, patient) } }, rules);
}

function resolve({ action, response }: Bout<Treatment, Patient>, rules: RuleBook): Outcome {
  const patient = action.terms.self ?? response?.terms;
  const unscored = { action: scoreOf(action, () => null, ["action"], rules), ally: true };
  if (!patient) return { ...unscored, awaiting: AWAITS_RESPONSE };
  const answered = {
    ...unscored,
    awaiting: [],
    ...(response && { response: { ...NO_SCORE, steps: [step("accepts", {})] } }),
  };
  if (patient.level === 0)
    return { ...answered, result: { text: phrase("sr2.healing.nothingToTreat"), tone: "neutral" } };

  const side: Side = response ? "response" : "action";
  const { score, successes } = scoreTest(action, targetFor(action.terms, patient), ["action", side], rules);
  const { target, firstAid: minutes } = careFor(patient.level);
  score.steps.push(step("patient", { level: levelName(patient.level), target, easier: hardiness(patient) }, [side]));
  const scored = { ...answered, action: score };
  if (successes === 0) return { ...scored, result: { text: phrase("result.failure"), tone: "bad" } };
  if (minutes === undefined) {
    const result = { text: phrase("sr2.healing.stabilised"), tone: "good" } as const;
    return { ...scored, result, effects: [{ side, amounts: {}, status: STABLE }] };
  }
  score.facts.push(fact("time", timeText(minutes / successes), ["action"]));
  const result = { text: healedText(patient.boxes, "physical"), tone: "good" } as const;
  return { ...scored, result, effects: [{ side, amounts: { physical: -patient.boxes } }] };
}

export const firstAid: Procedure<Sr2Character, Treatment, Patient> = {
  plan(attempt) {
    const { character, form, targets } = attempt;
    const { name } = character;
    const self = targets.length === 0 ? patientOf(character) : undefined;
    if (!character.canAct) form.refuse("medicDown", { name });
    if (targets.length > 1) form.refuse("onePatient");
    if (self?.level === 0) form.refuse("targetAPatient", { name });

    const test = new TestBuilder(attempt, requireRating(character, "biotech", form), []);
    const conditions = form.select("conditions", optionsOf("sr2.healing.conditions", keysOf(CONDITIONS)), {
      initial: "good",
    });
    test.addTarget("conditions", CONDITIONS[conditions]);
    if (!form.toggle("medkit", { initial: withTrait(character.gear, "medkit").length > 0 }))
      test.addTarget("noMedkit", NO_MEDKIT);
    if (form.toggle("magicianPatient", { initial: false })) test.addTarget("magicianPatient", MAGICIAN);
    test.addKarmaDice(askKarmaDice(attempt));
    test.addChosen("adjustment", "target", askAdjustment(form, "extraTarget"));

    const terms = { target: test.modifiers.total("target"), self };
    const action = test.plan(terms, [fact("target", self ? targetFor(terms, self) : phrase("sr2.healing.byWound"))]);
    const notes = [phrase("sr2.healing.note.firstAid")];
    return { title: phrase("sr2.healing.firstAid"), notes, bouts: [{ action, opponent: targets[0]?.party ?? null }] };
  },

  respond: (character) => accepting(patientOf(character)),
  resolve: (bouts, rules) => bouts.map((bout) => resolve(bout, rules)),
  odds,

  resisted: {
    applies: ({ terms }) => !terms.self,
    typical: (_action, form) => askPatient(form),
    afterRoll(action, { terms: patient }, rules) {
      const helps = patient.level > 0 && tallyOf(action, targetFor(action.terms, patient), rules).successes > 0;
      return { computed: true, success: chanceOf("success", Number(helps)), atLeast: [], outcomes: [] };
    },
    guessed: () => ({ computed: false, reason: phrase("sr2.healing.noDice") }),
  },
};
