import { AWAITS_RESPONSE, type Bout, type Outcome, type Test } from "../../core/card.ts";
import { keysOf } from "../../core/options.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { beats, facesOf, successesOf, totalOf } from "../dice.ts";
import { harm, harmResult } from "../injuries.ts";
import { fact, scoreOf, step } from "../scoring.ts";
import { damageText, explain, reckon, SEVERITIES, severityOf, type Blow } from "./blow.ts";
import { KNOCKDOWN, resolveKnockdown } from "./knockdown.ts";
import { damageGroup, missesInTheDark, rollsToDefend, type Defence, type Strike } from "./strike.ts";

function missed(text: string): Omit<Outcome, "action"> {
  return { awaiting: [], grade: "none", result: { text: phrase(text), tone: "bad" } };
}

/** How a bout ends when a blow takes so many points. */
export function landed({ track }: Blow, points: number): Omit<Outcome, "action"> {
  const grade = keysOf(SEVERITIES)[severityOf(points)];
  return { awaiting: [], grade, result: harmResult(track, points), effects: [harm("response", track, points)] };
}

export function bulletsTaken({ terms }: Test<Strike>, response: Test | undefined): number {
  return terms.kind === "suppression" && response ? (facesOf(response, "bullets")[0] ?? 0) : terms.bullets;
}

function withKnockdown(outcome: Outcome, { action, response, followUps }: Bout<Strike, Defence>): Outcome {
  const test = followUps?.[KNOCKDOWN];
  if (!test) return { ...outcome, awaiting: [{ slot: KNOCKDOWN, side: "response", atOnce: true }] };
  const { falls, score } = resolveKnockdown(test, bulletsTaken(action, response));
  const effects = outcome.effects?.map((effect) => (falls ? { ...effect, status: "prone" } : effect));
  return { ...outcome, effects, followUps: { [KNOCKDOWN]: score } };
}

export function resolveStrike(bout: Bout<Strike, Defence>, rules: RuleBook): Outcome {
  const { action, response } = bout;
  const { kind, blow } = action.terms;
  const aimed = kind !== "suppression";
  const attack = scoreOf(action, "action");
  attack.facts.push(fact("damage", damageText(blow.formula, rules)));
  if (blow.location !== "body") attack.facts.push(fact("aimedAt", phrase(`uni.location.${blow.location}`)));
  const successes = aimed ? successesOf(action) : 0;
  if (aimed && successes === 0) return { action: attack, ...missed("result.miss") };
  if (aimed && missesInTheDark(action, totalOf(action)))
    return { action: attack, ...missed("uni.result.missedInTheDark") };
  if (!response) return { action: attack, awaiting: AWAITS_RESPONSE };

  const defence = scoreOf(response, "response");
  const scores = { action: attack, response: defence };
  defence.steps.push({ text: phrase("uni.step.defence", { how: response.label }) });
  if (rollsToDefend(response) && !beats(totalOf(action), totalOf(response)))
    return { ...scores, ...missed("uni.result.avoided") };
  // A burst is one blow. The bullets of suppressive fire each meet armour on their own.
  const blows = aimed ? 1 : bulletsTaken(action, response);
  if (blows === 0) return { ...scores, ...missed("uni.result.pinned") };

  const { protection } = response.terms;
  const faces = { damage: facesOf(action, damageGroup(blow, protection))[0], armour: facesOf(response, "armour")[0] };
  const reckoning = reckon(blow, successes, protection, faces, rules);
  const points = reckoning.points * blows;
  defence.steps.push(
    ...explain(blow, protection, reckoning, rules),
    ...(aimed ? [] : [step("bullets", { count: blows })]),
  );
  const outcome: Outcome = { ...scores, ...landed(blow, points) };
  return blow.ammunition === "gel" ? withKnockdown(outcome, bout) : outcome;
}
