import { phrase } from "../../../engine/core/text.ts";
import type { MeleeModel, ProjectileModel, ToxinModel } from "../../../models/sr2/weapons.ts";
import { SAME_STACK } from "../belongings.ts";
import type { ItemLayout } from "../layout.ts";
import { EFFECTS, effectsSummary } from "./equipment.ts";

const DETAILS = phrase("sheet.details");
const CLASS_AND_DAMAGE = [
  { path: "weaponClass", wide: true },
  { path: "damage", wide: true },
];

export const meleeWeapon: ItemLayout<MeleeModel> = {
  heading: phrase("sr2.sheet.meleeWeapons"),
  groups: [
    { label: DETAILS, fields: [...CLASS_AND_DAMAGE, "reach", "concealability", "essence", "price", "specialised"] },
    ...EFFECTS,
  ],
  summary: (model) => [
    phrase(`sr2.weaponGroup.${model.weaponClass}`),
    model.damage,
    ...(model.essence > 0 ? [phrase("sr2.sheet.implanted", { essence: model.essence })] : []),
    ...effectsSummary(model),
  ],
  weapon: { verb: phrase("sr2.sheet.strike") },
};

export const projectile: ItemLayout<ProjectileModel> = {
  heading: phrase("sr2.sheet.projectiles"),
  groups: [
    {
      label: DETAILS,
      fields: [...CLASS_AND_DAMAGE, "strengthMinimum", "quantity", "concealability", "price", "specialised"],
    },
    ...EFFECTS,
  ],
  summary: ({ weaponClass, damage, quantity }) => [
    phrase(`sr2.projectileClass.${weaponClass}`),
    damage,
    phrase("sr2.sheet.left", { quantity }),
  ],
  weapon: { verb: phrase("sr2.sheet.loose") },
  repeats: SAME_STACK,
};

export const toxin: ItemLayout<ToxinModel> = {
  heading: phrase("sr2.sheet.toxins"),
  groups: [{ label: DETAILS, fields: ["damage", "delay", "quantity", "price"] }],
  columns: [{ label: phrase("sr2.sheet.doses"), path: "quantity" }],
  summary: ({ damage }) => [damage],
  mount: { path: "loadedIn", on: ["sr2Firearm"] },
  repeats: SAME_STACK,
};
