// Every use of a Karma Point but a Heroic Feat on a test, which is declared with that test.
import { NO_SCORE } from "../core/card.ts";
import { keysOf, optionsOf } from "../core/options.ts";
import type { Form } from "../core/form.ts";
import type { Amounts } from "../core/ledger.ts";
import { noRoll } from "../core/plain-tests.ts";
import type { Procedure } from "../core/ruleset.ts";
import { phrase, refuse, type Phrase } from "../core/text.ts";
import { choiceLabel } from "./bases.ts";
import { usedThisTurn, type UniCharacter } from "./character.ts";
import { fact } from "./scoring.ts";
import { NO_ODDS, requireKarma } from "./test-builder.ts";

const RETURNS = { now: 10, episode: 5, season: 1 } as const;

interface Spending {
  cost: number;
  amounts?: Amounts;
  window?: string | undefined;
  result: Phrase;
}

function said(name: string, args?: Phrase["args"]): Phrase {
  return phrase(`uni.karma.result.${name}`, args);
}

const USES = {
  /** The tracker rolls without asking, so this is declared ahead. It is the one Feat of the turn that it is for. */
  initiative({ name, clock, paid }, form) {
    if (!clock.nextRoll) form.refuse("uni.noRollAhead", { name });
    if (paid.nextRoll.some(({ amounts }) => amounts.feats)) form.refuse("uni.featDeclared", { name });
    return { cost: 1, amounts: { feats: 1, initiativeFeat: 1 }, window: clock.nextRoll, result: said("initiative") };
  },

  /** The damage that is left rounds down. It wakes nobody. */
  okay(character, form) {
    const { name, wounds, state, clock } = character;
    const count = Math.ceil(wounds.life / 2);
    if (state === "dead") form.refuse("uni.dead", { name });
    if (count === 0) form.refuse("uni.unhurt", { name });
    if (usedThisTurn(character, "okay") > 0) form.limit(phrase("refusal.uni.onceATurn", { name }));
    return {
      cost: 1,
      amounts: { life: -count, okay: 1 },
      window: clock.turn,
      result: phrase("uni.result.healed", { count }),
    };
  },

  twist({ name, karma }, form) {
    if (karma.plotTwists > 0) form.limit(phrase("refusal.uni.oneTwist", { name }));
    return { cost: 1, amounts: { plotTwist: 1 }, result: said("twist") };
  },

  fury({ name, clock, paid }, form) {
    if (!clock.fight) form.refuse("uni.furyNeedsFight", { name });
    if (paid.fight.some(({ amounts }) => amounts.fury)) form.refuse("uni.alreadyFurious", { name });
    return { cost: 2, amounts: { fury: 1 }, window: clock.fight, result: said("fury") };
  },

  /** That an instant return heals everything is our own reading. A later one is for the GM to stage. */
  back({ name, state, wounds }, form) {
    if (state !== "dead") form.refuse("uni.notDead", { name });
    const options = optionsOf("uni.karma.return", keysOf(RETURNS));
    const when = form.select("returns", options, { initial: "episode", label: choiceLabel("returns") });
    const amounts = when === "now" ? { revive: 1, life: -wounds.life, endurance: -wounds.endurance } : undefined;
    return { cost: RETURNS[when], amounts, result: said(when) };
  },
} satisfies Record<string, (character: UniCharacter, form: Form) => Spending>;

export type KarmaUse = keyof typeof USES;

/** Its subject is the use. Taking the card back returns the points and undoes what they did. */
export const spendKarma: Procedure<UniCharacter, { result: Phrase }> = {
  plan({ character, subject, form }) {
    const use =
      keysOf(USES).find((name) => name === subject) ?? refuse("unknownTest", { name: character.name, subject });
    const { cost, amounts, window, result }: Spending = USES[use](character, form);
    requireKarma(character, cost, form);
    const title = phrase(`uni.karma.use.${use}`);
    const charges = [{ amounts: { ...amounts, karma: cost }, window: window ?? null }];
    const action = { ...noRoll(title, { result }), facts: [fact("karma", cost)], charges };
    return {
      title,
      subtitle: phrase("uni.karma.spent", { count: cost }),
      notes: [],
      buys: result,
      bouts: [{ action, opponent: null }],
    };
  },
  resolve: (bouts) =>
    bouts.map(({ action }) => ({
      action: NO_SCORE,
      awaiting: [],
      result: { text: action.terms.result, tone: "good" },
    })),
  odds: () => NO_ODDS,
};
