// Runs checks one after another and keeps what came of each. Nothing that a check does can stop the next.
import { phrase, Refusal, type Phrase, type Text } from "../../engine/core/text.ts";
import { say, translate } from "../../platform/language.ts";

const PATIENCE_MS = 60_000;
const STACK_LINES = 5;

export interface Result {
  area: string;
  name: string;
  verdict: "passed" | "failed" | "skipped";
  causes: string[];
}

/** Thrown by a check that finds nothing to try. */
export class Skip extends Refusal {}

export function fail(key: string, args?: Phrase["args"]): never {
  throw new Refusal(phrase(`selfCheck.cause.${key}`, args));
}

export function expectSame(what: string, found: unknown, expected: unknown): void {
  const [is, shouldBe] = [String(JSON.stringify(found)), String(JSON.stringify(expected))];
  if (is !== shouldBe) fail("differs", { what, found: is, expected: shouldBe });
}

export function expectMarkup(root: ParentNode | null | undefined, ...selectors: string[]): void {
  const missing = selectors.filter((selector) => !root?.querySelector(selector));
  if (missing.length > 0) fail("missing", { what: missing.join(", ") });
}

/** Foundry shows the key of a string that it cannot find. */
export function expectTranslated({ outerHTML }: HTMLElement): void {
  const key = /\b(SAFEHOUSE|TYPES)\.[\w.]+/.exec(outerHTML)?.[0];
  if (key) fail("untranslated", { key });
}

/** For what Foundry does without being awaited. Gives the last failure if it never holds. */
export async function eventually(expectation: () => void): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS / 3; Date.now() < deadline;) {
    try {
      return expectation();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
  expectation();
}

/** The server's address is left out, since a report is made to be published. */
function causeOf(error: unknown): string {
  if (error instanceof Refusal) return say(error.reason);
  const frames = error instanceof Error ? (error.stack ?? "").split("\n").filter((line) => /:\d+:\d+/.test(line)) : [];
  const lines = [String(error), ...frames.slice(0, STACK_LINES).map((line) => line.trim())];
  return lines.join("\n").replaceAll(location.origin, "");
}

function verdictOn(errors: readonly unknown[]): Result["verdict"] {
  if (errors.length === 0) return "passed";
  return errors.every((error) => error instanceof Skip) ? "skipped" : "failed";
}

/** Hears the errors that nobody awaits, such as those in hooks, until the returned function is called. */
function overhear(hear: (error: unknown) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener("error", ({ error }) => error && hear(error), { signal });
  window.addEventListener("unhandledrejection", ({ reason }) => hear(reason), { signal });
  const hook = Hooks.on("error", (...[, error]) => hear(error));
  return () => {
    listening.abort();
    Hooks.off("error", hook);
  };
}

export class Checklist {
  readonly results: Result[] = [];
  /** The part of the report that results now go under. */
  area = "";
  readonly #announce: (name: string) => void;

  constructor(announce: (name: string) => void) {
    this.#announce = announce;
  }

  /** Gives what the check gives, or undefined if it threw or hung. */
  async check<Made>(label: Text, attempt: () => Made | Promise<Made>): Promise<Made | undefined> {
    const [name, errors] = [say(label), new Set<unknown>()];
    const stopHearing = overhear((error) => errors.add(error));
    let timer = 0;
    const hung = new Promise<never>((_resolve, reject) => {
      timer = window.setTimeout(
        () => reject(translate("selfCheck.cause.hung", { seconds: PATIENCE_MS / 1000 })),
        PATIENCE_MS,
      );
    });
    try {
      this.#announce(name);
      return await Promise.race([hung, (async (): Promise<Made> => attempt())()]);
    } catch (error) {
      errors.add(error);
      return undefined;
    } finally {
      clearTimeout(timer);
      stopHearing();
      this.results.push({
        area: this.area,
        name,
        verdict: verdictOn([...errors]),
        causes: [...new Set([...errors].map(causeOf))],
      });
    }
  }
}
