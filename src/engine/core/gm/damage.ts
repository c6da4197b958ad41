// Damage with no attacker, such as a fall or a trap. Each victim has a bout, and resists as they would any blow.
import { AWAITS_RESPONSE, NO_SCORE, type Bout, type Outcome, type TestPlan } from "../card.ts";
import type { Form } from "../form.ts";
import { chanceOf, NEEDS_OPPONENT, oddsFor, type ComputedOdds, type Odds } from "../odds.ts";
import { sum } from "../modifiers.ts";
import { noRoll } from "../plain-tests.ts";
import type { RuleBook } from "../rules.ts";
import type { Procedure } from "../ruleset.ts";
import { phrase, Refusal, type Text } from "../text.ts";

/** An edition's own parts. */
export interface DamageEdition<Who, Blow, Defence> extends Pick<
  Procedure<Who, Blow, Defence>,
  "followUp" | "automaticChoices"
> {
  /** Asks for the `code` and what armour does against it. An unreadable one is refused on the form, and gives nothing. */
  ask(form: Form): { label: Text; blow: Blow } | undefined;
  resist(setting: { character: Who; form: Form; rules: RuleBook }, blow: Blow): TestPlan<Defence>;
  typical(blow: Blow, form: Form, rules: RuleBook): TestPlan<Defence>;
  land(
    bout: Bout<Blow, Defence> & Required<Pick<Bout<Blow, Defence>, "response">>,
    rules: RuleBook,
  ): Omit<Outcome, "action">;
  wounds(blow: Blow, response: TestPlan<Defence>, rules: RuleBook): Pick<ComputedOdds, "outcomes" | "risks">;
}

export function damageProcedure<Who, Blow, Defence>(
  edition: DamageEdition<Who, Blow, Defence>,
): Procedure<Who, Blow, Defence> {
  const victimOdds = (action: TestPlan<Blow>, response: TestPlan<Defence>, rules: RuleBook): Odds =>
    oddsFor([response], () => {
      const odds = edition.wounds(action.terms, response, rules);
      const unhurt = (odds.outcomes[0]?.chance ?? 0) - sum(odds.risks?.map(({ chance }) => chance) ?? []);
      return { success: chanceOf("unhurt", Math.max(0, unhurt)), ...odds };
    });
  return {
    gmOnly: true,
    followUp: edition.followUp,
    automaticChoices: edition.automaticChoices,

    plan({ form, targets }) {
      const asked = edition.ask(form);
      if (!asked) throw new Refusal(form.refusal ?? phrase("refusal.noDamageCode"));
      const label = phrase("direct.directDamage");
      const action = noRoll(label, asked.blow);
      // Only the first bout is drawn for a victim whom the viewer cannot see.
      const victims = targets.map(({ party }) => party).sort((a, b) => Number(a.hidden) - Number(b.hidden));
      const [first = null, ...others] = victims;
      return {
        title: form.text("title") || label,
        subtitle: asked.label,
        notes: [],
        bouts: [{ action, opponent: first }, ...others.map((opponent) => ({ action, opponent, sharesDice: true }))],
      };
    },

    respond: (character, { terms }, form, rules) => edition.resist({ character, form, rules }, terms),

    resolve: (bouts, rules) =>
      bouts.map(({ response, ...bout }) => ({
        ...(response ? edition.land({ ...bout, response }, rules) : { awaiting: AWAITS_RESPONSE }),
        action: NO_SCORE,
      })),

    odds: (action, rules, response) => (response ? victimOdds(action, response, rules) : NEEDS_OPPONENT),

    resisted: {
      applies: () => true,
      typical: ({ terms }, form, rules) => edition.typical(terms, form, rules),
      afterRoll: victimOdds,
      guessed: (action, response, _form, rules) => victimOdds(action, response, rules),
    },
  };
}

/** The typed damage code, as `parse` reads it. `refusal` and `example` say how this edition's codes are written. */
export function askCode<Code>(
  form: Form,
  parse: (typed: string) => Code | undefined,
  refusal: string,
  example: string,
): Code | undefined {
  const typed = form.text("code", "", example);
  const code = parse(typed);
  if (!code) form.refuse(typed === "" ? "noDamageCode" : refusal, { typed });
  return code;
}
