import { AIM_POINT, type Point } from "../area.ts";
import { landingOf } from "./landing.ts";
import { detonationOf, type Blast, type BlastEdition, type PossiblePowers } from "./terms.ts";
import { powerOn } from "./wave.ts";
import type { Test, TestPlan } from "../card.ts";
import { addChance, atLeast, certainly, chanceFrom, times, type Distribution } from "../distribution.ts";
import { sum } from "../modifiers.ts";
import { chanceOf, oddsFor, type Odds } from "../odds.ts";
import type { RuleBook } from "../rules.ts";

const D6: Distribution = [0, ...Array<number>(6).fill(1 / 6)];

/** The Power that reaches the victim, over every roll of the skill, direction and scatter dice. */
function possiblePowers<Who, Payload, Response>(
  edition: BlastEdition<Who, Payload, Response>,
  action: TestPlan<Blast<Payload>>,
  rules: RuleBook,
): PossiblePowers {
  const { flight, wave, exposure } = action.terms;
  const scattering = edition.scattering(rules);
  const directions = times(D6, flight ? scattering.diagram.dice : 0);
  const scatters = times(D6, flight?.scatterDice ?? 0);
  const powers = new Map<number, number[]>();
  // Many rolls leave the same scatter, and so the same Power.
  const known = new Map<number, number>();
  const powerAfter = (direction: number, scatter: number, successes: number): number => {
    const key = Math.max(0, scatter - successes * (flight?.perSuccess ?? 0)) * directions.length + direction;
    const burst = (): Point =>
      flight ? landingOf(flight, { direction, scatter, successes }, scattering).burst : AIM_POINT;
    if (!known.has(key)) known.set(key, powerOn(wave, exposure, burst()));
    return known.get(key) ?? 0;
  };
  edition.successChances(action, rules).forEach((ofSuccesses, successes) => {
    scatters.forEach((ofScatter, scatter) => {
      directions.forEach((ofDirection, direction) => {
        const chance = ofSuccesses * ofScatter * ofDirection;
        const power = chance > 0 ? powerAfter(direction, scatter, successes) : 0;
        if (power === 0) return;
        if (!powers.has(power)) powers.set(power, []);
        addChance(powers.get(power) ?? [], successes, chance);
      });
    });
  });
  return powers;
}

/** Before the throw: the chance that whoever is at the aim point is caught, and of each wound. */
export function blastOdds<Who, Payload, Response>(
  edition: BlastEdition<Who, Payload, Response>,
  action: TestPlan<Blast<Payload>>,
  rules: RuleBook,
  response?: TestPlan<Response>,
): Odds {
  return oddsFor([action, response], () => {
    if (!response) {
      const successes = edition.successChances(action, rules);
      return { success: chanceOf("success", chanceFrom(successes, 1), "hit"), atLeast: atLeast(successes, 1) };
    }
    const powers = possiblePowers(edition, action, rules);
    const caught = sum([...powers.values()].map((successes) => chanceFrom(successes)));
    return { success: chanceOf("caught", caught), ...edition.wounds(action.terms.payload, powers, response, rules) };
  });
}

/** A victim's odds once it has gone off. The Power is on the card for all to see; the successes may not be. */
export function victimOdds<Who, Payload, Response>(
  edition: BlastEdition<Who, Payload, Response>,
  { action, response }: { action: Test<Blast<Payload>>; response: TestPlan<Response> },
  rules: RuleBook,
  guess?: number,
): Odds {
  return oddsFor([response], () => {
    const { wave, exposure, payload } = action.terms;
    const { burst, roll } = detonationOf(edition, action, rules);
    const power = powerOn(wave, exposure, burst);
    const powers = new Map(power > 0 ? [[power, certainly(guess ?? roll.successes)]] : []);
    const odds = edition.wounds(payload, powers, response, rules);
    const unhurt = (odds.outcomes[0]?.chance ?? 0) - sum(odds.risks?.map(({ chance }) => chance) ?? []);
    return { success: chanceOf("unhurt", Math.max(0, unhurt)), ...odds };
  });
}
