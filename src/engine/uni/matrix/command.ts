// A decker's command to one of a host's subsystems, and what it does to the security tally.
import { AWAITS_RESPONSE, NO_SCORE, type Bout, type Outcome, type TestPlan } from "../../core/card.ts";
import type { DieResult } from "../../core/distribution.ts";
import type { Form } from "../../core/form.ts";
import { chanceOf, NEEDS_OPPONENT, type ComputedOdds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { soleTarget } from "../../core/targets.ts";
import { phrase, refuse } from "../../core/text.ts";
import { line } from "../bases.ts";
import type { UniCharacter } from "../character.ts";
import { gradeChances, totalsOf } from "../chances.ts";
import { successLevels, totalOf } from "../dice.ts";
import { fact, scoreOf } from "../scoring.ts";
import { successesFor } from "../from-shadowrun.ts";
import { MOST_BONUS, plainTest } from "../test-builder.ts";
import { guessedTotal } from "../tests/resisted.ts";
import { detectionOf, OPERATIONAL } from "./deck.ts";
import { SUBSYSTEMS, type Subsystem } from "./host.ts";
import { matrixText, resultOf } from "./icons.ts";
import { tallyIncrease, tallyRule, type Command } from "./tally.ts";
import * as icons from "./icons.ts";

interface Order {
  subsystem: Subsystem;
  detection: number;
}

/** Null when the target is no host. */
interface Guard {
  needed: number | null;
}

const GRADES = ["refused", "logged", "unseen"] as const;

function commandOf({ detection }: Order, { needed }: Guard, total: number, hostTotal: number): Command {
  return { needed: needed ?? Infinity, detection, decker: successLevels(total), host: successLevels(hostTotal) };
}

function placeOf(command: Command, rules: RuleBook): number {
  if (command.decker < command.needed) return 0;
  return tallyIncrease(command, rules) > 0 ? 1 : 2;
}

function commandOdds(totals: DieResult[], order: Order, guard: TestPlan<Guard>, rules: RuleBook): ComputedOdds {
  const chances = gradeChances(totals, totalsOf(guard), (total, hostTotal) =>
    placeOf(commandOf(order, guard.terms, total, hostTotal), rules),
  );
  const outcomes = GRADES.map((grade, place) => chanceOf(`uniMatrix.${grade}`, chances[place] ?? 0, grade));
  return { computed: true, success: chanceOf("success", 1 - (chances[0] ?? 0)), atLeast: [], outcomes };
}

function resolveCommand({ action, response }: Bout<Order, Guard>, rules: RuleBook): Outcome {
  const own = scoreOf(action, "action");
  if (!response) return { action: own, awaiting: AWAITS_RESPONSE };
  if (response.terms.needed === null)
    return { action: own, response: NO_SCORE, awaiting: [], grade: "refused", result: resultOf("noHost", "neutral") };
  const command = commandOf(action.terms, response.terms, totalOf(action), totalOf(response));
  const tally = tallyIncrease(command, rules);
  const rule = rules.changedBy(tallyRule, (under) => tallyIncrease(command, under));
  const score = scoreOf(response, "response");
  score.facts.push(fact("needed", command.needed, ["response"]), fact("tally", `+${tally}`, ["response"], rule));
  const place = placeOf(command, rules);
  return {
    action: own,
    response: score,
    awaiting: [],
    grade: GRADES[place],
    // The decker learns whether it worked, and never whether it was logged.
    result: place > 0 ? resultOf("obeyed", "good") : resultOf("refused", "bad"),
    effects: tally > 0 ? [{ side: "response", amounts: { tally } }] : [],
  };
}

function typicalGuard(form: Form, rules: RuleBook): TestPlan<Guard> {
  const terms = { needed: successesFor(icons.askRating(form, "subsystemRating", 8)) };
  const rolling = icons.typicalHost(form, terms);
  return rules.get(tallyRule).hostRolls ? rolling : icons.withoutDice(terms);
}

export const command: Procedure<UniCharacter, Order, Guard> = {
  plan(attempt) {
    const { character, subject, form } = attempt;
    const { name } = character;
    const subsystem = SUBSYSTEMS.find((one) => one === subject) ?? refuse("unknownTest", { name, subject });
    const deck = icons.requireIcon(attempt);
    if (deck.kind !== "deck") refuse("uni.noDeck", { name });
    if (deck.detected > 0) form.limit(phrase("refusal.uni.detected", { name }));
    const title = matrixText("command", { subsystem: matrixText(`subsystem.${subsystem}`) });
    const detection = detectionOf(deck, icons.utilitiesOf(character)).needed;
    const test = icons.matrixTest(attempt, deck, title, { utility: OPERATIONAL[subsystem] });
    const action = test.plan({ subsystem, detection });
    const opponent = soleTarget(attempt);
    return {
      title,
      notes: opponent ? [] : [matrixText("needsHost")],
      knownTo: "action",
      bouts: [{ action, opponent }],
    };
  },

  canAnswer: (_character, isHost) => isHost,

  respond(character, { terms }, form, rules) {
    const host = icons.hostOf(character);
    const guard = { needed: host ? successesFor(host.subsystems[terms.subsystem]) : null };
    if (!host || !rules.get(tallyRule).hostRolls) return icons.withoutDice(guard);
    const test = icons.matrixTest({ character, form, rules }, host, matrixText("security"), { ice: "probe" });
    return test.plan(guard, [], { noFeat: true });
  },

  resolve: (bouts, rules) => bouts.map((bout) => resolveCommand(bout, rules)),

  odds: (action, rules, response) =>
    response ? commandOdds(totalsOf(action), action.terms, response, rules) : NEEDS_OPPONENT,

  resisted: {
    applies: () => true,
    typical: (_action, form, rules) => typicalGuard(form, rules),
    afterRoll: (action, response, rules) => commandOdds(totalsOf(action), action.terms, response, rules),
    guessed: ({ terms }, response, form, rules) =>
      commandOdds(guessedTotal(form), { ...terms, detection: 1 }, response, rules),
  },

  bare(form, rules) {
    const label = matrixText("choice.deckerBonus");
    const bonus = form.number("deckerBonus", { initial: 14, min: 0, max: MOST_BONUS, label });
    const order: Order = { subsystem: "access", detection: icons.askRating(form, "detection", 2) };
    return { action: plainTest(label, [line("bonus", bonus, label)], order), response: typicalGuard(form, rules) };
  },
};
