import { applyChanges, parseKey } from "../../common/changes.ts";
import { deepClone, deepFreeze, equals, expandObject, isPlainObject } from "../../common/objects.ts";
import type { Data } from "../../protocol.ts";
import type { Document } from "../documents/document.ts";
import type { User } from "../documents/user.ts";
import { fault, refuse } from "../strict.ts";
import { type DataField, SchemaField } from "./fields.ts";
import { rewrite } from "./live-source.ts";
import { fromKeyOperators, toKeyOperators } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The data is a part of the parent's source: clean and frozen already, and the parent will prepare it. */
  fromParent?: boolean;
  /** The table has further use for the data. Anyone else's becomes the model's `_source`, and is cleaned in place. */
  $borrowed?: boolean;
}

export interface UpdateOptions {
  diff?: boolean;
  dryRun?: boolean;
  recursive?: boolean;
}

const RESERVED = ["parent", "schema", "invalid", "validationFailures", "_source"];
const schemas = new WeakMap<object, SchemaField>();

/** Of the changes asked for, those that make a difference, with their cleaned values. */
function effective(asked: Data, before: Data, after: Data, keepUnchanged: boolean, path: string): Data {
  const changes: Data = {};
  for (const [written, value] of Object.entries(asked)) {
    const { operator, key } = parseKey(written);
    const [was, now] = [before[key], after[key]];
    if (value === undefined) continue;
    if (operator === "-=") {
      if (now !== undefined) throw new Error(`${path}.${key} is required and may not be deleted`);
      if (was !== undefined || keepUnchanged) changes[written] = null;
    } else if (now === undefined) {
      fault(`${path}.${key} is not in the schema, so Foundry would drop this change without a word`);
    } else if (!operator && isPlainObject(value) && isPlainObject(was) && isPlainObject(now)) {
      const inner = effective(value, was, now, keepUnchanged, `${path}.${key}`);
      if (Object.keys(inner).length > 0) changes[key] = inner;
    } else if (keepUnchanged || !equals(was, now)) changes[written] = deepClone(now);
  }
  return changes;
}

/** Members that Foundry lacks start with `$`, here and in subclasses, so that no name a system picks can clash. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare readonly parent: DataModel | null;
  #stored: Data;
  #live: Data | undefined;

  constructor(data: Data = {}, context: ModelContext = {}) {
    this.#stored = context.fromParent ? data : this.$class.$accept(data);
    if (!context.fromParent && !context.$borrowed && isPlainObject(data)) rewrite((this.#live = data), this.#stored);
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    this._initialize(context);
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema(): SchemaField {
    const cached = schemas.get(this);
    if (cached) return cached;
    const schema = new SchemaField(this.defineSchema());
    const clash = RESERVED.find((name) => schema.has(name));
    if (clash) refuse(`${this.name} may not have a field named "${clash}"`);
    if (this.prototype instanceof TypeDataModel) schema.name = "system";
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    if (this.migrateData(source) !== source) fault(`${this.name}.migrateData must edit its argument and return it`);
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  static validateJoint(_source: Data): void {}

  static $checkData(source: Data, path: string = this.name): void {
    this.schema.check(source, path);
    this.validateJoint(source);
  }

  /** Migrates, cleans, validates and freezes. */
  static $accept(data: Data): Data {
    const source = this.cleanData(this.migrateDataSafe(data instanceof DataModel ? data.toObject() : deepClone(data)));
    this.$checkData(source);
    return deepFreeze(source);
  }

  /** The frozen data as it now stands. The table reads this, and a system reads `_source`. */
  get $stored(): Data {
    return this.#stored;
  }

  set $stored(stored: Data) {
    if (stored === this.#stored) return;
    if (this.#live && !equals(this.#live, this.#stored)) fault(`The _source of a ${this.$class.name} was edited`);
    this.#stored = stored;
    if (this.#live) rewrite(this.#live, stored);
  }

  get _source(): Data {
    if (!this.#live) rewrite((this.#live = {}), this.#stored);
    return this.#live;
  }

  get schema(): SchemaField {
    return this.$class.schema;
  }

  protected get $class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(_context: ModelContext = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this.$stored[name], this);
      // A link to another document is a getter, because that document may come and go.
      if (typeof value === "function") Object.defineProperty(this, name, { get: () => value(), configurable: true });
      else Object.assign(this, { [name]: value });
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Changes this copy only, and returns what changed. Throws if the result would be invalid. */
  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const { source, difference } = this.$planUpdate(changes, options);
    if (!options.dryRun) {
      this.$stored = deepFreeze(source);
      this._initialize();
    }
    return fromKeyOperators(difference);
  }

  /** Works out an update without making it: the new source, and the difference as the server takes it. */
  $planUpdate(changes: Data, { diff = true, recursive = true }: UpdateOptions): { source: Data; difference: Data } {
    let asked = toKeyOperators(this.$migrateChanges(expandObject(changes)));
    if (!recursive) {
      const entries = Object.entries(asked).map(([key, value]) => [parseKey(key).operator ? key : `==${key}`, value]);
      asked = Object.fromEntries(entries);
    }
    const source = this.$class.cleanData(applyChanges(this.$stored, asked));
    this.$class.$checkData(source);
    return { source, difference: effective(asked, this.$stored, source, !diff, this.$class.name) };
  }

  /** Foundry migrates every update, handing over only the changed keys. */
  protected $migrateChanges(changes: Data): Data {
    return this.$class.migrateDataSafe(changes);
  }

  /** Only failures are reported: by throwing. */
  validate({ changes = {} }: { changes?: Data } = {}): true {
    this.$planUpdate(changes, {});
    return true;
  }

  toObject(source = true): Data {
    return source ? deepClone(this.$stored) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** The `system` data of a document subtype. Its document calls these at the matching moments. */
export class TypeDataModel extends DataModel {
  declare readonly parent: Document | null;

  /** An update gives the document a new model. The old one keeps its prepared values, but its source moves on. */
  override get _source(): Data {
    return this.parent ? (this.parent._source.system as Data) : super._source;
  }

  override toObject(source = true): Data {
    return source && this.parent ? deepClone(this.parent.$stored.system as Data) : super.toObject(source);
  }

  /** The source belongs to the document, so a change to it goes through the document. */
  override updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    if (!this.parent) return super.updateSource(changes, options);
    const difference = this.parent.updateSource({ system: changes }, options);
    this.$stored = this.parent.$stored.system as Data;
    this._initialize();
    return (difference.system ?? {}) as Data;
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: User): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: User): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: User): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
