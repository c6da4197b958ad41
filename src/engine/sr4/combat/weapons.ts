import type { Magazine } from "../../core/magazine.ts";
import { possessionsOf, type Possession, type Sheet } from "../character.ts";
import type { Gear } from "../gear.ts";
import type { SkillKey } from "../skills.ts";
import type { AmmunitionKind } from "./ammunition.ts";

export const FIRE_MODES = ["SS", "SA", "BF", "FA"] as const;
export type FireMode = (typeof FIRE_MODES)[number];

export const MELEE_SKILLS = ["blades", "clubs", "unarmedCombat", "exoticMelee"] as const satisfies SkillKey[];
export type MeleeSkill = (typeof MELEE_SKILLS)[number];

const RANGE_BANDS = [
  { name: "short", dice: 0 },
  { name: "medium", dice: -1 },
  { name: "long", dice: -3 },
  { name: "extreme", dice: -6 },
] as const;
type RangeBand = (typeof RANGE_BANDS)[number];

export type RangeLimits = readonly [number, number, number, number];

interface WeaponClassFacts {
  /** Where each range band ends, in metres. */
  limits: RangeLimits;
  skill: SkillKey;
  /** Its ranges are multiples of Strength, and what it looses meets Impact armour. */
  muscle?: boolean;
  /** Recoil that is not compensated counts double. A shotgun's does only in bursts. */
  kicks?: "always" | "inBursts";
}

const PISTOL = [5, 15, 30, 50] as const;

export const WEAPON_CLASSES = {
  heavyPistol: { limits: [5, 20, 40, 60], skill: "pistols" },
  lightPistol: { limits: PISTOL, skill: "pistols" },
  holdOut: { limits: PISTOL, skill: "pistols" },
  taser: { limits: [5, 10, 15, 20], skill: "pistols" },
  machinePistol: { limits: PISTOL, skill: "automatics" },
  smg: { limits: [10, 40, 80, 150], skill: "automatics" },
  assaultRifle: { limits: [50, 150, 350, 550], skill: "automatics" },
  shotgun: { limits: [10, 40, 80, 150], skill: "longarms", kicks: "inBursts" },
  sportingRifle: { limits: [100, 250, 500, 750], skill: "longarms" },
  sniperRifle: { limits: [150, 350, 800, 1500], skill: "longarms" },
  lmg: { limits: [75, 200, 400, 800], skill: "heavyWeapons", kicks: "always" },
  hmg: { limits: [80, 250, 750, 1200], skill: "heavyWeapons", kicks: "always" },
  assaultCannon: { limits: [100, 300, 750, 1500], skill: "heavyWeapons", kicks: "always" },
  bow: { limits: [1, 10, 30, 60], skill: "archery", muscle: true },
  thrown: { limits: [1, 2, 3, 5], skill: "throwingWeapons", muscle: true },
} as const satisfies Record<string, WeaponClassFacts>;

export type WeaponClass = keyof typeof WEAPON_CLASSES;

const SHOT_SPREAD: RangeLimits = [10, 25, 40, 60];

/** Damage and AP are kept as they were typed, so that an unreadable one can be named. */
interface Weapon extends Possession, Gear {
  name: string;
  damage: string;
  ap: string;
}

export interface RangedWeapon extends Weapon {
  kind: "ranged";
  weaponClass: WeaponClass;
  modes: readonly FireMode[];
  magazine: Magazine<AmmunitionKind>;
}

export interface MeleeWeapon extends Weapon {
  kind: "melee";
  skill: MeleeSkill;
  reach: number;
  /** In hand, and so able to parry. */
  ready: boolean;
}

export interface Accessory extends Possession, Gear {
  kind: "accessory";
  name: string;
  mountedOn: string;
}

export function classOf({ weaponClass }: Pick<RangedWeapon, "weaponClass">): WeaponClassFacts {
  return WEAPON_CLASSES[weaponClass];
}

export function heldMeleeWeapons(sheet: Sheet): MeleeWeapon[] {
  return possessionsOf<MeleeWeapon>(sheet, "melee").filter(({ ready }) => ready);
}

/** A weapon and what is mounted on it. */
export function withAccessories(sheet: Sheet, weapon: RangedWeapon): Gear[] {
  return [weapon, ...possessionsOf<Accessory>(sheet, "accessory").filter(({ mountedOn }) => mountedOn === weapon.id)];
}

export function firesShot({ weaponClass, magazine }: RangedWeapon): boolean {
  return weaponClass === "shotgun" && magazine.kind === "flechette";
}

export function rangeLimits(weapon: RangedWeapon, strength: number): RangeLimits {
  const { limits, muscle } = classOf(weapon);
  const [short, medium, long, extreme] = firesShot(weapon) ? SHOT_SPREAD : limits;
  const unit = muscle ? strength : 1;
  return [short * unit, medium * unit, long * unit, extreme * unit];
}

export function rangeBand(limits: RangeLimits, metres: number): RangeBand {
  return RANGE_BANDS[limits.slice(0, -1).filter((limit) => metres > limit).length] ?? RANGE_BANDS[0];
}
