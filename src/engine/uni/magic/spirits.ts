// Every rating of a spirit follows from its kind and its Force. The conversion gives none, so these are ours.
import { keysOf } from "../../core/options.ts";
import { phrase } from "../../core/text.ts";
import type { Sheet } from "../character.ts";
import type { Gear } from "../gear.ts";
import type { Skill } from "../skills.ts";

export const SPIRIT_PACK = "uni-spirits";

/** Added to Force. */
const BUILDS = {
  air: { strength: -3, dexterity: 3, constitution: -2 },
  earth: { strength: 4, dexterity: -2, constitution: 4 },
  fire: { strength: -2, dexterity: 2, constitution: 1 },
  water: { strength: 0, dexterity: 0, constitution: 2 },
} as const;

/** Each family of nature spirits is built like one of the elementals, and totems single it out by its tag. */
const NATURE = {
  sky: { like: "air", tag: "skySpirits" },
  land: { like: "earth", tag: "landSpirits" },
  man: { like: "fire", tag: "manSpirits" },
  waters: { like: "water", tag: "waterSpirits" },
} as const;

type Element = keyof typeof BUILDS;
export type SpiritKind = Element | keyof typeof NATURE;

export const ELEMENTALS = keysOf(BUILDS);
export const NATURE_SPIRITS = keysOf(NATURE);
export const SPIRIT_KINDS: SpiritKind[] = [...ELEMENTALS, ...NATURE_SPIRITS];

const SKILLS = { brawling: "dexterity", dodge: "dexterity", notice: "perception" } as const;
const ARMOUR_PER_FORCE = 2;

function isElemental(kind: SpiritKind): kind is Element {
  return kind in BUILDS;
}

export function spiritTag(kind: SpiritKind): string {
  return isElemental(kind) ? `${kind}Elementals` : NATURE[kind].tag;
}

/** A sheet as a spirit has it. Whatever was written on it or cast on it still counts. */
export function spiritSheet(sheet: Sheet, { kind, force }: { kind: SpiritKind; force: number }): Sheet {
  const build = BUILDS[isElemental(kind) ? kind : NATURE[kind].like];
  const attributes = { ...build, intelligence: 0, perception: 0, willpower: 0 };
  for (const name of keysOf(attributes)) Object.assign(attributes, { [name]: Math.max(1, force + attributes[name]) });
  const skills = keysOf(SKILLS).map((key): Skill => ({
    id: key,
    name: "",
    key,
    attribute: SKILLS[key],
    rating: force,
    specialisations: [],
  }));
  const body: Gear = {
    id: "body",
    name: "",
    label: phrase("uni.magic.spiritBody"),
    traits: [],
    bonuses: [{ stat: "armour", value: force * ARMOUR_PER_FORCE, tests: "all" }],
  };
  return { ...sheet, attributes, skills: [...sheet.skills, ...skills], gear: [...sheet.gear, body] };
}
