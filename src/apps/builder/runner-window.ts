// What the builder and the ledger share: one runner, pages, a catalogue and a search box.
import type { Belonging } from "../../engine/core/build.ts";
import type { Text } from "../../engine/core/text.ts";
import { careerRules } from "../../actions/build.ts";
import { catalogueFor } from "../../actions/catalogue.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import { say } from "../../platform/language.ts";
import { onClick } from "../clicks.ts";
import type { AppOptions, RenderContext, RenderOptions } from "../handlebars.ts";
import { mentions } from "../search.ts";
import { withLiveEditing } from "../sheets/live-sheet.ts";
import { followTable } from "../table-changes.ts";

export class RunnerWindow extends withLiveEditing(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    tag: "form",
    classes: ["sh-career"],
    position: { width: 960, height: 640 },
    actions: { turnTo: onClick<RunnerWindow>((window, { page = "" }) => window.#turnTo(page)) },
  };

  /** A runner has one window of each kind. */
  static async open(actor: SafehouseActor): Promise<void> {
    careerRules(actor);
    const catalogue = await catalogueFor(actor);
    const id = `safehouse-${this.name}-${actor.uuid.replaceAll(".", "-")}`;
    const window = foundry.applications.instances.get(id) ?? new this({ id }, actor, catalogue);
    await window.render({ force: true });
  }

  readonly actor: SafehouseActor;
  readonly catalogue: Belonging[];
  page = "";
  search = "";

  constructor(options: AppOptions, actor: SafehouseActor, catalogue: Belonging[]) {
    super(options);
    this.actor = actor;
    this.catalogue = catalogue;
  }

  /** Whether it still has a runner to work on. */
  protected get isWanted(): boolean {
    return this.actor.isOwner && (this.actor.isToken || game.actors.has(this.actor.id ?? ""));
  }

  protected matches(text: Text): boolean {
    return mentions([say(text)], this.search);
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    followTable(this, () => (this.isWanted ? this.render() : this.close()), this.actor);
    this.element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.type !== "search") return;
      this.search = input.value;
      void this.render();
    });
  }

  async #turnTo(page: string): Promise<void> {
    this.page = page;
    this.search = "";
    await this.render();
  }
}
