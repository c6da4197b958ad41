// What a blast is, and what an edition has to say about one. The rest is the same in every edition.
import { AIM_POINT, type Point } from "../area.ts";
import { landingOf, type Flight, type Landing, type ScatterRoll } from "./landing.ts";
import type { Scattering } from "./scatter.ts";
import type { Exposure, Wave } from "./wave.ts";
import type { Bout, Outcome, Score, Test, TestPlan } from "../card.ts";
import type { Distribution } from "../distribution.ts";
import type { Form } from "../form.ts";
import { sum } from "../modifiers.ts";
import type { ComputedOdds } from "../odds.ts";
import type { Rule, RuleBook } from "../rules.ts";

/** A grenade or rocket as an item describes it. */
export interface Explosive<Delivery extends string = string> extends Omit<Wave, "power"> {
  id: string;
  name: string;
  delivery: Delivery;
  /** As typed; read when it is used. */
  damage: string;
  quantity: number;
  airTimed: boolean;
  /** A missile's own rating. */
  guidance: number;
}

/** One blast and one victim. `Payload` is all that the edition needs besides the Power that is left. */
export interface Blast<Payload = unknown> {
  /** Null for one that goes off where it was put. */
  flight: Flight | null;
  wave: Wave;
  payload: Payload;
  exposure: Exposure;
}

/** For each Power that may reach the victim, the chance that it does with each number of the thrower's successes. */
export type PossiblePowers = ReadonlyMap<number, Distribution>;

export interface BlastEdition<Who, Payload, Response> {
  scattering(rules: RuleBook): Scattering;
  /** The house rules behind each part of the scattering. */
  scatterRules?: Record<keyof Scattering, Rule>;
  successes(action: Test<Blast<Payload>>, rules: RuleBook): number;
  successChances(action: TestPlan<Blast<Payload>>, rules: RuleBook): Distribution;
  score(action: Test<Blast<Payload>>, rules: RuleBook): Score;
  /** The damage code at some Power. */
  code(payload: Payload, power: number, rules: RuleBook): string;
  resist(setting: { character: Who; form: Form; rules: RuleBook }, payload: Payload, power: number): TestPlan<Response>;
  typical(payload: Payload, power: number, form: Form, rules: RuleBook): TestPlan<Response>;
  land(
    bout: Bout<Blast<Payload>, Response> & { response: Test<Response> },
    hit: { power: number; successes: number },
    rules: RuleBook,
  ): Omit<Outcome, "action">;
  /** Whatever `powers` leave of the whole is no wound. */
  wounds(
    payload: Payload,
    powers: PossiblePowers,
    response: TestPlan<Response>,
    rules: RuleBook,
  ): Pick<ComputedOdds, "outcomes" | "risks">;
  /** A victim's guess at the thrower's successes, where those bear on the wound. */
  guess(blast: Blast<Payload>, form: Form, rules: RuleBook): number;
}

/** The part of an edition that says where a grenade goes off. */
type Thrower<Payload> = Pick<BlastEdition<never, Payload, never>, "scattering" | "successes">;

export interface Detonation {
  roll: ScatterRoll;
  landing: Landing | null;
  burst: Point;
}

export function detonationOf<Payload>(
  edition: Thrower<Payload>,
  action: Test<Blast<Payload>>,
  rules: RuleBook,
): Detonation {
  const { flight } = action.terms;
  const total = (name: string): number =>
    sum(action.dice.map(({ group, faces }) => (group === name ? (faces[0] ?? 0) : 0)));
  const roll = {
    direction: total("direction"),
    scatter: total("scatter"),
    successes: edition.successes(action, rules),
  };
  const landing = flight && landingOf(flight, roll, edition.scattering(rules));
  return { roll, landing, burst: landing?.burst ?? AIM_POINT };
}
