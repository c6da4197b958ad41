// A cyberdeck and its utilities. The deck also stores its owner's run, so that cards can change it and undo can too.
import { keysOf } from "../../../engine/core/options.ts";
import { addAmounts, type Account, type Amounts } from "../../../engine/core/ledger.ts";
import { sr2 } from "../../../engine/sr2/index.ts";
import {
  memoryRefusal,
  MODES,
  PERSONA_PROGRAMS,
  UTILITIES,
  type Deck,
  type Mode,
  type PersonaProgram,
  type Utility,
  type UtilityKind,
} from "../../../engine/sr2/matrix/deck.ts";
import { deckPrice, utilityPrice, type DeckPrices } from "../../../engine/sr2/matrix/prices.ts";
import { warn } from "../../../platform/notices.ts";
import { rulesInForce } from "../../../platform/rules.ts";
import { ownedBy } from "../../equipment.ts";
import { ledgerField, type LedgerField, type Payer } from "../../ledger.ts";
import type { ItemRoll } from "../../roles.ts";
import { Sr2ItemModel } from "../items.ts";
import * as field from "../../fields.ts";

export const MATRIX_LABELS = [...Sr2ItemModel.LOCALIZATION_PREFIXES, "SAFEHOUSE.sr2.matrix"];

const NUMBERS = ["hardening", "responseIncrease", "damage", "burnt"] as const;
const PRICES = ["price", "streetPrice", "chipPrice", "buildDays"] as const satisfies (keyof DeckPrices)[];

type DeckSchema = Record<
  (typeof NUMBERS)[number] | keyof DeckPrices | "mpcp" | "activeMemory" | "storageMemory",
  field.NumberField
> & {
  description: field.HtmlField;
  equipped: field.FlagField;
  persona: field.GroupField<Record<PersonaProgram, field.NumberField>>;
  mode: field.ChoiceField<Mode>;
  /** `by` is the decker's uuid, so that a copy of the deck is not jacked in too. `node` is blank between runs. */
  run: field.GroupField<Record<"by" | "host" | "node" | "cameFrom", field.TextField>>;
  marks: field.ListField<field.GroupField<{ mark: field.TextField; count: field.NumberField }>>;
  ledger: LedgerField;
};

/** For counts that any card may add to, and that never fall below 0. */
export function landOnCounts(stock: Amounts, amounts: Amounts): Amounts {
  return Object.fromEntries(Object.entries(addAmounts(stock, amounts)).filter(([, count]) => count > 0));
}

export class DeckModel extends Sr2ItemModel<DeckSchema> implements Payer {
  static override LOCALIZATION_PREFIXES = MATRIX_LABELS;

  static override defineSchema(): DeckSchema {
    return {
      description: field.html(),
      equipped: field.flag(true),
      mpcp: field.whole(3, { min: 1 }),
      activeMemory: field.whole(50),
      storageMemory: field.whole(100),
      ...field.each([...NUMBERS, ...PRICES], () => field.whole()),
      persona: field.group(field.each(PERSONA_PROGRAMS, () => field.whole(2))),
      mode: field.choice(MODES, "sr2.matrix.persona"),
      run: field.group(field.each(["by", "host", "node", "cameFrom"], () => field.text())),
      marks: field.list(field.group({ mark: field.text(), count: field.whole() })),
      ledger: ledgerField(),
    };
  }

  get deck(): Deck {
    const { parent, hardening, activeMemory, storageMemory, responseIncrease, persona, mode, damage } = this;
    const utilities = parent.actor ? ownedBy(parent.actor, UtilityModel).map(({ utility }) => utility) : [];
    const mpcp = Math.max(0, this.mpcp - this.burnt);
    const id = parent.id ?? "";
    return { id, mpcp, hardening, activeMemory, storageMemory, responseIncrease, persona, mode, damage, utilities };
  }

  get startingPrice(): number {
    return deckPrice(this, rulesInForce(sr2));
  }

  get counts(): Amounts {
    return Object.fromEntries(this.marks.map(({ mark, count }) => [mark, count]));
  }

  get account(): Account {
    return {
      ledger: this.ledger,
      stock: { ...this.counts, damage: this.damage, burnt: this.burnt },
      land: landOnCounts,
    };
  }

  storing({ damage = 0, burnt = 0, ...counts }: Amounts): Record<string, unknown> {
    const marks = Object.entries(counts).flatMap(([mark, count]) => (count > 0 ? { mark, count } : []));
    return { damage, burnt, marks };
  }
}

/** The first deck that is in use. */
export function deckOf(actor: Actor.Implementation): DeckModel | undefined {
  return ownedBy(actor, DeckModel).find(({ equipped }) => equipped);
}

type UtilitySchema = Record<"rating" | "staging" | "pricePerMp" | "streetPerMp" | "daysPerMp", field.NumberField> & {
  description: field.HtmlField;
  does: field.ChoiceField<UtilityKind>;
  loaded: field.FlagField;
};

export class UtilityModel extends Sr2ItemModel<UtilitySchema> {
  static override LOCALIZATION_PREFIXES = MATRIX_LABELS;

  static override defineSchema(): UtilitySchema {
    return {
      description: field.html(),
      does: field.choice(keysOf(UTILITIES), "sr2.matrix.utility"),
      rating: field.whole(3, { min: 1 }),
      staging: field.whole(0),
      loaded: field.flag(),
      pricePerMp: field.whole(200),
      streetPerMp: field.whole(300),
      daysPerMp: field.whole(2),
    };
  }

  get utility(): Utility {
    const { parent, does, rating, loaded, staging } = this;
    return { id: parent.id ?? "", name: parent.name, does, rating, loaded, staging };
  }

  get startingPrice(): number {
    return utilityPrice(this, rulesInForce(sr2));
  }

  get roll(): ItemRoll | undefined {
    const runs = this.loaded && UTILITIES[this.does].family !== "passive";
    return runs ? { procedure: "runUtility", subject: this.parent.id ?? "" } : undefined;
  }

  protected override async _preCreate(): Promise<boolean | void> {
    return this.fitsDeck({ id: "" });
  }

  protected override async _preUpdate({ system = {} }: { system?: object }): Promise<boolean | void> {
    return this.fitsDeck(system);
  }

  /** Says why, if it does not. Without a deck there is no memory to run out of. */
  fitsDeck(changes: Partial<Utility>): boolean {
    const deck = this.parent.actor && deckOf(this.parent.actor)?.deck;
    const refusal = deck && memoryRefusal(deck, { ...this.utility, ...changes });
    if (refusal) warn(refusal);
    return !refusal;
  }
}
