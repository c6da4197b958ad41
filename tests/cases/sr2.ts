import type { Die } from "../../src/engine/core/card.ts";
import { Form, type Choices } from "../../src/engine/core/form.ts";
import { tieGroups } from "../../src/engine/core/initiative/index.ts";
import type { ComputedOdds, Odds } from "../../src/engine/core/odds.ts";
import type { RuleBook } from "../../src/engine/core/rules.ts";
import { Refusal, refuse } from "../../src/engine/core/text.ts";
import { layeredRating } from "../../src/engine/sr2/armour.ts";
import { PhaseOfFire, targetsOf } from "../../src/engine/sr2/gunfire/volley.ts";
import { BOXES, formatDamage, parseDamage, type Damage, type Wound } from "../../src/engine/sr2/damage.ts";
import { dieTotal, tally } from "../../src/engine/sr2/dice.ts";
import { bareGunfire } from "../../src/engine/sr2/gunfire/bare.ts";
import { gunfire } from "../../src/engine/sr2/gunfire/index.ts";
import { hitOf, type Shot } from "../../src/engine/sr2/gunfire/shot.ts";
import { boxesHit, boxName, PLACES } from "../../src/engine/sr2/hit-location.ts";
import { tieRank, type TieFacts } from "../../src/engine/sr2/initiative.ts";
import { bareTest } from "../../src/engine/sr2/tests/bare.ts";
import type { Op } from "./answer.ts";

interface Gun {
  damage: string;
  tn: number;
  recoilPerRound: number;
  compensation: number;
}

/** Cases give totals, and a chain of one face totals that face under every rule. */
function diceOf(group: string, totals: number[]): Die[] {
  return totals.map((total) => ({ group, faces: [total] }));
}

function damageCode(typed: string): Damage {
  return parseDamage(typed) ?? refuse("damageCode", { typed });
}

function planned<Plan>(choices: Choices, plan: (form: Form) => Plan): Plan {
  const form = new Form(choices);
  const result = plan(form);
  if (form.refusal) throw new Refusal(form.refusal);
  return result;
}

function computed(odds: Odds): ComputedOdds {
  if (!odds.computed) throw new Refusal(odds.reason);
  return odds;
}

function autofire(given: Gun & { targets: { rounds: number; dice: number[] }[] }, rules: RuleBook) {
  const { tn: target, recoilPerRound, compensation } = given;
  const damage = damageCode(given.damage);
  const phase = new PhaseOfFire();
  const targets = given.targets.map(({ rounds, dice }, index) => {
    const volley = { ...phase.fire(String(index), rounds), target, recoilPerRound, compensation };
    const shot: Shot = { volley, damage, ammunition: "regular", calledShot: "none", intent: "" };
    const { singleShot, fullAuto } = targetsOf(volley, rules);
    const hit = hitOf(shot, { dice: diceOf("rating", dice), luck: [] }, rules);
    return {
      singleShotTn: singleShot,
      fullAutoTn: fullAuto,
      successes: hit.successes,
      roundsHit: hit.rounds,
      damage: hit.rounds ? formatDamage(hit.damage) : null,
    };
  });
  return { targets };
}

function resistance(
  given: { damage: string; attackerSuccesses: number; armour: number; bodyDice: number[]; poolDice: number[] },
  rules: RuleBook,
) {
  const choices = { damageCode: given.damage, defenderArmour: given.armour };
  const { action, response } = planned(choices, (form) => bareGunfire(form, rules));
  const hits = diceOf("rating", Array<number>(given.attackerSuccesses).fill(action.terms.volley.target));
  const dice = [...diceOf("rating", given.bodyDice), ...diceOf("pool", given.poolDice)];
  const test = { by: null, luck: [] };
  const bout = { action: { ...action, ...test, dice: hits }, opponent: null, response: { ...response, ...test, dice } };
  const [outcome] = gunfire.resolve([bout], rules);
  const wound = outcome?.grade as Wound;
  const tn = response.facts.find(({ label }) => label.key === "fact.bodyTarget")?.value;
  return { tn, cleanMiss: outcome?.result?.text.key === "result.cleanMiss", wound, boxes: BOXES[wound] };
}

function hitLocation({ roll, wound, filled }: { roll: number; wound: Wound; filled: (number | "D")[] }) {
  const places = PLACES.filter((box) => filled.includes(boxName(box)));
  return { boxes: boxesHit(places, roll, BOXES[wound]).map(boxName) };
}

function tieOrder({ combatants }: { combatants: (Partial<TieFacts> & { name: string })[] }, rules: RuleBook) {
  const groups = tieGroups(combatants, ({ total = 0, reaction = 0, naturalReaction = reaction, tieDie = 0 }) =>
    tieRank({ total, reaction, naturalReaction, tieDie }, rules),
  );
  return { order: groups.map((group) => group.map(({ name }) => name).sort()) };
}

function testOdds({ dice, tn, upTo }: { dice: number; tn: number; upTo: number }, rules: RuleBook) {
  const { bouts } = planned({ dice, target: tn }, (form) =>
    bareTest.plan({ character: null, subject: "", targets: [], form, rules }),
  );
  const [odds] = bouts.map(({ action }) => computed(bareTest.odds(action, rules)));
  return { atLeast: Array.from({ length: upTo }, (_, index) => odds?.atLeast[index] ?? 0) };
}

function attackOdds(
  given: Gun & { dice: number; rounds: number; body: number; armour: number; poolDice: number },
  rules: RuleBook,
) {
  const choices = {
    dice: given.dice,
    target: given.tn,
    damageCode: given.damage,
    rounds: given.rounds,
    recoilPerRound: given.recoilPerRound,
    compensation: given.compensation,
    defenderBody: given.body,
    defenderArmour: given.armour,
    defenderPool: given.poolDice,
  };
  const { action, response } = planned(choices, (form) => bareGunfire(form, rules));
  const { outcomes } = computed(gunfire.odds(action, rules, response));
  return Object.fromEntries(outcomes.map(({ id, chance }) => [id, chance]));
}

/** The second edition's ops, by the name that cases give them. A new one is a line here. */
export const SR2_OPS: Record<string, Op> = {
  "sr2.dieTotal": ({ faces }: { faces: number[] }, rules) => ({ total: dieTotal(faces, rules) }),
  "sr2.successes": ({ tn, dice }: { tn: number; dice: number[] }, rules) => tally(dice, tn, rules),
  "sr2.autofire": autofire,
  "sr2.resist": resistance,
  "sr2.layering": ({ ratings }: { ratings: number[] }, rules) => ({ rating: layeredRating(ratings, rules) }),
  "sr2.hitLocation": hitLocation,
  "sr2.tieOrder": tieOrder,
  "odds.sr2Test": testOdds,
  "odds.sr2Attack": attackOdds,
};
