import { keysOf } from "../../engine/core/options.ts";
import type { Account, Amounts } from "../../engine/core/ledger.ts";
import type { RuleBook } from "../../engine/core/rules.ts";
import type { Clock } from "../../engine/core/ruleset.ts";
import type { Sheet, Sr4Character } from "../../engine/sr4/character.ts";
import { SPIRIT_PACK, SPIRITS, spiritSheet, type SpiritKind } from "../../engine/sr4/magic/spirits.ts";
import { summonedSchema, summonerOf, withBond, type Summoned, type SummonedSchema } from "../summoned.ts";
import { characterSchema, Sr4CharacterModel, type CharacterSchema } from "./character.ts";
import * as field from "../fields.ts";

type CalledSchema = CharacterSchema & SummonedSchema & { edgeBurnt: field.NumberField };

export function calledSchema(): CalledSchema {
  return { ...characterSchema("other", 0), ...summonedSchema(), edgeBurnt: field.whole() };
}

/** Anyone who is called into service, and whose ratings follow from a Force. */
export abstract class CalledModel extends Sr4CharacterModel implements Summoned {
  declare kind: string;
  declare force: number;
  declare bond: Summoned["bond"];
  declare edgeBurnt: number;

  /** The compendium of the art that calls it. */
  abstract get pack(): string;

  /** The sheet with the ratings that its kind and Force give. */
  abstract shape(sheet: Sheet): Sheet;

  override readSheet(): Sheet {
    const sheet = this.shape(super.readSheet());
    return { ...sheet, attributes: { ...sheet.attributes, edge: Math.max(0, this.force - this.edgeBurnt) } };
  }

  override character(clock: Clock, rules?: RuleBook): Sr4Character {
    const { pack, force, bond } = this;
    const summoner: object | undefined = summonerOf(this)?.system;
    const { magic = 0, resonance = 0 } = summoner instanceof Sr4CharacterModel ? summoner.ratings.attributes : {};
    const standing = { services: bond.services, bound: bond.bindings > 0, summonerRating: Math.max(magic, resonance) };
    return { ...super.character(clock, rules), summoned: { pack, force, ...standing } };
  }

  override get account(): Account {
    const account = withBond(super.account, this.bond);
    return { ...account, stock: { ...account.stock, edgeRating: this.force - this.edgeBurnt } };
  }

  override storing(stock: Amounts): Record<string, unknown> {
    const { services, bindings, edgeRating = 0 } = stock;
    return { ...super.storing(stock), bond: { services, bindings }, edgeBurnt: this.force - edgeRating };
  }
}

export class SpiritModel extends CalledModel {
  static override LOCALIZATION_PREFIXES = ["SAFEHOUSE.sr4.actor", "SAFEHOUSE.sr4.conjuring.actor"];

  declare kind: SpiritKind;
  declare materialised: boolean;

  static override defineSchema(): CalledSchema & {
    kind: field.ChoiceField<SpiritKind>;
    materialised: field.FlagField;
  } {
    return { ...calledSchema(), kind: field.choice(keysOf(SPIRITS), "sr4.conjuring.kind"), materialised: field.flag() };
  }

  get pack(): string {
    return SPIRIT_PACK;
  }

  shape(sheet: Sheet): Sheet {
    return spiritSheet(sheet, this);
  }
}
