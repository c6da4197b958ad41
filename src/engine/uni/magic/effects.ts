// What a spell does once it has worked.
import type { Bout, Outcome, Test } from "../../core/card.ts";
import { timesOver } from "../../core/gear.ts";
import { startedBy, type Lasting } from "../../core/lasting.ts";
import { phrase } from "../../core/text.ts";
import type { Attribute } from "../attributes.ts";
import { attributeLabel } from "../bases.ts";
import { valueOf } from "../combat/damage-dice.ts";
import { treated, type Patient } from "../combat/healing.ts";
import { facesOf } from "../dice.ts";
import { harm, harmResult } from "../injuries.ts";
import { damageOf, type Casting } from "./casting.ts";

export interface Cast extends Casting {
  /** The successes that it takes when nobody resists it. */
  needed: number;
  /** The one that it raises. */
  attribute?: Attribute;
  /** Casters who heal themselves. */
  own?: Patient;
}

/** Nobody writes to another's sheet, so a patient answers, with no dice. */
const ACCEPT = "accept";

/** Shadowrun's +2 to target numbers, converted. */
const SUSTAINING = { stat: "dice", value: -2, tests: "active" };
const BARRIER_PER_FORCE = 2;

type Ending = Partial<Outcome>;

function giftOf({ spell, force, attribute }: Cast, successes: number): Pick<Lasting, "bonuses" | "note"> {
  if (attribute) {
    const note = phrase("uni.magic.raised", { value: spell.raises, attribute: attributeLabel(attribute) });
    return { note, bonuses: [{ stat: attribute, value: spell.raises, tests: "all" }] };
  }
  if (spell.effect === "barrier") {
    const value = force * BARRIER_PER_FORCE;
    return { note: phrase("uni.magic.barrier", { value }), bonuses: [{ stat: "armour", value, tests: "all" }] };
  }
  // A spell that only just works still has its least effect.
  const steps = spell.perSuccesses > 0 ? Math.max(1, Math.floor(successes / spell.perSuccesses)) : 1;
  const bonuses = timesOver(spell.bonuses, steps);
  return { note: phrase("uni.magic.force", { force }), bonuses };
}

function wound(action: Test<Cast>): Ending {
  const { track } = action.terms.spell.damage;
  const points = valueOf(damageOf(action.terms), facesOf(action, "damage")[0]);
  return { result: harmResult(track, points), effects: [harm("response", track, points)] };
}

/** The conversion has no healing spell. Force Life Points for each success is our own reading. */
function heal({ action: { terms }, followUps }: Bout<Cast>, successes: number): Ending {
  const patient = terms.own ?? (followUps?.[ACCEPT]?.terms as Patient | undefined);
  if (!patient) return { awaiting: [{ slot: ACCEPT, side: "response" }] };
  return treated(patient, terms.own ? "action" : "response", terms.force * successes);
}

/** `successes` are those that count: what is left after resistance, or from the last one needed on. */
export function takeEffect(bout: Bout<Cast>, successes: number): Ending {
  const cast = bout.action.terms;
  const { effect, duration, name, id: source } = cast.spell;
  if (effect === "damage") return wound(bout.action);
  if (effect === "heal") return heal(bout, successes);
  if (duration !== "sustained") return { result: { text: phrase("uni.result.works"), tone: "good" } };
  const lasting = { name, source, upkeep: [SUSTAINING], endsOnFall: true, ...giftOf(cast, successes) };
  return { result: { text: phrase("uni.result.sustained"), tone: "good" }, effects: startedBy(bout, lasting) };
}
