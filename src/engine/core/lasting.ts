// Something that a card starts and that then goes on, such as a sustained spell.
import type { Bout, Effect, Party } from "./card.ts";
import type { Choices } from "./form.ts";
import type { Bonus, Equipment } from "./gear.ts";
import type { Text } from "./text.ts";

/** What one bout starts. It is an effect on whoever keeps it up, and is stored with them alone. */
export interface Lasting {
  name: string;
  /** Shown in place of the name, for something that comes from no item. */
  label?: Text;
  /** What it does, for the sheet. */
  note?: Text;
  /** The uuid of whoever keeps it up. A copy of that actor does not. */
  by: string;
  /** The id of the item that it comes from. It ends with that item. */
  source?: string;
  /** What keeping it up costs. The bouts of one card share it. */
  upkeep: Bonus<string>[];
  /** Who gets its bonuses and traits. */
  on: Party | null;
  bonuses: Bonus<string>[];
  traits?: string[];
  /** It takes concentration, so it ends when its keeper falls. */
  endsOnFall?: boolean;
  /** It also ends when its keeper shows this sign, such as an astral form. */
  endsOnSign?: string;
  /** The Force of a spell. */
  force?: number;
  /** What its keeper rolls on dropping it. */
  onDrop?: { procedure: string; choices: Choices };
}

/** As stored, under the key of the bill that started it. */
export interface Held extends Lasting {
  key: string;
  /** The key of the bill whose wound ended it. It is kept, with no effect, in case that wound is undone. */
  felledBy?: string;
  /** Never stored: `withKeepers` sets it. */
  keeper?: Keeper;
}

/** An item that keeps up what a card started, in its owner's place, as a spell lock does. */
export interface Keeper {
  card: string;
  name: string;
  state: "on" | "off" | "lost";
}

type Gear = Equipment<string, string>;

/** A bill's key starts with its card's id. */
export function cardOf({ key }: Pick<Held, "key">): string {
  return key.split("-")[0] ?? key;
}

/** One entry for each card, with a part for each target. */
export function byCard(held: readonly Held[]): [Held, ...Held[]][] {
  const cards = new Map<string, [Held, ...Held[]]>();
  for (const part of held) {
    const parts = cards.get(cardOf(part));
    if (parts) parts.push(part);
    else cards.set(cardOf(part), [part]);
  }
  return [...cards.values()];
}

/** The list after a bill is paid. `started` says that an earlier revision began it: once dropped, it stays so. */
export function holding(held: readonly Held[], key: string, lasting: Lasting | undefined, started: boolean): Held[] {
  const others = held.filter((part) => part.key !== key);
  if (!lasting) return others;
  if (!started) return [...others, { ...lasting, key }];
  return held.map((part) => (part.key === key && !part.felledBy ? { ...lasting, key } : part));
}

/** The list after a wound has been revised, which brings back what it ended, and once `closed` ones no longer can be. */
export function afterWounds(held: readonly Held[], revised: readonly string[], closed: readonly string[]): Held[] {
  return held.flatMap((part) => {
    const { felledBy = "", ...kept } = part;
    return revised.includes(felledBy) ? kept : closed.includes(felledBy) ? [] : part;
  });
}

/** What an item keeps up costs nothing, and gives nothing while that item is off. */
export function withKeepers(held: readonly Held[], keepers: readonly Keeper[]): Held[] {
  return held.flatMap((part) => {
    const keeper = keepers.find(({ card }) => card === cardOf(part));
    if (!keeper) return part;
    const idle = keeper.state === "off" && { bonuses: [], traits: [] };
    return keeper.state === "lost" ? [] : { ...part, keeper, upkeep: [], ...idle };
  });
}

export function upkeepGear(held: readonly Held[]): Gear[] {
  return byCard(held).map(([first]) => ({
    id: `upkeep-${cardOf(first)}`,
    name: first.name,
    label: first.label,
    traits: [],
    bonuses: first.upkeep,
  }));
}

export function givenGear({ key, name, label, traits = [], bonuses }: Held): Gear {
  return { id: key, name, label, traits, bonuses };
}

/** The effect that starts something lasting on a bout's opponent or, with none, on whoever acts. */
export function startedBy(
  { action: { by }, opponent }: Bout,
  lasting: Omit<Lasting, "by" | "on"> & Partial<Lasting>,
): Effect[] {
  return by ? [{ side: "action", amounts: {}, lasting: { by: by.uuid, on: opponent ?? by, ...lasting } }] : [];
}
