import { askSight, lossIn, rowsIn, sightLabel, type Sight, type SightTable } from "../core/conditions.ts";
import { keysOf } from "../core/options.ts";
import type { Form } from "../core/form.ts";
import type { Modifier, Modifiers } from "../core/modifiers.ts";
import { phrase, type Text } from "../core/text.ts";
import { traitsOf, type Metatype } from "./attributes.ts";
import { withTrait, type Gear } from "./gear.ts";

interface Visibility {
  normal: number;
  lowLight: [artificial: number, natural: number];
  thermographic: [artificial: number, natural: number];
  /** Something in the air scatters a laser sight's beam. */
  haze?: boolean;
}

const VISIBILITY = {
  clear: { normal: 0, lowLight: [0, 0], thermographic: [0, 0] },
  partialLight: { normal: 2, lowLight: [1, 0], thermographic: [2, 1] },
  minimalLight: { normal: 6, lowLight: [4, 2], thermographic: [4, 2] },
  darkness: { normal: 8, lowLight: [8, 8], thermographic: [4, 2] },
  glare: { normal: 2, lowLight: [4, 2], thermographic: [4, 2] },
  mist: { normal: 2, lowLight: [2, 0], thermographic: [0, 0], haze: true },
  lightSmoke: { normal: 4, lowLight: [4, 2], thermographic: [0, 0], haze: true },
  heavySmoke: { normal: 6, lowLight: [6, 4], thermographic: [1, 0], haze: true },
  thermalSmoke: { normal: 4, lowLight: [4, 2], thermographic: [4, 4], haze: true },
} satisfies Record<string, Visibility>;

type Row = keyof typeof VISIBILITY;
export type Light = Sight<Row>;

const TABLE: SightTable<Row> = {
  prefix: "sr2.light",
  rows: keysOf(VISIBILITY),
  meanings: {
    light: { dim: "partialLight", minimal: "minimalLight", dark: "darkness", glare: "glare" },
    smoke: { light: "lightSmoke", heavy: "heavySmoke", thermal: "thermalSmoke" },
    weather: { mist: "mist", rain: "lightSmoke", downpour: "heavySmoke" },
  },
};

function visibilityIn(light: Light): Visibility {
  const rows = rowsIn(light).map((row): Visibility => VISIBILITY[row]);
  const total = (column: (row: Visibility) => number): number =>
    lossIn<Row>(light, (row) => column(VISIBILITY[row]), VISIBILITY.darkness.normal);
  return {
    normal: total(({ normal }) => normal),
    lowLight: [total(({ lowLight }) => lowLight[0]), total(({ lowLight }) => lowLight[1])],
    thermographic: [total(({ thermographic }) => thermographic[0]), total(({ thermographic }) => thermographic[1])],
    haze: rows.some(({ haze }) => haze),
  };
}

export function lightLabel(light: Light): Text {
  return sightLabel(TABLE, light);
}

export function isDark(light: Light): boolean {
  return rowsIn(light).includes("darkness");
}

export function askLight(form: Form): Light {
  return askSight(form, TABLE);
}

export function isHazy(light: Light): boolean {
  return visibilityIn(light).haze ?? false;
}

/** Adds the light's penalty, less what the best of the character's ways of seeing gives back. */
export function addVisibility(modifiers: Modifiers, light: Light, metatype: Metatype, gear: readonly Gear[]): void {
  const row = visibilityIn(light);
  const penalty = modifiers.add({ id: "light", label: lightLabel(light), on: "target", value: row.normal });
  if (penalty === 0) return;

  const aid = (id: string, label: Modifier["label"], left: number): Modifier => ({
    id: `${id}-vision`,
    label,
    on: "target",
    value: left - penalty,
  });
  const { vision } = traitsOf(metatype);
  modifiers.addLowest([
    ...(vision ? [aid("natural", phrase(`sr2.trait.${vision}`), row[vision][1])] : []),
    ...withTrait(gear, "lowLight").map(({ id, name }) => aid(id, name, row.lowLight[0])),
    ...withTrait(gear, "thermographic").map(({ id, name }) => aid(id, name, row.thermographic[0])),
    ...withTrait(gear, "ultrasound").map(({ id, name }) => aid(id, name, Math.floor(penalty / 2))),
  ]);
}
