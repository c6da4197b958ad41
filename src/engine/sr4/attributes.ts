export const PHYSICAL_ATTRIBUTES = ["body", "agility", "reaction", "strength"] as const;
const MENTAL_ATTRIBUTES = ["charisma", "intuition", "logic", "willpower"] as const;
export const MAIN_ATTRIBUTES = [...PHYSICAL_ATTRIBUTES, ...MENTAL_ATTRIBUTES] as const;
export const SPECIAL_ATTRIBUTES = ["edge", "magic", "resonance"] as const;
export const ATTRIBUTES = [...MAIN_ATTRIBUTES, ...SPECIAL_ATTRIBUTES] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

type Range = readonly [min: number, max: number];

interface MetatypeTraits {
  buildPoints: number;
  /** The natural ranges that differ from the usual. Absent for a creature that no table limits. */
  ranges?: Partial<Record<Attribute, Range>>;
  /** Metres per Combat Turn. */
  walk: number;
  run: number;
  vision?: "lowLight" | "thermographic";
  reach?: number;
  /** Adds to both ratings of any worn armour. */
  armour?: number;
  /** Extra dice for tests with one tag. */
  dice?: { tests: string; value: number };
}

const STRIDE = { walk: 10, run: 25 };

export const METATYPES = {
  human: { ...STRIDE, buildPoints: 0, ranges: { edge: [2, 7] } },
  ork: {
    ...STRIDE,
    buildPoints: 20,
    ranges: { body: [4, 9], strength: [3, 8], charisma: [1, 5], logic: [1, 5] },
    vision: "lowLight",
  },
  dwarf: {
    buildPoints: 25,
    ranges: { body: [2, 7], reaction: [1, 5], strength: [3, 8], willpower: [2, 7] },
    walk: 8,
    run: 20,
    vision: "thermographic",
    dice: { tests: "toxins", value: 2 },
  },
  elf: { ...STRIDE, buildPoints: 30, ranges: { agility: [2, 7], charisma: [3, 8] }, vision: "lowLight" },
  troll: {
    buildPoints: 40,
    ranges: { body: [5, 10], agility: [1, 5], strength: [5, 10], charisma: [1, 4], intuition: [1, 5], logic: [1, 5] },
    walk: 15,
    run: 35,
    vision: "thermographic",
    reach: 1,
    armour: 1,
  },
  other: { ...STRIDE, buildPoints: 0 },
} satisfies Record<string, MetatypeTraits>;

export type Metatype = keyof typeof METATYPES;

export function traitsOf(metatype: Metatype): MetatypeTraits {
  return METATYPES[metatype];
}

export function isAttribute(key: string): key is Attribute {
  return ATTRIBUTES.some((attribute) => attribute === key);
}

export function limitsOf(metatype: Metatype, attribute: Attribute): { min: number; max: number; augmented: number } {
  const { ranges } = traitsOf(metatype);
  const lowest = attribute === "magic" || attribute === "resonance" ? 0 : 1;
  const [min, max] = ranges ? (ranges[attribute] ?? [lowest, 6]) : [0, Infinity];
  return { min, max, augmented: Math.floor(max * 1.5) };
}
