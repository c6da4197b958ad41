// An actor's layout, made ready for the templates.
import type { SafehouseActor } from "../../documents/actor.ts";
import { careerOf } from "../../models/career.ts";
import { say, translate } from "../../platform/language.ts";
import { DOWN, STATUSES } from "../../platform/statuses.ts";
import { boardView } from "./board.ts";
import { crewView } from "./crew-view.ts";
import { inputView, stored, textView, type InputView } from "./inputs.ts";
import type { Monitor, Overview, Pool, Rating, RollButton, Tab, Tile } from "./layout.ts";
import { actorLayout } from "./layouts.ts";
import { listViews } from "./list-view.ts";
import { upkeepView } from "./upkeep-view.ts";

const NOTES = "notes";

/** How many boxes a line of a monitor holds. */
const LINE = { usual: 10, longest: 14 };

/** Monitors that stand together have boxes of one size, and the longest breaks into even lines. */
function boxesInLine(monitors: Monitor[]): number {
  const longest = Math.max(LINE.usual, ...monitors.flatMap(({ gauge, length }) => (gauge ? [] : length)));
  return Math.max(LINE.usual, Math.ceil(longest / Math.ceil(longest / LINE.longest)));
}

export function tileView({ label, value, hint = "", alarming }: Tile): object {
  return { label: say(label), value: say(value), hint: say(hint), alarming };
}

export function boxesFilled(actor: SafehouseActor, { path, reading }: Pick<Monitor, "path" | "reading">): number {
  return reading?.filled ?? Number(stored(actor, path));
}

function gaugeView(actor: SafehouseActor, { path, label, length, tone }: Monitor): object {
  const left = length - Number(stored(actor, path));
  const input = { ...inputView(actor, { path, label }), value: left, number: { max: length, whole: true } };
  return { label: say(label), length, tone, input, gauge: { percent: Math.max(0, Math.round((100 * left) / length)) } };
}

function monitorView(actor: SafehouseActor, { path, length, tone, marks, overflow = 0, ...monitor }: Monitor): object {
  if (monitor.gauge) return gaugeView(actor, { path, length, tone, marks, ...monitor });
  const label = say(monitor.label);
  const { scattered, most } = monitor;
  const filled = boxesFilled(actor, { path, reading: monitor.reading });
  const boxes = Array.from({ length: filled < length ? length : length + overflow }, (_, index) => {
    const box = index + 1;
    const mark = say(marks[box] ?? "");
    const name = scattered
      ? translate("sheet.box", { label, box: mark })
      : `${translate("sheet.box", { label, box })} ${mark}`.trim();
    return { box, mark, name, filled: scattered?.filled.includes(box) ?? box <= filled, spare: box > length };
  });
  const typed = inputView(actor, { path, label: translate("sheet.boxesFilled", { label }) });
  const input = { ...typed, value: filled, number: { ...typed.number, ...(most && { max: most }), whole: true } };
  const over = filled > length && translate("sheet.overflow", { count: filled - length });
  return {
    path,
    label,
    length,
    tone,
    boxes,
    input,
    over,
    scattered: Boolean(scattered),
    legend: say(scattered?.legend ?? ""),
  };
}

function monitorViews(actor: SafehouseActor, monitors: Monitor[]): object[] {
  return monitors.map((monitor) => ({ ...monitorView(actor, monitor), inLine: boxesInLine(monitors) }));
}

function poolView(actor: SafehouseActor, { id, left, total, totalPath, leaving, luck, ...pool }: Pool): object {
  const label = say(pool.label);
  const leftInput: InputView = {
    key: `pool.${id}`,
    pool: id,
    label: translate("sheet.poolLeft", { label }),
    value: left,
    number: { min: 0, max: total, whole: true },
  };
  return {
    label,
    left,
    total,
    id,
    capped: total !== undefined,
    more: pool.more && actor.isOwner && say(pool.more.label),
    leftInput: leaving && leftInput,
    totalInput: totalPath && inputView(actor, { path: totalPath, label: translate("sheet.poolTotal", { label }) }),
    refresh: luck && game.user.isGM && translate("sheet.refresh", { label }),
  };
}

function ratingView(actor: SafehouseActor, { subject, label, value, natural = value, path }: Rating): object {
  const input = path && inputView(actor, { path, label });
  return { subject, label: say(label), value, natural, input, augmented: natural !== value };
}

/** Those on offer, and any other that a card has left, so that it can be switched off. */
function statusesOn(actor: SafehouseActor, offered: readonly string[]): string[] {
  return STATUSES.filter((id) => offered.includes(id) || (actor.statuses.has(id) && !DOWN.includes(id)));
}

function buttonView(button: RollButton): object {
  return { ...button, label: say(button.label), hint: say(button.hint ?? "") };
}

function overviewView(actor: SafehouseActor, { label, tiles, fields, monitors, buttons, text }: Overview): object {
  return {
    label: say(label),
    tiles: tiles.map(tileView),
    fields: fields.map((spec) => inputView(actor, spec)),
    monitors: monitorViews(actor, monitors),
    buttons: buttons.map(buttonView),
    text: text && say(text),
  };
}

/** Only the open tab's lists are drawn and, while the window is `opening`, only the rows that could be in view. */
export async function actorView(
  actor: SafehouseActor,
  chosenTab: string | null | undefined,
  opening: boolean,
): Promise<object> {
  const layout = actorLayout(actor);
  const tabs: Tab[] = [...layout.tabs, { id: NOTES, label: translate("sheet.notes"), icon: "fa-pen-nib", lists: [] }];
  const open = tabs.find(({ id }) => id === chosenTab) ?? tabs[0];
  const lists = listViews(actor, open?.lists ?? [], opening);
  return {
    header: layout.header.map((spec) => inputView(actor, spec)),
    career: actor.isOwner && careerOf(actor),
    tiles: layout.tiles.map(tileView),
    monitors: monitorViews(actor, layout.monitors),
    pools: layout.pools.map((pool) => poolView(actor, pool)),
    spending: layout.spending?.map(buttonView),
    ratings: layout.ratings.map(({ label, rows }) => ({
      label: say(label),
      rows: rows.map((rating) => ratingView(actor, rating)),
    })),
    buttons: layout.buttons?.map(buttonView),
    statuses: statusesOn(actor, layout.statuses).map((id) => ({
      id,
      label: translate(`status.${id}`),
      on: actor.statuses.has(id),
    })),
    tabs: tabs.map((tab) => ({ ...tab, label: say(tab.label), open: tab === open })),
    openTab: open?.id,
    overview: open?.overview && overviewView(actor, open.overview),
    boards: open?.boards?.().map((board) => boardView(actor, board)),
    crew: open === tabs[0] && crewView(actor),
    upkeep: (open === tabs[0] || open?.upkeep) && upkeepView(actor),
    lists: lists.filter(({ idle }) => !idle),
    mayReorder: lists.some(({ rows }) => rows.length > 1),
    // Lists with nothing in them share one line.
    additions: lists.filter(({ idle }) => idle),
    text: await textView(actor, NOTES),
    hideText: open?.id !== NOTES,
  };
}
