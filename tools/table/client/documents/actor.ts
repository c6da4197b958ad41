import { grantedLevel } from "../../common/ownership.ts";
import { expandObject, getProperty } from "../../common/objects.ts";
import { applyChanges } from "../../common/changes.ts";
import type { Data, DocumentName } from "../../protocol.ts";
import type { Collection } from "../collection.ts";
import { SchemaField, StringField } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { CONFIG, CONST, game } from "../state.ts";
import { refuse } from "../strict.ts";
import { Document } from "./document.ts";
import { canvas, type Placeable } from "./placeables.ts";
import { EmbeddedField, listed, type Schema, typed } from "./schema.ts";
import { ActiveEffect, type Item } from "./simple.ts";
import { type TokenDocument, tokenAppearance } from "./token.ts";
import type { User } from "./user.ts";

function defaultImage(data: Data): string {
  return CONFIG.Actor.documentClass.getDefaultArtwork(data).img;
}

export class Actor extends Document {
  static override documentName: DocumentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare img: string;
  declare ownership: Record<string, number>;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;
  declare prototypeToken: Pick<TokenDocument, "name" | "actorLink" | "disposition" | "texture">;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...listed(),
      ...typed("Actor"),
      img: new StringField({ required: true, initial: defaultImage }),
      prototypeToken: new SchemaField(tokenAppearance()),
      items: new EmbeddedField("Item"),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  /** The unlinked token that this synthetic actor belongs to. */
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = game.documentTypes.Item ?? [];
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  /** The effects that show as icons on a token. */
  get temporaryEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active && effect.statuses.size > 0);
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  override getUserLevel(user: User = game.user): number {
    return this.pack ? super.getUserLevel(user) : grantedLevel(this.$stored, user.id);
  }

  protected override _initialize(context?: ModelContext): void {
    this.statuses = new Set();
    super._initialize(context);
  }

  /** Statuses are known from here on, so not yet in `prepareBaseData` or while items prepare. */
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    const active = [...this.allApplicableEffects()].filter((effect) => effect.active);
    this.statuses = new Set(active.flatMap((effect) => [...effect.statuses]));
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  getRollData(): Data {
    return this.system;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const data = ActiveEffect.$dataForStatus(statusId);
    const existing = this.effects.filter(({ id, statuses }) =>
      data._id ? id === data._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    if (overlay) data.flags = { core: { overlay } };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0];
  }

  /** Only tokens on the canvas count, so with no canvas there are none. */
  getActiveTokens(linked = false, document = false): (Placeable | TokenDocument)[] {
    if (!canvas().ready) return [];
    const own = canvas().tokens.placeables.filter(({ document: token }) =>
      this.token ? token === this.token : token.actorId === this.id && (token.actorLink || !linked),
    );
    return document ? own.map((placeable) => placeable.document) : own;
  }

  async getTokenDocument(data: Data = {}, context: ModelContext = {}): Promise<TokenDocument> {
    const prototype = { ...(this.$stored.prototypeToken as Data), actorId: this.id };
    return new CONFIG.Token.documentClass(applyChanges(prototype, expandObject(data)), { ...context, $borrowed: true });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const bar = getProperty(this.system, attribute) as { value: number; max: number };
    const total = value + (isDelta ? Number(isBar ? bar.value : bar) : 0);
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(total, 0), bar.max) }
      : { [`system.${attribute}`]: total };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = texture.src === CONST.DEFAULT_TOKEN ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if (this.isToken && ("items" in changes || "==items" in changes)) {
      refuse("A token's actor must change its items through the embedded-document methods");
    }
    return super._preUpdate(changes, options, user);
  }
}
