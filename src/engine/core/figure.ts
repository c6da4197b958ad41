// The plan of a blast that its card draws, and how it fits a frame. Up is the top of the scene.
import { AIM_POINT, tenths, type Point } from "./area.ts";

export interface BlastFigure {
  /** Null where nobody threw it. */
  from: Point | null;
  burst: Point;
  /** Metres from the aim point. */
  strayed: number;
  reach: number;
  rings: { metres: number; power: number }[];
}

export const FRAME = { width: 260, height: 190 };
const MARGIN = 12;

/** The least that a frame shows to each side, in metres. */
const CLOSEST_VIEW = 2;

interface Spot {
  x: number;
  y: number;
}

interface Projection {
  spot(point: Point): Spot;
  length(metres: number): number;
  /** For a point that may lie outside the frame: where its line to the aim point comes in. */
  atEdge(point: Point): Spot;
}

/** Fits the blast and the aim point into the frame. The thrower may be far outside it. */
export function projectionOf({ burst, reach }: Pick<BlastFigure, "burst" | "reach">): Projection {
  const span = (centre: number): { middle: number; half: number } => {
    const radius = Math.max(reach, CLOSEST_VIEW);
    const [low, high] = [Math.min(centre - radius, 0), Math.max(centre + radius, 0)];
    return { middle: (low + high) / 2, half: (high - low) / 2 };
  };
  const [across, down] = [span(burst.x), span(burst.y)];
  const { width, height } = FRAME;
  const scale = Math.min((width / 2 - MARGIN) / across.half, (height / 2 - MARGIN) / down.half);
  const spot = ({ x, y }: Point): Spot => ({
    x: tenths(width / 2 + (x - across.middle) * scale),
    y: tenths(height / 2 + (y - down.middle) * scale),
  });
  return {
    spot,
    length: (metres) => tenths(metres * scale),
    atEdge(point) {
      const [aim, far] = [spot(AIM_POINT), spot(point)];
      const room = (from: number, to: number, size: number): number =>
        to === from ? 1 : (Math.min(Math.max(to, MARGIN), size - MARGIN) - from) / (to - from);
      const share = Math.min(room(aim.x, far.x, width), room(aim.y, far.y, height));
      return spot({ x: point.x * share, y: point.y * share, z: 0 });
    },
  };
}
