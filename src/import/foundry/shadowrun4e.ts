// Actors exported from the `shadowrun4e` system.
import * as v from "valibot";
import { keysOf } from "../../engine/core/options.ts";
import { LIFESTYLES } from "../../engine/core/lifestyles.ts";
import { phrase } from "../../engine/core/text.ts";
import { ATTRIBUTES, MAIN_ATTRIBUTES, METATYPES, SPECIAL_ATTRIBUTES } from "../../engine/sr4/attributes.ts";
import { lines } from "../chummer/entry.ts";
import { missingGifts } from "../chummer/gifts.ts";
import { contextFor, record } from "../chummer/records.ts";
import { vehicleOf } from "../chummer/vehicles.ts";
import { keyNamed, numberOf, wholeOf } from "../lenient.ts";
import { amount, checked, each, flag, group, rows, signed, text, whole } from "../loose.ts";
import type { ImportedActor } from "../shape.ts";
import { CARRIERS } from "../totals.ts";
import { leave } from "../unread.ts";
import { actorOf, itemsOf, richText, systemFormat, type Exported } from "./export.ts";
import { addItems } from "./shadowrun4e-items.ts";
import * as loose from "../loose.ts";

const capitals = (names: readonly string[]): string[] => names.map((name) => name.toUpperCase());

const Character = v.object({
  sheetStats: v.object({
    ...each(capitals(MAIN_ATTRIBUTES), loose.neededWhole),
    ...each(capitals(SPECIAL_ATTRIBUTES), whole),
  }),
  metaData: group({ nuyen: amount, karma: amount, totalKarma: amount, lifestyle: text }),
  descriptionAndNotes: group({ metatype: text, realName: loose.name, bio: richText, notes: richText }),
  conditionMonitor: group(each(["physical", "stun"], group({ value: whole }))),
  magic: group({ magician: flag, adept: flag, drainAttribute: text }),
  technomancy: group({ technomancer: flag }),
  technomancer: flag,
  modifiers: loose.table,
  connections: loose.table,
  armor: group({ ballistic: signed, impact: signed }),
  vehicles: rows,
});
type Character = v.InferOutput<typeof Character>;

const Contact = v.object({
  name: loose.name,
  ...each(["archetype", "type"], text),
  connection: whole,
  loyalty: whole,
  notes: richText,
});
const Initiative = group(each(["bonuses", "passes"], group({ physical: signed })));
const Vehicle = v.object({
  ...each(["body", "pilot", "response", "armor", "sensor", "speed", "cost"], whole),
  handling: signed,
  vehicleType: text,
});

function addContacts(actor: ImportedActor, { connections }: Character): void {
  for (const contact of loose.fitting(Contact, v.parse(rows, Object.values(connections)), actor)) {
    const { name, archetype: role, type, notes: description } = contact;
    const system = { role, connection: wholeOf(contact.connection, 1, 6), loyalty: wholeOf(contact.loyalty, 1, 6) };
    if (type === "Enemy") leave(actor, "noRules", type, name);
    else if (name || role) actor.items.push({ name: name || role, type: "sr4Contact", description, system });
  }
}

/** Modifiers that were typed onto the sheet. Passes usually stand for ware, which may now give them itself. */
function addModifiers(actor: ImportedActor, { modifiers, armor }: Character): void {
  const { bonuses, passes } = v.parse(Initiative, modifiers.initiative);
  if (passes.physical > 0) {
    const makeUp = { on: CARRIERS.sr4, stat: "passes" };
    actor.totals.push({ label: phrase("import.total.passes"), path: "passes", stated: 1 + passes.physical, makeUp });
  }
  for (const [name, value] of Object.entries({ ...modifiers, ...armor, initiative: bonuses.physical })) {
    if (numberOf(value)) leave(actor, "modifier", name, String(value));
  }
}

function characterOf(exported: Exported): ImportedActor {
  const { system } = checked(v.object({ system: Character }), exported);
  const { sheetStats, metaData, descriptionAndNotes: about, conditionMonitor: monitor, magic } = system;
  const isRunner = exported.type === "character";
  const actor = actorOf(exported, isRunner ? "sr4Runner" : "sr4Npc");
  const items = itemsOf(exported, actor);
  const gifts = { ...magic, technomancer: system.technomancy.technomancer || system.technomancer };
  const variant = items.find(({ type }) => type === "Metatype");
  const kind = v.parse(text, variant?.system.baseMetatype) || variant?.name || about.metatype || "Human";
  const metatype = keyNamed(keysOf(METATYPES), kind) ?? "other";
  const attributes = Object.fromEntries(ATTRIBUTES.map((name) => [name, sheetStats[name.toUpperCase()] ?? 0]));
  // A character that came from Chummer has a Magic and a Resonance of 1 whatever they are.
  if (!gifts.magician && !gifts.adept && attributes.magic === 1) attributes.magic = 0;
  if (!gifts.technomancer) attributes.resonance = 0;
  actor.notes = lines(about.realName, metatype === "other" ? kind : "", about.bio, about.notes);
  actor.system = {
    metatype,
    attributes,
    nuyen: metaData.nuyen,
    tradition: magic.drainAttribute === "CHARISMA" ? "shaman" : "hermetic",
    wounds: { physical: monitor.physical.value, stun: monitor.stun.value },
    career: isRunner ? { lifestyle: keyNamed(LIFESTYLES, metaData.lifestyle) } : undefined,
  };
  if (isRunner) actor.karma = { left: metaData.karma, earned: Math.max(metaData.karma, metaData.totalKarma) };
  addItems(actor, items);
  actor.items.push(...missingGifts(record("character", gifts), actor.items));
  addContacts(actor, system);
  addModifiers(actor, system);
  if (magic.magician && magic.drainAttribute === "INTUITION") leave(actor, "modifier", "drainAttribute", "Intuition");
  for (const effect of exported.effects) leave(actor, "modifier", v.parse(group({ name: text }), effect).name);
  if (system.vehicles.length > 0) leave(actor, "linkedVehicles", `${system.vehicles.length}`);
  return actor;
}

function machineOf(exported: Exported): ImportedActor {
  const { vehicleType: category, ...ratings } = checked(v.object({ system: Vehicle }), exported).system;
  const blank = actorOf(exported, "sr4Vehicle");
  const { name, identity } = blank;
  const vehicle = { ...vehicleOf(record("vehicle", { name, category, ...ratings }), contextFor(blank)), identity };
  addItems(vehicle, itemsOf(exported, vehicle));
  return vehicle;
}

export const shadowrun4e = systemFormat("shadowrun4e", { character: characterOf, vehicle: machineOf });
