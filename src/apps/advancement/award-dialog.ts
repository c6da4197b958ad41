import { CAREERS } from "../../engine/careers.ts";
import { karmaNameIn } from "../../engine/core/advance.ts";
import { readNumber } from "../../engine/core/form.ts";
import { phrase, refuse } from "../../engine/core/text.ts";
import { award } from "../../actions/career.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import { careerOf } from "../../models/career.ts";
import { translate } from "../../platform/language.ts";
import { explainingRefusals, inform } from "../../platform/notices.ts";
import { worldRuleset } from "../../platform/rules.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { askForInput } from "../sheets/questions.ts";

type Answers = Record<string, string | number | boolean | null>;

/** The players' runners start ticked, and so does `also`. A refused award is asked again, with what was typed. */
export async function askForAward(also?: SafehouseActor): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  const runners = game.actors.filter(
    (actor) => actor === also || (Boolean(careerOf(actor)) && actor.model.ruleset === worldRuleset()),
  );
  if (runners.length === 0) refuse("noRunners");
  const rules = CAREERS[(also?.model.ruleset ?? worldRuleset()).id];
  const karmaEach = translate("career.karmaEach", { karma: karmaNameIn(rules) });
  const ask = async (typed: Answers): Promise<void> => {
    const team = runners.map(({ id, name }) => ({ id, name, ticked: typed[id ?? ""] }));
    const answers = await askForInput<Answers>({
      classes: ["safehouse", "sh-order", "sh-award"],
      window: { title: translate("career.awardTeam") },
      position: { width: 360 },
      content: await renderTemplate("apps/advancement/award", { team, typed, karmaEach }),
      ok: { label: translate("career.award"), icon: "fa-solid fa-coins", class: "sh-primary" },
    });
    if (!answers) return;
    const chosen = runners.filter(({ id }) => answers[id ?? ""]);
    const amounts = { karma: readNumber(answers.karma || 0), nuyen: readNumber(answers.nuyen || 0) };
    if ((await explainingRefusals(() => award(chosen, amounts, String(answers.reason)))) === null) return ask(answers);
    inform(phrase("career.awarded", { count: chosen.length }));
  };
  const ticked = runners.map((actor) => [actor.id ?? "", actor === also || actor.hasPlayerOwner] as const);
  await ask({ ...Object.fromEntries(ticked), ...rules?.usualAward });
}
