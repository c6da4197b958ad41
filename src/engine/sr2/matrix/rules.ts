import type { Rule } from "../../core/rules.ts";
import { shadowFaq } from "../credits.ts";

/** What a deck or a utility can cost. */
interface Prices {
  book: number;
  street: number;
  /** The MPCP chip, which a street deck comes without. */
  chip: number;
  /** To build or write it. */
  days: number;
}

const topic = "matrix";

export const startingDeck: Rule<(prices: Prices) => number> = {
  id: "matrix.startingDeck",
  topic,
  acts: "calc",
  options: {
    book: { value: ({ book }) => book },
    street: { credits: [shadowFaq("D1")], value: ({ street, chip }) => street + chip },
    buildTime: {
      credits: [shadowFaq("D1")],
      number: { initial: 100, min: 1, max: 1000 },
      tuned: (perDay) => (prices) => prices.street + prices.chip + perDay * prices.days,
    },
  },
};

const HOUSE_PACINGS = ["mixedDeckers", "npcDeckers", "theatre", "solo", "interleaved", "beforehand"];

export const pacing: Rule<null> = {
  id: "matrix.pacing",
  topic,
  acts: "ruling",
  options: {
    quick: { value: null },
    ...Object.fromEntries(HOUSE_PACINGS.map((name) => [name, { credits: [shadowFaq("D2")], value: null }])),
  },
};

const D6 = [shadowFaq("D6")];

/** Whether Sensors are rolled to notice things, in place of Intelligence. */
export const sensorsPerception: Rule<boolean> = {
  id: "matrix.sensorsPerception",
  topic,
  acts: "calc",
  options: { off: { value: false }, on: { credits: D6, value: true } },
};

/** Whether a sensor utility scores no more than the Sensors rating. */
export const sensorsCap: Rule<boolean> = {
  id: "matrix.sensorsCap",
  topic,
  acts: "calc",
  options: { off: { value: false }, on: { credits: D6, value: true } },
};

/** The persona rating that a host rolls against to resist a sensor utility. */
export const sensorsTarget: Rule<"evasion" | "sensors"> = {
  id: "matrix.sensorsTarget",
  topic,
  acts: "calc",
  options: { evasion: { value: "evasion" }, sensors: { credits: D6, value: "sensors" } },
};

export const MATRIX_RULES: Rule[] = [startingDeck, pacing, sensorsPerception, sensorsCap, sensorsTarget];
