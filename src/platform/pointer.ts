// Takes one spot on the scene, by a click or by the arrow keys. It listens to the page, so that it needs none of the
// canvas's own layers or tools.
import { translate } from "./language.ts";

/** In the scene's pixels. */
export interface ScenePoint {
  x: number;
  y: number;
}

const AIMING = "safehouse-aiming";

const ARROWS: Record<string, ScenePoint> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** In squares, with Shift held. */
const LONG_STEP = 5;

let waiting: (() => void) | undefined;

/** The middle of what the user is looking at, or with no canvas the middle of the scene. */
export function focusOf(scene: Scene): ScenePoint {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  return canvas?.ready
    ? canvas.canvasCoordinatesFromClient({ x: window.innerWidth / 2, y: window.innerHeight / 2 })
    : { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };
}

/** A step that would leave the scene stops on its last square. */
function stepped(scene: Scene, from: ScenePoint, arrow: ScenePoint, squares: number): ScenePoint {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const within = (value: number, start: number, length: number): number =>
    Math.min(Math.max(value, start + size / 2), start + length - size / 2);
  return {
    x: within(from.x + arrow.x * squares * size, sceneX, sceneWidth),
    y: within(from.y + arrow.y * squares * size, sceneY, sceneHeight),
  };
}

/** The view follows a crosshair that would leave the screen. */
function showAt(crosshair: HTMLElement, spot: ScenePoint): void {
  const onScreen = (): ScenePoint => canvas?.clientCoordinatesFromCanvas(spot) ?? spot;
  const { x, y } = onScreen();
  if (x < 0 || y < 0 || x > window.innerWidth || y > window.innerHeight) canvas?.pan(spot);
  Object.assign(crosshair.style, { left: `${onScreen().x}px`, top: `${onScreen().y}px` });
  document.body.append(crosshair);
}

/**
 * The arrow keys start at `start`. Null when the user gives up with Escape or a second request takes over. Other
 * buttons still pan the scene.
 */
export function takeSpot(scene: Scene, start = focusOf(scene)): Promise<ScenePoint | null> {
  waiting?.();
  const board = canvas?.app?.view as unknown as HTMLElement;
  const banner = Object.assign(document.createElement("p"), { className: "safehouse sh-aiming", role: "status" });
  const crosshair = Object.assign(document.createElement("div"), { className: "sh-crosshair" });
  banner.textContent = translate("blast.clickToAim");
  document.body.append(banner);
  document.body.classList.add(AIMING);

  return new Promise((resolve) => {
    const listening = new AbortController();
    let spot: ScenePoint | undefined;
    const finish = (point: ScenePoint | null): void => {
      listening.abort();
      banner.remove();
      crosshair.remove();
      document.body.classList.remove(AIMING);
      waiting = undefined;
      resolve(point);
    };
    // Foundry would otherwise select or move a token, or close every window.
    const keep = (event: Event): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const onPointer = (event: PointerEvent): void => {
      if (event.button !== 0 || !board.contains(event.target as Node)) return;
      keep(event);
      finish(canvas?.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY }) ?? null);
    };
    const onKey = (event: KeyboardEvent): void => {
      const arrow = ARROWS[event.key];
      const isWriting = (event.target as Element).matches("textarea, [contenteditable]");
      if (isWriting || (!arrow && !["Enter", "Escape"].includes(event.key))) return;
      keep(event);
      if (event.key === "Escape") return finish(null);
      // The Enter that began the throw may still be down, and must not drop the grenade at the thrower's feet.
      if (!arrow) return spot && finish(spot);
      spot = stepped(scene, spot ?? start, arrow, event.shiftKey ? LONG_STEP : 1);
      showAt(crosshair, spot);
      const { size, distance, units } = scene.grid;
      const away = Math.round((Math.hypot(spot.x - start.x, spot.y - start.y) / size) * distance * 10) / 10;
      banner.textContent = translate("blast.aimedAway", { away, units });
    };
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("pointerdown", onPointer, options);
    window.addEventListener("keydown", onKey, options);
    waiting = (): void => finish(null);
  });
}
