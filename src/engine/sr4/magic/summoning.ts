// Calling a spirit. A technomancer compiles a sprite by the same steps, with another `Art`.
import type { Bout, Outcome, TestPlan } from "../../core/card.ts";
import { addChance, type Distribution } from "../../core/distribution.ts";
import { optionsOf } from "../../core/options.ts";
import { oddsFor, type Chance } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { countedSuccess } from "../../core/secrecy.ts";
import { phrase, type Phrase } from "../../core/text.ts";
import type { Sr4Character } from "../character.ts";
import { actionNotes, COMPLEX_ACTION, complexAction, requireAble } from "../combat/declaring.ts";
import { netHitChances } from "../combat/soak-odds.ts";
import { diceChances, hitChances } from "../chances.ts";
import { tallyOf } from "../dice.ts";
import type { Pool, Setting } from "../pools.ts";
import { scoreOf } from "../scoring.ts";
import { TestBuilder } from "../test-builder.ts";
import { askForce } from "./casting.ts";
import { drainDice, drainOf, drainRisk, planDrain, withDrain, type Drain, type Toll } from "./drain.ts";
import { bareRoll, marginChances, marginGrade } from "./margins.ts";
import { askMagician } from "./odds.ts";
import { markSideHits, sideHits, withSideDice } from "./side-dice.ts";

/** A way of calling beings into service. */
export interface Art {
  /** The compendium that they come from, and the kinds in it. */
  pack: string;
  kinds: readonly [string, ...string[]];
  /** The prefix of its strings, which have the shape of `sr4.conjuring`. */
  words: string;
  /** The name under `odds` of the chance of taking its toll. */
  risk: string;
  /** Magic or Resonance. */
  rating(character: Sr4Character): number;
  pool(setting: Setting, deed: "summon" | "bind" | "banish"): Pool;
  toll(character: Sr4Character): Toll;
}

/** The conjurer's rating and dice against drain, as they were. */
export interface Conjurer {
  rating: number;
  drainDice: number;
}

interface Calling extends Conjurer {
  kind: string;
  force: number;
}

/** The group of the dice that the one who is called rolls back. It does not exist yet, so they fall with the caller's. */
const CALLED = "called";

export function words({ words: prefix }: Art, key: string, args?: Phrase["args"]): Phrase {
  return phrase(`${prefix}.${key}`, args);
}

export function conjurerOf(art: Art, setting: Setting): Conjurer {
  const { character, form } = setting;
  requireAble(character, form);
  return { rating: art.rating(character), drainDice: drainDice(setting, art.toll(character)) };
}

/** Twice the spirit's hits, and at least 2. */
export function conjuringDrain(hits: number, force: number, { rating }: Conjurer): Drain {
  return drainOf(2 * Math.max(1, hits), force, rating);
}

export function conjuringRisk(art: Art, opposing: Distribution, conjurer: Conjurer, rules: RuleBook): Chance {
  const values: number[] = [];
  opposing.forEach((chance, hits) => addChance(values, conjuringDrain(hits, 0, conjurer).value, chance));
  return drainRisk(values, conjurer.drainDice, rules, art.risk);
}

function withCalled(plan: TestPlan<Calling>): TestPlan<Calling> {
  return withSideDice(plan, CALLED, plan.terms.force);
}

function resolveCalling(art: Art, bout: Bout<Calling>, rules: RuleBook): Outcome {
  const { action } = bout;
  const { kind, force } = action.terms;
  const opposing = sideHits(action, CALLED, rules);
  const tally = tallyOf(action, rules, opposing);
  const services = tally.hits - opposing;
  const score = scoreOf(action, "action", rules, tally);
  markSideHits(score, action, CALLED, rules);
  score.steps.push({ text: words(art, "contest", { hits: tally.hits, opposing }), reveals: ["action"] });
  const comes: Partial<Outcome> = {
    result: countedSuccess(words(art, "comes", { count: services })),
    summons: { pack: art.pack, kind, force, services },
  };
  const ending: Partial<Outcome> = services > 0 ? comes : { result: { text: words(art, "staysAway"), tone: "bad" } };
  const outcome = { action: score, awaiting: [], grade: marginGrade(services), ...ending };
  return withDrain(outcome, bout, conjuringDrain(opposing, force, action.terms), rules);
}

export function summoningBy(art: Art): Procedure<Sr4Character, Calling> {
  return {
    plan(attempt) {
      const { character, form } = attempt;
      const kind = form.select("summoned", optionsOf(`${art.words}.kind`, art.kinds), { initial: art.kinds[0] });
      const conjurer = conjurerOf(art, attempt);
      const force = askForce(form, conjurer.rating, words(art, "force"));
      const test = new TestBuilder(attempt, art.pool(attempt, "summon"));
      if (conjurer.rating < 1) form.refuse("noMagic", { name: character.name });
      const action = test.plan({ ...conjurer, kind, force }, [{ label: words(art, "force"), value: force }], {
        charges: complexAction(character),
      });
      if (character.servants?.some(({ bound, services }) => !bound && services > 0))
        form.limit(words(art, "oneUnbound"));
      return {
        title: words(art, "summon"),
        subtitle: words(art, "called", { kind: words(art, `kind.${kind}`), force }),
        notes: [words(art, "lasts"), ...actionNotes(character, COMPLEX_ACTION)],
        summons: true,
        bouts: [{ action: withCalled(action), opponent: null }],
      };
    },

    followUp: (character, _slot, _bout, form, rules) => planDrain({ character, form, rules }, art.toll(character)),
    resolve: (bouts, rules) => bouts.map((bout) => resolveCalling(art, bout, rules)),

    odds: (action, rules) =>
      oddsFor([action], () => {
        const opposing = diceChances(action.terms.force, false, rules);
        const risks = [conjuringRisk(art, opposing, action.terms, rules)];
        return { ...marginChances(netHitChances(hitChances(action, rules), opposing)), risks };
      }),

    bare(form) {
      const { dice, magic: rating, ...terms } = askMagician(form);
      const action = bareRoll("spell", dice, { ...terms, rating, kind: art.kinds[0] });
      return { action: withCalled({ ...action, label: words(art, "summon") }) };
    },
  };
}
