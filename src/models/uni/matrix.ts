// Cyberdecks, utilities and IC. A deck also stores how its persona stands, so that cards can change it and undo can too.
import { keysOf } from "../../engine/core/options.ts";
import type { Account, Amounts } from "../../engine/core/ledger.ts";
import { DAMAGE_DICE, type DamageDie } from "../../engine/uni/combat/damage-dice.ts";
import {
  OPERATIONAL,
  PERSONA_PROGRAMS,
  UTILITIES,
  type Deck,
  type PersonaProgram,
  type Utility,
  type UtilityKind,
} from "../../engine/uni/matrix/deck.ts";
import {
  EDGES,
  ICE_KINDS,
  iconPoints,
  isAttackIce,
  SUBSYSTEMS,
  type Ice,
  type IceKind,
} from "../../engine/uni/matrix/host.ts";
import { goodsSchema, type GoodsSchema } from "../equipment.ts";
import { countsAccount, ledgerField, type LedgerField, type Payer } from "../ledger.ts";
import type { ItemRoll } from "../roles.ts";
import { UniItemModel } from "./items.ts";
import * as field from "../fields.ts";

const LABELS = [...UniItemModel.LOCALIZATION_PREFIXES, "SAFEHOUSE.uni.matrix.item"];

/** What jacking out clears. */
export const PERSONA_COUNTS = [...EDGES, "damage", "detected"] as const;

type DeckSchema = GoodsSchema &
  Record<(typeof PERSONA_COUNTS)[number] | "mpcp" | "hardening", field.NumberField> & {
    equipped: field.FlagField;
    persona: field.GroupField<Record<PersonaProgram, field.NumberField>>;
    ledger: LedgerField;
  };

export class DeckModel extends UniItemModel<DeckSchema> implements Payer {
  static override LOCALIZATION_PREFIXES = LABELS;

  static override defineSchema(): DeckSchema {
    return {
      ...goodsSchema(),
      ...field.each([...PERSONA_COUNTS, "hardening"], () => field.whole()),
      equipped: field.flag(true),
      mpcp: field.whole(3, { min: 1 }),
      persona: field.group(field.each(PERSONA_PROGRAMS, () => field.whole(2))),
      ledger: ledgerField(),
    };
  }

  get counts(): Record<(typeof PERSONA_COUNTS)[number], number> {
    return field.each(PERSONA_COUNTS, (name) => this[name]);
  }

  override get possession(): Deck | undefined {
    const { parent, equipped, mpcp, persona, hardening, counts } = this;
    if (!equipped) return undefined;
    return { kind: "deck", id: parent.id ?? "", name: parent.name, mpcp, persona, hardening, ...counts };
  }

  get account(): Account {
    return countsAccount(this.ledger, this.counts);
  }

  storing(stock: Amounts): Record<string, unknown> {
    return stock;
  }
}

type UtilitySchema = GoodsSchema & {
  does: field.ChoiceField<UtilityKind>;
  rating: field.NumberField;
  die: field.ChoiceField<DamageDie>;
  loaded: field.FlagField;
};

export class UtilityModel extends UniItemModel<UtilitySchema> {
  static override LOCALIZATION_PREFIXES = LABELS;

  static override defineSchema(): UtilitySchema {
    return {
      ...goodsSchema(),
      does: field.choice(UTILITIES, "uni.matrix.utility"),
      rating: field.whole(3, { min: 1 }),
      die: field.choice(keysOf(DAMAGE_DICE), "uni.die", "d6"),
      loaded: field.flag(true),
    };
  }

  override get possession(): Utility | undefined {
    const { parent, loaded, does, rating, die } = this;
    return loaded ? { kind: "utility", id: parent.id ?? "", name: parent.name, does, rating, die } : undefined;
  }

  get roll(): ItemRoll | undefined {
    if (this.does === "attack") return { procedure: "iconAttack", subject: this.parent.id ?? "", choices: {} };
    const subject = SUBSYSTEMS.find((subsystem) => OPERATIONAL[subsystem] === this.does);
    return subject && { procedure: "hostCommand", subject };
  }
}

type IceSchema = Record<"rating" | "damage" | "trigger", field.NumberField> & {
  description: field.HtmlField;
  does: field.ChoiceField<IceKind>;
  ledger: LedgerField;
};

/** It runs once its host's security tally reaches its `trigger`, and until it crashes. */
export class IceModel extends UniItemModel<IceSchema> implements Payer {
  static override LOCALIZATION_PREFIXES = LABELS;

  static override defineSchema(): IceSchema {
    return {
      description: field.html(),
      does: field.choice(ICE_KINDS, "uni.matrix.ice"),
      rating: field.whole(4, { min: 1 }),
      ...field.each(["damage", "trigger"], () => field.whole()),
      ledger: ledgerField(),
    };
  }

  get state(): "crashed" | "waiting" | "running" {
    if (this.damage >= iconPoints(this.rating)) return "crashed";
    const { tally = 0 }: { tally?: number } = (this.parent.actor?.system as object | undefined) ?? {};
    return tally >= this.trigger ? "running" : "waiting";
  }

  override get possession(): Ice | undefined {
    const { parent, state, does, rating, damage } = this;
    if (state !== "running") return undefined;
    return { kind: "ice", id: parent.id ?? "", name: parent.name, does, rating, damage };
  }

  get roll(): ItemRoll | undefined {
    return isAttackIce(this.does) ? { procedure: "iconAttack", subject: this.parent.id ?? "", choices: {} } : undefined;
  }

  get account(): Account {
    return countsAccount(this.ledger, { damage: this.damage });
  }

  storing(stock: Amounts): Record<string, unknown> {
    return stock;
  }
}
