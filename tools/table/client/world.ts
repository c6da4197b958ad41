import { deepClone } from "../common/objects.ts";
import type { Data, RootName, Snapshot, Source } from "../protocol.ts";
import { DocumentCollection } from "./collection.ts";
import type { Combat } from "./documents/combat.ts";
import type { WriteOptions } from "./documents/database.ts";
import type { Document } from "./documents/document.ts";
import { COLLECTIONS, getDocumentClass, worldCollection } from "./documents/lookup.ts";
import { canvas } from "./documents/placeables.ts";
import type { Scene } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import type { Pack } from "./packs.ts";
import { game } from "./state.ts";
import { fault } from "./strict.ts";

export class WorldCollection<T extends Document> extends DocumentCollection<T> {
  readonly documentName: RootName;

  constructor(documentName: RootName) {
    super();
    this.documentName = documentName;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  /** Takes on what the server holds under an id. A document that fails validation drops out. */
  store(id: string, source: Source | null): void {
    try {
      if (source)
        this.set(id, this.get(id)?.$load(source) ?? (new this.documentClass(source, { $borrowed: true }) as T));
      else this.delete(id);
    } catch (error) {
      fault(`The stored ${this.documentName} ${id} is invalid`, error);
      this.invalidDocumentIds.add(id);
      this.delete(id);
    }
  }

  fromCompendium(document: Document | Data, { keepId = false, clearFolder = false } = {}): Data {
    const { _id, ...data } = deepClone((document.$stored ?? document) as Data);
    const _stats = document.pack ? { compendiumSource: document.uuid } : data._stats;
    return {
      ...data,
      ...(keepId && { _id }),
      ...(clearFolder && { folder: null }),
      sort: 0,
      ownership: { default: 0 },
      _stats,
    };
  }

  async importFromCompendium(pack: Pack, id: string, changes: Data = {}, options: WriteOptions = {}): Promise<T> {
    const original = await pack.getDocument(id);
    if (!original) throw new Error(`${pack.collection} has no entry "${id}"`);
    const copy = new this.documentClass(
      this.fromCompendium(original, { keepId: Boolean(options.keepId), clearFolder: true }),
    );
    copy.updateSource(changes);
    return (await this.documentClass.create(copy.toObject(), options)) as T;
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** Every page picks the same user: the highest role, then the lowest id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return canvas().ready ? this.active : undefined;
  }

  get current(): Scene | undefined {
    return this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    return this.find((combat) => combat.active);
  }

  #chosen: Combat | null = null;

  get #usual(): Combat | null {
    return this.active ?? this.filter(({ scene }) => !scene || scene === game.scenes.current).at(-1) ?? null;
  }

  get viewed(): Combat | null {
    return this.get(this.#chosen?.id) ?? this.#usual;
  }

  $view(combat: Combat | null): void {
    this.#chosen = combat === this.#usual ? null : combat;
  }
}

const SPECIAL = { User: Users, Scene: Scenes, Combat: Combats };

/** Builds and prepares one document at a time, so that an early one finds the later collections still empty. */
export function buildWorld({ documents, activeUserIds }: Snapshot): void {
  const names = Object.keys(COLLECTIONS) as RootName[];
  for (const name of names) {
    const Class = SPECIAL[name as keyof typeof SPECIAL] ?? WorldCollection;
    Object.assign(game, { [COLLECTIONS[name]]: new Class(name) });
  }
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
  for (const name of names) {
    for (const source of documents[name]) worldCollection(name).store(source._id, source);
    if (name !== "User") continue;
    for (const user of game.users) user.active = activeUserIds.includes(user.id);
    Object.assign(game, { user: game.users.get(game.userId) });
  }
}
