import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { totalOf, type Amounts, type Charge } from "../../core/ledger.ts";
import { noRoll } from "../../core/plain-tests.ts";
import type { Attempt, Plan, Target } from "../../core/ruleset.ts";
import { askRange } from "../../core/targets.ts";
import { phrase, refuse, type Phrase } from "../../core/text.ts";
import { choiceLabel, task } from "../bases.ts";
import { hasTrait, possessionsOf, type UniCharacter } from "../character.ts";
import { requireAble, TestBuilder } from "../test-builder.ts";
import type { Blow } from "./blow.ts";
import { actionNotes, askAim, attackPlan } from "./declaring.ts";
import { withDamage, type Strike } from "./strike.ts";
import {
  formulaOf,
  waysToFire,
  WEAPON_CLASSES,
  type AmmunitionKind,
  type RangedWeapon,
  type WayToFire,
} from "./weapons.ts";

const BURST = 3;
const MOST_ROUNDS = 10;
const SUPPRESSION_ROUNDS = 10;
const SMARTLINK = 2;
const HIGHEST_BARRIER = 999;

/** In the order of a class's ranges. */
const BANDS = [
  { name: "pointBlank", toHit: 1, multiplier: 1 },
  { name: "short", toHit: 0, multiplier: 0 },
  { name: "medium", toHit: -1, multiplier: 0 },
  { name: "long", toHit: -3, multiplier: -1 },
  { name: "extreme", toHit: -6, multiplier: -2 },
] as const;

/** With nothing to measure from, the range is short. */
function askBand(form: Form, { weaponClass }: RangedWeapon, target: Target | undefined): (typeof BANDS)[number] {
  const { ranges } = WEAPON_CLASSES[weaponClass];
  const metres = askRange(form, { usual: ranges[1] ?? 0, max: Math.max(...ranges) }, target);
  return BANDS[ranges.findIndex((limit) => metres <= limit)] ?? BANDS[1];
}

function askRounds(form: Form, way: WayToFire, loaded: number): number {
  const ask = { initial: 6, min: 2, max: MOST_ROUNDS, quick: true };
  const wanted = way === "auto" ? form.number("rounds", ask) : way === "burst" ? BURST : 1;
  return Math.max(1, Math.min(wanted, loaded));
}

/** Every bullet of a burst adds 1 to the damage and takes 1 from the roll. A single shot does neither. */
export function burstOf(rounds: number): number {
  return rounds > 1 ? rounds : 0;
}

export function loadedWith(
  ammunition: AmmunitionKind,
  { kind, track }: Pick<Blow, "kind" | "track">,
): Omit<Blow, "formula" | "location"> {
  return ammunition === "gel" ? { ammunition, kind: "blunt", track: "endurance" } : { ammunition, kind, track };
}

function blowOf({ damage, magazine }: RangedWeapon, { ratings }: UniCharacter): Omit<Blow, "location"> {
  return { ...loadedWith(magazine.kind, damage), formula: formulaOf(damage, ratings.attributes.strength) };
}

/** The action is booked with the rounds, which saves a write to the shooter. */
function firing({ id }: RangedWeapon, { clock }: UniCharacter, amounts: Amounts): Charge {
  return { item: id, amounts: { ...amounts, attacks: 1 }, window: clock.turn ?? null };
}

function described(way: WayToFire, { magazine }: RangedWeapon, count: number): Phrase {
  const ammunition = phrase(`uni.ammunition.${magazine.kind}`);
  return phrase("uni.fired", { way: phrase(`uni.way.${way}`), count, ammunition });
}

/** There is no roll to hit. Someone who walks into it before the shooter acts again is a further card, at no further cost. */
function suppress(attempt: Attempt<UniCharacter>, weapon: RangedWeapon): Plan<Strike> {
  const { character, form, targets, rules } = attempt;
  const { name, magazine } = weapon;
  const mark = `suppressing-${weapon.id}`;
  const underWay = totalOf(character.paid.phase, mark) > 0;
  requireAble(attempt);
  if (!underWay && magazine.rounds < SUPPRESSION_ROUNDS)
    form.refuse("tooFewRounds", { weapon: name, needed: SUPPRESSION_ROUNDS, loaded: magazine.rounds });
  const blow: Blow = { ...blowOf(weapon, character), location: "body" };
  const action = withDamage(noRoll<Strike>(name, { kind: "suppression", blow, bullets: 0, unaware: false }), rules);
  const { phase } = character.clock;
  const costs = [
    firing(weapon, character, { rounds: SUPPRESSION_ROUNDS }),
    ...(phase ? [{ amounts: { [mark]: 1 }, window: phase }] : []),
  ];
  const opponents = targets.length > 0 ? targets.map(({ party }) => party) : [null];
  return {
    title: name,
    subtitle: described("suppress", weapon, SUPPRESSION_ROUNDS),
    notes: underWay ? [phrase("uni.note.stillSuppressing")] : actionNotes(character),
    bouts: opponents.map((opponent, bout) => ({
      action: { ...action, charges: bout === 0 && !underWay ? costs : [] },
      opponent,
    })),
  };
}

export function declareRanged(attempt: Attempt<UniCharacter>): Plan<Strike> {
  const { character, subject, form, targets, rules } = attempt;
  const owned = possessionsOf<RangedWeapon>(character, "ranged").find(({ id }) => id === subject);
  const weapon = owned ?? refuse("noWeapon", { name: character.name });
  const ways = optionsOf("uni.way", waysToFire(weapon.fire));
  const way = form.select("mode", ways, { initial: "single", quick: ways.length > 1 });
  if (way === "suppress") return suppress(attempt, weapon);
  if (weapon.magazine.rounds === 0) form.refuse("emptyMagazine", { weapon: weapon.name });
  const rounds = askRounds(form, way, weapon.magazine.rounds);
  const band = askBand(form, weapon, targets[0]);

  const basis = task(attempt, WEAPON_CLASSES[weapon.weaponClass].skill, { using: weapon.name });
  const test = new TestBuilder(attempt, basis, ["attack", "ranged"], [weapon]);
  if (weapon.traits.includes("smartgun") && hasTrait(character, "smartlink"))
    test.add("smartlink", SMARTLINK, phrase("uni.trait.smartlink"));
  test.addChosen("range", band.toHit, phrase(`uni.band.${band.name}`));
  test.addChosen("burst", -burstOf(rounds));

  const { formula, ...rest } = blowOf(weapon, character);
  const multiplier = Math.max(1, formula.multiplier + band.multiplier);
  const barrier = form.number("barrier", { initial: 0, min: 0, max: HIGHEST_BARRIER, label: choiceLabel("barrier") });
  const aim = askAim(attempt, test, { ...rest, barrier, formula: { ...formula, multiplier, plus: burstOf(rounds) } });
  const options = { noFeat: true, charges: [firing(weapon, character, { rounds })] };
  const action = test.plan<Strike>({ ...aim, kind: "ranged", bullets: rounds }, [], options);
  return attackPlan(attempt, weapon.name, withDamage(action, rules), described(way, weapon, rounds));
}
