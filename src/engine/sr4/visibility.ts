import { askSight, lossIn, sightLabel, type Sight, type SightTable } from "../core/conditions.ts";
import { keysOf } from "../core/options.ts";
import type { Form } from "../core/form.ts";
import { withTrait } from "../core/gear.ts";
import type { Modifier, Modifiers } from "../core/modifiers.ts";
import { phrase } from "../core/text.ts";
import { traitsOf, type Metatype } from "./attributes.ts";
import type { Gear } from "./gear.ts";

const VISIONS = ["lowLight", "thermographic", "ultrasound"] as const;

/** Dice lost by ordinary eyes, and by each way of seeing. */
const VISIBILITY = {
  clear: { normal: 0, lowLight: 0, thermographic: 0, ultrasound: 0 },
  dim: { normal: 2, lowLight: 0, thermographic: 2, ultrasound: 1 },
  darkness: { normal: 6, lowLight: 6, thermographic: 3, ultrasound: 3 },
  glare: { normal: 1, lowLight: 1, thermographic: 1, ultrasound: 0 },
  lightSmoke: { normal: 2, lowLight: 1, thermographic: 0, ultrasound: 1 },
  heavySmoke: { normal: 4, lowLight: 2, thermographic: 2, ultrasound: 2 },
  thermalSmoke: { normal: 4, lowLight: 2, thermographic: 6, ultrasound: 2 },
};

type Row = keyof typeof VISIBILITY;
export type Light = Sight<Row>;

const TABLE: SightTable<Row> = {
  prefix: "sr4.combat.light",
  rows: keysOf(VISIBILITY),
  meanings: {
    light: { dim: "dim", minimal: "dim", dark: "darkness", glare: "glare" },
    smoke: { light: "lightSmoke", heavy: "heavySmoke", thermal: "thermalSmoke" },
    weather: { mist: "lightSmoke", rain: "lightSmoke", downpour: "heavySmoke" },
  },
};

function diceLost(light: Light, eyes: keyof (typeof VISIBILITY)[Row]): number {
  return lossIn<Row>(light, (row) => VISIBILITY[row][eyes], VISIBILITY.darkness.normal);
}

export function askLight(form: Form): Light {
  return askSight(form, TABLE);
}

/** Adds the light's penalty, and what the best of the character's ways of seeing gives back. */
export function addVisibility(modifiers: Modifiers, light: Light, metatype: Metatype, gear: readonly Gear[]): void {
  const [label, lost] = [sightLabel(TABLE, light), diceLost(light, "normal")];
  if (modifiers.add({ id: "light", label, on: "dice", value: 0 - lost }) === 0) return;
  const aids = VISIONS.flatMap((vision) => {
    const natural =
      traitsOf(metatype).vision === vision ? [{ id: "natural", name: phrase(`sr4.trait.${vision}`) }] : [];
    const value = lost - diceLost(light, vision);
    return [...natural, ...withTrait(gear, vision)].map(({ id, name }): Modifier => ({
      id: `${id}-${vision}`,
      label: name,
      on: "dice",
      value,
    }));
  });
  modifiers.addHighest(aids.filter(({ value }) => value > 0));
}
