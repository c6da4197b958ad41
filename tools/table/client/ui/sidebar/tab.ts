import type { Data } from "../../../protocol.ts";
import { game } from "../../state.ts";
import { ApplicationV2 } from "../api/application.ts";
import { mergeOptions, type Options, type RenderOptions } from "../api/options.ts";
import { find } from "../dom.ts";

export class AbstractSidebarTab extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  static tabName: string;

  #popout: this | undefined;

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get active(): boolean {
    return this.rendered && this.classList.contains("active");
  }

  /** Foundry still gives a pop-out after it has closed, until it is garbage-collected. */
  get popout(): this | undefined {
    return this.#popout;
  }

  get isPopout(): boolean {
    return this.hasFrame;
  }

  renderPopout(): Promise<this> {
    const options = {
      id: `${this.tabName}-popout`,
      classes: ["sidebar-popout", "active"],
      position: { left: 700, top: 60, width: 320, height: 700 },
      window: { frame: true, positioned: true, title: find(`#${this.tabName}-tab`).textContent },
    };
    this.#popout ??= new (this.constructor as new (options: Data) => this)(options);
    return this.#popout.render({ force: true });
  }

  override async render(options?: RenderOptions | boolean, rest?: RenderOptions): Promise<this> {
    if (this.#popout?.rendered) void this.#popout.render(options, rest);
    return super.render(options, rest);
  }

  override _initializeApplicationOptions(options: Data): Options {
    const named = { id: this.tabName, classes: [`${this.tabName}-sidebar`] };
    return super._initializeApplicationOptions(mergeOptions(named, options));
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  override _insertElement(panel: HTMLElement): void {
    if (this.isPopout) return super._insertElement(panel);
    Object.assign(panel.dataset, { tab: this.tabName, group: "sidebar" });
    panel.role = "tabpanel";
    panel.setAttribute("aria-labelledby", `${this.tabName}-tab`);
    find("#sidebar").append(panel);
  }

  activate(): void {
    for (const panel of document.querySelectorAll("#sidebar > .sidebar-tab")) {
      panel.classList.toggle("active", panel === this.element);
      find(`#${panel.id}-tab`).ariaSelected = String(panel === this.element);
    }
    this._onActivate();
  }

  _onActivate(): void {}
}
