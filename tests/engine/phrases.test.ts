import fc from "fast-check";
import { expect, test } from "vitest";
import { Form } from "../../src/engine/core/form.ts";
import { RuleBook } from "../../src/engine/core/rules.ts";
import { playbookOf, RULESETS } from "../../src/engine/rulesets.ts";
import { mergeLanguage } from "../../tools/builder/language.ts";
import { anyChoices, seededFaces } from "./play-out.ts";
import { attemptsAt, opponentsAt, samplesOf } from "./samples.ts";
import { only, rolled, SEEDED } from "./support.ts";

function keysIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  const own = "key" in value && typeof value.key === "string" ? [value.key] : [];
  const groups = "groups" in value ? Object.keys(value.groups ?? {}).filter((group) => group !== "rating") : [];
  return [...own, ...groups.map((group) => `diceGroup.${group}`), ...Object.values(value).flatMap(keysIn)];
}

/** Each follow-up that a bout's dice call for, with its form and the outcome that it leads to. */
function followed(procedure, bout, cast, roll, rules) {
  const [outcome] = procedure.resolve([bout], rules);
  const due = outcome.awaiting.find(({ slot }) => slot !== "response" && !bout.followUps?.[slot]);
  // An extended test can ask for roll after roll.
  if (!due || Object.keys(bout.followUps ?? {}).length === 4) return [outcome];
  const form = new Form({});
  const test = {
    ...rolled(procedure.followUp(cast[due.side], due.slot, bout, form, rules, [bout]), roll),
    side: due.side,
  };
  const next = { ...bout, followUps: { ...bout.followUps, [due.slot]: test } };
  return [outcome, form, test, followed(procedure, next, cast, roll, rules)];
}

test.each(RULESETS)(
  "every phrase in $id's fields, plans, dice, follow-ups, odds and outcomes has a string",
  async (ruleset) => {
    const { SAFEHOUSE: strings } = await mergeLanguage("lang/en");
    const samples = samplesOf(ruleset);
    const face = seededFaces(SEEDED.seed);
    const roll = (kind?: string) => samples.roll(face, kind);

    const keys = Object.entries(playbookOf(ruleset).procedures).flatMap(([name, procedure]) => {
      const { responses, attempts, withoutDice } = samples;
      if (withoutDice?.includes(name) && !attempts[name]) return [];
      const anyone = samples.cast?.[name] ?? samples.character;
      const scenes = fc.tuple(
        anyChoices(ruleset.rules),
        anyone,
        attemptsAt(samples, name),
        opponentsAt(samples, name),
        responses,
      );
      return fc.sample(scenes, SEEDED).flatMap(([options, character, { subject, choices }, opponent, answers]) => {
        const [rules, form, answer] = [new RuleBook(ruleset.rules, options), new Form(choices), new Form(answers)];
        const plan = procedure.plan({ character, subject, targets: [], form, rules });
        const action = rolled(only(plan.bouts).action, roll);
        const resisted = procedure.resisted?.applies(action) ? procedure.resisted : undefined;
        const response = resisted && procedure.respond?.(opponent, action, answer, rules);
        const bout = { action, opponent: null, response: response && rolled(response, roll) };
        return keysIn([
          plan,
          procedure.odds(action, rules),
          procedure.odds(action, rules, resisted?.typical(action, answer, rules)),
          response && resisted?.guessed(action, response, answer, rules),
          procedure.bare?.(answer, rules),
          followed(procedure, bout, { action: character, response: opponent }, roll, rules),
          [response, form, answer],
        ]);
      });
    });
    expect(keys.length).toBeGreaterThan(0);
    for (const key of new Set(keys)) expect.soft(strings, key).toHaveProperty(key);
  },
);
