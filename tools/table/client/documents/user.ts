import { OWNERSHIP, PERMISSIONS, ROLES } from "../../common/constants.ts";
import { hasPermission, isGM } from "../../common/ownership.ts";
import type { DocumentName } from "../../protocol.ts";
import { ObjectField } from "../data/fields.ts";
import { fromKeyOperators } from "../data/operators.ts";
import { game } from "../state.ts";
import { forbid, refuse } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { Placeable } from "./placeables.ts";
import { LinkField, number, requiredName, type Schema, text } from "./schema.ts";
import type { Macro } from "./simple.ts";

export class User extends Document {
  static override documentName: DocumentName = "User";

  declare role: number;
  declare color: string;
  declare character: Actor | null;
  /** Slot number to macro id. */
  declare hotbar: Record<string, string>;
  /** True while the user has a page open. */
  active = false;
  readonly targets = new Set<Placeable>();

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: requiredName(),
      role: number(ROLES.PLAYER),
      color: text(),
      character: new LinkField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this.$stored);
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  hasRole(role: number | keyof typeof ROLES): boolean {
    return this.role >= (typeof role === "string" ? ROLES[role] : role);
  }

  hasPermission(permission: keyof typeof PERMISSIONS): boolean {
    if (!(permission in PERMISSIONS)) refuse(`The practice table knows no permission "${permission}"`);
    return hasPermission(this.$stored, permission);
  }

  can(action: keyof typeof PERMISSIONS | keyof typeof ROLES): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action as never);
  }

  override getUserLevel(user: User = game.user): number {
    return user === this ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  /** A null macro empties the slot. */
  assignHotbarMacro(macro: Macro | null, slot: number | string): Promise<this | undefined> {
    return this.update({ hotbar: macro ? { [slot]: macro.id } : fromKeyOperators({ [`-=${slot}`]: null }) });
  }
}

forbid(User.prototype, "User", ["updateTokenTargets"]);
