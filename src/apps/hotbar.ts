import { SafehouseItem } from "../documents/item.ts";
import { rollOfItem } from "../models/roles.ts";
import { SYSTEM_ID } from "../platform/paths.ts";

/** The drag data of a test that is no item, such as an attribute. */
export interface TestDrag {
  type: `${typeof SYSTEM_ID}.test`;
  actor: string;
  subject: string;
  name: string;
  img: string;
}

interface Shortcut {
  name: string;
  img: string;
  command: string;
}

export function testShortcut({ actor, subject, name, img }: Omit<TestDrag, "type">): Shortcut {
  return { name, img, command: `await game.system.api.askTest(${JSON.stringify(actor)}, ${JSON.stringify(subject)});` };
}

export function itemShortcut(item: SafehouseItem): Shortcut | undefined {
  if (!item.actor || !rollOfItem(item)) return undefined;
  return { name: item.name, img: item.img ?? "", command: `await game.system.api.use(${JSON.stringify(item.uuid)});` };
}

function shortcutFor(data: { type?: string; uuid?: string }): Shortcut | undefined {
  if (data.type === `${SYSTEM_ID}.test`) return testShortcut(data as TestDrag);
  const item: unknown = data.type === "Item" && fromUuidSync(data.uuid as `Item.${string}`, { strict: false });
  return item instanceof SafehouseItem ? itemShortcut(item) : undefined;
}

/** False when no macro could be made. */
export async function assign(shortcut: Shortcut, slot: number): Promise<boolean> {
  const existing = game.macros.find((macro) => macro.isAuthor && macro.command === shortcut.command);
  const macro = existing ?? (await Macro.create({ ...shortcut, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
  return Boolean(macro);
}

export function watchHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const shortcut = shortcutFor(data);
    if (shortcut) void assign(shortcut, Number(slot));
    // Foundry makes its own macro unless it is told at once not to.
    return shortcut === undefined;
  });
}
