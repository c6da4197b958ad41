// The ways to "Convert to Unisystem". The converter itself is fetched on first use.
import type { Convertible } from "../../actions/convert.ts";
import { languageKey } from "../../platform/language.ts";
import { explainingRefusals } from "../../platform/notices.ts";
import { menuEntry } from "../../platform/versions.ts";
import { rulesetOfType } from "../../engine/rulesets.ts";

type HeaderControl = foundry.applications.api.ApplicationV2.HeaderControlsEntry;
type MenuHook = (directory: { collection?: { get(id: string): unknown } }, entries: object[]) => void;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      getActorContextOptions: MenuHook;
      getItemContextOptions: MenuHook;
      getFolderContextOptions: MenuHook;
    }
  }
}

const CONTROL = { label: languageKey("uni.convert.title"), icon: "fa-solid fa-right-left" };

export async function openConverter(sources: Convertible | Convertible[]): Promise<void> {
  await (await import("./window.ts")).ConvertWindow.open(sources);
}

function isConvertible(source: unknown): source is Convertible {
  if (source instanceof Folder) return [...source.contents, ...source.getSubfolders()].some(isConvertible);
  return (
    game.user.isGM && (source instanceof Actor || source instanceof Item) && rulesetOfType(source.type)?.id === "sr2"
  );
}

export function onConvert(this: { document: Convertible }): void {
  void explainingRefusals(() => openConverter(this.document));
}

/** For a sheet whose `convert` action is `onConvert`. */
export function convertControls(document: object): HeaderControl[] {
  return isConvertible(document) ? [{ ...CONTROL, action: "convert" }] : [];
}

function entryFor(sourceAt: (row: HTMLElement) => unknown): object {
  const open = (row: HTMLElement): unknown => explainingRefusals(() => openConverter(sourceAt(row) as Convertible));
  return menuEntry(CONTROL, (row) => isConvertible(sourceAt(row)), open);
}

export function registerConverter(): void {
  const forEntries: MenuHook = ({ collection }, entries) => {
    entries.push(
      entryFor((row) => collection?.get(row.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId ?? "")),
    );
  };
  Hooks.on("getActorContextOptions", forEntries);
  Hooks.on("getItemContextOptions", forEntries);
  Hooks.on("getFolderContextOptions", (_directory, entries) => {
    entries.push(
      entryFor((row) => game.folders.get(row.closest<HTMLElement>("[data-folder-id]")?.dataset.folderId ?? "")),
    );
  });
}
