import type { SkillKey } from "./skills.ts";

const RANGE_BANDS = [
  { name: "short", target: 4 },
  { name: "medium", target: 5 },
  { name: "long", target: 6 },
  { name: "extreme", target: 9 },
] as const;
export type RangeBand = (typeof RANGE_BANDS)[number];

/** The kinds of weapon that a skill's concentration can cover. */
export const WEAPON_GROUPS = [
  "pistols",
  "rifles",
  "smgs",
  "lmgs",
  "tasers",
  "machineGuns",
  "assaultCannon",
  "grenadeLaunchers",
  "missileLaunchers",
  "bows",
  "crossbows",
  "thrown",
  "edged",
  "clubs",
  "poleArms",
  "whips",
  "fists",
  "implants",
  "subduing",
] as const;

/** Where each range band ends, in metres. */
export type RangeLimits = readonly [number, number, number, number];

interface WeaponClassFacts {
  limits: RangeLimits;
  skill: SkillKey;
  group: (typeof WEAPON_GROUPS)[number];
}

export const WEAPON_CLASSES = {
  holdOut: { limits: [5, 15, 30, 50], skill: "firearms", group: "pistols" },
  lightPistol: { limits: [5, 15, 30, 50], skill: "firearms", group: "pistols" },
  heavyPistol: { limits: [5, 20, 40, 60], skill: "firearms", group: "pistols" },
  taser: { limits: [5, 10, 12, 15], skill: "firearms", group: "tasers" },
  smg: { limits: [10, 40, 80, 150], skill: "firearms", group: "smgs" },
  shotgun: { limits: [10, 20, 50, 100], skill: "firearms", group: "rifles" },
  sportingRifle: { limits: [30, 60, 150, 300], skill: "firearms", group: "rifles" },
  sniperRifle: { limits: [40, 80, 200, 400], skill: "firearms", group: "rifles" },
  assaultRifle: { limits: [15, 40, 100, 250], skill: "firearms", group: "rifles" },
  lmg: { limits: [20, 40, 80, 150], skill: "firearms", group: "lmgs" },
  mmg: { limits: [40, 150, 300, 500], skill: "gunnery", group: "machineGuns" },
  hmg: { limits: [40, 150, 400, 800], skill: "gunnery", group: "machineGuns" },
  assaultCannon: { limits: [50, 150, 450, 1300], skill: "gunnery", group: "assaultCannon" },
} as const satisfies Record<string, WeaponClassFacts>;

export type WeaponClass = keyof typeof WEAPON_CLASSES;

/** Their limits are metres for each point of Strength: the thrower's, or the one that a bow is made for. */
export const PROJECTILE_CLASSES = {
  thrownKnife: { limits: [1, 2, 3, 5], skill: "throwingWeapons", group: "thrown" },
  shuriken: { limits: [1, 2, 5, 7], skill: "throwingWeapons", group: "thrown" },
  bow: { limits: [1, 10, 30, 60], skill: "projectileWeapons", group: "bows" },
  lightCrossbow: { limits: [2, 8, 20, 40], skill: "projectileWeapons", group: "crossbows" },
  mediumCrossbow: { limits: [3, 12, 30, 50], skill: "projectileWeapons", group: "crossbows" },
  heavyCrossbow: { limits: [5, 15, 40, 60], skill: "projectileWeapons", group: "crossbows" },
} as const satisfies Record<string, WeaponClassFacts>;

export type ProjectileClass = keyof typeof PROJECTILE_CLASSES;

export function projectileLimits(weaponClass: ProjectileClass, strength: number): RangeLimits {
  const [short, medium, long, extreme] = PROJECTILE_CLASSES[weaponClass].limits;
  return [short * strength, medium * strength, long * strength, extreme * strength];
}

/** The band that a distance falls in, brought `closer` by that many steps of magnification. */
export function rangeBand(limits: RangeLimits, metres: number, closer = 0): RangeBand {
  const passed = limits.slice(0, -1).filter((limit) => metres > limit).length;
  return RANGE_BANDS[passed - closer] ?? RANGE_BANDS[0];
}
