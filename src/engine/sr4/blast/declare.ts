import { askLauncher } from "../../core/blast/launchers.ts";
import {
  aimedBlast,
  askBlastRange,
  flightFrom,
  planBlast,
  reachFact,
  spending,
  unthrown,
  waveOf,
  type Placing,
} from "../../core/blast/plan.ts";
import type { Flight } from "../../core/blast/landing.ts";
import type { Fact } from "../../core/card.ts";
import type { Charge } from "../../core/ledger.ts";
import type { Attempt, Plan } from "../../core/ruleset.ts";
import { phrase, refuse } from "../../core/text.ts";
import { possessionsOf, type Sr4Character } from "../character.ts";
import { addRange, addSights, askFooting } from "../combat/aiming.ts";
import type { Blow } from "../combat/blow.ts";
import { actionNotes, askLine, COMPLEX_ACTION, requireAble, weaponBlow } from "../combat/declaring.ts";
import { blowFacts } from "../combat/resolve.ts";
import { addVisibility, askLight } from "../visibility.ts";
import { withAccessories, type RangedWeapon } from "../combat/weapons.ts";
import { workingGear, type Gear } from "../gear.ts";
import { skillRating } from "../skills.ts";
import { TestBuilder } from "../test-builder.ts";
import { AIRBURST, DELIVERIES, SCATTERING, type DeliveryFacts, type Sr4Explosive, type Throw } from "./explosives.ts";
import { weaponPool } from "../vehicles/operating.ts";

export function blastFacts({ payload, wave }: Throw): Fact[] {
  return [...blowFacts(payload), reachFact(wave)];
}

function blastOf(explosive: Sr4Explosive, flight: Flight | null): Throw {
  const { blow } = weaponBlow(explosive, 0, "impact");
  const payload: Blow = { ...blow, unaimed: "blast", vehicleAp: explosive.vehicleAp || undefined };
  return aimedBlast(flight, waveOf(explosive, blow.dv), payload);
}

/** A booby trap, or a grenade that is dropped where it is. */
export function planSetOff(explosive: Sr4Explosive, placing: Placing, charges: Charge[] = []): Plan<Throw> {
  const terms = blastOf(explosive, null);
  const test = unthrown(terms, blastFacts(terms), charges);
  return planBlast(placing, { title: explosive.name, subtitle: test.label }, test, SCATTERING);
}

/** Adds the ranged modifiers, and returns the range. Sights help only a launcher. */
function addAiming(
  { modifiers }: TestBuilder,
  attempt: Attempt<Sr4Character>,
  delivery: DeliveryFacts,
  held: readonly Gear[],
): number {
  const { character, form } = attempt;
  const { metres, limits } = askBlastRange(attempt, delivery, character.ratings.attributes.strength);
  const kit = [...workingGear(character.gear), ...held];
  const sights = delivery.launcher ? kit : [];
  const max = Math.max(1, Math.floor(skillRating(character, delivery.skill) / 2));
  addSights(modifiers, sights);
  addRange(modifiers, sights, limits, metres, form.number("aim", { initial: 0, min: 0, max }));
  addVisibility(modifiers, askLight(form), character.metatype, kit);
  modifiers.add(askLine(form, "blindFire", -6), ...askFooting(character, form));
  return metres;
}

export function declareBlast(attempt: Attempt<Sr4Character>): Plan<Throw> {
  const { character, subject, form, area } = attempt;
  const explosive =
    possessionsOf<Sr4Explosive>(character, "explosive").find(({ id }) => id === subject) ??
    refuse("noWeapon", { name: character.name });
  if (form.toggle("placed", { initial: false })) return planSetOff(explosive, attempt, [spending(explosive, form)]);
  requireAble(character, form);
  const delivery: DeliveryFacts = DELIVERIES[explosive.delivery];
  const simpleActions = delivery.launcher === "rocketLauncher" ? COMPLEX_ACTION : 1;
  const charge = spending(explosive, form, { amounts: { simpleActions }, window: character.clock.phase });

  const guns = possessionsOf<RangedWeapon>(character, "ranged").map((gun) => withAccessories(character, gun));
  const held = delivery.launcher ? askLauncher(form, delivery.launcher, { ...character, guns }) : [];
  const pool = weaponPool(attempt, delivery.skill, { about: [explosive.name] });
  const test = new TestBuilder(attempt, pool, ["ranged"], held);
  const range = addAiming(test, attempt, delivery, held);
  const { scatterDice, perSuccess } = explosive.airTimed && delivery.launcher ? AIRBURST : delivery;
  const guidance = delivery.guided ? explosive.guidance : 0;
  const terms = blastOf(explosive, { ...flightFrom(range, area), scatterDice, perSuccess, guidance });
  const heading = { title: explosive.name, subtitle: phrase(`blast.delivery.${explosive.delivery}`) };
  const plan = planBlast(
    attempt,
    heading,
    test.plan(terms, blastFacts(terms), { fromRow: true, charges: [charge] }),
    SCATTERING,
  );
  return { ...plan, notes: actionNotes(character, simpleActions) };
}
