import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page, type Request } from "playwright-core";
import type { Generation, Practice, Seat } from "../../tools/table/protocol.ts";
import { type RunningTable, startTable } from "../../tools/table/server/index.ts";
import { USERS, type World } from "../../tools/table/server/world.ts";
import type { Write, WriteMatch } from "../../tools/table/server/writes.ts";

declare global {
  var practice: Practice;
}

export interface TablePaths {
  systemDir: string;
  clientDir: string;
  chromePath: string;
}

export type SavedWorld = Pick<World, "documents"> & { settings: Record<string, string> };

export interface WorldOptions {
  generation?: Generation;
  demo?: boolean;
  /** A world whose GM has yet to choose its rules, and is asked to. */
  firstLaunch?: boolean;
  saved?: SavedWorld;
}

export interface SeatOptions {
  theme?: "light" | "dark";
  /** A language code. Strings that the language lacks are shown in English. */
  lang?: string;
  canvas?: boolean;
  viewport?: { width: number; height: number };
}

/** Keeps the browser from talking to anything but the table. */
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** A practice table with a browser to sit at it. Each page is a separate browser profile. */
export class Table {
  readonly #server: RunningTable;
  readonly #browser: Browser;
  readonly #pages = new Set<Page>();
  readonly #loading = new Map<Request, Page>();
  #fetched = 0;
  #problems: string[] = [];
  #demoPending: boolean;

  constructor(server: RunningTable, browser: Browser, demo: boolean) {
    this.#server = server;
    this.#browser = browser;
    this.#demoPending = demo;
  }

  get url(): string {
    return this.#server.url;
  }

  /** Opens a page in a seat and waits for `ready`. Close the page to take that user offline. */
  async join(seat: Seat, { theme = "dark", lang = "en", canvas = true, viewport }: SeatOptions = {}): Promise<Page> {
    // Only a GM can set up the demo, so one looks in first if a player is the first to arrive.
    if (this.#demoPending && seat !== "gm") await (await this.join("gm")).close();
    const page = await this.#browser.newPage({ viewport: viewport ?? { width: 1366, height: 768 } });
    this.#watch(page, seat);
    await page.goto(`${this.url}?${new URLSearchParams({ seat, theme, lang, canvas: canvas ? "on" : "off" })}`);
    await this.#ready(page);
    if (this.#demoPending) this.resetWrites();
    this.#demoPending = false;
    return page;
  }

  async reload(page: Page): Promise<void> {
    await this.settle();
    await page.reload();
    await this.#ready(page);
  }

  /** Waits until no page is writing or loading anything, and every page has heard of every write. */
  async settle(): Promise<void> {
    // A script that arrives meanwhile has yet to do what it was fetched for.
    const happenings = (): number => this.#server.writes.received + this.#fetched;
    let seen: number;
    do {
      seen = happenings();
      await Promise.all([...this.#pages].map(quiet));
    } while (seen !== happenings() || [...this.#loading.values()].some((page) => !page.isClosed()));
  }

  /** Who wrote what since the last reset, oldest first. */
  writes(): Write[] {
    return this.#server.writes.list();
  }

  /** Everything that the server holds. */
  save(): SavedWorld {
    const { documents, settings } = this.#server.world;
    return JSON.parse(JSON.stringify({ documents, settings })) as SavedWorld;
  }

  resetWrites(): void {
    this.#server.writes.reset();
  }

  delayNextWrite(match: WriteMatch, milliseconds: number): void {
    this.#server.writes.delayNext(match, milliseconds);
  }

  /** Runs `act`, and gives a function that lets go of the first matching write. Its page cannot settle until then. */
  async holdWrite(match: WriteMatch, act: () => Promise<unknown>): Promise<() => void> {
    const release = this.#server.writes.holdNext(match);
    await act();
    while (!this.#server.writes.isHolding) await sleep(10);
    return release;
  }

  failNextWrite(match: WriteMatch): void {
    this.#server.writes.failNext(match);
  }

  /** Ends all delays and failures, and settles. A delayed write still lands after its page has closed. */
  async calm(): Promise<void> {
    await this.#server.writes.calm();
    await this.settle();
  }

  /** Hands over, and forgets, the faults, page errors and console errors so far. For tests that expect one. */
  async takeProblems(): Promise<string[]> {
    await this.settle();
    return this.#problems.splice(0);
  }

  async assertClean(): Promise<void> {
    const problems = await this.takeProblems();
    if (problems.length > 0) throw new Error(`The practice table reported:\n${problems.join("\n")}`);
  }

  /** Shuts everything down, and throws if any problem has gone unclaimed. */
  async close(): Promise<void> {
    try {
      await this.assertClean();
    } finally {
      await this.#browser.close();
      await this.#server.close();
    }
  }

  #watch(page: Page, seat: Seat): void {
    page.on("close", () => this.#pages.delete(page));
    page.on("request", (request) => this.#loading.set(request, page));
    page.on("requestfinished", (request) => {
      this.#loading.delete(request);
      if (request.resourceType() === "script") this.#fetched += 1;
    });
    page.on("requestfailed", (request) => this.#loading.delete(request));
    page.on("pageerror", (error) => this.#problems.push(`[${seat}] ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.#problems.push(`[${seat}] ${message.text()} (${message.location().url})`);
    });
  }

  async #ready(page: Page): Promise<void> {
    await page.waitForFunction(() => practice.ready);
    if (await page.evaluate(() => practice.faults.some((text) => text.startsWith("The table could not start")))) {
      throw new Error(this.#problems.splice(0).join("\n"));
    }
    this.#pages.add(page);
    await this.settle();
  }
}

/** Two frames let redraws that were put off until the next one finish. */
async function quiet(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await practice.idle();
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    await practice.idle();
  });
}

/** For plain scripts. Tests use `openTable`, which knows the paths. */
export async function launchTable(options: TablePaths & WorldOptions): Promise<Table> {
  const { systemDir, clientDir, chromePath, generation = 14, demo = false } = options;
  const rules = !options.firstLaunch && { "sr-safehouse.rules": JSON.stringify({ format: 1 }) };
  const gms = JSON.stringify({ present: [USERS.assistant._id, USERS.gm._id] });
  const settings = { "sr-safehouse.format": "1", "sr-safehouse.gms": gms, ...rules };
  const server = await startTable({ systemDir, clientDir, port: 0, generation, demo, settings, ...options.saved });
  try {
    return new Table(server, await chromium.launch({ executablePath: chromePath, args: QUIET }), demo);
  } catch (error) {
    await server.close();
    throw error;
  }
}
