/** The fields that only core documents use. */
import { isPlainObject, randomID } from "../../common/objects.ts";
import { subtypesOf } from "../../common/ownership.ts";
import type { Data, DocumentName, RootName, Source } from "../../protocol.ts";
import { type Collection, DocumentCollection } from "../collection.ts";
import { ArrayField, DataField, NumberField, ObjectField, StringField } from "../data/fields.ts";
import type { TypeDataModel } from "../data/model.ts";
import { CONFIG, welcome } from "../state.ts";
import type { Document } from "./document.ts";
import { getDocumentClass, worldCollection } from "./lookup.ts";

export type Schema = Record<string, DataField>;

export function text(initial: string | (() => string) = ""): StringField {
  return new StringField({ required: true, initial });
}

export function requiredName(): StringField {
  return new StringField({ required: true, blank: false });
}

export function optionalText(): StringField {
  return new StringField({ required: true, nullable: true, blank: false, initial: null });
}

export function number(initial: number | null): NumberField {
  return new NumberField({ required: true, nullable: initial === null, initial });
}

/** What documents listed in a directory or on a sheet have in common. */
export function listed(): Schema {
  const ownership = new ObjectField({ initial: { default: 0 } });
  return { name: requiredName(), folder: new LinkField("Folder"), sort: number(0), ownership };
}

export function modelFor(name: DocumentName, type: unknown): typeof TypeDataModel | undefined {
  return CONFIG[name].dataModels[String(type)];
}

/** `system`, which takes its shape from the model registered for the document's type. */
class TypeDataField extends ObjectField {
  readonly #documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super();
    this.#documentName = documentName;
  }

  override initialize(value: unknown, parent: Document): unknown {
    const Model = modelFor(this.#documentName, parent.$stored.type);
    return Model ? new Model(value as Data, { parent, fromParent: true }) : super.initialize(value);
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? super.toObject(value) : (value as TypeDataModel).toObject(false);
  }

  protected override cast(value: unknown, siblings: Data): unknown {
    return modelFor(this.#documentName, siblings.type)?.cleanData(value as Data) ?? super.cast(value, siblings);
  }

  protected override problemWith(value: unknown, path: string, siblings: Data): string | undefined {
    modelFor(this.#documentName, siblings.type)?.$checkData(value as Data, path);
    return super.problemWith(value, path, siblings);
  }
}

export function typed(name: DocumentName, initial?: string): Schema {
  const type = new StringField({ required: true, initial, choices: () => subtypesOf(name, welcome.manifest) });
  return { type, system: new TypeDataField(name) };
}

/** Stored as a list of sources; shown as a collection whose documents keep their identity across updates. */
export class EmbeddedField extends ArrayField {
  readonly #documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super(new DataField());
    this.#documentName = documentName;
  }

  override initialize(value: unknown, parent: Document): Collection<Document> {
    const collection = (Reflect.get(parent, this.name) ?? new DocumentCollection()) as Collection<Document>;
    const known = new Map(collection.entries());
    const Child = getDocumentClass(this.#documentName);
    const context = { parent, pack: parent.pack, fromParent: true };
    collection.clear();
    for (const source of value as Source[]) {
      collection.set(source._id, known.get(source._id)?.$load(source, context) ?? new Child(source, context));
    }
    return collection;
  }

  override toObject(value: unknown): Data[] {
    return (value as Collection<Document>).map((child) => child.toObject(false));
  }

  protected override cast(value: unknown): Data[] {
    const Child = getDocumentClass(this.#documentName);
    return (JSON.parse(JSON.stringify(value)) as Data[]).map((entry) =>
      Child.cleanData(Child.migrateDataSafe({ ...entry, _id: entry._id ?? randomID() })),
    );
  }

  protected override problemWith(value: unknown, path: string): undefined {
    for (const entry of value as Source[])
      getDocumentClass(this.#documentName).$checkData(entry, `${path}.${entry._id}`);
  }
}

/** Stored as an id; shown as the world document with that id, or null. */
export class LinkField extends DataField {
  readonly #documentName: RootName;

  constructor(documentName: RootName, initial: (() => string) | null = null) {
    super({ required: true, nullable: true, initial });
    this.#documentName = documentName;
  }

  override initialize(id: unknown): () => Document | null {
    return () => worldCollection(this.#documentName).get(id as string) ?? null;
  }

  override toObject(value: unknown): unknown {
    return value && this.cast(value);
  }

  protected override cast(value: unknown): unknown {
    return typeof value === "string" ? value : (value as Document).id;
  }
}
