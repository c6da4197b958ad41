import { keysOf } from "../core/options.ts";
import { phrase } from "../core/text.ts";
import type { BonusStat, Gear, Trait } from "./gear.ts";

interface Heritage {
  /** In Metaphysics points. */
  cost: number;
  /** Added to what was bought. */
  bonuses: Partial<Record<BonusStat, number>>;
  vision?: Trait;
  attractiveness?: number;
  /** Against disease and toxins. */
  resistance?: number;
}

const HERITAGES = {
  human: { cost: 0, bonuses: {} },
  dwarf: { cost: 10, bonuses: { strength: 2, constitution: 1 }, vision: "thermographic", resistance: 2 },
  elf: { cost: 5, bonuses: { dexterity: 1 }, vision: "lowLight", attractiveness: 2 },
  ork: {
    cost: 5,
    bonuses: { strength: 2, constitution: 2, intelligence: -1, life: 10 },
    vision: "lowLight",
    attractiveness: -1,
  },
  troll: {
    cost: 10,
    bonuses: { strength: 2, dexterity: -1, constitution: 3, intelligence: -2, life: 20, armour: 2 },
    vision: "thermographic",
    attractiveness: -2,
  },
  other: { cost: 0, bonuses: {} },
} satisfies Record<string, Heritage>;

export type Metatype = keyof typeof HERITAGES;
export const METATYPES: Record<Metatype, Heritage> = HERITAGES;

/** What a metatype is born with counts just as gear does. */
export function heritageOf(metatype: Metatype): Gear {
  const { vision, attractiveness = 0, resistance = 0 } = METATYPES[metatype];
  const bonuses = METATYPES[metatype].bonuses as Record<BonusStat, number>;
  return {
    id: "metatype",
    name: metatype,
    label: phrase(`uni.metatype.${metatype}`),
    traits: vision ? [vision] : [],
    bonuses: [
      ...keysOf(bonuses).map((stat) => ({ stat, value: bonuses[stat], tests: "all" })),
      { stat: "dice", value: attractiveness, tests: "social" },
      { stat: "dice", value: resistance, tests: "toxins" },
    ],
  };
}
