import { askSight, lossIn, rowsIn, sightLabel, type SightTable } from "../core/conditions.ts";
import { keysOf } from "../core/options.ts";
import { phrase } from "../core/text.ts";
import type { Setting } from "./bases.ts";
import { hasTrait } from "./character.ts";
import type { TestBuilder } from "./test-builder.ts";

const SENSES = ["thermographic", "lowLight"] as const;

/** What each way of seeing loses. Poor and bad light to ordinary eyes are the book's; the other numbers are ours. */
const VISIBILITY = {
  normal: { eyes: 0, lowLight: 0, thermographic: 0 },
  poor: { eyes: 1, lowLight: 0, thermographic: 0 },
  bad: { eyes: 4, lowLight: 0, thermographic: 0 },
  darkness: { eyes: 4, lowLight: 4, thermographic: 0 },
  glare: { eyes: 1, lowLight: 1, thermographic: 1 },
  lightSmoke: { eyes: 1, lowLight: 1, thermographic: 0 },
  heavySmoke: { eyes: 4, lowLight: 4, thermographic: 1 },
  thermalSmoke: { eyes: 4, lowLight: 4, thermographic: 4 },
};

type Row = keyof typeof VISIBILITY;

const TABLE: SightTable<Row> = {
  prefix: "uni.light",
  rows: keysOf(VISIBILITY),
  meanings: {
    light: { dim: "poor", minimal: "bad", dark: "darkness", glare: "glare" },
    smoke: { light: "lightSmoke", heavy: "heavySmoke", thermal: "thermalSmoke" },
    weather: { mist: "lightSmoke", rain: "lightSmoke", downpour: "heavySmoke" },
  },
};

/** Asks for the light, and adds its penalty and what the best sense gives back. `blind` is to see nothing at all. */
export function addVisibility({ character, form }: Setting, test: TestBuilder): { blind: boolean } {
  const light = askSight(form, TABLE);
  const lost = (way: keyof (typeof VISIBILITY)[Row]): number =>
    lossIn<Row>(light, (row) => VISIBILITY[row][way], VISIBILITY.darkness.eyes);
  test.addChosen("light", -lost("eyes"), sightLabel(TABLE, light));
  const [sense] = SENSES.filter((trait) => hasTrait(character, trait)).sort((a, b) => lost(a) - lost(b));
  const regained = sense ? test.add("sense", lost("eyes") - lost(sense), phrase(`uni.trait.${sense}`)) : 0;
  return { blind: rowsIn(light).includes("darkness") && regained === 0 };
}
