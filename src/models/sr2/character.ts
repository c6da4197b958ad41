import { keysOf } from "../../engine/core/options.ts";
import { receiptsIn, totalOf, type Account, type Amounts } from "../../engine/core/ledger.ts";
import type { RuleBook } from "../../engine/core/rules.ts";
import type { Clock, Ruleset } from "../../engine/core/ruleset.ts";
import { ATTRIBUTES, METATYPES, type Attribute, type Metatype } from "../../engine/sr2/attributes.ts";
import {
  landOnCharacter,
  landOnPlaces,
  ratingsOf,
  type Ratings,
  type Sheet,
  type Sr2Character,
} from "../../engine/sr2/character.ts";
import { takeDamage, TRACK_LENGTH } from "../../engine/sr2/damage.ts";
import {
  boxesBelow,
  leavingBelow,
  PLACES,
  placesAsStock,
  placesInStock,
  woundsIn,
  type Places,
} from "../../engine/sr2/hit-location.ts";
import { sr2 } from "../../engine/sr2/index.ts";
import { rulesInForce } from "../../platform/rules.ts";
import { barOf, barsField, boxesTyped, trackOfBar, TRACKS, type BarsField, type Track } from "../bars.ts";
import { BaseCharacterModel } from "../character.ts";
import { ledgerField, type LedgerField } from "../ledger.ts";
import type { CharacterModel } from "../roles.ts";
import { CAREER_LABELS } from "../career.ts";
import { careerSchema } from "./career.ts";
import { FirearmModel } from "./firearm.ts";
import { writtenSheet } from "./sheet.ts";
import { awakeningField, type AwakeningField } from "./sorcery.ts";
import { wardsOn } from "./wards.ts";
import { ProjectileModel } from "./weapons.ts";
import { ExplosiveModel } from "./explosive.ts";
import { withDeck } from "../../engine/sr2/matrix/pace.ts";
import { deckerOf } from "./matrix/decker.ts";
import { withFociAndPowers } from "../../engine/sr2/awakened.ts";
import { astralSigns, PLANES, type Plane } from "../../engine/sr2/astral/planes.ts";
import { isMagician } from "../../engine/sr2/magic.ts";
import { vitalityOf } from "../../engine/sr2/ware/essence.ts";
import { servantsOf } from "../summoned.ts";
import * as field from "../fields.ts";

const BY_HAND = "by-hand";

export type CharacterSchema = {
  metatype: field.ChoiceField<Metatype>;
  attributes: field.GroupField<Record<Attribute, field.NumberField>>;
  wounds: field.GroupField<Record<Track, field.NumberField>>;
  woundPlaces: field.GroupField<Record<Track, field.ListField<field.NumberField>>>;
  bars: BarsField;
  karma: field.GroupField<{ pool: field.NumberField; spent: field.NumberField }>;
  threatRating: field.NumberField;
  magic: AwakeningField;
  nuyen: field.NumberField;
  plane: field.ChoiceField<Plane>;
  notes: field.HtmlField;
  ledger: LedgerField;
};

export function characterSchema(karmaPool: number): CharacterSchema {
  return {
    metatype: field.choice(keysOf(METATYPES), "sr2.metatype"),
    attributes: field.group(field.each(ATTRIBUTES, () => field.whole(3))),
    wounds: field.group({ physical: field.whole(), stun: field.whole(0, { min: 0, max: PLACES.length }) }),
    woundPlaces: field.group(field.each(TRACKS, () => field.list(field.whole(0, {})))),
    bars: barsField(),
    karma: field.group({ pool: field.whole(karmaPool), spent: field.whole() }),
    threatRating: field.whole(),
    magic: awakeningField(),
    plane: field.choice(PLANES, "sr2.astral.plane"),
    nuyen: field.whole(0, {}),
    notes: field.html(),
    ledger: ledgerField(),
  };
}

export abstract class Sr2CharacterModel extends BaseCharacterModel<CharacterSchema> implements CharacterModel {
  static override LOCALIZATION_PREFIXES = ["SAFEHOUSE.sr2.actor"];

  // Declared only: a class field would be reset after Foundry's constructor has prepared the data.
  declare sheet: Sheet;
  declare ratings: Ratings;

  get ruleset(): Ruleset {
    return sr2;
  }

  get condition(): string | undefined {
    return this.ratings.condition;
  }

  /** What anyone who aims at them can tell, beside their statuses. */
  get signs(): string[] {
    return astralSigns(this.sheet);
  }

  /** The sheet as the engine reads it. A kind of actor whose ratings follow from something else overrides this. */
  readSheet(): Sheet {
    const sheet = writtenSheet(this);
    return withFociAndPowers(sheet, vitalityOf(sheet, rulesInForce(sr2)).naturalMagic);
  }

  override prepareDerivedData(this: Sr2CharacterModel): void {
    this.sheet = this.readSheet();
    this.ratings = ratingsOf(this.sheet, rulesInForce(sr2));
    const { places } = this.ratings;
    for (const track of TRACKS) {
      // With hit location, what counts is how deep the wounds go, not how many there are.
      this.bars[track] = places
        ? { value: boxesBelow(places[track]), max: PLACES.length }
        : barOf({ boxes: this.wounds[track], length: TRACK_LENGTH });
    }
  }

  character(clock: Clock, rules?: RuleBook): Sr2Character {
    const { sheet, parent } = this;
    const ratings = rules ? ratingsOf(sheet, rules) : this.ratings;
    const fired = [...this.owned(FirearmModel), ...this.owned(ProjectileModel), ...this.owned(ExplosiveModel)]
      .flatMap(({ ledger }) => receiptsIn(ledger, clock.phase))
      .sort((a, b) => a.at - b.at);
    const spent = {
      combatPool: totalOf(receiptsIn(this.ledger, clock.pool), "combatPool"),
      controlPool: totalOf(receiptsIn(this.ledger, clock.pool), "controlPool"),
      magicPool: totalOf(receiptsIn(this.ledger, clock.pool), "magicPool"),
      rounds: totalOf(fired, "rounds"),
      simpleActions: totalOf([...fired, ...receiptsIn(this.ledger, clock.pool)], "simpleActions"),
      targets: fired.flatMap(({ target }) => target ?? []),
    };
    const character = {
      ...sheet,
      ...this.presence(clock, ratings.condition),
      ratings,
      wards: wardsOn(parent),
      servants: isMagician(sheet) ? servantsOf(parent) : [],
      spent,
    };
    return withDeck(character, deckerOf(parent, this.ledger, clock), rules ?? rulesInForce(sr2));
  }

  get account(): Account {
    const stock = {
      ...this.wounds,
      karmaPool: this.karma.pool,
      karmaSpent: this.karma.spent,
      magicLost: this.magic.lost,
      nuyen: Math.max(0, this.nuyen),
    };
    const { places } = this.ratings;
    return places
      ? { ledger: this.ledger, stock: { ...stock, ...placesAsStock(places) }, land: landOnPlaces }
      : { ledger: this.ledger, stock, land: landOnCharacter };
  }

  storing(stock: Amounts): Record<string, unknown> {
    const { physical, stun, karmaPool, karmaSpent, magicLost } = stock;
    // A stock never goes below zero, so a debt is kept out of it.
    const paid = Math.max(0, this.nuyen) - (stock.nuyen ?? Math.max(0, this.nuyen));
    const wounds = this.ratings.places ? this.placing(placesInStock(stock)) : { wounds: { physical, stun } };
    return {
      ...wounds,
      karma: { pool: karmaPool, spent: karmaSpent },
      magic: { lost: magicLost },
      ...(paid !== 0 && { nuyen: this.nuyen - paid }),
    };
  }

  /** The `system` update that fills exactly these boxes. */
  placing(places: Places): Record<string, unknown> {
    return { wounds: woundsIn(places), woundPlaces: places };
  }

  settingBar(bar: string, value: number, isDelta: boolean): Record<string, unknown> | undefined {
    const track = trackOfBar(bar);
    if (!track) return undefined;
    const { places } = this.ratings;
    if (places) {
      const left = isDelta ? boxesBelow(places[track]) + value : value;
      return this.placing({ ...places, [track]: leavingBelow(places[track], left) });
    }
    const boxes = boxesTyped({ boxes: this.wounds[track], length: TRACK_LENGTH }, value, isDelta);
    return { wounds: takeDamage({ ...this.wounds, [track]: 0 }, { [track]: boxes }) };
  }

  /** The `system` update that corrects a pool by hand. It is a receipt, so it lapses when the pool refreshes. */
  leavingPool(
    pool: string,
    { left, total }: { left: number; total: number },
    { pool: window }: Clock,
  ): Record<string, unknown> {
    const key = `${BY_HAND}-${pool}`;
    const others = this.ledger.receipts.filter((receipt) => receipt.key !== key);
    const spent = totalOf(receiptsIn({ ...this.ledger, receipts: others }, window), pool);
    const amounts = { [pool]: total - left - spent };
    const receipts = [...others, { key, at: 0, revision: 0, window, amounts, landed: {} }];
    // Receipts are never written without their numbers.
    return { ...this.storing(this.account.stock), ledger: { receipts } };
  }

  get refreshingLuck(): Record<string, unknown> {
    return { karma: { spent: 0 } };
  }
}

export class RunnerModel extends Sr2CharacterModel {
  static override LOCALIZATION_PREFIXES = [...Sr2CharacterModel.LOCALIZATION_PREFIXES, CAREER_LABELS];

  static override defineSchema(): CharacterSchema {
    return { ...characterSchema(1), ...careerSchema() };
  }

  override get isNpc(): boolean {
    return false;
  }
}

export class NpcModel extends Sr2CharacterModel {
  static override defineSchema(): CharacterSchema {
    return characterSchema(0);
  }
}

/** The sheet of the character who owns an item. */
export function ownersSheet({ parent }: { parent: Item.Implementation }): Sheet | undefined {
  const owner: object | undefined = parent.actor?.system;
  return owner instanceof Sr2CharacterModel ? owner.sheet : undefined;
}
