// What characters roll for themselves once they are hurt: to get up, to stay alive, to rest and to heal.
import { NO_SCORE, type Effect, type Outcome, type Test, type TestPlan } from "../../core/card.ts";
import { keysOf } from "../../core/options.ts";
import { noRoll } from "../../core/plain-tests.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase, refuse, type Phrase } from "../../core/text.ts";
import { traitsOf } from "../attributes.ts";
import type { Sr2Character } from "../character.ts";
import { DEADLY } from "../damage.ts";
import { finalTarget } from "../dice.ts";
import { bonusTotal } from "../gear.ts";
import { PRONE } from "../knockdown.ts";
import { attributeRating, type Rating } from "../ratings.ts";
import { fact } from "../scoring.ts";
import { askAdjustment, askKarmaDice, TestBuilder, type Setting } from "../test-builder.ts";
import { plainOdds } from "../tests/odds.ts";
import { scoreTest } from "../tests/success.ts";
import { careFor, healedText, isBleeding, physicalWound, STABLE, timeText } from "./levels.ts";

/** The facts of the moment, kept with the roll. */
interface Details {
  level?: number;
  boxes?: number;
  minutes?: number;
}

interface Recovery {
  applies(character: Sr2Character): boolean;
  /** With no `test`, it simply happens. The table's target numbers already count the wound, unless `feelsWounds`. */
  plan(setting: Setting): Details & { test?: { rating: Rating; target: number; feelsWounds?: boolean } };
  succeed(
    details: Required<Details>,
    successes: number,
  ): { text: Phrase; minutes?: number; effect?: Omit<Effect, "side"> };
  /** The result with no success, if there is more to say than that it failed. */
  failure?: string;
}

const EASY = 2;
const CLING_TO_LIFE = 10;
const TRAUMA_PATCH = 4;
const MINUTES_A_STUN_BOX = 60;
const MINUTES_AN_OVERFLOW_BOX = 10;
const LONGEST = 24 * 60;

function naturalBody(character: Sr2Character): Rating {
  const body = attributeRating(character, "body");
  return { ...body, value: character.attributes.body, lines: body.lines.slice(0, 1) };
}

function mends(character: Sr2Character): boolean {
  return character.wounds.physical > 0 && !isBleeding(character);
}

const RECOVERIES = {
  stand: {
    applies: ({ statuses, canAct }) => canAct && statuses.includes(PRONE),
    plan: ({ character }) =>
      character.ratings.woundModifier > 0
        ? { test: { rating: attributeRating(character, "willpower"), target: EASY, feelsWounds: true } }
        : {},
    succeed: () => ({ text: phrase("sr2.healing.stands"), effect: { amounts: {}, lifts: PRONE } }),
    failure: "staysDown",
  },
  stabilise: {
    applies: isBleeding,
    plan({ character, form }) {
      const dermal = bonusTotal(character.gear, "dermalArmour") + (traitsOf(character.metatype).dermalArmour ?? 0);
      const target = form.toggle("traumaPatch", { initial: false }) ? TRAUMA_PATCH + dermal : CLING_TO_LIFE;
      return { test: { rating: naturalBody(character), target } };
    },
    succeed: () => ({ text: phrase("sr2.healing.stabilised"), effect: { amounts: {}, status: STABLE } }),
  },
  bleed: {
    applies: isBleeding,
    plan: ({ form }) => ({
      minutes: form.number("minutesUntreated", {
        initial: MINUTES_AN_OVERFLOW_BOX,
        min: MINUTES_AN_OVERFLOW_BOX,
        max: LONGEST,
      }),
    }),
    succeed({ minutes }) {
      const count = Math.floor(minutes / MINUTES_AN_OVERFLOW_BOX);
      return { text: phrase("sr2.healing.bleeds", { count }), effect: { amounts: { physical: count } } };
    },
  },
  rest: {
    applies: ({ wounds }) => wounds.stun > 0,
    plan({ character, form }) {
      const { body, willpower } = character.ratings.attributes;
      const rating = attributeRating(character, willpower > body ? "willpower" : "body");
      const minutes = form.number("minutesRested", { initial: MINUTES_A_STUN_BOX, min: 1, max: LONGEST });
      return { test: { rating, target: EASY, feelsWounds: true }, minutes, boxes: character.wounds.stun };
    },
    succeed({ minutes, boxes }, successes) {
      const count = Math.min(boxes, Math.floor((minutes * successes) / MINUTES_A_STUN_BOX));
      const needed = count > 0 ? (count * MINUTES_A_STUN_BOX) / successes : minutes;
      return { text: healedText(count, "stun"), minutes: needed, effect: { amounts: { stun: -count } } };
    },
  },
  unaided: {
    applies: (character) => mends(character) && physicalWound(character).level < DEADLY,
    plan: ({ character }) => ({
      test: { rating: naturalBody(character), target: careFor(physicalWound(character).level).unaided ?? EASY },
    }),
    succeed: () => ({ text: phrase("sr2.healing.noDoctor") }),
    failure: "needsDoctor",
  },
  heal: {
    applies: mends,
    plan({ character }) {
      const wound = physicalWound(character);
      return { ...wound, test: { rating: naturalBody(character), target: careFor(wound.level).target } };
    },
    succeed({ level, boxes }, successes) {
      const { healing, fastest } = careFor(level);
      const effect = { amounts: { physical: -boxes }, ...(level === DEADLY && { lifts: STABLE }) };
      return { text: healedText(boxes, "physical"), minutes: Math.max(fastest, healing / successes), effect };
    },
  },
} satisfies Record<string, Recovery>;

type RecoveryName = keyof typeof RECOVERIES;
type Terms = Required<Details> & { name: RecoveryName; target: number; rolled: boolean };

/** Those that make sense for a character as they are now. */
export function recoveriesFor(character: Sr2Character): RecoveryName[] {
  if (character.ratings.condition === "dead") return [];
  return keysOf(RECOVERIES).filter((name) => RECOVERIES[name].applies(character));
}

function planRecovery(setting: Setting, name: RecoveryName): TestPlan<Terms> {
  const recovery: Recovery = RECOVERIES[name];
  const { test: asked, ...details } = recovery.plan(setting);
  const terms = { name, level: 0, boxes: 0, minutes: 0, ...details, target: 0, rolled: false };
  if (!asked) return noRoll(phrase(`sr2.healing.${name}`), terms);
  const test = new TestBuilder(setting, asked.rating, asked.feelsWounds ? [] : ["recovery"]);
  test.addChosen("difficulty", "target", asked.target);
  test.addKarmaDice(askKarmaDice(setting));
  test.addChosen("adjustment", "target", askAdjustment(setting.form, "extraTarget"));
  const target = test.modifiers.total("target");
  return test.plan({ ...terms, target, rolled: true }, [fact("target", finalTarget(target))]);
}

function resolve(action: Test<Terms>, rules: RuleBook): Outcome {
  const { name, target, rolled } = action.terms;
  const recovery: Recovery = RECOVERIES[name];
  const { score, successes } = rolled
    ? scoreTest(action, target, ["action"], rules)
    : { score: NO_SCORE, successes: 1 };
  if (successes === 0) {
    const text = phrase(recovery.failure ? `sr2.healing.${recovery.failure}` : "result.failure");
    return { action: score, awaiting: [], result: { text, tone: "bad" } };
  }
  const { text, minutes, effect } = recovery.succeed(action.terms, successes);
  const time = minutes === undefined ? [] : [fact("time", timeText(minutes), ["action"])];
  return {
    action: { ...score, facts: [...score.facts, ...time] },
    awaiting: [],
    result: { text, tone: (effect?.amounts.physical ?? 0) > 0 ? "wound" : "good" },
    effects: effect && [{ side: "action", ...effect }],
  };
}

/** Its subject names the roll: `stand`, `stabilise`, `bleed`, `rest`, `unaided` or `heal`. */
export const recovery: Procedure<Sr2Character, Terms> = {
  plan(attempt) {
    const { character, subject, form } = attempt;
    const args = { name: character.name, subject };
    const name = keysOf(RECOVERIES).find((known) => known === subject) ?? refuse("unknownTest", args);
    if (character.ratings.condition === "dead") form.refuse("patientDead");
    if (!RECOVERIES[name].applies(character)) form.refuse(`recovery.${name}`, args);
    const bouts = [{ action: planRecovery(attempt, name), opponent: null }];
    return { title: phrase(`sr2.healing.${name}`), notes: [phrase(`sr2.healing.note.${name}`)], bouts };
  },

  resolve: (bouts, rules) => bouts.map(({ action }) => resolve(action, rules)),
  odds: (action, rules) =>
    action.terms.rolled ? plainOdds(action, rules) : { computed: false, reason: phrase("sr2.healing.noDice") },
};
