import { optionsOf } from "../../core/options.ts";
import type { Attempt, Plan } from "../../core/ruleset.ts";
import { phrase, refuse } from "../../core/text.ts";
import { choiceLabel, task } from "../bases.ts";
import { possessionsOf, type UniCharacter } from "../character.ts";
import { skillOf } from "../skills.ts";
import { TestBuilder } from "../test-builder.ts";
import { askAim, attackPlan } from "./declaring.ts";
import { withDamage, type Strike } from "./strike.ts";
import { formulaOf, type MeleeSkill, type MeleeWeapon } from "./weapons.ts";

/** The subject of an attack with no weapon. */
export const UNARMED = "unarmed";

/** What each adds to Strength. */
const LIMBS = { punch: 0, kick: 1 } as const;

export function unarmedSkill(character: UniCharacter): MeleeSkill {
  const rating = (key: MeleeSkill): number => skillOf(character, key)?.rating ?? -1;
  return rating("martialArts") > rating("brawling") ? "martialArts" : "brawling";
}

function askLimb({ character, form }: Attempt<UniCharacter>): MeleeWeapon {
  const options = optionsOf("uni.limb", ["punch", "kick"] as const);
  const limb = form.select("limb", options, { initial: "punch", label: choiceLabel("limb") });
  return {
    id: UNARMED,
    name: limb,
    label: phrase(`uni.limb.${limb}`),
    traits: [],
    bonuses: [],
    kind: "melee",
    skill: unarmedSkill(character),
    ready: true,
    damage: { die: "d4", multiplier: LIMBS[limb], addsStrength: true, kind: "blunt", track: "life" },
  };
}

export function declareMelee(attempt: Attempt<UniCharacter>): Plan<Strike> {
  const { character, subject, form, rules } = attempt;
  const owned = possessionsOf<MeleeWeapon>(character, "melee").find(({ id }) => id === subject);
  const weapon = subject === UNARMED ? askLimb(attempt) : (owned ?? refuse("noWeapon", { name: character.name }));
  const { kind, track } = weapon.damage;
  const asks = (id: string): boolean => form.toggle(id, { initial: false, label: choiceLabel(id) });
  const strength = character.ratings.attributes.strength + Number(owned !== undefined && asks("twoHands"));
  const spares = kind === "blunt" && track === "life" && asks("nonLethal");

  const test = new TestBuilder(
    attempt,
    task(attempt, weapon.skill, { using: weapon.name }),
    ["attack", "melee"],
    [weapon],
  );
  const formula = formulaOf(weapon.damage, strength);
  const aim = askAim(attempt, test, { formula, kind, track: spares ? "endurance" : track, ammunition: "regular" });
  const action = test.plan<Strike>({ ...aim, kind: "melee", bullets: 0 }, [], { noFeat: true, uses: { attacks: 1 } });
  return attackPlan(attempt, weapon.label ?? weapon.name, withDamage(action, rules));
}
