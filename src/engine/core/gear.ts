// Items change ratings and tests through bonuses, and the rules recognise them by traits, never by name.
import { sum, type Modifier } from "./modifiers.ts";
import type { Text } from "./text.ts";

export interface Bonus<Stat extends string> {
  stat: Stat;
  value: number;
  /** For a bonus to tests, the tag of those that it fits. */
  tests: string;
}

/** Anything that a character has in use. */
export interface Equipment<Stat extends string, Trait extends string> {
  id: string;
  name: string;
  /** Shown in place of the name, for something that no user named. */
  label?: Text;
  traits: readonly Trait[];
  bonuses: readonly Bonus<Stat>[];
  armour?: { ballistic: number; impact: number };
  essence?: number;
}

type AnyEquipment = Equipment<string, string>;
type StatOf<Item extends AnyEquipment> = Item["bonuses"][number]["stat"];

export const FULL_ESSENCE = 6;

export function withTrait<Item extends AnyEquipment>(gear: readonly Item[], trait: Item["traits"][number]): Item[] {
  return gear.filter((item) => item.traits.includes(trait));
}

/** Each item's bonus to one stat, as a line that can be switched off. `tags` limits it to the tests it fits. */
export function bonusLines<Item extends AnyEquipment>(
  gear: readonly Item[],
  stat: StatOf<Item>,
  on: Modifier["on"],
  tags?: readonly string[],
): Modifier[] {
  return gear.flatMap((item) =>
    item.bonuses
      .filter((bonus) => bonus.stat === stat && (!tags || tags.includes(bonus.tests)))
      .map(({ value }) => ({ id: `${item.id}-${stat}`, label: item.label ?? item.name, on, value })),
  );
}

export function bonusTotal<Item extends AnyEquipment>(gear: readonly Item[], stat: StatOf<Item>): number {
  return sum(bonusLines(gear, stat, "other").map(({ value }) => value));
}

/** Counted in hundredths, so that 6 − 0.1 − 0.2 is 5.7. */
export function essenceLeft(gear: readonly AnyEquipment[]): number {
  return (FULL_ESSENCE * 100 - sum(gear.map(({ essence = 0 }) => Math.round(essence * 100)))) / 100;
}

/** The highest rating among some pieces of armour. */
export function bestArmour(gear: readonly AnyEquipment[], kind: "ballistic" | "impact"): number {
  return Math.max(0, ...gear.map(({ armour }) => armour?.[kind] ?? 0));
}

/** Bonuses that count once for each level, or for each success. */
export function timesOver<Stat extends string>(bonuses: readonly Bonus<Stat>[], times: number): Bonus<Stat>[] {
  return bonuses.map((bonus) => ({ ...bonus, value: bonus.value * times }));
}
