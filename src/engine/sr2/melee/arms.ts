// What a character can fight with.
import { MELEE_CLASSES, type MeleeWeapon } from "./weapons.ts";
import { Form } from "../../core/form.ts";
import { sum } from "../../core/modifiers.ts";
import { phrase, type Text } from "../../core/text.ts";
import { traitsOf } from "../attributes.ts";
import type { Sr2Character } from "../character.ts";
import type { Damage } from "../damage.ts";
import { chooseRating } from "../ratings.ts";
import { damageAt, requireDamageAt } from "../strength-damage.ts";
import type { Limb } from "../ware/limbs.ts";
import { depthsFor, type Handling } from "../handling.ts";

/** A weapon in someone's hands. */
export interface Arms {
  name: Text;
  damage: Damage;
  /** The wielder's own included. */
  reach: number;
  halvesArmour: boolean;
  shocks: boolean;
  /** The cyberarm whose Strength is behind it. */
  arm?: Limb;
  /** What a victim rolls against to stay standing. Null for an astral blow, which has no force. */
  strength: number | null;
}

export const UNARMED = "unarmed";

const BARE_HANDS: MeleeWeapon = {
  id: UNARMED,
  name: "",
  traits: [],
  bonuses: [],
  weaponClass: "fists",
  damage: "(Str)M Stun",
  reach: 0,
  specialised: false,
};

export function weaponsOf({ meleeWeapons }: Sr2Character): MeleeWeapon[] {
  return meleeWeapons.some(({ id }) => id === UNARMED) ? [...meleeWeapons] : [...meleeWeapons, BARE_HANDS];
}

export function nameOf({ id, name, label = name }: MeleeWeapon): Text {
  return id === UNARMED ? phrase("sr2.unarmed") : label;
}

export function handlingOf({ weaponClass, specialised, traits }: MeleeWeapon): Handling {
  return { skill: MELEE_CLASSES[weaponClass], group: weaponClass, specialised, magical: traits.includes("magical") };
}

export function armsOf({ ratings, metatype }: Sr2Character, weapon: MeleeWeapon): Arms {
  const arm = ratings.limbs.find(({ isArm }) => isArm);
  const { strength } = arm ?? ratings.attributes;
  const shocks = weapon.traits.includes("shock");
  return {
    name: nameOf(weapon),
    ...(arm && { arm }),
    damage: requireDamageAt(weapon.damage, strength),
    reach: weapon.reach + (traitsOf(metatype).reach ?? 0),
    halvesArmour: shocks || weapon.traits.includes("monofilament"),
    shocks,
    strength: weapon.traits.includes("astral") ? null : strength,
  };
}

/** What someone can fight back with, the most promising first. A point of target number is worth about two dice. */
export function readyWeapons(character: Sr2Character): [MeleeWeapon, ...MeleeWeapon[]] {
  const promise = (weapon: MeleeWeapon): number => {
    const handling = handlingOf(weapon);
    const rating = chooseRating(character, handling.skill, new Form({}), depthsFor(handling));
    const penalty = sum(rating?.lines.map(({ on, value }) => (on === "target" ? value : 0)) ?? []);
    return (rating?.value ?? 0) + 2 * (weapon.reach - penalty);
  };
  // A mistyped damage code must not leave its owner unable to answer.
  const usable = weaponsOf(character).filter(({ damage }) => damageAt(damage, 1));
  const [best = BARE_HANDS, ...rest] = usable.sort((a, b) => promise(b) - promise(a));
  return [best, ...rest];
}
