import { MOST_DICE, type Fact, type TestPlan } from "../core/card.ts";
import { bonusLines } from "../core/gear.ts";
import type { Charge } from "../core/ledger.ts";
import { Modifiers, type Modifier } from "../core/modifiers.ts";
import { phrase, type Text } from "../core/text.ts";
import { traitsOf } from "./attributes.ts";
import { edgeLeft } from "./character.ts";
import { AUTOMATIC_HITS } from "./dice.ts";
import { workingGear, type Gear } from "./gear.ts";
import { ratingLine, type Pool, type Setting } from "./pools.ts";
import { fact } from "./scoring.ts";

export const DICE_PER_BOUGHT_HIT = 4;

/** Wounds and sustained spells do not hinder these. */
const PASSIVE = ["resistance", "spells", "drain", "unattended"];

interface PlanOptions {
  /** The test is made even with nothing to roll, as a defence is. */
  mayBeEmpty?: boolean;
  /** Offer to take one hit for every four dice instead of rolling. */
  mayBuyHits?: boolean;
  /** Edge has been spent on this test in another way, or cannot be. */
  noEdge?: boolean;
  /** It is rolled from an item's row, which remembers its choices and would spend Edge every time. */
  fromRow?: boolean;
  charges?: Charge[];
}

/** The dice of a test, and which of them follow the Rule of Six. `edge` is the Edge attribute if a point is spent. */
export function diceGroups(pool: number, edge: number): Pick<TestPlan, "groups" | "dieKinds"> {
  if (edge === 0) return { groups: { rating: Math.max(0, pool) } };
  if (pool <= 0) return { groups: { longShot: edge } };
  return { groups: { rating: pool, edge }, dieKinds: { rating: "edge", edge: "edge" } };
}

/** Gathers what every fourth-edition test has: a pool, the gear that fits, wounds, the GM's adjustment and Edge. */
export class TestBuilder {
  readonly modifiers: Modifiers;
  readonly #setting: Setting;
  readonly #label: Text;

  /** `kinds` are tags beyond the pool's own; `held` is gear that counts for this test alone. */
  constructor(setting: Setting, pool: Pool, kinds: readonly string[] = [], held: readonly Gear[] = []) {
    const { character, form, rules, bout } = setting;
    this.#setting = setting;
    this.#label = pool.label;
    this.modifiers = new Modifiers(form.off);

    const active = !kinds.some((kind) => PASSIVE.includes(kind));
    const tags = ["all", ...(active ? ["active"] : []), ...kinds, ...pool.tags];
    const gear = [...workingGear(character.gear), ...held];
    this.modifiers.add(...pool.lines, ...bonusLines(gear, "dice", "dice", tags), ...rules.modifiersFor(tags));
    const { dice } = traitsOf(character.metatype);
    if (dice && tags.includes(dice.tests))
      this.add("metatype", dice.value, phrase(`sr4.metatype.${character.metatype}`));
    const damage = character.vehicle?.damageModifier ?? 0;
    if (active) this.add("wounds", character.ratings.woundModifier - damage);
    if (active) this.add("vehicleDamage", damage);
    for (const status of ["shocked", "disoriented"])
      if (active && character.statuses.includes(status)) this.add(status, -2, phrase(`status.${status}`));
    this.addChosen("adjustment", form.number("extraDice", { initial: 0, min: -MOST_DICE, max: MOST_DICE, bout }));
  }

  /** The pool so far, which may be below zero. */
  get dice(): number {
    return this.modifiers.total("dice");
  }

  /** Adds dice as a line that can be switched off, and returns what it counts for. */
  add(id: string, value: number, label: Text = phrase(`sr4.modifier.${id}`)): number {
    return this.modifiers.add({ id, label, on: "dice", value });
  }

  /** Adds dice that follow from a choice, and so have no switch. */
  addChosen(id: string, value: number, label: Text = phrase(`sr4.modifier.${id}`)): void {
    this.modifiers.add(ratingLine(id, label, value));
  }

  /** Gives up dice for hits that need no roll. Once for each test. */
  convert(dice: number, hits: number, rule?: string): void {
    const line = (id: string, on: Modifier["on"], value: number): Modifier => ({
      ...ratingLine(id, phrase(`sr4.modifier.${id}`), value),
      on,
      rule,
    });
    this.modifiers.add(line("converted", "dice", -dice), line(AUTOMATIC_HITS, "other", hits));
  }

  plan<Terms>(terms: Terms, facts: Fact[] = [], options: PlanOptions = {}): TestPlan<Terms> {
    const { character, form } = this.#setting;
    const bought = options.mayBuyHits === true && this.#buyHits();
    const pool = this.dice;
    const edge = bought || options.noEdge ? 0 : this.#askEdge(options);
    if (edge > 0 && pool <= 0) this.addChosen("longShot", edge - pool);
    else this.addChosen("edge", edge);

    const dice = Math.max(0, this.dice);
    if (dice === 0 && !bought && !options.mayBeEmpty)
      form.refuse(edgeLeft(character) > 0 && !options.noEdge ? "needsLongShot" : "emptyPool", { pool });
    if (dice > MOST_DICE) form.refuse("tooManyDice", { typed: dice, max: MOST_DICE });
    return {
      label: this.#label,
      modifiers: this.modifiers.list,
      ...diceGroups(pool, edge),
      facts: [fact("dice", dice), ...facts],
      charges: [{ amounts: { edge: Math.sign(edge) } }, ...(options.charges ?? [])],
      terms,
    };
  }

  #buyHits(): boolean {
    const { form, bout } = this.#setting;
    if (!form.toggle("buyHits", { initial: false, bout })) return false;
    const hits = Math.floor(this.dice / DICE_PER_BOUGHT_HIT);
    if (hits < 1) form.refuse("tooFewToBuy", { dice: this.dice, price: DICE_PER_BOUGHT_HIT });
    else this.convert(this.dice, hits);
    return true;
  }

  /** Spending a point does not lower the attribute, so it is always the full rating that is rolled. */
  #askEdge({ fromRow }: PlanOptions): number {
    const { character, form, bout } = this.#setting;
    const { edge } = character.ratings.attributes;
    const quick = !fromRow && bout === undefined && edgeLeft(character) > 0;
    if (!form.toggle("edge", { initial: false, quick, bout })) return 0;
    const points = form.fields.filter(({ id, value }) => /^edge(-\d+)?$/.test(id) && value).length;
    if (points > edgeLeft(character)) form.refuse("edgeSpent", { name: character.name });
    return edge;
  }
}
