// The odds of a draft, from no more than this user may know.
import type { Party, TestPlan } from "../engine/core/card.ts";
import { Form, type Choices, type Field } from "../engine/core/form.ts";
import type { Odds } from "../engine/core/odds.ts";
import { actorOf, conditionsAround, mayReadDiceOf } from "../documents/parties.ts";
import { SYSTEM_ID } from "../platform/paths.ts";
import { isOn } from "../platform/settings.ts";
import type { AnswerDraft, Draft } from "./draft.ts";

export interface Forecast {
  odds: Odds;
  /** What stands in for the other side's hidden numbers. */
  basis: "known" | "againstTypical" | "guessed";
  /** The choices that describe the stand-in. */
  fields: Field[];
}

function supposing(choices: Choices, basis: Forecast["basis"], odds: (form: Form) => Odds): Forecast {
  const form = new Form({ ...game.settings.get(SYSTEM_ID, "suppositions"), ...choices });
  const result = odds(form);
  return { odds: form.refusal ? { computed: false, reason: form.refusal } : result, basis, fields: form.fields };
}

function beforeRoll({ procedure, rules }: Draft, action: TestPlan, opponent: Party | null, choices: Choices): Forecast {
  const { resisted } = procedure;
  if (!resisted?.applies(action)) return { odds: procedure.odds(action, rules), basis: "known", fields: [] };
  const actor = mayReadDiceOf(opponent) ? actorOf(opponent) : undefined;
  if (!actor)
    return supposing(choices, "againstTypical", (form) =>
      procedure.odds(action, rules, resisted.typical(action, form, rules)),
    );
  // Nobody knows what a player will spend, so everyone is taken to answer as an NPC would.
  const { character } = actor;
  const response = procedure.respond?.(
    character,
    action,
    new Form(procedure.automaticChoices?.(character, "response") ?? {}, false, conditionsAround(opponent?.token)),
    rules,
  );
  return { odds: procedure.odds(action, rules, response), basis: "known", fields: [] };
}

function ofAnswer(
  { procedure, rules, test, answers: { bout, pending } }: AnswerDraft,
  choices: Choices,
): Forecast | undefined {
  const { resisted } = procedure;
  if (pending.slot !== "response") {
    const odds = procedure.followUpOdds?.(
      pending.slot,
      bout,
      test,
      rules,
      mayReadDiceOf(pending.side === "action" ? bout.opponent : bout.action.by),
    );
    return odds && { odds, basis: "known", fields: [] };
  }
  if (!resisted) return undefined;
  if (mayReadDiceOf(bout.action.by))
    return { odds: resisted.afterRoll(bout.action, test, rules), basis: "known", fields: [] };
  return supposing(choices, "guessed", (form) => resisted.guessed(bout.action, test, form, rules));
}

/** One forecast for each of the draft's bouts; none when the GM keeps odds from players. */
export function forecast(draft: Draft | AnswerDraft, choices: Choices): (Forecast | undefined)[] {
  if (!game.user.isGM && !isOn("playerOdds")) return [];
  if ("answers" in draft) return [ofAnswer(draft, choices)];
  return draft.bouts.map(({ action, opponent, sharesDice }) =>
    // Odds against a hidden bystander would say that somebody is there.
    sharesDice && !mayReadDiceOf(opponent) ? undefined : beforeRoll(draft, action, opponent, choices),
  );
}
