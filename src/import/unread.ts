import { phrase } from "../engine/core/text.ts";
import type { ImportedActor } from "./shape.ts";

/** Notes something that the actor will not have, or will have only in part. */
export function leave({ unread }: Pick<ImportedActor, "unread">, why: string, ...words: (string | undefined)[]): void {
  unread.push({ what: phrase(`import.unread.${why}`), text: words.filter(Boolean).join(": ") });
}
