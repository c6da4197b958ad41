// An initiate centres first, and the next test of the chosen kind uses up what that earned.
import type { Bout, Outcome } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { countedSuccess } from "../../core/secrecy.ts";
import { phrase } from "../../core/text.ts";
import { keeping } from "../astral/deed.ts";
import { magicTest } from "../astral/duel.ts";
import { askTarget, ratedAt } from "../tests/typed.ts";
import type { Sr2Character } from "../character.ts";
import { finalTarget } from "../dice.ts";
import { withTrait } from "../gear.ts";
import { isMagician } from "../magic.ts";
import { requireRating } from "../ratings.ts";
import { fact, step } from "../scoring.ts";
import { readsRecipient } from "../sorcery/cast.ts";
import { askForce } from "../sorcery/declare.ts";
import { drainTarget, requireDrainCode } from "../sorcery/drain-code.ts";
import { askSpell } from "../sorcery/requirements.ts";
import { HIGHEST_TARGET, TestBuilder, type Setting } from "../test-builder.ts";
import { plainOdds } from "../tests/odds.ts";
import { scoreTest } from "../tests/success.ts";
import { centeringVsShielding } from "./rules.ts";

interface Centering {
  target: number;
  /** The tag of the test that it is for. */
  tests: string;
  /** Absent when it is for successes. */
  against?: { penalties: number; shielding: number };
}

const SUCCESSES_PER_POINT = 2;

export function requireInitiate({ character: { magic, name }, form }: Setting): void {
  if (!magic?.initiate) form.refuse("notInitiate", { name });
}

function pointsOf(successes: number, { against }: Centering, rules: RuleBook): number {
  const most = against ? against.penalties + (rules.get(centeringVsShielding) ? against.shielding : 0) : Infinity;
  return Math.min(Math.floor(successes / SUCCESSES_PER_POINT), most);
}

function resolveCentering(bout: Bout<Centering>, rules: RuleBook): Outcome {
  const { action } = bout;
  const { target, tests, against } = action.terms;
  const { score, successes } = scoreTest(action, target, ["action"], rules);
  const count = pointsOf(successes, action.terms, rules);
  const rule = rules.changedBy(centeringVsShielding, (book) => pointsOf(successes, action.terms, book));
  score.steps.push(step("centering", { successes, points: count }, ["action"], rule));
  const outcome = { action: score, awaiting: [] };
  if (count === 0) return { ...outcome, result: { text: phrase("sr2.initiation.notCentred"), tone: "bad" } };
  const test = phrase(`sr2.initiation.for.${tests}`);
  const note = phrase(`sr2.initiation.${against ? "cancels" : "adds"}`, { count, test });
  const bonuses = [
    against ? { stat: "target", value: -count, tests } : { stat: "extraSuccesses", value: count, tests },
  ];
  const gives = { label: phrase("sr2.skill.centering"), note, bonuses, traits: ["centred"] };
  return { ...outcome, result: { ...countedSuccess(note), rule }, effects: keeping(bout, gives) };
}

/** That of the test to come. It is typed only where the sheet cannot know it, as when it is a victim's rating. */
function askDifficulty(setting: Setting, tests: string): number {
  const { character, form } = setting;
  if (!isMagician(character)) return askTarget(form);
  const spell = askSpell(setting, character.spells?.filter(({ force }) => force > 0) ?? []);
  if (tests === "drain") return drainTarget(requireDrainCode(spell.drain), askForce(form, spell.force));
  return readsRecipient(spell) ? askTarget(form) : spell.number;
}

/** What wounds, sustained spells and the like will add to the test to come. */
function ownPenalties(setting: Setting, tests: string): number {
  return Math.max(0, new TestBuilder(setting, ratedAt("", 0), [tests]).modifiers.total("target"));
}

export const centering: Procedure<Sr2Character, Centering> = {
  plan(attempt) {
    const { character, form } = attempt;
    requireInitiate(attempt);
    if (withTrait(character.gear, "centred").length > 0) form.refuse("alreadyCentred", { name: character.name });
    const uses = isMagician(character) ? ["casting", "drain"] : ["athletics", "stealth"];
    const tests = form.select("centreFor", optionsOf("sr2.initiation.for", uses), { initial: uses[0] ?? "" });
    const askPenalty = (id: string): number => form.number(id, { initial: 0, min: 0, max: HIGHEST_TARGET });
    const cancels = tests !== "drain" && form.toggle("againstPenalties", { initial: false });
    const others = cancels ? askPenalty("penalties") : 0;
    const shielding = cancels && tests === "casting" ? askPenalty("shieldingMet") : 0;
    const against = cancels ? { penalties: ownPenalties(attempt, tests) + others, shielding } : undefined;

    const difficulty = askDifficulty(attempt, tests);
    const test = magicTest(attempt, requireRating(character, "centering", form));
    test.addChosen("difficulty", "target", difficulty);
    test.addChosen("otherPenalties", "target", others + shielding);
    if (against) test.addTarget("grade", -(character.magic?.grade ?? 0));
    const target = test.modifiers.total("target");
    const action = test.plan({ target, tests, against }, [fact("target", finalTarget(target))]);
    return { title: phrase("sr2.skill.centering"), notes: [], bouts: [{ action, opponent: null }] };
  },

  resolve: (bouts, rules) => bouts.map((bout) => resolveCentering(bout, rules)),
  odds: plainOdds,
};
