import { getProperty } from "../../common/objects.ts";
import type { Data, DocumentName } from "../../protocol.ts";
import type { ModelContext } from "../data/model.ts";
import { fromKeyOperators } from "../data/operators.ts";
import { game } from "../state.ts";
import { forbid, guarded, refuse } from "../strict.ts";
import { sheetFor } from "../ui/sheets.ts";
import { BaseDocument } from "./base.ts";
import { askNameAndType } from "./create-dialog.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./database.ts";
import { fromUuid, getDocumentClass } from "./lookup.ts";
import type { User } from "./user.ts";

/** A window that shows a document, and is redrawn when it changes. */
export interface DocumentWindow {
  render(options: Data): unknown;
  close(): unknown;
}

function checkFlagScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope)) refuse(`"${scope}" is not a valid flag scope`);
}

/** A document as a system meets it: saved through the server, with callbacks around each write. */
export class Document extends BaseDocument {
  declare readonly apps: Record<string, DocumentWindow>;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static createDocuments(data: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  static async create(data: Data | Data[], options?: WriteOptions): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  /** Asks for a name and a type, then creates the document and opens its sheet. */
  static async createDialog(
    data: Data = {},
    options: WriteOptions = {},
    { types }: { types?: string[] } = {},
  ): Promise<unknown> {
    const answer = await askNameAndType(this.documentName, data, types);
    return answer && this.create({ ...data, ...answer }, { renderSheet: true, ...options });
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error(`The dropped ${this.documentName} does not exist`);
    return document;
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperty(this, "apps", { value: {} });
  }

  /** Resolves to undefined when nothing changed or the update was invalid. */
  async update(changes: Data = {}, options: WriteOptions = {}): Promise<this | undefined> {
    const [updated] = await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], this.#placed(options));
    return updated && this;
  }

  async delete(options: WriteOptions = {}): Promise<this | undefined> {
    const [deleted] = await deleteDocuments(this.documentName, [this.id], this.#placed(options));
    return deleted && this;
  }

  #placed(options: WriteOptions): WriteOptions {
    return { ...options, parent: this.parent, pack: this.pack };
  }

  createEmbeddedDocuments(name: DocumentName, data: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: DocumentName, updates: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: DocumentName, ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, { ...options, parent: this });
  }

  clone(changes: Data = {}, { keepId = false, save = false } = {}): Document | Promise<unknown> {
    const Class = getDocumentClass(this.documentName);
    const data = { ...this.$planUpdate(changes, {}).source, _id: keepId ? this.id : null };
    return save ? Class.create(data, this.#placed({ keepId })) : new Class(data, this.#placed({ $borrowed: true }));
  }

  getFlag(scope: string, key: string): unknown {
    checkFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    checkFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  unsetFlag(scope: string, key: string): Promise<this | undefined> {
    checkFlagScope(scope);
    const path = ["flags", scope, ...key.split(".")];
    const deletion = fromKeyOperators({ [`-=${path.pop()}`]: null });
    return this.update({ [path.join(".")]: deletion });
  }

  toDragData(): { type: DocumentName; uuid: string } {
    return { type: this.documentName, uuid: this.uuid };
  }

  get sheet(): ReturnType<typeof sheetFor> {
    return sheetFor(this);
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) {
      guarded(`Error redrawing a window of ${this.uuid}`, () => app.render({ ...context, force }));
    }
  }

  /* The `_pre` callbacks run on the page that asks; the `_on` callbacks run on every page. */

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this.$typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this.$typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this.$typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    return this.$typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    return this.$typeModel?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    return this.$typeModel?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(..._args: DescendantArguments): void {}
  _onUpdateDescendantDocuments(..._args: DescendantArguments): void {}
  _onDeleteDescendantDocuments(..._args: DescendantArguments): void {}
}

export type DescendantArguments = [
  parent: Document,
  collection: string,
  documents: Document[],
  dataOrIds: unknown[],
  options: Data,
  userId: string,
];

forbid(Document.prototype, "Document", ["data"]);
