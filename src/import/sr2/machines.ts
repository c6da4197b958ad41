// Second-edition cyberdecks, their programs, and vehicles.
import { keysOf } from "../../engine/core/options.ts";
import { UTILITIES, type PersonaProgram } from "../../engine/sr2/matrix/deck.ts";
import { keyNamed } from "../lenient.ts";
import { importedActor, type ImportedActor } from "../shape.ts";
import { meaningOf, withoutBrackets, type Patterns } from "../words.ts";
import { leave } from "../unread.ts";

type Numbers<Name extends string> = Partial<Record<Name, number | undefined>>;

export interface DeckFacts extends Numbers<
  "mpcp" | "hardening" | "activeMemory" | "storageMemory" | "responseIncrease" | "price"
> {
  name: string;
  equipped: boolean;
  persona: Numbers<PersonaProgram>;
}

type VehicleFacts = Numbers<"handling" | "speed" | "body" | "armour" | "signature" | "autopilot" | "price"> & {
  name: string;
  isDrone: boolean;
  /** Any words for what sort of vehicle it is. */
  sort: string;
  notes: string;
};

const VEHICLE_SKILLS: Patterns<string> = [
  [/hover/i, "hovercraft"],
  [/vector|\blav\b|t-bird/i, "vectoredThrust"],
  [/rotor|roto-|copter|vtol/i, "rotorCraft"],
  [/aircraft|plane\b|wing\b|cessna|\bjet\b/i, "wingedPlane"],
  [/sail/i, "sailboat"],
  [/boat|yacht/i, "motorboat"],
  [/bike|cycle|scoot|harley|yamaha/i, "bike"],
];

export function addDeck(actor: ImportedActor, { name, mpcp, ...system }: DeckFacts): void {
  actor.items.push({ name, type: "sr2Deck", system: { ...system, mpcp: mpcp || undefined } });
}

export function addUtility(
  actor: ImportedActor,
  { name, rating, loaded }: { name: string; rating: number | undefined; loaded: boolean },
): void {
  const does = keyNamed(keysOf(UTILITIES), withoutBrackets(name).replace(/[ -][LMSD\d]$/, ""));
  if (!does) return leave(actor, "program", name, rating?.toString());
  actor.items.push({ name, type: "sr2Utility", aliases: [does], system: { does, rating: rating || 1, loaded } });
}

/** These files give one speed, which is the top speed. Cruising is a third of that. */
export function vehicleOf(facts: VehicleFacts, identity: string): ImportedActor {
  const { name, isDrone, sort, notes, speed, price, ...ratings } = facts;
  const skill = meaningOf(VEHICLE_SKILLS, `${sort} ${name}`);
  const vehicle = { ...ratings, skill, topSpeed: speed, cruisingSpeed: speed && Math.round(speed / 3) };
  return importedActor({
    name,
    identity,
    notes,
    type: isDrone ? "sr2Drone" : "sr2Vehicle",
    system: { vehicle, price },
  });
}
