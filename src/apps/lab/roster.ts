// Who and what this user may bring into the lab, from the world and the compendia.
import type { Choices } from "../../engine/core/form.ts";
import { castTrial, type Trial } from "../../engine/core/lab/trial.ts";
import { OUT_OF_COMBAT, type Ruleset } from "../../engine/core/ruleset.ts";
import { refuse } from "../../engine/core/text.ts";
import { playbookOf, procedureOf, rulesetOfType } from "../../engine/rulesets.ts";
import { SafehouseActor } from "../../documents/actor.ts";
import { mayObserve } from "../../documents/parties.ts";
import { rollOfItem } from "../../models/roles.ts";
import { translate } from "../../platform/language.ts";

/** The uuids of the three. No defender means the typical one. */
export type Picks = Record<"attacker" | "weapon" | "defender", string>;

/** One heading of a list to pick from. */
export interface Shelf {
  label: string;
  entries: { uuid: string; name: string }[];
}

export interface Roster {
  actors: Shelf[];
  weapons: Shelf[];
  /** What was asked for, or the first on offer where that is not there. */
  picks: Picks;
  /** Absent until there is someone to attack, and something to attack with. */
  attack?: { trial: Trial; choices: Choices };
}

/** What a document and its entry in a compendium's index have in common. */
interface Listed {
  uuid: string | null;
  name?: string;
  type?: string;
}

interface Pack {
  title: string;
  documentName: string;
  visible: boolean;
  index: { contents: Listed[] };
  getDocuments(query: { type: string }): Promise<Item.Implementation[]>;
}

function packsOf(documentName: string): Pack[] {
  return (game.packs.contents as unknown as Pack[]).filter(
    (pack) => pack.visible && pack.documentName === documentName,
  );
}

function shelf(label: string, listed: readonly Listed[]): Shelf[] {
  const entries = listed.map(({ uuid, name }) => ({ uuid: String(uuid), name: String(name) }));
  return entries.length > 0 ? [{ label, entries: entries.sort((a, b) => a.name.localeCompare(b.name)) }] : [];
}

function isOf(ruleset: Ruleset, { type = "" }: Listed): boolean {
  return rulesetOfType(type) === ruleset;
}

/** A skill's test can be opposed as well, but is no weapon. */
function isWeapon(ruleset: Ruleset, item: Item.Implementation): boolean {
  const name = rollOfItem(item)?.procedure ?? "test";
  return isOf(ruleset, item) && name !== "test" && playbookOf(ruleset).procedures[name]?.resisted !== undefined;
}

function actorShelves(ruleset: Ruleset): Shelf[] {
  const ours = (actor: Listed): boolean => isOf(ruleset, actor);
  // Opening the NPCs' numbers does not open the list of those that the players have yet to meet.
  const known = game.actors.filter((actor) => ours(actor) && actor.visible && mayObserve(actor));
  return [
    ...shelf(translate("lab.world"), known),
    ...packsOf("Actor").flatMap((pack) => shelf(pack.title, pack.index.contents.filter(ours))),
  ];
}

/** Only a loaded item says what it rolls, so this loads the types that roll anything. */
async function packedWeapons(ruleset: Ruleset, pack: Pack): Promise<Shelf[]> {
  const types = new Set(pack.index.contents.filter((entry) => isOf(ruleset, entry)).map(({ type }) => String(type)));
  const rolled = [...types].filter((type) => "roll" in (CONFIG.Item.dataModels[type]?.prototype ?? {}));
  const items = (await Promise.all(rolled.map((type) => pack.getDocuments({ type })))).flat();
  return shelf(
    pack.title,
    items.filter((item) => isWeapon(ruleset, item)),
  );
}

async function weaponShelves(ruleset: Ruleset, attacker: SafehouseActor): Promise<Shelf[]> {
  const loose = game.items.filter((item) => isWeapon(ruleset, item) && item.testUserPermission(game.user, "OBSERVER"));
  return [
    ...shelf(
      translate("lab.carried"),
      attacker.items.filter((item) => isWeapon(ruleset, item)),
    ),
    ...shelf(translate("lab.world"), loose),
    ...(await Promise.all(packsOf("Item").map((pack) => packedWeapons(ruleset, pack)))).flat(),
  ];
}

function offered(shelves: readonly Shelf[], uuid: string): string | undefined {
  return shelves.some(({ entries }) => entries.some((entry) => entry.uuid === uuid)) ? uuid : undefined;
}

function offeredOrFirst(shelves: readonly Shelf[], uuid: string): string {
  return offered(shelves, uuid) ?? shelves[0]?.entries[0]?.uuid ?? "";
}

async function load<Found>(uuid: string): Promise<Found | undefined> {
  return uuid ? (((await fromUuid(uuid as `Actor.${string}`)) as Found | null) ?? undefined) : undefined;
}

/** A weapon that the attacker does not carry goes to a copy of them, which is never saved. */
function arm(actor: SafehouseActor, weapon: Item.Implementation): [SafehouseActor, Item.Implementation] {
  if (weapon.actor) return [actor, weapon];
  const data = actor.toObject();
  const _id = foundry.utils.randomID();
  const copy = new SafehouseActor({
    ...data,
    items: [...data.items, { ...weapon.toObject(), _id }],
  } as Actor.CreateData);
  return [copy, copy.items.get(_id) ?? refuse("itemGone")];
}

export async function rosterFor(ruleset: Ruleset, wanted: Picks): Promise<Roster> {
  const actors = actorShelves(ruleset);
  const picks = {
    attacker: offeredOrFirst(actors, wanted.attacker),
    weapon: "",
    defender: offered(actors, wanted.defender) ?? "",
  };
  const [actor, defender] = await Promise.all(
    [picks.attacker, picks.defender].map((uuid) => load<SafehouseActor>(uuid)),
  );
  const weapons = actor ? await weaponShelves(ruleset, actor) : [];
  picks.weapon = offeredOrFirst(weapons, wanted.weapon);
  const item = await load<Item.Implementation>(picks.weapon);
  if (!actor || !item) return { actors, weapons, picks };

  const [attacker, weapon] = arm(actor, item);
  const { procedure, subject, choices = {} } = rollOfItem(weapon) ?? refuse("nothingToRoll", { item: weapon.name });
  // Out of combat, pools are full and no recoil is carried over.
  const trial = castTrial(procedureOf(ruleset, procedure), (rules) => ({
    attacker: attacker.model.character(OUT_OF_COMBAT, rules),
    subject,
    defender: defender?.model.character(OUT_OF_COMBAT, rules),
  }));
  return { actors, weapons, picks, attack: { trial, choices } };
}
