// Fighters made of numbers alone, for the lab and for odds against someone unknown.
import type { TestPlan } from "../../core/card.ts";
import type { Form } from "../../core/form.ts";
import type { Matchup } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { askDice, askTarget, typedTest } from "../tests/typed.ts";
import { TRACK_LENGTH, type Damage } from "../damage.ts";
import { askBareDefender, askDamage, askDefender, defenceOf, type Defender } from "../resistance/typical.ts";
import { AVERAGE_TARGET } from "../test-builder.ts";
import { NOT_CALLED } from "../weapon-choices.ts";
import { attackBlow, RESIST, type Guard, type Strike } from "./clash.ts";
import type { Arms } from "./arms.ts";

const MOST_REACH = 4;
const TYPICAL_SKILL = 4;
const EVEN_SCENE = { surplusFriends: 0, light: "clear", attackerProne: false, defenderAbove: false } as const;

function plainArms(damage: Damage, reach: number): Arms {
  return { name: "", damage, reach, halvesArmour: false, shocks: false, strength: damage.power };
}

function askReach(form: Form, id: string): number {
  return form.number(id, { initial: 0, min: 0, max: MOST_REACH });
}

interface Stance {
  dice: number;
  reach: number;
  fullDefence: boolean;
}

/** `defender.pool` is what they would spend on resisting, where the rules let them. */
function guardOf(
  strike: Strike,
  { dice, reach, fullDefence }: Stance,
  defender: Defender,
  rules: RuleBook,
): TestPlan<Guard> {
  const test = typedTest<Guard>({ label: "odds.typicalOpponent", dice, tags: ["melee"] }, rules, (modifier) => ({
    arms: plainArms(strike.arms.damage, reach),
    target: AVERAGE_TARGET + strike.scene.surplusFriends + modifier,
    atBay: 0,
    fullDefence,
    stunLeft: TRACK_LENGTH,
  }));
  return { ...test, ahead: { [RESIST]: defenceOf(defender, attackBlow(strike, test.terms, 0, rules), rules) } };
}

/** A stock defender puts their pool into the fight, as far as their skill allows. */
export function typicalGuard(strike: Strike, form: Form, rules: RuleBook): TestPlan<Guard> {
  const defender = askDefender(form);
  const skill = askDice(form, "defenderSkill", TYPICAL_SKILL);
  const stance = {
    dice: skill + Math.min(skill, defender.pool),
    reach: askReach(form, "defenderReach"),
    fullDefence: false,
  };
  return guardOf(strike, stance, { ...defender, pool: 0 }, rules);
}

export function bareMelee(form: Form, rules: RuleBook): Matchup<Strike, Guard> {
  const [dice, target] = [askDice(form, "dice", 6), askTarget(form)];
  const arms = plainArms(askDamage(form, "6M"), askReach(form, "attackerReach"));
  // Asked under any rules, so that the same choices can be tried under each.
  const atBay = askReach(form, "atBay");
  const action = typedTest<Strike>({ label: "sr2.meleeAttack", dice, tags: ["melee"] }, rules, (modifier) => ({
    arms,
    atBay,
    target: target + modifier,
    subdues: false,
    scene: EVEN_SCENE,
    ...NOT_CALLED,
  }));
  const stance = {
    dice: askDice(form, "defenderDice", TYPICAL_SKILL),
    reach: askReach(form, "defenderReach"),
    fullDefence: form.toggle("fullDefence", { initial: false }),
  };
  const { body, armour: impact, pool } = askBareDefender(form, "impact");
  return { action, response: guardOf(action.terms, stance, { body, ballistic: 0, impact, pool }, rules) };
}
