// The aims that the rescaled numbers were designed to meet. Each supposes a hit by 9 dice against 3.
import { describe, expect, test } from "vitest";
import { chanceFrom } from "../../../../src/engine/core/distribution.ts";
import { sum } from "../../../../src/engine/core/modifiers.ts";
import type { Blow, Protection } from "../../../../src/engine/sr4/combat/blow.ts";
import { netHitChances, woundChances } from "../../../../src/engine/sr4/combat/soak-odds.ts";
import { asMachine } from "../../../../src/engine/sr4/vehicles/vehicle.ts";
import { YARDSTICKS } from "../../../../src/engine/sr4/damage-scale.ts";
import { hurtBy } from "../../../../src/engine/sr4/damage.ts";
import { diceChances } from "../../../../src/engine/sr4/chances.ts";
import { computed, ruleBook } from "../../support.ts";
import { Play, runner } from "../fixtures.ts";
import { PROPORTIONAL } from "./arms.ts";

const weapon = (dv, ap, more: Partial<Blow> = {}): Blow => ({ dv, ap, track: "physical", meets: "ballistic", ...more });
const creature = ({ body, armour }): Protection => ({
  body,
  ballistic: armour,
  impact: armour,
  hardened: 0,
  bonusDice: 0,
});
const vehicle = (ratings): Protection => ({ ...creature(ratings), hardened: ratings.armour, machine: true });

const HEAVY_PISTOL = weapon(5, -1);
const [PERSON, TRUCK, TANK] = [
  creature(YARDSTICKS.person),
  vehicle(YARDSTICKS.armouredTruck),
  vehicle(YARDSTICKS.lightTank),
];

/** The chance of each injury, from none to deadly. */
function injuries(blow: Blow, target: Protection, rules = PROPORTIONAL): number[] {
  const leads = netHitChances(diceChances(9, false, rules), diceChances(3, false, rules));
  const givenAHit = leads.map((chance) => chance / chanceFrom(leads));
  return woundChances(blow, givenAHit, target, rules).map(({ chance }) => chance);
}

const ROCKET = {
  ...{ kind: "explosive", id: "rocket", name: "Rocket", delivery: "rocket", quantity: 1 },
  ...{ damage: "16P", ap: "-2", vehicleAp: -6, falloff: 4, radius: 0, guidance: 0, airTimed: false },
};

/** A rocket is a blast. These are the odds on the card of a vehicle that it lands on. */
function rocketAt(ratings): number[] {
  const target = runner(
    { ...asMachine(runner({ metatype: "other" }), { ...ratings, pilot: 3 }), name: "Hull" },
    PROPORTIONAL,
  );
  const declared = { subject: "rocket", choices: { placed: true }, targets: [target], rules: PROPORTIONAL };
  const play = new Play("blast", runner({ possessions: [ROCKET as never] }), declared);
  const soak = play.answer("response");
  const odds = play.procedure.resisted?.afterRoll(play.bout.action, soak, PROPORTIONAL);
  return computed(odds as never).outcomes.map(({ chance }) => chance);
}

/** The chance that so many hits fill at least so many boxes between them. */
function fills(least: number, hits: number, chances: number[]): number {
  if (hits === 0) return least <= 0 ? 1 : 0;
  return sum(
    chances.map(
      (chance, unsoaked) => chance * fills(least - hurtBy(unsoaked, 0, PROPORTIONAL).boxes, hits - 1, chances),
    ),
  );
}

describe.each([
  ["light", weapon(4, 0)],
  ["heavy", HEAVY_PISTOL],
])("a %s pistol", (_, pistol) => {
  test("hurts an ordinary person, who usually stays up; two shots usually drop them", () => {
    const chances = injuries(pistol, PERSON);
    expect(fills(1, 1, chances)).toBeGreaterThan(0.9);
    expect(fills(10, 1, chances)).toBeLessThan(0.5);
    expect(fills(10, 2, chances)).toBeGreaterThan(0.5);
  });

  test.each(["dog", "rat"] as const)("usually drops a %s with one shot", (animal) =>
    expect(fills(10, 1, injuries(pistol, creature(YARDSTICKS[animal])))).toBeGreaterThan(0.5),
  );

  test("is ignored by a light tank", () => expect(injuries(pistol, TANK)[0]).toBe(1));
});

test("a light tank usually comes through two rockets still running, and seriously damaged", () => {
  const chances = rocketAt(YARDSTICKS.lightTank);
  expect(fills(6, 2, chances) - fills(10, 2, chances)).toBeGreaterThan(0.5);
});

test("a rocket usually leaves an armoured truck neither untouched nor destroyed", () => {
  const chances = rocketAt(YARDSTICKS.armouredTruck);
  expect(fills(1, 1, chances) - fills(10, 1, chances)).toBeGreaterThan(0.5);
});

test("a rocket usually wrecks a car", () =>
  expect(fills(10, 1, rocketAt({ body: 10, armour: 6 }))).toBeGreaterThan(0.5));

test("for an assault cannon against that truck, such an injury is the likeliest end", () => {
  const chances = injuries(weapon(10, -5), TRUCK);
  const [hurt, destroyed] = [fills(1, 1, chances), fills(10, 1, chances)];
  expect(hurt - destroyed).toBeGreaterThan(Math.max(1 - hurt, destroyed));
});

test.each([
  [5, 3, 0, 2],
  [5, 3, 0, 4],
  [5, 4, 6, 3],
  [5, 4, 6, 4],
  [4, 2, 0, 8],
])("%iP against Body %i and armour %i spreads alike when all are %i times as big", (dv, body, armour, times) => {
  const at = (scale) => injuries(weapon(dv * scale, 0), creature({ body: body * scale, armour: armour * scale }));
  const [small, big] = [at(1), at(times)];
  // The share of all shots that would have to end differently to make the two the same.
  expect(sum(small.map((chance, index) => Math.abs(chance - (big[index] ?? 0)))) / 2).toBeLessThan(0.1);
});

test("every burst hurts more than the one before", () => {
  const drops = [0, 2, 5, 9].map((burst) => fills(10, 1, injuries(weapon(6, -1, { burst }), PERSON)));
  expect(drops).toEqual([...new Set(drops)].sort());
});

test("printed numbers are far deadlier on the chart, and the scale does nothing without it", () => {
  const printed = ruleBook({ "sr4.damage": "proportional", "sr4.damageScale": "book" });
  expect(fills(10, 1, injuries(HEAVY_PISTOL, PERSON, printed))).toBeGreaterThan(0.95);
  expect(injuries(HEAVY_PISTOL, PERSON, ruleBook({ "sr4.damageScale": "book" }))).toEqual(
    injuries(HEAVY_PISTOL, PERSON, ruleBook()),
  );
});
