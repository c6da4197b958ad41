import { SKILLS, type SkillKey } from "../../engine/sr2/skills.ts";
import { keyNamed, nameKey } from "../lenient.ts";
import type { ImportedActor, ImportedItem } from "../shape.ts";
import { meaningOf, type Patterns } from "../words.ts";

interface Rated {
  name: string;
  rating: number;
}

interface SkillFacts extends Rated {
  concentrations?: (Rated & { specialisation?: Rated | undefined })[];
  isLanguage?: boolean;
}

const SPELLINGS: Patterns<string> = [
  [/^hover?craft/i, "hovercraft"],
  [/^throw/i, "throwingWeapons"],
  [/^projectile/i, "projectileWeapons"],
  [/^winged|^fixed.?wing/i, "wingedPlane"],
  [/^rotor/i, "rotorCraft"],
  [/^vector/i, "vectoredThrust"],
  [/^magic theory/i, "magicalTheory"],
  [/^(motor)?(bike|cycle)/i, "bike"],
  [/^ground vehicle/i, "groundVehicles"],
  [/^boat/i, "boats"],
  [/^negotiat/i, "negotiation"],
  [/^computers\b/i, "computer"],
];

const WEAPON_GROUPS: Patterns<string> = [
  [/pistol/i, "pistols"],
  [/rifle|shotgun/i, "rifles"],
  [/smg|sub.?machine/i, "smgs"],
  [/lmg|light machine/i, "lmgs"],
  [/taser/i, "tasers"],
  [/machine ?gun/i, "machineGuns"],
  [/cannon/i, "assaultCannon"],
  [/grenade launcher/i, "grenadeLaunchers"],
  [/missile|rocket/i, "missileLaunchers"],
  [/crossbow/i, "crossbows"],
  [/\bbows?\b/i, "bows"],
  [/edged|blade/i, "edged"],
  [/club/i, "clubs"],
  [/pole|staff|staves/i, "poleArms"],
  [/whip|flail/i, "whips"],
  [/implant/i, "implants"],
  [/subdu/i, "subduing"],
  [/martial/i, "fists"],
];

const BUILD_REPAIR = /\(?\b(b\/r|build\/repair)\)?/i;
const NARROWED = /^([^:(]+)[:(]([^)]+)\)?$/;

export function skillKeyOf(name: string): SkillKey | undefined {
  const bare = name.replace(BUILD_REPAIR, "").replaceAll("_", " ").trim();
  return keyNamed(SKILLS, `${meaningOf(SPELLINGS, bare) ?? bare}${BUILD_REPAIR.test(name) ? "BR" : ""}`);
}

/** `Etiquette: Street 4` is a concentration, which starts two above its general skill. */
function unfolded(skill: SkillFacts): SkillFacts {
  const [, general = "", narrow = ""] = NARROWED.exec(skill.name) ?? [];
  if (BUILD_REPAIR.test(skill.name) || !skillKeyOf(general)) return skill;
  const name = general.trim();
  if (skill.concentrations?.length) return { ...skill, name };
  const concentrations = [{ name: narrow.trim(), rating: skill.rating }];
  return { name, rating: Math.max(0, skill.rating - 2), concentrations };
}

/** A skill holds one concentration, so each further one is an item of its own. */
export function addSkill(actor: ImportedActor, written: SkillFacts): void {
  const { name, rating, concentrations = [], isLanguage } = unfolded(written);
  const key = skillKeyOf(name);
  const general: ImportedItem = {
    name,
    type: "sr2Skill",
    aliases: [key ?? (isLanguage ? "Language" : "Special skill")],
    system: { key: key ?? "", rating, language: isLanguage ? "learned" : undefined },
  };
  if (concentrations.length === 0) actor.items.push(general);
  for (const { specialisation, ...concentration } of concentrations) {
    const covers = meaningOf(WEAPON_GROUPS, concentration.name) ?? "";
    actor.items.push({
      ...general,
      key: `skill ${name} ${concentration.name}`,
      system: { ...general.system, concentration: { ...concentration, covers }, specialisation },
    });
  }
}

/** Marks each weapon that one of the actor's specialisations names. */
export function markSpecialised({ items }: ImportedActor): void {
  const named = new Set(items.map(({ system }) => nameKey((system.specialisation as Rated | undefined)?.name ?? "")));
  named.delete("");
  for (const { type, name, system } of items) {
    if (["sr2Firearm", "sr2Melee", "sr2Projectile"].includes(type) && named.has(nameKey(name)))
      system.specialised = true;
  }
}
