// Second-edition spells, adept powers, foci and totems.
import { keysOf } from "../../engine/core/options.ts";
import { ABILITIES, type PowerKind } from "../../engine/sr2/adepts/powers.ts";
import type { FocusKind } from "../../engine/sr2/foci/focus.ts";
import type { Bonus } from "../../engine/sr2/gear.ts";
import { formatDrain, parseDrain } from "../../engine/sr2/sorcery/drain-code.ts";
import { nameKey } from "../lenient.ts";
import type { Data, ImportedActor } from "../shape.ts";
import { meaningOf, ratingIn, withoutBrackets, type Patterns } from "../words.ts";
import { leave } from "../unread.ts";
import { addGear, sensesIn } from "./gear.ts";

interface SpellFacts {
  name: string;
  force: number | undefined;
  drain?: string;
  /** Fields of our own spell that the file states. */
  stated?: Data;
  /** Those that follow from what it states, for a spell that the compendium lacks. */
  guessed?: Data;
  description?: string;
}

const POWERS: Patterns<PowerKind> = [
  [/killing hands/i, "killingHands"],
  [/astral perception/i, "astralPerception"],
  [/pain resist/i, "painResistance"],
  [/combat sense/i, "combatSense"],
  [/(increased?|improved) reflexes/i, "increasedReflexes"],
  [/(increased?|improved) reaction/i, "increasedReaction"],
  [/^(improved|increased)\b.*\bbody/i, "improvedBody"],
  [/^(improved|increased)\b.*\bquickness/i, "improvedQuickness"],
  [/^(improved|increased)\b.*\bstrength/i, "improvedStrength"],
  [/improved.{0,10}sense|vision|hearing|smell|taste|thermo|low.?light/i, "improvedSense"],
];

const FOCI: Patterns<FocusKind> = [
  [/spell.?lock/i, "lock"],
  [/category|spell type/i, "category"],
  [/^(specific )?spell\b/i, "spell"],
  [/^spirit/i, "spirit"],
  [/^power/i, "power"],
  [/weapon/i, "weapon"],
];

const LEVELS = ["L", "M", "S", "D"];

/** The wound level, from 1, that ends `(F)M` or `Killing Hands (Str)S`. */
export function levelIn(text: string): number | undefined {
  const [, letter = ""] = /\b\d{0,2}([LMSD])\)?(?: STUN)?$/.exec(text.toUpperCase()) ?? [];
  return LEVELS.indexOf(letter) + 1 || undefined;
}

export function addSpell(actor: ImportedActor, facts: SpellFacts): void {
  const { name, force, drain, stated, guessed = {}, description = "" } = facts;
  const code = parseDrain(drain ?? "");
  if (drain && !code) leave(actor, "drain", name, drain);
  // Some lists have a spell for each wound or attribute, where the compendium has one.
  const family = name.replace(/ [LMSD] wounds?$| \(?d(ie|ice)\)?$/i, "").replace(/^(\w+) (\+\d) (.+)/, "$1 $3 $2");
  const attribute = family.replace(/\b(body|quickness|strength|charisma|intelligence|willpower)\b/i, "Attribute");
  actor.items.push({
    name,
    type: "sr2Spell",
    description,
    guessed,
    needsEntry: guessed.effect === undefined,
    aliases: [family, attribute, withoutBrackets(name), `${name} 1`],
    system: { ...stated, force, drain: code && formatDrain(code) },
  });
}

interface PowerFacts {
  name: string;
  level?: number | undefined;
  /** The skill that Improved Ability raises, if its name does not say. */
  skill?: string;
  bonuses?: Bonus[];
  description?: string;
}

function abilityIn(words: string): string | undefined {
  const written = nameKey(words);
  // "Unarmed" holds "armed", so the longer names are tried first.
  const skills = keysOf(ABILITIES).sort((a, b) => b.length - a.length);
  return skills.find((skill) => written.includes(nameKey(skill).slice(0, 7)));
}

/** A power that the rules lack keeps the bonuses that its file states, and is named. */
export function addPower(actor: ImportedActor, facts: PowerFacts): void {
  const { name, bonuses = [], description = "" } = facts;
  const skill = /^improved/i.test(name) ? abilityIn(`${facts.skill ?? ""} ${name}`) : undefined;
  const kind = skill ? "improvedAbility" : meaningOf(POWERS, name);
  const named = kind === "killingHands" ? levelIn(name) : ratingIn(name);
  const level = Math.min(24, Math.max(1, facts.level ?? 1, named ?? 1));
  if (!kind) leave(actor, "effect", name);
  actor.items.push({
    name,
    type: "sr2Power",
    description,
    aliases: [skill ? `Improved ${skill}` : (kind ?? name)],
    system: kind ? { kind, level, skill, traits: sensesIn(name) } : { bonuses },
  });
}

export function addFocus(
  actor: ImportedActor,
  facts: { name: string; kind?: string; rating: number | undefined; bonded: boolean; tiedTo?: string },
): void {
  const { name, bonded, tiedTo } = facts;
  const kind = meaningOf(FOCI, facts.kind || name);
  const rating = facts.rating || ratingIn(name) || 1;
  if (kind) {
    const aliases = [kind === "lock" ? "Spell lock" : `${kind} focus`];
    actor.items.push({ name, type: "sr2Focus", aliases, system: { kind, rating, bonded, tiedTo } });
  } else {
    addGear(actor, { name });
    leave(actor, "effect", name);
  }
}

export function addTotem(actor: ImportedActor, name: string): void {
  if (name) actor.items.push({ name, type: "sr2Totem", system: {}, needsEntry: true });
}
