import { keysOf } from "../../engine/core/options.ts";
import { receiptsIn, type Account, type Amounts, type Receipt } from "../../engine/core/ledger.ts";
import type { RuleBook } from "../../engine/core/rules.ts";
import type { Clock, Ruleset } from "../../engine/core/ruleset.ts";
import { ATTRIBUTES, METATYPES, type Attribute, type Metatype } from "../../engine/sr4/attributes.ts";
import { landOnCharacter, ratingsOf, type Ratings, type Sheet, type Sr4Character } from "../../engine/sr4/character.ts";
import { settingBoxes, TRACKS, type Track } from "../../engine/sr4/damage.ts";
import type { Gear } from "../../engine/sr4/gear.ts";
import { sr4 } from "../../engine/sr4/index.ts";
import { DISTRACTION, PLANES, TRADITIONS, type Plane, type Tradition } from "../../engine/sr4/magic/awakened.ts";
import { landOnLink, linkFrom, linkStock } from "../../engine/sr4/matrix/icon.ts";
import { MODES, type Mode } from "../../engine/sr4/matrix/persona.ts";
import { rulesInForce } from "../../platform/rules.ts";
import { barOf, barsField, boxesTyped, trackOfBar, type BarsField } from "../bars.ts";
import { CAREER_LABELS, careerField } from "../career.ts";
import { BaseCharacterModel } from "../character.ts";
import { lastingGear } from "../lasting.ts";
import { ledgerField, type LedgerField } from "../ledger.ts";
import type { CharacterModel } from "../roles.ts";
import { servantsOf } from "../summoned.ts";
import { Sr4ItemModel } from "./items.ts";
import { shelterOf } from "./shelter.ts";
import * as field from "../fields.ts";

export type CharacterSchema = {
  metatype: field.ChoiceField<Metatype>;
  attributes: field.GroupField<Record<Attribute, field.NumberField>>;
  wounds: field.GroupField<Record<Track, field.NumberField>>;
  bars: BarsField;
  link: field.GroupField<{ mode: field.ChoiceField<Mode>; icon: field.NumberField; jammed: field.NumberField }>;
  edgeSpent: field.NumberField;
  tradition: field.ChoiceField<Tradition>;
  plane: field.ChoiceField<Plane>;
  nuyen: field.NumberField;
  notes: field.HtmlField;
  ledger: LedgerField;
};

export function characterSchema(metatype: Metatype, edge: number): CharacterSchema {
  const initial: Partial<Record<Attribute, number>> = { edge, magic: 0, resonance: 0 };
  return {
    metatype: field.choice(keysOf(METATYPES), "sr4.metatype", metatype),
    attributes: field.group(field.each(ATTRIBUTES, (name) => field.whole(initial[name] ?? 3))),
    wounds: field.group(field.each(TRACKS, () => field.decimal())),
    bars: barsField(),
    link: field.group({ mode: field.choice(MODES, "sr4.matrix.mode"), icon: field.decimal(), jammed: field.whole() }),
    edgeSpent: field.whole(),
    tradition: field.choice(keysOf(TRADITIONS), "sr4.magic.tradition"),
    plane: field.choice(PLANES, "sr4.magic.plane"),
    nuyen: field.whole(0, {}),
    notes: field.html(),
    ledger: ledgerField(),
  };
}

export abstract class Sr4CharacterModel extends BaseCharacterModel<CharacterSchema> implements CharacterModel {
  static override LOCALIZATION_PREFIXES = ["SAFEHOUSE.sr4.actor"];

  // Declared only: a class field would be reset after Foundry's constructor has prepared the data.
  declare sheet: Sheet;
  declare ratings: Ratings;

  get ruleset(): Ruleset {
    return sr4;
  }

  get condition(): string | undefined {
    return this.ratings.condition;
  }

  /** The sheet as the engine reads it. A kind of actor whose ratings follow from something else overrides this. */
  readSheet(): Sheet {
    const items = this.owned(Sr4ItemModel);
    const { metatype, attributes, wounds, edgeSpent, tradition, plane } = this;
    return {
      metatype,
      attributes,
      wounds,
      edgeSpent,
      tradition,
      plane,
      link: this.link,
      skills: items.flatMap(({ skills }) => skills),
      gear: [
        ...items.flatMap(({ inUse }) => inUse ?? []),
        ...lastingGear<Gear>(this.parent),
        ...(plane === "perceiving" ? [DISTRACTION] : []),
      ],
      possessions: items.flatMap(({ possession }) => possession ?? []),
    };
  }

  override prepareDerivedData(this: Sr4CharacterModel): void {
    this.sheet = this.readSheet();
    this.ratings = ratingsOf(this.sheet, rulesInForce(sr4));
    for (const track of TRACKS) this.bars[track] = barOf(this.ratings[track]);
  }

  character(clock: Clock, rules?: RuleBook): Sr4Character {
    const { sheet, parent } = this;
    const ratings = rules ? ratingsOf(sheet, rules) : this.ratings;
    const ledgers = [this.ledger, ...this.itemLedgers(Sr4ItemModel)];
    const paidIn = (window: string | null): Receipt[] =>
      ledgers.flatMap((ledger) => receiptsIn(ledger, window)).sort((a, b) => a.at - b.at);
    const paid = { phase: paidIn(clock.phase), pool: paidIn(clock.pool) };
    const servants = ratings.attributes.magic + ratings.attributes.resonance > 0 ? servantsOf(parent) : [];
    return {
      ...sheet,
      ...this.presence(clock, ratings.condition),
      servants,
      shelter: shelterOf(parent),
      ratings,
      paid,
    };
  }

  get account(): Account {
    const stock = { ...this.wounds, edgeRating: this.attributes.edge, edgeSpent: this.edgeSpent };
    const land = (held: Amounts, amounts: Amounts): Amounts => ({
      ...landOnCharacter(held, amounts, this.ratings.frame),
      ...landOnLink(held, amounts, this.ratings.persona),
    });
    return { ledger: this.ledger, stock: { ...stock, ...linkStock(this.link) }, land };
  }

  storing({ physical, stun, edgeRating, edgeSpent, ...rest }: Amounts): Record<string, unknown> {
    return { wounds: { physical, stun }, attributes: { edge: edgeRating }, edgeSpent, link: linkFrom(rest) };
  }

  settingBar(bar: string, value: number, isDelta: boolean): Record<string, unknown> | undefined {
    const track = trackOfBar(bar);
    if (!track) return undefined;
    const boxes = boxesTyped(this.ratings[track], value, isDelta);
    return { wounds: settingBoxes(this.wounds, track, boxes, this.ratings.frame, rulesInForce(sr4)) };
  }

  get refreshingLuck(): Record<string, unknown> {
    return { edgeSpent: 0 };
  }
}

export class RunnerModel extends Sr4CharacterModel {
  static override LOCALIZATION_PREFIXES = [...Sr4CharacterModel.LOCALIZATION_PREFIXES, CAREER_LABELS];

  static override defineSchema(): CharacterSchema {
    const creation = field.group({ points: field.whole(400), resources: field.whole() });
    const own = { career: careerField(), creation, grade: field.whole() };
    return { ...characterSchema("human", 2), ...own };
  }

  override get isNpc(): boolean {
    return false;
  }
}

export class NpcModel extends Sr4CharacterModel {
  static override defineSchema(): CharacterSchema {
    return characterSchema("human", 0);
  }
}

export class CritterModel extends Sr4CharacterModel {
  static override defineSchema(): CharacterSchema {
    return characterSchema("other", 0);
  }
}
