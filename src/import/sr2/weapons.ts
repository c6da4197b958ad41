// Second-edition weapons of every kind, from whatever a file says of them.
import { keysOf } from "../../engine/core/options.ts";
import type { AmmunitionKind } from "../../engine/sr2/ammunition.ts";
import { parseDamage, type Damage } from "../../engine/sr2/damage.ts";
import type { Trait } from "../../engine/sr2/gear.ts";
import type { MeleeClass } from "../../engine/sr2/melee/weapons.ts";
import { WEAPON_CLASSES, type ProjectileClass, type WeaponClass } from "../../engine/sr2/ranges.ts";
import { damageAt } from "../../engine/sr2/strength-damage.ts";
import { BOW, GUN_CLASSES, GUN_MODELS, type Modes } from "../guns.ts";
import type { Data, ImportedActor, ImportedItem } from "../shape.ts";
import { meaningOf, type Patterns } from "../words.ts";
import { leave } from "../unread.ts";
import { bonusesOf } from "./bonuses.ts";
import { addAccessory, ammunitionKind } from "./gear.ts";

export interface WeaponFacts {
  name: string;
  kind: "firearm" | "melee" | "projectile" | "explosive";
  damage: string;
  key?: string | undefined;
  /** Any words for its class, beside its name. */
  category?: string | undefined;
  /** The ends of its four range bands, in metres. */
  ranges?: (number | undefined)[];
  modes?: Modes | undefined;
  capacity?: number | undefined;
  rounds?: number | undefined;
  loadedWith?: string | undefined;
  accessories?: string[];
  /** Built in, beside what its accessories give. */
  recoilCompensation?: number | undefined;
  smart?: boolean;
  reach?: number | undefined;
  quantity?: number | undefined;
  strengthMinimum?: number | undefined;
  concealability?: number | undefined;
  essence?: number | undefined;
  price?: number | undefined;
  description?: string;
}

const MELEE_WORDS: Patterns<MeleeClass> = [
  [/\bspurs?\b|\brazors?\b|cyber/i, "implants"],
  [/glove|knuckle|unarmed|fist/i, "fists"],
  [/whip|flail|chain\b/i, "whips"],
  [/staff|pole|spear|\baxe/i, "poleArms"],
  [/club|baton|\bsap\b|\bbat\b|mace/i, "clubs"],
  [/natural|bite|claw/i, "natural"],
  [/knife|knives|sword|katana|blade|dagger/i, "edged"],
];

export const PROJECTILE_WORDS: Patterns<ProjectileClass> = [
  [/light crossbow/i, "lightCrossbow"],
  [/heavy crossbow/i, "heavyCrossbow"],
  [/crossbow/i, "mediumCrossbow"],
  [BOW, "bow"],
  [/shuriken/i, "shuriken"],
  [/throwing/i, "thrownKnife"],
];

const LAUNCHERS: Patterns<Trait> = [
  [/(missile|rocket|multi)[^,]{0,12}launcher|^\((missile|rocket)\)/i, "rocketLauncher"],
  [/grenade launcher|^\(grenade\)/i, "grenadeLauncher"],
];

const DELIVERIES: Patterns<string> = [
  [/missile/i, "missile"],
  [/rocket/i, "rocket"],
  [/mini.?grenade/i, "launcher"],
  [/(?<!non-?)aerodynamic/i, "aerodynamic"],
];

const DAMAGE = /(\(STR(?: ?MIN\.?)?(?: ?[+-] ?\d)?\)|\b\d{1,2}) ?([LMSD][1-4]?)(?![A-Z\d])( ?\(F\))?( ?\(?STUN)?/;

/** The first code in the text, in our spelling: `(STR Min.+2)M` is `(Str+2)M`. */
export function damageIn(text: string): string | undefined {
  const [, power, level, flechette, stun] = DAMAGE.exec(text.toUpperCase()) ?? [];
  const spelt = power?.replace(/MIN\.?| /g, "").replace("STR", "Str");
  const code = `${spelt}${level}${flechette ? "(f)" : ""}${stun ? " Stun" : ""}`;
  return power && damageAt(code, 1) ? code : undefined;
}

/** The class whose guns have such a code and such modes. */
function classLike({ power, level, stun }: Damage, modes: Modes | undefined): WeaponClass {
  const automatic = modes?.BF === true || modes?.FA === true;
  if (stun) return "taser";
  if (level === 1) return power <= 5 ? "holdOut" : "lightPistol";
  if (level === 2) return automatic && power <= 7 ? "smg" : modes?.FA ? "assaultRifle" : "heavyPistol";
  if (level === 4) return "assaultCannon";
  if (modes?.FA) return power <= 8 ? "lmg" : power === 9 ? "mmg" : "hmg";
  return power >= 12 ? "sniperRifle" : power === 7 ? "sportingRifle" : "shotgun";
}

function statedClass({ name, category = "", ranges = [] }: WeaponFacts): WeaponClass | undefined {
  const named = meaningOf(GUN_CLASSES, `${category} ${name}`) ?? meaningOf(GUN_MODELS, name);
  const worded = named === "machinePistol" ? "lightPistol" : named;
  const reaching = keysOf(WEAPON_CLASSES).filter((key) =>
    WEAPON_CLASSES[key].limits.every((limit, band) => limit === ranges[band]),
  );
  return worded && reaching.includes(worded) ? worded : (reaching.at(-1) ?? worded);
}

function firearm(actor: ImportedActor, facts: WeaponFacts, damage: Damage): Data {
  const { name, modes, capacity, rounds, loadedWith = "", accessories = [], recoilCompensation } = facts;
  const weaponClass = statedClass(facts) ?? classLike(damage, modes);
  if (!statedClass(facts)) leave(actor, "weaponClass", name);
  if (!modes) leave(actor, "modes", name);
  if (!capacity) leave(actor, "capacity", name);
  const kind: AmmunitionKind = weaponClass === "taser" ? "taserDart" : (ammunitionKind(loadedWith) ?? "regular");
  if (loadedWith && kind === "regular" && !ammunitionKind(loadedWith)) leave(actor, "rounds", name, loadedWith);
  const held = capacity ? { capacity, rounds: Math.min(rounds ?? capacity, capacity) } : {};
  const isSmart = facts.smart === true || (/smart/i.test(name) && !accessories.some((part) => /smart/i.test(part)));
  return {
    weaponClass,
    modes,
    magazine: { ...held, kind },
    traits: [...(isSmart ? ["smartgun"] : []), ...(/minigun/i.test(name) ? ["minigun"] : [])],
    bonuses: bonusesOf({ recoilCompensation }),
  };
}

function explosive({ name, category = "", quantity }: WeaponFacts, damage: string): Partial<ImportedItem> {
  const words = `${name} ${category}`;
  const delivery = meaningOf(DELIVERIES, words) ?? "standard";
  const [warhead] = /offensive|defensive|concussion/i.exec(words) ?? [];
  const aliases = warhead ? [`${warhead} grenade`] : [];
  return { type: "sr2Explosive", aliases, system: { damage, delivery, quantity } };
}

function ofKind(actor: ImportedActor, facts: WeaponFacts): Partial<ImportedItem> | undefined {
  const { name, kind, category = "", reach, essence, quantity, strengthMinimum, concealability } = facts;
  const damage = damageIn(facts.damage);
  if (!damage) return undefined;
  if (kind === "melee") {
    const weaponClass = essence === undefined ? meaningOf(MELEE_WORDS, `${name} ${category}`) : "implants";
    const system = { damage, reach: reach && Math.min(reach, 9), essence, concealability };
    return { type: "sr2Melee", system, guessed: { weaponClass } };
  }
  if (kind === "projectile") {
    const weaponClass = meaningOf(PROJECTILE_WORDS, `${name} ${category}`);
    const system = { damage, quantity, strengthMinimum: strengthMinimum || undefined, concealability };
    return { type: "sr2Projectile", system, guessed: { weaponClass }, aliases: weaponClass ? [weaponClass] : [] };
  }
  const fixed = parseDamage(damage);
  if (kind === "explosive") return fixed && explosive(facts, damage);
  return fixed && { type: "sr2Firearm", system: { damage, concealability, ...firearm(actor, facts, fixed) } };
}

/** One whose damage cannot be read is kept as plain gear, and named. */
export function addWeapon(actor: ImportedActor, facts: WeaponFacts): void {
  const twins = actor.items.filter(({ name }) => name === facts.name).length;
  const { name, key = `weapon ${facts.name} ${twins}`, price, description = "", accessories = [] } = facts;
  const launcher = meaningOf(LAUNCHERS, `${name}, ${facts.category ?? ""}`) ?? meaningOf(LAUNCHERS, facts.damage);
  const made = launcher ? { system: { traits: [launcher] } } : ofKind(actor, facts);
  if (!made) leave(actor, "damage", name, facts.damage);
  const item = { name, key, description, type: "sr2Gear", ...made, system: { price, ...made?.system } };
  actor.items.push(item);
  for (const accessory of accessories) {
    addAccessory(actor, { name: accessory, mountedOn: item.type === "sr2Firearm" ? key : undefined });
  }
}
