import {
  AWAITS_RESPONSE,
  type Bout,
  type Outcome,
  type Score,
  type Side,
  type Step,
  type Test,
} from "../../core/card.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase, type Phrase } from "../../core/text.ts";
import { effectOf, loadedDamage } from "../ammunition.ts";
import { autofire } from "../autofire.ts";
import { targetsOf, volleyDamage } from "./volley.ts";
import { calledShot, calledShotEffect } from "../called-shot.ts";
import { formatDamage, woundAt, type Damage } from "../damage.ts";
import type { Defence } from "../resistance/blow.ts";
import { resolveResistance } from "../resistance/resolve.ts";
import { fact, isDisaster, scoreOf, step } from "../scoring.ts";
import { resolveShock } from "../shock.ts";
import { targetFacts } from "./declare.ts";
import { misfires, resolveMisfire } from "./misfire.ts";
import { barrierOf, blowOf, hitOf, type Shot } from "./shot.ts";

type Hit = ReturnType<typeof hitOf>;

const ATTACKER: Side[] = ["action"];

/** From the weapon's code to the one that the defender faces. */
function damageSteps(shot: Shot, hit: Hit, rules: RuleBook): Step[] {
  const loaded = loadedDamage(shot.damage, shot.ammunition);
  const burst = volleyDamage(loaded, hit.rounds);
  const change = (key: string, from: Damage, to: Damage, args?: Phrase["args"]): Step[] => {
    const codes = { from: formatDamage(from), to: formatDamage(to) };
    return codes.from === codes.to ? [] : [step(key, { ...args, ...codes })];
  };
  const { described } = calledShotEffect(shot.calledShot);
  const intentRule = rules.changedBy(calledShot, (book) => book.get(calledShot).effects);
  return [
    ...(shot.steps ?? []),
    ...change("ammunition", shot.damage, loaded, { ammunition: phrase(`sr2.ammunition.${shot.ammunition}`) }),
    ...change("burst", loaded, burst, { count: hit.rounds }),
    ...change("vitals", burst, hit.damage),
    ...(described
      ? [step("intent", { intent: shot.intent || phrase("sr2.calledShot.named") }, undefined, intentRule)]
      : []),
  ];
}

function scoreAttack(action: Test<Shot>, hit: Hit, rules: RuleBook): Score {
  const shot = action.terms;
  const { volley } = shot;
  const targets = targetsOf(volley, rules);
  const score = scoreOf(action, () => targets.scored, ATTACKER, rules);
  score.facts.push(...targetFacts(volley, rules, ATTACKER), fact("successes", hit.successes, ATTACKER));
  if (hit.rounds === 0) {
    if (misfires(action)) score.steps.push(step("misfire", { damage: formatDamage(shot.damage) }));
    return score;
  }
  if (volley.rounds > 1) {
    const rule = rules.changedBy(autofire, (book) => hitOf(shot, action, book).rounds);
    score.facts.push(
      fact("roundsHit", phrase("sr2.outOf", { count: hit.rounds, total: volley.rounds }), undefined, rule),
    );
    const args = { highest: hit.highest, target: targets.fullAuto, count: volley.rounds - hit.rounds };
    if (args.count > 0) score.steps.push(step("roundsMissed", args, ATTACKER, rule));
    else if (rule) score.steps.push(step("allRoundsHit", args, ATTACKER, rule));
  }
  score.facts.push(fact("damage", formatDamage(hit.damage)));
  score.steps.push(...damageSteps(shot, hit, rules));
  return score;
}

function resolveDefence(
  { action, followUps }: Bout<Shot, Defence>,
  hit: Hit,
  test: Test<Defence>,
  rules: RuleBook,
): Omit<Outcome, "action"> {
  const { ignoresArmour, disarms } = calledShotEffect(action.terms.calledShot);
  const rule = rules.changedBy(calledShot, (book) => book.get(calledShot).effects);
  const fired = blowOf(action.terms, hit.rounds);
  // A shot at what the target holds can be dodged, but has no level to wound with and wears no armour.
  const blow = disarms ? { ...fired, damage: { ...fired.damage, level: 0 }, tears: false } : fired;
  const resolve = effectOf(action.terms.ammunition).shocks ? resolveShock : resolveResistance;
  const resisted = resolve({ blow, attack: hit.successes, test, side: "response", followUps }, rules);
  const { score, injury, ...outcome } = resisted;
  if (ignoresArmour) score.steps.unshift(step("armourBypassed", {}, ["response"], rule));
  if (!disarms || !injury) return { ...outcome, response: score };
  return { ...outcome, response: score, result: { text: phrase("result.disarmed"), tone: "good", rule } };
}

export function resolveGunfire(bout: Bout<Shot, Defence>, rules: RuleBook): Outcome {
  const { action, response } = bout;
  const hit = hitOf(action.terms, action, rules);
  const score = scoreAttack(action, hit, rules);
  if (hit.rounds === 0) {
    return {
      action: score,
      awaiting: [],
      grade: woundAt(0),
      result: { text: phrase(isDisaster(action) ? "result.disaster" : "result.miss"), tone: "bad" },
      ...resolveMisfire(bout, rules),
    };
  }
  const { rating, stops } = barrierOf(action.terms);
  if (stops) {
    const result = { text: phrase("sr2.throughBarrier.stopped"), tone: "bad" as const };
    return { action: score, awaiting: [], grade: woundAt(0), result };
  }
  if (rating > 0)
    score.steps.push(step("throughBarrier", { rating, from: hit.damage.power, to: hit.damage.power - rating }));
  return {
    action: score,
    awaiting: response ? [] : AWAITS_RESPONSE,
    ...(response && resolveDefence(bout, hit, response, rules)),
  };
}
