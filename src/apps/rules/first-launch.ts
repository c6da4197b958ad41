import { BY_THE_BOOK, differences, presetsOf, withPreset } from "../../engine/core/rule-changes.ts";
import { rulesetNamed } from "../../engine/rulesets.ts";
import { applyPreset, changeRules } from "../../actions/rules/change.ts";
import { words } from "../../actions/rules/wording.ts";
import { languageKey, translate } from "../../platform/language.ts";
import { explainingRefusals } from "../../platform/notices.ts";
import { templatePath } from "../../platform/paths.ts";
import { rulesWereChosen, tableRules, worldRuleset } from "../../platform/rules.ts";
import { withTemplates, type AppOptions, type Part, type RenderContext } from "../handlebars.ts";
import { presetName, rulesetChoices } from "./view.ts";

/** The one question that a new world asks its GM. */
class FirstLaunch extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    tag: "form",
    classes: ["safehouse", "sh-rules-dialog"],
    position: { width: 460 },
    window: { title: languageKey("rules.firstLaunch.title"), icon: "fa-solid fa-house" },
    form: { handler: FirstLaunch.#onStart, closeOnSubmit: false },
  };

  static PARTS: Record<string, Part> = { form: { template: templatePath("apps/rules/first-launch") } };

  #ruleset = worldRuleset();

  protected override async _prepareContext(): Promise<RenderContext> {
    const [ruleset, table] = [this.#ruleset, tableRules()];
    const presets = presetsOf(ruleset).map((id) => {
      const count = differences(ruleset.rules, table, withPreset(table, ruleset, id)).rules.length;
      const first = id === BY_THE_BOOK;
      const about = [words(`ruleAuthor.${id}.about`), translate("rules.firstLaunch.changes", { count })].join(" ");
      return { id, first, name: presetName(id), about: first ? translate("rules.firstLaunch.book") : about };
    });
    const context = { ruleset: ruleset.id, rulesets: rulesetChoices(), presets };
    return context as RenderContext;
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      if (name !== "ruleset") return;
      this.#ruleset = rulesetNamed(value);
      void this.render();
    });
  }

  static async #onStart(this: FirstLaunch, _event: Event, form: HTMLFormElement): Promise<void> {
    await explainingRefusals(() => applyPreset(String(new FormData(form).get("preset")), this.#ruleset.id));
  }
}

/** The window goes as soon as anyone has chosen: this GM, another, or a macro. */
export async function askForRules(): Promise<void> {
  if (rulesWereChosen()) return;
  const app = new FirstLaunch({});
  const closeIfChosen = (): void => void (rulesWereChosen() && app.close());
  await app.render({ force: true });
  const hook = Hooks.on("safehouse.settingsChanged", closeIfChosen);
  app.addEventListener("close", () => {
    Hooks.off("safehouse.settingsChanged", hook);
    // Closing the window is an answer too: by the book, and do not ask again.
    if (!rulesWereChosen()) void changeRules((table) => table);
  });
  closeIfChosen();
}
