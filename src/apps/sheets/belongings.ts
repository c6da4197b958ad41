// The parts of item layouts that the editions share.
import { phrase } from "../../engine/core/text.ts";
import type { Column, FieldSpec, Group, ItemLayout } from "./layout.ts";

interface Named {
  parent: { name: string };
}

/** A dropped item repeats one of the same name. */
export const SAME_NAME = {
  matches: (owned: Named, dropped: Named): boolean => owned.parent.name === dropped.parent.name,
};

/** It then adds to that one's quantity. */
export const SAME_STACK = { ...SAME_NAME, quantity: "quantity" };

/** An item's field as a column of an actor's list, where it can be edited. */
export function fieldColumn(ruleset: string, path: string): Column<object> {
  return { label: phrase(`${ruleset}.item.FIELDS.${path}.label`), path };
}

/** What differs between the editions' layouts of anything that is bought and has effects. */
interface Goods<Model> {
  ruleset: string;
  details(...fields: (string | FieldSpec)[]): Group;
  editors: Group[];
  summary: NonNullable<ItemLayout<Model>["summary"]>;
}

export function wareLayout<Model extends { essence: number }>(goods: Goods<Model>): ItemLayout<Model> {
  const { ruleset, editors, summary } = goods;
  return {
    heading: phrase("sheet.tab.ware"),
    groups: [goods.details("essence", "rating"), ...editors],
    columns: [{ label: phrase(`${ruleset}.sheet.essence`), value: ({ essence }) => essence }],
    inUse: { path: "equipped", label: phrase(`${ruleset}.sheet.switchedOn`) },
    summary,
  };
}

/** `fields` are those that the edition's gear has beside its quantity. */
export function gearLayout<Model extends Named>(goods: Goods<Model>, ...fields: string[]): ItemLayout<Model> {
  const { ruleset, editors, summary } = goods;
  return {
    heading: phrase("sheet.otherGear"),
    groups: [goods.details("quantity", ...fields), ...editors],
    columns: [fieldColumn(ruleset, "quantity")],
    inUse: { path: "equipped" },
    summary,
    repeats: SAME_STACK,
  };
}
