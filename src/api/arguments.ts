// What a macro may pass: a document, or its id or uuid.
import { refuse } from "../engine/core/text.ts";
import { ownedFigure, type Someone } from "../documents/parties.ts";
import type { RollRequest } from "../actions/draft.ts";
import { requestFor } from "../actions/items.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import { SafehouseMessage } from "../documents/chat-message.ts";
import { SafehouseItem } from "../documents/item.ts";

export type Options = Pick<RollRequest, "choices" | "targets" | "point" | "rollMode">;
export type ItemRef = SafehouseItem | string;
export type CardRef = SafehouseMessage | string;

export function itemAt(ref: ItemRef): SafehouseItem {
  const item: unknown = typeof ref === "string" ? fromUuidSync(ref as `Item.${string}`, { strict: false }) : ref;
  return item instanceof SafehouseItem ? item : refuse("itemGone");
}

export function ownedActor(who: Someone | undefined): SafehouseActor | undefined {
  return who === undefined ? undefined : ownedFigure(who).actor;
}

export function cardAt(ref: CardRef): SafehouseMessage {
  const message: unknown = typeof ref === "string" ? game.messages.get(ref) : ref;
  return message instanceof SafehouseMessage ? message : refuse("cardGone");
}

export function attackRequest(weapon: ItemRef, options: Options): RollRequest {
  const request = requestFor(itemAt(weapon));
  return { ...request, ...options, choices: { ...request.choices, ...options.choices } };
}
