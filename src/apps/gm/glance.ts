// A character at a glance. It is read from their sheet's layout, so it serves every ruleset.
import type { SafehouseActor } from "../../documents/actor.ts";
import { inSheetOrder } from "../../models/equipment.ts";
import { say, translate } from "../../platform/language.ts";
import { STATUSES } from "../../platform/statuses.ts";
import { boxesFilled } from "../sheets/actor-view.ts";
import { stored } from "../sheets/inputs.ts";
import type { ActorLayout } from "../sheets/layout.ts";
import { ITEM_LAYOUTS } from "../sheets/layouts.ts";

/** For the `safehouse.gauges` partial. */
interface Gauge {
  label: string;
  reading: string;
  percent: number;
  tone: string;
  alarming: boolean;
}

function gauge(label: string, value: number, total: number, tone: string, alarming: boolean): Gauge {
  const percent = total > 0 ? Math.max(0, Math.min(100, Math.round((100 * value) / total))) : 0;
  return { label, reading: translate("team.outOf", { value, total }), percent, tone, alarming };
}

export function woundGauges(actor: SafehouseActor, { monitors }: ActorLayout): Gauge[] {
  return monitors.map((monitor) => {
    const filled = boxesFilled(actor, monitor);
    const shown = monitor.gauge ? monitor.length - filled : filled;
    return gauge(say(monitor.label), shown, monitor.length, monitor.tone, filled >= monitor.length);
  });
}

export function poolGauges({ pools }: ActorLayout): Gauge[] {
  const held = pools.filter(({ total }) => total !== 0);
  return held.map(({ label, left, total }) => {
    const shown = gauge(say(label), left, total ?? left, "pool", left <= 0);
    return total === undefined ? { ...shown, reading: say(left) } : shown;
  });
}

export function ammunitionGauges(actor: SafehouseActor): Gauge[] {
  return inSheetOrder(actor.items.contents).flatMap((item) => {
    const weapon = ITEM_LAYOUTS[item.type]?.weapon;
    const magazine = weapon?.applies?.(item.system) === false ? undefined : weapon?.magazine?.(item.system);
    if (!magazine) return [];
    const rounds = Number(stored(item, magazine.path));
    const shown = gauge(item.name, rounds, magazine.capacity ?? rounds, "rounds", rounds === 0);
    return magazine.capacity === undefined ? { ...shown, reading: say(rounds) } : shown;
  });
}

export function statusLine(actor: SafehouseActor): string {
  return STATUSES.filter((id) => actor.statuses.has(id))
    .map((id) => translate(`status.${id}`))
    .join(" · ");
}
