// Armour, ware, decks and whatever else is carried.
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { sizeOf, type Deck, type UtilityKind as OldUtility } from "../../sr2/matrix/deck.ts";
import type { IceKind as OldIce } from "../../sr2/matrix/host.ts";
import { costsOf, type Ware } from "../../sr2/ware/grades.ts";
import { armourClass, type Worn } from "../combat/armour.ts";
import { UTILITIES } from "../matrix/deck.ts";
import { iconPoints, type IceKind } from "../matrix/host.ts";
import { convertEffects, type OldEffects } from "./effects.ts";
import { armourStep, formulaInWords } from "./numbers.ts";
import { remade, words, type ItemConverter } from "./report.ts";
import { accessoriesOn } from "./weapons.ts";

interface Carried extends OldEffects {
  equipped: boolean;
  quantity: number;
  rating: number;
}

function coversOf(traits: readonly string[], isHide: boolean): Worn["covers"] {
  if (isHide) return { torso: true, arms: true, legs: true, head: true };
  if (traits.includes("helmet")) return { torso: false, arms: false, legs: false, head: true };
  const legs = ["heavyArmour", "clothing", "formFitting"].some((trait) => traits.includes(trait));
  return { torso: true, arms: legs || traits.includes("coat"), legs, head: false };
}

export function armourUnder(rules: RuleBook): ItemConverter<Carried & { ballistic: number; impact: number }> {
  return (item, report, owner) => {
    const { ballistic = 0, impact = 0, equipped, traits = [] } = item.system;
    const step = armourStep(ballistic, impact);
    const worn = armourClass(step, rules);
    const after = worn ? words("armourValue", { value: formulaInWords(worn) }) : words("noArmour");
    report.change(item.name, `${ballistic}/${impact}`, after);
    const covers = coversOf(traits, owner?.type === "sr2Critter");
    return [remade(item, "uniArmour", { step, covers, equipped, ...convertEffects(item.name, item.system, report) })];
  };
}

export const ware: ItemConverter<Carried & Ware> = (item, report) => {
  const { essence, bodyIndex, price } = costsOf(item.system);
  if (essence > 0) report.change(item.name, words("essence", { essence }), words("essence", { essence }));
  if (bodyIndex > 0) report.lose(item.name, words("lost.bodyIndex", { bodyIndex }));
  const { equipped } = item.system;
  return [remade(item, "uniWare", { essence, price, equipped, ...convertEffects(item.name, item.system, report) })];
};

export const gear: ItemConverter<Carried> = (item, report) => {
  const { equipped, quantity } = item.system;
  return [remade(item, "uniGear", { equipped, quantity, ...convertEffects(item.name, item.system, report) })];
};

/** It is kept as plain gear, though no rule uses it. */
export const keepsake: ItemConverter<Carried> = (item, report) => {
  report.lose(item.name, words("lost.effect"));
  return [remade(item, "uniGear", { quantity: item.system.quantity, rating: item.system.rating })];
};

/** One that is mounted has become part of its gun. */
export const accessory: ItemConverter<Carried> = (item, report, owner) => {
  const gun = owner?.items?.find((one) => accessoriesOn(one, owner).includes(item));
  if (!gun) return keepsake(item, report);
  report.change(item.name, words("accessory"), words("partOf", { gun: gun.name }));
  return [];
};

export const contact: ItemConverter<{ description: string; role: string }> = ({ name, img, system }) => [
  { name, img, type: "uniContact", system: { description: system.description, role: system.role } },
];

export const deck: ItemConverter<Omit<Deck, "persona"> & { equipped: boolean; persona: Partial<Deck["persona"]> }> = (
  item,
  report,
) => {
  const { mpcp = 3, hardening = 0, responseIncrease = 0, equipped, persona = {} } = item.system;
  const { bod = 2, evasion = 2, masking = 2, sensors: sensor = 2 } = persona;
  report.change(
    item.name,
    words("deckBefore", { bod, hardening }),
    words("deckAfter", { points: iconPoints(bod), hardening }),
  );
  report.lose(item.name, words("lost.memory"));
  if (responseIncrease > 0) report.lose(item.name, words("lost.response", { responseIncrease }));
  return [remade(item, "uniDeck", { mpcp, hardening, equipped, persona: { bod, evasion, masking, sensor } })];
};

type Program = Carried & { does: OldUtility; loaded: boolean; pricePerMp: number; staging: number };

export const utility: ItemConverter<Program> = (item, report) => {
  const { does: old = "attack", rating = 3, loaded, pricePerMp = 200, staging } = item.system;
  const does = UTILITIES.find((kind) => kind === old);
  if (!does) return keepsake(item, report);
  if (staging) report.lose(item.name, words("lost.staging", { staging }));
  report.change(item.name, rating, words("addsTo", { rating, to: phrase(`uni.matrix.helps.${does}`) }));
  return [remade(item, "uniUtility", { does, rating, loaded, price: sizeOf({ does: old, rating }) * pricePerMp })];
};

const ICE: Record<OldIce, IceKind> = {
  access: "probe",
  trace: "probe",
  barrier: "shield",
  scramble: "shield",
  tarBaby: "scout",
  tarPit: "scout",
  killer: "killer",
  blaster: "killer",
  black: "black",
};

export const ice: ItemConverter<{ description: string; iceKind: OldIce; rating: number }> = (
  { name, img, system },
  report,
) => {
  const { description, iceKind = "access", rating = 4 } = system;
  const does = ICE[iceKind];
  report.change(name, phrase(`sr2.matrix.ice.${iceKind}`), phrase(`uni.matrix.ice.${does}`));
  return [{ name, img, type: "uniIce", system: { description, does, rating } }];
};
