import { MOST_DICE } from "../../core/card.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase } from "../../core/text.ts";
import { fact } from "../scoring.ts";
import { diceGroups } from "../test-builder.ts";
import { askThreshold } from "./ask-threshold.ts";
import { resolveThreshold, thresholdOdds, type ThresholdTerms } from "./threshold.ts";

/** So many dice against a threshold, for nobody in particular. */
export const bareTest: Procedure<unknown, ThresholdTerms> = {
  plan({ form }) {
    const dice = form.number("dice", { initial: 1, min: 1, max: MOST_DICE, tooHigh: "tooManyDice" });
    // The chat command calls its second number the target, in every edition.
    const threshold = askThreshold(form, 1, "target");
    const edge = form.number("edgeDice", { initial: 0, min: 0, max: MOST_DICE - dice });
    const label = phrase("sr4.bareTest");
    const facts = [fact("dice", dice + edge), fact("threshold", threshold)];
    const action = { label, modifiers: [], ...diceGroups(dice, edge), facts, charges: [], terms: { threshold } };
    return { title: form.text("title") || label, notes: [], bouts: [{ action, opponent: null }] };
  },

  resolve: (bouts, rules) => bouts.map(({ action }) => resolveThreshold(action, rules)),
  odds: thresholdOdds,
};
