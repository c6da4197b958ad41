// Ready combatants from a compendium role.
import { Form, type Choices, type Field, type FieldOption } from "../engine/core/form.ts";
import { keysOf, optionsOf } from "../engine/core/options.ts";
import { MOST_NPCS, TOUGHNESS } from "../engine/core/quick-npcs.ts";
import { phrase, Refusal, refuse, type Phrase } from "../engine/core/text.ts";
import { NPC_RULES } from "../engine/quick-npcs.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import { rulesetOf } from "../models/combat.ts";
import type { Figure } from "../documents/parties.ts";
import type { GroupMark } from "../models/group.ts";
import { translate } from "../platform/language.ts";
import { SYSTEM_ID } from "../platform/paths.ts";
import { worldRuleset } from "../platform/rules.ts";
import { levelInView } from "../platform/versions.ts";
import { packed } from "./catalogue.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { freeSquares } from "./placing.ts";

export interface NpcDraft {
  /** One of them, as they will be stored. */
  data: Actor.CreateData;
  name: string;
  count: number;
  grouped: boolean;
  hidden: boolean;
  /** The encounter that they will join. */
  combat: Combat | undefined;
  fields: Field[];
  refusal: Phrase | undefined;
}

/** The compendium's roles, and then the world's own NPCs, apart from those that were made here. */
export async function npcRoles(): Promise<SafehouseActor[]> {
  const { id } = worldRuleset();
  const own = game.actors.filter(
    ({ type, flags }) => type === NPC_RULES[id]?.type && !foundry.utils.getProperty(flags, `${SYSTEM_ID}.quick`),
  );
  const roles = [await packed<SafehouseActor>("Actor", `${id}-npcs`), own].flatMap((actors) =>
    actors.toSorted((a, b) => a.name.localeCompare(b.name)),
  );
  return roles.length > 0 ? roles : refuse("noRoles");
}

/** The world's actors may share a name, with each other or with a role. */
function roleOption({ pack, name, uuid }: SafehouseActor): FieldOption {
  return pack ? { value: name, label: name } : { value: uuid, label: phrase("quickNpcs.ownRole", { name }) };
}

export function draftNpcs(roles: readonly SafehouseActor[], choices: Choices): NpcDraft {
  const [first = refuse("noRoles")] = roles;
  const { ruleset } = first.model;
  const rules = NPC_RULES[ruleset.id] ?? refuse("noRoles");
  const form = new Form(choices);
  const ask = <Value>(id: string, initial: Value): { initial: Value; label: Phrase } => ({
    initial,
    label: phrase(`quickNpcs.choice.${id}`),
  });

  const named = form.select("role", roles.map(roleOption), ask("role", roleOption(first).value));
  const role = roles.find((one) => roleOption(one).value === named) ?? first;
  const kinds = [{ value: "", label: phrase("quickNpcs.asWritten") }, ...rules.metatypes];
  const metatype = form.select("metatype", kinds, ask("metatype", ""));
  const grades = optionsOf("quickNpcs.toughness", keysOf(TOUGHNESS));
  const steps = TOUGHNESS[form.select("toughness", grades, ask("toughness", "regular"))];
  const count = form.number("count", { ...ask("count", 3), min: 1, max: MOST_NPCS });
  const name = form.text("npcName") || role.name;
  const grouped = form.toggle("grouped", ask("grouped", true));
  const hidden = form.toggle("hidden", ask("hidden", false));
  const combat = game.combat && form.toggle("encounter", ask("encounter", true)) ? game.combat : undefined;
  if (combat?.combatants.some((one) => (rulesetOf(one) ?? ruleset) !== ruleset)) form.refuse("mixedRulesets", { name });

  const { mergeObject } = foundry.utils;
  const written = role.toObject();
  const items = written.items.map((item) =>
    mergeObject(item, { system: rules.items[item.type]?.(item.system as never, steps) ?? {} }),
  );
  const system = rules.actor(written.system as never, metatype, steps);
  const data = mergeObject(game.actors.fromCompendium(role), { system, items }) as Actor.CreateData;
  return { data, name, count, grouped, hidden, combat, fields: form.fields, refusal: form.refusal };
}

/** Numbering goes on from the highest that is in use, so that no two on a scene share a name. */
function namesFor({ name, count }: NpcDraft, taken: readonly { name: string }[]): string[] {
  const numbers = taken.map((other) => (other.name.startsWith(`${name} `) ? Number(other.name.slice(name.length)) : 0));
  const last = Math.max(0, ...numbers.filter(Number.isSafeInteger));
  return Array.from({ length: count }, (_, index) => `${name} ${last + index + 1}`);
}

/** Players read names on cards, so a name says nothing of toughness. */
function nameOfAll({ name }: NpcDraft, names: readonly string[]): string {
  const [first = name, last] = [names[0], names.at(-1)?.slice(name.length + 1) ?? ""];
  return names.length > 1 ? translate("quickNpcs.span", { first, last }) : first;
}

function actorData({ data, grouped }: NpcDraft, group: GroupMark, name: string, token: object): Actor.CreateData {
  const own: object = {
    name,
    prototypeToken: token,
    flags: { [SYSTEM_ID]: { quick: true, ...(grouped && { group }) } },
  };
  return foundry.utils.mergeObject(data, own, { inplace: false }) as Actor.CreateData;
}

/** One actor in the sidebar, of which each token is a copy with its own wounds and ammunition. */
async function asTokens(draft: NpcDraft, scene: Scene): Promise<Figure[]> {
  const squares = freeSquares(scene, draft.count);
  if (squares.length < draft.count) refuse("noRoomOnScene", { free: squares.length, wanted: draft.count });
  const names = namesFor(draft, scene.tokens.contents);
  const group = { id: foundry.utils.randomID(), name: nameOfAll(draft, names) };
  const pattern = actorData(draft, group, group.name, { name: draft.name, actorLink: false });
  const actor = (await Actor.create(pattern)) ?? refuse("npcsNotMade");
  const token = (
    await actor.getTokenDocument({ ...levelInView(), hidden: draft.hidden }, { parent: scene })
  ).toObject();
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    names.map((name, index) => ({ ...token, ...squares[index], name })),
  );
  return tokens.flatMap((made) => (made.actor ? { actor: made.actor, token: made } : []));
}

/** With no scene to hold copies, each is an actor of their own. */
async function asActors(draft: NpcDraft): Promise<Figure[]> {
  const names = namesFor(draft, game.actors.contents);
  const group = { id: foundry.utils.randomID(), name: nameOfAll(draft, names) };
  const actors = await Actor.createDocuments(
    names.map((name) => actorData(draft, group, name, { name, actorLink: true })),
  );
  return actors.map((actor) => ({ actor, token: null }));
}

/** Gives their actors. */
export async function makeNpcs(choices: Choices = {}): Promise<SafehouseActor[]> {
  if (!game.user.isGM) refuse("gmOnly");
  const draft = draftNpcs(await npcRoles(), choices);
  if (draft.refusal) throw new Refusal(draft.refusal);
  const scene = game.scenes.current;
  const made = await oneAtATime("quick-npcs", () => (scene ? asTokens(draft, scene) : asActors(draft)));
  await draft.combat?.createEmbeddedDocuments(
    "Combatant",
    made.map(({ actor, token }) => ({
      actorId: actor.id,
      tokenId: token?.id,
      sceneId: scene?.id,
      hidden: draft.hidden,
    })),
  );
  return made.map(({ actor }) => actor);
}
