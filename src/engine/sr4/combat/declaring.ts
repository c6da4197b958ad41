// What ranged and melee attacks both declare.
import type { Step } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { totalOf, type Charge } from "../../core/ledger.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { Target } from "../../core/ruleset.ts";
import { phrase, type Phrase, type Text } from "../../core/text.ts";
import type { Sr4Character } from "../character.ts";
import { damageValue, formatPenetration, requireDamage, requirePenetration } from "../damage-code.ts";
import { ratingLine } from "../pools.ts";
import { shifted, type Shift } from "./ammunition.ts";
import { codeOf, type Blow } from "./blow.ts";
import { isOnFullDefence } from "./defence.ts";
import { step } from "./soak.ts";
import type { Strike } from "./strike.ts";

const CALLED_SHOTS = ["none", "vitals", "avoidArmour", "disarm"] as const;
const DISARM_DICE = 4;

/** In Simple Actions. */
export const COMPLEX_ACTION = 2;

export function complexAction({ clock }: Sr4Character): Charge[] {
  return clock.phase === null ? [] : [{ amounts: { simpleActions: COMPLEX_ACTION }, window: clock.phase }];
}

/** Dice that follow from a choice. */
export function line(id: string, value: number, args?: Phrase["args"]): Modifier {
  return ratingLine(id, phrase(`sr4.combat.modifier.${id}`, args), value);
}

/** A line for a box that is ticked. */
export function askLine(form: Form, id: string, value: number, initial = false, bout?: number): Modifier {
  return line(id, form.toggle(id, { initial, bout }) ? value : 0);
}

/** A blow, with the explanation of how it came from its weapon. */
export type Built = Pick<Strike, "blow" | "steps">;

export function weaponBlow(weapon: { damage: string; ap: string }, strength: number, meets: Blow["meets"]): Built {
  const code = requireDamage(weapon.damage);
  const { track, element, flechette } = code;
  const ap = requirePenetration(weapon.ap);
  return {
    blow: { dv: damageValue(code, strength), track, element, ap, meets: flechette ? "impact" : meets },
    steps: [],
  };
}

export function changed({ blow, steps }: Built, cause: Phrase, shift: Shift): Built {
  const after = shifted(blow, shift);
  const show = (one: Blow): Text =>
    blow.ap === after.ap ? codeOf(one) : phrase("sr4.combat.code", { dv: codeOf(one), ap: formatPenetration(one.ap) });
  const same = codeOf(blow) === codeOf(after) && blow.ap === after.ap;
  const told: Step[] = same ? [] : [step("changed", { cause, from: show(blow), to: show(after) })];
  return { blow: after, steps: [...steps, ...told] };
}

export interface CalledShot {
  called: boolean;
  line: Modifier;
  cause: Phrase;
  shift: Shift;
  aim?: "disarm";
}

export function askCalledShot(form: Form): CalledShot {
  const kind = form.select("calledShot", optionsOf("sr4.combat.calledShot", CALLED_SHOTS), { initial: "none" });
  const cause = phrase(`sr4.combat.calledShot.${kind}`);
  const costing = (dice: number, shift: Shift = {}): CalledShot => ({
    called: kind !== "none",
    line: line("calledShot", 0 - dice, { effect: cause }),
    cause,
    shift,
  });
  if (kind === "none") return costing(0);
  if (kind === "disarm") return { ...costing(DISARM_DICE), aim: "disarm" };
  if (kind === "vitals") {
    const dv = form.number("extraDv", { initial: 4, min: 1, max: 4 });
    return costing(dv, { dv });
  }
  const avoids = form.number("armourAvoided", { initial: 6, min: 1, max: 99 });
  return costing(avoids, { becomes: { avoids } });
}

export function askUnaware(form: Form, target: Target | undefined, bout: number): boolean {
  return form.toggle("unaware", { initial: target?.statuses.includes("surprised") ?? false, bout });
}

export function requireAble({ canAct, statuses, name }: Sr4Character, form: Form): void {
  if (!canAct || statuses.includes("disabled")) form.refuse("cannotAct", { name });
}

/** Going over the phase's actions is flagged and allowed, so that a loosely run tracker stops nobody. */
export function actionNotes(character: Sr4Character, simpleActions: number): Phrase[] {
  const spent = totalOf(character.paid.phase, "simpleActions");
  if (isOnFullDefence(character)) return [phrase("sr4.combat.note.onFullDefence")];
  return spent + simpleActions > character.clock.simpleActions ? [phrase("sr4.combat.note.overActions")] : [];
}
