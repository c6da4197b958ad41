// Actors exported from the `sr2e` system.
import * as v from "valibot";
import { keysOf } from "../../engine/core/options.ts";
import { LIFESTYLES } from "../../engine/core/lifestyles.ts";
import { phrase } from "../../engine/core/text.ts";
import { ATTRIBUTES, METATYPES, type Attribute, type Metatype } from "../../engine/sr2/attributes.ts";
import { racialModifier, rangeOf } from "../../engine/sr2/creation/priorities.ts";
import type { MagicKind } from "../../engine/sr2/magic.ts";
import { keyNamed } from "../lenient.ts";
import { amount, checked, each, group, neededWhole, price, rows, signed, text, whole } from "../loose.ts";
import type { ImportedActor } from "../shape.ts";
import { CARRIERS } from "../totals.ts";
import { leave } from "../unread.ts";
import { addArmour } from "../sr2/gear.ts";
import { addDeck, vehicleOf } from "../sr2/machines.ts";
import { addTotem } from "../sr2/magic.ts";
import { markSpecialised } from "../sr2/skills.ts";
import { actorOf, itemsOf, richText, systemFormat, type Exported, type ExportedItem } from "./export.ts";
import { addItems, DECK, deckOf, personaOf } from "./sr2e-items.ts";

const Character = v.object({
  ...each(ATTRIBUTES, v.object({ base: neededWhole, mod: signed })),
  ...each(["race", "lifestyle", "realName"], text),
  ...each(["biography", "notes"], richText),
  nuyen: amount,
  threatRating: whole,
  linkedVehicles: rows,
  cyberdeck: DECK,
  magic: group({ type: text, tradition: text, totem: text, initiateGrade: whole }),
  karma: group({ current: amount, total: amount, pool: whole }),
  conditionMonitor: group(each(["physical", "stun"], group({ value: whole }))),
  matrixPersona: group(each(["bod", "evasion", "masking", "sensor"], whole)),
  reaction: group({ mod: signed }),
  initiative: group({ dice: whole }),
  armor: group({ ballistic: whole, impact: whole }),
});
type Character = v.InferOutput<typeof Character>;

const Quality = v.object({ attribute: text, attributeBonus: signed, maximumBonus: signed });
const Vehicle = v.object({
  ...each(["handling", "speed", "body", "armor", "signature", "pilot", "autonav"], whole),
  vehicleType: text,
  skill: text,
  cost: price,
  notes: richText,
});

function magicOf({ type, tradition }: Character["magic"]): MagicKind {
  if (type === "" || type === "none") return "none";
  if (type === "physical_adept") return "adept";
  return tradition === "shamanic" || type === "shamanic_adept" ? "shaman" : "mage";
}

/** Only the points spent are stored dependably. The metatype and any edges come on top. */
function naturalOf(attribute: Attribute, base: number, metatype: Metatype, items: ExportedItem[]): number {
  let [rating, limit] = [base + racialModifier(metatype, attribute), rangeOf(metatype, attribute).max];
  for (const { system } of items.filter(({ type }) => type === "quality")) {
    const edge = v.parse(Quality, system);
    if (edge.attribute !== attribute) continue;
    rating += edge.attributeBonus;
    limit += edge.maximumBonus;
  }
  return Math.max(1, Math.min(rating, limit));
}

/** An NPC's figures are typed in, not worked out from their ware, so they are the ones to play by. */
function addTypedFigures(actor: ImportedActor, system: Character): void {
  const rating = (attribute: Attribute): number => Math.max(1, system[attribute].base + system[attribute].mod);
  for (const stat of ATTRIBUTES) {
    const label = phrase(`sr2.attribute.${stat}`);
    actor.totals.push({ label, path: `attributes.${stat}`, stated: rating(stat), makeUp: { on: CARRIERS.sr2, stat } });
  }
  const reaction = Math.floor((rating("quickness") + rating("intelligence")) / 2) + system.reaction.mod;
  const figures = { reaction, initiativeDice: system.initiative.dice ?? 1 };
  for (const stat of keysOf(figures)) {
    actor.totals.push({
      label: phrase(`import.total.${stat}`),
      path: stat,
      stated: figures[stat],
      makeUp: { on: CARRIERS.sr2, stat },
    });
  }
  const { ballistic = 0, impact = 0 } = system.armor;
  const unnamed = phrase("import.unnamed.armour", { ballistic, impact });
  if (ballistic || impact) addArmour(actor, { name: "", unnamed, ballistic, impact });
}

/** Older versions keep the deck's ratings on the actor. */
function addOlderDeck(actor: ImportedActor, { cyberdeck, matrixPersona }: Character, items: ExportedItem[]): void {
  if (!cyberdeck.mpcp || actor.items.some(({ type }) => type === "sr2Deck")) return;
  const persona = personaOf(items, { ...matrixPersona, sensors: matrixPersona.sensor });
  addDeck(actor, { ...deckOf(cyberdeck), name: `MPCP ${cyberdeck.mpcp}`, equipped: true, persona });
}

function characterOf(exported: Exported): ImportedActor {
  const { system } = checked(v.object({ system: Character }), exported);
  const isRunner = exported.type === "character";
  const actor = actorOf(exported, isRunner ? "sr2Runner" : system.race === "critter" ? "sr2Critter" : "sr2Npc");
  const items = itemsOf(exported, actor);
  const metatype = keyNamed(keysOf(METATYPES), system.race);
  const natural = (attribute: Attribute): number =>
    isRunner ? naturalOf(attribute, system[attribute].base, metatype ?? "human", items) : system[attribute].base;
  const { magic, karma, conditionMonitor: monitor } = system;
  const grade = magic.initiateGrade ?? 0;
  actor.notes = [system.realName, system.biography, system.notes].filter(Boolean).join("\n\n");
  actor.system = {
    metatype,
    nuyen: system.nuyen,
    threatRating: system.threatRating,
    attributes: Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, natural(attribute)])),
    magic: { kind: magicOf(magic), initiate: grade > 0, grade },
    wounds: { physical: monitor.physical.value, stun: Math.min(monitor.stun.value ?? 0, 10) },
  };
  if (isRunner) {
    actor.karma = { left: karma.current, earned: karma.total };
    actor.system.karma = { pool: karma.pool ?? 1 + Math.floor(Math.max(0, karma.total) / 10) };
    actor.system.career = { lifestyle: keyNamed(LIFESTYLES, system.lifestyle.replace(/s$/, "")) };
  }
  if (!metatype && system.race && actor.type !== "sr2Critter") leave(actor, "metatype", system.race);
  if (magicOf(magic) === "shaman") addTotem(actor, magic.totem);
  addItems(actor, items);
  addOlderDeck(actor, system, items);
  markSpecialised(actor);
  if (!isRunner) addTypedFigures(actor, system);
  if (system.linkedVehicles.length > 0) leave(actor, "linkedVehicles", `${system.linkedVehicles.length}`);
  return actor;
}

function machineOf(exported: Exported): ImportedActor {
  const { system } = checked(v.object({ system: Vehicle }), exported);
  const { vehicleType, skill, armor: armour, pilot, autonav, cost: price, ...rest } = system;
  const facts = { ...rest, armour, price, autopilot: pilot || autonav, sort: `${skill} ${vehicleType}` };
  const { identity, name } = actorOf(exported, "sr2Vehicle");
  const vehicle = vehicleOf({ ...facts, name, isDrone: vehicleType === "drone" }, identity);
  addItems(vehicle, itemsOf(exported, vehicle));
  return vehicle;
}

export const sr2e = systemFormat("sr2e", { character: characterOf, vehicle: machineOf });
