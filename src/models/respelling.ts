// Codes that people type, such as a weapon's damage.
import { phrase } from "../engine/core/text.ts";
import { warn } from "../platform/notices.ts";

/** Stores one field in its usual spelling. An unreadable one is left out, and the rest of the update stands. */
export function respelling<Key extends string>(
  key: Key,
  spell: (typed: string) => string | undefined,
  refusal: string,
): (changes: Partial<Record<Key, string>>, stored?: Record<Key, string>) => void {
  return (changes, stored) => {
    const typed = changes[key];
    if (typed === undefined || typed === stored?.[key]) return;
    const code = spell(String(typed));
    changes[key] = code ?? stored?.[key] ?? typed;
    if (!code) warn(phrase(refusal, { typed }));
  };
}
