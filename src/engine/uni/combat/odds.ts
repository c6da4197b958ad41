import type { Test, TestPlan } from "../../core/card.ts";
import { addChance, chanceFrom, type DieResult, type Distribution } from "../../core/distribution.ts";
import { keysOf } from "../../core/options.ts";
import { chanceOf, NEEDS_OPPONENT, type ComputedOdds, type Odds, type ResistedOdds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { beats, facesOf, successLevels } from "../dice.ts";
import { gradeChances, successChances, totalsOf } from "../chances.ts";
import { guessedTotal } from "../tests/resisted.ts";
import { typicalDefence } from "./bare.ts";
import { reckon, SEVERITIES, severityOf, type Blow } from "./blow.ts";
import { damageGroup, rollsToDefend, strikeTotals, type Defence, type Strike } from "./strike.ts";

/** What one plain die of a test can show. A die that is not rolled shows nothing, for certain. */
function possibleFaces(test: TestPlan | Test, group: string): { face: number | undefined; chance: number }[] {
  const kind = test.dieKinds?.[group];
  if (!kind || "dice" in test) return [{ face: "dice" in test ? facesOf(test, group)[0] : undefined, chance: 1 }];
  const sides = Number(kind.slice(1));
  return Array.from({ length: sides }, (_, below) => ({ face: below + 1, chance: 1 / sides }));
}

interface Hit {
  successes: number;
  blows: number;
  chance: number;
}

/** Each way in which the strike can land. */
function hitsOf({ kind }: Strike, totals: readonly DieResult[], response: TestPlan<Defence>): Hit[] {
  if (kind === "suppression")
    return possibleFaces(response, "bullets").flatMap(({ face, chance }) =>
      face ? { successes: 0, blows: face, chance } : [],
    );
  const chances: Distribution = rollsToDefend(response)
    ? gradeChances(totals, totalsOf(response), (total, other) => (beats(total, other) ? successLevels(total) : 0))
    : successChances(totals);
  return chances.map((chance, successes) => ({ successes, blows: 1, chance })).slice(1);
}

/** The chance of each band of damage. `dealt` is the test that has the damage die. */
export function damageChances(
  blow: Blow,
  hits: readonly Hit[],
  dealt: TestPlan | Test,
  response: TestPlan<Defence>,
  rules: RuleBook,
): ComputedOdds {
  const { protection } = response.terms;
  const dice = possibleFaces(dealt, damageGroup(blow, protection)).flatMap((damage) =>
    possibleFaces(response, "armour").map((armour) => ({
      faces: { damage: damage.face, armour: armour.face },
      chance: damage.chance * armour.chance,
    })),
  );
  const severities: number[] = [];
  for (const { successes, blows, chance } of hits) {
    for (const fall of dice) {
      const { points } = reckon(blow, successes, protection, fall.faces, rules);
      addChance(severities, severityOf(points * blows), chance * fall.chance);
    }
  }
  const unhurt = Math.max(0, 1 - chanceFrom(severities, 1));
  const outcomes = keysOf(SEVERITIES).map((name, place) =>
    chanceOf(`uniDamage.${name}`, place === 0 ? unhurt : (severities[place] ?? 0), name),
  );
  return { computed: true, success: chanceOf("hit", chanceFrom(severities)), atLeast: [], outcomes };
}

function against(
  action: TestPlan<Strike> | Test<Strike>,
  response: TestPlan<Defence>,
  rules: RuleBook,
  totals = strikeTotals(action),
): ComputedOdds {
  return damageChances(action.terms.blow, hitsOf(action.terms, totals, response), action, response, rules);
}

/** The chance to hit and, against a defence, of each band of damage. */
export function attackOdds(action: TestPlan<Strike>, rules: RuleBook, response?: TestPlan<Defence>): Odds {
  if (response) return against(action, response, rules);
  if (action.terms.kind === "suppression") return NEEDS_OPPONENT;
  const success = chanceOf("hit", chanceFrom(successChances(strikeTotals(action)), 1));
  return { computed: true, success, atLeast: [], outcomes: [] };
}

function asDefender(odds: ComputedOdds): Odds {
  return { ...odds, success: chanceOf("unhurt", odds.outcomes[0]?.chance ?? 0) };
}

export const resistedStrike: ResistedOdds<Strike, Defence> = {
  applies: () => true,
  typical: ({ terms }, form, rules) => typicalDefence(terms, form, rules),
  afterRoll: (action, response, rules) => asDefender(against(action, response, rules)),

  guessed({ label, groups, dieKinds, terms }, response, form, rules) {
    // Without the dice that fell, which would give the damage away.
    const planned = { label, groups, dieKinds, terms, modifiers: [], facts: [], charges: [] };
    return asDefender(against(planned, response, rules, terms.kind === "suppression" ? [] : guessedTotal(form)));
  },
};
