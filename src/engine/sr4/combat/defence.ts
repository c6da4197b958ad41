import type { TestPlan } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import { totalOf } from "../../core/ledger.ts";
import { soManyDice } from "../../core/plain-tests.ts";
import { phrase } from "../../core/text.ts";
import type { Sr4Character } from "../character.ts";
import { attributePool, skillPool, type Pool, type Setting } from "../pools.ts";
import { skillRating, type SkillKey } from "../skills.ts";
import { TestBuilder } from "../test-builder.ts";
import { defencePool, evasionDice } from "../vehicles/operating.ts";
import { isAdrift } from "../vehicles/vehicle.ts";
import type { Protection } from "./blow.ts";
import { protectionOf } from "./soak.ts";
import type { Defence, Strike } from "./strike.ts";
import { heldMeleeWeapons, MELEE_SKILLS } from "./weapons.ts";

const HIGHEST_ARMOUR = 999;

/** A prone defender is an easier mark from this close. */
const CLOSE_METRES = 5;

const GOOD_COVER = 4;

const STANCES = { running: 2, inVehicle: 3, inMelee: -3 };

/** What the defence pool needs to know of an attack. */
export type Threat = Omit<Strike, "blow" | "steps">;

/** Full defence is a receipt in the phase's window, so it lapses when the character's next phase begins. */
export function isOnFullDefence({ paid }: Sr4Character): boolean {
  return totalOf(paid.phase, "fullDefence") > 0;
}

function bestOf(character: Sr4Character, skills: readonly SkillKey[]): SkillKey {
  return skills.toSorted((a, b) => skillRating(character, b) - skillRating(character, a))[0] ?? "dodge";
}

/** Dodge, block or parry. The best of them is the default. */
function askMeleeSkill({ character, form }: Setting): SkillKey {
  const parries = MELEE_SKILLS.filter((key) => heldMeleeWeapons(character).some(({ skill }) => skill === key));
  const skills = { dodge: "dodge", block: "unarmedCombat", parry: bestOf(character, parries) } as const;
  const ways = parries.length > 0 ? (["dodge", "block", "parry"] as const) : (["dodge", "block"] as const);
  const best = bestOf(
    character,
    ways.map((way) => skills[way]),
  );
  const initial = ways.find((way) => skills[way] === best) ?? "dodge";
  return skills[form.select("defendBy", optionsOf("sr4.combat.defendBy", ways), { initial, quick: true })];
}

function basePool(setting: Setting, { kind }: Threat, meleeSkill: SkillKey | undefined): Pool {
  const label = phrase("sr4.combat.defence");
  if (setting.character.vehicle) return defencePool(setting);
  if (meleeSkill) return { ...skillPool(setting, meleeSkill, { attribute: "reaction" }), label };
  return attributePool(setting.character, label, kind === "suppression" ? ["reaction", "edge"] : ["reaction"]);
}

/** Adds full defence if it is on or is chosen now. Returns whether it starts with this roll. */
function addFullDefence(test: TestBuilder, { character, form }: Setting, meleeSkill: SkillKey | undefined): boolean {
  const already = isOnFullDefence(character);
  const evasive = character.vehicle && phrase("sr4.vehicle.evasive");
  if (!already && !form.toggle("fullDefence", { initial: false, quick: true, label: evasive })) return false;
  const skill = bestOf(character, ["dodge", "gymnastics", ...(meleeSkill ? [meleeSkill] : [])]);
  const label = phrase("sr4.combat.modifier.fullDefence", { skill: phrase(`sr4.skill.${skill}`) });
  test.add("fullDefence", evasive ? evasionDice(character) : skillRating(character, skill), evasive ?? label);
  return !already;
}

function addCircumstances(test: TestBuilder, { character, form }: Setting, threat: Threat): void {
  const { statuses, paid, ratings, shelter } = character;
  const add = (id: string, value: number): number => test.add(id, value, phrase(`sr4.combat.modifier.${id}`));
  test.modifiers.add(...threat.defenceLines);
  add("earlierDefences", 0 - totalOf(paid.phase, "defences"));
  if (character.vehicle) return;
  if (shelter) {
    const cover = threat.defenceLines.find(({ id }) => id === "cover")?.value ?? 0;
    test.add("shelter", GOOD_COVER - cover, phrase("sr4.vehicle.inside", { name: shelter.name }));
  }
  if (statuses.includes("prone") && threat.metres !== null && threat.metres <= CLOSE_METRES) add("prone", -2);
  if (threat.kind === "melee") {
    // The attacker cannot know the defender's Reach, so the whole difference is settled on this side.
    const reach = ratings.reach + Math.max(0, ...heldMeleeWeapons(character).map((weapon) => weapon.reach));
    add("reach", reach - (threat.reach ?? 0));
    return;
  }
  for (const [id, value] of Object.entries(STANCES))
    if (form.toggle(id, { initial: statuses.includes(id) })) add(id, value);
}

function cannotDefend({ canAct, statuses }: Sr4Character, { unaware }: Threat): boolean {
  return unaware === true || !canAct || statuses.includes("surprised") || statuses.includes("disabled");
}

/** The roll to avoid an attack. `terms` are whatever the caller needs in order to resolve it. */
export function planDodge<Terms>(setting: Setting, threat: Threat, terms: Terms): TestPlan<Terms> {
  const { character, form } = setting;
  if (form.toggle("unaware", { initial: cannotDefend(character, threat) || isAdrift(character) }))
    return soManyDice(phrase("sr4.combat.noDefence"), 0, terms);
  const meleeSkill = threat.kind === "melee" && !character.vehicle ? askMeleeSkill(setting) : undefined;
  const test = new TestBuilder(setting, basePool(setting, threat, meleeSkill), ["defence"]);
  const starts = addFullDefence(test, setting, meleeSkill);
  addCircumstances(test, setting, threat);
  // Outside a combat nothing carries over, so there is nothing to write.
  const { phase: window } = character.clock;
  const charges = window === null ? [] : [{ amounts: { defences: 1, fullDefence: Number(starts) }, window }];
  return test.plan(terms, [], { mayBeEmpty: true, charges });
}

/** The defender's protection, with the armour open to correction. The soak that follows asks nothing. */
export function askProtection({ character, form, rules }: Setting, aid: Protection["aid"] = []): Protection {
  const protection = protectionOf(character, rules, aid);
  const ask = (kind: "ballistic" | "impact"): number =>
    form.number(kind, { initial: protection[kind] + (character.shelter?.armour ?? 0), min: 0, max: HIGHEST_ARMOUR });
  const [ballistic, impact] = [ask("ballistic"), ask("impact")];
  const hardened = Math.min(protection.hardened, Math.max(ballistic, impact));
  const buysSoak = character.vehicle && form.toggle("buySoak", { initial: false });
  return { ...protection, ballistic, impact, hardened, ...(buysSoak && { buysSoak }) };
}

export function planDefence(setting: Setting, threat: Threat): TestPlan<Defence> {
  const { strength } = setting.character.ratings.attributes;
  return planDodge(setting, threat, { protection: askProtection(setting), strength });
}
