// Declaring a spell: its Force, its targets and its dice.
import { within } from "../../core/area.ts";
import type { Fact, Party, TestPlan } from "../../core/card.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import type { Attempt, Plan } from "../../core/ruleset.ts";
import { phrase, refuse, type Phrase } from "../../core/text.ts";
import { MAIN_ATTRIBUTES, type Attribute } from "../attributes.ts";
import { possessionsOf, type Sr4Character } from "../character.ts";
import { codeOf } from "../combat/blow.ts";
import { actionNotes, COMPLEX_ACTION, complexAction, requireAble } from "../combat/declaring.ts";
import { addVisibility, askLight } from "../visibility.ts";
import { formatDamage } from "../damage-code.ts";
import type { Setting } from "../pools.ts";
import { fact } from "../scoring.ts";
import { TestBuilder } from "../test-builder.ts";
import { askThreshold } from "../tests/ask-threshold.ts";
import { drainDice, magiciansToll, spellDrain } from "./drain.ts";
import { bareRoll } from "./margins.ts";
import { magicPool, workingMagic } from "./powers.ts";
import {
  blowOf,
  isCombatSpell,
  isResisted,
  needsPatient,
  OBJECT_THRESHOLDS,
  type Cast,
  type Patient,
  type Spell,
} from "./spells.ts";
import { needsTouch, withTouch } from "./touch.ts";

const REFLEXES_THRESHOLD = 2;

/** Force runs to twice the rating that calls it up, and starts at the most that is safe. */
export function askForce(form: Form, rating: number, label?: Phrase): number {
  const safe = Math.max(1, rating);
  return form.number("force", { initial: safe, min: 1, max: safe * 2, quick: true, tooHigh: "forceTooHigh", label });
}

/** Drain cannot be healed by magic, so the boxes are open to correction. */
function askPatient({ character, form }: Setting, { attribute }: Pick<Cast, "attribute">): Patient {
  const { attributes, physical } = character.ratings;
  if (attribute) return { reading: attributes[attribute] };
  return { reading: form.number("healableBoxes", { initial: physical.boxes, min: 0, max: physical.boxes }) };
}

/** The answer of someone who lets themselves be healed or strengthened. It rolls nothing. */
export function planAcceptance(setting: Setting, cast: Cast): TestPlan<Patient> {
  return bareRoll("accepts", 0, askPatient(setting, cast));
}

function askObstacle(form: Form, spell: Spell): Pick<Cast, "threshold" | "onObject"> {
  const { effect } = spell;
  if (spell.form === "physical" && spell.range !== "touch" && (effect === "direct" || effect === "other")) {
    const options = optionsOf("sr4.magic.object", ["living" as const, ...keysOf(OBJECT_THRESHOLDS)]);
    const object = form.select("castOn", options, { initial: "living" });
    if (object !== "living") return { threshold: OBJECT_THRESHOLDS[object], onObject: true };
  }
  if (effect === "other" && !isResisted({ spell }) && spell.bonuses.length === 0)
    return { threshold: askThreshold(form) };
  return { threshold: effect === "reflexes" ? REFLEXES_THRESHOLD : 1 };
}

/** Null stands for the caster, an object, or an opponent who will be picked on the card. */
function targetsOf({ targets, form, area }: Attempt<Sr4Character>, cast: Cast): (Party | null)[] {
  const [first] = targets;
  if (!first || cast.onObject) return [null];
  if (targets.length > 1) form.refuse("oneSpellTarget");
  const centre = first.isSelf && !isResisted(cast) ? null : first.party;
  const caught = cast.spell.range === "area" && area ? within(area, cast.force).map(({ party }) => party) : [];
  return [centre, ...caught.filter(({ uuid }) => uuid !== first.party.uuid)];
}

function requireCastable({ character, form }: Setting, { spell, force, magic, plane, patient }: Cast): void {
  const { name } = character;
  requireAble(character, form);
  if (magic < 1) form.refuse("noMagic", { name });
  if (plane === "astral" && spell.form === "physical") form.refuse("physicalSpellInAstral", { name });
  if (spell.effect === "heal" && patient?.reading === 0) form.refuse("nothingToHeal", { name });
  if (spell.effect === "attribute" && patient && force < patient.reading)
    form.refuse("forceUnderAttribute", { force, rating: patient.reading });
}

export function castFacts(cast: Cast): Fact[] {
  const { spell, force, threshold } = cast;
  return [
    isCombatSpell(spell) ? fact("dv", codeOf(blowOf(cast))) : fact("force", force),
    ...(threshold > 1 ? [fact("threshold", threshold)] : []),
  ];
}

function notesOn({ character }: Setting, cast: Cast): Phrase[] {
  const { spell, force } = cast;
  return [
    ...(spell.range === "area" ? [phrase("sr4.magic.note.area", { metres: force })] : []),
    ...(needsTouch(cast) ? [phrase("sr4.magic.note.touch")] : []),
    ...actionNotes(character, COMPLEX_ACTION),
  ];
}

export function declareSpell(attempt: Attempt<Sr4Character>): Plan<Cast> {
  const { character, subject, form } = attempt;
  const spell =
    possessionsOf<Spell>(character, "spell").find(({ id }) => id === subject) ??
    refuse("noSpell", { name: character.name });
  const magic = workingMagic(character);
  const cast: Cast = {
    spell,
    magic,
    force: askForce(form, magic),
    ...askObstacle(form, spell),
    drainDice: drainDice(attempt, magiciansToll(character)),
    plane: character.plane ?? "physical",
  };
  if (spell.effect === "attribute")
    cast.attribute = form.select<Attribute>("increases", optionsOf("sr4.attribute", MAIN_ATTRIBUTES), {
      initial: "body",
      quick: true,
    });
  const targets = targetsOf(attempt, cast);
  if (needsPatient(spell) && !targets[0]) cast.patient = askPatient(attempt, cast);
  requireCastable(attempt, cast);

  const drain = spellDrain(cast, cast.patient);
  const facts = [...castFacts(cast), ...(drain ? [fact("drain", formatDamage(drain))] : [])];
  const test = new TestBuilder(attempt, magicPool(attempt, "spellcasting", [`${spell.category} spells`]));
  // Astral sight needs no light.
  if (spell.range !== "touch" && cast.plane === "physical")
    addVisibility(test.modifiers, askLight(form), character.metatype, character.gear);
  const action = withTouch(attempt, test.plan(cast, facts, { fromRow: true, charges: complexAction(character) }));
  const shared = { ...action, facts: castFacts(cast), charges: [], terms: { ...cast, patient: undefined } };
  const [centre = null, ...around] = targets;
  const caught = around.map((opponent) => ({ opponent, action: shared, sharesDice: true }));
  return {
    title: spell.name,
    subtitle: phrase("sr4.magic.atForce", {
      force: cast.force,
      category: phrase(`sr4.magic.category.${spell.category}`),
    }),
    notes: notesOn(attempt, cast),
    bouts: [{ opponent: centre, action }, ...caught.filter(({ opponent }) => !opponent?.hidden)],
    bystanders: caught.filter(({ opponent }) => opponent?.hidden),
  };
}
