// Weapon statistics as Chummer writes them, in English or in a German print file.
import type { AmmunitionKind } from "../../engine/sr4/combat/ammunition.ts";
import { FIRE_MODES, type FireMode, type WeaponClass } from "../../engine/sr4/combat/weapons.ts";
import { formatDamage, parseDamage, parsePenetration, type Penetration } from "../../engine/sr4/damage-code.ts";
import { evaluate } from "../formula.ts";
import { BOW, GUN_CLASSES } from "../guns.ts";
import { numberOf, tidy, wholeOf } from "../lenient.ts";
import { meaningOf, type Patterns } from "../words.ts";

/** No code is longer, and the patterns below are slow on text that is. */
const LONGEST = 80;
const BLAST = /\([^()]*(?:\/m|m Radius)\)/i;

interface Damage {
  code: string;
  falloff: number;
  radius: number;
  /** It had a second effect, as `8P/12S(e)` has, which is lost. */
  isPartial: boolean;
}

function codeOf(text: string, strength: number): string | undefined {
  const english = text.replace(/(?<=[\d)])K/, "P").replace(/(?<=[\d)])G/, "S");
  // A bow's damage follows the archer's whole Strength, where our codes add half.
  const fixed = english.replace(/^\(.*\)(?=[PS])/, (formula) => String(evaluate(formula, { str: strength })));
  const code = parseDamage(english) ?? parseDamage(fixed);
  return code && formatDamage(code);
}

export function damageOf(written: string, strength: number): Damage | undefined {
  const text = tidy(written.slice(0, LONGEST));
  const blast = BLAST.exec(text)?.[0] ?? "";
  const [first = "", ...others] = text.replace(BLAST, "").split(/(?<=[PS]|\([ef]\))\s*(?:\/|or )/);
  const code = codeOf(first.trim(), strength);
  const falloff = numberOf(/([\d.,]+)\/m/i.exec(blast)?.[1]) ?? 0;
  const radius = numberOf(/([\d.,]+) ?m Radius/i.exec(blast)?.[1]) ?? 0;
  return code === undefined ? undefined : { code, falloff, radius, isPartial: others.length > 0 };
}

/** A second figure, as in `-2/-6`, is against vehicles. */
export function penetrationsOf(written: string): (Penetration | undefined)[] {
  return written.slice(0, LONGEST).replace("halbe", "half").split("/").map(parsePenetration);
}

const GERMAN_MODES: Record<FireMode, string> = { SS: "EM", SA: "HM", BF: "SM", FA: "AM" };

/** What has no mode, as a bow has none, fires single shots. */
export function modesOf(written: string): Record<string, boolean> {
  const words = written.split(/[^A-Z]+/);
  const found = FIRE_MODES.filter((mode) => words.includes(mode) || words.includes(GERMAN_MODES[mode]));
  return Object.fromEntries(FIRE_MODES.map((mode) => [mode, found.length > 0 ? found.includes(mode) : mode === "SS"]));
}

/** The total with any stock in use: `2(3)` is 3. Some entries have `-1` for `(1)`. */
export function recoilOf(written: string): number {
  return wholeOf(written.match(/\d+/g)?.at(-1), 0, 99) ?? 0;
}

const MUSCLE_POWERED: Patterns<WeaponClass> = [
  [BOW, "bow"],
  [/\barrow|\bbolt\b|archery/i, "bow"],
  [/throw(ing|n)|shuriken/i, "thrown"],
];

export function classNamed(text: string): WeaponClass | undefined {
  const gun = meaningOf(GUN_CLASSES, text);
  // Medium and heavy machine guns are one class here.
  return gun === "mmg" ? "hmg" : (gun ?? meaningOf(MUSCLE_POWERED, text));
}

const ROUNDS: Patterns<AmmunitionKind> = [
  [/apds/i, "apds"],
  [/ex.explosi/i, "exExplosive"],
  [/explosi/i, "explosive"],
  [/flechette/i, "flechette"],
  [/\bgel/i, "gel"],
  [/stick.n.shock/i, "shock"],
  [/regular|taser dart|arrow$|bolt$|assault cannon/i, "regular"],
];

export function roundsNamed(name: string): AmmunitionKind | undefined {
  return meaningOf(ROUNDS, name);
}
