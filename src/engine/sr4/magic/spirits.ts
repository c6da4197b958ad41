// Everything about a spirit follows from its kind and its Force.
import type { Attribute } from "../attributes.ts";
import type { Sheet } from "../character.ts";
import type { BonusStat, Gear } from "../gear.ts";
import { linkedAttribute, type Skill, type SkillKey } from "../skills.ts";

interface SpiritTraits {
  /** Added to Force: Body, Agility, Reaction and Strength. */
  physical: readonly [number, number, number, number];
  /** Added to twice the Force, when it is materialised. */
  initiative: number;
  powers: readonly string[];
}

export const SPIRIT_PACK = "sr4-spirits";

export const SPIRITS = {
  air: {
    physical: [-2, 3, 4, -3],
    initiative: 3,
    powers: ["accident", "concealment", "confusion", "engulf", "movement", "search"],
  },
  beasts: { physical: [2, 1, 2, 2], initiative: 2, powers: ["animalControl", "enhancedSenses", "fear", "movement"] },
  earth: { physical: [4, -2, -2, 4], initiative: 2, powers: ["binding", "guard", "movement", "search"] },
  fire: {
    physical: [1, 2, 3, -2],
    initiative: 3,
    powers: ["accident", "confusion", "elementalAttack", "energyAura", "engulf"],
  },
  man: {
    physical: [1, 0, 2, -2],
    initiative: 2,
    powers: ["accident", "concealment", "confusion", "enhancedSenses", "guard", "influence", "search"],
  },
  water: {
    physical: [2, 0, 2, 0],
    initiative: 2,
    powers: ["concealment", "confusion", "engulf", "movement", "search"],
  },
} as const satisfies Record<string, SpiritTraits>;

export type SpiritKind = keyof typeof SPIRITS;

const SKILLS: SkillKey[] = ["assensing", "astralCombat", "dodge", "exoticRanged", "perception", "unarmedCombat"];

interface Spirit {
  kind: SpiritKind;
  force: number;
  materialised: boolean;
}

export function powersOf(kind: SpiritKind): readonly string[] {
  return SPIRITS[kind].powers;
}

function attributesOf({ kind, force }: Spirit): Record<Attribute, number> {
  const [body = 1, agility = 1, reaction = 1, strength = 1] = SPIRITS[kind].physical.map((more) =>
    Math.max(1, force + more),
  );
  const rest = { charisma: force, intuition: force, logic: force, willpower: force, edge: force, magic: force };
  return { body, agility, reaction, strength, ...rest, resonance: 0 };
}

/** A body gives it two passes, and immunity to normal weapons. */
function bodyOf({ kind, force }: Spirit, { reaction, intuition }: Record<Attribute, number>): Gear {
  const bonuses: [BonusStat, number][] = [
    ["hardenedArmour", force * 2],
    ["initiative", force * 2 + SPIRITS[kind].initiative - reaction - intuition],
    ["passes", 1],
  ];
  return {
    id: "body",
    name: "",
    traits: ["immunity"],
    bonuses: bonuses.map(([stat, value]) => ({ stat, value, tests: "all" })),
  };
}

/** A sheet as a spirit has it. Whatever was written on it or cast on it still counts. */
export function spiritSheet(sheet: Sheet, spirit: Spirit): Sheet {
  const attributes = attributesOf(spirit);
  const skills = SKILLS.map((key): Skill => ({
    id: key,
    name: "",
    key,
    attribute: linkedAttribute(key),
    rating: spirit.force,
    specialisation: "",
  }));
  const attacks = powersOf(spirit.kind).map((power) => ({ kind: "spiritPower", id: power, name: "" }));
  return {
    ...sheet,
    attributes,
    plane: spirit.materialised ? "perceiving" : "astral",
    skills: [...sheet.skills, ...skills],
    gear: spirit.materialised ? [...sheet.gear, bodyOf(spirit, attributes)] : sheet.gear,
    possessions: [...sheet.possessions, ...attacks],
  };
}
