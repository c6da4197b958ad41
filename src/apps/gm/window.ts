// What the GM's live windows share: there is one of each, and it follows the table.
import { refuse } from "../../engine/core/text.ts";
import { figureOf } from "../../documents/parties.ts";
import { onClick } from "../clicks.ts";
import type { AppOptions, RenderContext, RenderOptions } from "../handlebars.ts";
import { show } from "../sheets/actor-actions.ts";
import { withLiveEditing } from "../sheets/live-sheet.ts";
import { followTable } from "../table-changes.ts";

export class GmWindow extends withLiveEditing(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["sh-gm"],
    actions: { openSheet: onClick((_window, { uuid = "" }) => show(figureOf(uuid)?.actor)) },
  };

  static async open(): Promise<void> {
    if (!game.user.isGM) refuse("gmOnly");
    const shown = foundry.applications.instances.get(this.DEFAULT_OPTIONS.id ?? "");
    const window = shown instanceof GmWindow ? shown : new this();
    await window.load?.();
    await window.render({ force: true });
  }

  /** Fetches what stays the same while the window is open. */
  protected load?(): Promise<void>;

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    followTable(this, () => this.render());
  }
}
