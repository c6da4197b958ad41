// A host's rating, as people type it, and its IC.
import type { Possession } from "../character.ts";

const SECURITY_CODES = ["Blue", "Green", "Orange", "Red"] as const;
export const SUBSYSTEMS = ["access", "control", "index", "files", "slave"] as const;
export type Subsystem = (typeof SUBSYSTEMS)[number];

interface HostRating {
  code: (typeof SECURITY_CODES)[number];
  value: number;
  subsystems: Record<Subsystem, number>;
}

/** What manoeuvres have won: Turns out of sight, and bonuses to the next defence and the next attack. */
export const EDGES = ["evading", "parrying", "positioned"] as const;
export type Edges = Record<(typeof EDGES)[number], number>;

export interface Host extends Possession, HostRating, Edges {
  kind: "host";
}

/** Each kind adds its rating to one of the host's rolls. */
export const ICE_KINDS = ["killer", "black", "probe", "scout", "shield"] as const;
export type IceKind = (typeof ICE_KINDS)[number];

export interface Ice extends Possession {
  kind: "ice";
  does: IceKind;
  rating: number;
  damage: number;
}

const POINTS_PER_RATING = 8;

/** The damage that an icon can take, from its Bod or, for IC, from its rating. */
export function iconPoints(rating: number): number {
  return rating * POINTS_PER_RATING;
}

export function isAttackIce(does: IceKind): boolean {
  return does === "killer" || does === "black";
}

const HOST_RATING = /^([a-z]+)[-–—−]?([1-9]\d?(?:\/[1-9]\d?){5})$/;

/** Reads `Red-6/10/12/10/9/9`, in any letter case and spacing. */
export function parseHostRating(typed: string): HostRating | undefined {
  // A space inside a number may be a missing slash, and closing it up would be a guess.
  if (/\d\s+\d/.test(typed)) return undefined;
  const [, colour, numbers = ""] = HOST_RATING.exec(typed.replace(/\s/g, "").toLowerCase()) ?? [];
  const code = SECURITY_CODES.find((name) => name.toLowerCase() === colour);
  const [value = 0, access = 0, control = 0, index = 0, files = 0, slave = 0] = numbers.split("/").map(Number);
  return code && { code, value, subsystems: { access, control, index, files, slave } };
}

export function formatHostRating({ code, value, subsystems }: HostRating): string {
  return `${code}-${[value, ...SUBSYSTEMS.map((name) => subsystems[name])].join("/")}`;
}
