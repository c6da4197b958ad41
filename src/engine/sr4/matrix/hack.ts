// Hacking on the fly and probing: the choices and the odds.
import { MOST_DICE, type TestPlan } from "../../core/card.ts";
import { chanceFrom, times } from "../../core/distribution.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { sum } from "../../core/modifiers.ts";
import { chanceOf, NEEDS_OPPONENT, oddsFor, type Chance, type Odds } from "../../core/odds.ts";
import { soManyDice } from "../../core/plain-tests.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { soleTarget } from "../../core/targets.ts";
import { phrase, refuse } from "../../core/text.ts";
import type { Sr4Character } from "../character.ts";
import { hitChances } from "../chances.ts";
import { tallyOf } from "../dice.ts";
import type { Setting } from "../pools.ts";
import { TestBuilder } from "../test-builder.ts";
import { continueExtended, extendedOdds, finishingChances } from "../tests/extended.ts";
import type { ThresholdTerms } from "../tests/threshold.ts";
import {
  ACCOUNTS,
  asExtended,
  DETECT,
  hitsToNotice,
  resolveIntrusion,
  thresholdOf,
  type Defences,
  type Intrusion,
} from "./intrusion.ts";
import { programRating } from "./persona.ts";
import { actionPool, deviceLine, matrixText, mayHavePersona, notThere, personaOf, programLine } from "./pools.ts";

export const WAYS_IN = ["onTheFly", "probe"] as const;

export const ANY_RATING = { min: 1, max: 20 };

function askAccount(form: Form): Intrusion["account"] {
  return form.select("account", optionsOf("sr4.matrix.account", keysOf(ACCOUNTS)), { initial: "user", quick: true });
}

/** A stand-in whose ratings and programs are all one number. */
export function askDeviceRating(form: Form): number {
  return form.number("deviceRating", { initial: 3, ...ANY_RATING, quick: true });
}

function typicalNode(form: Form): TestPlan<Defences> {
  const rating = askDeviceRating(form);
  return soManyDice(phrase("odds.typicalOpponent"), rating * 2, { firewall: rating, system: rating });
}

function planDetection(setting: Setting): TestPlan<Defences> {
  const persona = personaOf(setting);
  const lines = [programLine(persona, "analyze"), deviceLine(persona, "firewall")];
  // The device does the watching, so its owner's wounds make no difference.
  const test = new TestBuilder(setting, { label: matrixText("detection"), lines, tags: [], rating: 0 }, ["unattended"]);
  return test.plan({ firewall: persona.firewall, system: persona.system }, [], { mayBeEmpty: true });
}

function firstRoll(chanceIn: number): Chance[] {
  return [chanceOf("sr4Hack.out", 1 - chanceIn, "out"), chanceOf("sr4Hack.in", chanceIn, "in")];
}

/** The headline is the chance to get in with no alert, for a hacker who keeps rolling and spends no more Edge. */
function hackOdds(action: TestPlan<Intrusion>, rules: RuleBook, response?: TestPlan<Defences>): Odds {
  if (!response) return NEEDS_OPPONENT;
  if (response.terms.absent) return { computed: false, reason: matrixText("notThere") };
  return oddsFor([action, response], () => {
    const { terms } = action;
    const finishing = finishingChances({ ...action, terms: { threshold: thresholdOf(terms, response.terms) } }, rules);
    const watch = hitChances(response, rules);
    const unseen = (rolls: number): number =>
      1 - chanceFrom(times(watch, terms.probing ? 1 : rolls), hitsToNotice(terms));
    return {
      success: chanceOf(
        "sr4Hack.unseen",
        sum(finishing.map((chance, before) => chance && chance * unseen(before + 1))),
      ),
      outcomes: firstRoll(finishing[0] ?? 0),
      risks: [chanceOf("sr4Hack.atAll", sum(finishing))],
    };
  });
}

function noticing(response: TestPlan, stealth: number, rules: RuleBook, outcomes: Chance[] = []): Odds {
  return oddsFor([response], () => ({
    success: chanceOf("sr4Hack.notice", chanceFrom(hitChances(response, rules), hitsToNotice({ stealth }))),
    outcomes,
  }));
}

export const hack: Procedure<Sr4Character, Intrusion, Defences> = {
  plan(attempt) {
    const { subject, form } = attempt;
    const way = WAYS_IN.find((key) => key === subject) ?? refuse("noMatrixAction", { typed: subject });
    const [title, persona, probing] = [matrixText(`action.${way}`), personaOf(attempt), way === "probe"];
    const pool = { ...actionPool(attempt, title, "hacking", "exploit"), subject };
    const terms = { pool, probing, account: askAccount(form), stealth: programRating(persona, "stealth") };
    const interval = !probing ? "action" : persona.pace ? "hour" : "day";
    return {
      title,
      subtitle: matrixText(`account.${terms.account}`),
      notes: [matrixText(`interval.${interval}`)],
      knownTo: "action",
      bouts: [{ action: new TestBuilder(attempt, pool).plan(terms), opponent: soleTarget(attempt) }],
    };
  },

  canAnswer: mayHavePersona,

  respond: (character, _action, form, rules) =>
    character.ratings.persona
      ? planDetection({ character, form, rules })
      : notThere({ firewall: 0, system: 0, absent: true }),

  followUp(character, slot, bout, form, rules) {
    const setting = { character, form, rules };
    if (slot.startsWith(DETECT)) return planDetection(setting);
    const test = continueExtended(setting, slot, asExtended(bout, bout.response?.terms ?? refuse("nothingToAnswer")));
    // The hits still needed are the node's secret.
    return { ...test, facts: test.facts.slice(0, 1) };
  },

  resolve: (bouts, rules) => bouts.map((bout) => resolveIntrusion(bout, rules)),
  odds: hackOdds,

  followUpOdds: (slot, _bout, test, rules, seesOtherSide) =>
    seesOtherSide && slot.startsWith("again") ? extendedOdds(test as TestPlan<ThresholdTerms>, rules) : undefined,

  resisted: {
    applies: () => true,
    typical: (_action, form) => typicalNode(form),
    afterRoll(action, response, rules) {
      const threshold = thresholdOf(action.terms, response.terms);
      const inside = tallyOf(action, rules, threshold).hits >= threshold;
      return noticing(response, action.terms.stealth, rules, firstRoll(Number(inside)));
    },
    guessed: (_action, response, form, rules) =>
      noticing(response, form.number("stealthRating", { initial: 4, ...ANY_RATING, quick: true }), rules),
  },

  bare(form) {
    const dice = form.number("dice", { initial: 10, min: 1, max: MOST_DICE, tooHigh: "tooManyDice" });
    const label = matrixText("action.onTheFly");
    const lines = [{ id: "dice", label, on: "dice" as const, value: dice }];
    const terms = {
      pool: { label, lines, tags: [], rating: 0, subject: "" },
      stealth: form.number("stealthRating", { initial: 4, ...ANY_RATING }),
      account: askAccount(form),
      probing: form.toggle("probing", { initial: false }),
    };
    return { action: { ...soManyDice(label, dice, terms), modifiers: lines }, response: typicalNode(form) };
  },
};
