import type { TestPlan } from "../../core/card.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import { totalOf } from "../../core/ledger.ts";
import { sum, type Modifier } from "../../core/modifiers.ts";
import type { Attempt, Plan, Target } from "../../core/ruleset.ts";
import { askRange } from "../../core/targets.ts";
import { phrase, refuse, type Phrase } from "../../core/text.ts";
import { possessionsOf, type Sr4Character } from "../character.ts";
import { requireDamage } from "../damage-code.ts";
import { workingGear, type Gear } from "../gear.ts";
import type { Pool } from "../pools.ts";
import { fact } from "../scoring.ts";
import { skillRating } from "../skills.ts";
import { TestBuilder } from "../test-builder.ts";
import { weaponPool } from "../vehicles/operating.ts";
import { addCompensation, addRange, addSights, askFooting } from "./aiming.ts";
import { shiftOf } from "./ammunition.ts";
import { askFire, burstsOf, recoilOf, type Burst } from "./bursts.ts";
import { classOf, firesShot, rangeLimits, withAccessories, type RangedWeapon } from "./weapons.ts";
import { LONG_BURST, type Fire } from "./fires.ts";
import {
  actionNotes,
  askCalledShot,
  askUnaware,
  changed,
  COMPLEX_ACTION,
  line,
  requireAble,
  weaponBlow,
  type Built,
  type CalledShot,
} from "./declaring.ts";
import { blowFacts } from "./resolve.ts";
import type { Strike } from "./strike.ts";
import { addVisibility, askLight, type Light } from "../visibility.ts";

const TYPED_RANGE = 5;

/** Extra defence dice. An option named like a status is the default for whoever has that status. */
const COVER = { none: 0, cover: 2, goodCover: 4 };

/** What a spread of shot gives up in damage and penetration, and takes from the defence. */
const CHOKES = { narrow: { by: 0, targets: 1 }, medium: { by: 2, targets: 2 }, wide: { by: 4, targets: 3 } };
type Choke = keyof typeof CHOKES;

/** The choices that hold for every target of one attack. */
interface Declaration {
  attempt: Attempt<Sr4Character>;
  weapon: RangedWeapon;
  held: Gear[];
  fire: Fire;
  wide: boolean;
  choke: Choke;
  pool: Pool;
  aimed: number;
  called: CalledShot;
  light: Light;
  twoGuns: boolean;
  situation: Modifier[];
}

/** What has been fired so far in the phase. */
interface PhaseOfFire {
  rounds: number;
  targets: Set<string>;
}

function blowOf({ attempt, weapon, choke, wide, fire, called }: Declaration, rounds: number): Built {
  const { strength } = attempt.character.ratings.attributes;
  const { kind } = weapon.magazine;
  const { by } = CHOKES[choke];
  let built = weaponBlow(weapon, strength, classOf(weapon).muscle ? "impact" : "ballistic");
  built = changed(built, phrase(`sr4.ammunition.${kind}`), shiftOf(kind, requireDamage(weapon.damage)));
  built = changed(built, phrase(`sr4.combat.choke.${choke}`), { dv: -by, ap: by });
  built = changed(built, called.cause, called.shift);
  if (wide || fire === "suppress") return built;
  return changed(built, phrase("sr4.combat.narrowBurst", { count: rounds }), { becomes: { burst: rounds - 1 } });
}

function strikeAt(
  declared: Declaration,
  target: Target | undefined,
  bout: number,
  rounds: number,
  metres: number | null,
): Strike {
  const { attempt, fire, wide, choke, called } = declared;
  const built = blowOf(declared, rounds);
  if (fire === "suppress") return { ...built, kind: "suppression", defenceLines: [], metres: null };
  const initial = keysOf(COVER).findLast((name) => target?.statuses.includes(name)) ?? "none";
  const cover = attempt.form.select("cover", optionsOf("sr4.combat.cover", keysOf(COVER)), { initial, bout });
  const defenceLines = [
    line("wideBurst", wide ? 1 - rounds : 0),
    line("spread", 0 - CHOKES[choke].by),
    { id: "cover", label: phrase(`sr4.combat.cover.${cover}`), on: "dice" as const, value: COVER[cover] },
  ];
  return {
    ...built,
    kind: "ranged",
    aim: called.aim,
    defenceLines,
    metres,
    unaware: askUnaware(attempt.form, target, bout),
  };
}

function planShot(
  declared: Declaration,
  target: Target | undefined,
  bout: number,
  burst: Burst,
  phase: PhaseOfFire,
): TestPlan<Strike> {
  const { attempt, weapon, held, fire, pool, twoGuns } = declared;
  const { character, form } = attempt;
  const kit = [...workingGear(character.gear), ...held];
  const test = new TestBuilder({ ...attempt, bout }, pool, ["ranged"], held);
  const { modifiers } = test;
  const limits = rangeLimits(weapon, character.ratings.attributes.strength);
  const metres = askRange(form, { usual: TYPED_RANGE, max: limits[3] }, target, bout);
  if (twoGuns) modifiers.add(line("twoGuns", 0 - Math.floor(sum(pool.lines.map(({ value }) => value)) / 2)));
  else addSights(modifiers, kit);
  addRange(modifiers, kit, limits, metres, bout === 0 ? declared.aimed : 0);
  addVisibility(modifiers, declared.light, character.metatype, kit);
  modifiers.add(...declared.situation, declared.called.line);

  const uuid = target?.party.uuid;
  phase.rounds += burst.rounds;
  if (fire !== "suppress") {
    const recoil = character.vehicle
      ? 0
      : recoilOf(weapon, phase.rounds, burst.rounds, phase.rounds > 1 ? addCompensation(modifiers, kit) : 0);
    // Shooting again at the first target is not a further one.
    const further = uuid ? [...phase.targets.add(uuid)].indexOf(uuid) : 0;
    modifiers.add(
      { ...line("recoil", 0 - recoil), fixed: false },
      { ...line("furtherTargets", 0 - 2 * further), fixed: false },
    );
  }
  const strike = strikeAt(declared, target, bout, burst.rounds, metres);
  const longBursts = Number(burst.rounds === LONG_BURST);
  // Firing a mounted weapon is a Complex Action, and its mount takes the recoil.
  const mounted = character.vehicle && { simpleActions: bout === 0 ? COMPLEX_ACTION : 0 };
  const charge = {
    item: weapon.id,
    amounts: { ...burst, ...mounted, longBursts },
    window: character.clock.phase,
    target: uuid,
  };
  const facts = [...blowFacts(strike.blow), ...(burst.rounds > 1 ? [fact("roundsFired", burst.rounds)] : [])];
  return test.plan(strike, facts, { charges: [charge] });
}

function askDeclaration(attempt: Attempt<Sr4Character>, weapon: RangedWeapon): Declaration {
  const { character, form } = attempt;
  const { skill } = classOf(weapon);
  const fire = askFire(weapon, form);
  const bursts = fire !== "single" && fire !== "suppress";
  const wide = bursts && form.toggle("wide", { initial: false, quick: true });
  const chokes = optionsOf("sr4.combat.choke", keysOf(CHOKES));
  const choke = firesShot(weapon) ? form.select("choke", chokes, { initial: "narrow", quick: true }) : "narrow";
  const aimed = form.number("aim", {
    initial: 0,
    min: 0,
    max: Math.max(1, Math.floor(skillRating(character, skill) / 2)),
  });
  const called = askCalledShot(form);
  if (called.called && fire !== "single" && fire !== "short") form.refuse("calledShotOnFullAuto");
  const light = askLight(form);
  const blind = form.toggle("blindFire", { initial: false });
  const about = [weapon.name, weapon.weaponClass.replace(/[A-Z]/g, " $&") + "s"];
  return {
    attempt,
    weapon,
    fire,
    wide,
    choke,
    aimed,
    called,
    held: withAccessories(character, weapon),
    pool: weaponPool(attempt, skill, { about, ...(blind && { attribute: "intuition" }) }),
    // Firing blind already costs all that darkness could.
    light: blind ? "clear" : light,
    situation: [line("blindFire", blind ? -6 : 0), ...askFooting(character, form)],
    twoGuns: form.toggle("twoGuns", { initial: false }),
  };
}

/** Whoever is caught by suppressive fire. The last row is left open, for someone who walks into it later. */
function exposed(targets: readonly Target[]): (Target | undefined)[] {
  const sheltered = ({ statuses }: Target): boolean =>
    ["prone", "cover", "goodCover"].some((id) => statuses.includes(id));
  return [...targets.filter((target) => !sheltered(target)), undefined];
}

function notesOn({ attempt: { character }, weapon, fire }: Declaration, bursts: readonly Burst[]): Phrase[] {
  const { phase } = character.paid;
  const again =
    (fire === "long" && totalOf(phase, "longBursts") > 0) ||
    (fire === "single" && !weapon.modes.includes("SA") && phase.some(({ item }) => item === weapon.id));
  return [
    ...actionNotes(character, sum(bursts.map(({ simpleActions }) => simpleActions))),
    ...(again ? [phrase("sr4.combat.note.onceAPhase")] : []),
    ...(fire === "suppress" ? [phrase("sr4.combat.note.suppression")] : []),
  ];
}

export function declareRanged(attempt: Attempt<Sr4Character>): Plan<Strike> {
  const { character, subject, form } = attempt;
  const weapon =
    possessionsOf<RangedWeapon>(character, "ranged").find(({ id }) => id === subject) ??
    refuse("noWeapon", { name: character.name });
  requireAble(character, form);
  const declared = askDeclaration(attempt, weapon);
  const { fire, choke } = declared;
  const named = attempt.targets.length > 0 ? attempt.targets : [undefined];
  const targets = fire === "suppress" ? exposed(attempt.targets) : named;
  const oneRoll = fire === "suppress" || choke !== "narrow";
  const max = CHOKES[choke].targets;
  if (oneRoll && fire !== "suppress" && targets.length > max)
    form.refuse("tooManyTargets", { mode: phrase(`sr4.combat.choke.${choke}`), max });

  const { phase: paid } = character.paid;
  const phase = { rounds: totalOf(paid, "rounds"), targets: new Set(paid.flatMap(({ target }) => target ?? [])) };
  const bursts = burstsOf(weapon, fire, oneRoll ? 1 : targets.length, form);
  const bouts = bursts.flatMap((burst, bout) => {
    const action = planShot(declared, targets[bout], bout, burst, phase);
    const alsoCaught = (oneRoll ? targets.slice(1) : []).map((other, index) => {
      const terms = strikeAt(declared, other, index + 1, burst.rounds, other?.metres ?? action.terms.metres);
      return { action: { ...action, terms, charges: [] }, opponent: other?.party ?? null, sharesDice: true };
    });
    return [{ action, opponent: targets[bout]?.party ?? null }, ...alsoCaught];
  });
  const fired = {
    fire: phrase(`sr4.combat.fire.${fire}`),
    ammunition: phrase(`sr4.ammunition.${weapon.magazine.kind}`),
  };
  const subtitle = classOf(weapon).muscle
    ? undefined
    : phrase(`sr4.combat.${declared.wide ? "firedWide" : "fired"}`, fired);
  return { title: weapon.name, subtitle, notes: notesOn(declared, bursts), bouts };
}
