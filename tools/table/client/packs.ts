import { applyUpdate } from "../common/changes.ts";
import { OWNERSHIP } from "../common/constants.ts";
import { deepClone, getProperty, setProperty } from "../common/objects.ts";
import type { Data, Operation, PackEntry, RootName, Source } from "../protocol.ts";
import { Collection } from "./collection.ts";
import type { Document } from "./documents/document.ts";
import { getDocumentClass } from "./documents/lookup.ts";
import { game, generation } from "./state.ts";
import { fault, refuse } from "./strict.ts";

const INDEXED = ["_id", "name", "type", "img", "sort", "folder"];

export interface IndexEntry extends Source {
  uuid: string;
  name: string;
  type?: string;
  img?: string;
}

/** A compendium. The system's are locked. One of the world lasts only as long as the page that made it. */
export class Pack {
  readonly locked: boolean;
  readonly metadata: PackEntry & { id: string; packageName: string };
  readonly index = new Collection<IndexEntry>();
  readonly invalidDocumentIds = new Set<string>();
  readonly #sources: Map<string, Source>;
  readonly #documents = new Map<string, Document>();

  constructor(entry: PackEntry, sources: Source[], packageName = game.system.id) {
    this.metadata = { ...entry, id: `${packageName}.${entry.name}`, packageName };
    this.locked = packageName !== "world";
    this.#sources = new Map(sources.map((source) => [source._id, source]));
    this.#addToIndex(INDEXED);
    const tooNew = sources.find((source) => parseInt(String(getProperty(source, "_stats.coreVersion"))) > generation);
    if (tooNew) fault(`${this.collection} holds ${tooNew._id}, which is stamped by a newer core than v${generation}`);
  }

  static async createCompendium(entry: Omit<PackEntry, "path">): Promise<Pack> {
    const pack = new Pack({ ...entry, path: `packs/${entry.name}` }, [], "world");
    if (!game.user.isGM) refuse("Only a GM may create a compendium");
    if (game.packs.has(pack.collection)) refuse(`The compendium ${pack.collection} exists already`);
    game.packs.set(pack.collection, pack);
    return pack;
  }

  /** Carries out a write, and gives the documents as they now stand. */
  async $write(action: Operation["action"], entries: Source[]): Promise<Document[]> {
    if (!game.user.isGM) refuse(`Only a GM may write to ${this.collection}`);
    for (const entry of entries) {
      const old = this.#sources.get(entry._id);
      if (action === "delete") this.#sources.delete(entry._id);
      else this.#sources.set(entry._id, old ? applyUpdate(this.documentName, old, entry) : entry);
      this.#documents.delete(entry._id);
      this.index.delete(entry._id);
    }
    this.#addToIndex(INDEXED);
    return entries.flatMap(({ _id }) => this.$find(_id) ?? []);
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get documentName(): RootName {
    return this.metadata.type;
  }

  getUserLevel({ isGM }: { isGM: boolean } = game.user): number {
    const { PLAYER = "NONE" } = this.metadata.ownership ?? { PLAYER: "OBSERVER" };
    return OWNERSHIP[isGM ? "OWNER" : (PLAYER as keyof typeof OWNERSHIP)];
  }

  get visible(): boolean {
    return this.getUserLevel() >= OWNERSHIP.OBSERVER;
  }

  #addToIndex(paths: string[]): void {
    for (const source of this.#sources.values()) {
      const uuid = `Compendium.${this.collection}.${this.documentName}.${source._id}`;
      const entry = this.index.get(source._id) ?? ({ uuid } as IndexEntry);
      for (const path of paths) setProperty(entry, path, deepClone(getProperty(source, path)));
      this.index.set(source._id, entry);
    }
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    this.#addToIndex(fields);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.$find(id);
  }

  $find(id: string): Document | undefined {
    const source = this.#sources.get(id);
    if (source && !this.#documents.has(id)) {
      const context = { pack: this.collection, $borrowed: true };
      this.#documents.set(id, new (getDocumentClass(this.documentName))(source, context));
    }
    return this.#documents.get(id);
  }

  /** The query matches on stored values, by path. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const wanted = Object.entries(query);
    const matching = [...this.#sources.values()].filter((source) =>
      wanted.every(([path, is]) => getProperty(source, path) === is),
    );
    return (await Promise.all(matching.map(({ _id }) => this.getDocument(_id)))) as Document[];
  }
}
