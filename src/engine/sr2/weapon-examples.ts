import { bookAgainst, type LabExample } from "../core/lab/examples.ts";
import { sliverPower, sliverSilent } from "./gunfire/sliver-rules.ts";
import { fullDefence, meleeReach } from "./melee/rules.ts";
import { dartRule } from "./toxins/dart-rule.ts";

const LANDS = 0;
const ANY_WOUND = 1;
const SERIOUS_WOUND = 3;

export const weaponExamples: LabExample[] = [
  {
    id: "sr2ReachDoublesSkill",
    procedure: "melee",
    choices: { dice: 4, attackerReach: 1, defenderDice: 8 },
    axis: "defenderDice",
    measure: LANDS,
    sides: bookAgainst(meleeReach, "allocate"),
    claim: { says: "evenOrBetter", at: [8] },
  },
  {
    id: "sr2Reach",
    rule: meleeReach.id,
    procedure: "melee",
    choices: { dice: 4, attackerReach: 2, atBay: 1, defenderDice: 8 },
    axis: "attackerReach",
    measure: LANDS,
    sides: bookAgainst(meleeReach, "allocate"),
  },
  {
    id: "sr2FullDefence",
    rule: fullDefence.id,
    procedure: "melee",
    choices: { defenderArmour: 3, defenderPool: 4 },
    axis: "defenderPool",
    measure: ANY_WOUND,
    sides: bookAgainst(fullDefence, "loose"),
  },
  {
    id: "sr2Dart",
    rule: dartRule.id,
    procedure: "dart",
    choices: { defenderArmour: 3 },
    axis: "defenderArmour",
    measure: ANY_WOUND,
    sides: bookAgainst(dartRule, "opposed"),
  },
  {
    id: "sr2SliverPower",
    rule: sliverPower.id,
    procedure: "gunfire",
    choices: { sliver: true, damageCode: "9S(f)", defenderArmour: 4 },
    axis: "defenderArmour",
    measure: SERIOUS_WOUND,
    sides: bookAgainst(sliverPower, "six"),
  },
  {
    id: "sr2SliverSilent",
    rule: sliverSilent.id,
    procedure: "gunfire",
    choices: { sliver: true, damageCode: "9S(f)", rounds: 3, target: 3 },
    axis: "target",
    measure: ANY_WOUND,
    sides: bookAgainst(sliverSilent, "silent"),
  },
];
