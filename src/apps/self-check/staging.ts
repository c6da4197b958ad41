// What the props need, beyond what the compendia give them, to be allowed the rarer rolls.
import type { Choices } from "../../engine/core/form.ts";
import type { Ruleset } from "../../engine/core/ruleset.ts";

interface Staging {
  /** The `system` of the runner who carries one of everything. */
  packer: object;
  /** Compendium entries to add, by name: actors to the cast, and items to that runner's kit. */
  extras: string[];
  /** What has no default and must be typed. */
  choices: Choices;
}

const wounds = { physical: 1, stun: 1 };

const STAGING: Record<string, Staging> = {
  sr2: {
    packer: { wounds, magic: { kind: "mage", initiate: true, grade: 1 }, plane: "perceiving" },
    extras: ["Centering", "Sorcery", "Fire elemental", "Forest spirit"],
    choices: { code: "6M" },
  },
  sr4: {
    packer: { wounds, attributes: { resonance: 3 }, link: { mode: "hot" } },
    extras: [
      "Technomancer",
      "Compiling",
      "Decompiling",
      "Registering",
      "Software",
      "Medicine",
      "Fragmentation grenade",
      "Spirit of fire",
    ],
    choices: { code: "6P" },
  },
  uni: { packer: { wounds: { life: 1, endurance: 1 } }, extras: ["The Gift"], choices: { code: "D6 x 3" } },
};

export function stagingOf({ id }: Ruleset): Staging {
  return STAGING[id] ?? { packer: {}, extras: [], choices: {} };
}
