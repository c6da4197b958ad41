// Both fighters' choices, before their dice.
import type { TestPlan } from "../../core/card.ts";
import { Form } from "../../core/form.ts";
import { optionsOf } from "../../core/options.ts";
import { WHOLE_ACTION } from "../../core/initiative/fight.ts";
import { Modifiers } from "../../core/modifiers.ts";
import type { RuleBook } from "../../core/rules.ts";
import type { Attempt, Plan } from "../../core/ruleset.ts";
import { phrase, refuse } from "../../core/text.ts";
import { combatPoolLeft, type Sr2Character } from "../character.ts";
import { formatDamage, TRACK_LENGTH } from "../damage.ts";
import { finalTarget, LOWEST_TARGET } from "../dice.ts";
import { actionNotes } from "../gunfire/declare.ts";
import { PRONE } from "../knockdown.ts";
import { chooseRating, type Rating } from "../ratings.ts";
import { planResistance } from "../resistance/plan.ts";
import { fact } from "../scoring.ts";
import {
  askAdjustment,
  askKarmaDice,
  AVERAGE_TARGET,
  HIGHEST_TARGET,
  TestBuilder,
  type Setting,
} from "../test-builder.ts";
import { addVisibility, askLight, isDark, lightLabel, type Light } from "../visibility.ts";
import { addCalledShot, askCalledShot, askPoolDice, askWeaponSkill } from "../weapon-choices.ts";
import { depthsFor } from "../handling.ts";
import { attackBlow, reachModifiers, RESIST, type Guard, type Strike } from "./clash.ts";
import { fullDefence, meleeReach } from "./rules.ts";
import { armsOf, handlingOf, nameOf, readyWeapons, weaponsOf } from "./arms.ts";
import type { MeleeWeapon } from "./weapons.ts";

const MOST_SURPLUS_FRIENDS = 4;
/** In metres. That each point of Reach adds one is ours. */
const ENGAGED_WITHIN = 2;
const POSITIONS = ["level", "attacker", "defender"] as const;

/** What one fighter has going for them. */
interface Footing {
  surplusFriends: number;
  light: Light;
  above: boolean;
  opponentProne: boolean;
}

function fightingTest(setting: Setting, rating: Rating, weapon: MeleeWeapon, footing: Footing): TestBuilder {
  const { character, form } = setting;
  const test = new TestBuilder(setting, rating, ["melee"], [weapon]);
  test.addChosen("melee", "target", AVERAGE_TARGET);
  test.addTarget("friends", -footing.surplusFriends);
  test.addTarget("position", footing.above ? -1 : 0);
  test.addTarget("opponentProne", footing.opponentProne ? -2 : 0);
  const sight = new Modifiers(form.off);
  addVisibility(sight, footing.light, character.metatype, character.gear);
  const light = lightLabel(footing.light);
  if (isDark(footing.light)) test.modifiers.list.push(...sight.list);
  else test.addTarget("poorLight", Math.floor(sight.total("target") / 2), phrase("sr2.modifier.poorLight", { light }));
  return test;
}

/** Asked only where the rules offer a choice. */
function askAtBay(form: Form, advantage: number, rules: RuleBook, initial = 0): number {
  const max = rules.get(meleeReach)(Math.max(0, advantage)).length - 1;
  return max > 0 ? form.number("atBay", { initial: Math.min(Math.max(initial, 0), max), min: 0, max, quick: true }) : 0;
}

function askScene({ character, form }: Setting): Strike["scene"] & { above: boolean } {
  const count = (id: string): number => form.number(id, { initial: 0, min: 0, max: 20 });
  const surplus = count("ownFriends") - count("theirFriends");
  const position = form.select("meleePosition", optionsOf("sr2.position", POSITIONS), { initial: "level" });
  return {
    surplusFriends: Math.min(Math.max(surplus, -MOST_SURPLUS_FRIENDS), MOST_SURPLUS_FRIENDS),
    light: askLight(form),
    attackerProne: character.statuses.includes(PRONE),
    above: position === "attacker",
    defenderAbove: position === "defender",
  };
}

export function declareMelee(attempt: Attempt<Sr2Character>): Plan<Strike> {
  const { character, subject, form, rules } = attempt;
  const weapon = weaponsOf(character).find(({ id }) => id === subject) ?? refuse("noWeapon", { name: character.name });
  const arms = armsOf(character, weapon);
  if (!character.canAct) form.refuse("cannotAct", { name: character.name });
  const targets = attempt.targets.length > 0 ? attempt.targets : [undefined];

  const subdues = weapon.weaponClass === "fists" && form.toggle("subdue", { initial: false });
  const rating = askWeaponSkill(attempt, { ...handlingOf(weapon), ...(subdues && { group: "subduing" }) });
  const poolDice = askPoolDice(attempt, rating, targets.length);
  const karmaDice = askKarmaDice(attempt);
  // The advantage is known only once the defender answers, so this is the most that will go to it.
  const atBay = askAtBay(form, arms.reach, rules);
  const called = askCalledShot(attempt);
  const { above, ...scene } = askScene(attempt);
  const extra = { dice: askAdjustment(form, "extraDice"), target: askAdjustment(form, "extraTarget") };

  const bouts = targets.map((target, bout) => {
    const opponentProne = form.toggle("opponentProne", { initial: target?.statuses.includes(PRONE) ?? false, bout });
    const test = fightingTest(attempt, rating, weapon, { ...scene, above, opponentProne });
    test.addCombatPool(poolDice[bout] ?? 0);
    test.addKarmaDice(bout === 0 ? karmaDice : 0);
    if (bout === 0) test.takeActions(WHOLE_ACTION);
    test.addChosen("adjustment", "dice", extra.dice);
    test.addTarget("furtherTargets", 2 * bout);
    test.addChosen("subdue", "target", subdues ? 2 : 0);
    addCalledShot(test, called, rules);
    test.addChosen("adjustment", "target", extra.target);
    const strike: Strike = { arms, target: test.modifiers.total("target"), atBay, subdues, scene, ...called };
    const { damage } = attackBlow(strike, { fullDefence: false }, 0, rules);
    const facts = [fact("beforeReach", strike.target), fact("reach", arms.reach), fact("damage", formatDamage(damage))];
    return { action: test.plan(strike, facts), opponent: target?.party ?? null };
  });
  const subtitle = phrase(subdues ? "sr2.subduing" : "sr2.meleeAttack");
  const limb = arms.arm ? [phrase("sr2.ware.struckWith", { name: arms.arm.name })] : [];
  const tooFar = targets.some((target) => (target?.metres ?? 0) > ENGAGED_WITHIN + Math.max(0, arms.reach));
  const notes = [...actionNotes(character, WHOLE_ACTION), ...limb, ...(tooFar ? [phrase("sr2.note.outOfReach")] : [])];
  return { title: arms.name, subtitle, notes, bouts };
}

function askWeapon({ character, form }: Setting): MeleeWeapon {
  const weapons = readyWeapons(character);
  const [best] = weapons;
  if (weapons.length === 1) return best;
  const options = weapons.map((weapon) => ({ value: weapon.id, label: nameOf(weapon) }));
  const chosen = form.select("fightWith", options, { initial: best.id, quick: true });
  return weapons.find(({ id }) => id === chosen) ?? best;
}

/** The dice for the fight, and those kept for resisting a blow. The latter are spent only if one lands. */
function askPools(setting: Setting, rating: Rating, onFullDefence: boolean): { fight: number; resist: number } {
  const { character, form, rules } = setting;
  const max = combatPoolLeft(character);
  const [fight = 0] = onFullDefence ? [] : askPoolDice(setting, rating, 1);
  if (max === 0) return { fight, resist: 0 };
  const allowed = onFullDefence || rules.get(fullDefence);
  const ask = {
    initial: onFullDefence ? max : 0,
    min: 0,
    max,
    tooHigh: "poolSpent",
    label: phrase("choice.resistPool"),
  };
  // Two fields, so that dice set aside for Full Defence are dropped along with it.
  const resist = allowed ? form.number("resistPool", { ...ask, quick: true }) : form.number("resistPoolAnyway", ask);
  if (resist > 0 && !allowed) form.gate(fullDefence, "poolNeedsFullDefence");
  if (fight + resist > max) form.refuse("poolSpent", { typed: fight + resist, max });
  return { fight, resist };
}

/** The defender's side of the fight. Their damage resistance is settled here too, so that it needs no second click. */
export function planGuard(
  character: Sr2Character,
  action: TestPlan<Strike>,
  form: Form,
  rules: RuleBook,
): TestPlan<Guard> {
  const setting = { character, form, rules };
  const strike = action.terms;
  const weapon = askWeapon(setting);
  const handling = handlingOf(weapon);
  const fights = character.canAct && !character.vehicle;
  const known = fights ? chooseRating(character, handling.skill, form, depthsFor(handling)) : undefined;
  const rating = known ?? { label: phrase("sr2.noDefence"), value: 0, lines: [], tags: [] };
  const { surplusFriends, light, defenderAbove: above, attackerProne: opponentProne } = strike.scene;
  const test = fightingTest(setting, rating, weapon, { surplusFriends: -surplusFriends, light, above, opponentProne });

  const onFullDefence = fights && form.toggle("fullDefence", { initial: false, quick: true });
  const pools = character.vehicle ? { fight: 0, resist: 0 } : askPools(setting, rating, onFullDefence);
  if (known && !onFullDefence) test.addCombatPool(pools.fight);
  test.addKarmaDice(askKarmaDice(setting));
  test.addChosen("adjustment", "dice", askAdjustment(form, "extraDice"));
  test.addChosen("adjustment", "target", askAdjustment(form, "extraTarget"));

  const [arms, target] = [armsOf(character, weapon), test.modifiers.total("target")];
  const advantage = arms.reach - strike.arms.reach;
  // Points that would take the defender's own target number below the lowest are better spent on the attacker's.
  const atBay = askAtBay(form, advantage, rules, advantage - (target - LOWEST_TARGET));
  const guard = { arms, target, atBay, fullDefence: onFullDefence, stunLeft: TRACK_LENGTH - character.wounds.stun };
  const reachUnder = (book: RuleBook): number => reachModifiers(strike, guard, book).response;
  const [value, rule] = [reachUnder(rules), rules.changedBy(meleeReach, reachUnder)];
  test.modifiers.add({ id: "reach", label: phrase("fact.reach"), on: "target", value, rule, fixed: true });

  // Manifestation is armour against shots and blasts only.
  const impact = form.number("impact", {
    initial: character.spirit ? 0 : character.ratings.protection.impact,
    min: 0,
    max: HIGHEST_TARGET,
  });
  const blow = attackBlow(strike, guard, 0, rules);
  const resistance = planResistance(
    { ...setting, form: new Form({ pool: pools.resist, impact }) },
    blow.pool === "none" && pools.resist > 0 ? { ...blow, pool: "resists" } : blow,
  );
  const facts = [fact("target", finalTarget(target + value), undefined, rule), fact("reach", arms.reach)];
  return { ...test.plan(guard, facts, 0), ahead: { [RESIST]: resistance } };
}
