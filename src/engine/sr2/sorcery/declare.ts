// Declaring a spell: its Force, its targets, and how the Magic Pool is split.
import { within } from "../../core/area.ts";
import type { Fact, Party, TestPlan } from "../../core/card.ts";
import { Form } from "../../core/form.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import { WHOLE_ACTION } from "../../core/initiative/fight.ts";
import type { Attempt, Plan } from "../../core/ruleset.ts";
import { phrase, type Phrase } from "../../core/text.ts";
import { ROLLED_ATTRIBUTES, type RolledAttribute } from "../attributes.ts";
import type { Sr2Character } from "../character.ts";
import { formatDamage } from "../damage.ts";
import { bonusTotal } from "../gear.ts";
import { actionNotes } from "../gunfire/declare.ts";
import { askSituation } from "../gunfire/situation.ts";
import { magicPoolLeft } from "../magic.ts";
import type { Rating } from "../ratings.ts";
import { fact } from "../scoring.ts";
import { askAdjustment, askKarmaDice, TestBuilder, type Setting } from "../test-builder.ts";
import { addVisibility, askLight } from "../visibility.ts";
import type { Cast } from "./cast.ts";
import { requireDrainCode } from "./drain-code.ts";
import { DRAIN, drainText, planDrain, poolLine, safeForce } from "./drain.ts";
import { fetishCharges, requireCastable, spellOf } from "./requirements.ts";
import { recipientOf } from "./resisting.ts";
import { sendingOf, sendingTag } from "./ritual.ts";
import { astralGlass, groundingManipulations, levitateConsent, personalDome, sustainedDrain } from "./rules.ts";
import { isHostile, restrictionBonus, wounds, type Spell } from "./spells.ts";
import { ASTRALLY_ACTIVE, planeOf } from "../astral/planes.ts";
import { askFocusDice } from "../foci/dice.ts";
import * as casts from "./cast.ts";

const PER_STACKED_SPELL = 2;
const DICE_PER_METRE_NARROWER = 2;
const MOST_REACTION = 3;

type Casting = Attempt<Sr2Character>;

export function askForce(form: Form, learned: number): number {
  const max = Math.max(1, learned);
  return form.number("force", { initial: max, min: 1, max, quick: true, tooHigh: "overLearnedForce" });
}

function forceRating(spell: Spell, force: number): Rating {
  const label = phrase("choice.force");
  const bonus = restrictionBonus(spell);
  const lines: Rating["lines"] = [
    { id: "rating", label, on: "dice", value: force, fixed: true },
    { id: "restrictions", label: phrase("sr2.modifier.restrictions"), on: "dice", value: bonus, fixed: true },
  ];
  return { label, value: force + bonus, lines, tags: ["casting", `${spell.category}Spells`, spell.id] };
}

function askPools({ character, form }: Setting): { casting: number; drain: number } {
  if (character.threatRating > 0) return { casting: 0, drain: 0 };
  const [left, { magic }] = [magicPoolLeft(character), character.ratings];
  const ask = { initial: 0, min: 0, quick: true, nudge: 1, tooHigh: "magicPoolSpent" };
  const casting = form.number("castingPool", {
    ...ask,
    max: Math.min(left, magic),
    ...(magic < left && { tooHigh: "poolOverMagic" }),
  });
  return { casting, drain: form.number("drainPool", { ...ask, max: left - casting }) };
}

/** Whatever the kind of spell leaves to the caster. */
function askEffect({ form, rules }: Setting, spell: Spell): Pick<Cast, "attribute" | "voluntary"> {
  if (spell.effect === "attribute") {
    const offered = ROLLED_ATTRIBUTES.filter((name) => name !== "reaction" || spell.level <= MOST_REACTION);
    return {
      attribute: form.select<RolledAttribute>("increases", optionsOf("sr2.attribute", offered), {
        initial: "body",
        quick: true,
      }),
    };
  }
  if (spell.effect === "personalBarrier") {
    const shape = form.select("barrierShape", optionsOf("sr2.magic.shape", ["dome", "wall"]), { initial: "dome" });
    if (shape === "wall" && rules.get(personalDome)) form.gate(personalDome, "domeOnly");
  }
  return spell.effect === "levitate" ? { voluntary: rules.get(levitateConsent) } : {};
}

/** The recipient, if it is an object or the caster. Anyone else answers for themselves. */
function askRecipient({ character, form, targets: [first] }: Casting, cast: Cast): Cast["recipient"] {
  const { spell } = cast;
  if (spell.form === "physical" && spell.effect === "wound" && !spell.stun) {
    const options = optionsOf("sr2.magic.object", ["living" as const, ...keysOf(casts.OBJECT_TARGETS)]);
    const object = form.select("castOn", options, { initial: "living" });
    if (object !== "living") return { ...casts.NOBODY, objectTarget: casts.OBJECT_TARGETS[object] };
  }
  const harmless = !isHostile(spell);
  const onSelf =
    spell.range === "self" || (first?.isSelf ? harmless || spell.effect === "levitate" : !first && harmless);
  if (!onSelf) return undefined;
  if (spell.effect === "heal" && character.wounds.physical === 0)
    form.refuse("nothingToHeal", { name: character.name });
  return recipientOf(character, cast);
}

/** Dice are withheld to change an area from Magic metres. */
function askRadius({ character, form }: Setting, test: TestBuilder): number {
  const usual = character.ratings.magic;
  const radius = form.number("radius", { initial: usual, min: 0, max: usual * 10 });
  test.addChosen("withheld", "dice", radius > usual ? usual - radius : (radius - usual) * DICE_PER_METRE_NARROWER);
  return radius;
}

/** Null stands for the caster, an object, or an opponent who will be picked on the card. */
function opponentsOf(attempt: Casting, cast: Cast, radius: number | undefined): (Party | null)[] {
  const { character, targets, form } = attempt;
  if (targets.length === 0 || cast.recipient) return [null];
  if (radius === undefined && targets.length > 1) form.refuse("oneSpellTarget");
  const projects = planeOf(character) === "projecting";
  if (projects && targets.some(({ statuses }) => !statuses.includes(ASTRALLY_ACTIVE)))
    form.limit(phrase("refusal.noAstralPresence"));
  const named = targets.map(({ party }) => party);
  return radius === undefined || projects ? named : [...named, ...othersWithin(attempt, radius)];
}

/** Those around the first target who were not targeted. A spell reaches only those whom its caster can see. */
export function othersWithin({ targets, area }: Casting, radius: number): Party[] {
  const near = area ? within(area, radius).map(({ party }) => party) : [];
  return near.filter(({ uuid, hidden }) => !hidden && !targets.some(({ party }) => party.uuid === uuid));
}

/** Cover and light, for a spell that is cast by sight. Returns what the card should note. */
function addSight({ character, form, rules, targets }: Casting, spell: Spell, test: TestBuilder): Phrase[] {
  const statuses = targets[0]?.statuses ?? [];
  const flies = spell.effect === "missile";
  test.modifiers.add(askSituation("cover", statuses, form));
  addVisibility(test.modifiers, askLight(form), character.metatype, character.gear);
  if (flies)
    test.modifiers.add(
      askSituation("movement", character.statuses, form),
      askSituation("targetMovement", statuses, form),
    );
  if (!form.toggle("throughGlass", { initial: false })) return [];
  if (flies) form.refuse("glassBlocks", { spell: spell.name });
  return [rules.get(astralGlass)];
}

export function drainTerms({ character, rules }: Setting, spell: Spell, force: number, harder: number): Cast["drain"] {
  const code = requireDrainCode(spell.drain);
  return {
    level: code.level,
    modifier: code.modifier + harder,
    force,
    physical: force > safeForce(character),
    deferred: spell.duration === "sustained" && rules.get(sustainedDrain).waitsForDrop,
  };
}

function castFacts(cast: Cast): Fact[] {
  const { spell, recipient } = cast;
  const known = recipient ?? (casts.readsRecipient(spell) ? undefined : casts.NOBODY);
  const drain = casts.drainOf(cast, recipient, false);
  const rests = phrase(`sr2.magic.restsOn.${spell.effect === "levitate" ? "weight" : spell.target}`);
  return [
    fact("target", known ? casts.targetOf(cast, known) : rests),
    ...(wounds(spell) ? [fact("damage", formatDamage(casts.blowOf(cast).damage))] : []),
    fact("drain", drain ? drainText(drain) : phrase("sr2.healing.byWound")),
  ];
}

function notesOn({ character, rules }: Setting, { spell, voluntary }: Cast, radius: number | undefined): Phrase[] {
  return [
    ...(radius === undefined ? [] : [phrase("sr2.magic.note.area", { metres: radius })]),
    ...(spell.range === "touch" && isHostile(spell) ? [phrase("sr2.magic.note.touch")] : []),
    ...(spell.duration === "permanent" ? [phrase("sr2.magic.note.permanent")] : []),
    ...(spell.effect === "missile" ? [rules.get(groundingManipulations)] : []),
    ...(voluntary ? [phrase("sr2.magic.note.voluntary")] : []),
    ...actionNotes(character, WHOLE_ACTION),
  ];
}

export function declareSpell(attempt: Casting): Plan<Cast> {
  const { character, subject, form } = attempt;
  const spell = spellOf(character, subject);
  requireCastable(attempt, spell);
  const force = askForce(form, spell.force);
  const pools = askPools(attempt);
  const effect = askEffect(attempt, spell);
  const sending = sendingOf(character, spell);
  const byRitual = sending !== undefined && form.toggle("byRitual", { initial: true });

  const rating = forceRating(spell, force);
  const test = new TestBuilder(attempt, rating, byRitual ? [sendingTag(spell)] : []);
  const foci = askFocusDice(attempt, { spell: spell.id, category: spell.category });
  test.modifiers.add(...foci.test, ...poolLine(character, pools.casting));
  const radius = spell.range === "area" ? askRadius(attempt, test) : undefined;
  const bySight = !byRitual && (spell.range === "sight" || spell.range === "area");
  const sightNotes = bySight ? addSight(attempt, spell, test) : [];
  const stacked = PER_STACKED_SPELL * form.number("stackedSpells", { initial: 0, min: 0, max: 9 });
  test.addChosen("stackedSpells", "target", stacked);
  test.takeActions(WHOLE_ACTION);
  test.addKarmaDice(askKarmaDice(attempt));
  test.addChosen("adjustment", "dice", askAdjustment(form, "extraDice"));
  test.addChosen("adjustment", "target", askAdjustment(form, "extraTarget"));

  const drain = drainTerms(attempt, spell, force, stacked);
  if (effect.attribute === "reaction" && drain.level !== null) drain.level += 1;
  const dome = spell.effect === "missile" ? bonusTotal(character.gear, "barrierOutward") : 0;
  if (dome >= rating.value) form.refuse("ownDome", { spell: spell.name });
  const cast: Cast = {
    spell,
    drain,
    ...effect,
    wounds: { ...character.wounds },
    force: Math.max(1, rating.value - dome),
    modifier: test.modifiers.total("target"),
    ...(byRitual && { sending }),
  };
  cast.recipient = askRecipient(attempt, cast);

  const planned = test.plan(cast, castFacts(cast));
  const spent = { amounts: { magicPool: pools.casting + pools.drain } };
  const action: TestPlan<Cast> = {
    ...planned,
    charges: [...planned.charges, spent, ...fetishCharges(attempt, spell)],
    ahead: {
      [DRAIN]: planDrain({ ...attempt, form: new Form({}) }, "willpower", [
        ...foci.drain,
        ...poolLine(character, pools.drain),
      ]),
    },
  };
  const shared = { ...action, charges: [], ahead: undefined };
  return {
    title: spell.name,
    subtitle: phrase("sr2.magic.atForce", {
      force: rating.value,
      category: phrase(`sr2.magic.category.${spell.category}`),
    }),
    notes: [...notesOn(attempt, cast, radius), ...sightNotes],
    bouts: opponentsOf(attempt, cast, radius).map((opponent, index) => ({
      opponent,
      ...(index === 0 ? { action } : { action: shared, sharesDice: true }),
    })),
  };
}
