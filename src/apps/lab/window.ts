import { axesOf, spanOf, type Comparison } from "../../engine/core/lab/index.ts";
import { rulesetNamed } from "../../engine/rulesets.ts";
import { languageKey } from "../../platform/language.ts";
import { explainingRefusals } from "../../platform/notices.ts";
import { templatePath } from "../../platform/paths.ts";
import { worldRuleset } from "../../platform/rules.ts";
import {
  renderParts,
  withTemplates,
  type AppOptions,
  type Part,
  type RenderContext,
  type RenderOptions,
} from "../handlebars.ts";
import { changedChoice, syncFields } from "../parts/fields.ts";
import { followTable } from "../table-changes.ts";
import { Chart } from "./chart.ts";
import { axesView, setupView, sidesView, toolbarView } from "./controls-view.ts";
import { CHARACTERS, Experiment } from "./experiment.ts";
import { mayUseLab } from "./index.ts";
import { barsData, curveData, findingsView, tablesView } from "./results-view.ts";
import { rosterFor } from "./roster.ts";

function part(name: string, scrollable: string[] = []): Part {
  return { template: templatePath(`apps/lab/${name}`), templates: [templatePath("apps/lab/select")], scrollable };
}

/** Values and bounds are brought up to date in place: a redrawn slider would slip out of the hand. */
const KEPT_IN_PLACE = ["value", "span", "bounds"];

function layoutOf(name: string, view: object): string {
  return JSON.stringify(view, function (this: object, key, value: unknown) {
    return name === "setup" && "toggle" in this && KEPT_IN_PLACE.includes(key) ? undefined : value;
  });
}

function ruleIds({ rules }: Comparison): string {
  return rules.map(({ id }) => id).join();
}

/** One roll under two rule sets, side by side. */
class RulesLab extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "safehouse-lab",
    classes: ["safehouse", "sh-lab"],
    position: { width: 1100, height: 690 },
    window: { title: languageKey("lab.title"), icon: "fa-solid fa-flask", resizable: true },
    actions: { showAs: RulesLab.#onShowAs },
  };

  static PARTS: Record<string, Part> = {
    toolbar: part("toolbar"),
    setup: part("setup", [""]),
    sides: part("sides", [""]),
    findings: part("findings"),
    axes: part("axes"),
    charts: part("charts"),
    tables: part("tables", [".sh-lab-table:first-child", ".sh-lab-table:last-child"]),
  };

  #experiment = Experiment.first(worldRuleset());
  #comparison = this.#experiment.compare();
  #tables = false;
  #charts: { bars: Chart; curve: Chart } | undefined;
  /** What each part was last drawn from. */
  #layouts: Record<string, string> = {};
  #views: Record<string, object> = {};
  #loading = 0;
  readonly #themes = new MutationObserver(() =>
    Object.values(this.#charts ?? {}).forEach((chart) => chart.followTheme()),
  );

  async open(example?: string): Promise<void> {
    if (example !== undefined) this.#experiment = Experiment.named(example);
    await this.#reload();
    await this.render({ force: true });
  }

  protected override async _prepareContext(): Promise<RenderContext> {
    const context = { rootId: this.id, ...this.#views };
    return context as RenderContext;
  }

  protected override async _onFirstRender(): Promise<void> {
    const { element } = this;
    element.addEventListener("input", (event) => this.#onInput(event));
    element.addEventListener("change", ({ target }) => void this.#onChange(target as HTMLInputElement));
    followTable(this, () => (mayUseLab() ? this.#reload() : this.close()));
    // A theme is a class on the page or on the window.
    for (const themed of [element.ownerDocument.body, element])
      this.#themes.observe(themed, { attributeFilter: ["class"] });
  }

  protected override async _onRender(): Promise<void> {
    const [bars, curve] = this.element.querySelectorAll<HTMLElement>(".sh-lab-chart:empty");
    if (!bars || !curve) return;
    this.#destroyCharts();
    this.#charts = {
      bars: new Chart(bars, "bars", barsData(this.#comparison)),
      curve: new Chart(curve, "curve", curveData(this.#comparison)),
    };
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#themes.disconnect();
    this.#destroyCharts();
  }

  #destroyCharts(): void {
    for (const chart of Object.values(this.#charts ?? {})) chart.destroy();
    this.#charts = undefined;
  }

  /** Reads the characters afresh, and then updates. Of two loads at once, the later wins. */
  async #reload(): Promise<void> {
    const experiment = this.#experiment;
    const turn = ++this.#loading;
    const roster =
      experiment.procedure === CHARACTERS ? await rosterFor(experiment.ruleset, experiment.picks) : undefined;
    if (turn !== this.#loading) return;
    experiment.roster = roster;
    await this.#update();
  }

  /** Computes everything again, draws the charts at once, and redraws the parts that have changed. */
  async #update({ sameSides = false } = {}): Promise<void> {
    const experiment = this.#experiment;
    const consulted = ruleIds(this.#comparison);
    const comparison = (this.#comparison = experiment.compare());
    // Wording every rule's options is too slow to repeat at each step of a slider.
    const keptSides = sameSides && ruleIds(comparison) === consulted ? this.#views.sides : undefined;
    this.#charts?.bars.show(barsData(comparison));
    this.#charts?.curve.show(curveData(comparison));
    this.#views = {
      toolbar: toolbarView(experiment, this.#tables),
      setup: setupView(experiment, comparison),
      sides: keptSides ?? sidesView(experiment, comparison),
      findings: findingsView(experiment, comparison),
      axes: axesView(comparison),
      tables: this.#tables ? tablesView(comparison) : {},
    };
    const before = this.#layouts;
    this.#layouts = Object.fromEntries(Object.entries(this.#views).map(([name, view]) => [name, layoutOf(name, view)]));
    // Not `rendered`, which is false while the last change is still being drawn.
    if (!this.#charts) return;
    this.#syncSliders(comparison);
    const changed = Object.keys(this.#views).filter((name) => this.#layouts[name] !== before[name]);
    if (changed.length > 0) await renderParts(this, changed);
  }

  #syncSliders({ fields }: Comparison): void {
    for (const field of axesOf(fields)) {
      const slider = this.element.querySelector<HTMLInputElement>(
        `[type="range"][data-choice="${CSS.escape(field.id)}"]`,
      );
      const { from, to } = spanOf(field);
      if (slider && slider !== slider.ownerDocument.activeElement) Object.assign(slider, { min: from, max: to });
    }
    syncFields(this.element, fields);
  }

  #onInput(event: Event): void {
    const choice = changedChoice(event);
    if (!choice) return;
    Object.assign(this.#experiment.choices, choice);
    void this.#update({ sameSides: true });
  }

  async #onChange(input: HTMLInputElement): Promise<void> {
    if (!input.dataset.change) return;
    // After a refusal, the control goes back to what it was.
    if ((await explainingRefusals(() => this.#change(input))) === null) await renderParts(this, ["sides"]);
    else await this.#reload();
  }

  #change({ dataset, value }: HTMLInputElement): void {
    const experiment = this.#experiment;
    const side = experiment.sides[Number(dataset.side)];
    const rule = experiment.ruleset.rules.find(({ id }) => id === dataset.rule);
    switch (dataset.change) {
      case "ruleset":
        this.#experiment = Experiment.first(rulesetNamed(value));
        break;
      case "example":
        this.#experiment = value ? Experiment.named(value) : new Experiment(experiment.ruleset);
        break;
      case "procedure":
        experiment.changeProcedure(value);
        break;
      case "attacker":
      case "weapon":
      case "defender":
        experiment.changePick(dataset.change, value);
        break;
      case "axis":
        experiment.axis = value;
        break;
      case "measure":
        experiment.measure = Number(value);
        break;
      case "base":
        if (side) Object.assign(side, { base: value, changes: [] });
        break;
      case "option":
        if (side && rule) experiment.changeRule(side, rule, value);
        break;
      case "number":
        if (side && rule) experiment.changeRule(side, rule, String(dataset.option), value);
    }
  }

  static async #onShowAs(this: RulesLab, _event: PointerEvent, button: HTMLElement): Promise<void> {
    this.#tables = button.dataset.view === "tables";
    await this.#update();
  }
}

export const lab = new RulesLab({});
