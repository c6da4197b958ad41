// What the weapons of both editions have in common, as books and generators write it.
import { FIRE_MODES, type FireMode } from "../engine/sr2/gear.ts";
import { wholeOf } from "./lenient.ts";
import type { Patterns } from "./words.ts";

export type Modes = Record<FireMode, boolean>;

/** Collects the modes in `SA/BF/FA` or `SA.BF*`. Undefined if there are none. */
export function modesIn(text: string): Modes | undefined {
  const found: string[] = text.toUpperCase().match(/\b(SS|SA|BF|FA)\b/g) ?? [];
  return found.length > 0
    ? (Object.fromEntries(FIRE_MODES.map((mode) => [mode, found.includes(mode)])) as Modes)
    : undefined;
}

/** Classes of gun by their own names, as both editions key them. */
export const GUN_CLASSES = [
  [/hold.?out/i, "holdOut"],
  [/machine pistol/i, "machinePistol"],
  [/light pistol/i, "lightPistol"],
  [/heavy pistol/i, "heavyPistol"],
  [/taser/i, "taser"],
  [/smg\b|sub.?machine/i, "smg"],
  [/shotgun/i, "shotgun"],
  [/sniper/i, "sniperRifle"],
  [/(sport(s|ing)?|hunting) rifle/i, "sportingRifle"],
  [/(assault|battle) rifle/i, "assaultRifle"],
  [/lmg\b|light machine|minigun/i, "lmg"],
  [/mmg\b|medium machine/i, "mmg"],
  [/hmg\b|heavy machine/i, "hmg"],
  [/cannon/i, "assaultCannon"],
] as const;

type GunClass = (typeof GUN_CLASSES)[number][1];

/** A bow of any kind, and not an elbow spur. */
export const BOW = /(?<!\bel|rain)bows?\b/i;

/** Models that a stat block often names with no class and no statistics. */
export const GUN_MODELS: Patterns<GunClass> = [
  [/streetline|palm pistol|tiffani|raecor/i, "holdOut"],
  [/crusader|black scorpion|steyr tmp/i, "machinePistol"],
  [/light fire|american? l36|fichetti security|beretta.{0,7}(101|200)|seco ld|hammerli/i, "lightPistol"],
  [/predator|(max|ultra).?power|manhunter|warhawk|roomsweeper|viper|guardian/i, "heavyPistol"],
  [/super shock|ex shocker|pulsar/i, "taser"],
  [/uzi|hk.?227|mp.?5|ingram (smartgun|warrior)|ak.?97 carbine|colt cobra|sandler|sck model/i, "smg"],
  [/t.?250|enfield|mossberg|spas.?22|remington 990/i, "shotgun"],
  [/sm.?[34]\b|wa.?2[01]00|barrett?\b/i, "sniperRifle"],
  [/remington [79]50|ruger 100/i, "sportingRifle"],
  [/ak.?9[78]|fn.?har|colt m.?2[23]|ares alpha|xm30/i, "assaultRifle"],
  [/valiant|white knight/i, "lmg"],
];

/** The compendium's plain example of each class. */
export const GUN_ENTRIES: Record<GunClass, string[]> = {
  holdOut: ["Hold-out pistol"],
  machinePistol: ["Machine pistol"],
  lightPistol: ["Light pistol"],
  heavyPistol: ["Heavy pistol"],
  taser: ["Taser"],
  smg: ["Submachine gun", "SMG"],
  shotgun: ["Shotgun"],
  sniperRifle: ["Sniper rifle"],
  sportingRifle: ["Sporting rifle", "Light sporting rifle"],
  assaultRifle: ["Assault rifle"],
  lmg: ["Light machine gun"],
  mmg: ["Medium machine gun", "Light machine gun"],
  hmg: ["Heavy machine gun"],
  assaultCannon: ["Assault cannon"],
};

/** No real list of feeds has more characters. */
const LONGEST = 80;
const BELT = 100;

/** The rounds in the first of a weapon's feeds: `2x12(c)`, `10(ml)x4`, `50(c) or 100(belt)`. */
export function capacityOf(written: string): number | undefined {
  const [feed = ""] = written.slice(0, LONGEST).split(/\/| or /);
  const figures = feed.match(/\d+/g)?.map(Number) ?? [/belt/i.test(feed) ? BELT : 0];
  return wholeOf(figures.reduce((product, figure) => product * figure)) || undefined;
}
