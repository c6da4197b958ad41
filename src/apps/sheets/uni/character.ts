import { phrase } from "../../../engine/core/text.ts";
import { ATTRIBUTES } from "../../../engine/uni/attributes.ts";
import { attributeLabel } from "../../../engine/uni/bases.ts";
import { armourValue, stepOver } from "../../../engine/uni/combat/armour.ts";
import { UNARMED } from "../../../engine/uni/combat/melee.ts";
import type { Essence } from "../../../engine/uni/essence.ts";
import { isMortallyWounded, isSpent } from "../../../engine/uni/injury-tests.ts";
import { TOXINS } from "../../../engine/uni/tests/success.ts";
import type { UniCharacterModel } from "../../../models/uni/character.ts";
import { rulesInForce } from "../../../platform/rules.ts";
import type { ActorLayout, Monitor, RollButton, Tab, Tile } from "../layout.ts";
import { karmaButtons, karmaPools } from "./karma.ts";
import { magicTabs } from "./magic.ts";
import { matrixTabs } from "./matrix.ts";

const TABS: Tab[] = [
  {
    id: "action",
    label: phrase("sheet.tab.action"),
    icon: "fa-crosshairs",
    lists: ["uniRangedWeapon", "uniMeleeWeapon"],
  },
  { id: "skills", label: phrase("uni.sheet.skills"), icon: "fa-graduation-cap", lists: ["uniSkill"] },
  {
    id: "gear",
    label: phrase("sheet.tab.gear"),
    icon: "fa-suitcase",
    lists: ["uniArmour", "uniAmmunition", "uniGear"],
  },
  { id: "ware", label: phrase("uni.sheet.self"), icon: "fa-microchip", lists: ["uniQuality", "uniWare", "uniContact"] },
];

function essenceTiles({ left, whole, cyber, room }: Essence): Tile[] {
  const hint = phrase(room < 0 ? "uni.sheet.tooMuchWare" : "uni.sheet.essenceHint", { whole, room: Math.abs(room) });
  const essence = { label: phrase("uni.sheet.essence"), value: left };
  if (cyber === undefined) return [{ ...essence, hint, alarming: left <= 0 }];
  return [essence, { label: phrase("uni.sheet.cyber"), value: cyber, hint, alarming: room < 0 }];
}

function tiles({ ratings, ruleset }: UniCharacterModel): Tile[] {
  const { reaction, initiative, extraActions, speed, worn, naturalArmour, encumbrance, magic } = ratings;
  return [
    {
      label: phrase("uni.bonus.reaction"),
      value: reaction,
      hint: phrase("uni.sheet.reactionHint", { initiative, extraActions }),
    },
    { label: phrase("uni.bonus.speed"), value: speed },
    {
      label: phrase("uni.sheet.armour"),
      value: armourValue(stepOver(worn, "torso"), rulesInForce(ruleset)) + naturalArmour,
      hint: phrase("uni.sheet.armourHint", { encumbrance }),
    },
    ...essenceTiles(ratings.essence),
    ...(magic > 0 ? [{ label: phrase("uni.bonus.magic"), value: magic }] : []),
  ];
}

function monitors({ ratings }: UniCharacterModel): Monitor[] {
  return (["life", "endurance"] as const).map((track) => ({
    path: `wounds.${track}`,
    label: phrase(`uni.track.${track}`),
    length: ratings[track].max,
    tone: track === "life" ? "physical" : "stun",
    marks: {},
    gauge: true,
  }));
}

function buttons(model: UniCharacterModel): RollButton[] {
  const { ratings, state, parent } = model;
  const left = { life: ratings.life.left, endurance: ratings.endurance.left };
  const button = (procedure: string, key: string, subject = ""): RollButton => ({
    procedure,
    subject,
    label: phrase(`uni.${key}`),
  });
  if (state === "dead") return [];
  const bleeding = isMortallyWounded(left.life) && !parent.statuses.has("stable");
  return [
    ...(bleeding ? [button("survival", "testKind.survivalTest")] : []),
    ...(isSpent(left) || state === "unconscious" ? [button("consciousness", "testKind.consciousness")] : []),
    button("test", "skill.notice", "notice"),
    button("test", "testKind.toxins", TOXINS),
    button("melee", "unarmed", UNARMED),
    button("firstAid", "skill.firstAid"),
    { ...button("rest", "rest"), rests: true },
  ];
}

export function characterLayout(model: UniCharacterModel): ActorLayout {
  const rows = ATTRIBUTES.map((subject) => ({
    subject,
    label: attributeLabel(subject),
    path: `attributes.${subject}`,
    value: model.ratings.attributes[subject],
    natural: model.attributes[subject],
  }));
  return {
    header: ["metatype", "state", { path: "nuyen", wide: true }],
    tiles: tiles(model),
    monitors: monitors(model),
    pools: karmaPools(model),
    ratings: [{ label: phrase("sheet.attributes"), rows }],
    spending: karmaButtons(model),
    buttons: buttons(model),
    statuses: ["surprised", "cover", "prone"],
    tabs: [...TABS, ...magicTabs(model), ...matrixTabs(model)],
  };
}

/** A critter has no metatype to choose, and no money. */
export function critterLayout(model: UniCharacterModel): ActorLayout {
  return { ...characterLayout(model), header: ["state"] };
}
