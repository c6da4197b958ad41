import { dormant, withFile, withPreset } from "../../engine/core/rule-changes.ts";
import { loadPlaybooks } from "../../engine/rulesets.ts";
import { forgetChoice, setRule } from "../../actions/rules/change.ts";
import { readRuleFile } from "../../actions/rules/file.ts";
import { openHandout } from "../../actions/rules/handout.ts";
import { languageKey, translate } from "../../platform/language.ts";
import { explainingRefusals } from "../../platform/notices.ts";
import { templatePath } from "../../platform/paths.ts";
import { everyRule, tableRules, worldRuleset } from "../../platform/rules.ts";
import {
  isRepeatClick,
  renderParts,
  withTemplates,
  type AppOptions,
  type Part,
  type RenderContext,
  type RenderOptions,
} from "../handlebars.ts";
import { openLab } from "../lab/index.ts";
import { previewThenChange } from "./preview.ts";
import { RulingEditor } from "./ruling-editor.ts";
import { managerView, presetName, type Filters } from "./view.ts";

/** The value of the nearest `data-<name>` attribute. */
function near(element: HTMLElement, name: string): string {
  return element.closest<HTMLElement>(`[data-${name}]`)?.dataset[name] ?? "";
}

/** An action that ignores a double click's second half, and explains a refusal. */
function onClick(act: (target: HTMLElement) => unknown): (event: PointerEvent, target: HTMLElement) => Promise<void> {
  return async (event, target) => {
    if (!isRepeatClick(event)) await explainingRefusals(() => act(target));
  };
}

function saveFile(): void {
  const text = `${JSON.stringify(tableRules(), null, 2)}\n`;
  foundry.utils.saveDataToFile(text, "application/json", `${game.world.id}-rules.json`);
}

async function loadFile(file: File): Promise<void> {
  const rules = everyRule();
  const loaded = await readRuleFile(file, rules);
  const title = translate("rules.preview.file", { name: file.name });
  await previewThenChange(title, (table) => withFile(table, rules, loaded), dormant(rules, loaded.choices));
}

function withdrawRuling(title: string): Promise<void> {
  return previewThenChange(translate("rules.preview.withdraw"), (table) => ({
    ...table,
    rulings: table.rulings.filter((ruling) => ruling.title !== title),
  }));
}

function editRuling(title: string): Promise<unknown> {
  return new RulingEditor(tableRules().rulings.find((ruling) => ruling.title === title)).render({ force: true });
}

/** What each control does with its new value, by its `data-change`. */
const CHANGES: Record<string, (input: HTMLInputElement) => Promise<unknown> | undefined> = {
  number: (input) => setRule(near(input, "rule"), near(input, "option"), input.value),
  ruleset: ({ value }) =>
    previewThenChange(translate("rules.preview.ruleset"), (table) => ({ ...table, ruleset: value })),
  preset: ({ value }) =>
    previewThenChange(translate("rules.preview.preset", { name: presetName(value) }), (table) =>
      withPreset(table, worldRuleset(), value),
    ),
  file: ({ files }) => (files?.[0] ? loadFile(files[0]) : undefined),
};

/** Every rule of the world's ruleset. The GM changes them here, and players read them. */
class RuleManager extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "safehouse-rules",
    classes: ["safehouse", "sh-rules"],
    position: { width: 900, height: 680 },
    window: { title: languageKey("rules.title"), icon: "fa-solid fa-house", resizable: true },
    actions: {
      choose: onClick((button) =>
        button.ariaPressed === "true" ? undefined : setRule(near(button, "rule"), near(button, "option")),
      ),
      forget: onClick((button) => forgetChoice(near(button, "rule"), near(button, "option"))),
      editRuling: onClick((button) => editRuling(near(button, "ruling"))),
      withdrawRuling: onClick((button) => withdrawRuling(near(button, "ruling"))),
      saveFile: onClick(saveFile),
      pickFile: onClick((button) => button.parentElement?.querySelector("input")?.click()),
      openHandout: onClick(openHandout),
      openLab: onClick((button) => openLab(near(button, "rule") || undefined)),
      showTopic: RuleManager.#onShowTopic,
    },
  };

  static PARTS: Record<string, Part> = {
    toolbar: { template: templatePath("apps/rules/toolbar") },
    filters: { template: templatePath("apps/rules/filters") },
    topics: { template: templatePath("apps/rules/topics"), scrollable: [""] },
    list: { template: templatePath("apps/rules/list"), templates: [templatePath("apps/rules/rule")], scrollable: [""] },
  };

  readonly #filters: Filters = { search: "", author: "", topic: "", differing: false };
  readonly #opened = new Set<string>();
  #ruleset = worldRuleset();
  #hook = 0;

  protected override async _prepareContext(): Promise<RenderContext> {
    await loadPlaybooks(worldRuleset());
    // Another ruleset has other topics and authors.
    if (this.#ruleset !== worldRuleset()) Object.assign(this.#filters, { author: "", topic: "" });
    this.#ruleset = worldRuleset();
    const context = { rootId: this.id, ...managerView(this.#filters, this.#opened) };
    return context as RenderContext;
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", ({ target }) => this.#onFilter(target as HTMLInputElement));
    this.element.addEventListener("change", ({ target }) => void this.#onChange(target as HTMLInputElement));
    // This event does not bubble.
    this.element.addEventListener("toggle", ({ target }) => this.#onToggle(target as HTMLDetailsElement), true);
    this.#hook = Hooks.on("safehouse.settingsChanged", () => void this.render());
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    Hooks.off("safehouse.settingsChanged", this.#hook);
  }

  #onFilter({ dataset, type, checked, value }: HTMLInputElement): void {
    if (!dataset.filter) return;
    Object.assign(this.#filters, { [dataset.filter]: type === "checkbox" ? checked : value });
    void renderParts(this, ["topics", "list"]);
  }

  async #onChange(input: HTMLInputElement): Promise<void> {
    const change = CHANGES[input.dataset.change ?? ""];
    if (!change) return;
    await explainingRefusals(() => change(input));
    // After a refusal or a cancelled preview, the control goes back to what is in force.
    await renderParts(this, ["toolbar", "list"]);
  }

  #onToggle(details: HTMLDetailsElement): void {
    this.#opened[details.open ? "add" : "delete"](near(details, "rule"));
  }

  static async #onShowTopic(this: RuleManager, _event: PointerEvent, button: HTMLElement): Promise<void> {
    this.#filters.topic = near(button, "topic");
    await renderParts(this, ["topics", "list"]);
    this.element.querySelector(".sh-rules-list")?.scrollTo(0, 0);
  }
}

export const manager = new RuleManager({});
