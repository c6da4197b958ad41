import { differences } from "../../engine/core/rule-changes.ts";
import type { RuleChoice } from "../../engine/core/rules.ts";
import { changeRules, type Edit } from "../../actions/rules/change.ts";
import { changesView } from "../../actions/rules/wording.ts";
import { translate } from "../../platform/language.ts";
import { everyRule, tableRules } from "../../platform/rules.ts";
import { renderTemplate } from "../../platform/templates.ts";

/** Shows what an edit would change, and makes it if the GM agrees. */
export async function previewThenChange(title: string, edit: Edit, unknown: readonly RuleChoice[] = []): Promise<void> {
  const table = tableRules();
  const changed = differences(everyRule(), table, edit(table));
  const context = { changes: changesView(changed), newRuleset: changed.ruleset, unknown };
  const agreed = await foundry.applications.api.DialogV2.confirm({
    window: { title, icon: "fa-solid fa-scale-balanced" },
    classes: ["safehouse", "sh-rules-dialog"],
    position: { width: 560 },
    content: await renderTemplate("apps/rules/preview", context),
    yes: { label: translate("rules.apply"), class: "sh-primary" },
    no: { label: translate("rules.cancel") },
  });
  if (agreed) await changeRules(edit);
}
