import { expect, it } from "vitest";
import { heldBy, openAndClose } from "../support/memory.ts";
import { SAMURAI } from "../support/play.ts";
import { useTable } from "../support/table.ts";

const table = useTable({ demo: true });

it("keeps nothing of a sheet that is opened and closed", async () => {
  const gm = await table().join("gm");
  await gm.evaluate(() => {
    globalThis.hooksHeld = 0;
    for (const [name, change] of Object.entries({ on: 1, off: -1 })) {
      const original = Hooks[name].bind(Hooks);
      Hooks[name] = (...args) => ((globalThis.hooksHeld += change), original(...args));
    }
  });
  const heldAfter = async (openings) => {
    await openAndClose(gm, SAMURAI, openings);
    await table().settle();
    const hooks = await gm.evaluate(() => hooksHeld);
    return { ...(await heldBy(gm)), hooks };
  };
  const before = await heldAfter(5);
  const after = await heldAfter(20);

  expect(after.hooks).toBe(before.hooks);
  expect(after.listeners).toBeLessThanOrEqual(before.listeners);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
});
