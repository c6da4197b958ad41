import type { Fact } from "../../core/card.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import type { Rule } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { diceAndLifting } from "../credits.ts";
import { fact } from "../scoring.ts";
import { askThreshold, HIGHEST_THRESHOLD } from "./ask-threshold.ts";

/** By the book: the kilograms for each point of Strength, and again for each hit. */
const BOOK_KILOGRAMS = { lift: 15, overhead: 5, carry: 10 };
const KILOGRAMS_PER_THRESHOLD = 50;
const HEAVIEST = HIGHEST_THRESHOLD * KILOGRAMS_PER_THRESHOLD;

interface Lifting {
  /** Asks what is lifted, and gives the hits that it takes. */
  load(form: Form, strength: number): { threshold: number; facts: Fact[] };
  mostAutomaticHits(pool: number): number;
  /** Holding the load takes the same test again. */
  repeats: boolean;
}

function askWeight(form: Form): number {
  return form.number("kilograms", { initial: 100, min: 0, max: HEAVIEST, fraction: true });
}

function weight(label: string, kilograms: number): Fact {
  return fact(label, phrase("sr4.kilograms", { kilograms }));
}

const byTheBook: Lifting = {
  load(form, strength) {
    const kilograms = askWeight(form);
    const step =
      BOOK_KILOGRAMS[form.select("feat", optionsOf("sr4.feat", keysOf(BOOK_KILOGRAMS)), { initial: "lift" })];
    const facts = [
      weight("weight", kilograms),
      { ...weight("effortless", strength * step), reveals: ["action" as const] },
    ];
    return { threshold: Math.max(0, Math.ceil(kilograms / step) - strength), facts };
  },
  mostAutomaticHits: () => 0,
  repeats: false,
};

const byThreshold: Lifting = {
  load(form) {
    const by = form.select("load", optionsOf("sr4.load", ["weight", "threshold"]), { initial: "weight" });
    if (by === "threshold") return { threshold: askThreshold(form, 2), facts: [] };
    const kilograms = askWeight(form);
    const grip = form.number("grip", { initial: 0, min: -HIGHEST_THRESHOLD, max: HIGHEST_THRESHOLD });
    const threshold = Math.max(1, Math.ceil(kilograms / KILOGRAMS_PER_THRESHOLD) + grip);
    return { threshold, facts: [weight("weight", kilograms)] };
  },
  mostAutomaticHits: (pool) => Math.max(0, Math.floor(pool / 2)),
  repeats: true,
};

export const lifting: Rule<Lifting> = {
  id: "sr4.lifting",
  topic: "tests",
  acts: "calc",
  options: {
    book: { value: byTheBook },
    threshold: { value: byThreshold, credits: [diceAndLifting("Weight Problems")] },
  },
};
