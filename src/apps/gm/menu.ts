// The GM's tools, as buttons at the foot of the Actors tab.
import { translate } from "../../platform/language.ts";
import { explainingRefusals } from "../../platform/notices.ts";
import { loadPlaybooksInUse } from "../../actions/playbooks.ts";
import { GM_TOOLS, type GmTool } from "./tools.ts";

export function buttonFor(tool: GmTool): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    innerHTML: `<i class="fa-solid ${tool.icon}" inert></i>`,
  });
  button.append(translate(tool.label));
  button.addEventListener("click", () => void explainingRefusals(() => loadPlaybooksInUse().then(() => tool.open())));
  return button;
}

/** A GM who folds the tools away finds them so when the tab is next drawn. */
let open = true;

/** The tab is drawn again whenever an actor changes, and may keep its footer. */
function addMenu(tab: HTMLElement): void {
  if (!game.user.isGM || tab.querySelector(".sh-gm-tools")) return;
  const title = translate("gmTools.title");
  const menu = Object.assign(document.createElement("details"), { className: "sh-gm-tools", ariaLabel: title, open });
  const buttons = document.createElement("div");
  buttons.append(...GM_TOOLS.map(buttonFor));
  menu.append(Object.assign(document.createElement("summary"), { textContent: title }), buttons);
  menu.addEventListener("toggle", () => (open = menu.open));
  (tab.querySelector(".directory-footer") ?? tab).append(menu);
}

export function registerGmTools(): void {
  Hooks.on("renderActorDirectory", (_tab, element) => addMenu(element));
}
