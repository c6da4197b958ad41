import { OWNERSHIP } from "../../common/constants.ts";
import type { Data } from "../../protocol.ts";
import type { Document } from "../documents/document.ts";
import type { Item, JournalEntry } from "../documents/simple.ts";
import { refuse } from "../strict.ts";
import { fromUuid } from "../documents/lookup.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/parts.ts";
import { TextEditor } from "./ux/text-editor.ts";

type SheetClass = new (options: Data) => DocumentSheetV2;

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  get item(): Item {
    return this.document;
  }

  get actor(): Item["actor"] {
    return this.document.actor;
  }
}

/** Shows an entry's text pages one after another, to read only. */
class JournalEntrySheet extends HandlebarsApplicationMixin(DocumentSheetV2<JournalEntry>) {
  static override DEFAULT_OPTIONS: Data = {
    viewPermission: OWNERSHIP.OBSERVER,
    position: { width: 720, height: 640 },
    window: { icon: "fa-solid fa-book-open", resizable: true },
  };
  static override PARTS = { pages: { template: "templates/journal/pages.hbs", scrollable: [""] } };

  override get title(): string {
    return this.document.name;
  }

  override async _prepareContext(): Promise<Data> {
    const pages = this.document.pages.contents
      .sort((a, b) => a.sort - b.sort)
      .map(async ({ name, text, isOwner }) => ({
        name,
        html: await TextEditor.enrichHTML(text.content, { secrets: isOwner }),
      }));
    return { pages: await Promise.all(pages) };
  }
}

const registered: { documentName: string; sheetClass: SheetClass; types?: string[] }[] = [
  { documentName: "JournalEntry", sheetClass: JournalEntrySheet },
];

const sheets = new WeakMap<Document, DocumentSheetV2>();

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    sheetClass: SheetClass,
    { types, makeDefault }: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    if (!(sheetClass.prototype instanceof DocumentSheetV2)) refuse(`${sheetClass.name} is not a DocumentSheetV2`);
    registered[makeDefault ? "unshift" : "push"]({ documentName, sheetClass, types });
  },
};

/** Core has no actor or item sheet of its own, so every one of their types needs a registered sheet. */
export function sheetFor(document: Document): DocumentSheetV2 | null {
  const type = String(document.$stored.type);
  const entry = registered.find(
    ({ documentName, types }) => documentName === document.documentName && (types?.includes(type) ?? true),
  );
  if (!entry) {
    return ["Actor", "Item"].includes(document.documentName) ? refuse(`No sheet is registered for ${type}`) : null;
  }
  const sheet = sheets.get(document) ?? new entry.sheetClass({ document });
  sheets.set(document, sheet);
  return sheet;
}

export async function openSheet(uuid: string | undefined): Promise<void> {
  const found = uuid && (await fromUuid(uuid));
  if (found) await sheetFor(found)?.render({ force: true });
}
