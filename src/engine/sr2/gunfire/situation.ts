import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { phrase } from "../../core/text.ts";

/** Target-number modifiers by choice. An option named like a status is the default for whoever has that status. */
const SITUATIONS = {
  movement: { none: 0, walking: 1, walkingRough: 2, running: 4, runningRough: 6 },
  targetMovement: { none: 0, still: -1, running: 2 },
  cover: { none: 0, lightCover: 2, cover: 4, heavyCover: 6, blindFire: 8 },
  // Shooting from behind cover costs half of what it gives.
  ownCover: { none: 0, lightCover: 1, cover: 2, heavyCover: 3 },
} as const;

/** Asks for one part of the situation, and returns its line. */
export function askSituation(
  id: keyof typeof SITUATIONS,
  statuses: readonly string[],
  form: Form,
  bout?: number,
): Modifier {
  const table: Record<string, number> = SITUATIONS[id];
  const names = keysOf(table);
  const initial = names.findLast((name) => statuses.includes(name)) ?? "none";
  const chosen = form.select(id, optionsOf(`sr2.${id}`, names), { initial, bout });
  return { id, label: phrase(`sr2.${id}.${chosen}`), on: "target", value: table[chosen] ?? 0, fixed: true };
}
