import type { DocumentName, RootName } from "../../protocol.ts";
import { game } from "../state.ts";
import { Document } from "./document.ts";
import { worldCollection } from "./lookup.ts";
import { LinkField, number, requiredName, type Schema } from "./schema.ts";

export class Folder extends Document {
  static override documentName: DocumentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: requiredName(),
      type: requiredName(),
      folder: new LinkField("Folder"),
      sort: number(0),
    };
  }

  get contents(): Document[] {
    return worldCollection(this.type as RootName).filter(({ $stored }) => $stored.folder === this.id);
  }

  getSubfolders(recursive = false): Folder[] {
    const children = game.folders.filter(({ $stored }) => $stored.folder === this.id);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}
