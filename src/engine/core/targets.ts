// What a procedure asks about whoever is targeted.
import type { Party } from "./card.ts";
import type { Form } from "./form.ts";
import type { Attempt, Target } from "./ruleset.ts";

/** A target with nothing to measure from. */
export function unmeasured(party: Party, statuses: readonly string[] = []): Target {
  return { party, statuses, metres: null, metresFromPrevious: null };
}

/** For a roll that has one opponent at most. */
export function soleTarget({ targets, form }: Pick<Attempt<unknown>, "targets" | "form">): Party | null {
  if (targets.length > 1) form.refuse("oneOpponent");
  return targets[0]?.party ?? null;
}

/** The metres to a target. `usual` is offered where there is nothing to measure. */
export function askRange(
  form: Form,
  { usual, max }: { usual: number; max: number },
  target: Pick<Target, "metres"> | undefined,
  bout?: number,
): number {
  const measured = target?.metres ?? null;
  const bounds = { min: 0, max, fraction: true, tooHigh: "outOfRange", bout };
  // Two fields, so that a range left on the weapon row never overrides a measured one.
  return measured === null
    ? form.number("range", { ...bounds, initial: Math.min(usual, max), quick: true })
    : form.number("distance", { ...bounds, initial: measured });
}

/** Whether a form has had to ask for a range that could not be measured. */
export function hasTypedRange({ fields }: Form): boolean {
  return fields.some(({ id }) => /^range(-\d+)?$/.test(id));
}
