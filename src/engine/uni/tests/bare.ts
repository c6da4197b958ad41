import type { Procedure } from "../../core/ruleset.ts";
import { phrase } from "../../core/text.ts";
import { choiceLabel, line } from "../bases.ts";
import { fact } from "../scoring.ts";
import { MOST_BONUS, plainTest } from "../test-builder.ts";
import { askNeeded, resolveUnresisted, unresistedOdds, type Needing } from "./unresisted.ts";

/** A D10 and a bonus, for nobody in particular. */
export const bareTest: Procedure<unknown, Needing> = {
  plan({ form }) {
    // The chat command calls its two numbers the dice and the target, in every ruleset.
    const bonus = form.number("dice", { initial: 6, min: -MOST_BONUS, max: MOST_BONUS, label: choiceLabel("bonus") });
    const needed = askNeeded(form, { id: "target" });
    const label = phrase("uni.bareTest");
    const action = plainTest(label, [line("bonus", bonus, choiceLabel("bonus"))], { needed }, [fact("needed", needed)]);
    return { title: form.text("title") || label, notes: [], bouts: [{ action, opponent: null }] };
  },

  resolve: (bouts) => bouts.map(({ action }) => resolveUnresisted(action)),
  odds: unresistedOdds,
};
