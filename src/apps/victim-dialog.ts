import type { Choices } from "../engine/core/form.ts";
import { draftAmendment, placeVictim } from "../actions/blasts.ts";
import { openThread } from "../actions/reply.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import { figureOf } from "../documents/parties.ts";
import type { Thread } from "../documents/thread.ts";
import { refuse } from "../engine/core/text.ts";
import { translate } from "../platform/language.ts";
import { explainingRefusals } from "../platform/notices.ts";
import { renderTemplate } from "../platform/templates.ts";
import { fieldView } from "./parts/fields.ts";
import { askForInput } from "./sheets/questions.ts";

/** Everyone of the card's ruleset who has no row yet: the scene's tokens, then the actors that have none there. */
function outsiders({ card, outcomes, ruleset }: Thread): { value: string; label: string }[] {
  const listed = new Set(card.bouts.flatMap(({ opponent }, index) => (outcomes[index]?.caught ? opponent?.uuid : [])));
  const tokens = game.scenes.current?.tokens.contents ?? [];
  const offScene = game.actors.filter(({ id }) => !tokens.some(({ actorId }) => actorId === id));
  return [...tokens, ...offScene]
    .flatMap((someone) => figureOf(someone) ?? [])
    .filter(({ actor }) => actor.isCharacter && actor.model.ruleset === ruleset && !listed.has(actor.uuid))
    .map(({ actor, token }) => ({ value: (token ?? actor).uuid, label: (token ?? actor).name }));
}

/** Asks how a victim stands to a blast, or with no `bout` who else is caught. A bad answer is asked again, as typed. */
export async function askAboutVictim(message: SafehouseMessage, bout?: number, typed: Choices = {}): Promise<void> {
  const thread = openThread(message);
  const victims = bout === undefined ? outsiders(thread) : [];
  if (bout === undefined && victims.length === 0) refuse("nobodyToAdd");
  const name = bout === undefined ? undefined : thread.card.bouts[bout]?.opponent?.name;
  const fields = draftAmendment(thread, bout, typed).form.fields.map((field) => ({
    ...fieldView(field),
    value: typed[field.id] ?? field.value,
  }));
  const answer = await askForInput<Choices>({
    window: { title: translate(name === undefined ? "blast.addVictim" : "blast.placeVictim") },
    position: { width: 440 },
    content: await renderTemplate("apps/victim", {
      name,
      victims: victims.map((victim) => ({ ...victim, selected: victim.value === typed.victim })),
      fields,
    }),
    ok: { label: translate("blast.apply") },
  });
  if (!answer) return;
  const placed = await explainingRefusals(() => placeVictim(message, bout ?? String(answer.victim), answer));
  if (placed === null) await askAboutVictim(message, bout, answer);
}
