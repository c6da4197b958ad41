// How receipts are written. Foundry has no compare-and-set, so a write may have been worked out from stale data.

/** A user's id would not tell a page from the one before its reload, or from a second tab. */
const THIS_PAGE = foundry.utils.randomID();

interface BookOptions {
  diff?: boolean;
  bookedBy?: string;
}

/**
 * The options of an update. Receipts go with all the numbers that they explain, changed or not. A late write then
 * takes back the numbers of any receipt that it drops, and that card can safely be paid again.
 */
export function optionsFor(system: object): BookOptions {
  return foundry.utils.hasProperty(system, "ledger.receipts") ? { diff: false, bookedBy: THIS_PAGE } : {};
}

/** Whether the update with these options replaced receipts from some other page. */
export function isBookedElsewhere(options: object): boolean {
  const { bookedBy = THIS_PAGE } = options as BookOptions;
  return bookedBy !== THIS_PAGE;
}
