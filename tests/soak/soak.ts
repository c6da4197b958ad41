// Plays seeded exchanges among four users while things go wrong, and audits each scene.
import type { Table } from "../support/launch-table.ts";
import { Chance } from "./chance.ts";
import { MISHAPS } from "./mishaps.ts";
import { createCast } from "./page.ts";
import { Players } from "./players.ts";
import { Scene } from "./scene.ts";

const RULESETS = ["sr2", "sr4", "uni"];

/** In turn. Their number shares no factor with a scene's length, so each falls in every ruleset. */
const ARMS = ["gun", "spell", "blade", "gun", "grenade", "spell", "gun"];

/** Earlier scenes stay in the log this long, where a reload could apply them again. */
const SCENES_IN_THE_LOG = 3;

export interface SoakOptions {
  seed: number;
  exchanges: number;
  /** Attacks tried between two audits. */
  perScene: number;
  onScene?(played: number, faults: string[]): void;
}

/** Each mishap once, so that a short run meets them all, and then each by its share. */
function* mishapsInTurn(chance: Chance): Generator<string | undefined> {
  yield* chance.shuffled(Object.keys(MISHAPS));
  const deck = Object.entries(MISHAPS).flatMap(([name, { share }]) => Array(share).fill(name));
  for (;;) yield* chance.shuffled(Array.from({ length: 200 }, (_, index) => deck[index]));
}

/** Gives how often each thing happened, and the faults: wrong numbers, and errors that no mishap caused. */
export async function soak(table: Table, { seed, exchanges, perScene, onScene }: SoakOptions) {
  const chance = new Chance(seed);
  const players = new Players(table, chance);
  const counts: Record<string, number> = { exchanges: 0 };
  const count = (what: string, amount = 1) => void (counts[what] = (counts[what] ?? 0) + amount);
  const faults: string[] = [];
  const mishaps = mishapsInTurn(chance);
  let attempts = 0;
  let mishap = mishaps.next().value;
  await players.gather();
  await players.gm.evaluate(createCast);

  for (let number = 0; counts.exchanges < exchanges; number++) {
    const [ruleset, inCombat] = [RULESETS[number % RULESETS.length], number % 2 === 0];
    if (number % SCENES_IN_THE_LOG === 0)
      await players.gm.evaluate(
        async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))),
      );
    const scene = new Scene({ table, players, chance, count }, ruleset);
    await scene.open(inCombat, number % 4 < 2);
    for (let tried = 0; tried < perScene && counts.exchanges < exchanges; tried++) {
      const posted = await scene.exchange(ARMS[attempts++ % ARMS.length], MISHAPS[mishap]);
      count("exchanges", posted);
      count(`${ruleset} ${inCombat ? "in" : "out of"} combat`, posted);
      if (posted === 0) {
        count("attacks not posted");
        continue;
      }
      if (mishap) count(mishap);
      mishap = mishaps.next().value;
      // Somebody must be left to run the game.
      if (mishap === "GM leaves") await players.join("assistant");
    }
    await players.gather();
    const wrong = await scene.audit();
    const errors = (await table.takeProblems()).filter((text) => !text.includes("could not save"));
    const found = [...wrong, ...errors].map((fault) => `Scene ${number} (${ruleset}): ${fault}`);
    faults.push(...found);
    table.resetWrites();
    count("audits");
    onScene?.(counts.exchanges, found);
  }
  return { counts, faults };
}
