// Wounds are always stored in the book's boxes. Ten-box tracks are a way of reading them, so switching the rule
// rewrites nothing. One of ten boxes is a fraction of a longer track, which is why stored wounds may have a decimal.
import type { Amounts } from "../core/ledger.ts";
import type { RuleBook } from "../core/rules.ts";
import { damageRule, TEN_BOXES, type Hurt } from "./damage-rules.ts";

export const TRACKS = ["physical", "stun"] as const;
export type Track = (typeof TRACKS)[number];

/** As stored. Physical past the end of its track is overflow. Read them through `monitorOf`. */
export type Wounds = Record<Track, number>;

type Condition = "unconscious" | "dying" | "dead";

/** The ratings that set the length of the tracks. */
export interface Frame {
  body: number;
  /** Null for a vehicle or an icon: it has one track, ignores Stun, and is wrecked when that track is full. */
  willpower: number | null;
}

/** A track as the table sees it. `boxes` includes overflow, so it may exceed `length`. */
interface TrackReading {
  boxes: number;
  length: number;
}

export interface Monitor extends Record<Track, TrackReading> {
  overflow: number;
  /** In dice: zero or less. */
  woundModifier: number;
  condition: Condition | undefined;
}

export const BOXES_PER_DIE = 3;

/** Amounts name their unit, so a card's wound lands the same whichever rule is in force when it is paid. */
const TENTHS: Record<Track, string> = { physical: "physicalTenths", stun: "stunTenths" };

function bookLength(rating: number): number {
  return 8 + Math.ceil(rating / 2);
}

function trackLength(rating: number, rules: RuleBook): number {
  return rules.get(damageRule).proportional ? TEN_BOXES : bookLength(rating);
}

function ratingFor(track: Track, { body, willpower }: Frame): number {
  return track === "physical" ? body : (willpower ?? 0);
}

/** Clears the residue that adding and taking back decimals leaves. */
function tidy(boxes: number): number {
  return Math.round(boxes * 10) / 10;
}

/** Stored boxes on a track of another length. Rounding never heals the last box or fills the track. */
function read(stored: number, rating: number, length: number): number {
  const [boxes, full] = [tidy(stored), bookLength(rating)];
  if (boxes <= 0) return 0;
  if (boxes >= full) return length + Math.ceil(tidy(boxes - full));
  return Math.min(Math.max(Math.round(tidy(boxes * length) / full), 1), length - 1);
}

/** The stored number that reads as so many boxes. Overflow counts box for box. */
function store(boxes: number, rating: number, length: number): number {
  const full = bookLength(rating);
  return boxes >= length ? full + boxes - length : tidy((Math.max(0, boxes) * full) / length);
}

function conditionOf({ physical, stun }: Record<Track, TrackReading>, frame: Frame): Condition | undefined {
  const overflow = physical.boxes - physical.length;
  if (frame.willpower === null) return overflow >= 0 ? "dead" : undefined;
  if (overflow > frame.body) return "dead";
  if (overflow > 0) return "dying";
  return overflow === 0 || stun.boxes >= stun.length ? "unconscious" : undefined;
}

/** Everything that follows from stored wounds under the rules in force. */
export function monitorOf(wounds: Wounds, frame: Frame, rules: RuleBook): Monitor {
  const reading = (track: Track): TrackReading => {
    const length = trackLength(ratingFor(track, frame), rules);
    return { boxes: read(wounds[track], ratingFor(track, frame), length), length };
  };
  const physical = reading("physical");
  const stun = frame.willpower === null ? { boxes: 0, length: 0 } : reading("stun");
  const diceLost = ({ boxes, length }: TrackReading): number => Math.floor(Math.min(boxes, length) / BOXES_PER_DIE);
  return {
    physical,
    stun,
    overflow: Math.max(0, physical.boxes - physical.length),
    woundModifier: 0 - diceLost(physical) - diceLost(stun),
    condition: conditionOf({ physical, stun }, frame),
  };
}

/** Adds boxes, or heals them, on a track of this length, keeping any part of a box that was there. */
function mark(stored: number, boxes: number, rating: number, length: number): number {
  if (boxes === 0) return stored;
  const before = read(stored, rating, length);
  const after = before + boxes;
  const moved = tidy(stored + store(after, rating, length) - store(before, rating, length));
  return after < length && read(moved, rating, length) === after ? moved : store(after, rating, length);
}

function land(wounds: Wounds, harm: Wounds, frame: Frame, lengthOf: (rating: number) => number): Wounds {
  const { body, willpower } = frame;
  const physical = (boxes: number): number => mark(wounds.physical, boxes, body, lengthOf(body));
  if (willpower === null) return { physical: physical(harm.physical), stun: wounds.stun };
  const length = lengthOf(willpower);
  const fits = Math.min(harm.stun, Math.max(0, length - read(wounds.stun, willpower, length)));
  return { physical: physical(harm.physical + harm.stun - fits), stun: mark(wounds.stun, fits, willpower, length) };
}

/**
 * Stored wounds after a card's amounts land on them: `physical` and `stun` in the book's boxes, or whatever
 * `harmOf` and `boxesOf` made. Negative amounts heal. Stun that does not fit its track goes onto Physical.
 */
export function takeDamage(wounds: Wounds, amounts: Amounts, frame: Frame): Wounds {
  const inBoxes = { physical: amounts.physical ?? 0, stun: amounts.stun ?? 0 };
  const inTenths = { physical: amounts[TENTHS.physical] ?? 0, stun: amounts[TENTHS.stun] ?? 0 };
  return land(land(wounds, inBoxes, frame, bookLength), inTenths, frame, () => TEN_BOXES);
}

/** So many boxes of a track as the table sees it, as a card's amounts. Negative boxes heal. */
export function boxesOf(boxes: number, track: Track, rules: RuleBook): Amounts {
  return boxes === 0 ? {} : { [rules.get(damageRule).proportional ? TENTHS[track] : track]: boxes };
}

/** Stored wounds after someone ticks a box or types a number. */
export function settingBoxes(wounds: Wounds, track: Track, boxes: number, frame: Frame, rules: RuleBook): Wounds {
  const change = Math.max(0, boxes) - monitorOf(wounds, frame, rules)[track].boxes;
  return takeDamage(wounds, boxesOf(change, track, rules), frame);
}

export function hurtBy(damage: number, resisted: number, rules: RuleBook): Hurt {
  return rules.get(damageRule).hurt(Math.max(0, damage - resisted));
}

/** A hurt as a card's amounts. A deadly injury runs one box past the track, which is what dying means. */
export function harmOf({ boxes, dying }: Hurt, track: Track, rules: RuleBook): Amounts {
  return boxesOf(dying ? boxes + 1 : boxes, track, rules);
}
