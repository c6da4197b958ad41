// What a decker does with skill and senses alone: system operations, and looking around a node.
import type { Effect } from "../../core/card.ts";
import { keysOf } from "../../core/options.ts";
import type { Amounts } from "../../core/ledger.ts";
import type { RuleBook } from "../../core/rules.ts";
import { ratedAt } from "../tests/typed.ts";
import { attributeRating, requireRating } from "../ratings.ts";
import { askNumbers, bareMatchup, gradedResult, type Terms } from "./contest.ts";
import { personaOf } from "./deck.ts";
import { DeckerTest, planInNode, requireFreeToAct, thresholdFact } from "./decker-test.ts";
import { ALERTS, thresholdOf, type HostNode, type NodeKind } from "./host.ts";
import { answerAsHost, matrixProcedure } from "./procedure.ts";
import { sensorsPerception } from "./rules.ts";
import { countOf, guardsOf, intruderOf, markOf, type Run } from "./run.ts";
import { matrixStep, matrixText, refuseInMatrix } from "./words.ts";

/** Where each can be done. The list is ours, and what follows from the last four is the GM's to tell. */
const OPERATIONS = {
  map: ["cpu"],
  cancelAlert: ["cpu"],
  read: ["datastore"],
  edit: ["datastore"],
  control: ["slave", "ioPort"],
  reroute: ["spu"],
  lockOut: ["san"],
} satisfies Record<string, NodeKind[]>;
type Operation = keyof typeof OPERATIONS;

const TARGET_PER_RETRY = 2;

export function operationsIn({ kind }: HostNode): Operation[] {
  return keysOf(OPERATIONS).filter((operation) => OPERATIONS[operation].some((where) => where === kind));
}

interface Findings extends Terms {
  deck: string;
  /** The marks that success and failure leave on the deck. */
  won: Amounts;
  lost: Amounts;
}

function findingsOf(operation: Operation, { host, node }: Run): Amounts {
  if (operation === "map") return Object.fromEntries(host.nodes.map(({ id }) => [markOf("known", id), 1]));
  return operation === "read" ? { [markOf("read", node.id)]: 1 } : {};
}

function found(terms: Findings, won: boolean): Effect {
  return { side: "action", item: terms.deck, amounts: won ? terms.won : terms.lost };
}

const NO_FINDINGS = { deck: "", won: {}, lost: {}, under: null };

export const systemOperation = matrixProcedure<Findings>({
  plan(setting) {
    const { character, subject, form } = setting;
    const intruder = intruderOf(character);
    const { run, deck } = intruder;
    const operation = operationsIn(run.node).find((name) => name === subject) ?? refuseInMatrix("notHere");
    requireFreeToAct(setting, intruder);
    if (guardsOf(run).length > 0) form.refuse("sr2Matrix.guarded");

    const rating = requireRating(character, "computer", form);
    const attempt = `${operation}-${run.node.id}`;
    const [tries, triesMark] = [countOf(run, "tries", attempt), markOf("tries", attempt)];
    const test = new DeckerTest(setting, rating);
    test.addLine("node", "target", run.node.rating);
    test.addLine("retry", "target", tries * TARGET_PER_RETRY);
    test.askPool(rating.value);
    const over = thresholdOf(run.node);
    const marks = { won: { ...findingsOf(operation, run), [triesMark]: -tries }, lost: { [triesMark]: 1 } };
    // Only a host's own side can change it, so it answers, with no dice.
    const against = { label: matrixText("modifier.node"), dice: 0, target: run.node.rating, known: true };
    const terms = { deck: deck.id, ...marks, over, under: null, ...(operation === "cancelAlert" && { against }) };
    return planInNode(intruder, matrixText(`operation.${operation}`), test.finish(terms, [thresholdFact(over)]));
  },

  respond: answerAsHost,

  sequel({ terms, grade }) {
    const won = grade === "won";
    const calmed: Effect[] = terms.against && won ? [{ side: "response", amounts: { alarms: -ALERTS.length } }] : [];
    const steps = [matrixStep("threshold", { threshold: terms.over }, ["action"])];
    return { effects: [found(terms, won), ...calmed], steps, result: gradedResult("operation", grade) };
  },

  bare(form, rules) {
    const typed = askNumbers(form, { deckerDice: 8, nodeRating: 4, nodeThreshold: 2 });
    return bareMatchup(
      typed.deckerDice,
      { ...NO_FINDINGS, target: typed.nodeRating, over: typed.nodeThreshold },
      rules,
    );
  },
});

function perceptionDice(intelligence: number, sensors: number, rules: RuleBook): number {
  return rules.get(sensorsPerception) ? sensors : intelligence;
}

/** One success against the node's rating shows any IC that sleeps there. That reading is ours. */
export const matrixPerception = matrixProcedure<Findings>({
  plan(setting) {
    const { character, rules } = setting;
    const intruder = intruderOf(character);
    const { run, deck } = intruder;
    requireFreeToAct(setting, intruder);
    const own = attributeRating(character, "intelligence");
    const { sensors } = personaOf(deck);
    const rule = rules.changedBy(sensorsPerception, (book) => perceptionDice(own.value, sensors, book));
    const bySensors = ratedAt(matrixText("persona.sensors"), sensors);
    const named = { ...bySensors, lines: bySensors.lines.map((line) => ({ ...line, rule })) };
    const test = new DeckerTest(setting, rules.get(sensorsPerception) ? named : own);
    test.addLine("node", "target", run.node.rating);
    const terms = { ...NO_FINDINGS, deck: deck.id, won: { [markOf("scanned", run.node.id)]: 1 }, over: 0 };
    return planInNode(intruder, matrixText("lookAround"), test.finish(terms));
  },

  sequel: ({ terms, grade }) => ({
    effects: [found(terms, grade === "won")],
    result: gradedResult("perception", grade),
  }),

  bare(form, rules) {
    const { intelligence, sensors, nodeRating } = askNumbers(form, { intelligence: 6, sensors: 3, nodeRating: 4 });
    const dice = perceptionDice(intelligence, sensors, rules);
    return bareMatchup(dice, { ...NO_FINDINGS, target: nodeRating, over: 0 }, rules);
  },
});
