import type { Fact, TestPlan } from "../core/card.ts";
import type { Form } from "../core/form.ts";
import { bonusLines } from "../core/gear.ts";
import type { Amounts, Charge } from "../core/ledger.ts";
import { Modifiers, type Modifier } from "../core/modifiers.ts";
import type { Odds } from "../core/odds.ts";
import { phrase, type Text } from "../core/text.ts";
import { choiceLabel, line, type Basis, type Setting } from "./bases.ts";
import { usedThisTurn, type UniCharacter } from "./character.ts";
import { bonusOf, TEST_DIE } from "./dice.ts";
import type { Gear } from "./gear.ts";
import { HEROIC_FEAT } from "./karma.ts";
import { fact } from "./scoring.ts";
import { NIMBLE_SKILLS } from "./skills.ts";
import { fatiguePenalty, woundPenalty } from "./wounds.ts";

/** A modifier beyond this is a typing mistake. */
export const MOST_BONUS = 99;

const RIGHTEOUS_FURY = 5;

/** The kinds of test that sustained spells do not hinder. */
const PASSIVE = ["resistance", "drain", "injury"];

/** How someone stood when they rolled. A wound on that card is measured from here. */
export interface Vitals {
  life: number;
  endurance: number;
  awake: boolean;
  /** Absent on older cards. */
  dead?: boolean;
  stable: boolean;
  hasKarma: boolean;
}

export function vitalsOf({ ratings, state, statuses }: UniCharacter): Vitals {
  const { life, endurance, karma } = ratings;
  const stable = statuses.includes("stable");
  const [awake, dead] = [state === "awake", state === "dead"];
  return { life: life.left, endurance: endurance.left, awake, dead, stable, hasKarma: karma.left > 0 };
}

interface PlanOptions {
  /** It is rolled from an item's row, which remembers its choices and would spend Karma every time. */
  fromRow?: boolean;
  /** The caller has asked about a Heroic Feat, or there can be none. */
  noFeat?: boolean;
  /** What it uses of the turn, such as `{ attacks: 1 }`. */
  uses?: Amounts;
  /** What it costs the roller's items. */
  charges?: Charge[];
}

export function requireAble({ character, form }: Pick<Setting, "character" | "form">): void {
  if (!character.canAct) form.refuse("uni.down", { name: character.name });
}

export function requireKarma({ name, ratings }: UniCharacter, cost: number, form: Form): void {
  if (ratings.karma.left < cost) form.refuse("uni.karmaSpent", { name, cost, left: ratings.karma.left });
}

export const NO_ODDS: Odds = { computed: false, reason: phrase("uni.note.noRoll") };

/** A test from lines alone, for a host, a device or a typical opponent. */
export function plainTest<Terms>(
  label: Text,
  modifiers: Modifier[],
  terms: Terms,
  facts: Fact[] = [],
): TestPlan<Terms> {
  const bonus = bonusOf({ modifiers });
  const roll = fact("roll", `D10 ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}`);
  return { label, modifiers, groups: { [TEST_DIE]: 1 }, facts: [roll, ...facts], charges: [], terms };
}

/** Gathers what every character's test has: its basis, the gear that fits, wounds, the GM's modifier and Karma. */
export class TestBuilder {
  readonly modifiers: Modifiers;
  readonly #setting: Setting;
  readonly #label: Text;
  #feats = 0;

  /** `kinds` are tags beyond the basis's own; `held` is gear that counts for this test alone. */
  constructor(setting: Setting, basis: Basis, kinds: readonly string[] = [], held: readonly Gear[] = []) {
    const { character, form, rules, bout } = setting;
    const { ratings, paid } = character;
    this.#setting = setting;
    this.#label = basis.label;
    this.modifiers = new Modifiers(form.off);

    const active = !kinds.some((kind) => PASSIVE.includes(kind));
    const tags = ["all", ...(active ? ["active"] : []), ...kinds, ...basis.tags];
    // A module's rule speaks of dice and target numbers, which convert one for one.
    const ruled = rules
      .modifiersFor(tags)
      .map((one): Modifier => ({ ...one, on: "roll", value: one.on === "target" ? -one.value : one.value }));
    this.modifiers.add(...basis.lines, ...bonusLines([...ratings.gear, ...held], "dice", "roll", tags), ...ruled);
    if (tags.includes("attack") || tags.includes("defence")) this.add("wounds", woundPenalty(ratings.life.left));
    if (!tags.includes("injury")) this.add("fatigue", fatiguePenalty(ratings.endurance.left));
    if (tags.some((tag) => NIMBLE_SKILLS.includes(tag))) this.add("encumbrance", -ratings.encumbrance);
    if (tags.includes("attack") && paid.fight.some(({ amounts }) => amounts.fury)) this.add("fury", RIGHTEOUS_FURY);
    const ask = { initial: 0, min: -MOST_BONUS, max: MOST_BONUS, label: choiceLabel("modifier"), bout };
    this.addChosen("difficulty", form.number("modifier", ask));
  }

  /** Adds a line that can be switched off, and returns what it counts for. */
  add(id: string, value: number, label?: Text): number {
    return this.modifiers.add({ ...line(id, value, label), fixed: false });
  }

  /** Adds a line that follows from a choice, and so has no switch. */
  addChosen(id: string, value: number, label?: Text): void {
    this.modifiers.add(line(id, value, label));
  }

  /** Spends the turn's one Heroic Feat, and returns what it adds. */
  heroicFeat(): number {
    const { character, form } = this.#setting;
    const declared = form.fields.filter(({ id, value }) => /^heroicFeat(-\d+)?$/.test(id) && value).length;
    requireKarma(character, Math.max(1, declared), form);
    if (declared > 1 || usedThisTurn(character, "feats") > 0)
      form.limit(phrase("refusal.uni.oneFeat", { name: character.name }));
    this.#feats = 1;
    return HEROIC_FEAT;
  }

  /** The terms gain the roller's `vitals`, from which `withInjuries` tells when a wound calls for a test. */
  plan<Terms extends object>(terms: Terms, facts: Fact[] = [], options: PlanOptions = {}): TestPlan<Terms> {
    const { character, form, bout } = this.#setting;
    const quick = !options.fromRow && bout === undefined && character.ratings.karma.left > 0;
    if (!options.noFeat && form.toggle("heroicFeat", { initial: false, label: choiceLabel("heroicFeat"), quick, bout }))
      this.addChosen("heroicFeat", this.heroicFeat());
    const window = character.clock.turn ?? null;
    // Outside a fight there is no turn to use up, and so nothing to write.
    const ofTheTurn = window === null ? {} : { feats: this.#feats, ...options.uses };
    return {
      ...plainTest(this.#label, this.modifiers.list, { ...terms, vitals: vitalsOf(character) }, facts),
      charges: [{ amounts: { karma: this.#feats, ...ofTheTurn }, window }, ...(options.charges ?? [])],
    };
  }
}
