// Where new tokens go on a scene.
import { focusOf, type ScenePoint } from "../platform/pointer.ts";

/** The empty squares nearest to that point, in reading order. A crowded scene gives fewer than were asked for. */
export function freeSquares(scene: Scene, count: number): ScenePoint[] {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const line = (start: number, length: number): number[] =>
    Array.from({ length: Math.floor(length / size) }, (_, index) => (Math.ceil(start / size) + index) * size);
  const focus = focusOf(scene);
  const away = ({ x, y }: ScenePoint): number => Math.hypot(x + size / 2 - focus.x, y + size / 2 - focus.y);
  const isFree = (spot: ScenePoint): boolean =>
    !scene.tokens.some(
      ({ _source: { x, y }, width, height }) =>
        spot.x + size > x && spot.x < x + width * size && spot.y + size > y && spot.y < y + height * size,
    );
  const squares = line(sceneY, sceneHeight).flatMap((y) => line(sceneX, sceneWidth).map((x) => ({ x, y })));
  const found: ScenePoint[] = [];
  for (const square of squares.sort((a, b) => away(a) - away(b))) {
    if (found.length === count) break;
    if (isFree(square)) found.push(square);
  }
  return found.sort((a, b) => a.y - b.y || a.x - b.x);
}
