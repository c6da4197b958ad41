// A focus adds its rating to the Tasks that it fits, and a totem 1 for each of Shadowrun's dice.
import type { Gear } from "../gear.ts";
import { SPELL_CATEGORIES, type SpellCategory } from "./spells.ts";
import { SPIRIT_KINDS, spiritTag, type SpiritKind } from "./spirits.ts";

export const FOCUS_KINDS = ["power", "category", "spell", "spirit", "weapon"] as const;
type FocusKind = (typeof FOCUS_KINDS)[number];

export interface Focus {
  kind: FocusKind;
  rating: number;
  category: SpellCategory;
  spirit: SpiritKind;
  /** The name of the spell that a spell focus serves. */
  spell: string;
}

export function categoryTag(category: SpellCategory): string {
  return `${category}Spells`;
}

export function spellTag(name: string): string {
  return `spell:${name.trim().toLowerCase()}`;
}

/** The kinds of test that a totem's bonus can be limited to. */
export const MAGIC_TESTS = [
  "spells",
  ...SPELL_CATEGORIES.map(categoryTag),
  "spirits",
  ...SPIRIT_KINDS.map(spiritTag),
  "drain",
];

export function focusBonuses({ kind, rating, category, spirit, spell }: Focus): Gear["bonuses"] {
  const fits = {
    power: ["spells", "spirits"],
    category: [categoryTag(category)],
    spell: [spellTag(spell)],
    spirit: [spiritTag(spirit)],
    weapon: ["melee"],
  };
  return fits[kind].map((tests) => ({ stat: "dice", value: rating, tests }));
}
