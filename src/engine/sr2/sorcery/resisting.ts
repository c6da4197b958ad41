// The recipient's side of a spell.
import type { TestPlan } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import type { Choices } from "../../core/form.ts";
import { phrase } from "../../core/text.ts";
import type { Sr2Character } from "../character.ts";
import { magicPoolLeft } from "../magic.ts";
import { attributeRating } from "../ratings.ts";
import { automaticResistance, planResistance } from "../resistance/plan.ts";
import { fact } from "../scoring.ts";
import { askAdjustment, askKarmaDice, TestBuilder, type Setting } from "../test-builder.ts";
import { hullDefence } from "../vehicles/armour.ts";
import { blowOf, NOBODY, OBJECT_TARGETS, passive, type Cast, type Recipient } from "./cast.ts";
import { finalTarget } from "../dice.ts";
import { addSpellDefence, wardDice } from "./spell-defence.ts";
import { shieldingOf } from "../initiation/shielding.ts";

function readingOf({ ratings }: Sr2Character, { spell: { effect, target }, attribute = "reaction" }: Cast): number {
  if (effect === "levitate") return ratings.attributes.body;
  if (target === "number") return 0;
  // Bioware adds half its Body Index to the target number.
  if (target === "lessEssence") return ratings.essence - Math.floor(ratings.bodyIndex / 2);
  const name = target === "twiceRating" ? attribute : target;
  return name === "reaction" ? ratings.reaction : ratings.attributes[name];
}

export function recipientOf(character: Sr2Character, cast: Cast): Recipient {
  const { vehicle, wounds, ratings } = character;
  if (!vehicle)
    return {
      ...NOBODY,
      reading: readingOf(character, cast),
      wounds: { ...wounds },
      places: ratings.places,
      awakened: ratings.magic > 0,
    };
  const { form, effect, stun } = cast.spell;
  const affected = form === "physical" && (effect === "other" || (effect === "wound" && !stun));
  return {
    ...hullDefence({ body: vehicle.body, armour: vehicle.armour, boxes: vehicle.boxes }, 0),
    reading: 0,
    objectTarget: OBJECT_TARGETS.highTech,
    ...(!affected && { immune: "notAlive" as const }),
  };
}

/** An NPC uses all the dice that were set aside for it, and half of its own pools. */
export function automaticSpellDefence(character: Sr2Character): Choices {
  return {
    ...automaticResistance(character),
    spellDefence: wardDice(character) + Math.floor(magicPoolLeft(character) / 2),
  };
}

/** An attribute and spell defence against the Force. A damaging manipulation is resisted as any other blow is. */
export function planAnswer(setting: Setting, cast: Cast): TestPlan<Recipient> {
  const { character, form } = setting;
  const { spell, force } = cast;
  if (spell.effect === "missile") {
    const plan = planResistance(setting, blowOf(cast));
    return { ...plan, terms: { ...plan.terms, reading: 0 } };
  }
  const recipient = recipientOf(character, cast);
  if (cast.voluntary) {
    const options = optionsOf("sr2.magic.consent", ["refuses", "agrees"]);
    const agrees = form.select("consent", options, { initial: "refuses", quick: true }) === "agrees";
    return passive(agrees ? recipient : { ...recipient, immune: "unwilling" });
  }
  if (!spell.resistedBy || character.vehicle) return passive(recipient);

  const rating = { ...attributeRating(character, spell.resistedBy), label: phrase("sr2.magic.resistance") };
  const test = new TestBuilder(setting, rating, ["resistance", "spellResistance"]);
  const amounts = addSpellDefence(setting, test);
  test.addKarmaDice(askKarmaDice(setting));
  test.addChosen("adjustment", "dice", askAdjustment(form, "extraDice"));
  const targetModifier = test.modifiers.total("target");
  const shielding = shieldingOf(character, test.modifiers.list.find(({ id }) => id === "spellDefence")?.value ?? 0);
  test.modifiers.add({
    id: "shielding",
    label: phrase("sr2.modifier.shielding"),
    on: "other",
    value: shielding,
    fixed: true,
  });
  const plan = test.plan(
    { ...recipient, targetModifier, shielding },
    [fact("target", finalTarget(force + targetModifier))],
    0,
  );
  return { ...plan, charges: [...plan.charges, { amounts }] };
}
