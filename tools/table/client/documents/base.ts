import { applyUpdate, embeddedIn, listOf } from "../../common/changes.ts";
import { OWNERSHIP } from "../../common/constants.ts";
import { expandObject, isPlainObject, randomID } from "../../common/objects.ts";
import { grantedLevel } from "../../common/ownership.ts";
import type { Data, DocumentName } from "../../protocol.ts";
import type { Collection } from "../collection.ts";
import { withoutWrites } from "../connection.ts";
import { ObjectField } from "../data/fields.ts";
import { DataModel, type ModelContext, TypeDataModel, type UpdateOptions } from "../data/model.ts";
import { ForcedReplacement } from "../data/operators.ts";
import { game } from "../state.ts";
import { guarded } from "../strict.ts";
import type { Document } from "./document.ts";
import { getDocumentClass } from "./lookup.ts";
import { modelFor, optionalText, type Schema } from "./schema.ts";
import type { User } from "./user.ts";

/**
 * The half of a document that needs no server: its data, its preparation and who owns it.
 * As in Foundry, a document is prepared inside its constructor, so subclasses `declare` their fields.
 */
export class BaseDocument extends DataModel {
  declare static documentName: DocumentName;

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare _id: string;
  declare _stats: { createdTime?: number; modifiedTime?: number; compendiumSource?: string | null };
  declare name: string;
  declare type: string;
  declare system: Data;
  declare flags: Record<string, Data | undefined>;

  static override defineSchema(): Schema {
    return { _id: optionalText(), flags: new ObjectField(), _stats: new ObjectField() };
  }

  static override migrateData(source: Data): Data {
    if (isPlainObject(source.system)) modelFor(this.documentName, source.type)?.migrateDataSafe(source.system);
    return source;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  /** Null until the document has been saved. */
  get id(): string {
    return this._id;
  }

  get uuid(): string {
    const scope = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [scope, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  protected get $typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    const field = embeddedIn(this.documentName).find((names) => names.includes(name))?.[1];
    if (!field) throw new Error(`${name} is not embedded in ${this.documentName}`);
    return Reflect.get(this, field) as Collection<Document>;
  }

  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  /** Every document directly inside this one. */
  $embeddedDocuments(): Document[] {
    return embeddedIn(this.documentName).flatMap(([name]) => this.getEmbeddedCollection(name).contents);
  }

  protected override _configure({ pack = null }: ModelContext): void {
    Object.defineProperty(this, "pack", { value: pack });
  }

  protected override _initialize(context: ModelContext = {}): void {
    super._initialize(context);
    if (!context.fromParent) prepareSafely(this);
  }

  /** Takes on new data from the server. */
  $load(source: Data, context: ModelContext = {}): this {
    this.$stored = context.fromParent ? source : this.$class.$accept(source);
    this._initialize(context);
    return this;
  }

  prepareData(): void {
    this.$typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.$typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    this.$embeddedDocuments().forEach(prepareSafely);
  }

  prepareDerivedData(): void {}

  protected override $migrateChanges(changes: Data): Data {
    if ("type" in changes || !this.schema.has("system")) return super.$migrateChanges(changes);
    return { ...super.$migrateChanges({ ...changes, type: this.type }), type: undefined };
  }

  override $planUpdate(changes: Data, options: UpdateOptions): { source: Data; difference: Data } {
    const own = expandObject(changes);
    const embedded: Data = {};
    for (const [name, field] of embeddedIn(this.documentName)) {
      if (options.recursive === false || !Array.isArray(own[field])) continue;
      const entries = listOf(own, field).flatMap((entry) => this.#planEmbedded(name, entry, options));
      if (entries.length > 0) embedded[field] = entries;
      Reflect.deleteProperty(own, field);
    }
    const { source, difference } = super.$planUpdate(own, options);
    if (source.type !== this.$stored.type && this.schema.has("system") && !replacesSystem(own, options)) {
      throw new Error("A document's type can change only in an update that force-replaces its system");
    }
    return { source: applyUpdate(this.documentName, source, embedded), difference: { ...difference, ...embedded } };
  }

  #planEmbedded(name: DocumentName, entry: Data, options: UpdateOptions): Data[] {
    const child = this.getEmbeddedDocument(name, entry._id as string);
    if (!child) return [getDocumentClass(name).$accept({ ...entry, _id: entry._id ?? randomID() })];
    const { difference } = child.$planUpdate(entry, options);
    return Object.keys(difference).length > 0 ? [{ ...difference, _id: child.id }] : [];
  }

  /** Embedded documents follow their parent. */
  getUserLevel(user: User = game.user): number {
    // In a compendium it is the user's role that counts.
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? OWNERSHIP.NONE;
    return this.parent?.getUserLevel(user) ?? grantedLevel(this.$stored, user.id);
  }

  testUserPermission(user: User, permission: number | keyof typeof OWNERSHIP, { exact = false } = {}): boolean {
    const wanted = typeof permission === "string" ? OWNERSHIP[permission] : permission;
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, _action: string): boolean {
    return this.testUserPermission(user, "OWNER");
  }

  get permission(): number {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
}

function prepareSafely(document: BaseDocument): void {
  withoutWrites(() => guarded(`Error preparing ${document.uuid}`, () => document.prepareData()));
}

function replacesSystem(changes: Data, { recursive }: UpdateOptions): boolean {
  return "==system" in changes || changes.system instanceof ForcedReplacement || recursive === false;
}
