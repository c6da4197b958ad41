import { keysOf } from "../core/options.ts";
import type { Attribute } from "./attributes.ts";

const BY_ATTRIBUTE = {
  agility: [
    "archery",
    "automatics",
    "blades",
    "clubs",
    "escapeArtist",
    "exoticMelee",
    "exoticRanged",
    "forgery",
    "gunnery",
    "gymnastics",
    "heavyWeapons",
    "infiltration",
    "locksmith",
    "longarms",
    "palming",
    "pistols",
    "throwingWeapons",
    "unarmedCombat",
  ],
  body: ["diving", "parachuting"],
  strength: ["climbing", "running", "swimming"],
  reaction: [
    "dodge",
    "pilotAerospace",
    "pilotAircraft",
    "pilotAnthroform",
    "pilotExotic",
    "pilotGroundCraft",
    "pilotWatercraft",
  ],
  charisma: ["con", "etiquette", "instruction", "intimidation", "leadership", "negotiation"],
  intuition: ["artisan", "assensing", "disguise", "navigation", "perception", "shadowing", "tracking"],
  logic: [
    "aeronauticsMechanic",
    "automotiveMechanic",
    "industrialMechanic",
    "nauticalMechanic",
    "arcana",
    "armorer",
    "chemistry",
    "computer",
    "cybercombat",
    "cybertechnology",
    "dataSearch",
    "demolitions",
    "electronicWarfare",
    "firstAid",
    "hacking",
    "hardware",
    "medicine",
    "software",
  ],
  willpower: ["astralCombat", "survival"],
  magic: ["banishing", "binding", "counterspelling", "enchanting", "ritualSpellcasting", "spellcasting", "summoning"],
  resonance: ["compiling", "decompiling", "registering"],
} as const;

/** The active skills. */
export const SKILLS = Object.values(BY_ATTRIBUTE).flat().sort();
export type SkillKey = (typeof SKILLS)[number];

export const SKILL_GROUPS = {
  athletics: ["climbing", "gymnastics", "running", "swimming"],
  biotech: ["cybertechnology", "firstAid", "medicine"],
  closeCombat: ["blades", "clubs", "unarmedCombat"],
  conjuring: ["banishing", "binding", "summoning"],
  cracking: ["cybercombat", "electronicWarfare", "hacking"],
  electronics: ["computer", "dataSearch", "hardware", "software"],
  firearms: ["automatics", "longarms", "pistols"],
  influence: ["con", "etiquette", "leadership", "negotiation"],
  mechanic: ["aeronauticsMechanic", "automotiveMechanic", "industrialMechanic", "nauticalMechanic"],
  outdoors: ["navigation", "survival", "tracking"],
  sorcery: ["counterspelling", "ritualSpellcasting", "spellcasting"],
  stealth: ["disguise", "infiltration", "palming", "shadowing"],
  tasking: ["compiling", "decompiling", "registering"],
} as const satisfies Record<string, readonly SkillKey[]>;
export type SkillGroup = keyof typeof SKILL_GROUPS;

/** The kinds of knowledge skill, each with its attribute. Players name the skills themselves. */
export const KNOWLEDGE = {
  street: "intuition",
  interest: "intuition",
  academic: "logic",
  professional: "logic",
  language: "intuition",
} as const satisfies Record<string, Attribute>;
export type KnowledgeKind = keyof typeof KNOWLEDGE;

const TRAINED_ONLY: readonly SkillKey[] = [
  ...BY_ATTRIBUTE.magic,
  ...BY_ATTRIBUTE.resonance,
  ...SKILL_GROUPS.mechanic,
  "arcana",
  "assensing",
  "astralCombat",
  "chemistry",
  "cybertechnology",
  "electronicWarfare",
  "hardware",
  "medicine",
  "pilotAerospace",
  "pilotAircraft",
  "pilotAnthroform",
  "pilotExotic",
  "software",
];

export interface Skill {
  /** The item that gives it. The members of a group share one. */
  id: string;
  /** Blank for a skill that a group gives. */
  name: string;
  /** Blank for a knowledge skill. */
  key: SkillKey | "";
  attribute: Attribute;
  rating: number;
  specialisation: string;
  group?: SkillGroup;
}

export function isSkillKey(key: string): key is SkillKey {
  return SKILLS.some((skill) => skill === key);
}

export function linkedAttribute(key: SkillKey): Attribute {
  const has = (skills: readonly SkillKey[]): boolean => skills.includes(key);
  return keysOf(BY_ATTRIBUTE).find((attribute) => has(BY_ATTRIBUTE[attribute])) ?? "logic";
}

export function mayDefault(key: SkillKey): boolean {
  return !TRAINED_ONLY.includes(key);
}

export function membersOf(id: string, group: SkillGroup, rating: number): Skill[] {
  return SKILL_GROUPS[group].map((key) => ({
    id,
    name: "",
    key,
    attribute: linkedAttribute(key),
    rating,
    specialisation: "",
    group,
  }));
}

/** Someone who has a skill both alone and through a group uses the better. */
export function skillOf({ skills }: { skills: readonly Skill[] }, key: SkillKey): Skill | undefined {
  return skills.filter((skill) => skill.key === key && skill.rating > 0).sort((a, b) => b.rating - a.rating)[0];
}

export function skillRating(character: { skills: readonly Skill[] }, key: SkillKey): number {
  return skillOf(character, key)?.rating ?? 0;
}
