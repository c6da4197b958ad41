// The fourth edition's part in the GM's tools.
import { certainly } from "../core/distribution.ts";
import { keysOf, optionsOf } from "../core/options.ts";
import { askCode, damageProcedure, type DamageEdition } from "../core/gm/damage.ts";
import { healingFor } from "../core/gm/healing.ts";
import type { GmRules } from "../core/gm/index.ts";
import { phrase } from "../core/text.ts";
import { ATTRIBUTES } from "./attributes.ts";
import type { Sr4Character } from "./character.ts";
import { codeOf, type Blow, type Protection } from "./combat/blow.ts";
import { followSoak, landUndodged, planSoakAlone, typicalSoak } from "./combat/undodged.ts";
import { woundChances } from "./combat/soak-odds.ts";
import { formatPenetration, parseDamage, parsePenetration } from "./damage-code.ts";
import { boxesOf, type Track } from "./damage.ts";
import { hitChances } from "./chances.ts";
import { SKILLS } from "./skills.ts";
import { askSecondAttribute, ATTRIBUTE_TESTS } from "./tests/subjects.ts";
import { askThreshold } from "./tests/ask-threshold.ts";

const ARMOURS = ["impact", "ballistic", "none"] as const;

const damage: DamageEdition<Sr4Character, Blow, Protection> = {
  ask(form) {
    const code = askCode(form, parseDamage, "sr4DamageCode", "6P, 6S(e)");
    const armour = form.select("armour", optionsOf("direct.armour", ARMOURS), { initial: "impact" });
    const typed = form.text("ap", "0");
    const ap = parsePenetration(typed);
    if (code?.addsStrength) form.refuse("nobodysStrength");
    if (ap === undefined) form.refuse("sr4Penetration", { typed });
    if (!code || code.addsStrength || ap === undefined) return undefined;
    const { value: dv, track, element } = code;
    const meets = armour === "none" ? "nothing" : armour;
    const blow: Blow = { dv, track, ap, meets, unaimed: "fixed", ...(element && { element }) };
    const met = element && armour !== "none" ? "halfImpact" : armour;
    const shown = ap === 0 ? codeOf(blow) : phrase("sr4.combat.code", { dv: codeOf(blow), ap: formatPenetration(ap) });
    return { blow, label: phrase("direct.against", { code: shown, armour: phrase(`direct.armour.${met}`) }) };
  },
  resist: planSoakAlone,
  typical: typicalSoak,
  followUp: (character, slot, { action, response }, form, rules) =>
    followSoak({ character, form, rules }, slot, action.terms, response),
  land: (bout, rules) => landUndodged(bout.action.terms, bout, rules),
  wounds: (blow, response, rules) => ({
    outcomes: woundChances(blow, certainly(0), response.terms, rules, hitChances(response, rules)),
  }),
};

const healing = healingFor<Sr4Character, Track>({
  tracks: optionsOf("sr4.combat.track", ["physical", "stun"]),
  hurt: ({ ratings }, track) => ratings[track].boxes,
  amounts: (count, track, rules) => boxesOf(-count, track, rules),
  describe: (count, track) => phrase("direct.boxes", { count, track: phrase(`sr4.combat.track.${track}`) }),
});

export const GM_PROCEDURES = { directDamage: damageProcedure(damage), directHealing: healing.procedure };

export const sr4Gm: GmRules = {
  subjects: [
    ...optionsOf("sr4.skill", ["perception"]),
    ...optionsOf("sr4.testKind", keysOf(ATTRIBUTE_TESTS)),
    ...optionsOf("sr4.attribute", ATTRIBUTES),
    ...optionsOf("sr4.skill", SKILLS).filter(({ value }) => value !== "perception"),
  ],
  askTerms: (form) => ({
    threshold: askThreshold(form),
    secondAttribute: askSecondAttribute(form, phrase("request.secondAttribute")),
    testKind: "simple",
    helpers: 0,
  }),
  directDamage: damage,
  directHealing: healing,
};
