import type { TestPlan } from "../../core/card.ts";
import type { Form } from "../../core/form.ts";
import type { Matchup } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { askDice, askTarget } from "../tests/typed.ts";
import { calledShot } from "../called-shot.ts";
import type { Damage } from "../damage.ts";
import { WEAPON_CLASSES } from "../ranges.ts";
import type { Defence } from "../resistance/blow.ts";
import { askBareDefender, askDamage, defenceOf, houseModifiers } from "../resistance/typical.ts";
import { HIGHEST_TARGET } from "../test-builder.ts";
import { askBareVents } from "../vehicles/vents.ts";
import { blowOf, type Shot } from "./shot.ts";
import { sliverDamage } from "./sliver.ts";
import { sliverSilent } from "./sliver-rules.ts";
import { askChoke, shotAt } from "./spread.ts";

const USUAL_DAMAGE = "8M";
const MOST_ROUNDS = 30;

function askShot(form: Form, damage: Damage): ReturnType<typeof shotAt> {
  const metres = form.number("range", { initial: 10, min: 0, max: WEAPON_CLASSES.shotgun.limits[3] });
  return shotAt(damage, metres, askChoke(form), form);
}

/** An attack and its defence from numbers alone. The target number is the one before recoil. */
export function bareGunfire(form: Form, rules: RuleBook): Matchup<Shot, Defence> {
  const modifiers = houseModifiers(rules, ["ranged"]);
  const dice = askDice(form, "dice", 6);
  const target = askTarget(form);
  const listed = askDamage(form, USUAL_DAMAGE);
  const rounds = form.number("rounds", { initial: 1, min: 1, max: MOST_ROUNDS });
  const recoilPerRound = form.number("recoilPerRound", { initial: 1, min: 0, max: 9 });
  const compensation = form.number("compensation", { initial: 0, min: 0, max: HIGHEST_TARGET });
  // A switch, not a list of effects, so that the same choices can be tried under rules that offer different ones.
  const called = form.toggle("called", { initial: false }) ? rules.get(calledShot) : undefined;
  const sliver = form.toggle("sliver", { initial: false });
  const fired = sliver ? sliverDamage(listed, rules).damage : listed;
  const shot = form.toggle("shotShells", { initial: false }) ? askShot(form, fired) : undefined;

  const armourPiercing = form.toggle("armourPiercing", { initial: false });
  const volley = {
    target: target + modifiers.total("target") + (called?.modifier ?? 0) - (shot?.spreads ?? 0),
    rounds,
    roundsBefore: 0,
    targetsBefore: 0,
    compensation: compensation + askBareVents(form, rules) + (sliver ? rules.get(sliverSilent).compensation : 0),
    recoilPerRound,
  };
  const action: TestPlan<Shot> = {
    label: phrase("odds.bareAttack"),
    modifiers: modifiers.list,
    groups: { rating: Math.max(0, dice + modifiers.total("dice")) },
    facts: [],
    charges: [],
    terms: {
      volley,
      damage: shot?.left ?? fired,
      armourPiercing,
      ammunition: shot ? "shot" : "regular",
      calledShot: called?.effects[0] ?? "none",
      intent: "",
    },
  };
  const { body, armour: ballistic, pool } = askBareDefender(form);
  const vehicle = form.toggle("defenderVehicle", { initial: false });
  return {
    action,
    response: defenceOf({ body, ballistic, impact: 0, pool, vehicle }, blowOf(action.terms, rounds), rules),
  };
}
