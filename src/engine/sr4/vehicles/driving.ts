// Vehicle tests and crashes. The damage of a crash is our own reading.
import { drivingProcedure, speedBand, type Collision, type DrivingTerms } from "../../core/driving.ts";
import { phrase } from "../../core/text.ts";
import type { Sr4Character } from "../character.ts";
import type { Blow, Protection } from "../combat/blow.ts";
import { blowFacts } from "../combat/resolve.ts";
import { landBlow, planAfterBlow, protectionOf } from "../combat/soak.ts";
import { fact } from "../scoring.ts";
import { TestBuilder } from "../test-builder.ts";
import { askThreshold } from "../tests/ask-threshold.ts";
import { resolveThreshold, thresholdOdds, type ThresholdTerms } from "../tests/threshold.ts";
import { drivingPool } from "./operating.ts";
import { isAdrift, vehicleOf } from "./vehicle.ts";

const CRASH_THRESHOLD = 3;
const USUAL_THRESHOLD = 2;

/** Times the vehicle's Body, for each band of speed. */
const CRASH_DAMAGE = [0.5, 1, 2, 3];

/** The vehicle is hurt by its own mass. Those aboard face as many points as it took boxes. */
function crashBlow({ speed, passedOn }: Collision, { body }: Protection): Blow {
  const dv = passedOn ?? Math.ceil(body * (CRASH_DAMAGE[speedBand(speed)] ?? 1));
  return { dv, track: "physical", ap: "half", meets: "impact", unaimed: "fixed" };
}

export const driving = drivingProcedure<Sr4Character, DrivingTerms & ThresholdTerms>({
  usualSpeed: (character) => Math.floor(vehicleOf(character).speed / 2),

  planControl(attempt, driven) {
    const { character, form } = attempt;
    const crashing = driven.speed !== undefined;
    const terms = { ...driven, threshold: askThreshold(form, crashing ? CRASH_THRESHOLD : USUAL_THRESHOLD) };
    const facts = [fact("threshold", terms.threshold)];
    if (!character.canAct || isAdrift(character) || (crashing && form.toggle("unavoidable", { initial: false }))) {
      if (!crashing) form.refuse(character.canAct ? "noDriver" : "cannotAct", { name: character.name });
      return { label: phrase("vehicle.noControl"), modifiers: [], groups: { rating: 0 }, facts, charges: [], terms };
    }
    return new TestBuilder(attempt, drivingPool(attempt)).plan(terms, facts, { mayBeEmpty: crashing });
  },

  resolveControl: resolveThreshold,
  odds: thresholdOdds,

  planResistance(character, slot, collision, _bout, form, rules) {
    // No armour is hardened against a wall, and whoever has crashed is past falling or swerving.
    const terms: Protection = { ...protectionOf(character, rules), hardened: 0, prone: true };
    return { ...planAfterBlow({ character, form, rules }, slot, crashBlow(collision, terms), terms), terms };
  },

  land(collision, { followUps }, rules) {
    const target = followUps?.soak?.terms as Protection | undefined;
    if (!target) return { awaiting: [{ slot: "soak", side: "response", atOnce: collision.passedOn === undefined }] };
    const blow = crashBlow(collision, target);
    const { hurt, track: _track, ...landing } = landBlow(blow, 0, target, followUps, rules);
    // The vehicle's damage code would give its Body away.
    landing.followUps?.soak?.facts.unshift(
      ...blowFacts(blow).map((one) => ({ ...one, reveals: ["response" as const] })),
    );
    return { ...landing, passedOn: hurt?.boxes ?? 0 };
  },
});
