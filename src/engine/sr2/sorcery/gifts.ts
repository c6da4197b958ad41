// What a sustained spell gives whoever it is cast on.
import type { Step } from "../../core/card.ts";
import { timesOver } from "../../core/gear.ts";
import type { Lasting } from "../../core/lasting.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import type { Bonus } from "../gear.ts";
import { isHostile } from "./spells.ts";
import { readsRecipient, type Cast } from "./cast.ts";
import { increaseSpells, personalDome } from "./rules.ts";

type Gift = Pick<Lasting, "bonuses" | "traits" | "note"> & Pick<Step, "rule">;

function raising(stat: Bonus["stat"], value: number): Bonus {
  return { stat, value, tests: "all" };
}

function reflexes(level: number, rules: RuleBook): Gift {
  // A GM who overrules the ban gets the book's spell.
  const diceUnder = (book: RuleBook): number => book.get(increaseSpells)?.(level) ?? level;
  const count = diceUnder(rules);
  return {
    bonuses: [raising("initiativeDice", count), raising("spellLevel", level)],
    traits: ["reflexes"],
    note: phrase("sr2.magic.gift.reflexes", { count }),
    rule: rules.changedBy(increaseSpells, diceUnder),
  };
}

function barrier(force: number, rules: RuleBook): Gift {
  const inward = raising("barrier", force);
  if (!rules.get(personalDome)) return { bonuses: [inward], note: phrase("sr2.magic.gift.barrier", { force }) };
  const bonuses = [inward, raising("barrierOutward", force)];
  return { bonuses, note: phrase("sr2.magic.gift.dome", { force }), rule: personalDome.id };
}

export function giftOf({ spell, force, attribute }: Cast, net: number, rules: RuleBook): Gift {
  const { effect, level, perSuccesses } = spell;
  if (effect === "reflexes") return reflexes(level, rules);
  if (effect === "personalBarrier") return barrier(force, rules);
  if (attribute) {
    const note = phrase("sr2.magic.gift.attribute", { value: level, attribute: phrase(`sr2.attribute.${attribute}`) });
    return { note, bonuses: [raising(attribute, level)] };
  }
  // A resisted spell that only just works still has its least effect.
  const steps = perSuccesses > 0 ? Math.max(Math.floor(net / perSuccesses), spell.resistedBy ? 1 : 0) : 1;
  // The count would tell the caster something of the recipient's ratings.
  const secret = readsRecipient(spell) || isHostile(spell);
  return {
    bonuses: timesOver(spell.bonuses, steps),
    note: secret ? phrase("sr2.magic.force", { force }) : phrase("sr2.magic.gift.successes", { force, count: net }),
  };
}
