// What the items of every edition store alike.
import type { Bonus, Equipment } from "../engine/core/gear.ts";
import * as field from "./fields.ts";

export type GoodsSchema = { description: field.HtmlField; price: field.NumberField };

export type EffectsSchema<Stat extends string, Trait extends string> = {
  traits: field.ListField<field.ChoiceField<Trait>>;
  bonuses: field.ListField<
    field.GroupField<{ stat: field.ChoiceField<Stat>; value: field.NumberField; tests: field.TextField }>
  >;
};

export type WornSchema = { equipped: field.FlagField; ballistic: field.NumberField; impact: field.NumberField };
export type ImplantSchema = { equipped: field.FlagField; essence: field.NumberField };
export type CarriedSchema = { equipped: field.FlagField; quantity: field.NumberField };

export function goodsSchema(): GoodsSchema {
  return { description: field.html(), price: field.decimal() };
}

/** Traits and bonuses, labelled under the ruleset's `trait` and `bonus` strings. */
export function effectsSchema<Stat extends string, Trait extends string>(
  ruleset: string,
  stats: readonly Stat[],
  traits: readonly Trait[],
): EffectsSchema<Stat, Trait> {
  const bonus = field.group({
    stat: field.choice(stats, `${ruleset}.bonus`),
    value: field.whole(1, {}),
    tests: field.text("all"),
  });
  return { traits: field.list(field.choice(traits, `${ruleset}.trait`)), bonuses: field.list(bonus) };
}

export function wornSchema(): WornSchema {
  return { equipped: field.flag(true), ballistic: field.whole(), impact: field.whole() };
}

export function implantSchema(): ImplantSchema {
  return { equipped: field.flag(true), essence: field.decimal() };
}

export function carriedSchema(): CarriedSchema {
  return { equipped: field.flag(true), quantity: field.whole(1) };
}

interface Effects<Stat extends string, Trait extends string> {
  parent: Item.Implementation;
  traits: readonly Trait[];
  bonuses: readonly Bonus<Stat>[];
}

/** An item as the engine sees it. */
export function gearOf<Stat extends string, Trait extends string>({
  parent,
  traits,
  bonuses,
}: Effects<Stat, Trait>): Equipment<Stat, Trait> & { name: string } {
  return { id: parent.id ?? "", name: parent.name, traits, bonuses };
}

export function wornGear<Stat extends string, Trait extends string>(
  item: Effects<Stat, Trait> & { equipped: boolean; ballistic: number; impact: number },
): Equipment<Stat, Trait> | undefined {
  return item.equipped ? { ...gearOf(item), armour: { ballistic: item.ballistic, impact: item.impact } } : undefined;
}

/** Ware that is switched off still costs its Essence. */
export function implantedGear<Stat extends string, Trait extends string>(
  item: Effects<Stat, Trait> & { equipped: boolean; essence: number },
): Equipment<Stat, Trait> {
  return { ...gearOf(item), ...(!item.equipped && { traits: [], bonuses: [] }), essence: item.essence };
}

export function carriedGear<Stat extends string, Trait extends string>(
  item: Effects<Stat, Trait> & { equipped: boolean; quantity: number },
): Equipment<Stat, Trait> | undefined {
  return item.equipped && item.quantity > 0 ? gearOf(item) : undefined;
}

/** The gap that Foundry leaves between the `sort` values of neighbours. */
export const SORT_STEP = 100_000;

export function inSheetOrder(items: Item.Implementation[]): Item.Implementation[] {
  return items.toSorted((a, b) => a.sort - b.sort);
}

/** The data of an actor's items of one kind, in sheet order. */
export function ownedBy<Model>(actor: Actor.Implementation, kind: abstract new (...args: never) => Model): Model[] {
  const items = actor.items.filter((item) => item.system instanceof kind);
  return inSheetOrder(items).map((item) => item.system as Model);
}
