// A touch spell reaches an unwilling target by a touch-only melee attack. Its dice fall with the spell's.
import type { Score, Test, TestPlan } from "../../core/card.ts";
import { certainly, chanceFrom } from "../../core/distribution.ts";
import { Form } from "../../core/form.ts";
import { sum } from "../../core/modifiers.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { planDodge } from "../combat/defence.ts";
import { declareMelee, UNARMED } from "../combat/melee.ts";
import { BOTH } from "../combat/soak.ts";
import { diceChances } from "../chances.ts";
import type { Setting } from "../pools.ts";
import { markSideHits, sideHits, withSideDice } from "./side-dice.ts";
import { isResisted, type Cast, type Resistance } from "./spells.ts";

const TOUCH = "touch";
const EVASION = "evasion";

/** An indirect spell is dodged in any case. */
export function needsTouch(cast: Cast): boolean {
  return cast.spell.range === "touch" && cast.spell.effect !== "indirect" && isResisted(cast);
}

export function withTouch({ character, rules, form: { conditions } }: Setting, action: TestPlan<Cast>): TestPlan<Cast> {
  if (!needsTouch(action.terms)) return action;
  const form = new Form({ touchOnly: true }, false, conditions);
  const [attack] = declareMelee({ character, rules, form, subject: UNARMED, targets: [] }).bouts;
  const terms = { ...action.terms, reach: character.ratings.reach };
  return withSideDice({ ...action, terms }, TOUCH, attack?.action.groups.rating ?? 0);
}

/** Adds the target's usual melee defence, unless they let themselves be touched. */
export function withEvasion(setting: Setting, cast: Cast, resistance: TestPlan<Resistance>): TestPlan<Resistance> {
  if (!needsTouch(cast) || setting.form.toggle("allowsTouch", { initial: false, quick: true })) return resistance;
  const threat = { kind: "melee" as const, defenceLines: [], metres: 0, reach: cast.reach };
  const { groups, charges } = planDodge({ ...setting, form: new Form({}) }, threat, null);
  return evading({ ...resistance, charges: [...resistance.charges, ...charges] }, groups.rating ?? 0);
}

export function evading(resistance: TestPlan<Resistance>, dice: number): TestPlan<Resistance> {
  return withSideDice({ ...resistance, terms: { ...resistance.terms, evades: true } }, EVASION, dice);
}

/** A graze is enough. */
function hitsToTouch(evasion: number): number {
  return Math.max(1, evasion);
}

/** Marks both sides' dice and says whether the caster's hand lands. */
export function scoreTouch(action: Test, response: Test, scores: [Score, Score], rules: RuleBook): boolean {
  const [touch, evasion] = [sideHits(action, TOUCH, rules), sideHits(response, EVASION, rules)];
  markSideHits(scores[0], action, TOUCH, rules);
  markSideHits(scores[1], response, EVASION, rules);
  scores[1].steps.push({ text: phrase("sr4.magic.step.touch", { touch, evasion }), reveals: BOTH });
  return touch >= hitsToTouch(evasion);
}

/** An action that has its dice keeps them. */
export function touchChance(
  action: TestPlan | Test,
  response: TestPlan<Resistance> | undefined,
  rules: RuleBook,
): number {
  if (!response?.terms.evades) return 1;
  const touch =
    "dice" in action ? certainly(sideHits(action, TOUCH, rules)) : diceChances(action.groups[TOUCH] ?? 0, false, rules);
  const evasion = diceChances(response.groups[EVASION] ?? 0, false, rules);
  return sum(evasion.map((chance, hits) => chance * chanceFrom(touch, hitsToTouch(hits))));
}
