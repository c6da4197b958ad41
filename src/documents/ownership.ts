// Who was a GM, and who owned an actor, when. A message is judged by its own time, so no later change of users or
// actors alters an old card, or gives force to a reply that had none.
import { keepEarlierSeats } from "../models/crew.ts";
import { SYSTEM_ID } from "../platform/paths.ts";

/** The ids of those who held a right, up to a time on the server's clock. */
interface Tenure {
  until: number;
  users: string[];
}

declare global {
  interface SettingConfig {
    /**
     * Kept ahead of need, since Foundry changes roles and deletes users on a page where no system runs. It is empty
     * until a GM joins, and `since` is the time of the last message before that.
     */
    "sr-safehouse.gms": { present?: string[]; past?: Tenure[]; since?: number };
    /** The owners of deleted actors, by the actor's id. */
    "sr-safehouse.formerOwners": Record<string, Tenure[]>;
  }
}

function holdersAt(tenures: readonly Tenure[], time: number): string[] | undefined {
  return tenures.find(({ until }) => time <= until)?.users;
}

/** Those that a message in the log still falls under. */
function stillNeeded(tenures: readonly Tenure[]): Tenure[] {
  return tenures.filter(({ until }) => game.messages.some(({ postedAt }) => postedAt <= until));
}

function lastWritten(): number {
  return game.messages.contents.reduce((latest, { writtenAt }) => Math.max(latest, writtenAt), 0);
}

function authors(): string[] {
  return [...new Set(game.messages.map(({ authorId }) => authorId))];
}

/** The tenures, and a last one that gives these users every message since. */
function closed(tenures: readonly Tenure[], users: string[]): Tenure[] {
  const until = lastWritten();
  return stillNeeded(tenures.at(-1)?.until === until ? tenures : [...tenures, { until, users }]);
}

/** With no record, a deleted user cannot be checked, and an old card must not lose their steps. */
function passesForGm(userId: string): boolean {
  return game.users.get(userId)?.isGM !== false;
}

/** Nor can an actor who may have been deleted before any record was kept. */
function predatesRecords(time: number): boolean {
  const { present, since = 0 } = game.settings.get(SYSTEM_ID, "gms");
  return time < Infinity && (!present || time <= since);
}

export function wasGm(userId: string, time: number): boolean {
  const { present, past = [] } = game.settings.get(SYSTEM_ID, "gms");
  return (holdersAt(past, time) ?? present)?.includes(userId) ?? passesForGm(userId);
}

async function recordGms(): Promise<void> {
  if (!game.user.isActiveGM || !game.user.can("SETTINGS_MODIFY")) return;
  const { present, past = [], since = present ? 0 : lastWritten() } = game.settings.get(SYSTEM_ID, "gms");
  const now = game.users.contents.flatMap(({ id, isGM }) => (id && isGM ? id : [])).sort();
  if (String(now) === String(present)) return;
  const record = { present: now, past: closed(past, present ?? authors().filter(passesForGm)), since };
  if (!present) await keepEarlierSeats();
  await game.settings.set(SYSTEM_ID, "gms", record);
}

/** By id, since the user may have been deleted. A GM's right to everything is not counted. */
function isOwnedBy({ ownership }: Actor, userId: string): boolean {
  return (ownership[userId] ?? ownership.default) === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}

function tenuresOf(actor: Actor): Tenure[] {
  return (foundry.utils.getProperty(actor.flags, `${SYSTEM_ID}.tenures`) as Tenure[] | undefined) ?? [];
}

/** An actor's tenures, once its present owners are its owners no more. */
function closedFor(actor: Actor): Tenure[] {
  const owners = authors().filter((id) => isOwnedBy(actor, id));
  return closed(tenuresOf(actor), owners);
}

/** A deleted actor is given by its id. Only a GM can act for it from then on. */
export function ownedAt(actor: Actor | string, userId: string, time: number): boolean {
  const isGone = typeof actor === "string";
  const tenures = isGone ? (game.settings.get(SYSTEM_ID, "formerOwners")[actor] ?? []) : tenuresOf(actor);
  return holdersAt(tenures, time)?.includes(userId) ?? (isGone ? predatesRecords(time) : isOwnedBy(actor, userId));
}

/** The key may carry an operator, as `==ownership` does. */
export function changesOwners(changed: object): boolean {
  return Object.keys(changed).some((key) => key.endsWith("ownership"));
}

/** Adds the present owners to an update that changes them, as the owners for every message so far. */
export function recordOwners(actor: Actor, changed: { flags?: object }): void {
  if (game.messages.size === 0) return;
  // Whole, since an update that is not recursive would replace the other flags.
  const flags = foundry.utils.mergeObject(actor.toObject().flags, changed.flags ?? {});
  changed.flags = foundry.utils.mergeObject(flags, { [SYSTEM_ID]: { tenures: closedFor(actor) } });
}

/** For an actor that is about to be deleted. One that was only ever the GMs' leaves no record. */
export async function recordFormerOwners(actor: Actor): Promise<void> {
  const tenures = closedFor(actor);
  const hadPlayers = tenures.some(({ until, users }) => users.some((id) => !wasGm(id, until)));
  if (!hadPlayers || !game.user.can("SETTINGS_MODIFY")) return;
  const others = Object.entries(game.settings.get(SYSTEM_ID, "formerOwners"));
  const needed = others.filter(([, theirs]) => stillNeeded(theirs).length > 0);
  await game.settings.set(SYSTEM_ID, "formerOwners", { ...Object.fromEntries(needed), [String(actor.id)]: tenures });
}

export function registerOwnership(): void {
  for (const key of ["gms", "formerOwners"] as const)
    game.settings.register(SYSTEM_ID, key, { scope: "world", config: false, type: Object, default: {} });
  for (const hook of ["ready", "userConnected", "updateUser"] as const) Hooks.on(hook, () => void recordGms());
}
