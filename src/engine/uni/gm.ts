// The Unisystem's part in the GM's tools.
import { keysOf, optionsOf } from "../core/options.ts";
import { askCode, damageProcedure, type DamageEdition } from "../core/gm/damage.ts";
import { healingFor } from "../core/gm/healing.ts";
import type { GmRules } from "../core/gm/index.ts";
import type { TestPlan } from "../core/card.ts";
import { noRoll } from "../core/plain-tests.ts";
import type { RuleBook } from "../core/rules.ts";
import { phrase } from "../core/text.ts";
import { ATTRIBUTES } from "./attributes.ts";
import type { UniCharacter } from "./character.ts";
import { stepOver } from "./combat/armour.ts";
import { typicalDefence } from "./combat/bare.ts";
import { explain, reckon, type Blow } from "./combat/blow.ts";
import { damageRule, formatFormula, parseFormula } from "./combat/damage-dice.ts";
import { healing as healed, patientOf } from "./combat/healing.ts";
import { damageChances } from "./combat/odds.ts";
import { landed } from "./combat/resolve.ts";
import { withArmour, withDie, type Defence } from "./combat/strike.ts";
import { DAMAGE_KINDS } from "./combat/weapons.ts";
import { facesOf } from "./dice.ts";
import { scoreOf } from "./scoring.ts";
import { SKILLS } from "./skills.ts";
import { MOST_BONUS, vitalsOf } from "./test-builder.ts";
import { TOXINS } from "./tests/success.ts";
import { askNeeded } from "./tests/unresisted.ts";
import { TRACKS, type Track } from "./wounds.ts";

const TRACK_OPTIONS = optionsOf("uni.track", TRACKS);
const UNPROTECTED = { step: 0, natural: 0 };

type Hazard = Blow & { meetsArmour: boolean };

/** With no attacker to roll the damage die, each victim rolls their own. */
function withDice({ formula }: Hazard, plan: TestPlan<Defence>, rules: RuleBook): TestPlan<Defence> {
  return rules.get(damageRule).rolls && formula.sides > 0 ? withDie(plan, "damage", formula.sides) : plan;
}

const damage: DamageEdition<UniCharacter, Hazard, Defence> = {
  ask(form) {
    const formula = askCode(form, parseFormula, "uni.damageCode", "15, D6 x 5");
    const kinds = optionsOf("uni.damageKind", keysOf(DAMAGE_KINDS));
    const kind = form.select("kind", kinds, { initial: "blunt", label: phrase("direct.kind") });
    const armour = form.select("armour", optionsOf("direct.armour", ["worn", "none"]), { initial: "worn" });
    const track = form.select("track", TRACK_OPTIONS, { initial: "life" });
    if (!formula) return undefined;
    const code = phrase("direct.points", { count: formatFormula(formula), track: phrase(`uni.track.${track}`) });
    const ofKind = phrase("direct.against", { code, armour: phrase(`uni.damageKind.${kind}`) });
    return {
      label: phrase("direct.against", { code: ofKind, armour: phrase(`direct.armour.${armour}`) }),
      blow: { formula, kind, track, ammunition: "regular", location: "body", meetsArmour: armour === "worn" },
    };
  },

  resist({ character, rules }, blow) {
    const { worn, naturalArmour: natural } = character.ratings;
    const protection = blow.meetsArmour ? { step: stepOver(worn, "torso"), natural } : UNPROTECTED;
    const plan = noRoll(phrase("direct.directDamage"), { protection, vitals: vitalsOf(character) });
    return withDice(blow, withArmour(plan, rules), rules);
  },

  typical(blow, form, rules) {
    const armoured = typicalDefence({ kind: "melee", blow, bullets: 0, unaware: true }, form, rules);
    return withDice(blow, blow.meetsArmour ? armoured : noRoll(armoured.label, { protection: UNPROTECTED }), rules);
  },

  land({ action: { terms: blow }, response }, rules) {
    const { protection } = response.terms;
    const faces = { damage: facesOf(response, "damage")[0], armour: facesOf(response, "armour")[0] };
    const reckoning = reckon(blow, 0, protection, faces, rules);
    return {
      response: { ...scoreOf(response, "response"), steps: explain(blow, protection, reckoning, rules) },
      ...landed(blow, reckoning.points),
    };
  },

  wounds: (blow, response, rules) => ({
    outcomes: damageChances(blow, [{ successes: 0, blows: 1, chance: 1 }], response, response, rules).outcomes,
  }),
};

const healing = healingFor<UniCharacter, Track>({
  tracks: TRACK_OPTIONS,
  hurt: ({ wounds }, track) => wounds[track],
  amounts: (count, track, _rules, character) =>
    healed(patientOf(character), { life: 0, endurance: 0, [track]: count }).amounts,
  describe: (count, track) => phrase("direct.points", { count, track: phrase(`uni.track.${track}`) }),
});

export const GM_PROCEDURES = { directDamage: damageProcedure(damage), directHealing: healing.procedure };

export const uniGm: GmRules = {
  subjects: [
    ...optionsOf("uni.skill", ["notice"]),
    ...optionsOf("uni.attribute", ATTRIBUTES),
    ...optionsOf("uni.testKind", [TOXINS]),
    ...optionsOf("uni.skill", SKILLS).filter(({ value }) => value !== "notice"),
  ],
  askTerms: (form) => ({
    modifier: form.number("modifier", {
      initial: 0,
      min: -MOST_BONUS,
      max: MOST_BONUS,
      label: phrase("request.modifier"),
    }),
    needed: askNeeded(form),
    testKind: form.select("testKind", optionsOf("uni.test", ["simple", "difficult"]), {
      initial: "simple",
      label: phrase("request.attributeTest"),
    }),
    resistedBy: "nobody",
  }),
  directDamage: damage,
  directHealing: healing,
};
