/** A module that is fetched on first use, for code that must later reach it without a pause. */
export class Lazy<Module> {
  readonly #fetch: () => Promise<Module>;
  #fetching: Promise<Module> | undefined;
  #module: Module | undefined;

  constructor(fetch: () => Promise<Module>) {
    this.#fetch = fetch;
  }

  load(): Promise<Module> {
    return (this.#fetching ??= this.#fetch().then((module) => (this.#module = module)));
  }

  get isLoaded(): boolean {
    return this.#module !== undefined;
  }

  get now(): Module {
    if (this.#module === undefined) throw new Error("A module is used before it has been loaded.");
    return this.#module;
  }
}
