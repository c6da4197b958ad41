// One client writes a runner's Karma and nuyen. Anyone else leaves their change on the runner, under a key of its own.
import type { Entry } from "../engine/core/advance.ts";
import { phrase } from "../engine/core/text.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import { careerOf } from "../models/career.ts";
import { inform } from "../platform/notices.ts";
import { SYSTEM_ID } from "../platform/paths.ts";
import { deleting } from "../platform/versions.ts";
import { inPayingOrder, paysFor, waitWhile } from "./payer.ts";

const POSTINGS = `flags.${SYSTEM_ID}.postings`;

/** A line of the ledger as it is to stand, new or undone, with the runner's own values that change along with it. */
interface Posting {
  entry: Entry;
  edits: Entry["edits"];
}

/** As JSON, by their keys. */
function waitingOn(actor: SafehouseActor): Record<string, string> {
  return (foundry.utils.getProperty(actor, POSTINGS) as Record<string, string> | undefined) ?? {};
}

/** Numbers move by a difference, so that whatever was booked in the meantime still stands. */
function changesFor(actor: SafehouseActor, { entry, edits }: Posting): object {
  const entries = careerOf(actor)?.entries ?? [];
  const stored = entries.find(({ id }) => id === entry.id);
  const isDue = entry.undone ? stored?.undone === false : !stored;
  if (!isDue) return {};
  const money = { path: "nuyen", was: 0, value: (entry.undone ? -1 : 1) * entry.amounts.nuyen };
  const values = [...edits, money].map(({ path, was, value }): [string, unknown] => {
    const now: unknown = foundry.utils.getProperty(actor._source, `system.${path}`);
    return [`system.${path}`, typeof was === "number" ? Number(now) + (Number(value) - was) : value];
  });
  const revised = stored ? entries.map((one) => (one === stored ? entry : one)) : [...entries, entry];
  return { ...Object.fromEntries(values), "system.career.entries": revised };
}

async function bookWaiting(actor: SafehouseActor): Promise<void> {
  for (const [key, posting] of Object.entries(waitingOn(actor))) {
    if (!paysFor(actor)) return;
    const { entry, edits } = JSON.parse(posting) as Posting;
    await actor.update({ ...changesFor(actor, { entry, edits }), ...deleting(POSTINGS, key) });
    if (entry.kind === "award" && !entry.undone && !game.user.isGM)
      inform(phrase("career.awardArrived", { name: actor.name, reason: entry.reason }));
  }
}

/** Changes the ledger and the money in one update, here or on the client that pays for the runner. */
export async function postToLedger(actor: SafehouseActor, posting: Posting): Promise<void> {
  if (actor.pack || paysFor(actor)) {
    await inPayingOrder(() => actor.update(changesFor(actor, posting)));
    return;
  }
  const key = foundry.utils.randomID();
  await actor.update({ [`${POSTINGS}.${key}`]: JSON.stringify(posting) });
  await waitWhile(() => key in waitingOn(actor));
}

export function watchPostings(): void {
  const attend = (actor: SafehouseActor): void => {
    if (!actor.pack && Object.keys(waitingOn(actor)).length > 0) void inPayingOrder(() => bookWaiting(actor));
  };
  const attendAll = (): void => game.actors.contents.forEach(attend);
  Hooks.on("updateActor", attend);
  Hooks.on("userConnected", attendAll);
  attendAll();
}
