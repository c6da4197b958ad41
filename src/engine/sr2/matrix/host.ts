// A system's nodes and IC, with their load and its alerts.
import type { Party } from "../../core/card.ts";
import { sum } from "../../core/modifiers.ts";
import { TRACK_LENGTH } from "../damage.ts";

export const NODE_KINDS = ["san", "spu", "cpu", "datastore", "ioPort", "slave"] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

export const COLOURS = {
  blue: { threshold: 1, iceReaction: 0 },
  green: { threshold: 2, iceReaction: 5 },
  orange: { threshold: 3, iceReaction: 7 },
  red: { threshold: 4, iceReaction: 9 },
};
type Colour = keyof typeof COLOURS;

export interface HostNode {
  id: string;
  name: string;
  kind: NodeKind;
  colour: Colour;
  rating: number;
  /** A link runs both ways, whichever end lists it. */
  links: string[];
  /** Deckers can jack in here. */
  entry: boolean;
  /** What a decker learns by browsing or reading it. */
  contents: string;
}

export const ICE_SHADES = {
  access: "white",
  barrier: "white",
  scramble: "white",
  killer: "grey",
  blaster: "grey",
  tarBaby: "grey",
  tarPit: "grey",
  trace: "grey",
  black: "black",
} as const;
export type IceKind = keyof typeof ICE_SHADES;

/** Load for each point of rating. Grey IC's is ours. */
const LOAD_BY_SHADE = { white: 0.5, grey: 1, black: 2 };

export interface Ice {
  id: string;
  kind: IceKind;
  rating: number;
  shifting: boolean;
  node: string;
  /** It sleeps unseen until there is an alert. */
  dormant: boolean;
  /** Above 0, it has noticed an intruder. */
  roused: number;
  damage: number;
  /** Taken from its Reaction. */
  slowed: number;
}

export interface Host {
  party: Party;
  nodes: readonly HostNode[];
  ice: readonly Ice[];
  /** How many alerts have been raised. */
  alarms: number;
  /** The personas that are inside. */
  visitors: readonly { node: string; load: number }[];
}

export const ALERTS = ["none", "passive", "active"] as const;
const [PASSIVE, ACTIVE] = [1, 2];

/** What IC and utilities lose in an overloaded node. */
export const OVERLOAD_PENALTY = 2;

type Stance = "dormant" | "watching" | "attacking" | "crashed";

export function thresholdOf({ colour }: Pick<HostNode, "colour">): number {
  return COLOURS[colour].threshold;
}

export function nodeIn({ nodes }: Pick<Host, "nodes">, id: string): HostNode | undefined {
  return nodes.find((node) => node.id === id);
}

export function areLinked(one: HostNode, other: HostNode): boolean {
  return one.links.includes(other.id) || other.links.includes(one.id);
}

export function iceIn({ ice }: Host, { id }: HostNode): Ice[] {
  return ice.filter(({ node }) => node === id);
}

export function fights({ kind }: Pick<Ice, "kind">): boolean {
  return ICE_SHADES[kind] !== "white";
}

/** An alert wakes dormant IC, and an active one sets it on any intruder. Both are our reading. */
export function stanceOf(ice: Ice, host: Host, alert = alertOf(host)): Stance {
  if (ice.damage >= TRACK_LENGTH) return "crashed";
  const hunting = alert >= ACTIVE && host.visitors.some(({ node }) => node === ice.node);
  if (fights(ice) && (ice.roused > 0 || hunting)) return "attacking";
  return ice.dormant && ice.roused === 0 && alert === 0 ? "dormant" : "watching";
}

export function isRunning(stance: Stance): boolean {
  return stance === "watching" || stance === "attacking";
}

export function iceLoad({ kind, rating, shifting }: Ice): number {
  return Math.ceil((rating + (shifting ? 1 : 0)) * LOAD_BY_SHADE[ICE_SHADES[kind]]);
}

export function maximumLoad(node: HostNode): number {
  return node.rating * thresholdOf(node);
}

/** IC that only an overload has woken is left out, or the overload would keep itself going. */
export function loadOn(host: Host, node: HostNode): number {
  const running = iceIn(host, node).filter((ice) => isRunning(stanceOf(ice, host, host.alarms)));
  const personas = host.visitors.filter((visitor) => visitor.node === node.id);
  return sum([...running.map(iceLoad), ...personas.map(({ load }) => load)]);
}

export function isOverloaded(host: Host, node: HostNode): boolean {
  return loadOn(host, node) > maximumLoad(node);
}

/** An index into `ALERTS`. An overload is a passive alert for as long as it lasts. */
export function alertOf(host: Host): number {
  const strained = host.nodes.some((node) => isOverloaded(host, node));
  return Math.min(ACTIVE, Math.max(host.alarms, strained ? PASSIVE : 0));
}

/** The rating that it rolls: half as much again on alert, and less in an overloaded node. */
export function iceRating(ice: Ice, host: Host): number {
  const node = nodeIn(host, ice.node);
  const alerted = alertOf(host) > 0 ? Math.floor(ice.rating * 1.5) : ice.rating;
  return Math.max(1, alerted - (node && isOverloaded(host, node) ? OVERLOAD_PENALTY : 0));
}

export function iceReaction(ice: Ice, host: Host): number {
  const { colour = "blue" } = nodeIn(host, ice.node) ?? {};
  return COLOURS[colour].iceReaction + iceRating(ice, host) - ice.slowed;
}
