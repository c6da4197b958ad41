// An actor's items of one type.
import type { SafehouseActor } from "../../documents/actor.ts";
import type { SafehouseItem } from "../../documents/item.ts";
import { inSheetOrder } from "../../models/equipment.ts";
import { rollOfItem } from "../../models/roles.ts";
import { say, translate } from "../../platform/language.ts";
import { inputView, schemaField, type InputView } from "./inputs.ts";
import type { FieldSpec, ItemLayout } from "./layout.ts";
import { itemLayout, typeName } from "./layouts.ts";
import { mountedOn, mountField } from "./mounts.ts";
import { weaponView } from "./weapon-view.ts";

/** A column's heading is out of a screen reader's reach, so each input also names its row. */
function cellInput(item: SafehouseItem, spec: FieldSpec): InputView {
  const input = inputView(item, spec);
  return { ...input, hint: undefined, label: translate("sheet.ofItem", { label: input.label, name: item.name }) };
}

function rowView(item: SafehouseItem, layout: ItemLayout): object {
  const { id, name, img, system } = item;
  const mount = mountField(item);
  const inUse = layout.inUse && cellInput(item, layout.inUse);
  const weapon = layout.weapon?.applies?.(system) === false ? undefined : layout.weapon;
  const extras = weapon ? mountedOn(item).map((accessory) => accessory.name) : [];
  const remedy = layout.remedy?.(system);
  return {
    id,
    name,
    img,
    inUse,
    idle: inUse?.value === false,
    rolls: rollOfItem(item) !== undefined && !weapon,
    summary: [...(layout.summary?.(system) ?? []).map(say), ...extras].join(" · "),
    variants: layout.variants?.(system).map(({ label, value, choices }) => ({
      label: say(label),
      value,
      choices: JSON.stringify(choices),
    })),
    remedy: remedy && say(remedy.label),
    mount: mount && cellInput(item, mount),
    cells: layout.columns?.map((column) =>
      "path" in column ? { input: cellInput(item, column) } : { text: say(column.value(system)) },
    ),
    weapon: weapon && weaponView(item, weapon),
  };
}

/** More rows than the window has room for. */
const SCREENFUL = { weapons: 6, others: 28 };

type ListView = { cutShort: boolean; rows: object[] } & Record<string, unknown>;

function listView(actor: SafehouseActor, type: string, opening: boolean): ListView {
  const layout = itemLayout({ type });
  const items = inSheetOrder(actor.items.filter((item) => item.type === type));
  const [first] = items;
  const drawn = opening ? items.slice(0, layout.weapon ? SCREENFUL.weapons : SCREENFUL.others) : items;
  return {
    type,
    cutShort: drawn.length < items.length,
    idle: items.length === 0 && !layout.untrained,
    kind: typeName("Item", type),
    heading: say(layout.heading),
    create: translate("sheet.create", { type: typeName("Item", type) }),
    untrained: layout.untrained && say(layout.untrained.label),
    compact: layout.compact,
    mountHeading: first && layout.mount && schemaField(first, layout.mount.path).label,
    columns: first && !layout.compact && layout.columns?.map(({ label }) => say(label)),
    rows: drawn.map((item) => rowView(item, layout)),
  };
}

/** A list that is cut short fills the window, so those below it wait with the rest of its rows. */
export function listViews(actor: SafehouseActor, types: readonly string[], opening: boolean): ListView[] {
  const lists: ListView[] = [];
  for (const type of types) if (!lists.at(-1)?.cutShort) lists.push(listView(actor, type, opening));
  return lists;
}
