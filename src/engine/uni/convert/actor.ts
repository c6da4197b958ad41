// What is written on a sheet, apart from its items.
import { karmaLeft, openingAward, type Career } from "../../core/advance.ts";
import { phrase } from "../../core/text.ts";
import type { Attribute as OldAttribute, Metatype } from "../../sr2/attributes.ts";
import type { SpiritKind } from "../../sr2/conjuring/spirits.ts";
import type { Awakening } from "../../sr2/magic.ts";
import type { Attribute } from "../attributes.ts";
import { STARTING_KARMA } from "../karma.ts";
import { METATYPES } from "../metatypes.ts";
import { spiritKindFor } from "./magic.ts";
import { greatStrength } from "./numbers.ts";
import { signed, words, type Data, type Made, type Original, type Report } from "./report.ts";

interface OldActor {
  metatype: Metatype;
  attributes: Partial<Record<OldAttribute, number>>;
  wounds: { physical?: number; stun?: number };
  karma: { pool?: number };
  threatRating: number;
  magic: Partial<Awakening>;
  nuyen: number;
  notes: string;
  career: Partial<Career>;
  kind: SpiritKind;
  force: number;
  bond: { services?: number };
}

interface Body {
  system: Data;
  qualities: Made[];
}

const AVERAGE = 3;
const QUALITY_POINTS = { gift: 5, adept: 3 };

const SOURCES: Record<Attribute, OldAttribute> = {
  strength: "strength",
  dexterity: "quickness",
  constitution: "body",
  intelligence: "intelligence",
  perception: "intelligence",
  willpower: "willpower",
};

type Heritage = (typeof METATYPES)[Metatype];

/** The old ratings include the metatype and the new ones do not, so its bonuses come off and the totals stay. */
function attributesOf({ type, system }: Original<OldActor>, { bonuses }: Heritage, report: Report): Data {
  const bought = Object.entries(SOURCES).map(([name, source]) => {
    const [before, racial] = [system.attributes?.[source] ?? AVERAGE, bonuses[name as Attribute] ?? 0];
    const wanted = name === "strength" && type === "sr2Critter" ? greatStrength(before) : before;
    const own = Math.max(Math.min(wanted, 1), wanted - racial);
    const rated = words("rated", { name: phrase(`uni.attribute.${name}`), rating: own + racial });
    const after = racial === 0 ? rated : words("withMetatype", { rated, racial: signed(racial) });
    report.change(phrase(`sr2.attribute.${source}`), before, after);
    return [name, own];
  });
  return Object.fromEntries(bought) as Data;
}

/** The metatype's Attractiveness already stands for some of the difference from the average. */
function charismaOf({ attributes }: Partial<OldActor>, { attractiveness = 0 }: Heritage, report: Report): Made[] {
  const before = attributes?.charisma ?? AVERAGE;
  const levels = before - AVERAGE - attractiveness;
  const own = levels === 0 ? words("noQuality") : words("charismaLevels", { levels: signed(levels) });
  const after = attractiveness === 0 ? own : words("withLooks", { own, looks: signed(attractiveness) });
  report.change(phrase("sr2.attribute.charisma"), before, after);
  if (levels === 0) return [];
  const sign = Math.sign(levels);
  const system = { level: Math.abs(levels), points: sign, bonuses: [{ stat: "dice", value: sign, tests: "social" }] };
  return [{ name: words(levels > 0 ? "charisma" : "poorCharisma"), type: "uniQuality", system }];
}

function giftOf({ kind = "none", initiate, grade = 0, lost = 0 }: Partial<Awakening>, report: Report): Made[] {
  if (kind === "none") return [];
  const trait = kind === "adept" ? "adept" : "gift";
  const [what, name] = [phrase("uni.bonus.magic"), phrase(`uni.trait.${trait}`)];
  report.change(what, phrase(`sr2.magic.kind.${kind}`), name);
  if (initiate) report.lose(what, words("lost.initiation"));
  const change = (initiate ? grade : 0) - lost;
  const bonuses = change === 0 ? [] : [{ stat: "magic", value: change, tests: "all" }];
  return [{ name, type: "uniQuality", system: { points: QUALITY_POINTS[trait], traits: [trait], bonuses } }];
}

/** The old ledger's purchases could not be undone on the new sheet, so only its balance comes along. */
function careerOf({ career = {}, karma = {} }: Partial<OldActor>, report: Report): Data {
  const { lifestyle, monthsPaid, entries = [] } = career;
  const experience = karmaLeft(entries);
  report.change(words("karmaPool"), karma.pool ?? 1, words("karmaPoints", { count: STARTING_KARMA }));
  report.change(words("goodKarma"), experience, words("experience", { experience }));
  const balance = openingAward({
    id: "converted",
    at: 0,
    reason: words("broughtAlong"),
    working: "",
    amounts: { karma: experience, nuyen: 0 },
  });
  return { career: { finished: true, lifestyle, monthsPaid, entries: experience === 0 ? [] : [balance] } };
}

function spiritOf({ kind: old = "air", force = AVERAGE, bond, notes }: Partial<OldActor>, report: Report): Body {
  const kind = spiritKindFor(old);
  const rated = (name: string): ReturnType<typeof words> => words("rated", { name: phrase(name), rating: force });
  report.change(words("spirit"), rated(`sr2.conjuring.kind.${old}`), rated(`uni.magic.spirit.${kind}`));
  if (bond?.services) report.lose(words("spirit"), words("lost.bond"));
  return { system: { kind, force, notes }, qualities: [] };
}

export function convertBody(actor: Original<OldActor>, report: Report): Body {
  const { type, system } = actor;
  const { wounds = {}, threatRating = 0, magic = {}, nuyen, notes } = system;
  if (wounds.physical || wounds.stun) report.lose(words("wounds"), words("lost.wounds"));
  if (type === "sr2Spirit") return spiritOf(system, report);
  if (threatRating > 0) report.lose(words("threatRating"), String(threatRating));

  const metatype = type === "sr2Critter" ? "other" : (system.metatype ?? "human");
  const attributes = attributesOf(actor, METATYPES[metatype], report);
  const qualities = [...charismaOf(system, METATYPES[metatype], report), ...giftOf(magic, report)];
  const career = type === "sr2Runner" && careerOf(system, report);
  return { system: { metatype, attributes, nuyen, notes, ...career }, qualities };
}
