// Ritual sorcery. The link and the sending are one card. What is left of the team's dice then goes to the casting.
import type { Score, Test } from "../../core/card.ts";
import { chanceFrom } from "../../core/distribution.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import { cardOf, startedBy } from "../../core/lasting.ts";
import { chanceOf, MOST_DICE_FOR_ODDS, oddsFor } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase } from "../../core/text.ts";
import type { Sr2Character } from "../character.ts";
import { dieResults, successChances } from "../chances.ts";
import { finalTarget } from "../dice.ts";
import { timeText } from "../healing/levels.ts";
import { magicPoolLeft } from "../magic.ts";
import { fact, scoreOf, step, tallyOf } from "../scoring.ts";
import { askAdjustment, TestBuilder } from "../test-builder.ts";
import { askSpell, requireCastable } from "./requirements.ts";
import { ritualManipulations } from "./rules.ts";
import type { Spell } from "./spells.ts";

const LINKS = { city: 5, country: 7, continent: 9, unknown: 11 };
const SENDINGS = { person: 6, object: 8 };
const MINUTES_AN_HOUR = 60;

/** Each stage by its group of dice. The sending's are the rating's, since Karma buys successes for those. */
const STAGES = ["link", "rating"] as const;
type Stage = (typeof STAGES)[number];

interface Ritual {
  spell: Pick<Spell, "id" | "name">;
  force: number;
  targets: Record<Stage, number>;
  /** The team's dice that are kept for the casting. */
  kept: number;
}

/** The tag of the one casting that a sending gives its dice to. */
export function sendingTag({ id }: Pick<Spell, "id">): string {
  return `ritual-${id}`;
}

/** The card of a sending that waits for this spell. */
export function sendingOf({ gear }: Sr2Character, spell: Spell): string | undefined {
  const sending = gear.find(({ bonuses }) => bonuses.some(({ tests }) => tests === sendingTag(spell)));
  return sending && cardOf({ key: sending.id });
}

function scoreStages(action: Test<Ritual>, rules: RuleBook): { score: Score; failed: Stage | undefined } {
  const { targets, force } = action.terms;
  const score = scoreOf(action, (group) => targets[group === "link" ? "link" : "rating"], ["action"], rules);
  let minutes = 0;
  for (const stage of STAGES) {
    const count = tallyOf(
      action,
      targets[stage],
      rules,
      (group) => (group === "link") === (stage === "link"),
    ).successes;
    const args = { stage: phrase(`sr2.magic.ritual.${stage}`), target: targets[stage], count };
    score.steps.push(step("ritualStage", args, ["action"]));
    if (count === 0) return { score, failed: stage };
    minutes += (force * MINUTES_AN_HOUR) / count;
  }
  return { score: { ...score, facts: [fact("time", timeText(minutes), ["action"])] }, failed: undefined };
}

export const ritual: Procedure<Sr2Character, Ritual> = {
  plan(attempt) {
    const { character, form, rules } = attempt;
    const known = (character.spells ?? []).filter(({ force }) => force > 0);
    const barred = ({ category }: Spell): number => Number(category === "combat");
    const spell = askSpell(
      attempt,
      known.toSorted((a, b) => barred(a) - barred(b)),
    );
    requireCastable(attempt, spell);
    if (barred(spell)) form.refuse("combatRitual", { spell: spell.name });
    if (spell.effect === "missile" && !rules.get(ritualManipulations))
      form.gate(ritualManipulations, "manipulationRitual", { spell: spell.name });

    const ask = (id: string, initial: number, min: number, max: number): number =>
      form.number(id, { initial, min, max, quick: true, tooHigh: "ritualDiceSpent" });
    const team = form.number("teamPool", { initial: 0, min: 0, max: MOST_DICE_FOR_ODDS, quick: true });
    const total = magicPoolLeft(character) + character.threatRating + team;
    const link = ask("linkDice", Math.max(1, Math.floor(total / 3)), 1, total);
    const sending = ask("sendingDice", Math.max(1, Math.floor(total / 3)), 1, total - link);
    const where = form.select("whereabouts", optionsOf("sr2.magic.whereabouts", keysOf(LINKS)), {
      initial: "city",
      quick: true,
    });
    const what = form.select("sentTo", optionsOf("sr2.magic.sentTo", keysOf(SENDINGS)), {
      initial: "person",
      quick: true,
    });

    const label = phrase("sr2.magic.ritual.title");
    const test = new TestBuilder(attempt, { label, value: 0, lines: [], tags: [] }, []);
    test.addChosen("ritualDice", "dice", link + sending);
    test.addChosen("adjustment", "target", askAdjustment(form, "extraTarget"));
    const harder = test.modifiers.total("target");
    const targets = { link: finalTarget(LINKS[where] + harder), rating: finalTarget(SENDINGS[what] + harder) };
    const kept = Math.max(0, total - link - sending);
    const facts = [fact("linkTarget", targets.link), fact("sendingTarget", targets.rating), fact("keptDice", kept)];
    const planned = test.plan({ spell: { id: spell.id, name: spell.name }, force: spell.force, targets, kept }, facts);
    const action = { ...planned, groups: { link, rating: Math.max(0, (planned.groups.rating ?? 0) - link) } };
    return {
      title: label,
      subtitle: spell.name,
      notes: [phrase("sr2.magic.note.ritual")],
      bouts: [{ action, opponent: null }],
    };
  },

  resolve: (bouts, rules) =>
    bouts.map((bout) => {
      const { spell, kept } = bout.action.terms;
      const { score, failed } = scoreStages(bout.action, rules);
      const text = phrase(`sr2.magic.result.${failed ? `${failed}Fails` : "sent"}`);
      const scored = { action: score, awaiting: [] };
      if (failed) return { ...scored, grade: "failure", result: { text, tone: "bad" } };
      const label = phrase("sr2.magic.ritual.sending", { spell: spell.name });
      const note = phrase("sr2.magic.ritual.kept", { count: kept });
      const bonuses = [{ stat: "dice", value: kept, tests: sendingTag(spell) }];
      const effects = startedBy(bout, { name: spell.name, source: spell.id, label, note, upkeep: [], bonuses });
      return { ...scored, grade: "success", result: { text, tone: "good" }, effects };
    }),

  odds: (action, rules) =>
    oddsFor([action], () => {
      const [link = 0, sending = 0] = STAGES.map((stage) =>
        chanceFrom(successChances(dieResults(rules), action.groups[stage] ?? 0, action.terms.targets[stage], rules), 1),
      );
      return { success: chanceOf("success", link * sending) };
    }),
};
