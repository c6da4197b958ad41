// What ware takes from Essence and Magic.
import { essenceLeft, FULL_ESSENCE } from "../../core/gear.ts";
import { hundredths, sum } from "../../core/modifiers.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Sheet } from "../character.ts";
import { isAwakened } from "../magic.ts";
import { biowareEssence, lossGap } from "./rules.ts";

export interface Losses {
  cyberEssence: number;
  bodyIndex: number;
  otherLosses: number;
  grade: number;
}

interface Vitality {
  essence: number;
  bodyIndex: number;
  /** Before foci. */
  naturalMagic: number;
}

/** Essence and Magic for one of the Awakened. */
export function awakenedRatings(losses: Losses, rules: RuleBook): { essence: number; magic: number } {
  const { cyberEssence, bodyIndex, otherLosses, grade } = losses;
  const afterWare = hundredths(FULL_ESSENCE - cyberEssence - bodyIndex);
  return {
    essence: rules.get(biowareEssence) ? afterWare : hundredths(FULL_ESSENCE - cyberEssence),
    magic: Math.max(0, rules.get(lossGap)(Math.floor(afterWare), otherLosses) + grade),
  };
}

export function vitalityOf(sheet: Pick<Sheet, "gear" | "magic">, rules: RuleBook): Vitality {
  const left = essenceLeft(sheet.gear);
  const bodyIndex = hundredths(sum(sheet.gear.map((item) => item.bodyIndex ?? 0)));
  if (!isAwakened(sheet)) return { essence: left, bodyIndex, naturalMagic: 0 };
  const { lost: otherLosses = 0, grade = 0 } = sheet.magic ?? {};
  const losses = { cyberEssence: FULL_ESSENCE - left, bodyIndex, otherLosses, grade };
  const { essence, magic } = awakenedRatings(losses, rules);
  return { essence, bodyIndex, naturalMagic: magic };
}
