import { keysOf, optionsOf } from "../core/options.ts";
import { remade, stepped, type Changes, type Nature, type NpcRules } from "../core/quick-npcs.ts";
import { limitsOf, MAIN_ATTRIBUTES, METATYPES, type Attribute, type Metatype } from "./attributes.ts";
import type { Sheet } from "./character.ts";

const HARDENED: Attribute[] = ["body", "agility", "reaction", "willpower"];
const BEST_SKILL = 6;

/** Points are spent upwards from a metatype's minimum. */
function natureOf(metatype: Metatype, attribute: Attribute): Nature {
  const { min, max } = limitsOf(metatype, attribute);
  return { min, max, modifier: min };
}

function skill({ rating }: { rating: number }, steps: number): Changes {
  return { rating: stepped(rating, steps, { max: BEST_SKILL }) };
}

export const sr4Npcs: NpcRules<Pick<Sheet, "metatype" | "attributes">, { rating: number }> = {
  type: "sr4Npc",
  metatypes: optionsOf(
    "sr4.metatype",
    keysOf(METATYPES).filter((metatype) => metatype !== "other"),
  ),

  actor({ metatype: written, attributes }, chosen, steps) {
    const metatype = (chosen || written) as Metatype;
    const ratings = MAIN_ATTRIBUTES.map((name) => [
      name,
      remade(attributes[name], natureOf(written, name), natureOf(metatype, name), HARDENED.includes(name) ? steps : 0),
    ]);
    return { metatype, attributes: Object.fromEntries(ratings) };
  },

  items: { sr4Skill: skill, sr4SkillGroup: skill },
};
