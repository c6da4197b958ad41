import type { Gear } from "../gear.ts";

/** The skill for each class of weapon. A class is also the name of the concentration that covers it. */
export const MELEE_CLASSES = {
  edged: "armedCombat",
  clubs: "armedCombat",
  poleArms: "armedCombat",
  whips: "armedCombat",
  fists: "unarmedCombat",
  implants: "unarmedCombat",
  natural: "reaction",
} as const;

export type MeleeClass = keyof typeof MELEE_CLASSES;

export interface MeleeWeapon extends Gear {
  weaponClass: MeleeClass;
  damage: string;
  reach: number;
  specialised: boolean;
}
