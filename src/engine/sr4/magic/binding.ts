// Binding and banishing: contests of will with a spirit that is already here.
import type { Bout, Outcome, TestPlan } from "../../core/card.ts";
import { contestOdds } from "../../core/contest.ts";
import { chanceFrom } from "../../core/distribution.ts";
import type { Amounts } from "../../core/ledger.ts";
import { chanceOf, oddsFor } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { refuse, type Phrase } from "../../core/text.ts";
import type { Sr4Character } from "../character.ts";
import { actionNotes, COMPLEX_ACTION, complexAction } from "../combat/declaring.ts";
import { contestOf } from "../dice.ts";
import { hitChances } from "../chances.ts";
import { ratingLine } from "../pools.ts";
import { TestBuilder } from "../test-builder.ts";
import { opposingOdds, resolveOpposed } from "../tests/opposed.ts";
import { drainOdds, planDrain, withDrain, type Drain } from "./drain.ts";
import { bareRoll } from "./margins.ts";
import { conjurerOf, conjuringDrain, conjuringRisk, words, type Art, type Conjurer } from "./summoning.ts";

const NUYEN_PER_FORCE = 500;

/** How a summoned actor stands with its summoner. */
export interface Bond {
  /** The compendium of the art that it answers to. */
  pack: string;
  force: number;
  services: number;
  bound: boolean;
  /** Its summoner's Magic or Resonance, where that is known. */
  summonerRating?: number;
}

/** The response holds no bond if the target was no spirit. */
type Struggle = Procedure<Sr4Character, Conjurer, { bond?: Bond }>;

interface Deed {
  plan: Struggle["plan"];
  /** The dice that the spirit adds to its Force. */
  extraDice(bond: Bond): { name: string; value: number };
  won(netHits: number, bond: Bond): { text: Phrase; amounts: Amounts };
}

function drainOn({ action, response }: Bout<Conjurer, { bond?: Bond }>, rules: RuleBook): Drain | undefined {
  const bond = response?.terms.bond;
  return bond && conjuringDrain(contestOf(action, response, rules).other.hits, bond.force, action.terms);
}

function struggleBy(art: Art, deed: Deed): Struggle {
  const resolve = (bout: Bout<Conjurer, { bond?: Bond }>, rules: RuleBook): Outcome => {
    const { action, response } = bout;
    const [outcome, bond, drain] = [resolveOpposed(bout, rules), response?.terms.bond, drainOn(bout, rules)];
    if (!response) return outcome;
    if (!bond || !drain) return { ...outcome, result: { text: words(art, "notOne"), tone: "neutral" } };
    const { net } = contestOf(action, response, rules);
    if (net < 1)
      return withDrain({ ...outcome, result: { text: words(art, "holdsOut"), tone: "bad" } }, bout, drain, rules);
    const { text, amounts } = deed.won(net, bond);
    return withDrain(
      { ...outcome, result: { text, tone: "good" }, effects: [{ side: "response", amounts }] },
      bout,
      drain,
      rules,
    );
  };

  return {
    plan: deed.plan,
    respond({ summoned: bond }): TestPlan<{ bond?: Bond }> {
      if (bond?.pack !== art.pack) return bareRoll("resistance", 0, {});
      const { name, value } = deed.extraDice(bond);
      const lines = [ratingLine("force", words(art, "force"), bond.force), ratingLine(name, words(art, name), value)];
      return {
        ...bareRoll("resistance", bond.force + value, { bond }),
        modifiers: lines.filter((line) => line.value > 0),
      };
    },
    followUp: (character, _slot, _bout, form, rules) => planDrain({ character, form, rules }, art.toll(character)),
    resolve: (bouts, rules) => bouts.map((bout) => resolve(bout, rules)),
    odds: (action, rules, response) =>
      oddsFor([action, response], () => {
        const own = hitChances(action, rules);
        if (!response) return { success: chanceOf("hit", chanceFrom(own, 1)) };
        const opposing = hitChances(response, rules);
        return { ...contestOdds(own, opposing), risks: [conjuringRisk(art, opposing, action.terms, rules)] };
      }),
    followUpOdds(_slot, bout, test, rules, seesOtherSide) {
      const drain = drainOn(bout, rules);
      return drain && seesOtherSide ? drainOdds(drain, test, rules) : undefined;
    },
    resisted: {
      ...opposingOdds,
      applies: () => true,
      typical: (action, form, rules) => ({ ...opposingOdds.typical(action, form, rules), terms: {} }),
    },
  };
}

export function bindingBy(art: Art): Struggle {
  return struggleBy(art, {
    plan(attempt) {
      const { character, form } = attempt;
      const { servants = [], name, ratings } = character;
      const first = servants.find(({ bound }) => !bound) ?? servants[0] ?? refuse("nobodyToBind", { name });
      const options = servants.map((one) => ({
        value: one.uuid,
        label: words(art, "called", { kind: one.name, force: one.force }),
      }));
      const chosen = form.select("servant", options, { initial: first.uuid });
      const { uuid, force, bound, ...servant } = servants.find((one) => one.uuid === chosen) ?? first;
      const action = new TestBuilder(attempt, art.pool(attempt, "bind")).plan(conjurerOf(art, attempt));
      const tooMany = !bound && servants.filter((one) => one.bound).length >= ratings.attributes.charisma;
      if (tooMany) form.limit(words(art, "tooManyBound"));
      return {
        title: words(art, "bind"),
        notes: [words(art, "bindingTakes", { force, nuyen: force * NUYEN_PER_FORCE })],
        bouts: [{ action, opponent: { uuid, name: servant.name, token: null, img: "", hidden: false } }],
      };
    },
    extraDice: ({ force }) => ({ name: "forceAgain", value: force }),
    won(netHits, { bound }) {
      // The first net hit goes on the binding itself.
      const count = bound ? netHits : netHits - 1;
      return { text: words(art, "bound", { count }), amounts: { services: count, bindings: 1 } };
    },
  });
}

export function banishingBy(art: Art): Struggle {
  return struggleBy(art, {
    plan(attempt) {
      const { character, targets, form } = attempt;
      if (targets.length > 1) form.refuse("oneOpponent");
      const test = new TestBuilder(attempt, art.pool(attempt, "banish"));
      const action = test.plan(conjurerOf(art, attempt), [], { charges: complexAction(character) });
      const bouts = [{ action, opponent: targets[0]?.party ?? null }];
      return { title: words(art, "banish"), notes: actionNotes(character, COMPLEX_ACTION), bouts };
    },
    extraDice: ({ bound, summonerRating = 0 }) => ({ name: "summonerRating", value: bound ? summonerRating : 0 }),
    won: (count, { services }) => ({
      text: words(art, count >= services ? "banished" : "losesServices", { count }),
      amounts: { services: -count },
    }),
  });
}
