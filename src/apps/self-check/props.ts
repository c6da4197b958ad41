// Everything that the self-check puts into the world, and taking it out again.
import type { Ruleset } from "../../engine/core/ruleset.ts";
import { packed } from "../../actions/catalogue.ts";
import { catchUp } from "../../actions/watch-cards.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import type { SafehouseMessage } from "../../documents/chat-message.ts";
import { isTemporary, TEMPORARY_FLAG, TEMPORARY_ID } from "../../documents/temporary.ts";
import { ACTOR_MODELS, ITEM_MODELS } from "../../models/index.ts";
import { rollOfItem } from "../../models/roles.ts";
import { translate } from "../../platform/language.ts";
import { typeName } from "../sheets/layouts.ts";
import { fail } from "./checklist.ts";
import { stagingOf } from "./staging.ts";
import { rulesetOfType } from "../../engine/rulesets.ts";

const ID_LENGTH = 16;
const NAMES_A_PROP = new RegExp(`"(Actor|Scene)\\.${TEMPORARY_ID}`);

type Named = { name: string; type: string };
type Kind = "Actor" | "Combat" | "Folder" | "Scene";
type Made = { Actor: SafehouseActor; Combat: Combat.Stored; Folder: Folder.Stored; Scene: Scene.Stored };

export async function makeProp<Name extends Kind>(kind: Name, data: object): Promise<Made[Name]> {
  const _id = TEMPORARY_ID + foundry.utils.randomID(ID_LENGTH - TEMPORARY_ID.length);
  const maker = getDocumentClass(kind) as unknown as { create(...args: object[]): Promise<Made[Name] | undefined> };
  return (await maker.create({ ...data, _id }, { keepId: true })) ?? fail("notMade", { what: kind });
}

function extrasAmong<Entry extends Named>(entries: readonly Entry[], ruleset: Ruleset): Entry[] {
  return entries.filter(({ name }) => stagingOf(ruleset).extras.includes(name));
}

/** New documents of the types that no compendium holds. */
function blanksBeside(entries: readonly Named[], { id }: Ruleset, kind: "Actor" | "Item"): Named[] {
  return Object.keys(kind === "Actor" ? ACTOR_MODELS : ITEM_MODELS)
    .filter((type) => rulesetOfType(type)?.id === id && !entries.some((entry) => entry.type === type))
    .map((type) => ({ name: typeName(kind, type), type }));
}

/** One item of each type, and one more for each further kind of roll that a type makes. */
async function kitFor(ruleset: Ruleset): Promise<object[]> {
  const entries = await packed<Item.Implementation>("Item", `${ruleset.id}-`);
  const samples = new Map(entries.map((item) => [`${item.type} ${String(rollOfItem(item)?.procedure)}`, item]));
  const items = new Set([...samples.values(), ...extrasAmong(entries, ruleset)]);
  return [...[...items].map((item) => game.items.fromCompendium(item)), ...blanksBeside(entries, ruleset, "Item")];
}

function copyOf(actor: SafehouseActor): Named {
  const copy = { ...game.actors.fromCompendium(actor), name: actor.name, type: actor.type };
  // A listed host would show on every decker's sheet.
  if ("listed" in actor.system) foundry.utils.setProperty(copy, "system.listed", false);
  return copy;
}

/** A new runner who carries the kit, every ready-made runner, and the best equipped actor of each other type. */
export async function castOf(ruleset: Ruleset): Promise<Named[]> {
  const runner = `${ruleset.id}Runner`;
  const entries = await packed<SafehouseActor>("Actor", `${ruleset.id}-`);
  entries.sort((a, b) => a.items.size - b.items.size);
  const samples = new Map(entries.map((actor) => [actor.type === runner ? actor.uuid : actor.type, actor]));
  const actors = [...new Set([...samples.values(), ...extrasAmong(entries, ruleset)])].reverse();
  const { packer: system } = stagingOf(ruleset);
  const packer = { name: translate("selfCheck.packer"), type: runner, system, items: await kitFor(ruleset) };
  return [packer, ...actors.map(copyOf), ...blanksBeside(entries, ruleset, "Actor")];
}

export function makeActor(data: object): Promise<SafehouseActor> {
  return makeProp("Actor", { ...data, folder: game.folders.find(isTemporary)?.id, ownership: { default: 0 } });
}

/** Until the returned function is called, messages about the props are marked, silent and seen by nobody else. */
export function markMessages(): () => void {
  const hook = Hooks.on("preCreateChatMessage", (message) => {
    const holder = game.messages.get(message.drawnOn ?? "");
    const isOurs = holder ? isTemporary(holder) : NAMES_A_PROP.test(JSON.stringify(message.system));
    const marks: object = { [TEMPORARY_FLAG]: true, sound: null };
    if (isOurs) message.updateSource(marks);
  });
  return () => Hooks.off("preCreateChatMessage", hook);
}

function withReplies(message: SafehouseMessage): SafehouseMessage[] {
  return [message, ...message.replies.flatMap(withReplies)];
}

function idsOf(documents: readonly { id: string | null }[]): string[] {
  return [...new Set(documents.map(({ id }) => String(id)))];
}

/** Goes on past a failure, but then keeps the folder, so that the next launch tries again. */
export async function removeProps(): Promise<void> {
  const failures: unknown[] = [];
  const keep = (error: unknown): void => void failures.push(error);
  // A card that is still being settled could summon a spirit after its actors had gone.
  await catchUp().catch(keep);
  const messages = idsOf(game.messages.filter(isTemporary).flatMap(withReplies));
  // A summoned actor has the id of its card.
  const summoned = messages.filter((id) => game.actors.has(id));
  await Actor.deleteDocuments(summoned)
    .then(() => ChatMessage.deleteDocuments(messages))
    .catch(keep);
  await Combat.deleteDocuments(idsOf(game.combats.filter(isTemporary))).catch(keep);
  await Scene.deleteDocuments(idsOf(game.scenes.filter(isTemporary))).catch(keep);
  await Actor.deleteDocuments(idsOf(game.actors.filter(isTemporary))).catch(keep);
  if (failures.length > 0) throw failures[0];
  await Folder.deleteDocuments(idsOf(game.folders.filter(isTemporary)));
}
