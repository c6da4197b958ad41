// One window for every format: files are dropped or picked, previewed, and then imported together.
import { Arrival } from "../../actions/import/batch.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import { translate } from "../../platform/language.ts";
import { templatePath } from "../../platform/paths.ts";
import { renderParts, withTemplates } from "../handlebars.ts";
import type { AppOptions, Part, RenderContext, RenderOptions } from "../handlebars.ts";
import { NEW_ACTOR, previewOf, USUAL } from "./preview.ts";

const ID = "safehouse-import";

function actorAt(uuid: string | undefined): SafehouseActor | undefined {
  return (fromUuidSync(uuid as `Actor.${string}`) as SafehouseActor | null) ?? undefined;
}

class PastedText extends File {}

/** A sentence about the files among them, and one about pasted text. */
function counted(key: "store" | "doneCount" | "failedCount", arrivals: Arrival[]): string[] {
  const count = arrivals.filter(({ file }) => !(file instanceof PastedText)).length;
  return [
    ...(count > 0 ? [translate(`import.${key}`, { count })] : []),
    ...(count < arrivals.length ? [translate(`import.pasted.${key}`)] : []),
  ];
}

export class ImportWindow extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: ID,
    classes: ["safehouse", "sh-import"],
    window: { title: "SAFEHOUSE.import.title", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 580, height: 600 },
    actions: {
      pick: ImportWindow.#onPick,
      paste: ImportWindow.#onPaste,
      remove: ImportWindow.#onRemove,
      secondEdition: ImportWindow.#onSecondEdition,
      store: ImportWindow.#onStore,
      showActor: (_event: Event, { dataset }: HTMLElement) => void actorAt(dataset.uuid)?.sheet?.render(true),
    },
  };

  static PARTS: Record<string, Part> = {
    source: { template: templatePath("apps/import/source") },
    files: { template: templatePath("apps/import/files"), scrollable: [""] },
    footer: { template: templatePath("apps/import/footer") },
  };

  #arrivals: Arrival[] = [];
  #pasted: File | undefined;
  /** The actor from whose sheet it was opened. */
  #onto: SafehouseActor | undefined;
  #progress: { label: string; done: number; total: number } | undefined;
  readonly #queue = new foundry.utils.Semaphore(1);

  static async open(files: readonly File[], onto?: SafehouseActor): Promise<ImportWindow> {
    const shown = foundry.applications.instances.get(ID);
    const window = shown instanceof ImportWindow ? shown : new ImportWindow();
    window.#onto = onto;
    await window.render({ force: true });
    await window.add(files);
    return window;
  }

  /** Reads files and previews them. Pasted text comes in as a file too. */
  async add(files: readonly File[]): Promise<void> {
    await this.#work(
      "import.reading",
      () => files.map((file) => new Arrival(file)),
      (arrival) => {
        const onto = this.#freeActor;
        this.#arrivals.push(arrival);
        return arrival.read({ onto });
      },
    );
  }

  /** The sheet's actor takes one character, so that a batch cannot overwrite it again and again. */
  get #freeActor(): SafehouseActor | undefined {
    const waiting = this.#arrivals.filter(({ isWaiting }) => isWaiting);
    return waiting.some(({ destinations }) => [...destinations.values()].includes(this.#onto)) ? undefined : this.#onto;
  }

  /** One job at a time, file by file. Closing the window stops it after the file in hand. */
  async #work(label: string, choose: () => Arrival[], step: (arrival: Arrival) => Promise<void>): Promise<void> {
    await this.#queue.add(async () => {
      const arrivals = choose();
      for (const [done, arrival] of arrivals.entries()) {
        if (!foundry.applications.instances.has(ID)) break;
        this.#progress = { label, done, total: arrivals.length };
        await renderParts(this, ["footer"]);
        await step(arrival);
      }
      this.#progress = undefined;
      await renderParts(this, ["files", "footer"]);
    });
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    const waiting = this.#arrivals.filter(({ isWaiting }) => isWaiting);
    const done = this.#arrivals.filter(({ isDone }) => isDone);
    const failed = this.#arrivals.filter(({ problem }) => problem);
    const tally = [...counted("doneCount", done), ...counted("failedCount", failed)];
    const [button = translate("import.title"), more] = counted("store", waiting);
    const progress = this.#progress;
    const view = {
      onto: this.#onto?.name,
      files: options.parts?.includes("files") ? previewOf(this.#arrivals) : [],
      progress,
      status: progress ? translate(progress.label, { at: progress.done + 1, total: progress.total }) : tally.join(" "),
      button: more ? translate("import.storeAll") : button,
      isIdle: waiting.length === 0 || progress !== undefined,
    };
    return { ...(await super._prepareContext(options)), ...view };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => this.#onChange(target as HTMLInputElement));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      void this.add(files);
    });
  }

  #arrivalAt(element: HTMLElement): Arrival | undefined {
    return this.#arrivals[Number(element.closest<HTMLElement>("[data-file]")?.dataset.file)];
  }

  #onChange(input: HTMLInputElement): void {
    if (input.type === "file") {
      void this.add([...(input.files ?? [])]);
      // Otherwise the same file could not be picked again once it has been put right.
      input.value = "";
    }
    const arrival = this.#arrivalAt(input);
    const ready = arrival?.ready?.actors[Number(input.dataset.actor)];
    if (!arrival || !ready) return;
    if (input.value === USUAL) arrival.destinations.delete(ready);
    else arrival.destinations.set(ready, input.value === NEW_ACTOR ? null : actorAt(input.value));
  }

  static #onPick(this: ImportWindow): void {
    this.element.querySelector<HTMLInputElement>('input[type="file"]')?.click();
  }

  /** The text stays in its box to be put right, and each preview takes the place of the last. */
  static async #onPaste(this: ImportWindow): Promise<void> {
    const text = this.element.querySelector("textarea")?.value ?? "";
    const [earlier, pasted] = [this.#pasted, new PastedText([text], translate("import.paste.name"))];
    this.#pasted = pasted;
    await this.#queue.add(() => {
      this.#arrivals = this.#arrivals.filter(({ file, isDone }) => isDone || file !== earlier);
    });
    await this.add([pasted]);
  }

  static async #onRemove(this: ImportWindow, _event: Event, button: HTMLElement): Promise<void> {
    const removed = this.#arrivalAt(button);
    await this.#queue.add(async () => {
      this.#arrivals = this.#arrivals.filter((arrival) => arrival !== removed);
      await renderParts(this, ["files", "footer"]);
    });
  }

  static async #onSecondEdition(this: ImportWindow, _event: Event, button: HTMLElement): Promise<void> {
    const asked = [this.#arrivalAt(button) ?? []].flat();
    await this.#work(
      "import.reading",
      () => asked,
      (arrival) => arrival.read({ onto: this.#freeActor, edition: "sr2" }),
    );
  }

  static async #onStore(this: ImportWindow): Promise<void> {
    const waiting = (): Arrival[] => this.#arrivals.filter(({ isWaiting }) => isWaiting);
    await this.#work("import.storing", waiting, (arrival) => arrival.store());
  }
}
