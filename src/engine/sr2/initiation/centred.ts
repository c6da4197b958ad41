// What Centering has earned, as the test that it was for takes it up.
import type { TestPlan } from "../../core/card.ts";
import { cardOf } from "../../core/lasting.ts";
import { phrase } from "../../core/text.ts";
import { bonusTotal, withTrait, type Gear } from "../gear.ts";

/** A plan that uses up the Centering which fits these tags. */
export function centred<Terms>(plan: TestPlan<Terms>, gear: readonly Gear[], tags: readonly string[]): TestPlan<Terms> {
  const earned = withTrait(gear, "centred").find(({ bonuses }) => bonuses.some(({ tests }) => tags.includes(tests)));
  if (!earned) return plan;
  const extraSuccesses = bonusTotal([earned], "extraSuccesses");
  const shown = extraSuccesses > 0 ? [{ label: phrase("sr2.skill.centering"), value: `+${extraSuccesses}` }] : [];
  const charges = [...plan.charges, { amounts: {}, ends: cardOf({ key: earned.id }) }];
  return { ...plan, extraSuccesses, charges, facts: [...plan.facts, ...shown] };
}

/** The extra successes count only on a test that has one of its own. */
export function withExtra(successes: number, { extraSuccesses = 0 }: Pick<TestPlan, "extraSuccesses">): number {
  return successes > 0 ? successes + extraSuccesses : 0;
}
