import { phrase } from "../../../engine/core/text.ts";
import { karmaPoint } from "../../../engine/uni/karma-for-experience.ts";
import type { KarmaUse } from "../../../engine/uni/karma-uses.ts";
import { careerOf } from "../../../models/career.ts";
import type { UniCharacterModel } from "../../../models/uni/character.ts";
import type { Pool, RollButton } from "../layout.ts";

export function karmaPools({ karma, ratings, parent }: UniCharacterModel): Pool[] {
  const run = async (): Promise<void> => {
    // Fetched only now, since the ledger brings every ruleset's builder with it.
    const { buy } = await import("../../../actions/career.ts");
    // Read anew, since an earlier click may have bought one in the meantime.
    await buy(parent, () => karmaPoint(parent.system as object as UniCharacterModel));
  };
  const points: Pool = {
    id: "karma",
    label: phrase("uni.karma.points"),
    left: karma.points,
    leaving: (left) => ({ karma: { points: left } }),
    more: careerOf(parent) && { label: phrase("uni.karma.buy"), run },
    luck: true,
  };
  const total = ratings.karma.permanent;
  const permanent: Pool = {
    id: "permanent",
    label: phrase("uni.karma.permanent"),
    left: ratings.karma.left - karma.points,
    total,
    totalPath: "karma.permanent",
    leaving: (left) => ({ karma: { permanentSpent: total - left } }),
  };
  return total > 0 ? [points, permanent] : [points];
}

/** An NPC with no points has no use for them. */
export function karmaButtons({ isNpc, ratings, state }: UniCharacterModel): RollButton[] {
  if (isNpc && ratings.karma.left === 0) return [];
  const uses: KarmaUse[] = state === "dead" ? ["back"] : ["initiative", "okay", "twist", "fury"];
  return uses.map((subject) => ({
    procedure: "karma",
    subject,
    label: phrase(`uni.karma.use.${subject}`),
    hint: phrase(`uni.karma.hint.${subject}`),
  }));
}
