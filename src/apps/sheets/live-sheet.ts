// What actor and item sheets share: they are redrawn at any moment, and must never cost a keystroke or a click.
import { withTemplates, type AppOptions, type RenderContext, type RenderOptions } from "../handlebars.ts";
import { Lazy } from "../../platform/lazy.ts";

export type FormConfig = foundry.applications.api.ApplicationV2.FormConfiguration;
export type FirstOrLater = RenderOptions & { isFirstRender: boolean };

/** A sheet loads them before it first draws, so its events can reach them at once. */
export const workings = new Lazy(() => import("./workings.ts"));

const redrawing = new Lazy(() => import("../redraw.ts"));

/** An open drop-down swallows the release of the press that opened it. */
const LONGEST_PRESS_MS = 600;

/** Resolves just after the click that this press leads to. */
function endOfPress(page: Document): Promise<void> {
  const signal = AbortSignal.timeout(LONGEST_PRESS_MS);
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve());
    page.addEventListener("pointerup", () => setTimeout(resolve), { signal, capture: true });
  });
}

/** The sheets that have not read their document since an input on them was changed. */
export const unconfirmed = new WeakSet<object>();

export function withLiveEditing<Base extends abstract new (...args: never) => object>(base: Base): Base {
  const Sheet = withTemplates(base) as unknown as typeof foundry.applications.api.ApplicationV2;

  class SafehouseSheet extends Sheet {
    static override DEFAULT_OPTIONS: AppOptions = {
      classes: ["safehouse", "sh-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    declare readonly parts: Record<string, HTMLElement>;
    #press: Promise<void> | undefined;

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const { element } = this;
      element.addEventListener("pointerdown", () => (this.#press = endOfPress(element.ownerDocument)));
      // Typing replaces a number, rather than adding digits to it.
      element.addEventListener("focusin", ({ target }) => {
        const input = target as HTMLInputElement;
        if (input.matches('[inputmode="decimal"], [type="number"]')) input.select();
      });
    }

    /** A redraw could move a button from under the pointer that is pressing it. */
    protected override async _prepareContext(options: FirstOrLater): Promise<RenderContext> {
      await Promise.all([this.#press, redrawing.load()]);
      unconfirmed.delete(this);
      // A redraw finds each input again by its id, so the ids must not change.
      return { ...(await super._prepareContext(options)), ...{ rootId: this.id } };
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      if (options.isFirstRender) return super._replaceHTML(result, content, options);
      redrawing.now.redrawParts(this.parts, result);
    }

    /** Foundry disables every control of a read-only sheet, but its readers still need to get around. */
    protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      for (const button of this.element.querySelectorAll("[data-browses]")) button.removeAttribute("disabled");
    }
  }
  return SafehouseSheet as unknown as Base;
}
