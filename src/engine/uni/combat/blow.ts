// From a weapon's damage to the points that someone loses.
import type { Step } from "../../core/card.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { BOTH, step } from "../scoring.ts";
import type { Track } from "../wounds.ts";
import { armourClass, armourValue, securityArmour, type BodyPart } from "./armour.ts";
import { DAMAGE_DICE, damageRule, formatFormula, valueOf, type Formula } from "./damage-dice.ts";
import { DAMAGE_KINDS, type AmmunitionKind, type DamageKind } from "./weapons.ts";

interface Spot {
  toHit: number;
  /** Absent where no armour reaches. */
  part?: BodyPart;
  /** How much it raises the multiplier of each kind of damage. */
  worse?: Partial<Record<DamageKind, number>>;
}

/** What a hit to the neck or the vital organs does is our own reading. */
const SPOTS = {
  body: { toHit: 0, part: "torso" },
  arm: { toHit: -2, part: "arms" },
  leg: { toHit: -2, part: "legs" },
  hand: { toHit: -4 },
  vitals: { toHit: -2, part: "torso", worse: { bullet: 1, blade: 1 } },
  head: { toHit: -4, part: "head", worse: { bullet: 1, blade: 1, blunt: 1 } },
  neck: { toHit: -5, worse: { bullet: 1, blade: 2, blunt: 1 } },
} as const satisfies Record<string, Spot>;

type Location = keyof typeof SPOTS;
export const LOCATIONS: Record<Location, Spot> = SPOTS;

/** What each round multiplies Armour and Barrier Value by, and then what gets through, in place of the weapon's own. */
const ROUNDS: Record<AmmunitionKind, { armour: number; through?: number }> = {
  regular: { armour: 1 },
  apds: { armour: 0.5, through: 1 },
  explosive: { armour: 2, through: 3 },
  exExplosive: { armour: 2, through: 4 },
  flechette: { armour: 2 },
  gel: { armour: 1, through: 1 },
};

export interface Blow {
  formula: Formula;
  kind: DamageKind;
  track: Track;
  ammunition: AmmunitionKind;
  location: Location;
  /** The Barrier Value of whatever it is fired through. */
  barrier?: number;
}

/** What lies over the place that is hit. */
export interface Protection {
  step: number;
  natural: number;
}

/** The faces of the dice for damage and armour. Without one, its fixed value counts. */
interface Faces {
  damage?: number | undefined;
  armour?: number | undefined;
}

interface Reckoning {
  formula: Formula;
  base: number;
  successes: number;
  worn: number;
  /** With any barrier, once the ammunition has had its effect. */
  armour: number;
  multiplier: number;
  points: number;
}

/** The next larger die. A D12 gains a multiplier instead. */
export function raised(formula: Formula): Formula {
  return formula.sides < DAMAGE_DICE.d12
    ? { ...formula, sides: formula.sides + 2 }
    : { ...formula, multiplier: formula.multiplier + 1 };
}

/** Flechettes tear into whoever has no armour at all. */
export function shreds({ ammunition }: Blow, { step: worn, natural }: Protection): boolean {
  return ammunition === "flechette" && worn + natural === 0;
}

/** Armour comes off before the kind of damage multiplies what is left. */
export function reckon(
  blow: Blow,
  successes: number,
  protection: Protection,
  faces: Faces,
  rules: RuleBook,
): Reckoning {
  const round = ROUNDS[blow.ammunition];
  const formula = shreds(blow, protection) ? raised(blow.formula) : blow.formula;
  const suit = armourClass(protection.step, rules);
  const worn = (suit ? valueOf(suit, faces.armour) : 0) + protection.natural;
  const armour = Math.floor((worn + (blow.barrier ?? 0)) * round.armour);
  const base = valueOf(formula, faces.damage);
  const multiplier = (round.through ?? DAMAGE_KINDS[blow.kind]) + (LOCATIONS[blow.location].worse?.[blow.kind] ?? 0);
  const points = Math.max(0, base + successes - armour) * multiplier;
  return { formula, base, successes, worn, armour, multiplier, points };
}

/** `D6 × 5 (15)`, or without the fixed value where the die is rolled. */
export function damageText(formula: Formula, rules: RuleBook): string {
  return rules.get(damageRule).rolls ? formatFormula(formula) : `${formatFormula(formula)} (${valueOf(formula)})`;
}

export function explain(blow: Blow, protection: Protection, reckoning: Reckoning, rules: RuleBook): Step[] {
  const { formula, base, successes, worn, armour, multiplier, points } = reckoning;
  const { barrier = 0 } = blow;
  const ammunition = phrase(`uni.ammunition.${blow.ammunition}`);
  const location = phrase(`uni.location.${blow.location}`);
  const table = rules.changedBy(securityArmour, (book) => armourValue(protection.step, book));
  const rolled = rules.changedBy(damageRule, (book) => book.get(damageRule));
  return [
    ...(shreds(blow, protection) ? [step("shreds", { damage: damageText(formula, rules) })] : []),
    step("armour", { worn, location }, ["response"], table),
    ...(barrier > 0 ? [step("barrier", { barrier, total: worn + barrier }, ["response"])] : []),
    ...(armour === worn + barrier ? [] : [step("armourAgainst", { armour, ammunition }, ["response"])]),
    step(points > 0 ? "through" : "stopped", { base, successes, armour, multiplier, points }, BOTH, rolled),
  ];
}

/** The bands of damage that the odds list, each with its fewest points. */
export const SEVERITIES = { none: 0, light: 1, moderate: 10, serious: 20, deadly: 40 } as const;

/** Its place in `SEVERITIES`. */
export function severityOf(points: number): number {
  return Object.values(SEVERITIES).findLastIndex((least) => points >= least);
}
