// Characters saved by the NullSheen web generator. The misspelt keys are the format's own.
import * as v from "valibot";
import { keysOf } from "../../engine/core/options.ts";
import { LIFESTYLES } from "../../engine/core/lifestyles.ts";
import { phrase } from "../../engine/core/text.ts";
import { ATTRIBUTES, METATYPES, type Attribute } from "../../engine/sr2/attributes.ts";
import { racialModifier } from "../../engine/sr2/creation/priorities.ts";
import type { MagicKind } from "../../engine/sr2/magic.ts";
import { SPELL_CATEGORIES, SPELL_DURATIONS, SPELL_FORMS } from "../../engine/sr2/sorcery/spells.ts";
import { keyNamed, numberOf } from "../lenient.ts";
import { amount, fitting, flag, group, neededName, prose, rows, signed, text, whole } from "../loose.ts";
import { askForEdition, refuseEdition } from "../refusals.ts";
import { importedActor, type Format, type ImportedActor } from "../shape.ts";
import { leave } from "../unread.ts";
import { addFocus, addPower, addSpell, addTotem } from "./magic.ts";
import { addBelongings, bonusesIn } from "./nullsheen-gear.ts";
import { addSkill, markSpecialised } from "./skills.ts";
import * as loose from "../loose.ts";

const NAMES = {
  body: "Body",
  quickness: "Quickness",
  strength: "Strength",
  charisma: "Charisma",
  intelligence: "Intelligence",
  willpower: "Willpower",
} as const satisfies Record<Attribute, string>;

/** Parts of the generator that the system has no rules for. */
const UNSUPPORTED = ["edges", "flaws", "complexForms", "sprites", "agents", "customWeapons", "customVehicles"] as const;
const LISTS = ["skills", "spells", "powers", "foci", "contacts", "gear", "cyberware", "bioware", "decks"] as const;

const Recognised = v.object({
  street_name: v.unknown(),
  attributes: v.object({ Quickness: v.unknown() }),
  edition: text,
});
const Named = group({ name: text, Name: text });

const Save = v.object({
  ...loose.each(["name", "street_name"], loose.name),
  ...loose.each(["race", "step", "magicalChoice"], text),
  ...loose.each(["description", "notes"], prose),
  ...loose.each(["karma", "karmaSpent", "karmaPoolBurned", "cash"], amount),
  ...loose.each(["karmaPool", "initiateGrade", "stunDamage", "physicalDamage"], whole),
  ...loose.each([...LISTS, ...UNSUPPORTED, "vehicles", "drones"], rows),
  attributes: v.object({ ...loose.each(Object.values(NAMES), loose.neededWhole), Essence: text }),
  raceBonuses: v.nullish(group(loose.each(Object.values(NAMES), signed))),
  magicalTradition: Named,
  magicalTotem: Named,
});
export type Save = v.InferOutput<typeof Save>;

const RATED = { name: neededName, rating: loose.neededWhole };
const Skill = v.object({ ...RATED, selectedConcentrations: rows });
const Concentration = v.object({ ...RATED, specializations: rows });
const Spell = v.object({
  Name: neededName,
  Rating: whole,
  Fetish: flag,
  Exclusive: flag,
  ...loose.each(["Drain", "Type", "Duration", "Class"], text),
});
const Power = v.object({ Name: neededName, Rating: whole, Mods: text, LinkedSkill: text });
const Focus = v.object({ Name: neededName, Rating: whole, Bound: text });
const Contact = v.object({ Name: neededName, Archtype: text, GeneralInfo: prose });

function magicOf({ magicalChoice, magicalTradition, magicalTotem }: Save): MagicKind {
  if (/physical/i.test(magicalChoice)) return "adept";
  if (!/magician|shaman|sorcer|conjur|element|aspect|adept/i.test(magicalChoice)) return "none";
  if (/hermetic|mage/i.test(magicalTradition.name)) return "mage";
  return /shaman/i.test(magicalChoice + magicalTradition.name) || magicalTotem.name ? "shaman" : "mage";
}

function addSkills(actor: ImportedActor, save: Save): void {
  for (const { name, rating, selectedConcentrations } of fitting(Skill, save.skills, actor)) {
    const concentrations = fitting(Concentration, selectedConcentrations, actor).flatMap((concentration) => {
      const { specializations, ...rated } = concentration;
      const narrower = fitting(v.object(RATED), specializations, actor);
      return narrower.length > 0 ? narrower.map((specialisation) => ({ ...rated, specialisation })) : [rated];
    });
    addSkill(actor, { name, rating, concentrations });
  }
}

function byInitial(words: readonly string[], letter: string): string | undefined {
  return words.find((word) => word[0] === letter.toLowerCase());
}

function addMagic(actor: ImportedActor, save: Save): void {
  for (const spell of fitting(Spell, save.spells, actor)) {
    const stated = {
      category: byInitial(SPELL_CATEGORIES, spell.Class),
      form: byInitial(SPELL_FORMS, spell.Type),
      duration: byInitial(SPELL_DURATIONS, spell.Duration),
      exclusive: spell.Exclusive,
      fetish: spell.Fetish ? "reusable" : "none",
    };
    addSpell(actor, { name: spell.Name, force: spell.Rating, drain: spell.Drain, stated });
  }
  for (const { Name, Rating, Mods, LinkedSkill } of fitting(Power, save.powers, actor)) {
    addPower(actor, { name: Name, level: Rating, skill: LinkedSkill, bonuses: bonusesIn(Mods, Rating) });
  }
  for (const { Name, Rating, Bound } of fitting(Focus, save.foci, actor)) {
    addFocus(actor, { name: Name, rating: Rating, bonded: Bound === "Yes" });
  }
  if (magicOf(save) === "shaman") addTotem(actor, save.magicalTotem.name);
}

function addContacts(actor: ImportedActor, save: Save): void {
  for (const { Name, Archtype: role, GeneralInfo: description } of fitting(Contact, save.contacts, actor)) {
    // Every new character has two contacts with no name yet.
    const name = /^Contact \d+$/.test(Name) ? role || Name : Name;
    actor.items.push({ name, type: "sr2Contact", description, system: { role } });
  }
}

function runnerOf(save: Save, fileName: string): ImportedActor {
  const metatype = keyNamed(keysOf(METATYPES), save.race);
  const natural = (attribute: Attribute): number => {
    const racial = save.raceBonuses?.[NAMES[attribute]] ?? racialModifier(metatype ?? "human", attribute);
    return Math.max(1, save.attributes[NAMES[attribute]] + racial);
  };
  const grade = save.initiateGrade ?? 0;
  const bought = save.gear.map((row) => /^(\w+) lifestyle$/i.exec(v.parse(Named, row).Name)?.[1] ?? "");
  const lifestyle = LIFESTYLES.findLast((level) => bought.some((name) => name.toLowerCase() === level));
  const streetName = save.street_name === "New Runner" ? "" : save.street_name;
  const actor = importedActor({
    name: streetName || save.name || save.street_name || fileName,
    type: "sr2Runner",
    // Every new character starts with the same street name, and one must not replace another.
    identity: `nullsheen ${save.street_name} ${save.name || (streetName ? "" : fileName)}`,
    notes: [streetName && save.name, save.description, save.notes].filter(Boolean).join("\n\n"),
    karma: { left: save.karma - save.karmaSpent, earned: save.karma },
    system: {
      metatype,
      nuyen: save.cash,
      career: { lifestyle },
      attributes: Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, natural(attribute)])),
      magic: { kind: magicOf(save), initiate: grade > 0, grade },
      karma: { pool: Math.max(0, (save.karmaPool ?? 1) - save.karmaPoolBurned) },
      wounds: { physical: save.physicalDamage, stun: Math.min(save.stunDamage ?? 0, 10) },
    },
  });
  if (!metatype && save.race) leave(actor, "metatype", save.race);
  return actor;
}

export const nullSheen: Format = {
  id: "nullSheen",
  read(source) {
    const recognised = source.kind === "json" && v.safeParse(Recognised, source.data);
    if (!recognised || !recognised.success) return undefined;
    const edition = (recognised.output.edition || source.edition || askForEdition()).toUpperCase();
    if (edition !== "SR2") refuseEdition(edition);
    const save = loose.checked(Save, source.data);
    const actor = runnerOf(save, source.fileName);
    for (const add of [addSkills, addMagic, addBelongings, addContacts]) add(actor, save);
    markSpecialised(actor);
    for (const row of UNSUPPORTED.flatMap((list) => save[list])) {
      const { name, Name } = v.parse(Named, row);
      leave(actor, "noRules", name || Name || JSON.stringify(row));
    }
    const stated = numberOf(save.attributes.Essence);
    if (stated !== undefined) actor.totals.push({ label: phrase("import.total.essence"), path: "essence", stated });
    return { actors: [actor] };
  },
};
