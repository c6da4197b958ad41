import { phrase } from "../../../engine/core/text.ts";
import { ATTRIBUTES } from "../../../engine/sr2/attributes.ts";
import { combatPoolLeft, karmaLeft, type Ratings } from "../../../engine/sr2/character.ts";
import { UNARMED } from "../../../engine/sr2/melee/arms.ts";
import type { Sr2CharacterModel } from "../../../models/sr2/character.ts";
import { signed } from "../../parts/numbers.ts";
import type { ActorLayout, Pool, Rating, Tab, Tile } from "../layout.ts";
import { magicPools, magicTabs } from "./magic.ts";
import { wareTab } from "./ware.ts";
import { monitors, recoveryButtons } from "./wounds.ts";
import { hackingPools, matrixTab } from "./matrix/decker.ts";
import { bodilyButtons } from "./magic-buttons.ts";

const TABS: Tab[] = [
  {
    id: "action",
    label: phrase("sheet.tab.action"),
    icon: "fa-crosshairs",
    lists: ["sr2Firearm", "sr2Melee", "sr2Projectile", "sr2Explosive"],
  },
  { id: "skills", label: phrase("sr2.sheet.skills"), icon: "fa-graduation-cap", lists: ["sr2Skill"] },
  {
    id: "gear",
    label: phrase("sheet.tab.gear"),
    icon: "fa-suitcase",
    lists: ["sr2Armour", "sr2Ammunition", "sr2Accessory", "sr2Toxin", "sr2Gear", "sr2Contact"],
  },
];

function tiles({
  reaction,
  headStart = 0,
  initiativeDice,
  phasesApart,
  essence,
  protection,
  woundModifier,
  condition,
}: Ratings): Tile[] {
  const initiative = phrase("sr2.sheet.initiativeRoll", { reaction: reaction + headStart, dice: initiativeDice });
  const pace = phrase("sr2.initiative.phasesApart", { count: phasesApart });
  return [
    { label: phrase("sr2.sheet.initiative"), value: initiative, hint: phrase("sr2.initiative.sheetHint", { pace }) },
    {
      label: phrase("sr2.sheet.armour"),
      value: `${protection.ballistic}/${protection.impact}`,
      hint: phrase("sr2.sheet.armourHint"),
    },
    { label: phrase("sr2.sheet.essence"), value: essence, alarming: essence <= 0 },
    {
      label: phrase("sr2.modifier.wounds"),
      value: condition ? phrase(`status.${condition}`) : signed(woundModifier),
      hint: phrase("sr2.sheet.woundsHint"),
      alarming: woundModifier > 0,
    },
  ];
}

function pools(model: Sr2CharacterModel): Pool[] {
  const character = model.character(model.parent.clock);
  const { clock, ratings, karma, threatRating } = character;
  const combat: Pool = {
    id: "combat",
    label: phrase("sr2.modifier.combatPool"),
    left: combatPoolLeft(character),
    total: ratings.combatPool,
    // Outside a fight it is full for every exchange.
    leaving:
      clock.pool === null
        ? undefined
        : (left) => model.leavingPool("combatPool", { left, total: model.ratings.combatPool }, clock),
  };
  const luck: Pool = {
    id: "karma",
    label: phrase("sr2.sheet.karmaPool"),
    left: karmaLeft(character),
    total: karma.pool,
    totalPath: "karma.pool",
    leaving: (left) => ({ karma: { spent: karma.pool - left } }),
    luck: true,
  };
  return threatRating > 0 ? [luck] : [combat, ...magicPools(model, character), luck];
}

function attributeRows({ attributes: natural, ratings }: Sr2CharacterModel): Rating[] {
  const { attributes, reaction, naturalReaction } = ratings;
  return [
    ...ATTRIBUTES.map((subject) => ({
      subject,
      label: phrase(`sr2.attribute.${subject}`),
      value: attributes[subject],
      natural: natural[subject],
      path: `attributes.${subject}`,
    })),
    { subject: "reaction", label: phrase("sr2.attribute.reaction"), value: reaction, natural: naturalReaction },
    { subject: "perception", label: phrase("sr2.testKind.perception"), value: attributes.intelligence },
  ];
}

export function characterLayout(model: Sr2CharacterModel): ActorLayout {
  const { ratings, isNpc } = model;
  return {
    header: ["metatype", "magic.kind", { path: "nuyen", wide: true }, ...(isNpc ? ["threatRating"] : [])],
    tiles: tiles(ratings),
    monitors: monitors(model),
    pools: [...pools(model), ...hackingPools(model)],
    ratings: [{ label: phrase("sheet.attributes"), rows: attributeRows(model) }],
    buttons: [
      { procedure: "melee", subject: UNARMED, label: phrase("sr2.sheet.unarmedAttack") },
      ...bodilyButtons(model.sheet),
      ...recoveryButtons(model),
    ],
    statuses: ["surprised", "walking", "running", "still", "cover", "prone"],
    tabs: [...TABS, wareTab(model), ...magicTabs(model), matrixTab(model)],
  };
}
