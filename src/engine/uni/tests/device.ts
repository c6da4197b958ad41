// One device against another, such as a passkey against a maglock. Here the successes are compared, not the totals.
import { contestOdds, contestResult } from "../../core/contest.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase, refuse } from "../../core/text.ts";
import { choiceLabel, line } from "../bases.ts";
import { possessionsOf, type Possession, type UniCharacter } from "../character.ts";
import { dieValue, facesOf, successesOf, successLevels } from "../dice.ts";
import { successChances, totalsOf, totalsWith } from "../chances.ts";
import { scoreOf, step } from "../scoring.ts";
import { plainTest } from "../test-builder.ts";

const OTHER = "otherDevice";

export interface Device extends Possession {
  kind: "device";
  rating: number;
}

export const deviceTest: Procedure<UniCharacter, { otherBonus: number }> = {
  plan({ character, subject, form }) {
    const owned = possessionsOf<Device>(character, "device").find(({ id }) => id === subject);
    const { name, rating } = owned ?? refuse("itemGone");
    const other = form.number("otherRating", { initial: 4, min: 1, max: 30, label: choiceLabel("otherRating") });
    const doubled = line(
      "rating",
      rating * 2,
      phrase("uni.doubled", { attribute: phrase("uni.item.FIELDS.rating.label") }),
    );
    const test = plainTest(name, [doubled], { otherBonus: other * 2 });
    const action = { ...test, groups: { ...test.groups, [OTHER]: 1 } };
    return {
      title: name,
      subtitle: phrase("uni.againstDevice", { other }),
      notes: [],
      bouts: [{ action, opponent: null }],
    };
  },

  resolve: (bouts) =>
    bouts.map(({ action }) => {
      const total = dieValue(facesOf(action, OTHER)) + action.terms.otherBonus;
      const count = successLevels(total);
      const score = { ...scoreOf(action, "action"), steps: [step(OTHER, { total, count }, ["action"])] };
      return { action: score, awaiting: [], ...contestResult(successesOf(action) - count) };
    }),

  odds: (action) => ({
    computed: true,
    atLeast: [],
    ...contestOdds(successChances(totalsOf(action)), successChances(totalsWith(action.terms.otherBonus))),
  }),
};
