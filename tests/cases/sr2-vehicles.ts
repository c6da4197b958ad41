import { parseDamage, woundAt } from "../../src/engine/sr2/damage.ts";
import type { Blow } from "../../src/engine/sr2/resistance/blow.ts";
import { impactOf } from "../../src/engine/sr2/resistance/resisters.ts";
import { hullDefence, hullDice } from "../../src/engine/sr2/vehicles/armour.ts";
import { minigunVents, type Venting } from "../../src/engine/sr2/vehicles/vent-rule.ts";
import type { Op } from "./answer.ts";

interface VehicleHit {
  damage: string;
  basePower: number;
  armourPiercing: boolean;
  body: number;
  armour: number;
}

export const SR2_VEHICLE_OPS: Record<string, Op> = {
  "sr2.vehicleHit"({ damage: code, body, armour, ...weapon }: VehicleHit, rules) {
    const damage = parseDamage(code);
    if (!damage) throw new Error(`${code} is not a damage code.`);
    const blow: Blow = { ...weapon, damage, armour: "ballistic", pool: "dodges", staging: "difference" };
    const { level, targets } = impactOf(blow, hullDefence({ body, armour, boxes: 0 }, 0), rules);
    if (level === 0) return { harmless: true };
    return { harmless: false, level: woundAt(level), tn: targets.body, dice: hullDice({ body, armour }) };
  },

  "sr2.minigunVents": (venting: Venting, rules) => ({ compensation: rules.get(minigunVents)(venting) }),
};
