// From the scene's documents to the places that the rules measure between.
import type { Area, Point } from "../engine/core/area.ts";
import type { Ruleset } from "../engine/core/ruleset.ts";
import { partyOf } from "../documents/parties.ts";
import { centreOf, toMetres } from "../platform/distance.ts";
import type { ScenePoint } from "../platform/pointer.ts";

/** Distances come back rounded to tenths, which is too coarse for one unit. */
const MANY_UNITS = 10_000;

/** Null where the scene's units are not ones that we know. */
export function metresPerUnit({ grid }: Scene): number | null {
  const metres = toMetres(MANY_UNITS, grid.units);
  return metres && metres / MANY_UNITS;
}

/** The scene around a clicked point, which is taken to be level with whoever aims, or else around a token. */
export function areaAround(
  aim: { point?: ScenePoint; token?: TokenDocument | null },
  own: TokenDocument | null,
  ruleset: Ruleset,
): Area | undefined {
  const scene = aim.token ? aim.token.parent : game.scenes.current;
  const centre = aim.token ? centreOf(aim.token) : aim.point && { ...aim.point, elevation: own?.elevation ?? 0 };
  const unit = scene && metresPerUnit(scene);
  if (!scene || !centre || !unit) return undefined;
  const pixel = (unit * scene.grid.distance) / scene.grid.size;
  const placeOf = (token: TokenDocument): Point => {
    const { x, y, elevation } = centreOf(token);
    return { x: (x - centre.x) * pixel, y: (y - centre.y) * pixel, z: (elevation - centre.elevation) * unit };
  };
  return {
    own: own?.parent === scene ? placeOf(own) : null,
    everyone: scene.tokens.contents.flatMap((token) => {
      const { actor } = token;
      const model = actor?.isCharacter ? actor.model : undefined;
      const counts = actor && model?.ruleset === ruleset && !model.isHost && !model.isSoftware;
      return counts ? { party: partyOf({ actor, token }), at: placeOf(token) } : [];
    }),
  };
}
