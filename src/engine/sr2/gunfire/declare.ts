import type { Fact, Side } from "../../core/card.ts";
import type { Form } from "../../core/form.ts";
import { sum, type Modifier } from "../../core/modifiers.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Attempt, Plan, Target } from "../../core/ruleset.ts";
import { phrase, refuse, type Phrase } from "../../core/text.ts";
import type { AmmunitionKind } from "../ammunition.ts";
import { autofire, type Volley } from "../autofire.ts";
import { furtherTargetsModifier, PhaseOfFire, recoilOf, targetsOf } from "./volley.ts";
import type { Sr2Character } from "../character.ts";
import { formatDamage, parseDamage } from "../damage.ts";
import type { Firearm, FireMode } from "../gear.ts";
import { WEAPON_CLASSES } from "../ranges.ts";
import { fact } from "../scoring.ts";
import type { TestBuilder } from "../test-builder.ts";
import { ventBarrels } from "../vehicles/vents.ts";
import { aimAt, askAiming, type Aiming } from "./aiming.ts";
import { askGroups, askMode, type Group } from "./rounds.ts";
import { damageOf, type Shot } from "./shot.ts";
import { hasSmartgunLink } from "./sights.ts";
import { sliverDamage, tameSliver } from "./sliver.ts";
import { askChoke, spreadOver } from "./spread.ts";
import { askBarrier } from "./barrier.ts";

/** One gun as it is about to be fired. */
interface Declaration {
  aiming: Aiming;
  firearm: Firearm;
  load: Pick<Shot, "damage" | "steps" | "ammunition" | "armourPiercing">;
  /** Recoil compensation that comes from no item. */
  builtIn: Modifier[];
  /** Set for shot, which covers every target with one roll. */
  choke: number | undefined;
  targets: readonly (Target | undefined)[];
}

/** The rounds that only one kind of gun can fire. */
const MADE_FOR: Partial<Record<AmmunitionKind, (firearm: Firearm) => boolean>> = {
  shot: ({ weaponClass }) => weaponClass === "shotgun",
  sliver: ({ traits }) => traits.includes("sliver"),
  taserDart: ({ weaponClass }) => weaponClass === "taser",
  dart: ({ traits }) => traits.includes("dartGun"),
};

/** One target number for a single round; both of them for a burst. */
export function targetFacts(volley: Volley, rules: RuleBook, reveals?: Side[]): Fact[] {
  const { singleShot, fullAuto } = targetsOf(volley, rules);
  if (volley.rounds === 1) return [fact("target", singleShot, reveals)];
  const rule = rules.changedBy(autofire, (book) => targetsOf(volley, book).fullAuto);
  return [fact("singleShotTarget", singleShot, reveals), fact("fullAutoTarget", fullAuto, reveals, rule)];
}

/** Lists what the phase so far adds. Switching a line off takes its cause out of the volley. */
export function addPhase(test: TestBuilder, carried: Volley, rules: RuleBook): Volley {
  const scoredRecoil = (book: RuleBook): number => recoilOf(carried, book)[book.get(autofire).scoredAgainst];
  const spread = test.addTarget("furtherTargets", furtherTargetsModifier(carried));
  const rule = rules.changedBy(autofire, scoredRecoil);
  test.modifiers.add({
    id: "recoil",
    label: phrase("sr2.modifier.recoil"),
    on: "target",
    value: scoredRecoil(rules),
    rule,
    fixed: true,
  });
  return spread === 0 ? { ...carried, targetsBefore: 0 } : carried;
}

function planShot(
  { aiming, firearm, load, builtIn, choke, targets }: Declaration,
  bout: number,
  group: Group,
  carried: ReturnType<PhaseOfFire["fire"]>,
): Plan<Shot>["bouts"][number] {
  const { character, form, rules } = aiming.attempt;
  const target = targets[bout];
  const { test, metres, ...aimed } = aimAt(aiming, target, bout);
  const compensation = aimed.compensation + test.modifiers.add(...builtIn);
  const spread = choke === undefined ? {} : spreadOver(load, choke, { metres, bout, targets }, test, form);
  const { recoilPerRound } = firearm;
  const volley = addPhase(
    test,
    { ...carried, target: test.modifiers.total("target"), compensation, recoilPerRound },
    rules,
  );
  // A dart has no Power to take through a barrier.
  const barrier = load.ammunition === "dart" ? undefined : askBarrier(aiming.attempt, bout);
  const shot: Shot = { volley, ...load, ...spread, ...aiming.called, barrier };
  const action = test.plan(shot, [
    ...targetFacts(volley, rules),
    fact("damage", formatDamage(damageOf(shot, group.rounds))),
  ]);
  const opponent = target?.party ?? null;
  if (choke !== undefined && bout > 0) return { action: { ...action, charges: [] }, opponent, sharesDice: true };
  // Firing a mounted weapon is a Complex Action.
  const mounted = character.vehicle !== undefined;
  const amounts = {
    rounds: group.rounds + group.wasted,
    simpleActions: mounted ? 2 * Number(bout === 0) : group.simpleActions,
  };
  action.charges.push({ item: firearm.id, amounts, window: character.clock.phase, target: opponent?.uuid });
  return { action, opponent };
}

/** Going over the phase's actions is flagged and allowed, so that a loosely run tracker stops nobody. */
export function actionNotes({ spent, clock }: Sr2Character, simpleActions: number): Phrase[] {
  return spent.simpleActions + simpleActions > clock.simpleActions ? [phrase("sr2.note.overActions")] : [];
}

function notesOn(character: Sr2Character, mode: FireMode, groups: readonly Group[]): Phrase[] {
  const wasted = sum(groups.map((group) => group.wasted));
  return [
    ...actionNotes(character, sum(groups.map((group) => group.simpleActions))),
    ...(mode === "SS" && character.spent.rounds > 0 ? [phrase("sr2.note.singleShotAgain")] : []),
    ...(wasted > 0 ? [phrase("sr2.note.walkedFire", { count: wasted })] : []),
  ];
}

/** A taser or a dart gun fires its own darts, whatever its magazine is marked with. */
function ammunitionIn(firearm: Firearm, form: Form): AmmunitionKind {
  const { kind } = firearm.magazine;
  if (MADE_FOR[kind]?.(firearm) === false) {
    form.refuse("cannotFire", { weapon: firearm.name, ammunition: phrase(`sr2.ammunition.${kind}`) });
  }
  return (["dart", "taserDart"] as const).find((own) => MADE_FOR[own]?.(firearm)) ?? kind;
}

export function firearmOf({ character, subject }: Attempt<Sr2Character>): Firearm {
  return character.firearms.find(({ id }) => id === subject) ?? refuse("noWeapon", { name: character.name });
}

export function declareGunfire(attempt: Attempt<Sr2Character>, firearm = firearmOf(attempt)): Plan<Shot> {
  const { character, form, rules } = attempt;
  const damage = parseDamage(firearm.damage) ?? refuse("damageCode", { typed: firearm.damage });
  if (!character.canAct) form.refuse("cannotAct", { name: character.name });
  const targets = attempt.targets.length > 0 ? attempt.targets : [undefined];
  const ammunition = ammunitionIn(firearm, form);

  const mode = askMode(firearm, form);
  const choke = ammunition === "shot" ? askChoke(form) : undefined;
  const sliver = firearm.traits.includes("sliver") ? tameSliver(firearm, mode, form, rules) : undefined;
  const fitted = sliver ?? ventBarrels(firearm, form, rules);
  const held = [firearm, ...fitted.accessories];
  const smartgun = hasSmartgunLink([...character.gear, ...held]);
  const spreads = choke !== undefined;
  const groups = askGroups({ firearm, mode, smartgun }, spreads ? targets.slice(0, 1) : targets, form, rules);
  const { specialised, weaponClass } = firearm;
  const callsShots = !spreads && ammunition !== "dart";
  const weapon = { ...WEAPON_CLASSES[weaponClass], specialised, held, isGun: true, callsShots, spreads };
  const aiming = askAiming(attempt, weapon, groups.length);
  if (aiming.called.calledShot !== "none" && mode === "FA") form.refuse("calledShotOnFullAuto");

  const armourPiercing = firearm.traits.includes("armourPiercing");
  const load = { ...(sliver ? sliverDamage(damage, rules) : { damage }), ammunition, armourPiercing };
  const declared = { aiming, firearm, load, builtIn: fitted.lines, choke, targets };
  const phase = new PhaseOfFire(character.spent.rounds, character.spent.targets);
  return {
    title: firearm.name,
    subtitle: phrase("sr2.fired", {
      mode: phrase(`sr2.mode.${mode}`),
      ammunition: phrase(`sr2.ammunition.${ammunition}`),
    }),
    notes: notesOn(character, mode, groups),
    bouts: groups.flatMap((group, index) => {
      const carried = phase.fire(targets[index]?.party.uuid, group.rounds, group.wasted);
      return (spreads ? [...targets.keys()] : [index]).map((bout) => planShot(declared, bout, group, carried));
    }),
  };
}
