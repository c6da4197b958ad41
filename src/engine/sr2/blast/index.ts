import { blastProcedure } from "../../core/blast/index.ts";
import { SCATTER_GROUPS } from "../../core/blast/scatter.ts";
import type { BlastEdition } from "../../core/blast/terms.ts";
import type { Sr2Character } from "../character.ts";
import { formatDamage } from "../damage.ts";
import { dieResults, successChances } from "../chances.ts";
import { planAftermath } from "../resistance/aftermath.ts";
import type { Defence } from "../resistance/blow.ts";
import { woundOdds } from "../resistance/odds.ts";
import { automaticResistance, planResistance } from "../resistance/plan.ts";
import { resolveResistance } from "../resistance/resolve.ts";
import { typicalDefence } from "../resistance/typical.ts";
import { fact, isDisaster, scoreOf, step, tallyOf } from "../scoring.ts";
import { askGuessedSuccesses } from "../tests/odds.ts";
import { bareBlast } from "./bare.ts";
import { blastFacts, declareBlast, planSetOff } from "./declare.ts";
import { blowOf, type Sr2Explosive, type Warhead } from "./explosives.ts";
import { airTimed, grenadeDamage, scatterDiagram, scatterDistance, scatteringOf } from "./rules.ts";

function isSkill(group: string): boolean {
  return !SCATTER_GROUPS.includes(group);
}

const edition: BlastEdition<Sr2Character, Warhead, Defence> = {
  scattering: scatteringOf,
  scatterRules: { diagram: scatterDiagram, distance: scatterDistance, keepsPreset: airTimed },
  successes: (action, rules) => tallyOf(action, action.terms.payload.target, rules, isSkill).successes,
  successChances: ({ groups: { rating = 0, pool = 0 }, terms }, rules) =>
    successChances(dieResults(rules), rating + pool, terms.payload.target, rules),

  score(action, rules) {
    const { flight, payload } = action.terms;
    const score = scoreOf(action, (group) => (isSkill(group) ? payload.target : null), ["action"], rules);
    const rolled = [
      fact("target", payload.target, ["action"]),
      fact("successes", this.successes(action, rules), ["action"]),
    ];
    score.facts.push(...(flight ? rolled : []), ...blastFacts(action.terms, rules));
    if (isDisaster(action)) score.steps.push(step("fumbledThrow", {}));
    if (flight && blowOf(payload, 0, rules).staging === "downOnly")
      score.steps.push(step("throwNeverStages", {}, undefined, grenadeDamage.id));
    return score;
  },

  code: (warhead, power, rules) => formatDamage(blowOf(warhead, power, rules).damage),
  resist: (setting, warhead, power) => planResistance(setting, blowOf(warhead, power, setting.rules)),
  typical: (warhead, power, form, rules) => typicalDefence(blowOf(warhead, power, rules), form, rules),

  land({ action, response: test, followUps }, { power, successes: attack }, rules) {
    const blow = blowOf(action.terms.payload, power, rules);
    const {
      score,
      injury: _injury,
      ...outcome
    } = resolveResistance({ blow, attack, test, side: "response", followUps }, rules);
    return { ...outcome, response: score };
  },

  wounds(warhead, powers, response, rules) {
    const hits = [...powers].map(([power, successes]) => ({ blow: blowOf(warhead, power, rules), successes }));
    return woundOdds(hits, response, rules);
  },

  guess: ({ flight, payload }, form, rules) =>
    flight && blowOf(payload, 0, rules).staging === "difference" ? askGuessedSuccesses(form, 0) : 0,
};

export const blast = blastProcedure(edition, {
  plan: declareBlast,
  setOff: (explosive, placing) => planSetOff(explosive as Sr2Explosive, placing),
  followUp: planAftermath,
  automaticChoices: automaticResistance,
  bare: bareBlast,
});
