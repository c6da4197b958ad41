import { bookAgainst, type LabExample } from "../../core/lab/examples.ts";
import { vehicleArmour } from "./armour-rule.ts";
import { minigunVents } from "./vent-rule.ts";

const ANY_WOUND = 1;
const DESTROYED = 4;

export const vehicleExamples: LabExample[] = [
  {
    id: "sr2VehicleArmour",
    rule: vehicleArmour.id,
    procedure: "gunfire",
    choices: { damageCode: "12D", armourPiercing: true, defenderVehicle: true, defenderBody: 4, defenderArmour: 9 },
    axis: "defenderBody",
    measure: DESTROYED,
    sides: bookAgainst(vehicleArmour, "twoCase"),
  },
  {
    id: "sr2MinigunVents",
    rule: minigunVents.id,
    procedure: "gunfire",
    choices: { damageCode: "7S", rounds: 15, recoilPerRound: 2, compensation: 3, minigunVents: 2 },
    axis: "compensation",
    measure: ANY_WOUND,
    sides: bookAgainst(minigunVents, "perBarrel"),
  },
];
