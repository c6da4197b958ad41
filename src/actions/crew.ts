// Seating a vehicle's crew, and settling which of them a roll belongs to.
import type { Party } from "../engine/core/card.ts";
import { freeSeat, reseated, seatsIn, type Seating } from "../engine/core/crew.ts";
import type { Form } from "../engine/core/form.ts";
import type { Character } from "../engine/core/ruleset.ts";
import { refuse } from "../engine/core/text.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import { actorOf, figureOf, mayObserve, partyOf, withOperator, type Figure } from "../documents/parties.ts";
import { ableIn, aboard, agreeToRide, crewedModel, crewOf, driverOf, type Crewed } from "../models/crew.ts";
import { rollOfItem } from "../models/roles.ts";

function modelOf(vehicle: SafehouseActor): Crewed {
  if (!vehicle.isOwner) refuse("notOwner", { name: vehicle.name });
  return crewedModel(vehicle) ?? refuse("notAVehicle", { name: vehicle.name });
}

/** A seat changes what its actor rolls, so it takes an owner of both to fill one. */
export async function board(vehicle: SafehouseActor, actor: SafehouseActor): Promise<void> {
  const model = modelOf(vehicle);
  const names = { name: actor.token?.name ?? actor.name, vehicle: vehicle.name };
  if (actor.pack || vehicle.pack) refuse("crewFromCompendium", names);
  if (!actor.isCharacter || crewedModel(actor)) refuse("cannotBoard", names);
  if (actor.model.ruleset !== vehicle.model.ruleset) refuse("mixedRulesets", names);
  if (!actor.isOwner) refuse("notOwner", names);
  const present = crewOf(model).filter((member) => member.actor);
  if (present.some(({ uuid }) => uuid === actor.uuid)) refuse("alreadyAboard", names);
  const armed = vehicle.items.some((item) => rollOfItem(item) !== undefined);
  const seat = freeSeat(present, model.isDrone, armed);
  // The list may still hold a driver who is deleted, or this actor in a seat that was forced on them.
  const others = model.crew.filter((one) => one.uuid !== actor.uuid && (seat !== "driver" || one.seat !== "driver"));
  await agreeToRide(actor, vehicle, true);
  await vehicle.updateSystem({ crew: [...others, { uuid: actor.uuid, name: names.name, seat }] satisfies Seating[] });
}

export async function changeSeat(vehicle: SafehouseActor, uuid: string, wanted: string): Promise<void> {
  const { crew, isDrone } = modelOf(vehicle);
  const seat = seatsIn(isDrone).find((offered) => offered === wanted) ?? refuse("notAllowed");
  await vehicle.updateSystem({ crew: reseated(crew, uuid, seat) });
}

export async function disembark(vehicle: SafehouseActor, uuid: string): Promise<void> {
  await vehicle.updateSystem({ crew: modelOf(vehicle).crew.filter((member) => member.uuid !== uuid) });
  const rider = figureOf(uuid)?.actor;
  if (rider?.isOwner) await agreeToRide(rider, vehicle, false);
}

/** Whoever makes a test, as the card names them and as the rules see them. */
export interface Roller {
  by: Party;
  character: Character;
}

/** Someone else's crew member is never rolled for, and their numbers stay out of the draft. */
function operating(vehicle: Crewed, party: Party, operator: SafehouseActor | undefined, form: Form): Roller {
  if (operator && !operator.isOwner) form.refuse("notYourCrew", { vehicle: party.name });
  const shown = operator && mayObserve(operator) ? operator : undefined;
  return { by: withOperator(party, operator), character: vehicle.operatedBy(shown, vehicle.parent.clock) };
}

/** A weapon goes to a gunner before the driver, and to the user's own before anyone else's. */
function askGunner(vehicle: Crewed, form: Form): SafehouseActor | undefined {
  const able = [...ableIn(vehicle, "gunner"), ...ableIn(vehicle, "driver")];
  const own = able.filter(({ isOwner }) => isOwner);
  const [first] = own;
  if (!first || own.length === 1) return first ?? able[0];
  const options = own.map(({ uuid, name, token }) => ({ value: uuid, label: token?.name ?? name }));
  const chosen = form.select("gunner", options, { initial: first.uuid });
  return own.find(({ uuid }) => uuid === chosen);
}

export function rollerOf(figure: Figure, subject: string, form: Form): Roller {
  const { actor } = figure;
  const vehicle = crewedModel(actor);
  if (!vehicle) return { by: partyOf(figure), character: actor.character };
  const operator = actor.items.has(subject) ? askGunner(vehicle, form) : driverOf(vehicle);
  return operating(vehicle, partyOf(figure), operator, form);
}

/** A vehicle's own roll is finished by whoever began it. What is done to it is answered by whoever drives it now. */
export function answererOf(actor: SafehouseActor, party: Party, began: boolean, form: Form): Roller {
  const vehicle = crewedModel(actor);
  // The card's author wrote the party, and an operator that they made up would be charged for the answer.
  if (!vehicle) return { by: withOperator(party, undefined), character: actor.character };
  return operating(vehicle, party, began ? actorOf(party.operator ?? null) : driverOf(vehicle), form);
}

/** Whose Karma or Edge a test can draw on, if this user may spend it. */
export function luckBehind(by: Party | null): Character | undefined {
  const [actor, operator] = [actorOf(by), actorOf(by?.operator ?? null)];
  if (!actor?.isOwner) return undefined;
  if (!crewedModel(actor)) return actor.character;
  return operator?.isOwner ? operator.character : undefined;
}

/** A vehicle and then everyone in it. */
export function partiesAboard(figure: Figure): Party[] | undefined {
  const vehicle = crewedModel(figure.actor);
  return vehicle && [figure, ...aboard(vehicle).flatMap((actor) => figureOf(actor) ?? [])].map(partyOf);
}
