// Every rating of a spirit follows from its kind and its Force.
import { keysOf } from "../../core/options.ts";
import type { Rule, RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { MANIFESTATION } from "../astral/planes.ts";
import type { Sheet } from "../character.ts";
import { shadowFaq } from "../credits.ts";
import type { Gear } from "../gear.ts";
import type { MeleeWeapon } from "../melee/weapons.ts";

export const SPIRIT_PACK = "sr2-spirits";

/** What is added to Force, and the spells that an elemental aids. */
const ELEMENTS = {
  air: { body: -2, quickness: 3, strength: -3, reaction: 2, aids: "detection" },
  earth: { body: 4, quickness: -2, strength: 4, reaction: -2, aids: "manipulation" },
  fire: { body: 1, quickness: 2, strength: -2, reaction: 1, aids: "combat" },
  water: { body: 2, quickness: 0, strength: 0, reaction: -1, aids: "illusion" },
} as const;

/** Each family of nature spirits is built like one of the elementals. */
const FAMILIES = { sky: "air", land: "earth", man: "fire", water: "water" } as const;

const NATURE = {
  city: "man",
  field: "man",
  hearth: "man",
  desert: "land",
  forest: "land",
  mountain: "land",
  prairie: "land",
  mist: "sky",
  storm: "sky",
  lake: "water",
  river: "water",
  sea: "water",
  swamp: "water",
} as const;

type Element = keyof typeof ELEMENTS;
export type SpiritKind = Element | keyof typeof NATURE;

export const ELEMENTALS = keysOf(ELEMENTS);
export const NATURE_SPIRITS = keysOf(NATURE);
export const SPIRIT_KINDS: SpiritKind[] = [...ELEMENTALS, ...NATURE_SPIRITS];

export interface Spirit {
  kind: SpiritKind;
  force: number;
  manifest: boolean;
  services: number;
  reaction: number;
}

/** Whether a manifest nature spirit has an elemental's protection. */
export const natureManifestation: Rule<boolean> = {
  id: "spirit.natureManifestation",
  topic: "spirits",
  acts: "calc",
  options: { book: { value: false }, power: { credits: [shadowFaq("M15")], value: true } },
};

export function isElemental(kind: SpiritKind): kind is Element {
  return kind in ELEMENTS;
}

/** The tag that totems single its conjuring out by. */
export function spiritTags(kind: SpiritKind): string[] {
  return isElemental(kind) ? [] : [`${NATURE[kind]}Spirits`];
}

export function aidedBy(kind: Element): (typeof ELEMENTS)[Element]["aids"] {
  return ELEMENTS[kind].aids;
}

export const SPIRIT_BLOW = "spiritBlow";

function blowOf({ kind, force, reaction }: Spirit): MeleeWeapon[] {
  const label = phrase("sr2.conjuring.blow");
  const blow = { id: SPIRIT_BLOW, name: "", label, traits: [], weaponClass: "natural", specialised: false } as const;
  if (kind === "earth") return [{ ...blow, damage: `${force}S`, reach: 1, bonuses: [] }];
  // Natural weapons roll Reaction, and water strikes with its whole Force.
  const bonuses = [{ stat: "dice", value: force - reaction, tests: "melee" }] as const;
  return kind === "water" ? [{ ...blow, damage: `${force}S Stun`, reach: 0, bonuses }] : [];
}

function manifestation({ kind, force, manifest }: Spirit, rules: RuleBook): Gear[] {
  if (!manifest || !(isElemental(kind) || rules.get(natureManifestation))) return [];
  const [label, armour] = [phrase("sr2.conjuring.manifestation"), { ballistic: 2 * force, impact: 2 * force }];
  return [{ id: MANIFESTATION, name: "", label, traits: [MANIFESTATION], bonuses: [], armour }];
}

export function spiritSheet(sheet: Sheet, called: Omit<Spirit, "reaction">, rules: RuleBook): Sheet {
  const { kind, force } = called;
  const { body, quickness, strength, reaction } = ELEMENTS[isElemental(kind) ? kind : FAMILIES[NATURE[kind]]];
  const rated = (shift: number): number => Math.max(1, force + shift);
  const spirit = { ...called, reaction: rated(reaction) };
  const physical = { body: rated(body), quickness: rated(quickness), strength: rated(strength) };
  return {
    ...sheet,
    spirit,
    attributes: { ...physical, charisma: force, intelligence: force, willpower: force },
    gear: [...sheet.gear, ...manifestation(spirit, rules)],
    meleeWeapons: [...blowOf(spirit), ...sheet.meleeWeapons],
  };
}
