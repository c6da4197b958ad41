import { keysOf } from "../../engine/core/options.ts";
import { receiptsIn, type Account, type Amounts, type Receipt } from "../../engine/core/ledger.ts";
import type { RuleBook } from "../../engine/core/rules.ts";
import type { Clock, Ruleset } from "../../engine/core/ruleset.ts";
import { ATTRIBUTES, type Attribute } from "../../engine/uni/attributes.ts";
import { ratingsOf, type Ratings, type Sheet, type UniCharacter } from "../../engine/uni/character.ts";
import type { Gear } from "../../engine/uni/gear.ts";
import { uni } from "../../engine/uni/index.ts";
import { landOnKarma, STARTING_KARMA, type Karma } from "../../engine/uni/karma.ts";
import { METATYPES, type Metatype } from "../../engine/uni/metatypes.ts";
import { landOnBody, STATES, TRACKS, type State, type Track } from "../../engine/uni/wounds.ts";
import { rulesInForce } from "../../platform/rules.ts";
import { barOf, barsField, boxesTyped, trackOfBar, type BarsField } from "../bars.ts";
import { CAREER_LABELS, careerField } from "../career.ts";
import { BaseCharacterModel } from "../character.ts";
import { lastingGear } from "../lasting.ts";
import { ledgerField, type LedgerField } from "../ledger.ts";
import type { CharacterModel } from "../roles.ts";
import { UniItemModel } from "./items.ts";
import * as field from "../fields.ts";

/** Every ruleset's tokens have the same two bars. */
const BARS = { physical: "life", stun: "endurance" } as const;

export type CharacterSchema = {
  metatype: field.ChoiceField<Metatype>;
  attributes: field.GroupField<Record<Attribute, field.NumberField>>;
  wounds: field.GroupField<Record<Track, field.NumberField>>;
  state: field.ChoiceField<State>;
  bars: BarsField;
  karma: field.GroupField<Record<keyof Karma, field.NumberField>>;
  nuyen: field.NumberField;
  notes: field.HtmlField;
  ledger: LedgerField;
};

export function characterSchema(metatype: Metatype, karmaPoints = 0): CharacterSchema {
  const counts = field.each(["permanent", "permanentSpent", "plotTwists"], () => field.whole());
  return {
    metatype: field.choice(keysOf(METATYPES), "uni.metatype", metatype),
    attributes: field.group(field.each(ATTRIBUTES, () => field.whole(3))),
    wounds: field.group(field.each(TRACKS, () => field.whole())),
    state: field.choice(STATES, "uni.state"),
    bars: barsField(),
    karma: field.group({ points: field.whole(karmaPoints), ...counts }),
    nuyen: field.whole(0, {}),
    notes: field.html(),
    ledger: ledgerField(),
  };
}

export abstract class UniCharacterModel extends BaseCharacterModel<CharacterSchema> implements CharacterModel {
  static override LOCALIZATION_PREFIXES = ["SAFEHOUSE.uni.actor"];

  // Declared only: a class field would be reset after Foundry's constructor has prepared the data.
  declare sheet: Sheet;
  declare ratings: Ratings;

  get ruleset(): Ruleset {
    return uni;
  }

  get condition(): string | undefined {
    return this.state === "awake" ? undefined : this.state;
  }

  /** The sheet as the engine reads it. A kind of actor whose ratings follow from something else overrides this. */
  readSheet(): Sheet {
    const items = this.owned(UniItemModel);
    const { metatype, attributes, wounds, state, karma } = this;
    return {
      metatype,
      attributes,
      wounds,
      state,
      karma,
      skills: items.flatMap(({ training }) => training ?? []),
      gear: [...items.flatMap(({ inUse }) => inUse ?? []), ...lastingGear<Gear>(this.parent)],
      possessions: items.flatMap(({ possession }) => possession ?? []),
    };
  }

  override prepareDerivedData(this: UniCharacterModel): void {
    this.sheet = this.readSheet();
    this.ratings = ratingsOf(this.sheet, rulesInForce(uni));
    for (const bar of keysOf(BARS)) this.bars[bar] = barOf(this.track(BARS[bar]));
  }

  track(name: Track): { boxes: number; length: number } {
    return { boxes: this.wounds[name], length: this.ratings[name].max };
  }

  character(clock: Clock, rules?: RuleBook): UniCharacter {
    const { sheet, ledger } = this;
    const ledgers = [ledger, ...this.itemLedgers(UniItemModel)];
    const own = (window?: string | null): Receipt[] => receiptsIn(ledger, window ?? null);
    const turn = ledgers.flatMap((kept) => receiptsIn(kept, clock.turn ?? null));
    return {
      ...sheet,
      ...this.presence(clock, this.condition),
      ratings: rules ? ratingsOf(sheet, rules) : this.ratings,
      paid: { turn, phase: own(clock.phase), nextRoll: own(clock.nextRoll), fight: own(clock.fight) },
    };
  }

  get account(): Account {
    const { points, permanentSpent, plotTwists } = this.karma;
    const stock = { ...this.wounds, state: STATES.indexOf(this.state), points, permanentSpent, plotTwists };
    const land = (held: Amounts, amounts: Amounts): Amounts => ({
      ...landOnBody(held, amounts),
      ...landOnKarma(held, amounts, this.ratings.karma.permanent),
    });
    return { ledger: this.ledger, stock, land };
  }

  storing({ life, endurance, state = 0, points, permanentSpent, plotTwists }: Amounts): Record<string, unknown> {
    const karma = { points, permanentSpent, plotTwists };
    return { wounds: { life, endurance }, state: STATES[state] ?? "dead", karma };
  }

  settingBar(bar: string, value: number, isDelta: boolean): Record<string, unknown> | undefined {
    const shown = trackOfBar(bar);
    return shown && { wounds: { [BARS[shown]]: Math.round(boxesTyped(this.track(BARS[shown]), value, isDelta)) } };
  }

  /** A new game night. */
  get refreshingLuck(): Record<string, unknown> {
    return { karma: { permanentSpent: 0, plotTwists: 0 } };
  }
}

export class RunnerModel extends UniCharacterModel {
  static override LOCALIZATION_PREFIXES = [...UniCharacterModel.LOCALIZATION_PREFIXES, CAREER_LABELS];

  static override defineSchema(): CharacterSchema {
    const own = { career: careerField() };
    return { ...characterSchema("human", STARTING_KARMA), ...own };
  }

  override get isNpc(): boolean {
    return false;
  }
}

export class NpcModel extends UniCharacterModel {
  static override defineSchema(): CharacterSchema {
    return characterSchema("human");
  }
}

export class CritterModel extends UniCharacterModel {
  static override defineSchema(): CharacterSchema {
    return characterSchema("other");
  }
}
