import type { TestPlan } from "../../core/card.ts";
import { addChance, byLead, certainly, chanceFrom, chanceOfLead, type Distribution } from "../../core/distribution.ts";
import { chanceOf, oddsFor, type Chance, type Odds } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { damageRule, INJURIES, type Hurt } from "../damage-rules.ts";
import { hurtBy } from "../damage.ts";
import { diceChances, hitChances } from "../chances.ts";
import { DICE_PER_BOUGHT_HIT } from "../test-builder.ts";
import { damageToSoak, stakesOf, trackStruck, type Blow, type Protection } from "./blow.ts";

/** The book names no injuries, so its odds count boxes in bands that start at these numbers. */
const BANDS = [0, 1, 3, 6, 10];
const BAND_NAMES = ["none", "from1", "from3", "from6", "from10"];

function gradesIn(rules: RuleBook): readonly string[] {
  return rules.get(damageRule).proportional ? INJURIES : BAND_NAMES;
}

function rankOf({ boxes, injury }: Hurt): number {
  return injury ? INJURIES.indexOf(injury) : BANDS.findLastIndex((least) => boxes >= least);
}

/** Which of the odds' outcomes a hurt is. */
export function gradeOf(hurt: Hurt, rules: RuleBook): string {
  return gradesIn(rules)[rankOf(hurt)] ?? "none";
}

/** The chance of hitting with each number of net hits. What it leaves out is the chance of a miss. */
export function netHitChances(attack: Distribution, defence: Distribution): Distribution {
  return attack.map((_, net) => (net === 0 ? 0 : chanceOfLead(attack, defence, net)));
}

/** The chance of each wound, from the chance of each amount of damage and of each number of soak hits. */
export function hurtChances(damage: Distribution, soak: Distribution, rules: RuleBook): Chance[] {
  const ranks = damage.length > 0 ? byLead(damage, soak, (lead) => rankOf(hurtBy(lead, 0, rules))) : [];
  // Misses and blows that bounced were left out on the way, and are whatever is not a wound.
  const unhurt = Math.max(0, 1 - chanceFrom(ranks, 1));
  return gradesIn(rules).map((id, rank) => chanceOf(`sr4Wound.${id}`, rank === 0 ? unhurt : (ranks[rank] ?? 0), id));
}

/** The chance of each wound from a blow. `soak` is the chance of each number of soak hits, if not the usual roll's. */
export function woundChances(
  blow: Blow,
  netHits: Distribution,
  target: Protection,
  rules: RuleBook,
  soak?: Distribution,
): Chance[] {
  const stakes = stakesOf(blow, target, rules);
  const damage: number[] = [];
  netHits.forEach((chance, net) => {
    if (trackStruck(blow, net, target, rules)) addChance(damage, damageToSoak(blow, net, stakes), chance);
  });
  const dice = Math.max(0, stakes.soakDice + target.bonusDice);
  const bought = target.buysSoak ? certainly(Math.floor(dice / DICE_PER_BOUGHT_HIT)) : undefined;
  return hurtChances(damage, soak ?? bought ?? diceChances(dice, false, rules), rules);
}

/** Wound chances as the defender sees them. */
export function unhurtOdds(outcomes: Chance[]): { success: Chance; outcomes: Chance[] } {
  return { success: chanceOf("unhurt", outcomes[0]?.chance ?? 0), outcomes };
}

/** The odds of a planned soak roll. They give the net hits away. */
export function soakOdds(blow: Blow, netHits: number, target: Protection, soak: TestPlan, rules: RuleBook): Odds {
  return oddsFor([soak], () =>
    unhurtOdds(woundChances(blow, certainly(netHits), target, rules, hitChances(soak, rules))),
  );
}
