import { applyDelta } from "../../common/changes.ts";
import { OWNERSHIP } from "../../common/constants.ts";
import { equals, getProperty } from "../../common/objects.ts";
import type { Data, DocumentName, Source } from "../../protocol.ts";
import { BooleanField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { DataModel, type ModelContext } from "../data/model.ts";
import { CONFIG, CONST, game, generation, ui } from "../state.ts";
import { forbid } from "../strict.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { canvas, type Placeable } from "./placeables.ts";
import type { Point, Scene } from "./scene.ts";
import { number, optionalText, type Schema, text } from "./schema.ts";
import type { User } from "./user.ts";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

function bar(attribute: string | undefined): SchemaField {
  return new SchemaField({ attribute: new StringField({ required: true, nullable: true, initial: attribute }) });
}

/** What a placed token shares with an actor's prototype token. */
export function tokenAppearance(): Schema {
  return {
    name: text(),
    actorLink: new BooleanField(),
    displayName: number(CONST.TOKEN_DISPLAY_MODES.NONE),
    displayBars: number(CONST.TOKEN_DISPLAY_MODES.NONE),
    disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE),
    width: number(1),
    height: number(1),
    texture: new SchemaField({ src: text(CONST.DEFAULT_TOKEN) }),
    sight: new ObjectField(),
    appendNumber: new BooleanField(),
    lockRotation: new BooleanField(),
    bar1: bar(game.system.primaryTokenAttribute),
    bar2: bar(game.system.secondaryTokenAttribute),
    flags: new ObjectField(),
  };
}

/** Each unlinked token's actor, with the data it was last built from. */
const synthetic = new WeakMap<TokenDocument, { actor: Actor; source: Source }>();

/** Where each moving token set out from. */
const gliding = new WeakMap<TokenDocument, Point>();
const GLIDE_MS = 1000;

export class TokenDocument extends Document {
  static override documentName: DocumentName = "Token";

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...tokenAppearance(),
      actorId: optionalText(),
      delta: new ObjectField({ nullable: true }),
      x: number(0),
      y: number(0),
      elevation: number(0),
      hidden: new BooleanField(),
      ...(generation === 14 && { level: text("defaultLevel0000") }),
    };
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    let built = synthetic.get(this);
    if (!built) {
      const source = this.$actorSource(base);
      // Built unprepared and remembered first, because its preparation may ask the token for its actor.
      const Class = CONFIG.Actor.documentClass;
      built = { actor: new Class(Class.$accept(source), { parent: this, fromParent: true }), source };
      synthetic.set(this, built);
      built.actor.reset();
    }
    return built.actor;
  }

  private $actorSource(base: Actor): Source {
    return applyDelta(base.$stored as Source, (this.$stored.delta ?? {}) as Data);
  }

  /** Rebuilds the synthetic actor, and returns it, only if its data has changed. */
  $refreshActor(): Actor | undefined {
    const built = synthetic.get(this);
    const source = built && this.baseActor && this.$actorSource(this.baseActor);
    if (!source || equals(source, built.source)) return undefined;
    built.source = source;
    return built.actor.$load(source);
  }

  override $load(source: Data, context?: ModelContext): this {
    return source === this.$stored ? this : super.$load(source, context);
  }

  protected override _initialize(context?: ModelContext): void {
    const from = { x: this.x, y: this.y };
    super._initialize(context);
    if (from.x !== undefined && (from.x !== this.x || from.y !== this.y)) {
      gliding.set(this, from);
      setTimeout(() => gliding.delete(this), GLIDE_MS);
    }
    this.$refreshActor();
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  get object(): Placeable | null {
    return (canvas().ready && canvas().tokens.placeables.find(({ document }) => document === this)) || null;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  /** Joins or leaves the viewed encounter. A GM starts one if there is none. */
  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (active === this.inCombat) return active;
    if (!active) await this.combatant?.delete();
    else if (game.combat || game.user.isGM) {
      const combat = game.combat ?? (await CONFIG.Combat.documentClass.createDocuments([{ active: true }]))[0];
      const { id: tokenId, actorId, hidden } = this;
      await combat?.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, hidden, sceneId: this.parent?.id }]);
    } else ui.notifications.warn("There is no encounter to join. Ask the GM to start one.");
    return this.inCombat;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  /** Without `at`, a token that has just been moved is still where it was, as during Foundry's animation. */
  getCenterPoint(at: Point = gliding.get(this) ?? this): Required<Point> {
    const size = this.parent?.grid.size ?? 100;
    return { x: at.x + (this.width * size) / 2, y: at.y + (this.height * size) / 2, elevation: this.elevation };
  }

  /** A derived value can be shown, but only a NumberField of the schema can be edited. */
  getBarAttribute(barName: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? this[barName].attribute;
    const system = this.actor?.system;
    if (!attribute || !system) return null;
    const isStored = (path: string): boolean =>
      system instanceof DataModel && system.schema.getField(path) instanceof NumberField;
    const found = getProperty(system, attribute);
    if (typeof found === "number") return { type: "value", attribute, value: found, editable: isStored(attribute) };
    const { value, max } = (found ?? {}) as Data;
    if (typeof value !== "number" || typeof max !== "number") return null;
    return { type: "bar", attribute, value, max, editable: isStored(`${attribute}.value`) };
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(synthetic.get(this)?.actor.apps ?? {})) app.close();
    if (userId !== game.userId) return;
    for (const combat of game.combats) {
      const ids = combat.getCombatantsByToken(this).map(({ id }) => id);
      void combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }
}

forbid(TokenDocument.prototype, "TokenDocument", ["effects", "overlayEffect", "actorData", "toggleActiveEffect"]);
