import type { Procedure } from "../../core/ruleset.ts";
import type { UniCharacter } from "../character.ts";
import { bareAttack } from "./bare.ts";
import { planDefence } from "./defence.ts";
import { firstAid, loneInjuryTest, rest } from "./healing.ts";
import { knockdownOdds, planKnockdown } from "./knockdown.ts";
import { declareMelee } from "./melee.ts";
import { attackOdds, resistedStrike } from "./odds.ts";
import { declareRanged } from "./ranged.ts";
import { bulletsTaken, resolveStrike } from "./resolve.ts";
import type { Defence, Strike } from "./strike.ts";

type Attack = Procedure<UniCharacter, Strike, Defence>;

/** Any attack that can be declared as a `Strike`: its defence, armour, damage and odds are all the same. */
export function attackBy(plan: Attack["plan"]): Attack {
  return {
    plan,
    respond: (character, { terms }, form, rules) => planDefence({ character, form, rules }, terms),
    followUp: (character, _slot, _bout, form, rules) => planKnockdown({ character, form, rules }),
    resolve: (bouts, rules) => bouts.map((bout) => resolveStrike(bout, rules)),
    odds: attackOdds,
    followUpOdds: (_slot, { action, response }, test) => knockdownOdds(test, bulletsTaken(action, response)),
    resisted: resistedStrike,
  };
}

export const COMBAT_PROCEDURES = {
  ranged: { ...attackBy(declareRanged), bare: bareAttack },
  melee: attackBy(declareMelee),
  firstAid,
  rest,
  consciousness: loneInjuryTest("consciousness"),
  survival: loneInjuryTest("survival"),
};
