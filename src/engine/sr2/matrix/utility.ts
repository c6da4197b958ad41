// Running a utility: its execution test or Auto-Execute, and then the test itself.
import type { TestPlan } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import type { Amounts } from "../../core/ledger.ts";
import type { RuleBook } from "../../core/rules.ts";
import { ratedAt } from "../tests/typed.ts";
import type { Setting } from "../test-builder.ts";
import { askNumbers, bareMatchup, nodeMargins, type Opposition, type Terms } from "./contest.ts";
import { personaOf, UTILITIES, type Persona, type Utility, type UtilityKind } from "./deck.ts";
import { computerSkill, DeckerTest, planInNode, requireFreeToAct, thresholdFact } from "./decker-test.ts";
import { victimOf } from "./harm.ts";
import { iceRating, stanceOf, thresholdOf, type Ice } from "./host.ts";
import { answerAsHost, matrixProcedure } from "./procedure.ts";
import { sensorsCap, sensorsTarget } from "./rules.ts";
import {
  countOf,
  has,
  iceInSight,
  iceName,
  intruderOf,
  markOf,
  runningRating,
  usableUtilities,
  utilityRating,
  type Intruder,
  type Run,
} from "./run.ts";
import { utilitySequel, type UtilityTerms } from "./utility-outcome.ts";
import { matrixText, refuseInMatrix } from "./words.ts";

const SHIFTING_DEFENCE = 2;

/** The IC that a kind of utility can be run on. Once IC attacks, it is too late to fool it. */
export function targetsFor(run: Run, does: UtilityKind): Ice[] {
  const { family } = UTILITIES[does];
  if (family === "passive" || does === "browse") return [];
  return iceInSight(run).filter((ice) => {
    const stance = stanceOf(ice, run.host);
    if (family === "masking") return stance === "watching" && !has(run, "passed", ice);
    return stance !== "crashed";
  });
}

function askIce(run: Run, { does, name }: Utility, form: Form): Ice | undefined {
  if (does === "browse") return undefined;
  const candidates = targetsFor(run, does);
  const first = candidates[0] ?? refuseInMatrix("nothingToRunOn", { name });
  const options = candidates.map((ice) => ({ value: ice.id, label: iceName(run, ice) }));
  const id = form.select("ice", options, { initial: first.id, label: matrixText("choice.ice") });
  return candidates.find((ice) => ice.id === id);
}

/** How a masking or a sensor utility is resisted, by the node in an execution test and then by the IC. */
function stealthTerms(
  does: UtilityKind,
  persona: Persona,
  threshold: number,
  dice: Omit<Opposition, "target">,
  rules: RuleBook,
): Omit<Terms, "target"> {
  if (UTILITIES[does].family !== "sensor")
    return { ...nodeMargins(threshold), against: { ...dice, target: persona.masking } };
  const targetUnder = (book: RuleBook): number => persona[book.get(sensorsTarget)];
  const against = { ...dice, target: targetUnder(rules), rule: rules.changedBy(sensorsTarget, targetUnder) };
  return { ...nodeMargins(threshold), against, ...(rules.get(sensorsCap) && { cap: persona.sensors }) };
}

interface Running {
  setting: Setting;
  intruder: Intruder;
  utility: Utility;
  ice: Ice | undefined;
}

function startTest({ setting, intruder: { run }, utility }: Running): DeckerTest {
  const test = new DeckerTest(setting, ratedAt(utility.name, utility.rating));
  test.addLine("node", "target", run.node.rating);
  test.addLine("overload", "dice", runningRating(run, utility) - utility.rating);
  return test;
}

function aboutRun({ intruder, utility, ice }: Running): Omit<UtilityTerms, keyof Terms | "stage"> {
  const { id, does, staging } = utility;
  return { does, staging, utility: id, node: intruder.run.node.id, victim: victimOf(intruder), ice };
}

function nodeDice({ node }: Run): Omit<Opposition, "target"> {
  return { label: matrixText("modifier.node"), dice: node.rating, known: true };
}

/** An attack is aimed with pool dice alone. Anything else has to get past the node first. */
function planExecution(running: Running): TestPlan<UtilityTerms> {
  const { setting, intruder, utility } = running;
  const { run, deck } = intruder;
  const threshold = thresholdOf(run.node);
  const aims = UTILITIES[utility.does].family === "combat";
  const test = aims
    ? new DeckerTest(setting, { ...ratedAt(utility.name, utility.rating), lines: [] })
    : startTest(running);
  if (aims) test.addLine("node", "target", run.node.rating);
  test.askPool(runningRating(run, utility), aims);
  const contest = aims
    ? { over: threshold, under: null }
    : stealthTerms(utility.does, personaOf(deck), threshold, nodeDice(run), setting.rules);
  const terms = { ...aboutRun(running), ...contest, stage: "execution" as const, drawn: test.pool };
  return test.finish(terms, [thresholdFact(threshold)]);
}

/** `primed` is what the execution test gave, or 0 under Auto-Execute. */
function planUse(running: Running, primed: number): TestPlan<UtilityTerms> {
  const { setting, intruder, utility, ice } = running;
  const { run, deck } = intruder;
  const [threshold, persona] = [thresholdOf(run.node), personaOf(deck)];
  const fighting = UTILITIES[utility.does].family === "combat";
  const test = startTest(running);
  if (primed === 0)
    test.addLine("autoExecute", "target", Math.max(0, run.node.rating - utilityRating(intruder, "autoExecute")));
  if (fighting) test.addLine("execution", "dice", primed);
  // The walk-through counts Shifting Defence against an attack that was not aimed, and only then.
  if (fighting && primed === 0 && ice?.shifting) test.addLine("shifting", "target", SHIFTING_DEFENCE);
  test.askPool(runningRating(run, utility));

  const dice = ice
    ? { label: matrixText("iceRating"), dice: iceRating(ice, run.host), known: has(run, "analysed", ice) }
    : nodeDice(run);
  const aimed = { over: 0, under: null, against: { ...dice, target: computerSkill(setting.character) } };
  const traded = { over: threshold, under: deck.hardening, against: { ...dice, target: persona.bod } };
  const fight = primed > 0 ? aimed : traded;
  const contest = fighting ? fight : stealthTerms(utility.does, persona, threshold, dice, setting.rules);
  const usedUp: Amounts = primed > 0 ? { [markOf("primed", utility.id)]: -primed, drawn: -(run.marks.drawn ?? 0) } : {};
  const facts = contest.over > 0 ? [thresholdFact(threshold)] : [];
  return test.finish({ ...aboutRun(running), ...contest, stage: "use" as const }, facts, usedUp);
}

export const runUtility = matrixProcedure<UtilityTerms>({
  plan(setting) {
    const { character, subject, form } = setting;
    const intruder = intruderOf(character);
    const utility = usableUtilities(intruder).find(({ id }) => id === subject) ?? refuseInMatrix("notLoaded");
    requireFreeToAct(setting, intruder);
    const running = { setting, intruder, utility, ice: askIce(intruder.run, utility, form) };
    const primed = countOf(intruder.run, "primed", utility.id);
    const mayAutoExecute = primed === 0 && utilityRating(intruder, "autoExecute") > 0;
    const automatic = mayAutoExecute && form.toggle("autoExecute", { initial: true, label: matrixText("choice.auto") });
    const plan =
      primed > 0 || automatic
        ? planInNode(intruder, utility.name, planUse(running, primed))
        : planInNode(intruder, matrixText("executing", { name: utility.name }), planExecution(running));
    const { ice } = running;
    return { ...plan, notes: ice ? [matrixText("runOn", { ice: iceName(intruder.run, ice) })] : [] };
  },

  respond: answerAsHost,
  sequel: utilitySequel,

  bare(form, rules) {
    const kinds = optionsOf("sr2.matrix.utility", ["analyze", "sleaze", "attack"]);
    const does = form.select("utility", kinds, { initial: "analyze", label: matrixText("choice.utility") });
    const node = askNumbers(form, { deckerDice: 8, nodeRating: 4, nodeThreshold: 2, iceDice: 4 });
    const { hardening, ...persona } = askNumbers(form, { bod: 4, evasion: 6, masking: 6, sensors: 3, hardening: 2 });
    const dice = { label: matrixText("iceRating"), dice: node.iceDice, known: true };
    const contest =
      does === "attack"
        ? { over: node.nodeThreshold, under: hardening, against: { ...dice, target: persona.bod } }
        : stealthTerms(does, persona, node.nodeThreshold, dice, rules);
    const about = { does, stage: "use" as const, utility: "", node: "", victim: { deck: "", damage: 0, running: [] } };
    return bareMatchup(node.deckerDice, { ...about, ...contest, target: node.nodeRating }, rules);
  },
});
