// Handling tests and crashes.
import type { Test, TestPlan } from "../../core/card.ts";
import { certainly } from "../../core/distribution.ts";
import { drivingProcedure, speedBand, type Collision, type DrivingTerms } from "../../core/driving.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { phrase } from "../../core/text.ts";
import { askDice, typedTest } from "../tests/typed.ts";
import type { Sr2Character } from "../character.ts";
import { formatDamage } from "../damage.ts";
import { finalTarget } from "../dice.ts";
import { planAftermath } from "../resistance/aftermath.ts";
import type { Blow, Defence } from "../resistance/blow.ts";
import { resistanceOdds } from "../resistance/odds.ts";
import { planResistance } from "../resistance/plan.ts";
import { resolveResistance } from "../resistance/resolve.ts";
import { fact } from "../scoring.ts";
import { askAdjustment, askKarmaDice, AVERAGE_TARGET, TestBuilder } from "../test-builder.ts";
import { plainOdds } from "../tests/odds.ts";
import { resolveAlone } from "../tests/success.ts";
import { addControlPool, drivingRating, NO_CONTROL } from "./operating.ts";
import { speedLeft, vehicleOf } from "./vehicle.ts";

const RESIST = "resist";
const TARGET_PER_RIG_LEVEL = -2;

/** Ours. */
const TERRAIN = { open: 0, restricted: 2, tight: 4 };

/** A resistance test, with the crash as it stood when the test was offered. */
type Bracing = Defence & { collision: Collision };

function askTerrain(form: Form): number {
  return TERRAIN[form.select("terrain", optionsOf("sr2.vehicle.terrain", keysOf(TERRAIN)), { initial: "open" })];
}

/** Those aboard face the vehicle's Power, at the level that it could not resist. */
export function crashBlow({ speed, passedOn }: Collision): Blow {
  const power = Math.max(1, Math.floor(speed / 10));
  const damage = { power, level: passedOn ?? speedBand(speed) + 1, stun: false, flechette: false };
  return { damage, armour: "impact", pool: "none", staging: "downOnly", knockdown: null, crash: true };
}

export const driving = drivingProcedure<Sr2Character, DrivingTerms & { target: number }>({
  usualSpeed(character) {
    const { cruisingSpeed, boxes } = vehicleOf(character);
    return speedLeft(cruisingSpeed, boxes) || cruisingSpeed;
  },

  planControl(attempt, terms) {
    const { character, form } = attempt;
    const { handling, rig } = vehicleOf(character);
    const crashing = terms.speed !== undefined;
    const helpless = !character.canAct || (crashing && form.toggle("unavoidable", { initial: false }));
    const rating = helpless ? NO_CONTROL : drivingRating(attempt);
    if (rating === NO_CONTROL) {
      if (!crashing) form.refuse(character.canAct ? "noDriver" : "cannotAct", { name: character.name });
      const nothing = { modifiers: [], groups: { rating: 0 }, facts: [], charges: [] };
      return { ...nothing, label: rating.label, terms: { ...terms, target: handling } };
    }
    const test = new TestBuilder(attempt, rating, []);
    test.addChosen("handling", "target", handling);
    test.addChosen("terrain", "target", askTerrain(form));
    test.addTarget("controlRig", rig * TARGET_PER_RIG_LEVEL);
    addControlPool(test, attempt, rating.value);
    test.addKarmaDice(askKarmaDice(attempt));
    test.addChosen("adjustment", "dice", askAdjustment(form, "extraDice"));
    test.addChosen("adjustment", "target", askAdjustment(form, "extraTarget"));
    const target = test.modifiers.total("target");
    return test.plan({ ...terms, target }, [fact("target", finalTarget(target))], crashing ? 0 : 1);
  },

  resolveControl: resolveAlone,
  odds: plainOdds,

  planResistance(character, slot, collision, bout, form, rules) {
    if (slot !== RESIST) return planAftermath(character, slot, bout, form, rules);
    const plan = planResistance({ character, form, rules }, crashBlow(collision));
    return { ...plan, label: phrase("vehicle.crash"), terms: { ...plan.terms, collision } satisfies Bracing };
  },

  // The speed and the vehicle's damage are on the card for everyone to see.
  followUpOdds(slot, _bout, test, rules) {
    if (slot !== RESIST) return undefined;
    const bracing = test as TestPlan<Bracing>;
    return resistanceOdds([{ blow: crashBlow(bracing.terms.collision), successes: certainly(0) }], bracing, rules);
  },

  bare(form, rules) {
    const dice = askDice(form, "dice", 4);
    const handling = form.number("handling", { initial: AVERAGE_TARGET, min: 1, max: 12 });
    const rig = form.number("rigLevel", { initial: 0, min: 0, max: 3 });
    const target = handling + askTerrain(form) + rig * TARGET_PER_RIG_LEVEL;
    const test = { label: "vehicle.test.handling", dice, tags: [] };
    return { action: typedTest(test, rules, (modifier) => ({ target: target + modifier })) };
  },

  land(collision, { followUps }, rules) {
    const test = followUps?.[RESIST] as Test<Defence> | undefined;
    if (!test) return { awaiting: [{ slot: RESIST, side: "response", atOnce: collision.passedOn === undefined }] };
    const blow = crashBlow(collision);
    const { score, injury, ...outcome } = resolveResistance(
      { blow, attack: 0, test, side: "response", followUps },
      rules,
    );
    score.facts.unshift(fact("damage", formatDamage(blow.damage)));
    return { ...outcome, followUps: { [RESIST]: score, ...outcome.followUps }, passedOn: injury?.level ?? 0 };
  },
});
