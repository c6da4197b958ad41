// One throw, one scatter, and a bout for everyone whom it could catch.
import { AIM_POINT, metresApart, tenths } from "../area.ts";
import { blastOdds, victimOdds } from "./odds.ts";
import { roundedPoint } from "./landing.ts";
import { detonationOf, type Blast, type BlastEdition, type Detonation } from "./terms.ts";
import { askExposure, explainExposure, metresFrom, powerAt, powerOn, reachOf } from "./wave.ts";
import { AWAITS_RESPONSE, NO_SCORE, type Bout, type Outcome, type Step, type Test, type TestPlan } from "../card.ts";
import { sparedFrom } from "../debts.ts";
import type { BlastFigure } from "../figure.ts";
import type { RuleBook } from "../rules.ts";
import type { Procedure } from "../ruleset.ts";
import { phrase } from "../text.ts";

function scatterSteps<Who, Payload, Response>(
  edition: BlastEdition<Who, Payload, Response>,
  { flight }: Blast<Payload>,
  { roll, landing }: Detonation,
  rules: RuleBook,
): Step[] {
  if (!flight || !landing) return [];
  const { diagram, distance, keepsPreset } = edition.scatterRules ?? {};
  const { left, metres } = landing;
  const { range, preset, guidance } = flight;
  const step = (key: string, args: Record<string, number | Step["text"]>, rule?: string): Step => ({
    text: phrase(`blast.step.${key}`, args),
    reveals: ["action"],
    rule,
  });
  const less = roll.successes * flight.perSuccess;
  const direction = phrase(`blast.direction.${landing.direction}`);
  const drawnBy = diagram && rules.changedBy(diagram, (book) => edition.scattering(book).diagram);
  const timed = preset !== undefined && edition.scattering(rules).keepsPreset;
  return [
    step(guidance > 0 ? "guidedScatter" : "scatter", { rolled: roll.scatter, less, guidance, left }),
    ...(metres === left ? [] : [step("proportional", { left, range, metres: tenths(metres) }, distance?.id)]),
    ...(metres > 0 ? [step("direction", { rolled: roll.direction, direction }, drawnBy)] : []),
    ...(timed ? [step("airTimed", { preset }, keepsPreset?.id)] : []),
  ];
}

/** The outer ring is where the blast ends. Those inside it show what is left at a third and at two thirds. */
function figureOf({ flight, wave }: Blast, { burst }: Detonation): BlastFigure {
  const reach = reachOf(wave);
  const inner = wave.falloff > 0 ? [...new Set([1, 2].map((thirds) => Math.round((reach * thirds) / 3)))] : [];
  return {
    from: flight?.from ?? null,
    burst: roundedPoint(burst),
    strayed: metresApart(burst, AIM_POINT),
    reach,
    rings: inner
      .filter((metres) => metres > 0 && metres < reach)
      .map((metres) => ({ metres, power: powerAt(wave, metres) })),
  };
}

function resolveVictim<Who, Payload, Response>(
  edition: BlastEdition<Who, Payload, Response>,
  bout: Bout<Blast<Payload>, Response>,
  { burst, roll: { successes } }: Detonation,
  rules: RuleBook,
): Omit<Outcome, "action"> {
  const { wave, exposure, payload } = bout.action.terms;
  const { response, opponent } = bout;
  const power = powerOn(wave, exposure, burst);
  const metres = metresFrom(exposure, burst);
  const at = exposure.metres === undefined ? exposure.at : null;
  const steps = explainExposure(wave, exposure, burst);
  const landed = response && edition.land({ ...bout, response }, { power, successes }, rules);
  if (power > 0) {
    const caught = { at, metres, damage: edition.code(payload, power, rules), steps };
    return { ...(landed ?? { awaiting: opponent ? AWAITS_RESPONSE : [] }), ...(opponent && { caught }) };
  }
  const spared = { ...sparedFrom(landed), grade: "none" };
  // Someone whom the GM has ruled on keeps their row, so that the ruling can be seen and changed.
  if (!exposure.barrier && exposure.metres === undefined) return { ...spared, silent: bout.sharesDice };
  const result = { text: phrase("blast.spared"), tone: "neutral" as const };
  return { ...spared, result, caught: { at, metres, damage: "", steps } };
}

type Parts<Who, Payload, Response> = Pick<
  Procedure<Who, Blast<Payload>, Response>,
  "plan" | "setOff" | "followUp" | "automaticChoices" | "bare"
>;

/** Makes a procedure of an edition's own parts. */
export function blastProcedure<Who, Payload, Response>(
  edition: BlastEdition<Who, Payload, Response>,
  parts: Parts<Who, Payload, Response>,
): Procedure<Who, Blast<Payload>, Response> {
  /** Before the dice fall, it is taken to land on the spot. */
  const powerOf = (action: TestPlan<Blast<Payload>> | Test<Blast<Payload>>, rules: RuleBook): number => {
    const burst = "dice" in action ? detonationOf(edition, action, rules).burst : AIM_POINT;
    return powerOn(action.terms.wave, action.terms.exposure, burst);
  };
  return {
    ...parts,
    aimsAtPoint: true,
    respond: (character, action, form, rules) =>
      edition.resist({ character, form, rules }, action.terms.payload, powerOf(action, rules)),

    resolve(bouts, rules) {
      const action = bouts[0]?.action;
      if (!action) return [];
      const detonation = detonationOf(edition, action, rules);
      const score = edition.score(action, rules);
      score.steps.push(...scatterSteps(edition, action.terms, detonation, rules));
      const thrown = { action: score, figure: figureOf(action.terms, detonation) };
      return bouts.map((bout, index) => ({
        ...resolveVictim(edition, bout, detonation, rules),
        ...(index === 0 ? thrown : { action: NO_SCORE }),
      }));
    },

    amend(action, form, rules, joins) {
      const { burst } = detonationOf(edition, action, rules);
      return { ...action.terms, exposure: askExposure(form, joins ? { at: null } : action.terms.exposure, burst) };
    },

    odds: (action, rules, response) => blastOdds(edition, action, rules, response),
    resisted: {
      applies: () => true,
      typical: ({ terms }, form, rules) => edition.typical(terms.payload, terms.wave.power, form, rules),
      afterRoll: (action, response, rules) => victimOdds(edition, { action, response }, rules),
      guessed: (action, response, form, rules) =>
        victimOdds(edition, { action, response }, rules, edition.guess(action.terms, form, rules)),
    },
  };
}
