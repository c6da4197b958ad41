// A roll set up for the lab: the same planning and odds as at the table, with nothing rolled or spent.
import type { TestPlan } from "../card.ts";
import { Form, type Choices, type Field } from "../form.ts";
import type { Odds } from "../odds.ts";
import type { RuleBook } from "../rules.ts";
import type { Character, Procedure } from "../ruleset.ts";
import { unmeasured } from "../targets.ts";
import { phrase, Refusal, refuse, type Text } from "../text.ts";

/** What one set of choices comes to under one set of rules. A refusal is odds that were not computed. */
interface Reading {
  label?: Text;
  fields: Field[];
  odds: Odds;
}

export type Trial = (choices: Choices, rules: RuleBook) => Reading;

/** Who rolls what, against whom. Without a defender, the procedure's typical one stands in. */
interface Cast {
  attacker: Character;
  subject: string;
  defender?: Character;
}

interface Staged {
  action: TestPlan;
  response?: TestPlan;
}

/** Both sides may have a field called `pool`, so the defender's take this prefix. */
const DEFENDER = "defender-";

const NOBODY = { uuid: "", token: null, name: "", img: "", hidden: false };

function defenderChoices(choices: Choices): Choices {
  const theirs = Object.entries(choices).filter(([id]) => id.startsWith(DEFENDER));
  return Object.fromEntries(theirs.map(([id, value]) => [id.slice(DEFENDER.length), value]));
}

function defenderField(field: Field): Field {
  return { ...field, id: DEFENDER + field.id, label: phrase("lab.defenderField", { field: field.label }) };
}

function read(procedure: Procedure, rules: RuleBook, [form, answer]: [Form, Form?], stage: () => Staged): Reading {
  const fields = (): Field[] => [...form.fields, ...(answer?.fields.map(defenderField) ?? [])];
  try {
    const { action, response } = stage();
    const reason = form.refusal ?? answer?.refusal;
    const odds: Odds = reason ? { computed: false, reason } : procedure.odds(action, rules, response);
    return { label: action.label, fields: fields(), odds };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { fields: fields(), odds: { computed: false, reason: error.reason } };
  }
}

function firstAction({ bouts }: ReturnType<Procedure["plan"]>): TestPlan {
  return bouts[0]?.action ?? refuse("labNothingRolled");
}

/** From typed numbers alone: a procedure that has `bare`, or a ruleset's bare test. */
export function bareTrial(procedure: Procedure<unknown>): Trial {
  return (choices, rules) => {
    const form = new Form(choices);
    const attempt = { character: undefined, subject: "", targets: [], form, rules };
    return read(
      procedure,
      rules,
      [form],
      () => procedure.bare?.(form, rules) ?? { action: firstAction(procedure.plan(attempt)) },
    );
  };
}

/** `castUnder` is asked once for each rule set, since a rule may change what a character's ratings come to. */
export function castTrial(procedure: Procedure, castUnder: (rules: RuleBook) => Cast): Trial {
  const casts = new WeakMap<RuleBook, Cast>();
  return (choices, rules) => {
    const cast = casts.get(rules) ?? castUnder(rules);
    casts.set(rules, cast);
    const { attacker, subject, defender } = cast;
    const target = unmeasured(NOBODY, defender?.statuses);
    const form = new Form(choices);
    const answer = new Form({
      ...(defender && procedure.automaticChoices?.(defender, "response")),
      ...defenderChoices(choices),
    });
    return read(procedure, rules, [form, answer], () => {
      const action = firstAction(procedure.plan({ character: attacker, subject, targets: [target], form, rules }));
      const { resisted } = procedure;
      if (!resisted?.applies(action)) return { action };
      const response = defender
        ? procedure.respond?.(defender, action, answer, rules)
        : resisted.typical(action, form, rules);
      return { action, response };
    });
  };
}
