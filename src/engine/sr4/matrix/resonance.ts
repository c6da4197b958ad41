// Technomancers work as magicians do: fading is drain, a threaded form is sustained, and sprites are summoned.
import type { Bout, Outcome } from "../../core/card.ts";
import { addChance } from "../../core/distribution.ts";
import { optionsOf } from "../../core/options.ts";
import { oddsFor } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import type { Sr4Character } from "../character.ts";
import { hitChances } from "../chances.ts";
import { tallyOf } from "../dice.ts";
import { drainOdds, drainOf, drainRisk, planDrain, withDrain, type Drain, type Toll } from "../magic/drain.ts";
import { marginChances, marginGrade } from "../magic/margins.ts";
import { conjurerOf, type Art, type Conjurer } from "../magic/summoning.ts";
import { startedBy } from "../../core/lasting.ts";
import { SUSTAINING } from "../magic/sustaining.ts";
import { skillPool, type Pool, type Setting } from "../pools.ts";
import { scoreOf } from "../scoring.ts";
import type { SkillKey } from "../skills.ts";
import { TestBuilder } from "../test-builder.ts";
import { programRating, PROGRAMS, THREADED, type ProgramKind } from "./persona.ts";
import { matrixText, personaOf } from "./pools.ts";
import { SPRITE_KINDS, SPRITE_PACK } from "./software.ts";

const FADING: Toll = { label: matrixText("fading"), attribute: "resonance" };

const TASKING_SKILLS = { summon: "compiling", bind: "registering", banish: "decompiling" } as const;

function resonancePool(setting: Setting, skill: SkillKey): Pool {
  const { name, ratings } = setting.character;
  if (ratings.persona?.runsOn !== "mind") setting.form.refuse("noResonance", { name });
  return skillPool(setting, skill, { attribute: "resonance" });
}

export const tasking: Art = {
  pack: SPRITE_PACK,
  kinds: SPRITE_KINDS,
  words: "sr4.tasking",
  risk: "sr4Fading",
  rating: ({ ratings }) => ratings.attributes.resonance,
  pool: (setting, deed) => resonancePool(setting, TASKING_SKILLS[deed]),
  toll: () => FADING,
};

interface Weave extends Conjurer {
  does: ProgramKind;
  /** The form's rating beforehand, and the most that is to be added. */
  from: number;
  most: number;
}

function gainOf({ action }: Bout<Weave>, rules: RuleBook): number {
  return Math.min(tallyOf(action, rules).hits, action.terms.most);
}

function fadingFrom(gain: number, { from, rating }: Weave): Drain {
  return drainOf(gain, from + gain, rating);
}

function resolveThreading(bout: Bout<Weave>, rules: RuleBook): Outcome {
  const { does, from } = bout.action.terms;
  const gain = gainOf(bout, rules);
  const outcome = { action: scoreOf(bout.action, "action", rules), awaiting: [], grade: marginGrade(gain) };
  if (gain === 0) return { ...outcome, result: { text: matrixText("unravels"), tone: "bad" } };
  const form = matrixText(`program.${does}`);
  outcome.action.steps.push({
    text: matrixText("step.threaded", { form, from, to: from + gain }),
    reveals: ["action"],
  });
  const effects = startedBy(bout, {
    name: does,
    label: matrixText("threaded", { form }),
    note: matrixText("threadedBy", { gain }),
    ...SUSTAINING,
    bonuses: [{ stat: THREADED, value: gain, tests: does }],
  });
  const result = { text: matrixText("holds", { form }), tone: "good" } as const;
  return withDrain({ ...outcome, effects, result }, bout, fadingFrom(gain, bout.action.terms), rules);
}

/** Each hit raises a complex form by 1, or makes one from nothing, for as long as it is sustained. */
export const threading: Procedure<Sr4Character, Weave> = {
  plan(attempt) {
    const { form } = attempt;
    const test = new TestBuilder(attempt, resonancePool(attempt, "software"));
    const conjurer = conjurerOf(tasking, attempt);
    const kinds = PROGRAMS.filter((kind) => kind !== "biofeedbackFilter");
    const does = form.select("complexForm", optionsOf("sr4.matrix.program", kinds), { initial: "analyze" });
    const from = does === "other" ? 0 : programRating(personaOf(attempt), does);
    const room = 2 * conjurer.rating - from;
    if (room < 1) form.refuse("fullyThreaded", { form: matrixText(`program.${does}`) });
    const max = Math.max(1, room);
    const most = form.number("mostThreaded", { initial: max, min: 1, max });
    const action = test.plan({ ...conjurer, does, from, most });
    const subtitle = matrixText(`program.${does}`);
    return { title: matrixText("action.thread"), subtitle, notes: [], bouts: [{ action, opponent: null }] };
  },

  followUp: (character, _slot, _bout, form, rules) => planDrain({ character, form, rules }, FADING),
  resolve: (bouts, rules) => bouts.map((bout) => resolveThreading(bout, rules)),

  odds: (action, rules) =>
    oddsFor([action], () => {
      const gains: number[] = [];
      hitChances(action, rules).forEach((chance, hits) => addChance(gains, Math.min(hits, action.terms.most), chance));
      return { ...marginChances(gains), risks: [drainRisk(gains, action.terms.drainDice, rules, tasking.risk)] };
    }),

  followUpOdds: (_slot, bout, test, rules) =>
    drainOdds(fadingFrom(gainOf(bout, rules), bout.action.terms), test, rules),
};
