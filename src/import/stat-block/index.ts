// NPCs in the printed layouts of either edition, as copied from a PDF.
import { refuse } from "../../engine/core/text.ts";
import type { Format } from "../shape.ts";
import { npcOf } from "./edition.ts";
import { blocksIn, mended } from "./layout.ts";
import { editionOf } from "./which-edition.ts";

/** Several pages of a book. */
const LONGEST = 30_000;

export const statBlock: Format = {
  id: "statBlock",
  read(source) {
    if (source.kind !== "text") return undefined;
    const blocks = blocksIn(mended(source.text.slice(0, LONGEST)));
    if (blocks.length === 0) return undefined;
    if (source.text.length > LONGEST) refuse("import.longBlock", { limit: LONGEST });
    return { actors: blocks.map((block) => npcOf(block, editionOf(block, source.edition), source.fileName)) };
  },
};
