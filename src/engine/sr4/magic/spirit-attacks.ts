import { phrase, refuse } from "../../core/text.ts";
import { possessionsOf } from "../character.ts";
import { attackBy } from "../combat/index.ts";
import { skillPool } from "../pools.ts";
import { TestBuilder } from "../test-builder.ts";
import { strikePlan } from "./astral.ts";

/** The powers that are attacks. Both deal the spirit's Force in damage, against half Impact armour. */
const SPIRIT_ATTACKS = {
  elementalAttack: { kind: "ranged", skill: "exoticRanged", element: "fire" },
  engulf: { kind: "melee", skill: "unarmedCombat", element: undefined },
} as const;

export function isSpiritAttack(power: string): power is keyof typeof SPIRIT_ATTACKS {
  return power in SPIRIT_ATTACKS;
}

export const spiritAttack = attackBy((attempt) => {
  const { character, subject, form } = attempt;
  const { name, plane, ratings } = character;
  const has = possessionsOf(character, "spiritPower").some(({ id }) => id === subject);
  const { kind, skill, element } =
    has && isSpiritAttack(subject) ? SPIRIT_ATTACKS[subject] : refuse("noWeapon", { name });
  if (plane === "astral") form.refuse("notMaterialised", { name });
  const test = new TestBuilder(attempt, skillPool(attempt, skill), [kind]);
  const blow = {
    dv: ratings.attributes.magic,
    track: "physical",
    ap: "half",
    meets: "impact",
    element,
    magical: true,
  } as const;
  return strikePlan(attempt, phrase(`sr4.conjuring.power.${subject}`), test, { kind, blow });
});
