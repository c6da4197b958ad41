import type { Test, TestPlan } from "./card.ts";
import type { Form } from "./form.ts";
import { sum } from "./modifiers.ts";
import type { RuleBook } from "./rules.ts";
import { phrase, type Phrase } from "./text.ts";

/** Larger pools still roll, but their odds would hold up the screen. */
export const MOST_DICE_FOR_ODDS = 100;

/** One way for a roll to end. Among `outcomes`, its id is the `grade` of the outcomes that end so. */
export interface Chance {
  id: string;
  label: Phrase;
  /** A letter or a word, for a narrow column. */
  short: Phrase;
  /** From 0 to 1. */
  chance: number;
}

export interface ComputedOdds {
  computed: true;
  /** The headline, for whoever is about to roll: to succeed, to hit, to win, to come away unhurt. */
  success: Chance;
  /** For a plain test, `atLeast[k]` is the chance of k + 1 or more successes; past its end, none. Otherwise empty. */
  atLeast: number[];
  /** Against a response: each wound level in rising order, or lose, tie and win. They add up to 1. Otherwise empty. */
  outcomes: Chance[];
  /** Mishaps that can come with any outcome, such as a glitch. */
  risks?: Chance[];
}

export type Odds = ComputedOdds | { computed: false; reason: Phrase };

export const NEEDS_OPPONENT: Odds = { computed: false, reason: phrase("odds.needsOpponent") };

/** The odds of a procedure that someone may resist. */
export interface ResistedOdds<Action = unknown, Response = unknown> {
  /** Whether anyone resists this very test. The other methods are only for tests that are resisted. */
  applies(action: TestPlan<Action>): boolean;
  /** A stock or typed opponent, in place of one whom the viewer may not observe. Its field ids clash with no roll's. */
  typical(action: TestPlan<Action>, form: Form, rules: RuleBook): TestPlan<Response>;
  /** The opponent's odds against dice that have fallen. They give those dice away. */
  afterRoll(action: Test<Action>, response: TestPlan<Response>, rules: RuleBook): Odds;
  /** The opponent's odds from what everyone can see, asking `form` for a guess at the rest. */
  guessed(action: Test<Action>, response: TestPlan<Response>, form: Form, rules: RuleBook): Odds;
}

/** Both sides of an exchange, before any dice. */
export interface Matchup<Action = unknown, Response = unknown> {
  action: TestPlan<Action>;
  response?: TestPlan<Response>;
}

export function diceIn({ groups }: Pick<TestPlan, "groups">): number {
  return sum(Object.values(groups));
}

/** A chance whose labels sit under `odds.<name>`. */
export function chanceOf(name: string, chance: number, id = name): Chance {
  return { id, label: phrase(`odds.${name}.label`), short: phrase(`odds.${name}.short`), chance };
}

/** Computes odds, unless one of the tests still to be rolled has too many dice. */
export function oddsFor(
  tests: readonly (TestPlan | undefined)[],
  compute: () => Pick<ComputedOdds, "success"> & Partial<ComputedOdds>,
): Odds {
  if (tests.some((test) => test && diceIn(test) > MOST_DICE_FOR_ODDS)) {
    return { computed: false, reason: phrase("odds.tooManyDice", { max: MOST_DICE_FOR_ODDS }) };
  }
  return { computed: true, atLeast: [], outcomes: [], ...compute() };
}
