// The house rules for sliver guns.
import type { Rule } from "../../core/rules.ts";
import { shadowFaq } from "../credits.ts";

const C7 = [shadowFaq("C7")];

export const sliverPower: Rule<(listed: number) => number> = {
  id: "weapon.sliverPower",
  topic: "weapons",
  acts: "calc",
  options: { book: { value: (listed) => listed }, six: { credits: C7, value: () => 6 } },
};

export const sliverBurst: Rule<boolean> = {
  id: "weapon.sliverBurst",
  topic: "weapons",
  acts: "gate",
  options: { book: { value: true }, none: { credits: C7, value: false } },
};

export const sliverSilent: Rule<{ vents: boolean; ownAmmunition: boolean; compensation: number }> = {
  id: "weapon.sliverSilent",
  topic: "weapons",
  acts: "calc",
  options: {
    book: { value: { vents: true, ownAmmunition: false, compensation: 0 } },
    silent: { credits: C7, value: { vents: false, ownAmmunition: true, compensation: 1 } },
  },
};
