// The way into the cards, which load when the first one is drawn.
import { SafehouseMessage } from "../documents/chat-message.ts";
import { CardModel, RequestModel } from "../models/messages.ts";
import { Lazy } from "../platform/lazy.ts";

export const cards = new Lazy(async () => {
  const { keepCardsCurrent, paint, showsDiceAt } = await import("./card.ts");
  keepCardsCurrent();
  return { paint, showsDiceAt };
});

export function registerCards(): void {
  SafehouseMessage.paint = async (message, frame) => {
    const system: object = message.system;
    // A reply is read on its card, and an answer on its request.
    if (message.drawnOn !== undefined) frame.classList.add("safehouse-reply");
    else if (system instanceof CardModel || system instanceof RequestModel)
      await (await cards.load()).paint(message, frame);
  };
}
