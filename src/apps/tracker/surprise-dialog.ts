import { rollTogether } from "../../actions/roll.ts";
import { translate } from "../../platform/language.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { askForInput } from "../sheets/questions.ts";

/** Asks who lies in wait, then rolls surprise on one card for everyone who can act. */
export async function askForSurprise(combat: Combat): Promise<void> {
  const rollers = combat.turns.flatMap(({ id, name, actor, token, isDefeated }) => {
    if (!actor?.isCharacter || isDefeated || !actor.character.canAct) return [];
    const { disposition } = token ?? actor.prototypeToken;
    return [{ id: id ?? "", name, who: token ?? actor, side: String(disposition) }];
  });
  const ticked = await askForInput<Record<string, unknown>>({
    classes: ["safehouse", "sh-surprise"],
    window: { title: translate("tracker.surprise.title") },
    position: { width: 320 },
    content: await renderTemplate("apps/tracker/surprise", { rollers }),
    ok: { label: translate("tracker.surprise.roll"), icon: "fa-solid fa-dice", class: "sh-primary" },
  });
  if (!ticked) return;
  await rollTogether(
    "surprise",
    rollers.map(({ id, who, side }) => ({ who, subject: side, choices: { ambusher: Boolean(ticked[id]) } })),
  );
}
