import type { Actor } from "../../documents/actor.ts";
import type { Scene } from "../../documents/scene.ts";
import type { TokenDocument } from "../../documents/token.ts";
import { Hooks } from "../../hooks.ts";
import { game, generation } from "../../state.ts";
import { allowList, forbid } from "../../strict.ts";
import { element } from "../dom.ts";

const placeables = new WeakMap<TokenDocument, Token>();
const selection = new Set<Token>();
let viewed: Scene | undefined;

/** A token as this page shows it. Targets and the selection hold these, not documents. */
export class Token {
  /** A token is drawn again when its documents change, and otherwise only when it is asked to be. */
  readonly renderFlags = { set: (flags: object): void => void Hooks.callAll("refreshToken", this, flags) };

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get center(): { x: number; y: number } {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get isVisible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get controlled(): boolean {
    return selection.has(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of selection) if (other !== this) other.release();
    if (!this.controlled) {
      selection.add(this);
      Hooks.callAll("controlToken", this, true);
    }
    return true;
  }

  release(): void {
    if (selection.delete(this)) Hooks.callAll("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of targets()) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    game.user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

forbid(Token.prototype, "Token", ["owner", "toggleEffect"]);

function targets(): Token[] {
  return [...game.user.targets] as Token[];
}

function placeableFor(document: TokenDocument): Token {
  const token = placeables.get(document) ?? new Token(document);
  placeables.set(document, token);
  return token;
}

const tokens = allowList("canvas.tokens", {
  get placeables(): Token[] {
    return viewed?.tokens.map(placeableFor) ?? [];
  },

  get controlled(): Token[] {
    return [...selection];
  },

  get(id: string | null | undefined): Token | undefined {
    const document = viewed?.tokens.get(id);
    return document && placeableFor(document);
  },

  releaseAll(): void {
    for (const token of selection) token.release();
  },

  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const named = new Set(ids);
    for (const token of tokens.placeables) {
      if (named.has(token.id)) token.setTarget(mode !== "release", { releaseOthers: false });
      else if (mode === "replace") token.setTarget(false, { releaseOthers: false });
    }
  },
});

/** The element that stands in for the drawing surface. */
export const floor = element("div", { class: "scene-grid" });

/** With no scene in view, the scene and the layers are missing. */
export const canvas = allowList("canvas", {
  get ready(): boolean {
    return viewed !== undefined;
  },

  get scene(): Scene | null {
    return viewed ?? null;
  },

  ...(generation === 14 && { level: { id: "groundFloor00000", elevation: { base: 0 } } }),

  get grid(): Scene["grid"] | null {
    return viewed?.grid ?? null;
  },

  get tokens(): typeof tokens | undefined {
    return viewed && tokens;
  },

  get app(): { view: HTMLElement } | undefined {
    return viewed && allowList("canvas.app", { view: floor });
  },

  canvasCoordinatesFromClient({ x, y }: { x: number; y: number }): { x: number; y: number } {
    const { left, top, width } = floor.getBoundingClientRect();
    const scale = (viewed?.width ?? width) / width;
    return { x: (x - left) * scale, y: (y - top) * scale };
  },

  clientCoordinatesFromCanvas({ x, y }: { x: number; y: number }): { x: number; y: number } {
    const { left, top, width } = floor.getBoundingClientRect();
    const scale = width / (viewed?.width ?? width);
    return { x: left + x * scale, y: top + y * scale };
  },

  /** The whole scene is always in view. */
  pan(): void {},
});

/** Shows a scene, and lets go of every selected or targeted token that is not on it. */
export function view(scene: Scene | undefined): void {
  const changed = scene !== viewed;
  viewed = scene;
  for (const token of [...selection, ...targets()]) {
    if (tokens.get(token.id) === token) continue;
    token.release();
    token.setTarget(false, { releaseOthers: false });
  }
  if (changed && scene) Hooks.callAll("canvasReady", canvas);
}
