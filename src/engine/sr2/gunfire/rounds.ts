import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { sum } from "../../core/modifiers.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Target } from "../../core/ruleset.ts";
import { phrase, refuse } from "../../core/text.ts";
import { autofire } from "../autofire.ts";
import { FIRE_MODES, type Firearm, type FireMode } from "../gear.ts";

const BURST = 3;

/** The rounds for one target, and those spent walking the fire onto it. */
export interface Group {
  rounds: number;
  wasted: number;
  simpleActions: number;
}

export function askMode(firearm: Firearm, form: Form): FireMode {
  const modes = FIRE_MODES.filter((mode) => firearm.modes.includes(mode));
  const initial = modes[0] ?? refuse("noFireMode", { weapon: firearm.name });
  return form.select("mode", optionsOf("sr2.mode", modes), { initial, quick: true });
}

/** One target's part of a total, with the first targets taking the remainder. */
export function shareOf(total: number, targets: number, index: number): number {
  return Math.floor(total / targets) + (index < total % targets ? 1 : 0);
}

/** A shot or a burst at each target, a Simple Action apiece. The last burst in a magazine may be short. */
function aimedGroups(firearm: Firearm, mode: FireMode, count: number, form: Form): Group[] {
  const most = mode === "SS" ? 1 : 2;
  if (count > most) form.refuse("tooManyTargets", { mode: phrase(`sr2.mode.${mode}`), max: most });
  const size = mode === "BF" ? BURST : 1;
  return Array.from({ length: count }, (_, index) => ({
    rounds: Math.max(1, Math.min(size, firearm.magazine.rounds - size * index)),
    wasted: 0,
    simpleActions: 1,
  }));
}

function fullAutoGroups(firearm: Firearm, gaps: readonly number[], form: Form, rules: RuleBook): Group[] {
  const { smallestGroup } = rules.get(autofire);
  const { rateOfFire: max, magazine } = firearm;
  const fixed = firearm.traits.includes("minigun");
  const asked = fixed ? max : form.number("rounds", { initial: max, min: 1, max, quick: true, nudge: 3 });
  const aimed = Math.min(asked, magazine.rounds) - sum(gaps);
  const groups = gaps.map((wasted, bout) => {
    const share = Math.max(1, shareOf(aimed, gaps.length, bout));
    const rounds = gaps.length > 1 ? form.number("roundsAt", { initial: share, min: 1, max, bout }) : share;
    return { rounds, wasted, simpleActions: bout === 0 ? 2 : 0 };
  });

  const fired = sum(groups.map(({ rounds, wasted }) => rounds + wasted));
  const emptiesTheGun = groups.length === 1 && fired === magazine.rounds;
  if (fired > max) form.refuse("overRateOfFire", { weapon: firearm.name, rounds: fired, wasted: sum(gaps), max });
  if (fixed && fired < Math.min(max, magazine.rounds)) form.refuse("fixedRate", { weapon: firearm.name, max });
  if (!emptiesTheGun && groups.some(({ rounds }) => rounds < smallestGroup)) {
    form.refuse(sum(gaps) > 0 ? "groupTooSmallWalking" : "groupTooSmall", { min: smallestGroup, wasted: sum(gaps) });
  }
  return groups;
}

/** How the magazine is spread over the targets. With nothing targeted there is one group. */
export function askGroups(
  { firearm, mode, smartgun }: { firearm: Firearm; mode: FireMode; smartgun: boolean },
  targets: readonly (Target | undefined)[],
  form: Form,
  rules: RuleBook,
): Group[] {
  const loaded = firearm.magazine.rounds;
  if (loaded === 0) form.refuse("emptyMagazine", { weapon: firearm.name });
  const walks = rules.get(autofire).walksFire && !smartgun;
  const gaps = targets.map((target) => (walks ? Math.floor(target?.metresFromPrevious ?? 0) : 0));
  const groups =
    mode === "FA" ? fullAutoGroups(firearm, gaps, form, rules) : aimedGroups(firearm, mode, targets.length, form);
  const needed = sum(groups.map(({ rounds, wasted }) => rounds + wasted));
  if (needed > loaded) form.refuse("tooFewRounds", { weapon: firearm.name, needed, loaded });
  return groups;
}
