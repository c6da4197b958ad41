// The lab's controls, a function for each part of the window.
import type { Field } from "../../engine/core/form.ts";
import { axesOf, spanOf, type Comparison } from "../../engine/core/lab/index.ts";
import { choiceOf } from "../../engine/core/rule-set.ts";
import { presetsOf, sameChoice } from "../../engine/core/rule-changes.ts";
import { describeRule } from "../../engine/core/rule-text.ts";
import { RuleBook } from "../../engine/core/rules.ts";
import { playbookOf, RULESETS } from "../../engine/rulesets.ts";
import { rulesetName, words } from "../../actions/rules/wording.ts";
import { say, translate } from "../../platform/language.ts";
import { fieldView } from "../parts/fields.ts";
import { presetName } from "../rules/view.ts";
import { bareProcedures, CHARACTERS, THE_TABLE, trialOf, type Experiment } from "./experiment.ts";
import type { Shelf } from "./roster.ts";

interface Option {
  value: string | number;
  label: string;
  selected: boolean;
}

/** For the `select` partial. `change` names what the window does with a new value. */
interface Select {
  change: string;
  label: string;
  options: Option[];
  groups?: { label: string; options: Option[] }[];
}

type Entry = [value: Option["value"], label: string];

function optionsFrom(entries: readonly Entry[], chosen: unknown): Option[] {
  return entries.map(([value, label]) => ({ value, label, selected: value === chosen }));
}

function select(change: string, entries: readonly Entry[], chosen: unknown, shelves: readonly Shelf[] = []): Select {
  const groups = shelves.map(({ label, entries: listed }) => ({
    label,
    options: optionsFrom(
      listed.map(({ uuid, name }) => [uuid, name]),
      chosen,
    ),
  }));
  return { change, label: translate(`lab.pick.${change}`), options: optionsFrom(entries, chosen), groups };
}

/** A, B. */
export function sideLetter(index: number): string {
  return translate(`lab.side.${index}`);
}

export function toolbarView({ ruleset, example }: Experiment, tables: boolean): object {
  const examples = (playbookOf(ruleset).labExamples ?? []).map(({ id }): Entry => [
    id,
    translate(`labExample.${id}.name`),
  ]);
  return {
    tables,
    ruleset: select(
      "ruleset",
      RULESETS.map(({ id }) => [id, rulesetName(id)]),
      ruleset.id,
    ),
    example: select("example", [["", translate("lab.noExample")], ...examples], example?.id ?? ""),
    about: example ? translate(`labExample.${example.id}.about`) : translate("lab.about"),
  };
}

function sliderView(field: Field): object {
  return { ...fieldView(field), span: field.kind === "number" && spanOf(field) };
}

export function setupView({ ruleset, procedure, roster }: Experiment, { fields }: Comparison): object {
  const kinds = bareProcedures(ruleset).map((name): Entry => {
    const { label = name } = trialOf(ruleset, name)({}, new RuleBook(ruleset.rules));
    return [name, translate("lab.typed", { roll: label })];
  });
  const cast = roster && [
    select("attacker", [], roster.picks.attacker, roster.actors),
    select("weapon", [], roster.picks.weapon, roster.weapons),
    select("defender", [["", translate("lab.typicalDefender")]], roster.picks.defender, roster.actors),
  ];
  return {
    selects: [select("procedure", [...kinds, [CHARACTERS, translate("lab.characters")]], procedure), ...(cast ?? [])],
    fields: fields.map(sliderView),
  };
}

export function sidesView(experiment: Experiment, { rules }: Comparison): object {
  const bases = presetsOf(experiment.ruleset).map((preset): Entry => [preset, presetName(preset)]);
  const sides = experiment.sides.map((side, index) => {
    const choices = experiment.ruleChoices(side);
    const rows = rules.map((rule) => {
      const choice = choiceOf(rule, choices);
      const { id, name, options } = describeRule(rule, words, choice);
      return {
        id,
        name,
        option: choice.option,
        changed: !sameChoice(choice, choiceOf(rule, experiment.baseChoices(side))),
        options: optionsFrom(
          options.map((option) => [option.name, option.label]),
          choice.option,
        ),
        number: options.find((option) => option.name === choice.option)?.number,
      };
    });
    const letter = sideLetter(index);
    return {
      index,
      letter,
      rules: rows,
      bases: optionsFrom([[THE_TABLE, translate("lab.table")], ...bases], side.base),
    };
  });
  return { sides };
}

export function axesView({ fields, curve, measures, measure }: Comparison): object {
  return {
    selects: [
      select(
        "measure",
        measures.map((offered) => [offered.measure, say(offered.label)]),
        measure,
      ),
      select(
        "axis",
        axesOf(fields).map(({ id, label }) => [id, say(label)]),
        curve?.field.id,
      ),
    ],
  };
}
