// An imported runner's Karma and money enter their ledger as an award.
import { karmaEarned, karmaLeft, openingAward, type Entry } from "../engine/core/advance.ts";
import { phrase } from "../engine/core/text.ts";

interface Standing {
  /** Absent from a file that says nothing of Karma, such as a stat block. The runner then keeps theirs. */
  karma: { left: number; earned: number } | undefined;
  /** The change in their money. */
  nuyen: number;
}

/** The ledger with the award that brings it to what a file states. It gains nothing if it is there already. */
export function withOpening(entries: readonly Entry[], stated: Standing, stamp: Pick<Entry, "id" | "at">): Entry[] {
  const { left, earned } = stated.karma ?? { left: karmaLeft(entries), earned: karmaEarned(entries) };
  const karma = left - karmaLeft(entries);
  // What was spent before the import counts as earned, and cannot be spent again.
  const pooled = Math.max(0, earned - karmaEarned(entries) - karma);
  if (entries.length > 0 && karma === 0 && pooled === 0 && stated.nuyen === 0) return [...entries];
  const opening = openingAward({
    ...stamp,
    reason: phrase("import.opening"),
    working: phrase("import.openingKarma", { left, earned }),
    amounts: { karma, nuyen: stated.nuyen },
    pooled,
  });
  return [...entries, opening];
}
