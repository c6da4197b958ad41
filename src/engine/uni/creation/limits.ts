// What a new runner may not have.
import { itemsOf, problemsOf, type Review } from "../../core/build.ts";
import { keysOf } from "../../core/options.ts";
import type { Phrase } from "../../core/text.ts";
import { ATTRIBUTES } from "../attributes.ts";
import { attributeLabel } from "../bases.ts";
import { CAPS, nuyenBudget, pointBudget, spending, type Category } from "./points.ts";
import { isPower, lackOfGift, qualitiesOf, unless, words, type Runner } from "./runner.ts";

/** Before the metatype's bonuses. */
export const HIGHEST_ATTRIBUTE = 6;

function underCap(runner: Runner, category: Category): Phrase[] {
  const [spent, cap] = [spending(runner)[category], CAPS[category]];
  return unless(spent <= cap, "cap", { category: words(`budget.${category}`), spent, cap });
}

function ungifted(runner: Runner, ...types: string[]): Phrase[] {
  return runner.items.flatMap((item) => (types.includes(item.type) && lackOfGift(runner, item)) || []);
}

function attributes(runner: Runner): Phrase[] {
  const { spent, total } = pointBudget(runner);
  const { metatype, attributes: bought } = runner.character;
  const outOfRange = ATTRIBUTES.flatMap((attribute) => {
    const args = { name: attributeLabel(attribute), value: bought[attribute], most: HIGHEST_ATTRIBUTE };
    return unless(args.value >= 1 && args.value <= HIGHEST_ATTRIBUTE, "range", args);
  });
  return [
    ...unless(spent <= total, "points", { spent, total }),
    ...unless(metatype !== "other", "metatype"),
    ...underCap(runner, "attributes"),
    ...outOfRange,
  ];
}

function qualities(runner: Runner): Phrase[] {
  const gifts = qualitiesOf(runner).filter(
    (quality) => !isPower(quality) && quality.system.traits.some((trait) => trait === "gift" || trait === "adept"),
  );
  return [...underCap(runner, "qualities"), ...underCap(runner, "drawbacks"), ...unless(gifts.length < 2, "twoGifts")];
}

function skills(runner: Runner): Phrase[] {
  return [...underCap(runner, "skills"), ...ungifted(runner, "uniSkill")];
}

function metaphysics(runner: Runner): Phrase[] {
  return [
    ...underCap(runner, "metaphysics"),
    ...ungifted(runner, "uniSpell", "uniTotem", "uniQuality"),
    ...unless(itemsOf(runner, "uniTotem").length < 2, "twoTotems"),
  ];
}

function gear(runner: Runner): Phrase[] {
  const { spent, total } = nuyenBudget(runner);
  const { left, room } = runner.character.ratings.essence;
  return [
    ...unless(spent <= total, "nuyen", { spent, total }),
    ...unless(room >= 0 && left > 0, "essence"),
    ...ungifted(runner, "uniFocus"),
  ];
}

export function review(runner: Runner): Review {
  const [spent, nuyen] = [spending(runner), nuyenBudget(runner)];
  const caps = keysOf(CAPS).map((key) => ({ label: words(`budget.${key}`), spent: spent[key], total: CAPS[key] }));
  return {
    budgets: [pointBudget(runner), ...caps, nuyen],
    problems: problemsOf(runner, { attributes, qualities, skills, metaphysics, gear }),
    nuyenLeft: Math.max(0, nuyen.total - nuyen.spent),
  };
}
