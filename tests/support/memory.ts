// What a page holds on to.

export function openAndClose(page, name, times) {
  return page.evaluate(
    async ([wanted, count]) => {
      const { sheet } = game.actors.getName(wanted);
      for (let time = 0; time < count; time++) await (await sheet.render({ force: true })).close({ animate: false });
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    },
    [name, times],
  );
}

/** After a collection: the bytes of JavaScript's objects and of compiled code, and the DOM's nodes and listeners. */
export async function heldBy(page) {
  const session = await page.context().newCDPSession(page);
  let text = "";
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => (text += chunk));
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.takeHeapSnapshot");
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  await session.detach();

  const { snapshot, nodes: heap } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = { objects: 0, code: 0 };
  for (let at = 0; at < heap.length; at += fields.length) {
    const type = types[0][heap[at + fields.indexOf("type")]];
    // "native" and "hidden" are the browser's own records, such as its timings.
    if (!["native", "hidden"].includes(type))
      bytes[type === "code" ? "code" : "objects"] += heap[at + fields.indexOf("self_size")];
  }
  return { ...bytes, nodes, listeners };
}
