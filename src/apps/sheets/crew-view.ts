// A vehicle's crew list, and what its layouts have in common.
import { seatsIn } from "../../engine/core/crew.ts";
import { CRASH, HANDLING } from "../../engine/core/driving.ts";
import { phrase } from "../../engine/core/text.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import { figureOf, mayRecognise, partyOf } from "../../documents/parties.ts";
import { crewedModel, crewOf, driverOf, isAble, type CrewMember } from "../../models/crew.ts";
import { translate } from "../../platform/language.ts";
import type { RollButton, Tab } from "./layout.ts";

export const DRIVING_BUTTONS: RollButton[] = [HANDLING, CRASH].map((subject) => ({
  procedure: "driving",
  subject,
  label: phrase(`vehicle.test.${subject}`),
}));

export function vehicleTabs(weapons: string[], stores: string[], ratings: Tab["overview"]): Tab[] {
  return [
    { id: "action", label: phrase("vehicle.tab.crew"), icon: "fa-users", lists: weapons },
    { id: "ratings", label: phrase("vehicle.tab.ratings"), icon: "fa-gauge-high", lists: stores, overview: ratings },
  ];
}

function memberView({ uuid, name, seat, actor, forced }: CrewMember, drone: boolean): object {
  const figure = actor && figureOf(actor);
  if (!figure) return { uuid, name, summary: translate(forced ? "vehicle.crew.forced" : "vehicle.crew.gone") };
  const party = partyOf(figure);
  const known = mayRecognise(party);
  return {
    uuid,
    name: known ? party.name : translate("card.unseen"),
    img: known && party.img,
    opens: known && actor.visible,
    summary: isAble(actor) ? "" : translate("vehicle.crew.down"),
    seats: seatsIn(drone).map((id) => ({ id, label: translate(`vehicle.seat.${id}`), taken: id === seat })),
  };
}

export function crewView(actor: SafehouseActor): object | undefined {
  const vehicle = crewedModel(actor);
  if (!vehicle) return undefined;
  return {
    members: crewOf(vehicle).map((member) => memberView(member, vehicle.isDrone)),
    driverless: !driverOf(vehicle) && translate(`vehicle.crew.${vehicle.isDrone ? "onItsOwn" : "noDriver"}`),
  };
}
