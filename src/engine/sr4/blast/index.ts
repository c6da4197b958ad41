// A blast cannot be dodged, so its victim's one roll is the soak.
import { blastProcedure } from "../../core/blast/index.ts";
import { aimedBlast, flightFrom, withScatterDice } from "../../core/blast/plan.ts";
import type { BlastEdition } from "../../core/blast/terms.ts";
import { addChance, chanceFrom } from "../../core/distribution.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import type { Matchup } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import type { Sr4Character } from "../character.ts";
import { bareAttack } from "../combat/bare.ts";
import { codeOf, damageToSoak, stakesOf, trackStruck, type Blow, type Protection } from "../combat/blow.ts";
import { hurtChances } from "../combat/soak-odds.ts";
import { bareSoak, followSoak, landUndodged, planSoakAlone, typicalSoak } from "../combat/undodged.ts";
import { hitChances } from "../chances.ts";
import { tallyOf } from "../dice.ts";
import { scoreOf } from "../scoring.ts";
import { blastFacts, declareBlast, planSetOff } from "./declare.ts";
import { DELIVERIES, SCATTERING, type Sr4Explosive, type Throw } from "./explosives.ts";

const edition: BlastEdition<Sr4Character, Blow, Protection> = {
  scattering: () => SCATTERING,
  successes: (action, rules) => tallyOf(action, rules).hits,
  successChances: hitChances,

  score(action, rules) {
    const score = scoreOf(action, "action", rules);
    return { ...score, facts: [...(action.terms.flight ? score.facts : []), ...blastFacts(action.terms)] };
  },

  code: (blow, dv) => codeOf({ ...blow, dv }),

  resist: (setting, blow, dv) => planSoakAlone(setting, { ...blow, dv }),
  typical: (blow, dv, form, rules) => typicalSoak({ ...blow, dv }, form, rules),
  land: (bout, { power: dv }, rules) => landUndodged({ ...bout.action.terms.payload, dv }, bout, rules),

  wounds(centre, powers, response, rules) {
    const damage: number[] = [];
    for (const [dv, hits] of powers) {
      const blow = { ...centre, dv };
      const toSoak = damageToSoak(blow, 0, stakesOf(blow, response.terms, rules));
      if (trackStruck(blow, 0, response.terms, rules)) addChance(damage, toSoak, chanceFrom(hits));
    }
    return { outcomes: hurtChances(damage, hitChances(response, rules), rules) };
  },

  guess: () => 0,
};

function bareBlast(form: Form, rules: RuleBook): Matchup<Throw, Protection> {
  const delivery = form.select("delivery", optionsOf("blast.delivery", keysOf(DELIVERIES)), { initial: "standard" });
  const { action, response } = bareAttack(form, rules, "10P");
  const falloff = form.number("falloff", { initial: 2, min: 1, max: 8 });
  const blow: Blow = { ...action.terms.blow, meets: "impact", unaimed: "blast" };
  const { scatterDice, perSuccess, limits } = DELIVERIES[delivery];
  const flight = { ...flightFrom(limits[0]), scatterDice, perSuccess, guidance: 0 };
  const terms = aimedBlast(flight, { power: blow.dv, falloff, radius: 0 }, blow);
  return {
    action: withScatterDice({ ...action, label: phrase("blast.bare"), terms }, SCATTERING),
    response: bareSoak(blow, response, rules),
  };
}

export const blast = blastProcedure(edition, {
  plan: declareBlast,
  setOff: (explosive, placing) => planSetOff(explosive as Sr4Explosive, placing),
  followUp: (character, slot, { action, response }, form, rules) =>
    followSoak({ character, form, rules }, slot, action.terms.payload, response),
  bare: bareBlast,
});
