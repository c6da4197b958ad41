/** `_source` as a system meets it: one object for the model's whole life, which each update rewrites in place. */
import { isPlainObject } from "../../common/objects.ts";
import type { Data } from "../../protocol.ts";

/** Objects and lists keep their identity, and a list's entries are replaced. Assigning to any of it throws. */
export function rewrite(live: object, stored: object): void {
  if (Array.isArray(live)) live.length = 0;
  for (const key of Object.keys(live)) if (!(key in stored)) Reflect.deleteProperty(live, key);
  for (const [key, now] of Object.entries(stored)) {
    const value: unknown = Array.isArray(live) ? now : rewritten((live as Data)[key], now);
    Object.defineProperty(live, key, { value, writable: false, configurable: true, enumerable: true });
  }
}

function rewritten(was: unknown, now: unknown): unknown {
  const isAlike = Array.isArray(now) ? Array.isArray : isPlainObject;
  if (!isAlike(now)) return now;
  const live = isAlike(was) ? (was as object) : Array.isArray(now) ? [] : {};
  rewrite(live, now as object);
  return live;
}
