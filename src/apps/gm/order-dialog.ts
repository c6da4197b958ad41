// The one dialog behind requests, damage, healing and conditions: some fields, and whom they are for.
import { Form, type Choices } from "../../engine/core/form.ts";
import { Refusal, refuse, type Phrase, type Text } from "../../engine/core/text.ts";
import type { Figure, Someone } from "../../documents/parties.ts";
import { say, translate } from "../../platform/language.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { fieldView } from "../parts/fields.ts";
import { askForInput } from "../sheets/questions.ts";

export interface Order {
  title: Text;
  hint?: Text;
  /** The key of its button's label. */
  button: string;
  icon: string;
  ask(form: Form): unknown;
  people?: { figure: Figure; ticked: boolean }[];
  carryOut(choices: Choices, chosen: Someone[]): Promise<unknown>;
}

function contextOf(order: Order, typed: Choices, refusal?: Phrase): object {
  const form = new Form(typed);
  order.ask(form);
  return {
    named: true,
    hint: order.hint && say(order.hint),
    refusal: refusal && say(refusal),
    // Numbers are drawn as text, since our own messages name the cause better than the browser's.
    fields: form.fields.map((field) => ({
      ...fieldView(field),
      bounds: undefined,
      value: typed[field.id] ?? field.value,
    })),
    people: order.people?.map(({ figure: { actor, token }, ticked }, index) => ({
      id: `who-${index}`,
      label: (token ?? actor).name,
      toggle: true,
      value: typed[`who-${index}`] ?? ticked,
    })),
  };
}

/** An order that is refused is asked again as it was typed, with the cause. */
export async function askForOrder(order: Order, typed: Choices = {}, refusal?: Phrase): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  if (order.people?.length === 0) refuse("nobodyToChoose");
  const answers = await askForInput<Choices>({
    classes: ["safehouse", "sh-order"],
    window: { title: say(order.title), icon: `fa-solid ${order.icon}` },
    position: { width: 400 },
    content: await renderTemplate("apps/gm/order", contextOf(order, typed, refusal)),
    ok: { label: translate(order.button), icon: `fa-solid ${order.icon}`, class: "sh-primary" },
  });
  if (!answers) return;
  const chosen = order.people?.flatMap(({ figure }, index) =>
    answers[`who-${index}`] ? (figure.token ?? figure.actor) : [],
  );
  try {
    await order.carryOut(answers, chosen ?? []);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await askForOrder(order, answers, error.reason);
  }
}
