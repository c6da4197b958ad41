// Combat manoeuvres: Evasion against Sensor, and each net success wins an edge.
import { AWAITS_RESPONSE, type Bout, type Outcome, type TestPlan } from "../../core/card.ts";
import { contestOdds, contestResult } from "../../core/contest.ts";
import type { DieResult } from "../../core/distribution.ts";
import { keysOf } from "../../core/options.ts";
import { NEEDS_OPPONENT, type ComputedOdds } from "../../core/odds.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { countedSuccess } from "../../core/secrecy.ts";
import { soleTarget } from "../../core/targets.ts";
import { refuse } from "../../core/text.ts";
import type { UniCharacter } from "../character.ts";
import { successChances, totalsOf } from "../chances.ts";
import { successesOf } from "../dice.ts";
import { scoreOf } from "../scoring.ts";
import { guessedTotal } from "../tests/resisted.ts";
import { matrixText, resultOf } from "./icons.ts";
import * as icons from "./icons.ts";

export const MANOEUVRES = { evade: "evading", parry: "parrying", position: "positioned" } as const;

interface Move extends icons.Stored {
  move: keyof typeof MANOEUVRES;
  /** What is held of that edge already. The better of the two counts. */
  held: number;
  detected: number;
}

/** Someone who is not in the Matrix is `absent`, and there is nothing to win against them. */
interface Counter {
  absent?: boolean;
}

function manoeuvreOdds(totals: DieResult[], response: TestPlan<Counter>, answering = false): ComputedOdds {
  const own = response.terms.absent ? [1] : successChances(totals);
  const other = response.terms.absent ? [1] : successChances(totalsOf(response));
  const odds = answering ? contestOdds(other, own, true) : contestOdds(own, other);
  return { computed: true, atLeast: [], ...odds };
}

function resolveManoeuvre({ action, response }: Bout<Move, Counter>): Outcome {
  if (!response) return { action: scoreOf(action, "action"), awaiting: AWAITS_RESPONSE };
  const scores = { action: scoreOf(action, "action"), response: scoreOf(response, "response"), awaiting: [] };
  if (response.terms.absent) return { ...scores, grade: "tied", result: resultOf("absent", "neutral") };
  const net = successesOf(action) - successesOf(response);
  const { grade } = contestResult(net);
  if (net <= 0) return { ...scores, grade, result: resultOf("countered", "bad") };
  const { move, held, detected } = action.terms;
  const amounts = { [MANOEUVRES[move]]: Math.max(0, net - held), detected: move === "evade" ? -detected : 0 };
  const effects = [icons.marking("action", action.terms, amounts)];
  return { ...scores, grade, effects, result: countedSuccess(matrixText(`result.${move}`, { count: net })) };
}

export const manoeuvre: Procedure<UniCharacter, Move, Counter> = {
  plan(attempt) {
    const { character, subject } = attempt;
    const move =
      keysOf(MANOEUVRES).find((one) => one === subject) ?? refuse("unknownTest", { name: character.name, subject });
    const icon = icons.requireIcon(attempt);
    const title = matrixText(`manoeuvre.${move}`);
    const test = icons.matrixTest(attempt, icon, title, { persona: "evasion", utility: "cloak", ice: "scout" });
    const detected = icon.kind === "deck" ? icon.detected : 0;
    const action = test.plan({ ...icons.storeOf(icon), move, held: icon[MANOEUVRES[move]], detected });
    return { title, notes: [], knownTo: icons.deckersSide(icon), bouts: [{ action, opponent: soleTarget(attempt) }] };
  },

  canAnswer: icons.mayHaveIcon,

  respond(character, _action, form, rules) {
    const icon = icons.iconOf(character);
    if (!icon) return icons.withoutDice({ absent: true });
    const programs = { persona: "sensor", utility: "lockOn", ice: "scout" } as const;
    return icons.matrixTest({ character, form, rules }, icon, matrixText("counter"), programs).plan({});
  },

  resolve: (bouts) => bouts.map(resolveManoeuvre),

  odds: (action, _rules, response) => (response ? manoeuvreOdds(totalsOf(action), response) : NEEDS_OPPONENT),

  resisted: {
    applies: () => true,
    typical: (_action, form) => icons.typicalHost(form, {}),
    afterRoll: (action, response) => manoeuvreOdds(totalsOf(action), response, true),
    guessed: (_action, response, form) => manoeuvreOdds(guessedTotal(form), response, true),
  },
};
