// Asks where to aim, for rolls that go at a place.
import { refuse } from "../engine/core/text.ts";
import { loadPlaybooks, procedureOf } from "../engine/rulesets.ts";
import { centreOf } from "../platform/distance.ts";
import { takeSpot, type ScenePoint } from "../platform/pointer.ts";
import { metresPerUnit } from "./area.ts";
import { ownedFigure } from "../documents/parties.ts";
import type { RollRequest } from "./draft.ts";

export type Aim = Pick<RollRequest, "targets" | "point">;

/** A spot on the scene, unless there is a target already or nothing to measure on. */
export async function askForPoint(
  { targets, point }: Aim,
  thrower?: TokenDocument | null,
): Promise<ScenePoint | undefined> {
  const scene = canvas?.ready ? canvas.scene : null;
  if (point || targets || game.user.targets.size > 0 || !scene || !metresPerUnit(scene)) return point;
  return (await takeSpot(scene, thrower ? centreOf(thrower) : undefined)) ?? refuse("aimCancelled");
}

/** Someone with no token on the scene has nowhere to aim from, and types the range. */
export async function aimed(request: RollRequest): Promise<RollRequest> {
  const { actor, token } = ownedFigure(request.who);
  await loadPlaybooks(actor.model.ruleset);
  const { aimsAtPoint } = procedureOf(actor.model.ruleset, request.procedure);
  if (!aimsAtPoint || (!request.point && token?.parent !== game.scenes.current)) return request;
  const point = await askForPoint(request, token);
  return point ? { ...request, point, targets: [] } : request;
}
