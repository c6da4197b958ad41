import { keysOf, optionsOf } from "../core/options.ts";
import { stepped, type NpcRules } from "../core/quick-npcs.ts";
import type { Attribute } from "./attributes.ts";
import type { Sheet } from "./character.ts";
import { METATYPES } from "./metatypes.ts";

const HARDENED: Attribute[] = ["dexterity", "constitution", "willpower"];
const HUMAN_LIMIT = 6;

export const uniNpcs: NpcRules<Pick<Sheet, "metatype" | "attributes">, { rating: number }> = {
  type: "uniNpc",
  metatypes: optionsOf(
    "uni.metatype",
    keysOf(METATYPES).filter((metatype) => metatype !== "other"),
  ),

  // Attributes are stored as bought, and the metatype's bonuses follow by themselves.
  actor: ({ metatype, attributes }, chosen, steps) => ({
    metatype: chosen || metatype,
    attributes: Object.fromEntries(
      HARDENED.map((name) => [name, stepped(attributes[name], steps, { max: HUMAN_LIMIT })]),
    ),
  }),

  items: { uniSkill: ({ rating }, steps) => ({ rating: stepped(rating, steps) }) },
};
