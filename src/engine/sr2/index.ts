import type { Ruleset } from "../core/ruleset.ts";
import { armourDegrades, armourLayering, armourModel } from "./armour.ts";
import { autofire } from "./autofire.ts";
import { calledShot } from "./called-shot.ts";
import type { Sr2Character } from "./character.ts";
import { extraSuccesses, rerollValue } from "./dice.ts";
import { hitLocation } from "./hit-location.ts";
import { initiative, initiativeDelay, initiativeRuleOfSix, initiativeTies } from "./initiative.ts";
import { initiativeCycle, initiativeEdition } from "./initiative-cycle.ts";
import { KARMA_RULES } from "./karma-rules.ts";
import { CREATION_RULES } from "./creation/rules.ts";
import { WARE_RULES } from "./ware/rules.ts";
import { dodge } from "./resistance/dodge.ts";
import { sliverBurst, sliverPower, sliverSilent } from "./gunfire/sliver-rules.ts";
import { fullDefence, meleeReach } from "./melee/rules.ts";
import { dartRule } from "./toxins/dart-rule.ts";
import { GRENADE_RULES } from "./blast/rules.ts";
import { vehicleArmour } from "./vehicles/armour-rule.ts";
import { minigunVents } from "./vehicles/vent-rule.ts";
import { MATRIX_RULES } from "./matrix/rules.ts";
import { SORCERY_RULES } from "./sorcery/rules.ts";
import { improvedAbility } from "./adepts/improved-ability.ts";
import { defenceAcrossPlanes } from "./astral/rules.ts";
import { alienation } from "./conjuring/alienation-rule.ts";
import { natureManifestation } from "./conjuring/spirits.ts";
import { firstBonding, groundingQuickened, lockFreesExclusive } from "./foci/rules.ts";
import { adeptMetamagic, centeringVsShielding } from "./initiation/rules.ts";

/** Shadowrun, second edition. */
export const sr2: Ruleset<Sr2Character> = {
  id: "sr2",
  rules: [
    extraSuccesses,
    rerollValue,
    initiativeEdition,
    initiativeCycle,
    initiativeRuleOfSix,
    initiativeTies,
    initiativeDelay,
    autofire,
    dodge,
    calledShot,
    ...GRENADE_RULES,
    hitLocation,
    armourModel,
    armourDegrades,
    armourLayering,
    meleeReach,
    fullDefence,
    dartRule,
    sliverPower,
    sliverBurst,
    sliverSilent,
    minigunVents,
    vehicleArmour,
    ...SORCERY_RULES,
    alienation,
    natureManifestation,
    defenceAcrossPlanes,
    firstBonding,
    lockFreesExclusive,
    groundingQuickened,
    improvedAbility,
    adeptMetamagic,
    centeringVsShielding,
    ...CREATION_RULES,
    ...KARMA_RULES,
    ...WARE_RULES,
    ...MATRIX_RULES,
  ],
  dieKind: "ruleOfSix",
  presets: ["milliken"],
  initiative,
  rollsForSurprise: true,
  playbook: async () => (await import("./playbook.ts")).sr2Playbook,
};
