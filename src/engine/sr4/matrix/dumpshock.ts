// Leaving virtual reality the hard way: thrown out, or tearing free of a black attack.
import type { Bout, Effect, Outcome, Score, Side, Test, TestPlan } from "../../core/card.ts";
import { certainly } from "../../core/distribution.ts";
import { NEEDS_OPPONENT, oddsFor, type Odds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { soleTarget } from "../../core/targets.ts";
import { phrase } from "../../core/text.ts";
import type { Sr4Character } from "../character.ts";
import { codeOf, damageToSoak, stakesOf, type Blow, type Protection } from "../combat/blow.ts";
import { gradeOf, unhurtOdds, woundChances } from "../combat/soak-odds.ts";
import { planAfterBlow, soakingWith, woundResult } from "../combat/soak.ts";
import { harmOf, hurtBy } from "../damage.ts";
import { hitChances } from "../chances.ts";
import { tallyOf } from "../dice.ts";
import { attributeLine, type Setting } from "../pools.ts";
import { fact, scoreOf } from "../scoring.ts";
import { TestBuilder } from "../test-builder.ts";
import { opposedOdds, opposingOdds, resolveOpposed } from "../tests/opposed.ts";
import { DUMPED } from "./icon.ts";
import { programRating, type Persona } from "./persona.ts";
import {
  deviceLine,
  hasCrashed,
  matrixPool,
  matrixStep,
  matrixText,
  mayHavePersona,
  notThere,
  personaOf,
  programLine,
} from "./pools.ts";

export const DUMPSHOCK = "dumpshock";

/** The status that costs two dice while the disorientation lasts. */
const DISORIENTED = "disoriented";

const DUMPSHOCK_DV = 5;
const DISORIENTED_MINUTES = 10;

export interface Shock {
  blow: Blow;
  protection: Protection;
}

/** Two ratings in the place of Body and armour. */
export function guardOf(rating: number, program: number, labels?: Protection["labels"]): Protection {
  return { body: rating, ballistic: program, impact: program, hardened: 0, bonusDice: 0, labels };
}

export function againstBiofeedback(setting: Setting, persona: Persona): Protection {
  const labels = { body: phrase("sr4.attribute.willpower"), armour: matrixText("program.biofeedbackFilter") };
  const { willpower } = setting.character.ratings.attributes;
  return {
    ...guardOf(willpower, programRating(persona, "biofeedbackFilter"), labels),
    ...soakingWith("mind", setting),
  };
}

/** What being dumped from this persona would do. */
export function shockOf(setting: Setting, persona: Persona): Shock {
  const track = persona.mode === "hot" ? "physical" : "stun";
  const blow: Blow = { dv: DUMPSHOCK_DV, track, ap: 0, meets: "ballistic", unaimed: "fixed", bodiless: true };
  return { blow, protection: againstBiofeedback(setting, persona) };
}

export function planDumpshock(setting: Setting, shock: Shock): TestPlan<Shock> {
  const test = planAfterBlow(setting, "soak", shock.blow, shock.protection);
  return { ...test, label: matrixText("action.dumpshock"), terms: shock };
}

interface Dumped extends Required<Pick<Outcome, "result" | "grade">> {
  score: Score;
  effect: Effect;
}

export function resolveDumpshock(test: Test, { blow, protection }: Shock, side: Side, rules: RuleBook): Dumped {
  const damage = damageToSoak(blow, 0, stakesOf(blow, protection, rules));
  const tally = tallyOf(test, rules, damage);
  const hurt = hurtBy(damage, tally.hits, rules);
  const score = scoreOf(test, side, rules, tally);
  score.facts.push(fact("dv", codeOf(blow)));
  score.steps.push(
    matrixStep("dumpshock", { damage, hits: tally.hits }, [side]),
    matrixStep("disoriented", { count: Math.max(1, DISORIENTED_MINUTES - protection.body) }, [side]),
  );
  const wound = woundResult(hurt, blow.track);
  return {
    score,
    grade: gradeOf(hurt, rules),
    result: { ...wound, text: matrixText("dumped", { wound: wound.text }) },
    effect: { side, amounts: { ...harmOf(hurt, blow.track, rules), ...DUMPED }, status: DISORIENTED },
  };
}

export function dumpshockOdds(test: TestPlan<Shock>, rules: RuleBook): Odds {
  const { blow, protection } = test.terms;
  return oddsFor([test], () =>
    unhurtOdds(woundChances(blow, certainly(0), protection, rules, hitChances(test, rules))),
  );
}

function immersed(setting: Setting): Persona {
  const persona = personaOf(setting);
  if (persona.mode === "ar") setting.form.refuse("notInVr", { name: setting.character.name });
  return persona;
}

/** For a connection that is cut in any other way than by a crash in cybercombat. */
export const dumpshock: Procedure<Sr4Character, Shock> = {
  plan(attempt) {
    const action = planDumpshock(attempt, shockOf(attempt, immersed(attempt)));
    return { title: action.label, notes: [], bouts: [{ action, opponent: null }] };
  },

  resolve: (bouts, rules) =>
    bouts.map(({ action }) => {
      const { score, effect, ...ending } = resolveDumpshock(action, action.terms, "action", rules);
      return { action: score, awaiting: [], effects: [effect], ...ending };
    }),

  odds: dumpshockOdds,
};

function resolveJackOut(bout: Bout<Shock>, rules: RuleBook): Outcome {
  const contest = resolveOpposed(bout, rules);
  if (!contest.result) return contest;
  if (contest.grade !== "won") return { ...contest, result: { text: matrixText("stillJammed"), tone: "bad" } };
  const shock = bout.followUps?.[DUMPSHOCK];
  if (!shock) return { ...contest, awaiting: [{ slot: DUMPSHOCK, side: "action", atOnce: true }] };
  const { score, effect, result } = resolveDumpshock(shock, bout.action.terms, "action", rules);
  return { ...contest, followUps: { [DUMPSHOCK]: score }, effects: [effect], result };
}

/** Willpower and the filter, against the jammer's black program and Response. These pools are our own choice. */
export const jackOut: Procedure<Sr4Character, Shock> = {
  plan(attempt) {
    const { character, form } = attempt;
    const [persona, title] = [immersed(attempt), matrixText("action.jackOut")];
    if (!character.link?.jammed) form.refuse("notJammed", { name: character.name });
    const lines = [attributeLine(character, "willpower"), programLine(persona, "biofeedbackFilter")];
    const test = new TestBuilder(attempt, { label: title, lines, tags: ["willpower"], rating: 0 });
    return {
      title,
      notes: [],
      bouts: [{ action: test.plan(shockOf(attempt, persona)), opponent: soleTarget(attempt) }],
    };
  },

  canAnswer: mayHavePersona,

  respond(character, _action, form, rules) {
    if (!character.ratings.persona) return notThere({});
    const setting = { character, form, rules };
    const persona = personaOf(setting);
    const kind =
      programRating(persona, "blackout") > programRating(persona, "blackHammer") ? "blackout" : "blackHammer";
    // A jammer that has crashed holds nobody.
    const lines = hasCrashed(setting) ? [] : [programLine(persona, kind), deviceLine(persona, "response")];
    return new TestBuilder(setting, matrixPool(setting, matrixText("jamming"), lines)).plan({}, [], {
      mayBeEmpty: true,
    });
  },

  followUp: (character, _slot, { action }, form, rules) => planDumpshock({ character, form, rules }, action.terms),
  resolve: (bouts, rules) => bouts.map((bout) => resolveJackOut(bout, rules)),
  odds: (action, rules, response) => (response ? opposedOdds(action, response, rules) : NEEDS_OPPONENT),
  followUpOdds: (_slot, _bout, test, rules) => dumpshockOdds(test as TestPlan<Shock>, rules),
  resisted: { ...opposingOdds, applies: () => true },
};
