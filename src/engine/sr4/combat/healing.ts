// First aid and stabilising: a medic's test, whose effect lands once the patient accepts it.
import type { Bout, Effect, Outcome, Side, TestPlan } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import { FULL_ESSENCE } from "../../core/gear.ts";
import { noRoll } from "../../core/plain-tests.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Attempt, Plan, Procedure } from "../../core/ruleset.ts";
import { phrase } from "../../core/text.ts";
import type { Sr4Character } from "../character.ts";
import { boxesOf, TRACKS, type Track } from "../damage.ts";
import { tallyOf } from "../dice.ts";
import { skillPool } from "../pools.ts";
import { fact } from "../scoring.ts";
import { skillRating, type SkillKey } from "../skills.ts";
import { TestBuilder } from "../test-builder.ts";
import { resolveThreshold, thresholdOdds, type ThresholdTerms } from "../tests/threshold.ts";
import { askLine, line, requireAble } from "./declaring.ts";

const THRESHOLD = 2;

export interface Treatment extends ThresholdTerms {
  /** With nobody targeted, medics treat themselves. */
  patient: Side;
}

interface FirstAid extends Treatment {
  track: Track;
  most: number;
}

/** The dice of any medic's test. Only a medic's own Essence and Magic are known, so another patient's are asked. */
export function medicalTest(attempt: Attempt<Sr4Character>, skill: SkillKey): TestBuilder {
  const { character, form, targets } = attempt;
  requireAble(character, form);
  if (targets.length > 1) form.refuse("onePatient");
  if (targets.some(({ statuses }) => statuses.includes("dead"))) form.refuse("patientDead");
  const own = targets.length === 0 ? character.ratings : undefined;
  const gifted = own !== undefined && own.attributes.magic + own.attributes.resonance > 0;
  const lost = Math.max(0, Math.floor(FULL_ESSENCE - (own?.essence ?? FULL_ESSENCE)));
  const test = new TestBuilder(attempt, skillPool(attempt, skill), ["healing"]);
  test.modifiers.add(
    line("surroundings", form.number("surroundings", { initial: 0, min: -4, max: 0 })),
    askLine(form, "noSupplies", -3),
    askLine(form, "giftedPatient", -2, gifted),
    askLine(form, "unwillingPatient", -2),
    line(
      "essenceLost",
      0 - Math.floor(form.number("essenceLost", { initial: lost, min: 0, max: Math.max(6, lost) }) / 2),
    ),
  );
  return test;
}

export function treatmentOf({ targets }: Attempt<Sr4Character>): Treatment {
  return { threshold: THRESHOLD, patient: targets.length > 0 ? "response" : "action" };
}

export function treatmentPlan<Terms>(
  name: string,
  { targets }: Attempt<Sr4Character>,
  action: TestPlan<Terms>,
): Plan<Terms> {
  const notes = [phrase(`sr4.combat.note.${name}`)];
  return { title: phrase(`sr4.combat.${name}`), notes, bouts: [{ action, opponent: targets[0]?.party ?? null }] };
}

export function healedResult(count: number, track: Track): NonNullable<Outcome["result"]> {
  const boxes = phrase("sr4.combat.boxes", { count, track: phrase(`sr4.combat.track.${track}`) });
  return count > 0
    ? { text: phrase("sr4.combat.heals", { boxes }), tone: "good" }
    : { text: phrase("sr4.combat.healsNothing"), tone: "neutral" };
}

/** Nobody writes to another's sheet, so a patient answers, with no dice. */
function onceAccepted(
  { action, followUps }: Bout<Treatment>,
  effect: Omit<Effect, "side">,
): Pick<Outcome, "awaiting" | "effects" | "ally"> {
  const { patient: side } = action.terms;
  return side === "action" || followUps?.treatment
    ? { awaiting: [], ally: true, effects: [{ ...effect, side }] }
    : { awaiting: [{ slot: "treatment", side }], ally: true };
}

function acceptance(): TestPlan {
  return noRoll(phrase("sr4.combat.treatment"), null);
}

function resolveFirstAid(bout: Bout<FirstAid>, rules: RuleBook): Outcome {
  const { track, most, threshold } = bout.action.terms;
  const outcome = resolveThreshold(bout.action, rules);
  if (outcome.grade !== "success") return outcome;
  const boxes = Math.min(tallyOf(bout.action, rules, threshold).hits - threshold, most);
  const healing = boxes > 0 && onceAccepted(bout, { amounts: boxesOf(-boxes, track, rules) });
  return { ...outcome, ...healing, result: healedResult(boxes, track) };
}

export const firstAid: Procedure<Sr4Character, FirstAid> = {
  plan(attempt) {
    const { character, form, targets } = attempt;
    const { physical, stun } = character.ratings;
    const initial = targets.length === 0 && physical.boxes === 0 && stun.boxes > 0 ? "stun" : "physical";
    const track = form.select("healedTrack", optionsOf("sr4.combat.track", TRACKS), { initial });
    // Someone untrained can still patch a box. That reading is ours.
    const most = Math.max(1, skillRating(character, "firstAid"));
    const facts = [fact("threshold", THRESHOLD), fact("mostHealed", most)];
    return treatmentPlan(
      "firstAid",
      attempt,
      medicalTest(attempt, "firstAid").plan({ ...treatmentOf(attempt), track, most }, facts),
    );
  },
  followUp: acceptance,
  resolve: (bouts, rules) => bouts.map((bout) => resolveFirstAid(bout, rules)),
  odds: thresholdOdds,
};

export const stabilise: Procedure<Sr4Character, Treatment> = {
  plan(attempt) {
    const { character } = attempt;
    // The dying cannot treat themselves, so with nobody targeted the patient is picked on the card.
    const terms: Treatment = { threshold: THRESHOLD, patient: "response" };
    const skill = skillRating(character, "medicine") > skillRating(character, "firstAid") ? "medicine" : "firstAid";
    return treatmentPlan("stabilise", attempt, medicalTest(attempt, skill).plan(terms, [fact("threshold", THRESHOLD)]));
  },
  followUp: acceptance,
  resolve: (bouts, rules) =>
    bouts.map((bout) => {
      const outcome = resolveThreshold(bout.action, rules);
      return outcome.grade === "success"
        ? { ...outcome, ...onceAccepted(bout, { amounts: {}, status: "stable" }) }
        : outcome;
    }),
  odds: thresholdOdds,
};
