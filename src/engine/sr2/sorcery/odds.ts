import { MOST_DICE, type Test, type TestPlan } from "../../core/card.ts";
import { addChance, atLeast, certainly, chanceFrom, type Distribution } from "../../core/distribution.ts";
import type { Form } from "../../core/form.ts";
import {
  chanceOf,
  diceIn,
  NEEDS_OPPONENT,
  oddsFor,
  type Chance,
  type ComputedOdds,
  type Odds,
  type ResistedOdds,
} from "../../core/odds.ts";
import { soManyDice } from "../../core/plain-tests.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { BOXES, WOUNDS } from "../damage.ts";
import { chancesWithExtra, dieResults, successChances } from "../chances.ts";
import { resistanceOdds, woundOdds, type PossibleHit } from "../resistance/odds.ts";
import { houseModifiers, typicalDefence } from "../resistance/typical.ts";
import { tallyOf } from "../scoring.ts";
import { askGuessedSuccesses } from "../tests/odds.ts";
import type { Cast, Recipient } from "./cast.ts";
import { DRAIN, drainChance, drainRisk, type DrainTerms } from "./drain.ts";
import { isHostile, wounds } from "./spells.ts";
import * as casts from "./cast.ts";

type Answer = TestPlan<Recipient>;
type Chances = Pick<ComputedOdds, "success" | "outcomes">;

const AVERAGE = 3;
const SIDES = 6;

function hitsOf(cast: Cast, successes: Distribution): PossibleHit[] {
  return [{ blow: casts.blowOf(cast), successes: successes.with(0, 0) }];
}

/** How a spell that is no missile ends, from the chance of each number of the caster's successes. */
function endings({ spell, force }: Cast, successes: Distribution, answer: Answer, rules: RuleBook): Chances {
  const against = successChances(dieResults(rules), diceIn(answer), force + answer.terms.targetModifier, rules);
  const levels: number[] = [];
  successes.forEach((chance, count) =>
    against.forEach((other, resisted) => {
      const net = casts.netOf(count, resisted, answer.terms);
      if (net !== undefined) addChance(levels, casts.woundLevel(spell, net), chance * other);
    }),
  );
  const works = chanceFrom(levels);
  const [success, fails] = [chanceOf("success", works), Math.max(0, 1 - works)];
  if (!wounds(spell)) return { success, outcomes: [chanceOf("sr2SpellFails", fails, "failure"), success] };
  const outcomes = WOUNDS.map((wound, level) =>
    chanceOf(`sr2Wound.${wound}`, level ? (levels[level] ?? 0) : fails, wound),
  );
  return { success, outcomes };
}

/** The chance of taking any drain, which is greater when every casting die is a 1. */
function drainRisks(action: TestPlan<Cast>, recipient: Recipient | undefined, rules: RuleBook): Chance[] {
  const test = action.ahead?.[DRAIN] as TestPlan<DrainTerms> | undefined;
  const [usual, worse] = [false, true].map((disaster) => casts.drainOf(action.terms, recipient, disaster));
  if (!test || !usual || !worse) return [];
  const allOnes = diceIn(action) > 0 ? SIDES ** -diceIn(action) : 0;
  return [drainRisk((1 - allOnes) * drainChance(usual, test, rules) + allOnes * drainChance(worse, test, rules))];
}

export function spellOdds(action: TestPlan<Cast>, rules: RuleBook, response?: Answer): Odds {
  const cast = action.terms;
  const { spell } = cast;
  const answer = cast.recipient ? casts.passive(cast.recipient) : response;
  if (!answer && casts.awaitsAnswer(cast) && spell.effect !== "missile") return NEEDS_OPPONENT;
  return oddsFor([action, response, action.ahead?.[DRAIN]], () => {
    const die = dieResults(rules);
    const successes = chancesWithExtra(
      successChances(die, diceIn(action), casts.targetOf(cast, answer?.terms), rules),
      action,
    );
    const [any, risks] = [chanceFrom(successes, 1), drainRisks(action, answer?.terms, rules)];
    if (spell.effect === "missile") {
      const harm = answer && woundOdds(hitsOf(cast, successes), answer, rules, die);
      return { success: chanceOf("hit", any), ...harm, risks: [...(harm?.risks ?? []), ...risks] };
    }
    if (answer && (response ?? wounds(spell))) return { ...endings(cast, successes, answer, rules), risks };
    return { success: chanceOf("success", any), atLeast: atLeast(successes, 1), risks };
  });
}

/** The same chances as the recipient sees them, once the caster's successes are known or guessed. */
function answeringOdds(cast: Cast, successes: number, answer: Answer, rules: RuleBook): Odds {
  const known = certainly(successes);
  if (cast.spell.effect === "missile") return resistanceOdds(hitsOf(cast, known), answer, rules);
  return oddsFor([answer], () => {
    const { success, outcomes } = endings(cast, known, answer, rules);
    return { outcomes, success: isHostile(cast.spell) ? chanceOf("sr2Unaffected", 1 - success.chance) : success };
  });
}

/** A recipient made of numbers alone, for odds against someone unknown and for the lab. */
export function typicalAnswer(cast: Cast, form: Form, rules: RuleBook): Answer {
  const { spell } = cast;
  if (spell.effect === "missile") {
    const plan = typicalDefence(casts.blowOf(cast), form, rules);
    return { ...plan, terms: { ...plan.terms, reading: 0 } };
  }
  const ask = (id: string, initial: number): number =>
    form.number(id, { initial, min: 0, max: MOST_DICE, quick: true });
  const reading = spell.target === "lessEssence" ? ask("recipientEssence", 6) : ask("recipientRating", AVERAGE);
  const wounds = { physical: spell.effect === "heal" ? ask("recipientBoxes", BOXES.M) : 0, stun: 0 };
  const modifiers = houseModifiers(rules, ["resistance", "spellResistance"]);
  const dice = spell.resistedBy ? Math.max(0, reading + ask("recipientDefence", 0) + modifiers.total("dice")) : 0;
  const terms = { ...casts.NOBODY, reading, wounds, targetModifier: modifiers.total("target") };
  return soManyDice(phrase("odds.typicalOpponent"), dice, terms);
}

export const resistedSpell: ResistedOdds<Cast, Recipient> = {
  applies: ({ terms }) => casts.awaitsAnswer(terms),
  typical: ({ terms }, form, rules) => typicalAnswer(terms, form, rules),
  afterRoll(action: Test<Cast>, answer, rules) {
    const { successes } = tallyOf(action, casts.targetOf(action.terms, answer.terms), rules);
    return answeringOdds(action.terms, successes, answer, rules);
  },
  guessed: ({ terms }, answer, form, rules) =>
    diceIn(answer) > 0 || terms.spell.effect === "missile"
      ? answeringOdds(terms, askGuessedSuccesses(form, 1), answer, rules)
      : { computed: false, reason: phrase("sr2.magic.noRoll") },
};
