import type { Data } from "../../../protocol.ts";
import type { ChatMessage } from "../../documents/chat-message.ts";
import { MODE_KEY, MODES } from "../../documents/modes.ts";
import { Hooks } from "../../hooks.ts";
import { CONFIG, game, generation } from "../../state.ts";
import { fault } from "../../strict.ts";
import { ApplicationV2 } from "../api/application.ts";
import { HandlebarsApplicationMixin } from "../api/parts.ts";
import { closest, element, find } from "../dom.ts";
import { type MenuEntry, menuEntry } from "../ux/context-menu.ts";
import { notifications } from "../ux/notifications.ts";
import { AbstractSidebarTab } from "./tab.ts";

const NOTICE_MS = 5000;

/** Foundry draws this many messages at first, and older ones only for a user who scrolls up. */
const BATCH_SIZE = 100;

function messageAt(target: HTMLElement): ChatMessage | undefined {
  return game.messages.get(closest(target, "[data-message-id]")?.dataset.messageId);
}

/** One message in a window. It is redrawn through the message's `apps`, and has none of the log's actions. */
class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
    window: { title: "Chat message" },
  };

  get message(): ChatMessage {
    return this.options.message as ChatMessage;
  }

  override _renderHTML(): Promise<HTMLElement> {
    return this.message.renderHTML();
  }

  override _replaceHTML(html: HTMLElement, content: HTMLElement): void {
    html.querySelectorAll(".message-metadata button").forEach((button) => button.remove());
    content.replaceChildren(element("ol", { class: "plain" }, html));
  }

  override async _onFirstRender(): Promise<void> {
    this.message.apps[this.id] = this;
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.message.apps, this.id);
  }
}

async function popOut(target: HTMLElement): Promise<void> {
  await new ChatPopout({ message: messageAt(target) }).render({ force: true });
}

export class ChatLog extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      deleteMessage: (_event: MouseEvent, target: HTMLElement) => messageAt(target)?.delete(),
      popOutMessage: (_event: MouseEvent, target: HTMLElement) => popOut(target),
    },
  };
  static override PARTS = {
    log: { template: "templates/sidebar/tabs/chat/log.hbs" },
    input: { template: "templates/sidebar/tabs/chat/input.hbs" },
  };

  readonly #notifications = element("ol", { id: "chat-notifications", class: "chat-log plain themed theme-light" });
  #drawing: Promise<unknown> = Promise.resolve();

  /** Foundry keeps this as a flag, which outlasts the window. */
  get isAtBottom(): boolean {
    if (!this.element) return true;
    const { scrollHeight, scrollTop, clientHeight } = find(".chat-scroll", this.element);
    return scrollHeight - scrollTop - clientHeight < 2;
  }

  override async _prepareContext(): Promise<Data> {
    return { modes: MODES, mode: game.settings.get("core", MODE_KEY) };
  }

  /** The log is drawn once. After that only single messages change, so `render()` redraws nothing. */
  override _canRender(): false | void {
    if (this.rendered) return false;
  }

  override async _onFirstRender(): Promise<void> {
    this._createContextMenu(this._getEntryContextOptions, ".message", { hookName: "getChatMessageContextOptions" });
    const mode = find<HTMLSelectElement>(".chat-form select", this.element);
    mode.addEventListener("change", () => void game.settings.set("core", MODE_KEY, mode.value));
    const input = find<HTMLTextAreaElement>(".chat-form textarea", this.element);
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      void this.#send(input);
    });

    if (!this.isPopout) this.#followMessages();
    await Promise.all(game.messages.contents.slice(-BATCH_SIZE).map((message) => this.updateMessage(message)));
  }

  #followMessages(): void {
    const update = (message: ChatMessage): Promise<unknown> =>
      Promise.all([this.updateMessage(message), this.popout?.rendered && this.popout.updateMessage(message)]);
    document.body.append(this.#notifications);
    Hooks.on("createChatMessage", async (message: ChatMessage) => {
      await update(message);
      if (message.visible) this.notify(message, { newMessage: true });
    });
    Hooks.on("updateChatMessage", update);
    Hooks.on("deleteChatMessage", update);
  }

  _getEntryContextOptions(): MenuEntry[] {
    return [menuEntry("Pop out", "fa-solid fa-up-right-from-square", true, popOut)];
  }

  override _onActivate(): void {
    this.scrollBottom();
  }

  scrollBottom(): void {
    const scroller = find(".chat-scroll", this.element);
    scroller.scrollTop = scroller.scrollHeight;
  }

  /** With another tab in front, a new message is drawn a second time, over the scene, for a user who wants that. */
  notify(message: ChatMessage, { newMessage = false } = {}): void {
    const { chatNotifications } = game.settings.get("core", "uiConfig") as Data;
    if (!newMessage || this.active || this.popout?.rendered || chatNotifications !== "cards") return;
    void this.#inOrder(async () => {
      const notice = this.#notifications.appendChild(element("li", { "data-message-id": message.id }));
      notice.append(await message.renderHTML());
      setTimeout(() => notice.remove(), NOTICE_MS);
    });
  }

  /** Adds, redraws or removes a message. In this log only, since nothing public says that it reaches the pop-out. */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#inOrder(async () => {
      await this.#draw(message);
      const notice = this.#notifications.querySelector(`[data-message-id="${message.id}"]`);
      if (!game.messages.has(message.id)) notice?.remove();
      else if (notice) notice.replaceChildren(await message.renderHTML());
    });
  }

  /** Drawing is asynchronous, so messages queue to keep their order. */
  async #inOrder(draw: () => Promise<void>): Promise<void> {
    this.#drawing = this.#drawing.then(draw).catch((error: unknown) => fault("Error drawing a chat message", error));
    await this.#drawing;
  }

  async #draw(message: ChatMessage): Promise<void> {
    if (!this.element) return;
    const log = find(".chat-log", this.element);
    const prior = [...log.children].findLast((drawn) => drawn.getAttribute("data-message-id") === message.id);
    if (!game.messages.has(message.id) || !message.visible) return prior?.remove();
    const html = await message.renderHTML();
    if (!log.isConnected) return;
    const following = this.isAtBottom;
    if (prior) prior.replaceWith(html);
    else log.append(html);
    if (!prior || following) this.scrollBottom();
  }

  async #send(input: HTMLTextAreaElement): Promise<void> {
    const typed = input.value.trim();
    if (!typed) return;
    input.value = "";
    try {
      await this.processMessage(generation < 14 ? typed : element("p", {}, typed).outerHTML);
    } catch (error) {
      input.value = typed;
      notifications.error(error as Error);
    }
  }

  async processMessage(content: string): Promise<unknown> {
    const { documentClass } = CONFIG.ChatMessage;
    const speaker = documentClass.getSpeaker();
    if (!Hooks.call("chatMessage", this, content, { user: game.user.id, speaker })) return undefined;
    const text = new DOMParser().parseFromString(content, "text/html").body.textContent ?? "";
    const [, command, formula = ""] = /^(\/\S+)\s*(.*)/s.exec(text) ?? [];
    if (!command) return documentClass.create({ content, speaker });
    const [DefaultRoll] = CONFIG.Dice.rolls;
    if (!DefaultRoll || !["/r", "/roll"].includes(command)) throw new Error(`${command} is not a chat command.`);
    return new DefaultRoll(formula).toMessage({ speaker });
  }
}
