import type { Sheet } from "../../engine/sr4/character.ts";
import { asSprite, SPRITE_KINDS, SPRITE_PACK, type SpriteKind } from "../../engine/sr4/matrix/software.ts";
import * as field from "../fields.ts";
import { CalledModel, calledSchema } from "./spirit.ts";

/** Its Force is its rating, and its services are tasks. */
export class SpriteModel extends CalledModel {
  static override LOCALIZATION_PREFIXES = ["SAFEHOUSE.sr4.actor", "SAFEHOUSE.sr4.tasking.actor"];

  declare kind: SpriteKind;

  static override defineSchema(): ReturnType<typeof calledSchema> & { kind: field.ChoiceField<SpriteKind> } {
    return { ...calledSchema(), kind: field.choice(SPRITE_KINDS, "sr4.tasking.kind") };
  }

  get isSoftware(): boolean {
    return true;
  }

  get pack(): string {
    return SPRITE_PACK;
  }

  get words(): string {
    return "sr4.tasking.upkeep";
  }

  shape(sheet: Sheet): Sheet {
    return asSprite(sheet, this.kind, this.force);
  }
}
