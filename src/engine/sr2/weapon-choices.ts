// What an attacker chooses alike with a gun, a bow or a blade.
import { optionsOf } from "../core/options.ts";
import { sum } from "../core/modifiers.ts";
import type { RuleBook } from "../core/rules.ts";
import { phrase } from "../core/text.ts";
import { calledShot, calledShotEffect, type CalledShot } from "./called-shot.ts";
import { combatPoolLeft } from "./character.ts";
import { shareOf } from "./gunfire/rounds.ts";
import { requireRating, type Rating } from "./ratings.ts";
import { askCombatPool, type Setting, type TestBuilder } from "./test-builder.ts";
import { gunneryRating } from "./vehicles/operating.ts";
import type { Target } from "../core/ruleset.ts";
import { ratingAgainstSpirit } from "./conjuring/manifestation.ts";
import { depthsFor, type Handling } from "./handling.ts";

export interface Called {
  calledShot: CalledShot;
  intent: string;
}

export const NOT_CALLED: Called = { calledShot: "none", intent: "" };

export function askWeaponSkill(setting: Setting & { targets?: readonly Target[] }, handling: Handling): Rating {
  const { character, form } = setting;
  if (character.vehicle) return gunneryRating(setting, depthsFor(handling));
  const byWillpower = handling.magical ? undefined : ratingAgainstSpirit(setting, setting.targets ?? []);
  return byWillpower ?? requireRating(character, handling.skill, form, depthsFor(handling));
}

/** The pool is spread evenly unless each target is given its own. No test takes more dice than the skill. */
export function askPoolDice(setting: Setting, rating: Rating, count: number): number[] {
  const { character, form } = setting;
  if (rating.unpooled) return Array<number>(count).fill(0);
  const total = askCombatPool(setting);
  const max = combatPoolLeft(character);
  const dice = Array.from({ length: count }, (_, bout) => {
    const initial = shareOf(total, count, bout);
    return count > 1 && max > 0 ? form.number("poolAt", { initial, min: 0, max, bout, tooHigh: "poolSpent" }) : initial;
  });
  if (sum(dice) > max) form.refuse("poolSpent", { typed: sum(dice), max });
  if (dice.some((share) => share > rating.value)) form.refuse("poolOverSkill", { max: rating.value });
  return dice;
}

export function askCalledShot({ form, rules }: Setting): Called {
  const effects: CalledShot[] = ["none", ...rules.get(calledShot).effects];
  const chosen = form.select("calledShot", optionsOf("sr2.calledShot", effects), { initial: "none" });
  return { calledShot: chosen, intent: calledShotEffect(chosen).described ? form.text("intent") : "" };
}

export function addCalledShot(test: TestBuilder, called: Called, rules: RuleBook, easedBy = 0): void {
  if (called.calledShot === "none") return;
  test.modifiers.add({
    id: "calledShot",
    label: phrase("sr2.modifier.calledShot", { effect: phrase(`sr2.calledShot.${called.calledShot}`) }),
    on: "target",
    value: rules.get(calledShot).modifier - easedBy,
    rule: rules.changedBy(calledShot, (book) => book.get(calledShot)),
    fixed: true,
  });
}
