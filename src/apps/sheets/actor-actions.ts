// What the buttons of an actor's sheet do.
import type { Choices } from "../../engine/core/form.ts";
import { phrase, refuse } from "../../engine/core/text.ts";
import { changeSeat, disembark } from "../../actions/crew.ts";
import { requestFor } from "../../actions/items.ts";
import { dropLasting } from "../../actions/lasting.ts";
import { refreshLuck } from "../../actions/refresh.ts";
import { reload } from "../../actions/reload.ts";
import { roll } from "../../actions/roll.ts";
import { dismiss } from "../../actions/dismissals.ts";
import { spendService } from "../../actions/summons.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import type { SafehouseItem } from "../../documents/item.ts";
import { figureOf } from "../../documents/parties.ts";
import { openBuilder, openLedger } from "../builder/index.ts";
import { openRollDialog } from "../roll-dialog.ts";
import { rollOrAsk } from "../use-item.ts";
import { buttonAt } from "./board.ts";
import { lastPlaceIn } from "./drops.ts";
import { stored } from "./inputs.ts";
import type { Monitor } from "./layout.ts";
import { actorLayout, itemLayout, typeName } from "./layouts.ts";
import type { Action } from "./events.ts";
import { askToChoose, askToDelete } from "./questions.ts";
import { inTurn, saveValue } from "./saving.ts";

/** The id of the item whose row holds an element. */
export function rowOf(element: HTMLElement): string | undefined {
  return element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
}

export function itemAt(actor: SafehouseActor, element: HTMLElement): SafehouseItem {
  return actor.items.get(rowOf(element) ?? "") ?? refuse("itemGone");
}

function monitorAt(actor: SafehouseActor, path: string): Monitor | undefined {
  const { monitors, tabs } = actorLayout(actor);
  const all = [...monitors, ...tabs.flatMap(({ overview }) => overview?.monitors ?? [])];
  return all.find((monitor) => `system.${monitor.path}` === path);
}

export async function saveOnActor(actor: SafehouseActor, path: string, value: unknown): Promise<void> {
  const { reading, gauge, length = 0 } = monitorAt(actor, path) ?? {};
  if (gauge) return saveValue(actor, path, length - Number(value));
  await (reading ? actor.updateSystem(reading.filling(Number(value))) : saveValue(actor, path, value));
}

export async function show(document: SafehouseActor | SafehouseItem | undefined): Promise<void> {
  const sheet = document?.sheet as foundry.applications.api.ApplicationV2 | null | undefined;
  await sheet?.render({ force: true });
}

export const ACTOR_ACTIONS: Record<string, Action<SafehouseActor>> = {
  rollTest: (who, { dataset: { procedure = "test", subject = "" } }, event) =>
    rollOrAsk({ who, procedure, subject }, event),

  rollItem(actor, button, event) {
    const request = requestFor(itemAt(actor, button));
    const variant = JSON.parse(button.dataset.choices ?? "{}") as Choices;
    return rollOrAsk({ ...request, choices: { ...request.choices, ...variant } }, event);
  },

  async rollUntrained(who, { dataset: { type = "" } }) {
    const { untrained } = itemLayout({ type });
    const owned = who.items.filter((item) => item.type === type).map(({ system }) => system);
    const subject = untrained && (await askToChoose(untrained.label, phrase("dialog.roll"), untrained.subjects(owned)));
    if (subject) await openRollDialog({ who, procedure: "test", subject });
  },

  attack: (actor, button) => roll(requestFor(itemAt(actor, button))),

  askAttack: (actor, button) => openRollDialog(requestFor(itemAt(actor, button))),

  async reload(actor, button) {
    const weapon = itemAt(actor, button);
    const spares = itemLayout(weapon).weapon?.spares?.(weapon.system) ?? [];
    if (spares.length < 2) return reload(weapon, spares[0]?.value);
    const box = await askToChoose(phrase("sheet.reloadNamed", { name: weapon.name }), phrase("sheet.reload"), spares);
    if (box) await reload(weapon, box);
  },

  /** Fills a monitor up to a box. The last filled box clears instead. */
  mark: (actor, { dataset: { monitor = "", box } }) =>
    inTurn(() => {
      const { scattered } = actorLayout(actor).monitors.find(({ path }) => path === monitor) ?? {};
      if (scattered) return actor.updateSystem(scattered.toggling(Number(box)));
      const filled = monitorAt(actor, `system.${monitor}`)?.reading?.filled ?? stored(actor, monitor);
      return saveOnActor(actor, `system.${monitor}`, Number(box) - (filled === Number(box) ? 1 : 0));
    }),

  press(actor, { dataset: { key = "" } }, event) {
    const boards = actorLayout(actor).tabs.flatMap((tab) => tab.boards?.() ?? []);
    return (buttonAt(boards, key) ?? refuse("notAllowed")).run(event);
  },

  toggleStatus: (actor, { dataset: { status = "" } }) => inTurn(() => actor.toggleStatusEffect(status)),

  openBuilder,

  openLedger,

  refreshLuck: (actor) => refreshLuck([actor]),

  async getMore(actor, { dataset: { poolId } }) {
    const { more } = actorLayout(actor).pools.find(({ id }) => id === poolId) ?? {};
    await more?.run();
  },

  dropLasting: (actor, { dataset: { card = "" } }) => dropLasting(actor, card),

  showServant: (_actor, { dataset: { servant = "" } }) => show(figureOf(servant)?.actor),

  spendService: (_actor, { dataset: { servant = "" } }) => spendService(servant),

  async dismiss(_actor, { dataset: { servant = "" } }) {
    if (await askToDelete(figureOf(servant)?.actor.name ?? refuse("actorGone"))) await dismiss(servant);
  },

  showCrew: (_vehicle, { dataset: { member = "" } }) => show(figureOf(member)?.actor),

  changeSeat: (vehicle, { dataset: { member = "", seat = "" } }) => inTurn(() => changeSeat(vehicle, member, seat)),

  disembark: (vehicle, { dataset: { member = "" } }) => inTurn(() => disembark(vehicle, member)),

  async createItem(actor, { dataset: { type = "" } }) {
    const data = { name: typeName("Item", type), type, sort: lastPlaceIn(actor) } as Item.CreateData;
    await show((await actor.createEmbeddedDocuments("Item", [data]))?.[0]);
  },

  pickItem: async (actor, { dataset }) => (await import("./picking.ts")).pickItem(actor, dataset.onTab),

  pickRowToMove: async (actor, { dataset }) => (await import("./picking.ts")).pickRowToMove(actor, dataset.onTab),

  pickShortcut: async (actor) => (await import("./picking.ts")).pickShortcut(actor),

  pickCrew: async (vehicle) => (await import("./picking.ts")).pickCrew(vehicle),

  async remedy(actor, button) {
    const item = itemAt(actor, button);
    const remedy = itemLayout(item).remedy?.(item.system);
    if (remedy) await ("run" in remedy ? remedy.run() : inTurn(() => item.updateSystem(remedy.changes)));
  },

  showItem: (actor, button) => show(itemAt(actor, button)),

  async deleteItem(actor, button) {
    const { id, name } = itemAt(actor, button);
    if (await askToDelete(name)) await actor.items.get(id ?? "")?.delete();
  },
};
