// Every Matrix test comes down to a lead in successes, read against two margins. Rolls and odds both read it here.
import {
  AWAITS_RESPONSE,
  type Bout,
  type Outcome,
  type Score,
  type Side,
  type Step,
  type Test,
  type TestPlan,
} from "../../core/card.ts";
import { keysOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import type { Matchup } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Text } from "../../core/text.ts";
import { typedTest } from "../tests/typed.ts";
import { scoreOf } from "../scoring.ts";
import { scoreTest } from "../tests/success.ts";
import type { Victim } from "./harm.ts";
import { sensorsCap } from "./rules.ts";
import { matrixStep, matrixText } from "./words.ts";

export interface Margins {
  /** The lead that must be beaten to win: a threshold, or Hardening. */
  over: number;
  /** How far behind is still a tie. Null where whatever is not a win is a loss. */
  under: number | null;
}

/** The dice that a host answers with. */
export interface Opposition {
  label: Text;
  dice: number;
  target: number;
  /** The decker has found out how many dice these are. */
  known: boolean;
  /** The house rule that chose the target number. */
  rule?: string;
}

export interface Terms extends Margins {
  target: number;
  /** The most successes that count. */
  cap?: number;
  /** `persona`: a decker answers, and their Bod is added to the target number. */
  against?: Opposition | "persona";
}

export interface Answer {
  target: number;
  /** Only a persona has these. */
  bod?: number;
  hardening?: number;
  victim?: Victim;
}

export const GRADES = ["lost", "tied", "won"] as const;
type Grade = (typeof GRADES)[number];

export function leadOf(own: number, other = 0): number {
  return own - other;
}

export function gradeOf(lead: number, { over, under }: Margins): Grade {
  if (lead > over) return "won";
  return under === null || lead < -under ? "lost" : "tied";
}

/** The ShadowFAQ's reading of a test against a node: beat its threshold to win, fall behind to lose. */
export function nodeMargins(threshold: number): Margins {
  return { over: threshold, under: 0 };
}

/** The terms once a persona's own numbers are in them. */
export function facing<Own extends Terms>(terms: Own, { bod = 0, hardening = 0 }: Partial<Answer> = {}): Own {
  return { ...terms, target: terms.target + bod, over: terms.over + hardening };
}

export function counted(successes: number, { cap = Infinity }: Terms): number {
  return Math.min(successes, cap);
}

export function hostAnswer({ label, dice, target }: Opposition, rules: RuleBook): TestPlan<Answer> {
  const test = typedTest({ label: "", dice, tags: [] }, rules, (modifier) => ({ target: target + modifier }));
  const rating = { id: "rating", label, on: "dice", value: dice, fixed: true } as const;
  return { ...test, label, modifiers: [rating, ...test.modifiers] };
}

/** Typed numbers for the lab, by the name of their field. */
export function askNumbers<Name extends string>(form: Form, initials: Record<Name, number>): Record<Name, number> {
  const ask = (name: Name): number =>
    form.number(name, { initial: initials[name], min: 0, max: 30, label: matrixText(`choice.${name}`) });
  return Object.fromEntries(keysOf(initials).map((name) => [name, ask(name)])) as Record<Name, number>;
}

export function bareMatchup<Own extends Terms>(dice: number, terms: Own, rules: RuleBook): Matchup<Own, Answer> {
  const action = typedTest({ label: "sr2.matrix.tab", dice, tags: [] }, rules, (modifier) => ({
    ...terms,
    target: terms.target + modifier,
  }));
  return { action, response: typeof terms.against === "object" ? hostAnswer(terms.against, rules) : undefined };
}

export interface Verdict<Own extends Terms> {
  terms: Own;
  grade: Grade;
  lead: number;
  bout: Bout<Own, Answer>;
  rules: RuleBook;
}

/** What a verdict means. An effect on an item is listed whatever the grade, so that Karma can take it back. */
export type Sequel = Pick<Outcome, "result" | "effects" | "followUps"> & {
  awaiting?: Outcome["awaiting"];
  steps?: Step[];
};

function scoreAction(action: Test, terms: Terms, rules: RuleBook): { score: Score; successes: number } {
  const reveals: Side[] = terms.against === "persona" ? ["action", "response"] : ["action"];
  const { score, successes: rolled } = scoreTest(action, terms.target, reveals, rules);
  const successes = counted(rolled, terms);
  if (successes < rolled) score.steps.push(matrixStep("capped", { rolled, successes }, reveals, sensorsCap.id));
  return { score, successes };
}

export function resolveContest<Own extends Terms>(
  bout: Bout<Own, Answer>,
  rules: RuleBook,
  sequel: (verdict: Verdict<Own>) => Sequel,
): Outcome {
  const { action, response } = bout;
  const terms = facing(action.terms, response?.terms);
  const { against } = terms;
  if (against === "persona" && !response)
    return { action: scoreOf(action, () => null, ["action"], rules), awaiting: AWAITS_RESPONSE };
  const first = scoreAction(action, terms, rules);
  if (against && !response) return { action: first.score, awaiting: AWAITS_RESPONSE };

  // A host rolls against one of the decker's own ratings.
  const reveals: Side[] = against === "persona" ? ["response"] : ["action", "response"];
  const second = response && scoreTest(response, response.terms.target, reveals, rules);
  const lead = leadOf(first.successes, second?.successes);
  const grade = gradeOf(lead, terms);
  const { steps = [], awaiting = [], ...rest } = sequel({ terms, grade, lead, bout, rules });
  if (typeof against === "object" && against.rule)
    first.score.steps.push(matrixStep("againstSensors", { target: against.target }, ["action"], against.rule));
  const last = (second ?? first).score;
  if (second)
    last.steps.push(matrixStep("lead", { own: first.successes, other: second.successes }, ["action", "response"]));
  last.steps.push(...steps);
  return { action: first.score, response: second?.score, awaiting, grade, ...rest };
}

const TONES = { lost: "bad", tied: "neutral", won: "good" } as const;

/** The string `result.<name>.<grade>`. */
export function gradedResult(name: string, grade: Grade): Outcome["result"] {
  return { text: matrixText(`result.${name}.${grade}`), tone: TONES[grade] };
}
