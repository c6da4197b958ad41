// Many characters on one card, where those who cannot roll are left out and do not stop the rest.
import { phrase, Refusal, refuse, type Phrase } from "../engine/core/text.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import type { RollMode } from "../platform/versions.ts";
import { draftRoll, type Draft, type RollRequest } from "./draft.ts";
import { ownedFigure } from "../documents/parties.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { rollDrafts } from "./roll.ts";

interface JointRoll {
  card: SafehouseMessage;
  /** Who did not roll, and why. */
  leftOut: Phrase[];
}

/** Always in the same order, so that two crowds cannot wait for each other. */
function holdingAll<Result>(uuids: readonly string[], action: () => Promise<Result>): Promise<Result> {
  const [first, ...others] = [...new Set(uuids)].sort();
  return first === undefined ? action() : oneAtATime(first, () => holdingAll(others, action));
}

function leftOut({ by, refusal }: Draft): Phrase[] {
  return refusal ? [phrase("groups.leftOut", { name: by?.name ?? "", reason: refusal })] : [];
}

/** The requests are of one procedure. If nobody can roll, the first one's reason is the refusal. */
export async function rollThoseWhoCan(requests: readonly RollRequest[], rollMode?: RollMode): Promise<JointRoll> {
  const { procedure } = requests[0] ?? refuse("nobodyToRoll");
  const uuids = requests.map(({ who }) => ownedFigure(who).actor.uuid);
  return holdingAll(uuids, async () => {
    const drafts = requests.map(draftRoll);
    const able = drafts.filter(({ refusal }) => !refusal);
    if (able.length === 0 && drafts[0]?.refusal) throw new Refusal(drafts[0].refusal);
    return { card: await rollDrafts(able, procedure, rollMode), leftOut: drafts.flatMap(leftOut) };
  });
}
