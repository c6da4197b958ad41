import type { SafehouseMessage } from "../documents/chat-message.ts";
import { mayReadDiceOf } from "../documents/parties.ts";
import { isTemporary } from "../documents/temporary.ts";
import { CardModel, ReplyModel } from "../models/messages.ts";
import type { Reply } from "../engine/core/replies.ts";
import { cards } from "./index.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollStart: (messageId: string | null, context: { blind?: boolean }) => void;
    }
  }
}

function mayShowDice(message: SafehouseMessage): boolean {
  const system: unknown = message.system;
  if (system instanceof CardModel) return system.card.bouts.every(({ action }) => mayReadDiceOf(action.by));
  const isReadable = (reply: Reply): boolean => {
    if (reply.kind === "respond") return mayReadDiceOf(reply.test.by);
    // This hook cannot wait, and until the card has been drawn it is unknown whose dice luck was spent on.
    return reply.kind !== "luck" || (cards.isLoaded && cards.now.showsDiceAt(message, reply));
  };
  return !(system instanceof ReplyModel) || system.replies.every(isReadable);
}

/** The Dice So Nice module animates every roll on a message, even those that the card keeps from this user. */
export function guardDiceSoNice(): void {
  Hooks.on("diceSoNiceRollStart", (messageId, context) => {
    const message = game.messages.get(messageId ?? "");
    if (message && (isTemporary(message) || !mayShowDice(message))) context.blind = true;
  });
}
