// What the inputs of an actor's sheet do, and what is dropped on it.
import { board } from "../../actions/crew.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import type { SafehouseItem } from "../../documents/item.ts";
import { explainingRefusals } from "../../platform/notices.ts";
import { changedChoice } from "../parts/fields.ts";
import { itemAt, rowOf, saveOnActor } from "./actor-actions.ts";
import { receiveItem } from "./drops.ts";
import { saveInput } from "./events.ts";
import type { ActorSheetType } from "./foundry-sheets.ts";
import { actorLayout } from "./layouts.ts";
import { mountOn } from "./mounts.ts";
import { inTurn, saveValue } from "./saving.ts";
import { previewChoice } from "./weapon-view.ts";

function itemUnder(actor: SafehouseActor, { target }: Event): SafehouseItem | undefined {
  return actor.items.get(rowOf(target as HTMLElement) ?? "");
}

export function previewInput(actor: SafehouseActor, event: Event): void {
  const [item, choice] = [itemUnder(actor, event), changedChoice(event)];
  if (item && choice) void previewChoice(item, event.target as HTMLElement, choice);
}

/** False for an input that Foundry's form saves. */
export function saveActorInput(sheet: ActorSheetType, event: Event): boolean {
  const input = event.target as HTMLInputElement;
  const { path, pool } = input.dataset;
  const choice = changedChoice(event);
  if (!path && !pool && !choice) return false;
  const { actor } = sheet;
  void saveInput(sheet, input, async (value) => {
    if (choice) return itemAt(actor, input).updateSystem({ choices: choice });
    if (path) return rowOf(input) ? saveValue(itemAt(actor, input), path, value) : saveOnActor(actor, path, value);
    const { leaving, holder = actor } = actorLayout(actor).pools.find(({ id }) => id === pool) ?? {};
    if (leaving) await holder.updateSystem(leaving(Number(value)));
  });
  return true;
}

/** A stranger's item is added. One of the actor's own is sorted among its kind, or mounted on another. */
export async function dropItem(
  actor: SafehouseActor,
  item: SafehouseItem,
  event: DragEvent,
  sort: () => Promise<SafehouseItem | null>,
): Promise<SafehouseItem | null> {
  const under = itemUnder(actor, event);
  if (item.parent?.uuid !== actor.uuid) return explainingRefusals(() => receiveItem(actor, item, under));
  if (under?.type === item.type) return sort();
  return under && (await mountOn(under, item)) ? item : null;
}

export function dropPassenger(vehicle: SafehouseActor, passenger: SafehouseActor): Promise<SafehouseActor | null> {
  return explainingRefusals(() => inTurn(() => board(vehicle, passenger).then(() => passenger)));
}
