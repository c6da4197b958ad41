import { OWNERSHIP } from "../../../common/constants.ts";
import { mapValues } from "../../../common/objects.ts";
import type { Data } from "../../../protocol.ts";
import { fromKeyOperators } from "../../data/operators.ts";
import type { Document } from "../../documents/document.ts";
import { worldCollection } from "../../documents/lookup.ts";
import { game } from "../../state.ts";
import type { WorldCollection } from "../../world.ts";
import { ask, DialogV2 } from "../api/dialog.ts";
import { HandlebarsApplicationMixin } from "../api/parts.ts";
import { closest, element } from "../dom.ts";
import { question } from "../inputs.ts";
import { renderOnChange } from "../redraw.ts";
import { openSheet } from "../sheets.ts";
import { type MenuEntry, menuEntry } from "../ux/context-menu.ts";
import { acceptDrops, droppedDocument, setDragData } from "../ux/drag.ts";
import { AbstractSidebarTab } from "./tab.ts";

type Listed = "Actor" | "Item" | "JournalEntry";

const LEVELS = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };

export const LIST_PART = { template: "templates/sidebar/directory/directory.hbs", scrollable: [""] };

export function byName<Entry extends { name: string }>(entries: Entry[]): Entry[] {
  return entries.toSorted((a, b) => a.name.localeCompare(b.name));
}

export function uuidAt(target: EventTarget | null): string | undefined {
  return closest(target, "[data-uuid]")?.dataset.uuid;
}

export function activateEntry(_event: MouseEvent, target: HTMLElement): Promise<void> {
  return openSheet(uuidAt(target));
}

export function allowDragging(list: HTMLElement, type: string): void {
  list.addEventListener("dragstart", (event) => setDragData(event, { type, uuid: uuidAt(event.target) }));
}

/** Gives the world's own copy of a pack entry. Any other document is already in the world. */
export async function importEntry(entry: Document): Promise<Document | undefined> {
  const pack = game.packs.get(entry.pack);
  return pack ? worldCollection(pack.documentName).importFromCompendium(pack, entry.id) : entry;
}

async function configureOwnership(entry: Document): Promise<void> {
  const levels = entry.$stored.ownership as Record<string, number>;
  const players = game.users
    .filter((user) => !user.isGM)
    .map(({ id, name }) => question(id, name, levels[id] ?? "same", { ...LEVELS, same: "Same as everyone" }));
  const everyone = question("default", "Everyone", levels.default ?? OWNERSHIP.NONE, LEVELS);
  const answer = await ask(`Ownership: ${entry.name}`, "Save", everyone, ...players);
  if (!answer) return;
  const chosen = Object.fromEntries(Object.entries(answer).filter(([, level]) => level !== "same"));
  await entry.update(fromKeyOperators({ "==ownership": mapValues(chosen, Number) }));
}

async function confirmDelete(entry: Document): Promise<void> {
  const content = element("p", {}, `Delete ${entry.name}? This cannot be undone.`).outerHTML;
  if (await DialogV2.confirm({ window: { title: "Delete" }, content })) await entry.delete();
}

abstract class DocumentDirectory extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      activateEntry,
      createEntry(this: DocumentDirectory): unknown {
        return this.collection.documentClass.createDialog();
      },
      configureOwnership(this: DocumentDirectory, _event: MouseEvent, target: HTMLElement): unknown {
        return configureOwnership(this.#entryAt(target));
      },
      deleteEntry(this: DocumentDirectory, _event: MouseEvent, target: HTMLElement): unknown {
        return confirmDelete(this.#entryAt(target));
      },
    },
  };
  static override PARTS = {
    header: { template: "templates/sidebar/directory/header.hbs" },
    directory: LIST_PART,
    footer: { template: "templates/sidebar/directory/footer.hbs" },
  };

  abstract readonly documentName: Listed;

  get collection(): WorldCollection<Document> {
    return worldCollection(this.documentName);
  }

  #entryAt(target: HTMLElement): Document {
    return this.collection.get(closest(target, "[data-entry-id]")?.dataset.entryId, { strict: true }) as Document;
  }

  override async _prepareContext(): Promise<Data> {
    const { isGM } = game.user;
    // Folders are drawn one after another, each above its own entries.
    const filed = byName(game.folders.filter(({ type }) => type === this.documentName)).flatMap((folder) => {
      const contents = byName(folder.contents.filter((entry) => entry.visible));
      return isGM || contents.length > 0 ? [{ isFolder: true, id: folder.id, name: folder.name }, ...contents] : [];
    });
    const loose = this.collection.filter(
      ({ visible, $stored }) => visible && !game.folders.has(String($stored.folder)),
    );
    const entries = [...byName(loose), ...filed];
    const creates = isGM && this.documentName !== "JournalEntry" && this.documentName.toLowerCase();
    return { entries, canManage: isGM, creates };
  }

  override async _onFirstRender(): Promise<void> {
    const hookName = `get${this.documentName}ContextOptions`;
    this._createContextMenu(this._getEntryContextOptions, ".directory-item[data-entry-id]", { hookName });
    this._createContextMenu(() => [], ".folder .folder-header", { hookName: "getFolderContextOptions" });
    allowDragging(this.element, this.documentName);
    acceptDrops(this.element, async (data) => {
      const dropped = data.type === this.documentName && game.user.isGM && (await droppedDocument(data));
      if (dropped) await importEntry(dropped);
    });
    renderOnChange(this, [this.documentName, "Folder"], ["directory"]);
  }

  _getEntryContextOptions(): MenuEntry[] {
    return [
      menuEntry("Ownership", "fa-solid fa-user-lock", game.user.isGM, (row) => configureOwnership(this.#entryAt(row))),
      menuEntry("Delete", "fa-solid fa-trash", game.user.isGM, (row) => confirmDelete(this.#entryAt(row))),
    ];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  readonly documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  readonly documentName = "Item";
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  readonly documentName = "JournalEntry";
}
