import { OWNERSHIP } from "../../common/constants.ts";
import type { Data, DocumentName } from "../../protocol.ts";
import { ArrayField, BooleanField, DataField, HTMLField, SchemaField, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { game, generation } from "../state.ts";
import { forbid, guarded } from "../strict.ts";
import { drawMessage } from "../ui/message.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { audienceFor, modeIn } from "./modes.ts";
import { LinkField, number, optionalText, type Schema, typed } from "./schema.ts";
import { getSpeaker, getSpeakerActor, type Speaker } from "./speaker.ts";
import type { User } from "./user.ts";

/** A roll is stored as a JSON string, so only what `toJSON` gives survives. */
class RollField extends DataField {
  protected override cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override problemWith(value: unknown): string | undefined {
    return (JSON.parse(value as string) as Data).evaluated ? undefined : "must be an evaluated roll";
  }
}

/** Takes a user or a user's id. */
class RecipientField extends DataField {
  protected override cast(value: unknown): unknown {
    return value instanceof Document ? value.id : value;
  }
}

export class ChatMessage extends Document {
  static override documentName: DocumentName = "ChatMessage";
  static getSpeaker = getSpeaker;
  static getSpeakerActor = getSpeakerActor;

  declare author: User | null;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare style: number;
  declare timestamp: number;
  declare rolls: Roll[];
  declare whisper: string[];
  declare blind: boolean;

  static override defineSchema(): Schema {
    const speaker = { scene: optionalText(), token: optionalText(), actor: optionalText(), alias: new StringField() };
    return {
      ...super.defineSchema(),
      ...typed("ChatMessage", "base"),
      style: number(0),
      author: new LinkField("User", () => game.userId),
      timestamp: new DataField({ initial: () => Date.now() }),
      speaker: new SchemaField(speaker),
      content: new HTMLField(),
      flavor: new HTMLField(),
      rolls: new ArrayField(new RollField()),
      whisper: new ArrayField(new RecipientField()),
      blind: new BooleanField(),
      sound: optionalText(),
    };
  }

  static applyMode(data: Data, mode?: string): Data {
    return Object.assign(data, audienceFor(mode, data.whisper));
  }

  static applyRollMode(data: Data, mode?: string): Data {
    return Object.assign(data, audienceFor(mode, data.whisper));
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  applyMode(mode?: string): void {
    this.updateSource(audienceFor(mode, this.whisper));
  }

  applyRollMode(mode?: string): void {
    this.updateSource(audienceFor(mode, this.whisper));
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.$stored.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll still shows to everyone, as a masked placeholder. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (this.whisper.length === 0 || this.whisper.includes(game.userId)) return true;
    const hiddenFromAuthor = this.blind && (this.isRoll || generation === 14);
    return this.isAuthor && !hiddenFromAuthor;
  }

  override getUserLevel(user: User = game.user): number {
    return user.id === this.$stored.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  /** Until this runs, and so in the model's own preparation, `rolls` holds strings. */
  override prepareDerivedData(): void {
    const stored = this.$stored.rolls as string[];
    this.rolls = stored.flatMap(
      (json) => guarded("A stored roll could not be rebuilt", () => Roll.fromJSON(json)) ?? [],
    );
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = modeIn(options);
    if (mode) this.updateSource(audienceFor(mode, this.whisper));
  }

  renderHTML(): Promise<HTMLElement> {
    return drawMessage(this);
  }
}

const otherVersion = generation === 13 ? "applyMode" : "applyRollMode";
forbid(ChatMessage, "ChatMessage", [otherVersion]);
forbid(ChatMessage.prototype, "ChatMessage", [otherVersion, "user", "getHTML"]);
