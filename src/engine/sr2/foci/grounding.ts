// A spell cast in astral space comes down through whatever links the planes, on one opposed test.
import { NO_SCORE, type Bout, type Outcome, type Test } from "../../core/card.ts";
import { sparedFrom } from "../../core/debts.ts";
import { optionsOf } from "../../core/options.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import {
  againstOne,
  challenge,
  duel,
  leadOf,
  magicTest,
  plainAnswer,
  type Answer,
  type Challenge,
  type Duel,
} from "../astral/duel.ts";
import { isAstrallyActive } from "../astral/planes.ts";
import { ratedAt } from "../tests/typed.ts";
import type { Sr2Character } from "../character.ts";
import { magicPoolLeft } from "../magic.ts";
import { planAftermath } from "../resistance/aftermath.ts";
import { step } from "../scoring.ts";
import { drainOf, netOf, NOBODY, type Cast, type Recipient } from "../sorcery/cast.ts";
import { askForce, drainTerms, othersWithin } from "../sorcery/declare.ts";
import { DRAIN, planDrain } from "../sorcery/drain.ts";
import { askSpell, fetishCharges, requireCastable } from "../sorcery/requirements.ts";
import { automaticSpellDefence, planAnswer } from "../sorcery/resisting.ts";
import { landWound } from "../sorcery/resolve.ts";
import { restrictionBonus, type Spell } from "../sorcery/spells.ts";
import type { Setting } from "../test-builder.ts";
import { scoreTest } from "../tests/success.ts";
import { askFocusDice } from "./dice.ts";
import { activeFoci, isBonded, type Focus } from "./focus.ts";
import { groundingQuickened } from "./rules.ts";

const CONDUITS = ["focus", "lock", "quickening", "magician"] as const;
type Conduit = (typeof CONDUITS)[number];

interface Grounded {
  through: Conduit;
  cast: Cast;
}

/** `item` is the focus that was found, and is blank for the magician in person. */
type Found = { item: string };

const RESIST = "resist";

type Grounding = Bout<Challenge<Grounded>, Answer<Found>>;

function quickened({ foci = [] }: Sr2Character): Focus[] {
  return foci.filter((focus) => focus.kind === "quickening" && isBonded(focus));
}

/** The weakest is the likeliest target. */
function askFocus({ form }: Pick<Setting, "form">, foci: readonly Focus[]): Focus | undefined {
  const [weakest, other] = foci.toSorted((a, b) => a.rating - b.rating);
  if (!weakest || !other) return weakest;
  const options = foci.map(({ id, name }) => ({ value: id, label: name }));
  const chosen = form.select("focusHit", options, { initial: weakest.id, quick: true });
  return foci.find(({ id }) => id === chosen);
}

function conduitOf(setting: Setting, through?: Conduit): Pick<Focus, "id" | "rating"> | undefined {
  const { character } = setting;
  if (through === "quickening") return askFocus(setting, quickened(character));
  if (through === "magician")
    return isAstrallyActive(character) ? { id: "", rating: character.ratings.attributes.willpower } : undefined;
  const foci = activeFoci(character).filter(({ kind }) => (kind === "lock") === (through === "lock"));
  return askFocus(setting, foci);
}

/** Manipulations travel through the physical world, so they have nothing to come down from. */
function groundable({ spells = [] }: Sr2Character): Spell[] {
  return spells.filter(({ force, category }) => force > 0 && category !== "manipulation");
}

function spreads({ form, range, effect }: Spell): boolean {
  return form === "physical" && range === "area" && effect === "wound";
}

/** The spell as one victim meets it. What the caster won the contest by counts as the casting's successes. */
function strike(lead: number, cast: Cast, bout: Grounding, rules: RuleBook): Omit<Outcome, "action"> {
  const test = bout.followUps?.[RESIST] as Test<Recipient> | undefined;
  if (!test) return { awaiting: [{ slot: RESIST, side: "response" }] };
  const { score, successes } = scoreTest(test, cast.force + test.terms.targetModifier, ["response"], rules);
  score.steps.push(step("spellContest", { successes: lead, resisted: successes }, ["action", "response"]));
  const net = netOf(lead, successes, test.terms);
  const casting = { ...bout, action: { ...bout.action, terms: cast }, response: test };
  const { grade: _grade, ...ending }: Omit<Outcome, "action"> =
    net === undefined
      ? { awaiting: [], result: { text: phrase("sr2.magic.result.noEffect"), tone: "neutral" } }
      : landWound(casting, net, score.steps, rules);
  return { ...ending, followUps: { [RESIST]: score, ...ending.followUps } };
}

function comingDown(lead: number, bout: Grounding, rules: RuleBook): Partial<Outcome> {
  const [{ through, cast }, item] = [bout.action.terms, bout.response?.terms.item];
  if (item === undefined || !cast) return { result: { text: phrase("sr2.foci.noConduit"), tone: "neutral" } };
  const { spell } = cast;
  const destroys = spell.form === "physical" && through === "lock";
  const amounts = lead > 0 ? { [destroys ? "destroyed" : "broken"]: 1 } : {};
  const effects: Outcome["effects"] = item ? [{ side: "response", item, amounts }] : [];
  if (lead < 1) return { effects, result: { text: phrase("sr2.foci.holds"), tone: "bad" } };

  const fate = phrase(`sr2.foci.${item ? (destroys ? "lockDestroyed" : "bondBroken") : "comesDown"}`);
  const text = spreads(spell) ? phrase("sr2.foci.spreads", { fate }) : fate;
  // Through a focus, only a physical spell with an area reaches whoever bears it.
  const reaches = item ? spreads(spell) : spell.effect === "wound";
  const hit = reaches ? strike(lead, cast, bout, rules) : undefined;
  const result: Outcome["result"] =
    hit?.result?.tone === "wound"
      ? { text: phrase("sr2.foci.andWound", { fate: text, wound: hit.result.text }), tone: "wound" }
      : { text, tone: "good" };
  return { ...hit, effects: [...effects, ...(hit?.effects ?? [])], result };
}

/** Someone near the bearer, who is on the card only once the spell has come down. */
function caughtNearby(lead: number, bout: Grounding, rules: RuleBook): Outcome {
  const { cast } = bout.action.terms;
  if (lead < 1 || !cast) return { action: NO_SCORE, ...sparedFrom(), silent: true };
  return { action: NO_SCORE, ...strike(lead, cast, bout, rules) };
}

const contest = duel<Grounded, Found>({
  plan(attempt) {
    const { character, form, rules } = attempt;
    if (!isAstrallyActive(character)) form.refuse("sr2NotAstral", { name: character.name });
    const spell = askSpell(attempt, groundable(character));
    requireCastable(attempt, spell);
    const through = form.select("groundThrough", optionsOf("sr2.foci.conduit", CONDUITS), { initial: "focus" });
    if (through === "quickening" && !rules.get(groundingQuickened)) form.gate(groundingQuickened, "quickenedGrounding");
    const chosen = askForce(form, spell.force);
    const force = chosen + restrictionBonus(spell);
    const max = Math.min(magicPoolLeft(character), character.ratings.magic);
    const pool = form.number("pool", { initial: 0, min: 0, max, nudge: 1 });

    const test = magicTest(attempt, ratedAt(phrase("choice.force"), force), ["casting", `${spell.category}Spells`]);
    const foci = askFocusDice(attempt, { spell: spell.id, category: spell.category });
    test.modifiers.add(...foci.test);
    test.addChosen("magicPool", "dice", pool);
    const cast: Cast = { spell, force, modifier: 0, drain: drainTerms(attempt, spell, chosen, 0) };
    const action = challenge(test, force, { through, cast, drain: drainOf(cast, NOBODY, false) });
    action.charges.push(
      { amounts: { magicPool: pool }, window: character.clock.pool },
      ...fetishCharges(attempt, spell),
    );
    action.ahead = { [DRAIN]: planDrain(attempt, "willpower", foci.drain) };
    const plan = againstOne(attempt, phrase("sr2.foci.grounding"), action);
    const nearby = spreads(spell) ? othersWithin(attempt, character.ratings.magic) : [];
    const shared = { ...action, charges: [], ahead: undefined };
    const bystanders = nearby.map((opponent) => ({ action: shared, opponent, sharesDice: true }));
    return { ...plan, subtitle: spell.name, bystanders };
  },

  respond(character, action, form, rules) {
    const { id, rating = 0 } = conduitOf({ character, form, rules }, action.terms.through) ?? {};
    return plainAnswer(action, { dice: rating, rating }, id === undefined ? {} : { item: id });
  },

  ending: comingDown,
});

export const grounding: Duel<Grounded, Found> = {
  ...contest,
  spreads: true,
  automaticChoices: automaticSpellDefence,

  resolve([first, ...nearby], rules) {
    if (!first) return [];
    const lead = first.response?.terms.item === undefined ? 0 : leadOf(first, rules);
    return [...contest.resolve([first], rules), ...nearby.map((bout) => caughtNearby(lead, bout, rules))];
  },

  followUp(character, slot, bout, form, rules) {
    const { ahead, terms } = bout.action;
    if (slot === RESIST && terms.cast) return planAnswer({ character, form, rules }, terms.cast);
    return ahead?.[slot] ?? planAftermath(character, slot, bout, form, rules);
  },
};
