// What the buttons and inputs of an item's sheet do.
import type { SafehouseItem } from "../../documents/item.ts";
import { saveInput, type Action } from "./events.ts";
import { itemLayout } from "./layouts.ts";
import { editList, inTurn, saveValue } from "./saving.ts";
import type { ItemSheetType } from "./foundry-sheets.ts";

export const ITEM_ACTIONS: Record<string, Action<SafehouseItem>> = {
  gmAction: async (item) => itemLayout(item).gmAction?.run(item),
  addRecord: (item, { dataset: { list = "", initial = "" } }) =>
    inTurn(() => editList(item, list, (records) => [...records, JSON.parse(initial)])),
  removeRecord: (item, { dataset: { list = "", index } }) =>
    inTurn(() => editList(item, list, (records) => records.toSpliced(Number(index), 1))),
};

/** False for an input that Foundry's form saves. */
export function saveItemInput(sheet: ItemSheetType, input: HTMLInputElement): boolean {
  const { path, member } = input.dataset;
  if (!path) return false;
  const { item } = sheet;
  void saveInput(sheet, input, (value) =>
    member
      ? editList(item, path, (list) => [...list.filter((other) => other !== member), ...(value ? [member] : [])])
      : saveValue(item, path, value),
  );
  return true;
}
