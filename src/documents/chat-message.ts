import { CardModel, ReplyModel } from "../models/messages.ts";
import type { Audience } from "../platform/versions.ts";
import { wasGm } from "./ownership.ts";
import { isTemporary } from "./temporary.ts";

let repliesByCard: Map<string, Set<SafehouseMessage>> | undefined;

function fileReply(index: Map<string, Set<SafehouseMessage>>, message: SafehouseMessage): void {
  const { drawnOn } = message;
  if (drawnOn) index.set(drawnOn, (index.get(drawnOn) ?? new Set<SafehouseMessage>()).add(message));
}

/** Built once from the log and then kept current, so that a click costs the same however long the log is. */
function replyIndex(): Map<string, Set<SafehouseMessage>> {
  if (!repliesByCard) {
    repliesByCard = new Map();
    for (const message of game.messages.contents) fileReply(repliesByCard, message);
  }
  return repliesByCard;
}

export class SafehouseMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Draws our messages into Foundry's frame. Set at start-up, since documents do not import the cards. */
  static paint: (message: SafehouseMessage, frame: HTMLElement) => Promise<void>;

  /** For a reply, the card that it answers. */
  get cardId(): string | undefined {
    const system: object = this.system;
    return system instanceof ReplyModel ? system.cardId : undefined;
  }

  /** The message that shows this one: a reply's card, or the request that a card answers. */
  get drawnOn(): string | undefined {
    const system: object = this.system;
    return system instanceof CardModel ? system.requestId || undefined : this.cardId;
  }

  /** Foundry would show players a placeholder for each of the self-check's private rolls. */
  override get visible(): boolean {
    return isTemporary(this) ? this.isAuthor : super.visible;
  }

  /** By the server's clock, on which every client agrees. */
  get postedAt(): number {
    return this._stats.createdTime ?? this.timestamp;
  }

  /** When its author last changed it, so that an old message cannot be given new content. */
  get writtenAt(): number {
    const { lastModifiedBy, modifiedTime } = this._stats;
    return (lastModifiedBy === this.authorId ? modifiedTime : null) ?? this.postedAt;
  }

  /** It outlives the user, which `author` does not. */
  get authorId(): string {
    return this._source.author ?? "";
  }

  /** Whether its author was a GM when they wrote it. */
  get isByGm(): boolean {
    return wasGm(this.authorId, this.writtenAt);
  }

  get audience(): Audience {
    return { whisper: this.whisper.map(String), blind: this.blind };
  }

  /** The replies to this card, or the answers to this request, oldest first. */
  get replies(): SafehouseMessage[] {
    const replies = [...(replyIndex().get(this.id ?? "") ?? [])];
    return replies.sort((a, b) => a.postedAt - b.postedAt || (String(a.id) < String(b.id) ? -1 : 1));
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const frame = await super.renderHTML(options);
    await SafehouseMessage.paint(this, frame);
    return frame;
  }

  protected override _onCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.OnCreateOperation,
    userId: string,
  ): void {
    fileReply(replyIndex(), this);
    super._onCreate(data, options, userId);
  }

  protected override _onDelete(options: ChatMessage.Database.OnDeleteOperation, userId: string): void {
    replyIndex()
      .get(this.drawnOn ?? "")
      ?.delete(this);
    super._onDelete(options, userId);
  }
}
