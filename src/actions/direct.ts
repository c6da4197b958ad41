// Damage and healing by the GM's word.
import type { Choices } from "../engine/core/form.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import type { Someone } from "../documents/parties.ts";
import type { RollMode } from "../platform/versions.ts";
import { chosenFigures } from "./chosen.ts";
import { draftWithNoRoller } from "./draft.ts";
import { rollDrafts, rollTogether } from "./roll.ts";

export interface DirectOptions {
  choices?: Choices;
  /** The selected tokens, when absent. */
  targets?: readonly Someone[];
  rollMode?: RollMode;
}

export async function dealDamage({ choices, targets, rollMode }: DirectOptions): Promise<SafehouseMessage> {
  const { figures, ruleset } = chosenFigures(targets);
  const draft = draftWithNoRoller(ruleset, "directDamage", { choices, victims: figures });
  return rollDrafts([draft], "directDamage", rollMode);
}

export async function heal({ choices, targets, rollMode }: DirectOptions): Promise<SafehouseMessage> {
  const patients = chosenFigures(targets).figures.map(({ actor, token }) => ({
    who: token ?? actor,
    subject: "",
    choices,
  }));
  return rollTogether("directHealing", patients, rollMode);
}
