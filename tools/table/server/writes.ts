import { setTimeout as sleep } from "node:timers/promises";
import type { Operation, Seat } from "../protocol.ts";

export interface Write extends Operation {
  seat: Seat;
}

/** A write matches when it agrees with every property given. */
export type WriteMatch = Partial<Pick<Write, "seat" | "action" | "documentName" | "parentUuid">>;

/** A failure that a test asked for, which is therefore no fault of the system's. */
export class SimulatedFailure extends Error {}

/** The record of who wrote what, and the means to upset a write as a bad connection would. */
export class WriteLog {
  #done: Write[] = [];
  #traps: { match: WriteMatch; spring: () => Promise<void> }[] = [];
  #held = new Set<Promise<void>>();
  /** Counts every write that has arrived, refused or not, and is never reset. */
  received = 0;

  /** The writes carried out since the last reset, oldest first. */
  list(): Write[] {
    return [...this.#done];
  }

  reset(): void {
    this.#done = [];
  }

  /** Holds back the next matching write, so that later ones overtake it. */
  delayNext(match: WriteMatch, milliseconds: number): void {
    this.#traps.push({ match, spring: () => sleep(milliseconds) });
  }

  /** Holds back the next matching write until the function that this gives is called. */
  holdNext(match: WriteMatch): () => void {
    let release = (): void => undefined;
    const released = new Promise<void>((resolve) => (release = resolve));
    this.#traps.push({ match, spring: () => released });
    return release;
  }

  /** Whether a trap is holding a write back. */
  get isHolding(): boolean {
    return this.#held.size > 0;
  }

  failNext(match: WriteMatch): void {
    this.#traps.push({ match, spring: () => Promise.reject(new SimulatedFailure("The server could not save that")) });
  }

  /** Takes away the traps that nothing has sprung, and waits for the writes that are held back. */
  async calm(): Promise<void> {
    this.#traps = [];
    await Promise.allSettled(this.#held);
  }

  /** Carries out a write, after any trap that was set for it. */
  async pass(write: Write, carryOut: () => void): Promise<void> {
    this.received += 1;
    const trap = this.#traps.find(({ match }) =>
      Object.entries(match).every(([key, value]) => write[key as keyof WriteMatch] === value),
    );
    this.#traps = this.#traps.filter((other) => other !== trap);
    if (trap) {
      const held = trap.spring();
      this.#held.add(held);
      await held.finally(() => this.#held.delete(held));
    }
    carryOut();
    this.#done.push(write);
  }
}
