// Commlinks, and the programs and complex forms that Matrix tests roll.
import { keysOf } from "../../engine/core/options.ts";
import { isAttackProgram, MATRIX_ACTIONS } from "../../engine/sr4/matrix/actions.ts";
import {
  DEVICE_RATINGS,
  PROGRAMS,
  type Device,
  type DeviceRatings,
  type Program,
  type ProgramKind,
} from "../../engine/sr4/matrix/persona.ts";
import type { ItemRoll } from "../roles.ts";
import { goodsSchema, Sr4ItemModel, type GoodsSchema } from "./items.ts";
import * as field from "../fields.ts";

type DeviceSchema = Record<keyof DeviceRatings, field.NumberField>;

export function deviceSchema(): DeviceSchema {
  return field.each(DEVICE_RATINGS, () => field.whole(3));
}

type CommlinkSchema = GoodsSchema & DeviceSchema & { equipped: field.FlagField };

export class CommlinkModel extends Sr4ItemModel<CommlinkSchema> {
  static override defineSchema(): CommlinkSchema {
    return { ...goodsSchema(), ...deviceSchema(), equipped: field.flag(true) };
  }

  override get possession(): Device | undefined {
    const { parent, equipped, response, signal, system, firewall } = this;
    if (!equipped) return undefined;
    return { kind: "device", id: parent.id ?? "", name: parent.name, response, signal, system, firewall };
  }
}

type CodeSchema = { does: field.ChoiceField<ProgramKind>; rating: field.NumberField };

interface Code {
  parent: Item.Implementation;
  does: ProgramKind;
  rating: number;
}

function codeSchema(): CodeSchema {
  return { does: field.choice(PROGRAMS, "sr4.matrix.program"), rating: field.whole(3, { min: 1 }) };
}

function programOf({ parent, does, rating }: Code, state: Pick<Program, "loaded" | "resonant">): Program {
  return { kind: "program", id: parent.id ?? "", name: parent.name, does, rating, ...state };
}

/** Programs that only defend have nothing to roll. */
function rollOf({ parent, does }: Code): ItemRoll | undefined {
  if (isAttackProgram(does)) return { procedure: "cybercombat", subject: parent.id ?? "", choices: {} };
  if (does === "exploit") return { procedure: "hack", subject: "onTheFly" };
  const subject = keysOf(MATRIX_ACTIONS).find((action) => MATRIX_ACTIONS[action].program === does);
  return subject && { procedure: "matrixTest", subject };
}

type ProgramSchema = GoodsSchema & CodeSchema & { loaded: field.FlagField };

export class ProgramModel extends Sr4ItemModel<ProgramSchema> {
  static override defineSchema(): ProgramSchema {
    return { ...goodsSchema(), ...codeSchema(), loaded: field.flag(true) };
  }

  override get possession(): Program {
    return programOf(this, { loaded: this.loaded, resonant: false });
  }

  get roll(): ItemRoll | undefined {
    return rollOf(this);
  }
}

type ComplexFormSchema = CodeSchema & { description: field.HtmlField };

export class ComplexFormModel extends Sr4ItemModel<ComplexFormSchema> {
  static override defineSchema(): ComplexFormSchema {
    return { ...codeSchema(), description: field.html() };
  }

  override get possession(): Program {
    return programOf(this, { loaded: true, resonant: true });
  }

  get roll(): ItemRoll | undefined {
    return rollOf(this);
  }
}
