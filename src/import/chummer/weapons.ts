import { sum } from "../../engine/core/modifiers.ts";
import type { Delivery } from "../../engine/sr4/blast/explosives.ts";
import { AMMUNITION, type Shift } from "../../engine/sr4/combat/ammunition.ts";
import { MELEE_SKILLS, type MeleeSkill, type WeaponClass } from "../../engine/sr4/combat/weapons.ts";
import { formatPenetration, type Penetration } from "../../engine/sr4/damage-code.ts";
import type { Trait } from "../../engine/sr4/gear.ts";
import { capacityOf } from "../guns.ts";
import { wholeOf } from "../lenient.ts";
import type { Data, ImportedItem } from "../shape.ts";
import { leave } from "../unread.ts";
import { meaningOf, type Patterns } from "../words.ts";
import { nodesAt, textOf, type XmlNode } from "../xml.ts";
import { effectsOf, englishOf, flagOf, goodsOf, itemOf, lines, nameOf } from "./entry.ts";
import type { Context } from "./entry.ts";
import { classNamed, damageOf, modesOf, penetrationsOf, recoilOf, roundsNamed } from "./notation.ts";
import { skillKeyOf } from "./skills.ts";
import type { Stock } from "./stock.ts";

const DELIVERIES: Patterns<Delivery> = [
  [/mini.?grenade/i, "launcher"],
  [/missile/i, "missile"],
  [/rocket|round:|torpedo/i, "rocket"],
  [/aerodynamic/i, "aerodynamic"],
  [/grenade|mine:|bomb/i, "standard"],
];

const LAUNCHERS: Patterns<Trait> = [
  [/^(as )?grenade/i, "grenadeLauncher"],
  [/^(as )?(missile|rocket)/i, "rocketLauncher"],
];

const MELEE_CATEGORIES: Patterns<MeleeSkill> = [
  [/exotic/i, "exoticMelee"],
  [/blade/i, "blades"],
  [/club/i, "clubs"],
];

/** For a weapon of a kind that has no class of ours. */
const NEAREST_CLASSES: Patterns<WeaponClass> = [
  [/vehicle|gunnery|heavy weapons/i, "hmg"],
  [/rifle|longarms|laser/i, "sportingRifle"],
];

function compensating(value: number): Data[] {
  return value > 0 ? [{ stat: "recoilCompensation", value, tests: "all" }] : [];
}

/** A data file only names what a weapon comes with, so that has no `rc` of its own. */
function fittingsOf(weapon: XmlNode): XmlNode[] {
  return ["accessories/accessory", "weaponmods/weaponmod", "mods/weaponmod", "mods/mod"].flatMap((path) =>
    nodesAt(weapon, path),
  );
}

export function accessoryOf(node: XmlNode, context: Context): ImportedItem {
  const parts = nodesAt(node, "gears/gear");
  const bonuses = compensating(recoilOf(textOf(node, "rc")));
  return itemOf(node, "sr4Accessory", { ...goodsOf(node), ...effectsOf([node, ...parts], context), bonuses }, parts);
}

/** A save's figure already counts what the weapon came with, and a print file's all that is on it. */
function ownRecoil(weapon: XmlNode, { printed }: Context): number {
  const counted = fittingsOf(weapon).filter((node) => printed || flagOf(node, "included"));
  return recoilOf(textOf(weapon, "rc")) - sum(counted.map((node) => recoilOf(textOf(node, "rc"))));
}

function classOf(node: XmlNode, context: Context): WeaponClass {
  const clues = [textOf(node, "range"), englishOf(node, "category"), textOf(node, "useskill"), englishOf(node, "name")];
  const known = clues.map(classNamed).find(Boolean);
  if (!known) leave(context, "weaponKind", nameOf(node), englishOf(node, "category"));
  return known ?? meaningOf(NEAREST_CLASSES, clues.join(" ")) ?? "lightPistol";
}

function rangedOf(node: XmlNode, ap: Penetration, stock: Stock, context: Context): Data {
  const weaponClass = classOf(node, context);
  const carried = weaponClass === "thrown" ? stock.takeFor(node) : undefined;
  const capacity = carried || (capacityOf(englishOf(node, "ammo")) ?? 1);
  const loaded = stock.nameOf(textOf(node, "ammoloaded")) ?? textOf(node, "currentammo");
  const kind = roundsNamed(loaded) ?? "regular";
  // Chummer leaves a gun empty until someone tracks its rounds. Such a gun comes loaded.
  const left = loaded ? wholeOf(textOf(node, "ammoremaining"), 0, capacity) : undefined;
  const shift: Shift = context.printed ? AMMUNITION[kind] : {};
  return {
    weaponClass,
    ap: formatPenetration(ap === "half" ? ap : ap - (shift.ap ?? 0)),
    modes: modesOf(textOf(node, "mode")),
    magazine: { capacity, rounds: left ?? capacity, kind },
    bonuses: compensating(ownRecoil(node, context)),
  };
}

function meleeOf(node: XmlNode): Data {
  const named = skillKeyOf(textOf(node, "useskill"));
  const skill = MELEE_SKILLS.find((key) => key === named) ?? meaningOf(MELEE_CATEGORIES, englishOf(node, "category"));
  return { skill: skill ?? "unarmedCombat", reach: wholeOf(textOf(node, "reach"), -9, 9) };
}

/** Undefined for one whose damage we cannot roll, such as a smoke grenade. */
function armedOf(node: XmlNode, stock: Stock, context: Context): ImportedItem | undefined {
  const written = textOf(node, "rawdamage") || englishOf(node, "damage");
  const damage = damageOf(written, context.strength);
  if (!damage) return undefined;
  const [ap, vehicleAp] = penetrationsOf(textOf(node, "ap"));
  if (damage.isPartial) leave(context, "secondEffect", nameOf(node), written);
  if (ap === undefined) leave(context, "ap", nameOf(node), textOf(node, "ap"));
  const common = { ...goodsOf(node), damage: damage.code, ap: formatPenetration(ap ?? 0) };

  const delivery = englishOf(node, "category") === "Gear" && meaningOf(DELIVERIES, englishOf(node, "name"));
  if (delivery) {
    const blast = { delivery, falloff: damage.falloff, radius: damage.radius, vehicleAp: wholeOf(vehicleAp, -99) };
    return itemOf(node, "sr4Explosive", { ...common, ...blast, quantity: stock.takeFor(node) });
  }
  const isMelee = /^(melee|nahkampf)/i.test(textOf(node, "type"));
  if (isMelee) return itemOf(node, "sr4MeleeWeapon", { ...common, ...meleeOf(node) });
  return itemOf(node, "sr4RangedWeapon", { ...common, ...rangedOf(node, ap ?? 0, stock, context) });
}

/** A launcher's damage is that of its load. Any other weapon with no code is kept as gear. */
function unarmedOf(node: XmlNode, isUnderbarrel: boolean, stock: Stock, context: Context): ImportedItem {
  const written = englishOf(node, "damage");
  const launches = meaningOf(LAUNCHERS, written);
  if (!launches) leave(context, "keptAsGear", nameOf(node), written);
  const system = { ...goodsOf(node), traits: launches ? [launches] : [] };
  if (isUnderbarrel) return itemOf(node, "sr4Accessory", system);
  const item = itemOf(node, "sr4Gear", { ...system, quantity: stock.takeFor(node) });
  return { ...item, description: lines(written, item.description ?? "") };
}

/** A weapon, and then all that is mounted on it. `place` keys one that has no guid. */
export function weaponOf(node: XmlNode, place: string, stock: Stock, context: Context, host?: string): ImportedItem[] {
  const item = armedOf(node, stock, context) ?? unarmedOf(node, host !== undefined, stock, context);
  const key = item.key ?? place;
  const fittings = fittingsOf(node).map((fitting) => ({
    key: `${key} ${nameOf(fitting)}`,
    ...accessoryOf(fitting, context),
    ...(flagOf(fitting, "installed", true) && { mountedOn: key }),
  }));
  const underbarrel = nodesAt(node, "underbarrel/weapon").flatMap((under, index) =>
    weaponOf(under, `${key} ${index}`, stock, context, key),
  );
  const mounting = host !== undefined && item.type === "sr4Accessory" && { mountedOn: host };
  return [{ ...item, key, ...mounting }, ...fittings, ...underbarrel];
}

/** Everyone can punch already, so Chummer's Unarmed Attack is left out. */
export function weaponsOf(nodes: readonly XmlNode[], stock: Stock, context: Context): ImportedItem[] {
  const seen = new Map<string, number>();
  return nodes.flatMap((node) => {
    const name = englishOf(node, "name");
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return name === "Unarmed Attack" ? [] : weaponOf(node, `${name} ${seen.get(name)}`, stock, context);
  });
}
