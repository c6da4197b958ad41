// Gas vents on a gun with several barrels.
import type { Form } from "../../core/form.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { bonusLines, withTrait, type Firearm, type Gear } from "../gear.ts";
import { minigunVents } from "./vent-rule.ts";

/** A gun's accessories but its vents, and the compensation of those. A vent that the GM allows counts once. */
export function ventBarrels(
  { name: weapon, barrels = 1, accessories }: Firearm,
  form: Form,
  rules: RuleBook,
): { accessories: readonly Gear[]; lines: Modifier[] } {
  const vents = barrels > 1 ? withTrait(accessories, "gasVent") : [];
  const lines = vents.flatMap((vent) =>
    bonusLines([vent], "recoilCompensation", "other").map((line): Modifier => {
      const venting = { barrels, ventRating: line.value, purposeBuilt: vent.traits.includes("barrelVents") };
      const under = (book: RuleBook): number | null => book.get(minigunVents)(venting);
      if (under(rules) === null) form.gate(minigunVents, "ventDoesNotFit", { vent: vent.name, weapon });
      return {
        ...line,
        label: phrase("sr2.modifier.compensation", { source: line.label }),
        value: under(rules) ?? line.value,
        rule: rules.changedBy(minigunVents, (book) => under(book) ?? line.value),
      };
    }),
  );
  return { accessories: accessories.filter((accessory) => !vents.includes(accessory)), lines };
}

/** For the lab: what purpose-built vents of a typed rating give a minigun. */
export function askBareVents(form: Form, rules: RuleBook): number {
  const ventRating = form.number("minigunVents", { initial: 0, min: 0, max: 4 });
  return rules.get(minigunVents)({ barrels: 6, ventRating, purposeBuilt: true }) ?? 0;
}
