import { bestArmour, bonusTotal, essenceLeft, FULL_ESSENCE, withTrait } from "../core/gear.ts";
import { addAmounts, type Amounts, type Receipt } from "../core/ledger.ts";
import { sum } from "../core/modifiers.ts";
import type { RuleBook } from "../core/rules.ts";
import type { Character } from "../core/ruleset.ts";
import type { Servant } from "../core/summons.ts";
import { ATTRIBUTES, limitsOf, traitsOf, type Attribute, type Metatype } from "./attributes.ts";
import { monitorOf, takeDamage, type Frame, type Monitor, type Wounds } from "./damage.ts";
import { workingGear, type Gear } from "./gear.ts";
import type { Bond } from "./magic/binding.ts";
import type { Plane, Tradition } from "./magic/awakened.ts";
import { personaFrom, type Link, type Persona } from "./matrix/persona.ts";
import type { Skill } from "./skills.ts";
import type { Vehicle } from "./vehicles/vehicle.ts";

export const MOST_PASSES = 4;
const ASTRAL_PASSES = 3;

/** An item that some procedure uses: a gun, a spell, a program. Each kind declares its own shape. */
export interface Possession {
  kind: string;
  id: string;
  name: string;
}

/** What is written on a character sheet. */
export interface Sheet {
  metatype: Metatype;
  /** Natural ratings, before ware and any loss of Essence. */
  attributes: Record<Attribute, number>;
  wounds: Wounds;
  edgeSpent: number;
  skills: readonly Skill[];
  /** Everything whose bonuses and traits count at the moment. */
  gear: readonly Gear[];
  possessions: readonly Possession[];
  link?: Link;
  tradition?: Tradition;
  plane?: Plane;
  /** It has one track, and ignores Stun. */
  machine?: boolean;
}

interface Armour {
  ballistic: number;
  impact: number;
  /** The part of both that is hardened. */
  hardened: number;
}

/** What follows from a sheet. */
export interface Ratings extends Monitor {
  attributes: Record<Attribute, number>;
  essence: number;
  initiative: number;
  passes: number;
  armour: Armour;
  /** What too much armour has taken from Agility and Reaction: zero or less. */
  encumbrance: number;
  reach: number;
  frame: Frame;
  /** Absent for someone with no way into the Matrix. */
  persona?: Persona;
}

export interface Sr4Character extends Character, Sheet {
  ratings: Ratings;
  /** Those whom they have summoned, and for someone summoned, how they stand. */
  servants?: readonly Servant[];
  summoned?: Bond;
  /** Set for a vehicle or a drone, whose attributes and skills are then those of its operator. */
  vehicle?: Vehicle;
  /** The enclosed vehicle that they are riding in. */
  shelter?: { name: string; armour: number };
  /** What they and their items have paid in the clock's two windows, oldest first. */
  paid: { phase: readonly Receipt[]; pool: readonly Receipt[] };
}

export function possessionsOf<Item extends Possession>({ possessions }: Sheet, kind: Item["kind"]): Item[] {
  return possessions.filter((item): item is Item => item.kind === kind);
}

function armourOf(gear: readonly Gear[], metatype: Metatype): Armour {
  const stacking = withTrait(gear, "stacks");
  const suits = gear.filter((item) => !stacking.includes(item));
  const hardened = bonusTotal(gear, "hardenedArmour");
  const natural = hardened + (traitsOf(metatype).armour ?? 0);
  const rating = (kind: "ballistic" | "impact"): number =>
    Math.max(0, bestArmour(suits, kind) + wornTotal(stacking, kind) + bonusTotal(gear, kind) + natural);
  return { ballistic: rating("ballistic"), impact: rating("impact"), hardened };
}

function wornTotal(gear: readonly Gear[], kind: "ballistic" | "impact"): number {
  return sum(gear.map(({ armour }) => armour?.[kind] ?? 0));
}

/** Every piece weighs, even one that adds no protection. */
function encumbranceOf(gear: readonly Gear[], body: number): number {
  const borne = body * 2 + bonusTotal(gear, "armourEase");
  const excess = Math.max(wornTotal(gear, "ballistic"), wornTotal(gear, "impact")) - borne;
  return excess > 0 ? -Math.ceil(excess / 2) : 0;
}

export function ratingsOf(sheet: Sheet, rules: RuleBook): Ratings {
  const { metatype } = sheet;
  const gear = workingGear(sheet.gear);
  const essence = essenceLeft(sheet.gear);
  const attributes = { ...sheet.attributes };
  for (const name of ATTRIBUTES) {
    // A natural rating past the limit is the GM's choice, and stands.
    const limit = Math.max(attributes[name], limitsOf(metatype, name).augmented);
    attributes[name] = Math.min(attributes[name] + bonusTotal(gear, name), limit);
  }
  const encumbrance = encumbranceOf(gear, attributes.body);
  for (const name of ["agility", "reaction"] as const) attributes[name] += encumbrance;
  for (const name of ["magic", "resonance"] as const) attributes[name] -= Math.ceil(FULL_ESSENCE - essence);
  for (const name of ATTRIBUTES) attributes[name] = Math.max(0, attributes[name]);

  const persona = personaFrom(sheet, attributes);
  const frame =
    persona?.runsOn === "itself"
      ? { body: persona.system, willpower: null }
      : { body: attributes.body, willpower: sheet.machine ? null : attributes.willpower };
  return {
    ...monitorOf(sheet.wounds, frame, rules),
    attributes,
    essence,
    initiative: attributes.reaction + attributes.intuition + bonusTotal(gear, "initiative"),
    passes: Math.min(Math.max(1 + bonusTotal(gear, "passes"), 1), MOST_PASSES),
    ...persona?.pace,
    ...(sheet.plane === "astral" && { initiative: attributes.intuition * 2, passes: ASTRAL_PASSES }),
    persona,
    armour: armourOf(gear, metatype),
    encumbrance,
    reach: (traitsOf(metatype).reach ?? 0) + bonusTotal(gear, "reach"),
    frame,
  };
}

export function edgeLeft({ ratings, edgeSpent }: Pick<Sr4Character, "ratings" | "edgeSpent">): number {
  return Math.max(0, ratings.attributes.edge - edgeSpent);
}

/** How a card's amounts change a character's stored numbers: wounds, `edge` spent, and `edgeBurnt` for good. */
export function landOnCharacter(stock: Amounts, amounts: Amounts, frame: Frame): Amounts {
  const wounds = takeDamage({ physical: stock.physical ?? 0, stun: stock.stun ?? 0 }, amounts, frame);
  const edge = { edgeSpent: amounts.edge ?? 0, edgeRating: -(amounts.edgeBurnt ?? 0) };
  return { ...addAmounts(stock, edge), ...wounds };
}
