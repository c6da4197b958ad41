// The declaration of a blast: its range, its scatter dice, and everyone whom it could catch.
import { AIM_POINT, metresApart, within, type Area } from "../area.ts";
import type { LauncherTrait } from "./launchers.ts";
import { possibleBursts, roundedPoint, type Flight } from "./landing.ts";
import type { Scattering } from "./scatter.ts";
import type { Blast, Explosive } from "./terms.ts";
import { reachOf, type Exposure, type Wave } from "./wave.ts";
import type { Fact, TestPlan } from "../card.ts";
import type { Form } from "../form.ts";
import type { Charge } from "../ledger.ts";
import type { Attempt, Plan } from "../ruleset.ts";
import { askRange } from "../targets.ts";
import { phrase, type Text } from "../text.ts";

const TYPED_RANGE = 10;

/** The part of an attempt that needs no character. */
export type Placing = Pick<Attempt<unknown>, "targets" | "area" | "form" | "rules">;

type Limits = readonly [number, number, number, number];

/** One way of getting an explosive there. */
export interface DeliveryOf<Skill> extends Pick<Flight, "scatterDice" | "perSuccess"> {
  /** Where each range band ends: in metres from a launcher, and in multiples of Strength from the hand. */
  limits: Limits;
  /** It does not arm any closer. */
  nearest: number;
  skill: Skill;
  launcher?: LauncherTrait;
  guided?: boolean;
}

/** With no token to throw from, the throw comes from the bottom of the map. */
export function flightFrom(range: number, area?: Area): Pick<Flight, "from" | "range"> {
  return { range, from: area?.own ? roundedPoint(area.own) : { ...AIM_POINT, y: range } };
}

/** `limits` are the range bands in metres. */
export function askBlastRange(
  { form, area }: Placing,
  { limits: bands, nearest, launcher }: DeliveryOf<string>,
  strength: number,
): { metres: number; limits: Limits } {
  const unit = launcher ? 1 : strength;
  const limits = [bands[0] * unit, bands[1] * unit, bands[2] * unit, bands[3] * unit] as const;
  const measured = area?.own ? { metres: metresApart(area.own, AIM_POINT) } : undefined;
  const metres = askRange(form, { usual: Math.max(TYPED_RANGE, nearest), max: limits[3] }, measured);
  if (metres < nearest) form.refuse("tooNearToArm", { metres, nearest });
  return { metres, limits };
}

export function waveOf({ falloff, radius }: Omit<Wave, "power">, power: number): Wave {
  return { power, falloff, radius };
}

export function reachFact(wave: Wave): Fact {
  return { label: phrase("blast.fact.reach"), value: phrase("blast.metres", { metres: reachOf(wave) }) };
}

/** The blast as it meets someone at the aim point. */
export function aimedBlast<Payload>(flight: Flight | null, wave: Wave, payload: Payload): Blast<Payload> {
  return { flight, wave, payload, exposure: { at: AIM_POINT } };
}

/** Takes one from the stack. */
export function spending({ id, name, quantity }: Explosive, form: Form, charge: Partial<Charge> = {}): Charge {
  if (quantity < 1) form.refuse("noneLeft", { item: name });
  return { ...charge, item: id, amounts: { ...charge.amounts, quantity: 1 } };
}

/** A blast that nobody rolls for. */
export function unthrown<Payload>(
  terms: Blast<Payload>,
  facts: Fact[],
  charges: Charge[] = [],
): TestPlan<Blast<Payload>> {
  return { label: phrase("blast.setOff"), modifiers: [], groups: {}, facts, charges, terms };
}

/** The scatter dice fall in the same click as the throw. */
export function withScatterDice<Payload>(
  action: TestPlan<Blast<Payload>>,
  { diagram }: Scattering,
): TestPlan<Blast<Payload>> {
  const { flight } = action.terms;
  if (!flight) return action;
  return {
    ...action,
    groups: { ...action.groups, direction: diagram.dice, scatter: flight.scatterDice },
    dieKinds: { ...action.dieKinds, direction: "d6", scatter: "d6" },
  };
}

/** Everyone whom any scatter could reach is on the card from the start, so that luck can change who is caught. */
export function planBlast<Payload>(
  { targets, area, form }: Placing,
  heading: { title: Text; subtitle: Text },
  test: TestPlan<Blast<Payload>>,
  scattering: Scattering,
): Plan<Blast<Payload>> {
  if (targets.length > 1) form.refuse("oneAimPoint");
  const action = withScatterDice(test, scattering);
  const { flight, wave } = action.terms;
  const opponent = targets[0]?.party ?? null;
  const bursts = flight && area ? possibleBursts(flight, scattering) : undefined;
  const near = area ? within(area, reachOf(wave), bursts) : [];
  // A linked actor with two tokens is hurt once, by the nearer.
  const listed = new Set([opponent?.uuid]);
  const bystanders = near.flatMap(({ party, at }) => {
    if (listed.has(party.uuid)) return [];
    listed.add(party.uuid);
    const exposure: Exposure = { at: roundedPoint(at) };
    const terms = { ...action.terms, exposure };
    return { action: { ...action, modifiers: [], facts: [], charges: [], terms }, opponent: party, sharesDice: true };
  });
  return { ...heading, notes: [], bouts: [{ action, opponent }], bystanders };
}
