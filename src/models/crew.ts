// A vehicle's seats, which every edition stores alike. These functions read other actors, so none is for preparation.
import { controlFrom, controlsOf, isAboard, SEATS } from "../engine/core/crew.ts";
import type { Control, Helm, Seat, Seating } from "../engine/core/crew.ts";
import type { RuleBook } from "../engine/core/rules.ts";
import type { Character, Clock } from "../engine/core/ruleset.ts";
import { SYSTEM_ID } from "../platform/paths.ts";
import { DOWN } from "../platform/statuses.ts";
import * as field from "./fields.ts";
import { worldActors } from "./world-actors.ts";

type AnyActor = Actor.Implementation;

/** The uuids of the vehicles that an actor has been seated in. Only the actor's own owners can write it. */
const RIDES = `flags.${SYSTEM_ID}.rides`;

type CrewSchema = {
  crew: field.ListField<
    field.GroupField<{ uuid: field.TextField; name: field.TextField; seat: field.ChoiceField<Seat> }>
  >;
  control: field.ChoiceField<Control>;
};

export function crewSchema(drone: boolean): CrewSchema {
  const seating = field.group({ uuid: field.text(), name: field.text(), seat: field.choice(SEATS, "vehicle.seat") });
  return { crew: field.list(seating), control: field.choice(controlsOf(drone), "vehicle.control") };
}

/** `to` is the uuid of a vehicle in a compendium, and `delivered` the id of the actor that was made of it. */
type Keys = Record<"to" | "delivered", string>;
export type KeysField = field.GroupField<Record<keyof Keys, field.TextField>>;

export function keysField(): KeysField {
  return field.group({ to: field.text(), delivered: field.text() });
}

/** Set for an item that stands for a vehicle that was bought. */
export function keysOn({ system }: { system: object }): Keys | undefined {
  const { keys } = system as { keys?: Keys };
  return keys?.to ? keys : undefined;
}

export interface Crewed {
  readonly parent: AnyActor;
  readonly crew: Seating[];
  readonly control: Control;
  readonly isDrone: boolean;
  /** The vehicle as one member of its crew works it, or as it works itself. Its `character` is the driver's. */
  operatedBy(operator: AnyActor | undefined, clock: Clock, rules?: RuleBook): Character;
}

export interface CrewMember extends Seating {
  /** Undefined once the actor is deleted, and for a seat that is forced. */
  actor: AnyActor | undefined;
  /** Written into the list by somebody who does not own the actor. */
  forced?: boolean;
}

export function crewedModel(actor: { system: object } | null | undefined): Crewed | undefined {
  return actor && "operatedBy" in actor.system ? (actor.system as Crewed) : undefined;
}

function vehiclesInWorld(): Crewed[] {
  return worldActors(crewedModel).flatMap((actor) => crewedModel(actor) ?? []);
}

/** The vehicles that are unlinked tokens on a scene. */
function copiesOn(scene: Scene | null | undefined): Crewed[] {
  const inWorld = worldActors(crewedModel);
  const copies = scene?.tokens.filter(
    ({ actorLink, actorId }) => !actorLink && inWorld.some(({ id }) => id === actorId),
  );
  return (copies ?? []).flatMap(({ actor }) => crewedModel(actor) ?? []);
}

function ridesOf(rider: AnyActor): string[] {
  return (foundry.utils.getProperty(rider, RIDES) as string[] | undefined) ?? [];
}

/** Any owner of a vehicle can write its list. So unless they all own the rider too, the rider must name the vehicle. */
function isVouchedFor(rider: AnyActor, vehicle: AnyActor): boolean {
  // An unlinked token starts with the crew of the actor that it is made from.
  if (ridesOf(rider).some((uuid) => uuid === vehicle.uuid || uuid === `Actor.${String(vehicle.id)}`)) return true;
  const owns = (user: User.Implementation, actor: AnyActor): boolean => actor.testUserPermission(user, "OWNER");
  return !game.users.some((user) => owns(user, vehicle) && !owns(user, rider));
}

/** Every seat counts until a GM has begun the world's records, with `keepEarlierSeats`. */
function hasAgreed(rider: AnyActor, vehicle: AnyActor): boolean {
  return isVouchedFor(rider, vehicle) || !game.settings.get(SYSTEM_ID, "gms").present;
}

/** Notes on a rider that they have taken a seat in a vehicle, or left it. */
export async function agreeToRide(rider: AnyActor, { uuid }: AnyActor, agrees: boolean): Promise<void> {
  const others = ridesOf(rider).filter((ride) => ride !== uuid);
  await rider.update({ [RIDES]: agrees ? [...others, uuid] : others } as Actor.UpdateData);
}

/** For an actor whose owners are about to change. If it is a vehicle, those who are seated stay so. */
export async function keepSeats(actor: AnyActor): Promise<void> {
  const vehicle = crewedModel(actor);
  for (const member of vehicle ? crewOf(vehicle) : [])
    if (member.actor?.isOwner) await agreeToRide(member.actor, actor, true);
}

/** For a world whose riders took their seats without naming the vehicle. */
export async function keepEarlierSeats(): Promise<void> {
  for (const vehicle of [...vehiclesInWorld(), ...game.scenes.contents.flatMap(copiesOn)])
    for (const { actor } of crewOf(vehicle))
      if (actor && !isVouchedFor(actor, vehicle.parent)) await agreeToRide(actor, vehicle.parent, true);
}

export function crewOf({ crew, parent }: Crewed): CrewMember[] {
  return crew.map((seating) => {
    const found: unknown = fromUuidSync(seating.uuid as `Actor.${string}`, { strict: false });
    const fits = found instanceof CONFIG.Actor.documentClass && found.isCharacter && !crewedModel(found);
    if (!fits || found.model.ruleset !== parent.model.ruleset) return { ...seating, actor: undefined };
    return hasAgreed(found, parent) ? { ...seating, actor: found } : { ...seating, actor: undefined, forced: true };
  });
}

export function isAble({ model, statuses }: AnyActor): boolean {
  return !model.condition && !DOWN.some((status) => statuses.has(status));
}

/** Those in one kind of seat who are in a state to use it. */
export function ableIn(vehicle: Crewed, wanted: Seat): AnyActor[] {
  return crewOf(vehicle).flatMap(({ actor, seat }) => (actor && seat === wanted && isAble(actor) ? actor : []));
}

export function driverOf(vehicle: Crewed): AnyActor | undefined {
  return ableIn(vehicle, "driver")[0];
}

/** Everyone whom a crash would hurt. */
export function aboard(vehicle: Crewed): AnyActor[] {
  const { control, isDrone } = vehicle;
  return crewOf(vehicle).flatMap(({ actor, seat }) => (actor && isAboard(seat, control, isDrone) ? actor : []));
}

/** How an operator works a vehicle, and by whose turns: their own if they are in a fight, or else the vehicle's. */
export function helmOf(vehicle: Crewed, operator: AnyActor | undefined, own: Clock): { helm: Helm; clock: Clock } {
  const { crew, control, isDrone: drone } = vehicle;
  if (!operator) return { helm: { drone, control: null }, clock: own };
  const seat = crew.find(({ uuid }) => uuid === operator.uuid)?.seat ?? "gunner";
  const theirs = operator.clock;
  return { helm: { drone, control: controlFrom(seat, control, drone) }, clock: theirs.turn ? theirs : own };
}

/** The vehicles in which someone has a seat: unlinked tokens on their scene first, then the world's actors. */
export function vehiclesWith(rider: AnyActor): Crewed[] {
  const scene = rider.token?.parent ?? game.scenes.active ?? game.scenes.current;
  return [...copiesOn(scene), ...vehiclesInWorld()].filter(
    ({ crew, parent }) => crew.some(({ uuid }) => uuid === rider.uuid) && hasAgreed(rider, parent),
  );
}

/** An NPC answers attacks unasked, which must never spend a player's dice. */
export function hasNoPlayerDriver(vehicle: Crewed): boolean {
  return !driverOf(vehicle)?.hasPlayerOwner;
}
