import { keysOf, optionsOf } from "../core/options.ts";
import { remade, stepped, type Nature, type NpcRules } from "../core/quick-npcs.ts";
import { ATTRIBUTES, METATYPES, type Attribute, type Metatype } from "./attributes.ts";
import type { Sheet } from "./character.ts";
import { racialModifier, rangeOf } from "./creation/priorities.ts";

const HARDENED: Attribute[] = ["body", "quickness", "willpower"];

type Rated = { rating: number };

function natureOf(metatype: Metatype, attribute: Attribute): Nature {
  return { ...rangeOf(metatype, attribute), modifier: racialModifier(metatype, attribute) };
}

/** A rating of 0 stands for something that they lack. */
function ifAny(rating: number, steps: number): number {
  return rating && stepped(rating, steps);
}

export const sr2Npcs: NpcRules<
  Pick<Sheet, "metatype" | "attributes" | "threatRating">,
  Rated & { concentration: Rated; specialisation: Rated }
> = {
  type: "sr2Npc",
  metatypes: optionsOf("sr2.metatype", keysOf(METATYPES)),

  actor({ metatype: written, attributes, threatRating }, chosen, steps) {
    const metatype = (chosen || written) as Metatype;
    const ratings = ATTRIBUTES.map((name) => [
      name,
      remade(attributes[name], natureOf(written, name), natureOf(metatype, name), HARDENED.includes(name) ? steps : 0),
    ]);
    return { metatype, attributes: Object.fromEntries(ratings), threatRating: ifAny(threatRating, steps) };
  },

  items: {
    sr2Skill: ({ rating, concentration, specialisation }, steps) => ({
      rating: ifAny(rating, steps),
      concentration: { rating: ifAny(concentration.rating, steps) },
      specialisation: { rating: ifAny(specialisation.rating, steps) },
    }),
  },
};
