import type { Sheet } from "../../engine/sr4/character.ts";
import { asSoftware } from "../../engine/sr4/matrix/software.ts";
import * as field from "../fields.ts";
import { characterSchema, Sr4CharacterModel, type CharacterSchema } from "./character.ts";
import { deviceSchema } from "./matrix.ts";

/** A node to break into. With a Pilot rating it is an agent or IC, and can act. */
export class NodeModel extends Sr4CharacterModel {
  declare device: Parameters<typeof asSoftware>[1];

  static override defineSchema(): CharacterSchema {
    const own = { device: field.group({ ...deviceSchema(), pilot: field.whole() }) };
    return { ...characterSchema("other", 0), ...own };
  }

  get isSoftware(): boolean {
    return true;
  }

  override readSheet(): Sheet {
    return asSoftware(super.readSheet(), this.device);
  }
}
