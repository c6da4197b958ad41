import type { SafehouseActor } from "../../documents/actor.ts";
import type { SafehouseItem } from "../../documents/item.ts";
import { crewedModel } from "../../models/crew.ts";
import { explainingRefusals } from "../../platform/notices.ts";
import { SYSTEM_ID, templatePath } from "../../platform/paths.ts";
import type { AppOptions, Part, RenderContext, RenderOptions } from "../handlebars.ts";
import type { TestDrag } from "../hotbar.ts";
import { ActorSheetV2 } from "./foundry-sheets.ts";
import { withLiveEditing, workings, type FirstOrLater, type FormConfig } from "./live-sheet.ts";
import { convertControls, onConvert } from "../convert/index.ts";
import type { TableWatch } from "../table-changes.ts";
import { openImport } from "../import/index.ts";

function mayImport(this: SafehouseActorSheet): boolean {
  return this.actor.isOwner && !this.actor.pack;
}

function onImport(this: SafehouseActorSheet): void {
  void explainingRefusals(() => openImport([], this.actor));
}

/** The sheet of every actor type. What it shows comes from the type's layout. */
export class SafehouseActorSheet extends withLiveEditing(ActorSheetV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["sh-actor-sheet"],
    // Centred on a laptop's screen, it would cover the chat log.
    position: { left: 120, width: 900, height: 660 },
    window: {
      controls: [
        {
          action: "importFile",
          icon: "fa-solid fa-file-import",
          label: "SAFEHOUSE.import.fromFile",
          visible: mayImport,
        },
      ],
    },
    actions: {
      convert: onConvert,
      importFile: onImport,
      showTab: SafehouseActorSheet.#onShowTab,
    },
  };

  static PARTS: Record<string, Part> = {
    header: { template: templatePath("sheets/header") },
    vitals: { template: templatePath("sheets/actor/vitals") },
    tabs: { template: templatePath("sheets/actor/tabs") },
    lists: { template: templatePath("sheets/actor/lists") },
    // Always drawn, so that a look at another tab does not close the editor.
    text: { template: templatePath("sheets/text") },
  };

  #watch: TableWatch | undefined;

  constructor(options: AppOptions & { document: SafehouseActor }) {
    super(options.document.limited ? { ...options, position: { width: 320, height: 400 } } : options);
  }

  protected override _getHeaderControls(): ReturnType<typeof convertControls> {
    return [...super._getHeaderControls(), ...convertControls(this.actor)];
  }

  protected override async _prepareContext(options: FirstOrLater): Promise<RenderContext> {
    const { actorView, loadLayouts } = await workings.load();
    await loadLayouts(this.actor, ...this.actor.items);
    const context = await super._prepareContext(options);
    this.#watch?.caughtUp();
    const { actor } = this;
    return {
      ...context,
      ...(actor.limited ? { limited: true } : await actorView(actor, this.tabGroups.main, options.isFirstRender)),
    };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // The rest of a long list follows once the window has been painted.
    const { lists = [] } = context as { lists?: { cutShort: boolean }[] };
    if (lists.some(({ cutShort }) => cutShort)) requestAnimationFrame(() => setTimeout(() => void this.render()));
    this.#watch = workings.now.followTable(this, () => this.render(), this.actor);
    this.element.addEventListener("input", (event) => workings.now.previewInput(this.actor, event));
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    const { act, ACTOR_ACTIONS } = workings.now;
    void act(ACTOR_ACTIONS[button.dataset.action ?? ""], this.actor, button, event);
  }

  protected override _onChangeForm(config: FormConfig, event: Event): void {
    if (!workings.now.saveActorInput(this, event)) super._onChangeForm(config, event);
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { subject, name = "" } = (event.currentTarget as HTMLElement).dataset;
    if (!subject) return super._onDragStart(event);
    const { uuid, img } = this.actor;
    const drag: TestDrag = { type: `${SYSTEM_ID}.test`, actor: uuid, subject, name, img: img ?? "" };
    event.dataTransfer?.setData("text/plain", JSON.stringify(drag));
  }

  protected override async _onDropItem(event: DragEvent, item: SafehouseItem): Promise<SafehouseItem | null> {
    return (await workings.load()).dropItem(this.actor, item, event, () => super._onDropItem(event, item));
  }

  protected override async _onDropActor(event: DragEvent, dropped: SafehouseActor): Promise<SafehouseActor | null> {
    if (!crewedModel(this.actor)) return super._onDropActor(event, dropped);
    return (await workings.load()).dropPassenger(this.actor, dropped);
  }

  /** Holding something over a tab opens it, so that a scope can be carried to its rifle. */
  protected override _onDragOver({ target }: DragEvent): void {
    const tab = (target as HTMLElement).closest<HTMLElement>('[data-show][aria-selected="false"]');
    if (tab) void this.#showTab(tab);
  }

  static async #onShowTab(this: SafehouseActorSheet, _event: Event, tab: HTMLElement): Promise<void> {
    await this.#showTab(tab);
  }

  async #showTab({ dataset }: HTMLElement): Promise<void> {
    this.tabGroups.main = dataset.show ?? null;
    await this.render();
  }
}
