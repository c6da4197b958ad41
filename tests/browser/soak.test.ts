import { expect, it } from "vitest";
import { MISHAPS } from "../soak/mishaps.ts";
import { soak } from "../soak/soak.ts";
import { useTable } from "../support/table.ts";

const COVERED = ["audited rounds", "attacks by spell", "scenes with damage.hitLocation", "scenes with sr4.damage"];

const table = useTable({ generation: 13 });

it("keeps every sheet true to the cards through each mishap", { timeout: 600_000 }, async () => {
  const { counts, faults } = await soak(table(), { seed: 1, exchanges: 20, perScene: 3 });
  expect(faults).toEqual([]);
  expect(Object.keys(counts)).toEqual(expect.arrayContaining([...Object.keys(MISHAPS), ...COVERED]));
});
