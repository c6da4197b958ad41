import { SafehouseActor } from "./actor.ts";
import { SafehouseMessage } from "./chat-message.ts";
import { SafehouseCombat, SafehouseCombatant } from "./combat/index.ts";
import { SafehouseItem } from "./item.ts";
import { registerOwnership } from "./ownership.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof SafehouseActor;
    Item: typeof SafehouseItem;
    ChatMessage: typeof SafehouseMessage;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: SafehouseActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: SafehouseItem<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: SafehouseMessage<SubType>;
  }
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = SafehouseActor;
  CONFIG.Item.documentClass = SafehouseItem;
  CONFIG.ChatMessage.documentClass = SafehouseMessage;
  CONFIG.Combat.documentClass = SafehouseCombat;
  CONFIG.Combatant.documentClass = SafehouseCombatant;
  registerOwnership();
}
