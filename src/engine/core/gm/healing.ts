// Healing by the GM's word. Nothing is rolled: each patient has a bout of their own, which can be undone.
import { NO_SCORE } from "../card.ts";
import type { FieldOption, Form } from "../form.ts";
import type { Amounts } from "../ledger.ts";
import { noRoll } from "../plain-tests.ts";
import type { RuleBook } from "../rules.ts";
import type { Procedure } from "../ruleset.ts";
import { phrase, type Text } from "../text.ts";

const MOST_HEALED = 999;

/** An edition's own parts. */
interface HealingEdition<Who, Track extends string> {
  /** The first is the usual one. */
  tracks: FieldOption<Track>[];
  /** How much there is to heal. */
  hurt(character: Who, track: Track): number;
  /** What takes so much off a track. */
  amounts(count: number, track: Track, rules: RuleBook, character: Who): Amounts;
  /** So much of a track in words, such as "3 boxes of Stun". */
  describe(count: number, track: Track): Text;
}

interface Cure<Track> {
  count: number;
  track: Track;
}

interface Healing<Who, Track extends string> {
  ask(form: Form): Cure<Track> & { label: Text };
  procedure: Procedure<Who, Cure<Track> & { amounts: Amounts }>;
}

export function healingFor<Who, Track extends string>(edition: HealingEdition<Who, Track>): Healing<Who, Track> {
  function ask(form: Form): Cure<Track> & { label: Text } {
    const count = form.number("amount", { initial: 1, min: 1, max: MOST_HEALED });
    const track = form.select("track", edition.tracks, { initial: edition.tracks[0]?.value as Track });
    return { count, track, label: edition.describe(count, track) };
  }

  const procedure: Healing<Who, Track>["procedure"] = {
    gmOnly: true,

    plan({ character, form, rules }) {
      const { count: offered, track, label: subtitle } = ask(form);
      const count = Math.min(offered, edition.hurt(character, track));
      const label = phrase("direct.directHealing");
      const terms = { count, track, amounts: edition.amounts(count, track, rules, character) };
      const action = { ...noRoll(label, terms), binding: true };
      return { title: form.text("title") || label, subtitle, notes: [], bouts: [{ action, opponent: null }] };
    },

    resolve: (bouts) =>
      bouts.map(({ action: { terms } }) => {
        const { count, track, amounts } = terms;
        const unrolled = { action: NO_SCORE, awaiting: [] };
        if (count === 0) return { ...unrolled, result: { text: phrase("direct.nothingToHeal"), tone: "neutral" } };
        return {
          ...unrolled,
          result: { text: phrase("direct.healed", { amount: edition.describe(count, track) }), tone: "good" },
          effects: [{ side: "action", amounts }],
        };
      }),

    odds: () => ({ computed: false, reason: phrase("direct.noRoll") }),
  };
  return { ask, procedure };
}
