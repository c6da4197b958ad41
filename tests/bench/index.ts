// `npm run bench`, or `npm run bench -- <word>` for the parts whose name has that word in it.
import { cpus } from "node:os";
import { prepareRelease } from "../support/global-setup.ts";
import { launchTable } from "../support/launch-table.ts";
import { ATTACKS } from "./attacks.ts";
import { blastRows } from "./blast.ts";
import { careerRows } from "./career.ts";
import { choiceRows } from "./choices.ts";
import { attackRows } from "./exchange.ts";
import { gmToolRows } from "./gm-tools.ts";
import { batchRows, readingRows } from "./import.ts";
import { labRows } from "./lab.ts";
import { oddsTimings } from "./odds.ts";
import { orderRows } from "./orders.ts";
import { startUpRows } from "./start-up.ts";
import { spiritRows } from "./spirits.ts";
import { matrixRows } from "./matrix.ts";
import { worldSizeRows } from "./world-size.ts";
import { conversionRows } from "./convert.ts";

const release = await prepareRelease();

/** Each part gets a world of its own, empty unless one is given. */
function atTable(measure, saved?) {
  return async () => {
    const table = await launchTable({ ...release, saved });
    try {
      return await measure(table);
    } finally {
      await table.close();
    }
  };
}

function inEachRuleset(part, measure) {
  return Object.fromEntries(
    ["sr2", "sr4", "uni"].map((id) => [`${part}, ${id}`, atTable((table) => measure(table, id, atTable))]),
  );
}

const PARTS = {
  Odds: oddsTimings,
  "Following a choice": atTable(choiceRows),
  "Rules lab": atTable(labRows),
  ...inEachRuleset("World size", worldSizeRows),
  "Blast on a crowd": atTable(blastRows),
  "Second-edition Matrix": atTable(matrixRows),
  "Second-edition career": atTable(careerRows),
  "Second-edition spirit": atTable(spiritRows),
  "GM tools": atTable(gmToolRows),
  "Requests, links and direct damage": atTable(orderRows),
  "Unisystem conversion": atTable(conversionRows),
  "Import: reading": readingRows,
  "Import: a batch": atTable(batchRows),
  ...inEachRuleset("Start-up", startUpRows),
  ...Object.fromEntries(ATTACKS.map((attack) => [attack.name, atTable((table) => attackRows(table, attack))])),
};

try {
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}. Times are medians.\n`);
  console.log("| Measure | Result |\n| --- | --- |");
  for (const [part, measure] of Object.entries(PARTS)) {
    if (!part.toLowerCase().includes((process.argv[2] ?? "").toLowerCase())) continue;
    for (const { name, ms, value } of await measure())
      console.log(`| ${name} | ${value ?? `${Number(ms.toPrecision(2))} ms`} |`);
  }
} finally {
  await release.remove();
}
