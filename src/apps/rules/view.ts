// What the manager draws, from the rules in force and what its user is looking for.
import { choiceOf } from "../../engine/core/rule-set.ts";
import { BY_THE_BOOK, differsFromBook, dormant, presetsOf } from "../../engine/core/rule-changes.ts";
import { authorName, authorsOf, byTopic, choiceLabel, describeRule, topicName } from "../../engine/core/rule-text.ts";
import type { Rule, RuleChoice } from "../../engine/core/rules.ts";
import type { Ruleset } from "../../engine/core/ruleset.ts";
import { RULESETS } from "../../engine/rulesets.ts";
import { rulesetName, words } from "../../actions/rules/wording.ts";
import { translate } from "../../platform/language.ts";
import { everyRule, handout, tableRules, worldRuleset } from "../../platform/rules.ts";
import { exampleShowing, mayUseLab } from "../lab/index.ts";
import { mentions } from "../search.ts";

/** An empty string lets everything through. */
export interface Filters {
  search: string;
  author: string;
  topic: string;
  differing: boolean;
}

/** The rulings sit among the topics, under a name that no rule's topic can have. */
const RULINGS = " ";

export function presetName(preset: string): string {
  return preset === BY_THE_BOOK ? translate("rules.byTheBook") : authorName(preset, words);
}

function presetChoices(ruleset: Ruleset): Record<string, string> {
  return Object.fromEntries(presetsOf(ruleset).map((preset) => [preset, presetName(preset)]));
}

export function rulesetChoices(): Record<string, string> {
  return Object.fromEntries(RULESETS.map(({ id }) => [id, rulesetName(id)]));
}

function matches(rule: Rule, choices: readonly RuleChoice[], { search, author, differing }: Filters): boolean {
  if ((differing && !differsFromBook(rule, choices)) || (author && !authorsOf(rule).includes(author))) return false;
  const { id, name, summary, note, options } = describeRule(rule, words, choiceOf(rule, choices));
  const inOptions = options.flatMap(({ label, does, example, ours, credit }) => [label, does, example, ours, credit]);
  return mentions([id, name, summary, note, topicName(rule.topic, words), ...inOptions], search);
}

function ruleView(rule: Rule, choices: readonly RuleChoice[], open: boolean): object {
  const choice = choiceOf(rule, choices);
  const text = describeRule(rule, words, choice);
  return {
    ...text,
    open,
    acts: translate(`rules.acts.${rule.acts}`),
    differs: differsFromBook(rule, choices),
    inLab: mayUseLab() && exampleShowing(worldRuleset(), rule.id) !== undefined,
    inForce: choiceLabel(rule, choice, words),
    options: text.options.map((option) => ({ ...option, chosen: option.name === choice.option })),
  };
}

export function managerView(filters: Filters, opened: ReadonlySet<string>): object {
  const { choices, rulings } = tableRules();
  const ruleset = worldRuleset();
  const found = ruleset.rules.filter((rule) => matches(rule, choices, filters));
  const foundRulings = rulings.filter(({ title, text }) => !filters.author && mentions([title, text], filters.search));
  const shown = (topic: string): boolean => !filters.topic || filters.topic === topic;
  const link = (id: string, name: string, count: number): object => ({
    id,
    name,
    count,
    current: id === filters.topic,
  });

  const topics = byTopic(found.filter(({ topic }) => shown(topic))).map(([topic, rules]) => ({
    name: topicName(topic, words),
    rules: rules.map((rule) => ruleView(rule, choices, opened.has(rule.id))),
  }));
  const showRulings = shown(RULINGS) && (foundRulings.length > 0 || !(filters.search || filters.author));
  const authors = [...new Set(ruleset.rules.flatMap(authorsOf))];
  return {
    editable: game.user.isGM,
    mayUseLab: mayUseLab(),
    canSeeHandout: game.user.isGM || handout()?.visible,
    filters,
    ruleset: { id: ruleset.id, name: rulesetName(ruleset.id), choices: rulesetChoices() },
    presets: presetChoices(ruleset),
    authors: authors.map((id) => ({ id, name: authorName(id, words), selected: id === filters.author })),
    links: [
      link("", translate("rules.allTopics"), found.length + foundRulings.length),
      ...byTopic(ruleset.rules).map(([topic]) =>
        link(topic, topicName(topic, words), found.filter((rule) => rule.topic === topic).length),
      ),
      link(RULINGS, translate("rules.rulings"), foundRulings.length),
    ],
    topics,
    showRulings,
    rulings: foundRulings,
    nothingFound: topics.length === 0 && !showRulings,
    dormant: dormant(everyRule(), choices),
  };
}
