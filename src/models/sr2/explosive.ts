import { keysOf } from "../../engine/core/options.ts";
import type { Account, Amounts } from "../../engine/core/ledger.ts";
import { DELIVERIES, type Delivery, type Sr2Explosive } from "../../engine/sr2/blast/explosives.ts";
import { goodsSchema, type GoodsSchema } from "../equipment.ts";
import { stackAccount, type Payer } from "../ledger.ts";
import type { ItemRoll } from "../roles.ts";
import { respellDamage, Sr2ItemModel } from "./items.ts";
import * as shared from "../explosive.ts";
import * as field from "../fields.ts";

type Schema = GoodsSchema & shared.ExplosiveSchema<Delivery> & { armourPiercing: field.FlagField };

/** A stack of grenades, rockets or missiles. */
export class ExplosiveModel extends Sr2ItemModel<Schema> implements Payer, shared.ExplosiveModel {
  static override LOCALIZATION_PREFIXES = [...Sr2ItemModel.LOCALIZATION_PREFIXES, shared.EXPLOSIVE_LABELS];

  static override defineSchema(): Schema {
    return { ...goodsSchema(), ...shared.explosiveSchema(keysOf(DELIVERIES), "10S"), armourPiercing: field.flag() };
  }

  get explosive(): Sr2Explosive {
    return { ...shared.explosiveOf(this), armourPiercing: this.armourPiercing };
  }

  get roll(): ItemRoll {
    return shared.explosiveRoll(this);
  }

  get account(): Account {
    return stackAccount(this);
  }

  storing({ quantity }: Amounts): Record<string, unknown> {
    return { quantity };
  }

  get respell(): typeof respellDamage {
    return respellDamage;
  }
}
