// A toxin that is breathed, swallowed or touched. Nobody rolls to deliver it, and it is resisted for as long as it lasts.
import { AWAITS_RESPONSE, NO_SCORE, type Bout, type Outcome, type Test, type TestPlan } from "../../core/card.ts";
import { certainly } from "../../core/distribution.ts";
import { chanceOf, NEEDS_OPPONENT, oddsFor, type Odds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase, refuse, type Phrase, type Text } from "../../core/text.ts";
import { askDice } from "../tests/typed.ts";
import type { Sr2Character } from "../character.ts";
import { formatDamage, parseDamage, type Damage } from "../damage.ts";
import { numbered, resolveNumbered, unnumbered } from "../repeated-slots.ts";
import { planAftermath } from "../resistance/aftermath.ts";
import type { Defence } from "../resistance/blow.ts";
import { resistanceOdds, woundOdds, type PossibleHit } from "../resistance/odds.ts";
import { resolveResistance } from "../resistance/resolve.ts";
import { askDamage, defenceOf, typicalDefence } from "../resistance/typical.ts";
import { fact } from "../scoring.ts";
import { askAntidote, planToxinResistance, toxinBlow, type Toxin } from "./toxin.ts";

interface Dose {
  damage: Damage;
}

const AGAIN = "stillExposed";

export function delayNotes({ delay }: Pick<Toxin, "delay">): Phrase[] {
  return delay > 0 ? [phrase("sr2.note.toxinDelay", { count: delay })] : [];
}

function doseOf(label: Text, damage: Damage): TestPlan<Dose> {
  return {
    label,
    modifiers: [],
    groups: {},
    facts: [fact("damage", formatDamage(damage))],
    charges: [],
    terms: { damage },
  };
}

function hitsOf({ terms }: TestPlan<Dose>): PossibleHit[] {
  return [{ blow: toxinBlow(terms.damage), successes: certainly(1) }];
}

function victimOdds(action: TestPlan<Dose>, response: TestPlan<Defence>, rules: RuleBook): Odds {
  return resistanceOdds(hitsOf(action), response, rules);
}

function resolveExposure(bout: Bout<Dose, Defence>, rules: RuleBook): Outcome {
  const outcome: Outcome = { action: { ...NO_SCORE, facts: bout.action.facts }, awaiting: [] };
  if (!bout.response) return { ...outcome, awaiting: AWAITS_RESPONSE };
  const blow = toxinBlow(bout.action.terms.damage);
  const testNumber = (count: number): Test<Defence> | undefined =>
    count === 0 ? bout.response : (bout.followUps?.[numbered(AGAIN, count)] as Test<Defence> | undefined);

  let count = 0;
  for (let next = testNumber(0); next; next = testNumber(++count)) {
    const hit = { blow, attack: 1, test: next, side: "response" as const };
    const resisted = resolveNumbered(bout, count, (followUps) => resolveResistance({ ...hit, followUps }, rules));
    const { score, result, grade, effects = [], awaiting } = resisted;
    outcome.response ??= score;
    outcome.followUps = {
      ...outcome.followUps,
      ...resisted.followUps,
      ...(count > 0 && { [numbered(AGAIN, count)]: score }),
    };
    outcome.effects = [...(outcome.effects ?? []), ...effects];
    outcome.awaiting.push(...awaiting);
    Object.assign(outcome, { result, grade });
  }
  outcome.awaiting.push({ slot: numbered(AGAIN, count), side: "response", optional: true });
  return outcome;
}

export const exposure: Procedure<Sr2Character, Dose, Defence> = {
  plan({ character, subject, targets, form }) {
    const toxin = character.toxins.find(({ id }) => id === subject) ?? refuse("itemGone");
    const dose = doseOf(toxin.name, parseDamage(toxin.damage) ?? refuse("damageCode", { typed: toxin.damage }));
    if (toxin.doses === 0) form.refuse("tooFewLeft", { weapon: toxin.name, needed: 1, left: 0 });
    // One dose reaches everyone who is targeted, as a gas does.
    const bouts = (targets.length > 0 ? targets : [undefined]).map((target, bout) => ({
      action: { ...dose, charges: bout === 0 ? [{ item: toxin.id, amounts: { quantity: 1 } }] : [] },
      opponent: target?.party ?? null,
    }));
    return { title: toxin.name, subtitle: phrase("sr2.exposure"), notes: delayNotes(toxin), bouts };
  },

  respond: (character, { terms }, form, rules) =>
    planToxinResistance({ character, form, rules }, toxinBlow(terms.damage), askAntidote(form)),

  followUp: (character, slot, bout, form, rules) =>
    unnumbered(slot) === AGAIN
      ? planToxinResistance({ character, form, rules }, toxinBlow(bout.action.terms.damage), askAntidote(form))
      : planAftermath(character, unnumbered(slot), bout, form, rules),

  resolve: (bouts, rules) => bouts.map((bout) => resolveExposure(bout, rules)),

  odds(action, rules, response) {
    if (!response) return NEEDS_OPPONENT;
    return oddsFor([response], () => {
      const { outcomes } = woundOdds(hitsOf(action), response, rules);
      return { success: chanceOf("poisoned", 1 - (outcomes[0]?.chance ?? 0)), outcomes };
    });
  },

  followUpOdds: (slot, { action }, test, rules) =>
    unnumbered(slot) === AGAIN ? victimOdds(action, test as TestPlan<Defence>, rules) : undefined,

  resisted: {
    applies: () => true,
    typical: ({ terms }, form, rules) => typicalDefence(toxinBlow(terms.damage), form, rules),
    afterRoll: victimOdds,
    guessed: (action, response, _form, rules) => victimOdds(action, response, rules),
  },

  bare(form, rules) {
    const damage = askDamage(form, "6D Stun");
    const victim = { body: askDice(form, "defenderBody", 4) + askAntidote(form), ballistic: 0, impact: 0, pool: 0 };
    return { action: doseOf(phrase("sr2.exposure"), damage), response: defenceOf(victim, toxinBlow(damage), rules) };
  },
};
