// What a starting decker pays.
import type { Belonging } from "../../core/build.ts";
import type { RuleBook } from "../../core/rules.ts";
import { sizeOf, type Utility } from "./deck.ts";
import { startingDeck } from "./rules.ts";

export type DeckPrices = Record<"price" | "streetPrice" | "chipPrice" | "buildDays", number>;
type UtilityPrices = Pick<Utility, "does" | "rating"> & Record<"pricePerMp" | "streetPerMp" | "daysPerMp", number>;

export function deckPrice({ price, streetPrice, chipPrice, buildDays }: DeckPrices, rules: RuleBook): number {
  return rules.get(startingDeck)({ book: price, street: streetPrice, chip: chipPrice, days: buildDays });
}

export function utilityPrice(utility: UtilityPrices, rules: RuleBook): number {
  const size = sizeOf(utility);
  const [book, street, days] = [size * utility.pricePerMp, size * utility.streetPerMp, size * utility.daysPerMp];
  return rules.get(startingDeck)({ book, street, chip: 0, days });
}

/** For shopping at creation. Undefined for anything that is neither a deck nor a utility. */
export function startingPrice(
  { type, system }: Pick<Belonging<object>, "type" | "system">,
  rules: RuleBook,
): number | undefined {
  if (type === "sr2Deck") return deckPrice(system as DeckPrices, rules);
  return type === "sr2Utility" ? utilityPrice(system as UtilityPrices, rules) : undefined;
}
