// An encounter's documents, as the engine sees them.
import { initiativeDice } from "../../dice/initiative-roll.ts";
import type { Fight } from "../../engine/core/initiative/fight.ts";
import { TurnOrder } from "../../engine/core/initiative/order.ts";
import { sharedDice } from "../../engine/core/initiative/shared-dice.ts";
import type { Contender } from "../../engine/core/initiative/index.ts";
import type { RuleBook } from "../../engine/core/rules.ts";
import type { Ruleset } from "../../engine/core/ruleset.ts";
import { refuse } from "../../engine/core/text.ts";
import { RULESETS } from "../../engine/rulesets.ts";
import { byTotal, encounterData, rulesetOf, scoreOf, type Score } from "../../models/combat.ts";
import { groupOf } from "../../models/group.ts";
import { rulesInForce } from "../../platform/rules.ts";
import { fighterIn, ridesAlong } from "./crews.ts";

export class Roster {
  readonly ruleset: Ruleset;
  readonly rules: RuleBook;
  readonly contenders: Contender[];
  readonly #combat: Combat;

  constructor(combat: Combat, { rollingAgain = false } = {}) {
    const combatants = combat.combatants.contents;
    this.#combat = combat;
    this.ruleset = combatants.map(rulesetOf).find(Boolean) ?? RULESETS[0] ?? refuse("unknownRuleset", { id: "" });
    this.rules = rulesInForce(this.ruleset);
    this.contenders = combatants.map((combatant) => {
      if (ridesAlong(combat, combatant))
        return { ...scoreOf(combatant), total: null, character: undefined, defeated: combatant.isDefeated };
      const character = rulesetOf(combatant) === this.ruleset ? fighterIn(combat, combatant, rollingAgain) : undefined;
      return { ...scoreOf(combatant), character, defeated: combatant.isDefeated, group: groupOf(combatant.actor)?.id };
    });
  }

  requireOneRuleset(): void {
    const stranger = this.#combat.combatants.find((one) => (rulesetOf(one) ?? this.ruleset) !== this.ruleset);
    if (stranger) refuse("mixedRulesets", { name: stranger.name ?? "" });
  }

  /** Everyone, as they will be once these scores are stored. */
  with(scores: readonly Score[]): Contender[] {
    return this.contenders.map((contender) => ({ ...contender, ...scores.find(({ id }) => id === contender.id) }));
  }

  order(scores: readonly Score[] = [], fight: Fight = encounterData(this.#combat).fight): TurnOrder {
    return new TurnOrder(this.ruleset.initiative, this.rules, this.with(scores), fight);
  }

  /** Rolls for the chosen, and stores nothing. Those without a character keep the total that was typed for them. */
  async roll(chosen: (contender: Contender) => boolean, interactive = false): Promise<Score[]> {
    const scores: Score[] = [];
    for (const party of new Set(this.contenders.filter(chosen).map(({ id, group }) => group ?? id))) {
      const members = this.contenders.filter(({ id, group }) => (group ?? id) === party);
      const due = members.filter(chosen);
      // A newcomer to a group takes its total. Rolling again for one member rolls for them all.
      const [rolled] = members.toSorted(byTotal);
      if (rolled && rolled.total !== null && due.every(({ total }) => total === null)) {
        scores.push(...due.map(({ id }) => ({ id, total: rolled.total, roll: rolled.roll })));
        continue;
      }
      const dice = sharedDice(initiativeDice(interactive));
      for (const { id, character } of members) {
        const roll = character && (await this.ruleset.initiative.roll(character, this.rules, dice()));
        if (roll) scores.push({ id, total: roll.total, roll });
      }
    }
    return scores;
  }
}
