// From a shooter, a weapon and a target to the dice and the target number, for anything that is fired or thrown.
import type { Modifier } from "../../core/modifiers.ts";
import type { Attempt, Target } from "../../core/ruleset.ts";
import { askRange } from "../../core/targets.ts";
import { SMARTLINK_II_EASES } from "../called-shot.ts";
import { planeOf } from "../astral/planes.ts";
import type { Sr2Character } from "../character.ts";
import type { Gear } from "../gear.ts";
import type { RangeLimits } from "../ranges.ts";
import type { Rating } from "../ratings.ts";
import { askAdjustment, askKarmaDice, TestBuilder } from "../test-builder.ts";
import { addVisibility, askLight, isHazy, type Light } from "../visibility.ts";
import {
  addCalledShot,
  askCalledShot,
  askPoolDice,
  askWeaponSkill,
  NOT_CALLED,
  type Called,
} from "../weapon-choices.ts";
import type { Handling } from "../handling.ts";
import { addCompensation, addRange, addSights, addSpreadSights } from "./sights.ts";
import { askSituation } from "./situation.ts";

const TYPED_RANGE = 10;

interface RangedWeapon extends Handling {
  /** The weapon and what is mounted on it. */
  held: Gear[];
  limits: RangeLimits;
  /** It has recoil, and can be one of a pair. */
  isGun: boolean;
  callsShots: boolean;
  /** One roll covers every target, and sights are of little help. */
  spreads?: boolean;
}

/** The choices that hold for every target of one attack. */
export interface Aiming {
  attempt: Attempt<Sr2Character>;
  weapon: RangedWeapon;
  rating: Rating;
  poolDice: number[];
  karmaDice: number;
  aim: number;
  called: Called;
  light: Light;
  movement: Modifier;
  ownCover: Modifier;
  engagedBy: number;
  twoGuns: boolean;
  extra: { dice: number; target: number };
}

export function askAiming(attempt: Attempt<Sr2Character>, weapon: RangedWeapon, rolls: number): Aiming {
  const { character, form } = attempt;
  if (!character.canAct) form.refuse("cannotAct", { name: character.name });
  if (planeOf(character) === "projecting") form.refuse("outOfBody", { name: character.name });
  const rating = askWeaponSkill(attempt, weapon);
  return {
    attempt,
    weapon,
    rating,
    poolDice: askPoolDice(attempt, rating, rolls),
    karmaDice: askKarmaDice(attempt),
    aim: form.number("aim", { initial: 0, min: 0, max: Math.floor(rating.value / 2) }),
    called: weapon.callsShots ? askCalledShot(attempt) : NOT_CALLED,
    light: askLight(form),
    movement: askSituation("movement", character.statuses, form),
    ownCover: askSituation("ownCover", character.statuses, form),
    engagedBy: form.number("engagedBy", { initial: 0, min: 0, max: 9 }),
    extra: { dice: askAdjustment(form, "extraDice"), target: askAdjustment(form, "extraTarget") },
    twoGuns: weapon.isGun && form.toggle("twoGuns", { initial: false }),
  };
}

/** The test against one target, before recoil and further targets. */
export function aimAt(
  aiming: Aiming,
  target: Target | undefined,
  bout: number,
  metres = askRange(aiming.attempt.form, { usual: TYPED_RANGE, max: aiming.weapon.limits[3] }, target, bout),
): { test: TestBuilder; metres: number; compensation: number } {
  const { attempt, weapon, light } = aiming;
  const { character, form, rules } = attempt;
  const roll = weapon.spreads ? 0 : bout;
  const kit = [...character.gear, ...weapon.held];
  const test = new TestBuilder(attempt, aiming.rating, ["ranged"], weapon.held);
  const { modifiers } = test;
  test.addCombatPool(aiming.poolDice[roll] ?? 0);
  test.addKarmaDice(roll === 0 ? aiming.karmaDice : 0);
  test.addChosen("adjustment", "dice", aiming.extra.dice);

  const band = addRange(modifiers, kit, weapon.limits, metres);
  const addAids = weapon.spreads ? addSpreadSights : addSights;
  const smartlink2 = !aiming.twoGuns && addAids(modifiers, kit, { metres, band, hazy: isHazy(light) });
  addVisibility(modifiers, light, character.metatype, kit);
  const statuses = target?.statuses ?? [];
  modifiers.add(askSituation("cover", statuses, form, bout), askSituation("targetMovement", statuses, form, bout));
  const moving = modifiers.add(aiming.movement);
  const compensation = weapon.isGun
    ? addCompensation(modifiers, kit, character.ratings.attributes.strength, moving)
    : 0;
  modifiers.add(aiming.ownCover);
  test.addChosen("engaged", "target", 2 * aiming.engagedBy);
  test.addChosen("twoGuns", "target", aiming.twoGuns ? 2 : 0);
  test.addChosen("aim", "target", roll === 0 ? -aiming.aim : 0);
  addCalledShot(test, aiming.called, rules, smartlink2 ? SMARTLINK_II_EASES : 0);
  test.addChosen("adjustment", "target", aiming.extra.target);
  return { test, metres, compensation };
}
