import type { TestPlan } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import { noRoll } from "../../core/plain-tests.ts";
import { phrase } from "../../core/text.ts";
import { choiceLabel, difficultTest, task, type Basis, type Setting } from "../bases.ts";
import { possessionsOf, type UniCharacter } from "../character.ts";
import { bonusOf } from "../dice.ts";
import { skillOf } from "../skills.ts";
import { TestBuilder, vitalsOf } from "../test-builder.ts";
import { stepOver } from "./armour.ts";
import { LOCATIONS } from "./blow.ts";
import { hasActionFor } from "./declaring.ts";
import { unarmedSkill } from "./melee.ts";
import { withArmour, withDie, type Defence, type Strike } from "./strike.ts";
import type { MeleeWeapon } from "./weapons.ts";

const AGAINST_GUNFIRE = -2;

/** Suppressive fire hits with this die's number of bullets. */
export const BULLET_DIE = 4;

function dodging(setting: Setting): Basis {
  const { character } = setting;
  const basis = skillOf(character, "dodge") ? task(setting, "dodge") : difficultTest(character, "dexterity");
  return { ...basis, label: phrase("uni.defence.dodge"), tags: ["dodge", "dexterity"] };
}

/** With whichever weapon in hand they are best at, or bare hands. Undefined for someone trained in neither. */
function parrying(setting: Setting): Basis | undefined {
  const { character } = setting;
  const inHand = possessionsOf<MeleeWeapon>(character, "melee").filter(({ ready }) => ready);
  const skills = [...inHand.map(({ skill }) => skill), unarmedSkill(character)];
  const [best] = skills.flatMap((key) => skillOf(character, key) ?? []).sort((a, b) => b.rating - a.rating);
  // A specialisation is for attacking with.
  const plain = { ...character, skills: best ? [{ ...best, specialisations: [] }] : [] };
  return best?.key
    ? { ...task({ ...setting, character: plain }, best.key), label: phrase("uni.defence.parry") }
    : undefined;
}

function undefended(character: UniCharacter, why: string, terms: Defence): TestPlan<Defence> {
  return noRoll(phrase(`uni.defence.${why}`), { ...terms, vitals: vitalsOf(character) });
}

function underSuppression({ character, form, rules }: Setting, terms: Defence): TestPlan<Defence> {
  const initial = character.statuses.includes("cover");
  const hides = form.toggle("keepsCover", { initial, quick: true, label: choiceLabel("keepsCover") });
  if (hides) return undefended(character, "inCover", terms);
  return withArmour(withDie(undefended(character, "exposed", terms), "bullets", BULLET_DIE), rules);
}

function defend(setting: Setting, strike: Strike, terms: Defence): TestPlan<Defence> {
  const { character, form } = setting;
  if (!character.canAct) return undefended(character, "helpless", terms);
  if (strike.unaware || character.statuses.includes("surprised")) return undefended(character, "unaware", terms);
  const dodge = dodging(setting);
  const parry = strike.kind === "melee" ? parrying(setting) : undefined;
  const able = hasActionFor(character, "defences");
  const best = parry && bonusOf({ modifiers: parry.lines }) > bonusOf({ modifiers: dodge.lines }) ? "parry" : "dodge";
  const options = optionsOf("uni.defence", parry ? ["dodge", "parry", "none"] : ["dodge", "none"]);
  const way = form.select("defendBy", options, { initial: able ? best : "none", quick: true });
  if (way === "none") return undefended(character, able ? "none" : "spent", terms);
  if (!able) form.limit(phrase("refusal.uni.noDefenceLeft", { name: character.name }));

  const test = new TestBuilder(setting, way === "parry" && parry ? parry : dodge, ["defence"]);
  if (strike.kind === "ranged") test.add("againstGunfire", AGAINST_GUNFIRE);
  return test.plan(terms, [], { uses: { defences: 1 } });
}

/** The answer to any strike. Even with no roll, it is how armour and wounds come onto the card. */
export function planDefence(setting: Setting, strike: Strike): TestPlan<Defence> {
  const { worn, naturalArmour: natural } = setting.character.ratings;
  const { part } = LOCATIONS[strike.blow.location];
  const terms = { protection: { step: part ? stepOver(worn, part) : 0, natural } };
  if (strike.kind === "suppression") return underSuppression(setting, terms);
  return withArmour(defend(setting, strike, terms), setting.rules);
}
