// The only file that knows Foundry v13 from v14. The type definitions describe v13, so v14 is declared here.

declare const _del: unknown;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      openDetachedWindow: (id: string, detached: Window) => void;
    }
  }
}

function isV14(): boolean {
  return game.release.generation >= 14;
}

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

/** Who a message is for. */
export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** The mode chosen in the chat controls. In-character speech, and any mode a module adds, rolls in public. */
export function currentRollMode(): RollMode {
  const settings = game.settings as { get(scope: string, key: string): unknown };
  const chosen = settings.get("core", isV14() ? "messageMode" : "rollMode");
  return ROLL_MODES.find((mode) => chosen === mode || chosen === V13_MODES[mode]) ?? "public";
}

export function audienceOf(mode: RollMode): Audience {
  const audience: Audience = { whisper: [], blind: false };
  if (isV14())
    (ChatMessage as unknown as { applyMode(data: Audience, mode: RollMode): void }).applyMode(audience, mode);
  else ChatMessage.applyRollMode(audience, V13_MODES[mode]);
  return audience;
}

/** What was typed into the chat box. v14's editor hands it over as HTML. */
export function typedInChat(message: string): string {
  if (!isV14()) return message;
  return new DOMParser().parseFromString(message, "text/html").body.textContent;
}

/** An entry of a context menu. `label` is a language key, and `icon` the classes of one. */
export function menuEntry(
  { label, icon }: { label: string; icon: string },
  visible: (row: HTMLElement) => boolean,
  run: (row: HTMLElement) => unknown,
): object {
  const markup = `<i class="${icon}"></i>`;
  if (isV14()) return { label, icon: markup, visible, onClick: (_event: Event, row: HTMLElement) => run(row) };
  return { name: label, icon: markup, condition: visible, callback: run };
}

/** A v14 scene has levels. This is the token data that puts a new token on the level of another. */
export function levelOf({ _source }: TokenDocument): { level?: string } {
  return isV14() ? { level: (_source as { level?: string }).level } : {};
}

/** The token data that stands a new token on the floor of the level in view. */
export function levelInView(): { level?: string; elevation?: number } {
  const level = isV14() && canvas?.ready && (canvas as { level?: { id: string; elevation: { base: number } } }).level;
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}

/** v14 can move a window out into a page of its own, whose events never reach the main one. */
export function onEveryPage(listen: (page: Document) => void): void {
  listen(document);
  Hooks.on("openDetachedWindow", (_id, detached) => listen(detached.document));
}

/** The part of an update that deletes one key of the object at `path`. */
export function deleting(path: string, key: string): object {
  return isV14() ? { [`${path}.${key}`]: _del } : { [`${path}.-=${key}`]: null };
}
