// Thrown weapons, bows and crossbows: single shots with no recoil, stopped by Impact armour.
import type { Form } from "../../core/form.ts";
import type { Matchup } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Attempt, Plan, Procedure } from "../../core/ruleset.ts";
import { phrase, refuse } from "../../core/text.ts";
import { PhaseOfFire } from "./volley.ts";
import type { Volley } from "../autofire.ts";
import { askDice, askTarget, typedTest } from "../tests/typed.ts";
import type { Sr2Character } from "../character.ts";
import { formatDamage } from "../damage.ts";
import type { Gear } from "../gear.ts";
import { PROJECTILE_CLASSES, projectileLimits, type ProjectileClass } from "../ranges.ts";
import type { Defence } from "../resistance/blow.ts";
import { askBareDefender, askDamage, defenceOf } from "../resistance/typical.ts";
import { fact } from "../scoring.ts";
import { requireDamageAt } from "../strength-damage.ts";
import { NOT_CALLED } from "../weapon-choices.ts";
import { aimAt, askAiming } from "./aiming.ts";
import { askBarrier } from "./barrier.ts";
import { actionNotes, addPhase, targetFacts } from "./declare.ts";
import { gunfire } from "./index.ts";
import { blowOf, damageOf, type Shot } from "./shot.ts";

export interface Projectile extends Gear {
  weaponClass: ProjectileClass;
  damage: string;
  strengthMinimum: number;
  /** The knives, arrows or bolts that are left. */
  quantity: number;
  specialised: boolean;
}

const ARROW = { ammunition: "regular", armour: "impact" } as const;

export function singleShot(target: number, targetsBefore = 0): Volley {
  return { target, rounds: 1, roundsBefore: 0, targetsBefore, compensation: 0, recoilPerRound: 0 };
}

function declareProjectile(attempt: Attempt<Sr2Character>): Plan<Shot> {
  const { character, subject, form, rules } = attempt;
  const weapon = character.projectiles.find(({ id }) => id === subject) ?? refuse("noWeapon", { name: character.name });
  const { name, weaponClass, strengthMinimum, quantity, specialised } = weapon;
  const { skill, group } = PROJECTILE_CLASSES[weaponClass];
  const thrown = skill === "throwingWeapons";
  const own = character.ratings.attributes.strength;
  const strength = thrown ? own : strengthMinimum;
  if (strength === 0) refuse(thrown ? "noThrowingRanges" : "noRanges", { weapon: name });
  const damage = requireDamageAt(weapon.damage, strength);

  const targets = attempt.targets.length > 0 ? attempt.targets : [undefined];
  if (targets.length > quantity) form.refuse("tooFewLeft", { weapon: name, needed: targets.length, left: quantity });
  const limits = projectileLimits(weaponClass, strength);
  const ranged = { skill, group, specialised, held: [weapon], limits, isGun: false, callsShots: true };
  const aiming = askAiming(attempt, ranged, targets.length);
  const phase = new PhaseOfFire(0, character.spent.targets);
  const bouts = targets.map((target, bout) => {
    const { test } = aimAt(aiming, target, bout);
    test.addTarget("underStrength", Math.max(0, strengthMinimum - own));
    const uuid = target?.party.uuid;
    const volley = addPhase(test, singleShot(test.modifiers.total("target"), phase.fire(uuid, 1).targetsBefore), rules);
    const shot: Shot = { volley, damage, ...ARROW, ...aiming.called, barrier: askBarrier(attempt, bout) };
    const action = test.plan(shot, [...targetFacts(volley, rules), fact("damage", formatDamage(damageOf(shot, 1)))]);
    const amounts = { quantity: 1, simpleActions: 1 };
    action.charges.push({ item: weapon.id, amounts, window: character.clock.phase, target: uuid });
    return { action, opponent: target?.party ?? null };
  });
  const subtitle = phrase(`sr2.projectileClass.${weaponClass}`);
  return { title: name, subtitle, notes: actionNotes(character, targets.length), bouts };
}

function bareProjectile(form: Form, rules: RuleBook): Matchup<Shot, Defence> {
  const [dice, target, damage] = [askDice(form, "dice", 6), askTarget(form), askDamage(form, "6M")];
  const action = typedTest<Shot>({ label: "sr2.sheet.projectiles", dice, tags: ["ranged"] }, rules, (modifier) => ({
    volley: singleShot(target + modifier),
    damage,
    ...ARROW,
    ...NOT_CALLED,
  }));
  const { body, armour: impact, pool } = askBareDefender(form, "impact");
  return { action, response: defenceOf({ body, ballistic: 0, impact, pool }, blowOf(action.terms, 1), rules) };
}

export const projectile: Procedure<Sr2Character, Shot, Defence> = {
  ...gunfire,
  plan: declareProjectile,
  bare: bareProjectile,
};
