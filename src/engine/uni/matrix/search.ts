// A host looks for an intruder, against their Detection Factor.
import { AWAITS_RESPONSE, NO_SCORE, type Bout, type Outcome } from "../../core/card.ts";
import type { DieResult } from "../../core/distribution.ts";
import { chanceOf, NEEDS_OPPONENT, type ComputedOdds } from "../../core/odds.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { soleTarget } from "../../core/targets.ts";
import { refuse } from "../../core/text.ts";
import type { UniCharacter } from "../character.ts";
import { chanceThat, totalsOf } from "../chances.ts";
import { successLevels, totalOf } from "../dice.ts";
import { fact, scoreOf } from "../scoring.ts";
import { guessedTotal } from "../tests/resisted.ts";
import { detectionOf } from "./deck.ts";
import { evadingAnswer } from "./evasion.ts";
import { matrixText, resultOf } from "./icons.ts";
import * as icons from "./icons.ts";

/** `needed` is null for someone who cannot be found at all. */
interface Mask extends icons.Stored {
  needed: number | null;
}

const UNFINDABLE: Mask = { needed: null };

function finds(total: number, { needed }: Mask): boolean {
  return needed !== null && successLevels(total) >= needed;
}

function searchOdds(totals: DieResult[], mask: Mask, answering = false): ComputedOdds {
  const chance = chanceThat(totals, (total) => finds(total, mask));
  const [hidden, found] = [
    chanceOf("uniMatrix.hidden", 1 - chance, "hidden"),
    chanceOf("uniMatrix.found", chance, "found"),
  ];
  return { computed: true, success: answering ? hidden : found, atLeast: [], outcomes: [hidden, found] };
}

function resolveSearch({ action, response }: Bout<unknown, Mask>): Outcome {
  if (!response) return { action: scoreOf(action, "action"), awaiting: AWAITS_RESPONSE };
  const { needed } = response.terms;
  const facts = needed === null ? [] : [fact("needed", needed, ["response"])];
  const scores = { action: scoreOf(action, "action"), response: { ...NO_SCORE, facts }, awaiting: [] };
  if (!finds(totalOf(action), response.terms))
    return { ...scores, grade: "hidden", result: resultOf("hidden", "neutral") };
  const effects = [icons.marking("response", response.terms, { detected: 1 })];
  return { ...scores, grade: "found", effects, result: resultOf("found", "bad") };
}

export const search: Procedure<UniCharacter, object, Mask> = {
  plan(attempt) {
    const host = icons.hostOf(attempt.character) ?? refuse("uni.notAHost", { name: attempt.character.name });
    const title = matrixText("search");
    const action = icons.matrixTest(attempt, host, title, { ice: "probe" }).plan({}, [], { noFeat: true });
    return { title, notes: [], knownTo: "response", bouts: [{ action, opponent: soleTarget(attempt) }] };
  },

  canAnswer: (character, isHost) => !isHost && icons.mayHaveIcon(character),

  respond(character) {
    const deck = icons.iconOf(character);
    if (deck?.kind !== "deck") return icons.withoutDice(UNFINDABLE);
    const { needed } = detectionOf(deck, icons.utilitiesOf(character));
    return evadingAnswer(character, deck, UNFINDABLE) ?? icons.withoutDice({ item: deck.id, needed });
  },

  resolve: (bouts) => bouts.map(resolveSearch),

  odds: (action, _rules, response) => (response ? searchOdds(totalsOf(action), response.terms) : NEEDS_OPPONENT),

  resisted: {
    applies: () => true,
    typical: (_action, form) => icons.withoutDice({ needed: icons.askRating(form, "detection", 2) }),
    afterRoll: (action, { terms }) => searchOdds(totalsOf(action), terms, true),
    guessed: (_action, { terms }, form) => searchOdds(guessedTotal(form), terms, true),
  },
};
