// The second edition's part in the GM's tools.
import { certainly } from "../core/distribution.ts";
import { optionsOf } from "../core/options.ts";
import { askCode, damageProcedure, type DamageEdition } from "../core/gm/damage.ts";
import { healingFor } from "../core/gm/healing.ts";
import type { GmRules } from "../core/gm/index.ts";
import { phrase } from "../core/text.ts";
import { ROLLED_ATTRIBUTES } from "./attributes.ts";
import type { Sr2Character } from "./character.ts";
import { formatDamage, parseDamage, type Wounds } from "./damage.ts";
import { planAftermath } from "./resistance/aftermath.ts";
import type { Blow, Defence } from "./resistance/blow.ts";
import { woundOdds } from "./resistance/odds.ts";
import { automaticResistance, planResistance } from "./resistance/plan.ts";
import { resolveResistance } from "./resistance/resolve.ts";
import { typicalDefence } from "./resistance/typical.ts";
import { SKILLS } from "./skills.ts";
import { askDifficulty } from "./tests/success.ts";

const ARMOURS = ["impact", "ballistic", "halfImpact", "halfBallistic", "none"] as const;

const damage: DamageEdition<Sr2Character, Blow, Defence> = {
  ask(form) {
    const code = askCode(form, parseDamage, "damageCode", "8M, 10S Stun");
    const armour = form.select("armour", optionsOf("direct.armour", ARMOURS), { initial: "impact" });
    if (!code) return undefined;
    const label = phrase("direct.against", { code: formatDamage(code), armour: phrase(`direct.armour.${armour}`) });
    // With no attacker there are no successes to beat, and so no clean miss.
    return { label, blow: { damage: code, armour, pool: "resists", staging: "downOnly" } };
  },
  resist: (setting, blow) => planResistance(setting, blow),
  typical: typicalDefence,
  followUp: planAftermath,
  automaticChoices: automaticResistance,

  land({ action, response: test, followUps }, rules) {
    const hit = { blow: action.terms, attack: 0, test, side: "response" as const, followUps };
    const { score, injury: _injury, ...outcome } = resolveResistance(hit, rules);
    return { ...outcome, response: score };
  },

  wounds: (blow, response, rules) => woundOdds([{ blow, successes: certainly(0) }], response, rules),
};

const healing = healingFor<Sr2Character, keyof Wounds>({
  tracks: optionsOf("sr2.track", ["physical", "stun"]),
  hurt: ({ wounds }, track) => wounds[track],
  amounts: (count, track) => ({ [track]: -count }),
  describe: (count, track) => phrase("direct.boxes", { count, track: phrase(`sr2.track.${track}`) }),
});

export const GM_PROCEDURES = { directDamage: damageProcedure(damage), directHealing: healing.procedure };

export const sr2Gm: GmRules = {
  subjects: [
    ...optionsOf("sr2.testKind", ["perception"]),
    ...optionsOf("sr2.attribute", ROLLED_ATTRIBUTES),
    ...optionsOf("sr2.skill", SKILLS),
  ],
  askTerms: (form) => ({ target: askDifficulty(form), opposedBy: "none" }),
  directDamage: damage,
  directHealing: healing,
};
