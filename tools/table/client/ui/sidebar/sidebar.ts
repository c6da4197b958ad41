import { CONFIG, ui } from "../../state.ts";
import { element, find, icon } from "../dom.ts";
import { ChatLog } from "./chat.ts";
import { CombatTracker } from "./combat.ts";
import { CompendiumDirectory } from "./compendia.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./directories.ts";
import { Settings } from "./settings.ts";
import type { AbstractSidebarTab } from "./tab.ts";

export const SIDEBAR_TABS = [
  { tabClass: ChatLog, label: "Chat", glyph: "fa-comments" },
  { tabClass: CombatTracker, label: "Combat", glyph: "fa-hand-fist" },
  { tabClass: ActorDirectory, label: "Actors", glyph: "fa-user" },
  { tabClass: ItemDirectory, label: "Items", glyph: "fa-suitcase" },
  { tabClass: JournalDirectory, label: "Journal", glyph: "fa-book-open" },
  { tabClass: CompendiumDirectory, label: "Compendia", glyph: "fa-book-atlas" },
  { tabClass: Settings, label: "Settings", glyph: "fa-gears" },
];

/** Builds each tab from the class in `CONFIG.ui`, which a system may have replaced. */
export async function renderSidebar(): Promise<void> {
  const nav = find("#sidebar").appendChild(element("nav", { id: "sidebar-tabs", role: "tablist" }));
  const tabs = SIDEBAR_TABS.map(({ tabClass: { tabName }, label, glyph }) => {
    const tab = new (CONFIG.ui[tabName] as typeof AbstractSidebarTab)();
    const attributes = { type: "button", role: "tab", id: `${tabName}-tab`, "aria-controls": tabName };
    const button = nav.appendChild(element("button", attributes, icon(`fa-solid ${glyph}`), label));
    button.addEventListener("click", () => tab.activate());
    button.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      void tab.renderPopout();
    });
    return (ui[tabName] = tab);
  });
  // A tab that fails has reported its fault, and must not take the others with it.
  await Promise.allSettled(tabs.map((tab) => tab.render({ force: true })));
  tabs[0]?.activate();
}
