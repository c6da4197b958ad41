import { MOST_DICE, type Test, type TestPlan } from "../../core/card.ts";
import { addChance, certainly, chanceFrom, type Distribution } from "../../core/distribution.ts";
import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { chanceOf, oddsFor, type Matchup, type Odds, type ResistedOdds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { unhurtOdds, woundChances } from "../combat/soak-odds.ts";
import { hitChances } from "../chances.ts";
import { askForce } from "./casting.ts";
import { drainRisk, spellDrain } from "./drain.ts";
import { cappedChances, cappedHits, marginOf, netHitsOf, thresholdOf } from "./hits.ts";
import { bareRoll, marginChances, type Chances } from "./margins.ts";
import { typicalResistance } from "./resisting.ts";
import { blowOf, isCombatSpell, isResisted, type Cast, type Resistance, type Spell } from "./spells.ts";
import { touchChance } from "./touch.ts";

/** `hitsAgainst` gives the chance of each number of hits. What there is to beat matters only once Edge is burnt. */
function chancesOf(
  action: TestPlan<Cast>,
  hitsAgainst: (toBeat: number) => Distribution,
  rules: RuleBook,
  response?: TestPlan<Resistance>,
): Chances {
  const cast = action.terms;
  const touched = touchChance(action, response, rules);
  const threshold = thresholdOf(cast, response?.terms);
  const protection = response?.terms.protection;
  const margins: number[] = [];
  (response ? hitChances(response, rules) : [1]).forEach((resistChance, resisted) => {
    hitsAgainst(threshold ?? resisted).forEach((chance, hits) => {
      const margin = marginOf(hits, threshold, resisted);
      if (margin > 0 && !protection?.outOfReach) addChance(margins, margin, chance * resistChance * touched);
    });
  });
  if (!protection || !isCombatSpell(cast.spell)) return marginChances(margins);
  const netHits: number[] = [];
  margins.forEach((chance, margin) => margin > 0 && addChance(netHits, netHitsOf(margin, threshold), chance));
  const soak = cast.spell.effect === "direct" ? certainly(0) : undefined;
  return {
    success: chanceOf("hit", chanceFrom(margins)),
    outcomes: woundChances(blowOf(cast), netHits, protection, rules, soak),
  };
}

export function spellOdds(action: TestPlan<Cast>, rules: RuleBook, response?: TestPlan<Resistance>): Odds {
  const cast = action.terms;
  return oddsFor([action, response], () => {
    const hits = cappedChances(action, cast.force, rules);
    const drain = spellDrain(cast, cast.patient);
    const risks = drain ? [drainRisk(certainly(drain.value), cast.drainDice, rules)] : [];
    if (isResisted(cast) && !response) return { success: chanceOf("hit", chanceFrom(hits, 1)), risks };
    return { ...chancesOf(action, () => hits, rules, response), risks };
  });
}

function resistingOdds(action: Test<Cast>, response: TestPlan<Resistance>, rules: RuleBook, guess?: number): Odds {
  const cast = action.terms;
  return oddsFor([response], () => {
    const hitsAgainst = (toBeat: number): Distribution =>
      certainly(guess ?? cappedHits(action, cast.force, rules, toBeat));
    // Someone who must guess at the spell's hits cannot see the touch either, and supposes that it lands.
    const faced = guess === undefined ? response : { ...response, terms: { ...response.terms, evades: false } };
    const { success, outcomes } = chancesOf(action, hitsAgainst, rules, faced);
    return isCombatSpell(cast.spell)
      ? unhurtOdds(outcomes)
      : { success: chanceOf("sr4Avoid", 1 - success.chance), outcomes };
  });
}

export const resistedSpell: ResistedOdds<Cast, Resistance> = {
  applies: ({ terms }) => isResisted(terms),
  typical: ({ terms }, form, rules) => typicalResistance(terms, form, rules),
  afterRoll: (action, response, rules) => resistingOdds(action, response, rules),
  guessed(action, response, form, rules) {
    const guess = form.number("guessedHits", { initial: 3, min: 1, max: MOST_DICE, quick: true });
    return resistingOdds(action, response, rules, guess);
  },
};

/** A magician from typed numbers. */
export function askMagician(form: Form): { dice: number; magic: number; force: number; drainDice: number } {
  const dice = form.number("dice", { initial: 10, min: 0, max: MOST_DICE, tooHigh: "tooManyDice" });
  const magic = form.number("magic", { initial: 5, min: 1, max: 20 });
  const force = askForce(form, magic);
  return { dice, magic, force, drainDice: form.number("drainDice", { initial: 9, min: 0, max: MOST_DICE }) };
}

/** A combat spell from typed numbers. */
export function bareSpell(form: Form, rules: RuleBook): Matchup<Cast, Resistance> {
  const { dice, ...magician } = askMagician(form);
  const spell: Spell = {
    kind: "spell",
    id: "",
    name: "",
    category: "combat",
    form: "physical",
    range: "sight",
    duration: "instant",
    track: "physical",
    element: "",
    resistedBy: "",
    bonuses: [],
    effect: form.select("spellEffect", optionsOf("sr4.magic.effect", ["direct", "indirect"] as const), {
      initial: "direct",
    }),
    drain: form.number("drainModifier", { initial: 0, min: -10, max: 10 }),
  };
  const cast: Cast = { ...magician, spell, threshold: 1, plane: "physical" };
  return { action: bareRoll("spell", dice, cast), response: typicalResistance(cast, form, rules) };
}
