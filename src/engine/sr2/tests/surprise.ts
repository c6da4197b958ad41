import type { Effect, Outcome } from "../../core/card.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase } from "../../core/text.ts";
import type { Sr2Character } from "../character.ts";
import { finalTarget } from "../dice.ts";
import { attributeRating } from "../ratings.ts";
import { fact } from "../scoring.ts";
import { askAdjustment, askKarmaDice, AVERAGE_TARGET, TestBuilder } from "../test-builder.ts";
import { plainOdds } from "./odds.ts";
import { scoreTest } from "./success.ts";

const AMBUSHER = -2;

interface SurpriseTerms {
  target: number;
  /** Allies do not surprise each other. Blank means on nobody's side. */
  side: string;
}

/** Everyone rolls Reaction on one card, each as a bout of their own. */
export const surpriseTest: Procedure<Sr2Character, SurpriseTerms> = {
  plan(attempt) {
    const { character, subject, form } = attempt;
    const test = new TestBuilder(attempt, attributeRating(character, "reaction"), ["surprise"]);
    test.addChosen("difficulty", "target", AVERAGE_TARGET);
    if (form.toggle("ambusher", { initial: false, quick: true })) test.addChosen("ambusher", "target", AMBUSHER);
    test.addKarmaDice(askKarmaDice(attempt));
    test.addChosen("adjustment", "target", askAdjustment(form, "extraTarget"));
    const target = test.modifiers.total("target");
    const action = test.plan({ target, side: subject }, [fact("target", finalTarget(target))], 0);
    return { title: phrase("sr2.testKind.surprise"), notes: [], bouts: [{ action, opponent: null }] };
  },

  resolve(bouts, rules) {
    const rolls = bouts.map(({ action }, index) => ({
      index,
      side: action.terms.side,
      ...scoreTest(action, action.terms.target, ["action"], rules),
    }));
    return rolls.map((own): Outcome => {
      const foes = rolls.filter((other) => other !== own && (own.side === "" || other.side !== own.side));
      const names = foes.filter(({ successes }) => successes < own.successes).map(({ index }) => index);
      const outcome = { action: own.score, awaiting: [] };
      if (names.length > 0)
        return { ...outcome, result: { text: phrase("result.mayActAgainst"), names, tone: "good" } };
      if (foes.some(({ successes }) => successes > own.successes)) {
        const effects: Effect[] = [{ side: "action", amounts: {}, status: "surprised" }];
        return { ...outcome, effects, result: { text: phrase("result.surprised"), tone: "bad" } };
      }
      return { ...outcome, result: { text: phrase("result.noEdge"), tone: "neutral" } };
    });
  },

  odds: plainOdds,
};
