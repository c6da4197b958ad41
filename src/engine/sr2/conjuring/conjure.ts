// Calling a spirit: a service for each success, and drain against Charisma.
import type { Bout, Outcome, TestPlan } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import { WHOLE_ACTION } from "../../core/initiative/fight.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { countedSuccess } from "../../core/secrecy.ts";
import { phrase, type Phrase } from "../../core/text.ts";
import { magicTest, withDrainRisk } from "../astral/duel.ts";
import { askDice, typedTest } from "../tests/typed.ts";
import type { Sr2Character } from "../character.ts";
import { finalTarget } from "../dice.ts";
import { askFocusDice } from "../foci/dice.ts";
import { actionNotes } from "../gunfire/declare.ts";
import { requireMagician } from "../sorcery/requirements.ts";
import { requireRating } from "../ratings.ts";
import { fact, step } from "../scoring.ts";
import { DRAIN, drainText, planDrain, withDrain, type Drain } from "../sorcery/drain.ts";
import type { Setting } from "../test-builder.ts";
import { plainOdds } from "../tests/odds.ts";
import { scoreTest } from "../tests/success.ts";
import { ELEMENTALS, isElemental, NATURE_SPIRITS, SPIRIT_PACK, spiritTags, type SpiritKind } from "./spirits.ts";
import { libraryRating } from "../sorcery/spells.ts";

interface Calling {
  kind: SpiritKind;
  force: number;
  charisma: number;
  target: number;
  drain: Drain;
}

const NUYEN_PER_FORCE = 1000;
const FORCES = { initial: 3, min: 1, max: 40, quick: true };

export function conjuringDrain(force: number, charisma: number): Drain {
  const level = 1 + [2 * force >= charisma, force > charisma, force > 2 * charisma].filter(Boolean).length;
  return { target: force, level, physical: force > charisma };
}

function callingOf(kind: SpiritKind, force: number, charisma: number, modifier: number): Calling {
  return { kind, force, charisma, target: force + modifier, drain: conjuringDrain(force, charisma) };
}

/** A mage needs a library and materials, and can hold only so many. A shaman holds one. */
function requireRoom({ character, form }: Setting, kind: SpiritKind, force: number, nuyen: number): void {
  const { name, servants = [], ratings } = character;
  const most = isElemental(kind) ? ratings.attributes.charisma : 1;
  if (servants.filter(({ services }) => services > 0).length >= most) form.refuse("spiritsHeld", { name, count: most });
  const hasLibrary = libraryRating(character, "conjuring") >= force;
  if (isElemental(kind) && !hasLibrary && !form.toggle("borrowedLibrary", { initial: false })) {
    form.refuse("noConjuringLibrary", { name, force });
  }
  if (nuyen > Math.max(0, character.nuyen ?? 0)) form.refuse("noMaterials", { nuyen, left: character.nuyen ?? 0 });
}

function notesOn(character: Sr2Character, { kind, force }: Calling, nuyen: number): Phrase[] {
  return isElemental(kind)
    ? [phrase("sr2.conjuring.ritual", { force, nuyen })]
    : [phrase("sr2.conjuring.domain"), ...actionNotes(character, WHOLE_ACTION)];
}

function resolveCalling(bout: Bout<Calling>, rules: RuleBook): Outcome {
  const { kind, force, charisma, target, drain } = bout.action.terms;
  const { score, successes: services } = scoreTest(bout.action, target, ["action"], rules);
  const comes: Partial<Outcome> = {
    result: countedSuccess(phrase("sr2.conjuring.comes", { count: services })),
    summons: { pack: SPIRIT_PACK, kind, force, services },
  };
  const staysAway: Partial<Outcome> = { result: { text: phrase("sr2.conjuring.staysAway"), tone: "bad" } };
  const why = step("conjuringDrain", { force, charisma, code: drainText(drain) }, ["action"]);
  return withDrain({ action: score, awaiting: [], ...(services > 0 ? comes : staysAway) }, bout, drain, rules, [why]);
}

export const conjuring: Procedure<Sr2Character, Calling> = {
  plan(attempt) {
    const { character, form } = attempt;
    const { ratings, magic } = character;
    requireMagician(attempt);
    const kinds: SpiritKind[] = magic?.kind === "shaman" ? NATURE_SPIRITS : ELEMENTALS;
    const kind = form.select("summoned", optionsOf("sr2.conjuring.kind", kinds), { initial: kinds[0] ?? "air" });
    const force = form.number("force", FORCES);
    const pays = isElemental(kind) && form.toggle("buyMaterials", { initial: true });
    const nuyen = pays ? NUYEN_PER_FORCE * force : 0;
    requireRoom(attempt, kind, force, nuyen);

    const test = magicTest(attempt, requireRating(character, "conjuring", form), spiritTags(kind));
    const foci = askFocusDice(attempt, { spirit: kind });
    test.modifiers.add(...foci.test);
    if (!isElemental(kind)) test.takeActions(WHOLE_ACTION);
    const terms = callingOf(kind, force, ratings.attributes.charisma, test.modifiers.total("target"));
    const drain = { label: phrase("sr2.magic.drain"), value: drainText(terms.drain) };
    const action = test.plan(terms, [fact("target", finalTarget(terms.target)), drain]);
    action.charges.push({ amounts: { nuyen } });
    action.ahead = { [DRAIN]: planDrain(attempt, "charisma", foci.drain) };
    return {
      title: phrase("sr2.conjuring.conjure"),
      subtitle: phrase("sr2.conjuring.called", { kind: phrase(`sr2.conjuring.kind.${kind}`), force }),
      notes: notesOn(character, terms, nuyen),
      summons: true,
      bouts: [{ action, opponent: null }],
    };
  },

  followUp: (_character, slot, { action }) => action.ahead?.[slot] as TestPlan,
  resolve: (bouts, rules) => bouts.map((bout) => resolveCalling(bout, rules)),
  odds: (action, rules) => withDrainRisk(plainOdds(action, rules), action, rules),

  bare(form, rules) {
    const [dice, force, charisma] = [
      askDice(form, "dice", 6),
      form.number("force", FORCES),
      askDice(form, "charisma", 4),
    ];
    const action = typedTest(
      { label: "sr2.conjuring.conjure", dice, tags: ["magic", "conjuring"] },
      rules,
      (modifier) => callingOf("air", force, charisma, modifier),
    );
    const drain = { label: "sr2.magic.drain", dice: charisma, tags: ["resistance", DRAIN] };
    return {
      action: { ...action, ahead: { [DRAIN]: typedTest(drain, rules, (targetModifier) => ({ targetModifier })) } },
    };
  },
};
