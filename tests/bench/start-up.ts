// What a player's browser fetches as a world opens, before and after anyone has played in it.
import { downloadOf } from "../support/download.ts";
import { timeMacro } from "./exchange.ts";
import { addStopwatch } from "./stage.ts";
import { placeCast } from "./world-size.ts";

export async function startUpRows(table, ruleset) {
  const gm = await table.join("gm");
  await addStopwatch(gm);
  await gm.evaluate((id) => game.settings.set("sr-safehouse", "rules", { format: 1, ruleset: id }), ruleset);
  const weapon = await placeCast(gm, ruleset);
  const rows = [];
  const measure = async (world) => {
    const page = await table.join("player1");
    const { files, bytes } = await downloadOf(page);
    rows.push({
      name: `${ruleset}: fetched at start, ${world}`,
      value: `${Math.round(bytes / 1000)} kB in ${files.length} files`,
    });
    await page.close();
  };
  await measure("with actors on the scene");
  await timeMacro(gm, weapon);
  await measure("with cards in the log too");
  await gm.evaluate(async () => {
    const { id: sceneId, tokens } = game.scenes.current;
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
    await (await Combat.create({ active: true, combatants })).startCombat();
  });
  await measure("in the middle of a fight");
  return rows;
}
