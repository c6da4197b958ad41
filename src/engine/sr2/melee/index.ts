import { certainly } from "../../core/distribution.ts";
import { Form } from "../../core/form.ts";
import type { TestPlan } from "../../core/card.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase, refuse } from "../../core/text.ts";
import { combatPoolLeft, type Sr2Character } from "../character.ts";
import { chooseRating } from "../ratings.ts";
import { unnumbered } from "../repeated-slots.ts";
import type { Defence } from "../resistance/blow.ts";
import { resistanceOdds } from "../resistance/odds.ts";
import { planResistance } from "../resistance/plan.ts";
import { planShockOrAftermath } from "../shock.ts";
import { depthsFor } from "../handling.ts";
import { bareMelee } from "./bare.ts";
import { RESIST, type Guard, type Strike } from "./clash.ts";
import { declareMelee, planGuard } from "./declare.ts";
import { meleeOdds, resistedMelee } from "./odds.ts";
import { landedIn, resolveMelee } from "./resolve.ts";
import { handlingOf, readyWeapons } from "./arms.ts";

export const melee: Procedure<Sr2Character, Strike, Guard> = {
  plan: declareMelee,
  respond: planGuard,

  followUp(character, slot, bout, form, rules) {
    if (unnumbered(slot) !== RESIST) return planShockOrAftermath(character, unnumbered(slot), bout, form, rules);
    const { blow } = landedIn(bout, rules) ?? refuse("nothingToAnswer");
    const test = bout.response?.ahead?.[slot] ?? planResistance({ character, form, rules }, blow);
    return { ...test, label: phrase("sr2.testKind.resistance") };
  },

  automaticChoices(character, slot) {
    const half = Math.floor(combatPoolLeft(character) / 2);
    if (slot !== "response") return { pool: half };
    const handling = handlingOf(readyWeapons(character)[0]);
    return {
      pool: Math.min(half, chooseRating(character, handling.skill, new Form({}), depthsFor(handling))?.value ?? 0),
    };
  },

  resolve: (bouts, rules) => bouts.map((bout) => resolveMelee(bout, rules)),
  odds: meleeOdds,

  followUpOdds(slot, bout, test, rules, seesOtherSide) {
    const landed = unnumbered(slot) === RESIST ? landedIn(bout, rules) : undefined;
    // The winner's successes matter only to a clean miss.
    if (!landed || (landed.blow.pool === "dodges" && !seesOtherSide)) return undefined;
    return resistanceOdds(
      [{ blow: landed.blow, successes: certainly(landed.successes) }],
      test as TestPlan<Defence>,
      rules,
    );
  },

  resisted: resistedMelee,
  bare: bareMelee,
};
