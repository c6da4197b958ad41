// What the lab's user has set up. None of it is saved, and none of it touches the table's rules.
import { readNumber, type Choices } from "../../engine/core/form.ts";
import { verdictOn, type Verdict } from "../../engine/core/lab/claims.ts";
import { compare, type Comparison } from "../../engine/core/lab/index.ts";
import type { LabExample } from "../../engine/core/lab/examples.ts";
import type { Measure } from "../../engine/core/lab/measures.ts";
import { bareTrial, type Trial } from "../../engine/core/lab/trial.ts";
import { BY_THE_BOOK } from "../../engine/core/rule-changes.ts";
import { playable, takesFractions } from "../../engine/core/rule-set.ts";
import { presetOf, RuleBook, type Rule, type RuleChoice } from "../../engine/core/rules.ts";
import type { Procedure, Ruleset } from "../../engine/core/ruleset.ts";
import { phrase, refuse } from "../../engine/core/text.ts";
import { BARE_TEST, playbookOf, procedureOf, RULESETS } from "../../engine/rulesets.ts";
import { ruleName } from "../../platform/language.ts";
import { tableRules } from "../../platform/rules.ts";
import type { Picks, Roster } from "./roster.ts";

/** In the place of a procedure: the attack is that of a chosen weapon. */
export const CHARACTERS = "characters";
/** In the place of a preset: whatever is in force. */
export const THE_TABLE = "table";

/** A rule set to start from, and the rules that the user has changed in it. */
export interface Side {
  base: string;
  changes: RuleChoice[];
}

const NOBODY_TO_ROLL: Trial = () => ({ fields: [], odds: { computed: false, reason: phrase("lab.noAttacker") } });

/** The names of the procedures that can be tried with typed numbers. */
export function bareProcedures(ruleset: Ruleset): string[] {
  const { procedures } = playbookOf(ruleset);
  return [...Object.keys(procedures).filter((name) => procedures[name]?.bare), BARE_TEST];
}

export function trialOf(ruleset: Ruleset, procedure: string): Trial {
  return bareTrial(procedureOf(ruleset, procedure) as Procedure<unknown>);
}

export class Experiment {
  readonly ruleset: Ruleset;
  example: LabExample | undefined;
  procedure: string;
  choices: Choices;
  axis: string;
  measure: Measure;
  sides: Side[];
  picks: Picks = { attacker: "", weapon: "", defender: "" };
  roster: Roster | undefined;
  #offered: Pick<Comparison, "rules" | "measures" | "measure"> | undefined;

  /** Without an example, it sets the book beside the table's rules. */
  constructor(ruleset: Ruleset, example?: LabExample) {
    this.ruleset = ruleset;
    this.example = example;
    this.procedure = example?.procedure ?? bareProcedures(ruleset)[0] ?? BARE_TEST;
    this.choices = { ...example?.choices };
    this.axis = example?.axis ?? "";
    this.measure = example?.measure ?? 1;
    this.sides =
      example?.sides.map((changes) => ({ base: BY_THE_BOOK, changes })) ??
      [BY_THE_BOOK, THE_TABLE].map((base) => ({ base, changes: [] }));
  }

  static first(ruleset: Ruleset): Experiment {
    return new Experiment(ruleset, playbookOf(ruleset).labExamples?.[0]);
  }

  /** By an example's id, or that of the rule it shows. */
  static named(name: string): Experiment {
    for (const ruleset of RULESETS) {
      const example = playbookOf(ruleset).labExamples?.find(({ id, rule }) => id === name || rule === name);
      if (example) return new Experiment(ruleset, example);
    }
    return refuse("unknownLabExample", { name: String(name) });
  }

  get #trial(): Trial {
    if (this.procedure !== CHARACTERS) return trialOf(this.ruleset, this.procedure);
    return this.roster?.attack?.trial ?? NOBODY_TO_ROLL;
  }

  /** The choices of one roll mean nothing to another. The rule sets stay. */
  changeProcedure(procedure: string): void {
    Object.assign(this, { procedure, choices: {}, example: undefined, roster: undefined });
  }

  /** Another defender keeps the attacker's choices; another attacker or weapon starts afresh. */
  changePick(role: keyof Picks, uuid: string): void {
    this.picks = { ...(this.roster?.picks ?? this.picks), [role]: uuid };
    const kept = Object.entries(this.choices).filter(([id]) => id.startsWith("defender") !== (role === "defender"));
    this.choices = Object.fromEntries(kept);
  }

  changeRule(side: Side, rule: Rule, option: string, typed?: string): void {
    const choice = { rule: rule.id, option, ...(typed !== undefined && { number: readNumber(typed) }) };
    const bounds = rule.options[option]?.number;
    if (bounds && typed !== undefined && playable([rule], [choice])[0]?.number === undefined) {
      const args = { field: ruleName(rule.id), min: bounds.min, max: bounds.max, typed };
      refuse(takesFractions(bounds) ? "ruleNumber" : "ruleWholeNumber", args);
    }
    side.changes = [choice, ...side.changes.filter((other) => other.rule !== rule.id)];
  }

  baseChoices({ base }: Side): readonly RuleChoice[] {
    if (base === THE_TABLE) return tableRules().choices;
    return base === BY_THE_BOOK ? [] : presetOf(this.ruleset.rules, base);
  }

  ruleChoices(side: Side): RuleChoice[] {
    return playable(this.ruleset.rules, [...side.changes, ...this.baseChoices(side)]);
  }

  compare(): Comparison {
    const found = compare({
      trial: this.#trial,
      rules: this.ruleset.rules,
      sides: this.sides.map((side) => this.ruleChoices(side)),
      choices: { ...this.roster?.attack?.choices, ...this.choices },
      axis: this.axis,
      measure: this.measure,
    });
    // A half-typed damage code refuses every roll, and consults no rule. The controls should not jump for that.
    if (found.measures.length > 0)
      this.#offered = { rules: found.rules, measures: found.measures, measure: found.measure };
    return { ...found, ...this.#offered };
  }

  /** The example's claim, put to one rule set with the numbers as they now stand. */
  verdict(side: Side): Verdict | undefined {
    const { example, choices } = this;
    const rules = new RuleBook(this.ruleset.rules, this.ruleChoices(side));
    return example?.claim && verdictOn(example.claim, { ...example, choices }, this.#trial, rules);
  }
}
