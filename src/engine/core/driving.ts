// Driving tests, and the crash that follows a failed one. After the driver's roll, a crash's card has a bout for
// the vehicle and then one for each person aboard.
import { NO_SCORE, type Bout, type NextRoll, type Outcome, type Side, type Test, type TestPlan } from "./card.ts";
import { sparedFrom } from "./debts.ts";
import type { Form } from "./form.ts";
import type { RuleBook } from "./rules.ts";
import type { Attempt, Procedure } from "./ruleset.ts";
import { phrase } from "./text.ts";

/** The subjects of the procedure. */
export const HANDLING = "handling";
export const CRASH = "crash";

export function crashTestFor(side: Side): NextRoll {
  return { side, procedure: "driving", subject: CRASH, label: phrase(`vehicle.test.${CRASH}`) };
}

const VEHICLE_BOUT = 1;
const FASTEST = 9999;

/** The top speed of each band of crash damage but the last, in metres a turn. */
const SPEED_BANDS = [20, 60, 200];

/** From 0 to 3. */
export function speedBand(speed: number): number {
  return SPEED_BANDS.filter((limit) => speed > limit).length;
}

export interface DrivingTerms {
  /** Set for a crash test, in metres a turn. */
  speed?: number;
}

/** A crash as it reaches one victim. */
export interface Collision {
  speed: number;
  /** How much of it the vehicle let through, in its edition's measure. Absent for the vehicle itself. */
  passedOn?: number;
}

type Landing = Omit<Outcome, "action">;

interface DrivingEdition<Who, Terms extends DrivingTerms> extends Pick<
  Procedure<Who, Terms>,
  "odds" | "followUpOdds" | "bare"
> {
  /** Refuses whoever is not a vehicle. */
  usualSpeed(character: Who): number;
  /** A crash test is made even with nobody to roll it, and is then failed. */
  planControl(attempt: Attempt<Who>, terms: DrivingTerms): TestPlan<Terms>;
  resolveControl(test: Test<Terms>, rules: RuleBook): Outcome;
  /** Any test that `land` awaits. */
  planResistance(victim: Who, slot: string, collision: Collision, bout: Bout, form: Form, rules: RuleBook): TestPlan;
  /** `passedOn` is there once the victim has resisted. */
  land(collision: Collision, bout: Bout, rules: RuleBook): Landing & { passedOn?: number };
}

export function drivingProcedure<Who, Terms extends DrivingTerms>(
  edition: DrivingEdition<Who, Terms>,
): Procedure<Who, Terms> {
  /** What each bout's victim faces. Those aboard face nothing until the vehicle has taken damage. */
  function collisionAt(bout: Bout<Terms>, bouts: readonly Bout<Terms>[], rules: RuleBook): Collision {
    const speed = bout.action.terms.speed ?? 0;
    const vehicle = bouts[VEHICLE_BOUT];
    if (!vehicle || bout === vehicle) return { speed };
    return { speed, passedOn: edition.land({ speed }, vehicle, rules).passedOn ?? 0 };
  }

  function resolveCrash(control: Outcome, bouts: readonly Bout<Terms>[], rules: RuleBook): Outcome[] {
    const held = control.result?.tone === "good";
    const text = phrase(held ? "vehicle.keepsControl" : "vehicle.crashes", {
      speed: bouts[0]?.action.terms.speed ?? 0,
    });
    const victims = bouts.slice(VEHICLE_BOUT).map((bout): Outcome => {
      const collision = collisionAt(bout, bouts, rules);
      const { passedOn: _passedOn, ...landing } = edition.land(collision, bout, rules);
      if (held || collision.passedOn === 0) return { ...sparedFrom(landing), action: NO_SCORE, silent: true };
      return { ...landing, action: NO_SCORE, ally: true };
    });
    return [{ ...control, result: { text, tone: held ? "good" : "bad" } }, ...victims];
  }

  return {
    plan(attempt) {
      const { character, subject, form, aboard = [] } = attempt;
      const initial = Math.max(1, edition.usualSpeed(character));
      const crashing = subject === CRASH;
      const terms = crashing ? { speed: form.number("speed", { initial, min: 1, max: FASTEST }) } : {};
      const action = edition.planControl(attempt, terms);
      const victims = (crashing ? aboard : []).map((opponent) => ({
        action: { ...action, charges: [] },
        opponent,
        sharesDice: true,
      }));
      const title = phrase(`vehicle.test.${crashing ? CRASH : HANDLING}`);
      return { title, subtitle: action.label, notes: [], bouts: [{ action, opponent: null }, ...victims] };
    },

    followUp: (character, slot, bout, form, rules, bouts = []) =>
      edition.planResistance(character, slot, collisionAt(bout, bouts, rules), bout, form, rules),

    resolve(bouts, rules) {
      const [first] = bouts;
      if (!first) return [];
      const control = edition.resolveControl(first.action, rules);
      return first.action.terms.speed === undefined ? [control] : resolveCrash(control, bouts, rules);
    },

    odds: edition.odds,
    followUpOdds: edition.followUpOdds,
    bare: edition.bare,
  };
}
