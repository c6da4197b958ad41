// Foundry's chat log, which knows nothing of a card that changes without being written to.
import { restoreFocus } from "../apps/focus.ts";

/** The members that we use. The v13 type definitions lack them. */
interface Log {
  readonly rendered: boolean;
  readonly element: HTMLElement;
  readonly isAtBottom: boolean;
  /** Still there for a while after it has been closed. */
  readonly popout: Log | undefined;
  scrollBottom(): Promise<void>;
  updateMessage(message: ChatMessage): Promise<void>;
  notify(message: ChatMessage, options: { newMessage: boolean }): void;
}

function chatLog(): Log {
  return ui.chat as unknown as Log;
}

function copyIn(root: ParentNode | null | undefined, { id }: ChatMessage): Element | null | undefined {
  return root?.querySelector(`[data-message-id="${String(id)}"]`);
}

/** In the sidebar, the popped-out log, the notifications and its own window. */
export async function redrawCard(card: ChatMessage): Promise<void> {
  const log = chatLog();
  const popout = log.popout?.rendered ? log.popout : undefined;
  const following = [log, popout].filter((one) => one?.isAtBottom);
  const poppedOut = copyIn(popout?.element, card);
  card.render();
  await log.updateMessage(card);
  // Unless the sidebar's log has passed the change on.
  if (poppedOut?.isConnected) await popout?.updateMessage(card);
  restoreFocus(({ dataset }) => dataset.messageId === card.id);
  // A card grows as it is answered, and its end is what the table is waiting for.
  for (const one of following) if (one?.rendered) await one.scrollBottom();
}

/** With the chat tab out of sight, Foundry shows each new message for a moment. A reply is hidden, so its card shows. */
export function announceCard(card: ChatMessage): void {
  const isShowing = copyIn(document.getElementById("chat-notifications"), card);
  if (card.isContentVisible && !isShowing) chatLog().notify(card, { newMessage: true });
}
