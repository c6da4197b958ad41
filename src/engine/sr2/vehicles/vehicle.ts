// A vehicle as the rules see it: alone, or with someone at its controls.
import type { Helm } from "../../core/crew.ts";
import { keysOf } from "../../core/options.ts";
import type { RuleBook } from "../../core/rules.ts";
import { refuse } from "../../core/text.ts";
import type { Ratings, Sr2Character } from "../character.ts";
import { TRACK_LENGTH, trackLevel, woundModifier } from "../damage.ts";
import { bonusLines, type Gear } from "../gear.ts";
import { paceOf } from "../initiative-cycle.ts";
import type { SKILL_GROUPS } from "../skills.ts";

type VehicleSkill = (typeof SKILL_GROUPS.vehicle)[number];

export const VEHICLE_RATINGS = ["handling", "body", "armour", "signature", "autopilot"] as const;

/** What is written on a vehicle's sheet. Speeds are in metres a turn. */
export type VehicleSheet = Record<(typeof VEHICLE_RATINGS)[number] | "cruisingSpeed" | "topSpeed", number> & {
  skill: VehicleSkill;
};

export interface Vehicle extends VehicleSheet, Helm {
  boxes: number;
  /** Added to target numbers and taken from initiative. */
  damageModifier: number;
  /** The level of the operator's control rig while they are rigging, and otherwise 0. */
  rig: number;
}

/** By damage level. */
const SPEED_LEFT = [1, 1, 0.75, 0.5, 0];

const REACTION_PER_RIG_LEVEL = 2;

/** Ours: the book gives an autopilot no initiative. */
const REACTION_PER_AUTOPILOT = 2;

export function speedLeft(speed: number, boxes: number): number {
  return Math.floor(speed * (SPEED_LEFT[trackLevel(boxes)] ?? 0));
}

export function isDestroyed(boxes: number): boolean {
  return boxes >= TRACK_LENGTH;
}

export function vehicleOf({ vehicle, name }: Sr2Character): Vehicle {
  return vehicle ?? refuse("notAVehicle", { name });
}

/** A vehicle's ratings with nobody at the controls. */
export function machineRatings({ body, armour, autopilot }: VehicleSheet, boxes: number, rules: RuleBook): Ratings {
  const reaction = autopilot * REACTION_PER_AUTOPILOT;
  return {
    attributes: { body, quickness: 0, strength: 0, charisma: 0, intelligence: autopilot, willpower: 0 },
    naturalReaction: reaction,
    reaction,
    ...paceOf([], rules),
    essence: 0,
    bodyIndex: 0,
    limbs: [],
    combatPool: 0,
    magic: 0,
    magicPool: 0,
    protection: { ballistic: armour, impact: armour, dermal: false },
    woundModifier: woundModifier({ physical: boxes, stun: 0 }),
    condition: isDestroyed(boxes) ? "dead" : undefined,
  };
}

function rigLevel({ gear }: Sr2Character): number {
  return Math.max(0, ...bonusLines(gear, "controlRig", "other").map(({ value }) => value));
}

function riggedReaction({ naturalReaction }: Ratings, rig: number): number {
  return naturalReaction + rig * REACTION_PER_RIG_LEVEL;
}

/** While rigging, no other boost counts. The initiative cycles take a rig for wired reflexes, which is ours. */
function riggedPace(ratings: Ratings, rig: number, rules: RuleBook): Partial<Ratings> {
  const stats = { reaction: rig * REACTION_PER_RIG_LEVEL, initiativeDice: rig, wiredLevel: rig };
  const bonuses: Gear["bonuses"] = keysOf(stats).map((stat) => ({ stat, value: stats[stat], tests: "all" }));
  const pace = paceOf([{ id: "rig", name: "", traits: [], bonuses }], rules);
  return { ...pace, reaction: riggedReaction(ratings, rig) + pace.reactionShift };
}

/** The vehicle's hull, guns and damage, with its operator's skills, wounds, pools and Karma. */
export function crewed(
  machine: Sr2Character,
  sheet: VehicleSheet,
  helm: Helm,
  rules: RuleBook,
  operator?: Sr2Character,
): Sr2Character {
  const { ratings } = machine;
  const rig = operator && helm.control === "jumpedIn" ? rigLevel(operator) : 0;
  const vehicle = { ...sheet, ...helm, rig, boxes: machine.wounds.physical, damageModifier: ratings.woundModifier };
  if (!operator) return { ...machine, vehicle };
  const { skills, karma, threatRating, metatype, spent } = operator;
  return {
    ...machine,
    vehicle,
    skills,
    karma,
    threatRating,
    metatype,
    gear: [...operator.gear, ...machine.gear],
    spent: { ...machine.spent, combatPool: spent.combatPool, controlPool: spent.controlPool },
    ratings: {
      ...operator.ratings,
      ...(rig > 0 && riggedPace(operator.ratings, rig, rules)),
      // A mount takes the recoil, so the gunner's Strength is no help.
      attributes: { ...operator.ratings.attributes, body: sheet.body, strength: 0 },
      protection: ratings.protection,
      woundModifier: operator.ratings.woundModifier + ratings.woundModifier,
      condition: ratings.condition,
      places: undefined,
    },
  };
}

/** Only a rigger has one. A Threat Rating takes its place. */
export function controlPool({ vehicle, ratings, threatRating }: Sr2Character): number {
  return vehicle?.rig && threatRating === 0 ? riggedReaction(ratings, vehicle.rig) : 0;
}

export function controlPoolLeft(character: Sr2Character): number {
  return Math.max(0, controlPool(character) - (character.spent.controlPool ?? 0));
}
