import type { Bonus } from "../gear.ts";

export const SPELL_CATEGORIES = ["combat", "detection", "health", "illusion", "manipulation"] as const;
export const SPELL_FORMS = ["mana", "physical"] as const;
export const SPELL_RANGES = ["sight", "touch", "area", "self"] as const;
export const SPELL_DURATIONS = ["instant", "sustained", "permanent"] as const;

/** What the rules do with a spell that works. With `other`, they count its successes and give its bonuses. */
export const SPELL_EFFECTS = [
  "other",
  "wound",
  "missile",
  "heal",
  "attribute",
  "reflexes",
  "levitate",
  "personalBarrier",
] as const;

/** A spell's target number is its own `number`, or comes from whoever it is cast on. */
export const SPELL_TARGETS = ["number", "willpower", "body", "intelligence", "lessEssence", "twiceRating"] as const;
export const RESISTING = ["willpower", "body", "intelligence"] as const;

/** The Force that each kind of fetish adds. */
export const FETISHES = { none: 0, reusable: 1, expendable: 2 } as const;
type Fetish = keyof typeof FETISHES;

type SpellCategory = (typeof SPELL_CATEGORIES)[number];

export interface Spell {
  id: string;
  name: string;
  category: SpellCategory;
  form: (typeof SPELL_FORMS)[number];
  range: (typeof SPELL_RANGES)[number];
  duration: (typeof SPELL_DURATIONS)[number];
  effect: (typeof SPELL_EFFECTS)[number];
  target: (typeof SPELL_TARGETS)[number];
  number: number;
  resistedBy: "" | (typeof RESISTING)[number];
  /** The wound that it starts at, from 1 for Light; or how much it raises an attribute or reflexes. */
  level: number;
  stun: boolean;
  /** As typed; read when the spell is cast. */
  drain: string;
  /** The Force at which it was learned, before restrictions. At 0 it is a formula that is not learned yet. */
  force: number;
  /** The Force that a learning test has opened, and that Karma can now pay for. */
  studied?: number;
  exclusive: boolean;
  fetish: Fetish;
  /** It is a standing barrier or a trap, which matters for sustaining a damaging manipulation. */
  trap: boolean;
  bonuses: readonly Bonus[];
  /** Its bonuses count once for each so many successes. At 0 they count once. */
  perSuccesses: number;
}

/** What a spell's restrictions add to the Force that it is cast with. */
export function restrictionBonus({ exclusive, fetish }: Pick<Spell, "exclusive" | "fetish">): number {
  return (exclusive ? 2 : 0) + FETISHES[fetish];
}

/** A stack of fetishes, which serve any spell of their category. */
export interface FetishStack {
  id: string;
  kind: Exclude<Fetish, "none">;
  category: SpellCategory;
  quantity: number;
}

export const LIBRARY_KINDS = ["sorcery", "theory", "conjuring", "lodge"] as const;

/** A hermetic library, or a shaman's medicine lodge. */
export interface Library {
  kind: (typeof LIBRARY_KINDS)[number];
  rating: number;
}

export function libraryRating({ libraries = [] }: { libraries?: readonly Library[] }, wanted: Library["kind"]): number {
  return Math.max(0, ...libraries.filter(({ kind }) => kind === wanted).map(({ rating }) => rating));
}

export function wounds({ effect }: Spell): boolean {
  return effect === "wound" || effect === "missile";
}

export function isHostile(spell: Spell): boolean {
  return wounds(spell) || spell.resistedBy !== "" || spell.effect === "levitate";
}
