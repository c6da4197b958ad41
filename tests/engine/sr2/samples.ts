import fc from "fast-check";
import { keysOf } from "../../../src/engine/core/options.ts";
import { AMMUNITION } from "../../../src/engine/sr2/ammunition.ts";
import { CALLED_SHOTS } from "../../../src/engine/sr2/called-shot.ts";
import type { Trait } from "../../../src/engine/sr2/gear.ts";
import type { Samples } from "../play-out.ts";
import { armour, gear, rifle, runner, skill, target } from "./fixtures.ts";
import { WEAPON_ATTEMPTS, weapons } from "./weapon-samples.ts";
import { SORCERY_ATTEMPTS, SORCERY_CAST } from "./sorcery/samples.ts";
import { anyExplosive } from "../blast-samples.ts";
import { ANY_VEHICLE, DRIVING } from "./vehicle-fixtures.ts";
import { MATRIX_ATTEMPTS, MATRIX_CAST } from "./matrix/samples.ts";
import { AWAKENED_ATTEMPTS, AWAKENED_CAST, AWAKENED_WITHOUT_DICE } from "./awakened-fixtures.ts";

const between = (min: number, max: number) => fc.integer({ min, max });

const firearm = fc
  .record({
    damage: fc.constantFrom("4L", "6L", "7M", "9M", "9S(f)", "10S Stun", "8D", "4M1", "5S3"),
    kind: fc.constantFrom(...keysOf(AMMUNITION)),
    recoilPerRound: between(0, 3),
    accessories: between(0, 6).map((recoilCompensation) => [gear("vent", [], { recoilCompensation })]),
  })
  .map(rifle);

export const SR2_SAMPLES: Samples = {
  roll(face) {
    const faces = [face(6)];
    while (faces.at(-1) === 6) faces.push(face(6));
    return faces;
  },

  character: fc
    .record({
      attributes: fc.record({ body: between(1, 9), strength: between(1, 9) }),
      wounds: fc.record({ physical: between(0, 2), stun: between(0, 1) }),
      skills: between(3, 8).map((rating) => [
        skill("firearms", rating),
        skill("throwingWeapons", rating),
        skill("armedCombat", rating),
      ]),
      gear: fc
        .tuple(between(0, 8), between(0, 4), fc.subarray<Trait>(["heavyArmour", "formFitting"]))
        .map((ratings) => [armour(...ratings), gear("tube", ["grenadeLauncher", "rocketLauncher"])]),
      explosives: fc.tuple(anyExplosive("10S", "12M Stun", "16D(f)")),
      firearms: fc.tuple(firearm, weapons.dartGun),
      ...weapons.carried,
    })
    .map(runner),

  vehicle: ANY_VEHICLE,
  cast: {
    ...AWAKENED_CAST,
    ...SORCERY_CAST,
    ...MATRIX_CAST,
    driving: ANY_VEHICLE,
    magicLoss: between(0, 5).map((lost) => runner({ magic: { kind: "mage", initiate: false, grade: 0, lost } })),
    firstAid: fc
      .record({
        attributes: fc.record({ body: between(1, 10) }),
        wounds: fc.record({ physical: between(1, 10), stun: between(0, 1) }),
        skills: between(1, 6).map((rating) => [skill("biotech", rating)]),
      })
      .map(runner),
  },

  attempts: {
    directDamage: fc.record({
      subject: fc.constant(""),
      choices: fc.record({ code: fc.constantFrom("4L", "8M", "6S Stun"), armour: fc.constantFrom("impact", "none") }),
    }),
    directHealing: fc.constant({ subject: "", choices: { amount: 2 } }),
    ...SORCERY_ATTEMPTS,
    driving: DRIVING,
    ...WEAPON_ATTEMPTS,
    ...AWAKENED_ATTEMPTS,
    ...MATRIX_ATTEMPTS,
    blast: fc.record({
      subject: fc.constant("grenade"),
      choices: fc.record({
        range: fc.constantFrom(6, 20),
        placed: fc.constantFrom(false, false, true),
        preset: between(0, 25),
      }),
    }),
    test: fc.record({
      subject: fc.constantFrom("strength", "firearms", "gunnery", "perception"),
      choices: fc.record({
        opposedBy: fc.constantFrom("none", "body", "stealth"),
        againstRatings: fc.boolean(),
        target: between(0, 8),
      }),
    }),
    magicLoss: fc.record({ subject: fc.constant(""), choices: fc.constant({}) }),
    surprise: fc.record({ subject: fc.constant(""), choices: fc.record({ ambusher: fc.boolean() }) }),
    firstAid: fc.record({
      subject: fc.constant(""),
      targets: fc.subarray([target("Patient")]),
      choices: fc.record({ medkit: fc.boolean(), extraTarget: between(-6, 0) }),
    }),
    recovery: fc.record({
      subject: fc.constantFrom("rest", "unaided", "heal"),
      choices: fc.record({ extraTarget: between(0, 3) }),
    }),
    gunfire: fc.record({
      subject: fc.constant("gun"),
      choices: fc.record({
        mode: fc.constantFrom("SA", "BF", "FA"),
        rounds: between(3, 10),
        throughBarrier: fc.constantFrom(0, 0, 2, 8),
        pool: between(0, 3),
        extraTarget: between(-6, 0),
        calledShot: fc.oneof(fc.constant("none"), fc.constantFrom(...keysOf(CALLED_SHOTS))),
      }),
    }),
  },

  withoutDice: [...AWAKENED_WITHOUT_DICE, "spellDefence", "directHealing"],

  responses: fc.record({ pool: between(0, 6), fullDefence: fc.boolean(), resistPool: between(0, 2) }),
};
