import { keysOf } from "../../engine/core/options.ts";
import type { Account, Amounts } from "../../engine/core/ledger.ts";
import { DELIVERIES, type Delivery, type Sr4Explosive } from "../../engine/sr4/blast/explosives.ts";
import { stackAccount, type Payer } from "../ledger.ts";
import type { ItemRoll } from "../roles.ts";
import { goodsSchema, Sr4ItemModel, type GoodsSchema } from "./items.ts";
import { respellCodes } from "./weapons.ts";
import * as shared from "../explosive.ts";
import * as field from "../fields.ts";

type Schema = GoodsSchema & shared.ExplosiveSchema<Delivery> & { ap: field.TextField; vehicleAp: field.NumberField };

/** A stack of grenades, rockets or missiles. */
export class ExplosiveModel extends Sr4ItemModel<Schema> implements Payer, shared.ExplosiveModel {
  static override LOCALIZATION_PREFIXES = [...Sr4ItemModel.LOCALIZATION_PREFIXES, shared.EXPLOSIVE_LABELS];

  static override defineSchema(): Schema {
    const penetration = { ap: field.text("0"), vehicleAp: field.whole(0, {}) };
    return { ...goodsSchema(), ...shared.explosiveSchema(keysOf(DELIVERIES), "10P"), ...penetration };
  }

  get explosive(): Sr4Explosive {
    return { ...shared.explosiveOf(this), kind: "explosive", ap: this.ap, vehicleAp: this.vehicleAp };
  }

  override get possession(): Sr4Explosive {
    return this.explosive;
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

  get respell(): typeof respellCodes {
    return respellCodes;
  }
}
