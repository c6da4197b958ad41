// Three ways to tame the burst-firing flechette pistol, which is any gun with the `sliver` trait.
import type { Form } from "../../core/form.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { formatDamage, type Damage } from "../damage.ts";
import type { Firearm, FireMode, Gear } from "../gear.ts";
import { step } from "../scoring.ts";
import type { Shot } from "./shot.ts";
import { sliverBurst, sliverPower, sliverSilent } from "./sliver-rules.ts";

export function sliverDamage(listed: Damage, rules: RuleBook): Pick<Shot, "damage" | "steps"> {
  const damage = { ...listed, power: rules.get(sliverPower)(listed.power) };
  if (damage.power === listed.power) return { damage };
  const codes = { from: formatDamage(listed), to: formatDamage(damage) };
  return { damage, steps: [step("sliverPower", codes, undefined, sliverPower.id)] };
}

/** What the rules in force make of a flechette pistol, refusing what they forbid. */
export function tameSliver(
  { name: weapon, accessories, magazine }: Firearm,
  mode: FireMode,
  form: Form,
  rules: RuleBook,
): { accessories: readonly Gear[]; lines: Modifier[] } {
  const { vents, ownAmmunition, compensation } = rules.get(sliverSilent);
  if ((mode === "BF" || mode === "FA") && !rules.get(sliverBurst)) form.gate(sliverBurst, "sliverBurst", { weapon });
  if (ownAmmunition && magazine.kind !== "sliver") form.gate(sliverSilent, "sliverAmmunition", { weapon });
  const source = phrase(vents || !accessories.some(isVent) ? "sr2.sliverAction" : "sr2.sliverActionUnvented");
  const label = phrase("sr2.modifier.compensation", { source });
  return {
    accessories: accessories.filter((accessory) => vents || !isVent(accessory)),
    lines: [{ id: "sliver", label, on: "other", value: compensation, rule: sliverSilent.id }],
  };
}

function isVent({ traits }: Gear): boolean {
  return traits.includes("gasVent");
}
