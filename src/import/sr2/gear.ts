// Second-edition armour, ammunition, accessories and ware. The tables lead from a name to its compendium entry.
import { keysOf } from "../../engine/core/options.ts";
import type { AmmunitionKind } from "../../engine/sr2/ammunition.ts";
import type { Bonus, Trait } from "../../engine/sr2/gear.ts";
import { GRADES } from "../../engine/sr2/ware/grades.ts";
import type { ImportedActor, ImportedItem } from "../shape.ts";
import { atRating, meaningOf, ratingIn, withoutBrackets, type Patterns } from "../words.ts";
import { leave } from "../unread.ts";
import { bonusesOf } from "./bonuses.ts";

export interface Goods {
  name: string;
  price?: number | undefined;
  description?: string;
}

const AMMUNITION_WORDS: Patterns<AmmunitionKind> = [
  [/apds|armou?r.?piercing/i, "apds"],
  [/\bex.?explosive/i, "exExplosive"],
  [/explosive/i, "explosive"],
  [/flechette/i, "flechette"],
  [/\bgel\b|\bstun\b/i, "gel"],
  [/(buck|\b)shot\b/i, "shot"],
  [/sliver/i, "sliver"],
  [/taser/i, "taserDart"],
  [/regular|standard|normal|slug|belt|cannon/i, "regular"],
];

const ACCESSORIES: Patterns<string> = [
  [/gas.?vent/i, "Gas vent #"],
  [/shock pad/i, "Shock pad"],
  [/smart.?(gun|link)/i, "Smartgun adapter"],
  [/laser sight/i, "Laser sight"],
  [/magnif|mag-?\d/i, "Magnifying scope #"],
  [/thermo/i, "Thermographic scope"],
  [/low.?light/i, "Low-light scope"],
  [/ultrasound/i, "Ultrasound sight"],
  [/range.?finder/i, "Rangefinder"],
  [/gyro/i, "Gyro mount"],
  [/grenade launcher/i, "Under-barrel grenade launcher"],
];

const WARE: Patterns<string> = [
  [/wired ref/i, "Wired reflexes #"],
  [/boosted ref/i, "Boosted reflexes #"],
  [/dermal (plat|armou?r)/i, "Dermal plating #"],
  [/muscle replace/i, "Muscle replacement #"],
  [/muscle aug/i, "Muscle augmentation #"],
  [/control rig|\bvcr\b/i, "Vehicle control rig #"],
  [/skillwire/i, "Skillwires #"],
  [/smart.{0,4}link.{0,8}\b(ii|2)\b/i, "Smartlink II"],
  [/smart(gun)? ?link/i, "Smartlink"],
  [/articulation/i, "Enhanced articulation"],
  [/cyber.?arm\b/i, "Cyberarm"],
  [/cyber.?leg\b/i, "Cyberleg"],
];

/** Lists of ware give these no damage, so they take the compendium's. */
export const CYBER_WEAPONS: Patterns<string> = [
  [/^(retract\w* )?spurs?\b/i, "Retractable spur"],
  [/^(retract\w* )?(hand )?razors?\b/i, "Hand razors"],
];

/** Cybereyes often have several of these in one entry. */
const SENSES: Patterns<Trait> = [
  [/thermo/i, "thermographic"],
  [/low.?light/i, "lowLight"],
];

const ARMOUR_TRAITS: Patterns<Trait> = [
  [/helmet/i, "helmet"],
  [/form.?fit/i, "formFitting"],
  [/(heavy|security|military).{0,8}armou?r/i, "heavyArmour"],
  [/coat|duster/i, "coat"],
  [/clothing/i, "clothing"],
];

export function ammunitionKind(words: string): AmmunitionKind | undefined {
  return meaningOf(AMMUNITION_WORDS, words.replaceAll("_", " "));
}

export function sensesIn(name: string): Trait[] {
  return SENSES.filter(([words]) => words.test(name)).map(([, trait]) => trait);
}

export function addGear(actor: ImportedActor, facts: Goods & { quantity?: number | undefined }): void {
  const { name, price, quantity, description = "" } = facts;
  const aliases = [withoutBrackets(name)];
  const guessed = { traits: /goggles|glasses/i.test(name) ? sensesIn(name) : [] };
  actor.items.push({ name, type: "sr2Gear", description, aliases, guessed, system: { price, quantity } });
}

/** Rounds of a kind that the rules lack are kept as plain gear, and named. */
export function addAmmunition(actor: ImportedActor, facts: Goods & { quantity: number; kind?: string }): void {
  const { name, quantity, description = "" } = facts;
  const kind = ammunitionKind(`${facts.kind ?? ""} ${name}`);
  if (kind) return void actor.items.push({ name, type: "sr2Ammunition", description, system: { kind, quantity } });
  addGear(actor, facts);
  leave(actor, "effect", name);
}

export function addArmour(
  actor: ImportedActor,
  facts: Goods &
    Pick<ImportedItem, "unnamed"> & { ballistic: number | undefined; impact: number | undefined; equipped?: boolean },
): void {
  const { name, unnamed, price, ballistic = 0, impact = 0, equipped, description = "" } = facts;
  const trait = meaningOf(ARMOUR_TRAITS, name);
  const guessed = { traits: trait ? [trait] : [] };
  const system = { price, ballistic, impact, equipped };
  actor.items.push({ name, unnamed, type: "sr2Armour", description, guessed, system });
}

export function addAccessory(
  actor: ImportedActor,
  facts: Goods & { mountedOn?: string | undefined; recoilCompensation?: number | undefined; traits?: Trait[] },
): void {
  const { name, price, mountedOn, recoilCompensation, traits = [], description = "" } = facts;
  const entry = meaningOf(ACCESSORIES, name);
  const rating = ratingIn(name);
  const vented = entry === "Gas vent #" ? rating : undefined;
  const compensation = recoilCompensation || vented || (/recoil/i.test(name) ? rating : undefined);
  actor.items.push({
    name,
    type: "sr2Accessory",
    description,
    ...(mountedOn && { mountedOn }),
    aliases: entry ? [atRating(entry, rating)] : [],
    guessed: { traits: entry === "Under-barrel grenade launcher" ? ["grenadeLauncher"] : traits },
    system: { price, bonuses: compensation ? bonusesOf({ recoilCompensation: compensation }) : undefined },
  });
}

interface WareFacts extends Goods {
  rating?: number | undefined;
  grade?: string;
  /** Whether the costs already allow for the grade. */
  graded?: boolean;
  essence?: number | undefined;
  bodyIndex?: number | undefined;
  equipped?: boolean;
  bonuses?: Bonus[];
  traits?: Trait[];
}

/** The file's bonuses give way to a compendium entry's, which also knows what does not stack. */
export function addWare(actor: ImportedActor, facts: WareFacts): void {
  const { name, equipped, bonuses = [], traits = [], description = "" } = facts;
  const grade = keysOf(GRADES).find((key) => facts.grade?.toLowerCase().startsWith(key)) ?? "standard";
  const times = GRADES[facts.graded ? grade : "standard"];
  const essence = facts.essence && Math.round((facts.essence / times.essence) * 1000) / 1000;
  const bodyIndex = facts.bodyIndex && Math.round((facts.bodyIndex / times.bodyIndex) * 1000) / 1000;
  const entry = meaningOf(WARE, name);
  const speeds: Trait[] = bonuses.some(({ stat }) => stat === "initiativeDice") ? ["reflexes"] : [];
  actor.items.push({
    name,
    type: "sr2Cyberware",
    description,
    aliases: entry ? [atRating(entry, facts.rating || ratingIn(name))] : [],
    guessed: { bonuses, traits: [...traits, ...speeds, ...sensesIn(name)] },
    system: { essence, bodyIndex, grade, equipped, price: facts.graded ? undefined : facts.price },
  });
}
