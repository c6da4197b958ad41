import { phrase, type Text } from "../../core/text.ts";
import type { AmmunitionKind as OldAmmunition, Magazine } from "../../sr2/ammunition.ts";
import type { FireMode } from "../../sr2/gear.ts";
import type { MeleeClass } from "../../sr2/melee/weapons.ts";
import type { ProjectileClass, WeaponClass as OldClass } from "../../sr2/ranges.ts";
import type { AmmunitionKind, Damage, DamageKind, MeleeSkill, WeaponClass } from "../combat/weapons.ts";
import { convertEffects, type Effects, type OldEffects } from "./effects.ts";
import { damageFor, formulaInWords, readDamage, usesStrength } from "./numbers.ts";
import { remade, signed, words, type ItemConverter, type Original, type Report } from "./report.ts";

const CLASSES: Record<OldClass, WeaponClass> = {
  holdOut: "pistol",
  lightPistol: "pistol",
  heavyPistol: "pistol",
  taser: "pistol",
  smg: "smg",
  shotgun: "shotgun",
  sportingRifle: "rifle",
  sniperRifle: "rifle",
  assaultRifle: "rifle",
  lmg: "heavy",
  mmg: "heavy",
  hmg: "heavy",
  assaultCannon: "heavy",
};

const AMMUNITION: Record<OldAmmunition, AmmunitionKind | undefined> = {
  regular: "regular",
  apds: "apds",
  explosive: "explosive",
  exExplosive: "exExplosive",
  gel: "gel",
  flechette: "flechette",
  shot: "flechette",
  sliver: "flechette",
  taserDart: undefined,
  dart: undefined,
};

const MELEE: Record<MeleeClass, [MeleeSkill, DamageKind]> = {
  edged: ["blade", "blade"],
  clubs: ["club", "blunt"],
  poleArms: ["polearm", "blade"],
  whips: ["whip", "blade"],
  fists: ["brawling", "blunt"],
  implants: ["brawling", "blade"],
  natural: ["brawling", "blade"],
};

/** High enough that no penalty in a code brings its Power down to the least allowed. */
const ANY_STRENGTH = 20;

/** `strength` is the one that the weapon is made for. Without it, a code such as `(Str+2)M` follows its wielder. */
export function convertDamage(name: Text, typed: string, kind: DamageKind, report: Report, strength?: number): Damage {
  const code = readDamage(typed, strength ?? ANY_STRENGTH);
  const formula = damageFor(code);
  const follows = strength === undefined && usesStrength(typed);
  const multiplier = follows ? code.power - ANY_STRENGTH : formula.multiplier;
  const byStrength = { die: phrase(`uni.die.${formula.die}`), plus: signed(multiplier) };
  const after = follows ? phrase("uni.sheet.damage.halved", byStrength) : formulaInWords(formula);
  report.change(name, typed, code.stun ? words("stun", { formula: after }) : after);
  const harm = code.stun ? ({ kind: "blunt", track: "endurance" } as const) : ({ kind, track: "life" } as const);
  return { die: formula.die, multiplier, addsStrength: follows, halved: follows, ...harm };
}

function ammunitionFor(name: Text, kind: OldAmmunition, report: Report): AmmunitionKind {
  if (!AMMUNITION[kind]) report.lose(name, words("lost.ammunition", { kind: phrase(`sr2.ammunition.${kind}`) }));
  return AMMUNITION[kind] ?? "regular";
}

/** Unisystem has no toxins to load, so it becomes plain gear. */
function isDartGun({ system }: Original<OldEffects>): boolean {
  return system.traits?.includes("dartGun") ?? false;
}

/** Those that become part of it. */
export function accessoriesOn(gun: Original, owner?: Original): Original<OldEffects>[] {
  const { _id } = gun;
  if (isDartGun(gun)) return [];
  return (owner?.items ?? []).filter(({ system }) => _id && "mountedOn" in system && system.mountedOn === _id);
}

/** There are no accessories in Unisystem, so what they give becomes the gun's own. */
function withAccessories(gun: Original<OldEffects>, report: Report, owner?: Original): Effects {
  const parts = [gun, ...accessoriesOn(gun, owner)].map(({ name, system }) => convertEffects(name, system, report));
  return {
    traits: [...new Set(parts.flatMap(({ traits }) => traits))],
    bonuses: parts.flatMap(({ bonuses }) => bonuses),
  };
}

interface Weapon<Class> extends OldEffects {
  weaponClass: Class;
  damage: string;
}

type Firearm = Weapon<OldClass> & { modes: Partial<Record<FireMode, boolean>>; magazine: Partial<Magazine> };

export const firearm: ItemConverter<Firearm> = (item, report, owner) => {
  const { weaponClass = "lightPistol", damage = "6L", modes = {}, magazine = {} } = item.system;
  if (isDartGun(item)) {
    report.lose(item.name, words("lost.effect"));
    return [remade(item, "uniGear", {})];
  }
  const { capacity = 10, rounds = capacity, kind = "regular" } = magazine;
  const system = {
    damage: convertDamage(item.name, damage, "bullet", report),
    weaponClass: CLASSES[weaponClass],
    fire: modes.FA ? "auto" : modes.BF ? "burst" : "single",
    magazine: { capacity, rounds, kind: ammunitionFor(item.name, kind, report) },
  };
  return [remade(item, "uniRangedWeapon", { ...system, ...withAccessories(item, report, owner) })];
};

export const ammunition: ItemConverter<{ kind: OldAmmunition; quantity: number; fits: OldClass | "" }> = (
  item,
  report,
) => {
  const { kind: old = "regular", quantity = 10, fits } = item.system;
  const kind = ammunitionFor(item.name, old, report);
  report.change(item.name, phrase(`sr2.ammunition.${old}`), phrase(`uni.ammunition.${kind}`));
  return [remade(item, "uniAmmunition", { kind, quantity, fits: fits ? CLASSES[fits] : "" })];
};

export const melee: ItemConverter<Weapon<MeleeClass> & { reach: number; essence: number }> = (item, report) => {
  const { weaponClass = "edged", damage: code = "(Str)L", reach = 0, essence = 0 } = item.system;
  const [skill, kind] = MELEE[weaponClass];
  const damage = convertDamage(item.name, code, kind, report);
  if (reach !== 0) report.lose(item.name, words("lost.reach", { reach }));
  const weapon = remade(item, "uniMeleeWeapon", { skill, damage, ...convertEffects(item.name, item.system, report) });
  // A weapon has no Essence cost there, so an implanted one is a piece of ware as well.
  const implant = { name: words("implant", { name: item.name }), type: "uniWare", system: { essence } };
  return essence > 0 ? [weapon, implant] : [weapon];
};

function toHand(quantity: number): Magazine {
  return { capacity: Math.max(1, quantity), rounds: quantity, kind: "regular" };
}

type Projectile = Weapon<ProjectileClass> & { quantity: number; strengthMinimum: number };

export const projectile: ItemConverter<Projectile> = (item, report) => {
  const { weaponClass = "thrownKnife", damage: code = "(Str)L", quantity = 1, strengthMinimum } = item.system;
  const thrown = weaponClass === "thrownKnife" || weaponClass === "shuriken";
  const damage = convertDamage(item.name, code, "blade", report, (!thrown && strengthMinimum) || undefined);
  const system = { damage, weaponClass: thrown ? "thrown" : "bow", magazine: toHand(quantity) };
  return [remade(item, "uniRangedWeapon", { ...system, ...convertEffects(item.name, item.system, report) })];
};

export const explosive: ItemConverter<{ delivery: string; damage: string; quantity: number }> = (item, report) => {
  const { delivery = "standard", damage: code = "10S", quantity = 1 } = item.system;
  const damage = convertDamage(item.name, code, "blade", report);
  report.lose(item.name, words("lost.blast"));
  const weaponClass = ["standard", "aerodynamic"].includes(delivery) ? "thrown" : "heavy";
  return [remade(item, "uniRangedWeapon", { damage, weaponClass, magazine: toHand(quantity) })];
};
