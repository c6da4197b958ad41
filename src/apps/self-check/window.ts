import { phrase, refuse } from "../../engine/core/text.ts";
import { languageKey } from "../../platform/language.ts";
import { explainingRefusals, inform } from "../../platform/notices.ts";
import { templatePath } from "../../platform/paths.ts";
import { withTemplates, type AppOptions, type Part, type RenderContext } from "../handlebars.ts";
import type { Result } from "./checklist.ts";
import { reportOn, tally } from "./report.ts";
import { checkEverything, type Progress } from "./run.ts";

class SelfCheckWindow extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "safehouse-self-check",
    classes: ["safehouse", "sh-self-check"],
    position: { top: 80, width: 620 },
    window: { title: languageKey("selfCheck.title"), icon: "fa-solid fa-stethoscope" },
    actions: { run: SelfCheckWindow.#onRun, copy: SelfCheckWindow.#onCopy },
  };

  static PARTS: Record<string, Part> = { main: { template: templatePath("apps/self-check") } };

  #checking: Promise<string> | undefined;
  #running = false;
  #results: Result[] = [];

  /** Resolves to the report. A second call joins the check that is under way. */
  run(): Promise<string> {
    if (!game.user.isGM) refuse("gmOnly");
    // That client settles the cards, and tidies up after a reload.
    if (!game.user.isActiveGM) refuse("notActiveGm", { name: game.users.activeGM?.name ?? "" });
    return (this.#checking ??= this.#check());
  }

  async #check(): Promise<string> {
    this.#results = [];
    await this.#draw(true);
    this.#results = await checkEverything((progress) => this.#show(progress));
    this.#checking = undefined;
    await this.#draw(false);
    if (this.rendered) this.element.querySelector<HTMLElement>('[data-action="copy"]')?.focus();
    return reportOn(this.#results);
  }

  /** A macro gets its report even where this window cannot be drawn. */
  async #draw(running: boolean): Promise<void> {
    this.#running = running;
    await this.render({ force: true }).catch(reportError);
  }

  #show({ done, total, doing }: Progress): void {
    const [bar, line] = this.rendered ? this.element.querySelectorAll("progress, output") : [];
    if (!bar || !line) return;
    Object.assign(bar, { max: total, value: done });
    line.textContent = doing;
  }

  protected override async _prepareContext(): Promise<RenderContext> {
    const results = this.#results;
    const failed = results.some(({ verdict }) => verdict === "failed");
    const outcome = results.length > 0 && { report: reportOn(results), tally: tally(results), failed };
    const context = { running: this.#running, outcome };
    return context as RenderContext;
  }

  static async #onRun(this: SelfCheckWindow): Promise<void> {
    await explainingRefusals(() => this.run());
  }

  static async #onCopy(this: SelfCheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(reportOn(this.#results));
    inform(phrase("selfCheck.copied"));
  }
}

export const selfCheckWindow = new SelfCheckWindow({});
