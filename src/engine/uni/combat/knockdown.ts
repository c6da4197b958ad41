// A Resisted Strength Test against gel rounds. That the bullets roll as an attribute would, doubled, is our reading.
import type { Score, Test, TestPlan } from "../../core/card.ts";
import { chanceOf, type Odds } from "../../core/odds.ts";
import { phrase } from "../../core/text.ts";
import { simpleTest, type Setting } from "../bases.ts";
import { beats, dieValue, facesOf, totalOf } from "../dice.ts";
import { gradeChances, totalsOf, totalsWith } from "../chances.ts";
import { scoreOf, step } from "../scoring.ts";
import { TestBuilder } from "../test-builder.ts";

export const KNOCKDOWN = "knockdown";

export function planKnockdown(setting: Setting): TestPlan {
  const basis = { ...simpleTest(setting.character, "strength"), label: phrase("uni.knockdown") };
  const plan = new TestBuilder(setting, basis, ["resistance"]).plan({});
  return { ...plan, groups: { ...plan.groups, impact: 1 } };
}

export function resolveKnockdown(test: Test, bullets: number): { falls: boolean; score: Score } {
  const impact = dieValue(facesOf(test, "impact")) + bullets * 2;
  const falls = beats(impact, totalOf(test));
  const steps = [
    step("impact", { count: bullets, impact }, ["response"]),
    step(falls ? "knockedDown" : "keepsFooting"),
  ];
  return { falls, score: { ...scoreOf(test, "response"), steps } };
}

export function knockdownOdds(test: TestPlan, bullets: number): Odds {
  const [stands = 0] = gradeChances(totalsWith(bullets * 2), totalsOf(test), (a, b) => Number(beats(a, b)));
  return { computed: true, success: chanceOf("success", stands), atLeast: [], outcomes: [] };
}
