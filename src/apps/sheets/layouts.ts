import type { Ruleset } from "../../engine/core/ruleset.ts";
import { loadPlaybooks, rulesetOfType } from "../../engine/rulesets.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import type { ActorLayout, ItemLayout, Layouts } from "./layout.ts";

const SOURCES: Record<string, () => Promise<Layouts>> = {
  sr2: async () => (await import("./sr2/index.ts")).sr2Layouts,
  sr4: async () => (await import("./sr4/index.ts")).sr4Layouts,
  uni: async () => (await import("./uni/index.ts")).uniLayouts,
};

const ACTOR_LAYOUTS: Layouts["actors"] = {};
export const ITEM_LAYOUTS: Layouts["items"] = {};

const loaded = new Set<Ruleset>();

async function load(ruleset: Ruleset): Promise<void> {
  const [layouts] = await Promise.all([SOURCES[ruleset.id]?.(), loadPlaybooks(ruleset)]);
  Object.assign(ACTOR_LAYOUTS, layouts?.actors);
  Object.assign(ITEM_LAYOUTS, layouts?.items);
  loaded.add(ruleset);
}

/** Fetches what a sheet needs to show these documents: their rulesets' layouts, and how their rolls are made. */
export async function loadLayouts(...documents: { type: string }[]): Promise<void> {
  const needed = [...new Set(documents.flatMap(({ type }) => rulesetOfType(type) ?? []))];
  await Promise.all(needed.filter((ruleset) => !loaded.has(ruleset)).map(load));
}

function layoutIn<Layout>(layouts: Record<string, Layout>, type: string): Layout {
  const layout = layouts[type];
  if (!layout) throw new Error(`The type ${type} has no sheet layout.`);
  return layout;
}

export function actorLayout({ type, system }: SafehouseActor): ActorLayout {
  return layoutIn(ACTOR_LAYOUTS, type)(system as never);
}

export function itemLayout({ type }: { type: string }): ItemLayout {
  return layoutIn(ITEM_LAYOUTS, type);
}

export function typeName(documentName: string, type: string): string {
  return game.i18n.localize(`TYPES.${documentName}.${type}`);
}
