// What a spell does, from the dice on its card.
import { AWAITS_RESPONSE, type Bout, type Outcome, type Step } from "../../core/card.ts";
import { timesOver } from "../../core/gear.ts";
import { startedBy, type Lasting } from "../../core/lasting.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase, type Phrase } from "../../core/text.ts";
import { codeOf, knocksDown, stakesOf, trackStruck, type Protection } from "../combat/blow.ts";
import { gradeOf } from "../combat/soak-odds.ts";
import { BOTH, landBlow, step as combatStep, woundResult } from "../combat/soak.ts";
import { damageRule } from "../damage-rules.ts";
import { damageScale } from "../damage-scale.ts";
import { boxesOf, harmOf, hurtBy } from "../damage.ts";
import { tallyOf } from "../dice.ts";
import { fact, scoreOf } from "../scoring.ts";
import { castFacts } from "./casting.ts";
import { spellDrain, withDrain } from "./drain.ts";
import { cappedHits, marginOf, netHitsOf, thresholdOf } from "./hits.ts";
import { marginGrade, result } from "./margins.ts";
import { blowOf, isCombatSpell, isResisted, needsPatient, type Cast, type Patient, type Resistance } from "./spells.ts";
import { SUSTAINING } from "./sustaining.ts";
import { scoreTouch } from "./touch.ts";

type Casting = Bout<Cast, Resistance>;
type Ending = Omit<Outcome, "action" | "response">;

const MOST_EXTRA_PASSES = 3;

function step(key: string, args: Phrase["args"], reveals: Step["reveals"]): Step {
  return { text: phrase(`sr4.magic.step.${key}`, args), reveals };
}

export function patientOn({ action, followUps }: Casting): Patient | undefined {
  return action.terms.patient ?? (followUps?.accept?.terms as Patient | undefined);
}

/** A direct spell is not soaked. */
function landDirect(cast: Cast, netHits: number, target: Protection, rules: RuleBook, steps: Step[]): Ending {
  const blow = blowOf(cast);
  const track = trackStruck(blow, netHits, target, rules);
  if (!track)
    return { awaiting: [], grade: "none", result: { text: phrase("sr4.combat.ignoresStun"), tone: "neutral" } };
  const { damage } = stakesOf(blow, target, rules);
  const hurt = hurtBy(damage + netHits, 0, rules);
  const falls = knocksDown(blow, hurt.boxes, target, rules.get(damageRule).proportional);
  if (damage !== blow.dv)
    steps.push(combatStep("rescaled", { from: codeOf(blow), to: damage }, undefined, damageScale.id));
  steps.push(step("direct", { damage, count: netHits }, BOTH), ...(falls ? [combatStep("knockedDown")] : []));
  const harm = { side: "response" as const, amounts: harmOf(hurt, track, rules), ...(falls && { status: "prone" }) };
  return { awaiting: [], grade: gradeOf(hurt, rules), result: woundResult(hurt, track), effects: [harm] };
}

/** What a sustained spell gives its target, and how to say so. */
function gift(
  { spell, attribute, force }: Cast,
  margin: number,
  hits: number,
): Pick<Lasting, "bonuses" | "traits" | "note"> {
  const raising = (stat: string, value: number): Lasting["bonuses"][number] => ({ stat, value, tests: "all" });
  if (attribute) {
    const note = phrase("sr4.magic.gift.attribute", { value: margin, attribute: phrase(`sr4.attribute.${attribute}`) });
    return { note, bonuses: [raising(attribute, margin)] };
  }
  if (spell.effect === "reflexes") {
    const count = Math.min(margin, MOST_EXTRA_PASSES);
    const bonuses = [raising("initiative", count), raising("passes", count)];
    return { note: phrase("sr4.magic.gift.reflexes", { count }), bonuses, traits: ["reflexes"] };
  }
  const bonuses = timesOver(spell.bonuses, margin);
  return { note: phrase("sr4.magic.gift.hits", { force, count: hits }), bonuses };
}

function heal(bout: Casting, hits: number, { reading }: Patient, rules: RuleBook): Partial<Ending> {
  const count = Math.min(hits, reading);
  if (count === 0) return { result: { text: phrase("sr4.combat.healsNothing"), tone: "neutral" } };
  const boxes = phrase("sr4.combat.boxes", { count, track: phrase("sr4.combat.track.physical") });
  return {
    result: { text: phrase("sr4.combat.heals", { boxes }), tone: "good" },
    effects: [{ side: bout.opponent ? "response" : "action", amounts: boxesOf(-count, "physical", rules) }],
  };
}

/** Any spell that works and wounds nobody. `hits` are those that count: net hits, if it was resisted. */
function takeHold(bout: Casting, margin: number, hits: number, rules: RuleBook): Partial<Ending> {
  const cast = bout.action.terms;
  const { spell, force, onObject } = cast;
  const patient = patientOn(bout);
  if (isCombatSpell(spell))
    return { result: result("damagesObject", "good", { code: codeOf(blowOf(cast), margin - 1) }) };
  if (needsPatient(spell) && !patient) return {};
  if (spell.effect === "heal" && patient) return heal(bout, margin, patient, rules);
  if (patient && force < patient.reading) return { result: result("forceTooLow", "bad") };
  if (spell.duration !== "sustained") return { result: result("works", "good") };
  const lasting = { name: spell.name, source: spell.id, ...SUSTAINING, ...gift(cast, margin, hits) };
  return {
    result: result("sustained", "good"),
    effects: startedBy(bout, { ...lasting, ...(onObject && { on: null }) }),
  };
}

function resolveOn(bout: Casting, rules: RuleBook): Outcome {
  const { action, response, followUps, sharesDice } = bout;
  const cast = action.terms;
  const { spell, force } = cast;
  const threshold = thresholdOf(cast, response?.terms);
  const toBeat = threshold ?? (response ? tallyOf(response, rules).hits : 0);
  const [tally, hits] = [tallyOf(action, rules, toBeat), cappedHits(action, force, rules, toBeat)];
  const score = scoreOf(action, "action", rules, { ...tally, hits });
  score.facts.push(...castFacts(cast));
  if (hits < tally.hits) score.steps.push(step("capped", { rolled: tally.hits, force, hits }, ["action"]));
  // The first target's row has told all this already.
  if (sharesDice) [score.facts, score.steps] = [[], []];

  const wounds = isCombatSpell(spell) && isResisted(cast);
  const fails = (why: string): Ending => ({
    awaiting: [],
    grade: wounds ? "none" : marginGrade(0),
    result: result(why, "bad"),
  });
  if (isResisted(cast) && !response)
    return { action: score, ...(hits > 0 ? { awaiting: AWAITS_RESPONSE } : fails("fizzles")) };

  const resisted = response && tallyOf(response, rules, hits);
  const answer = response && resisted && scoreOf(response, "response", rules, resisted);
  const scores = { action: score, response: answer };
  const margin = marginOf(hits, threshold, resisted?.hits ?? 0);
  const netHits = netHitsOf(margin, threshold);
  if (response?.terms.protection.outOfReach) return { ...scores, ...fails("outOfReach") };
  if (response?.terms.evades && answer && !scoreTouch(action, response, [score, answer], rules))
    return { ...scores, ...fails("untouched") };
  if (threshold !== undefined) answer?.facts.push(fact("threshold", threshold));
  else answer?.steps.push(step("contest", { hits, resisted: resisted?.hits ?? 0 }, BOTH));
  if (margin < 1) return { ...scores, ...fails(response ? "resisted" : "fizzles") };

  if (wounds && response && answer) {
    const { protection } = response.terms;
    const direct = spell.effect === "direct";
    return {
      ...scores,
      ...(direct
        ? landDirect(cast, netHits, protection, rules, answer.steps)
        : landBlow(blowOf(cast), netHits, protection, followUps, rules)),
    };
  }
  return {
    ...scores,
    awaiting: [],
    grade: marginGrade(margin),
    ...takeHold(bout, margin, response ? netHits : hits, rules),
  };
}

/** The drain is on the first target's row, however many the spell reaches. */
export function resolveSpell(bouts: readonly Casting[], rules: RuleBook): Outcome[] {
  return bouts.map((bout, index) => {
    const cast = bout.action.terms;
    const patient = patientOn(bout);
    const outcome = resolveOn(bout, rules);
    const drain = spellDrain(cast, patient);
    // Healing that fails still drains by the wounds that it tried to mend.
    if (needsPatient(cast.spell) && !patient && !(drain && outcome.result))
      outcome.awaiting = [{ slot: "accept", side: "response" }];
    return index === 0 && drain ? withDrain(outcome, bout, drain, rules) : outcome;
  });
}
