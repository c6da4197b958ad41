import { templatePath } from "../../platform/paths.ts";
import type { AppOptions, Part, RenderContext } from "../handlebars.ts";
import { ItemSheetV2 } from "./foundry-sheets.ts";
import { withLiveEditing, workings, type FirstOrLater, type FormConfig } from "./live-sheet.ts";
import { convertControls, onConvert } from "../convert/index.ts";

/** The sheet of every item type. What it shows comes from the type's layout. */
export class SafehouseItemSheet extends withLiveEditing(ItemSheetV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["sh-item-sheet"],
    position: { width: 540 },
    actions: { convert: onConvert },
  };

  static PARTS: Record<string, Part> = {
    header: { template: templatePath("sheets/header") },
    groups: { template: templatePath("sheets/item/groups") },
    text: { template: templatePath("sheets/text") },
  };

  protected override _getHeaderControls(): ReturnType<typeof convertControls> {
    return [...super._getHeaderControls(), ...convertControls(this.item)];
  }

  protected override async _prepareContext(options: FirstOrLater): Promise<RenderContext> {
    const { itemView, loadLayouts } = await workings.load();
    await loadLayouts(this.item);
    const context = await super._prepareContext(options);
    const { item } = this;
    return { ...context, ...(item.limited ? { limited: true } : await itemView(item)) };
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    const { act, ITEM_ACTIONS } = workings.now;
    void act(ITEM_ACTIONS[button.dataset.action ?? ""], this.item, button, event);
  }

  protected override _onChangeForm(config: FormConfig, event: Event): void {
    if (!workings.now.saveItemInput(this, event.target as HTMLInputElement)) super._onChangeForm(config, event);
  }
}
