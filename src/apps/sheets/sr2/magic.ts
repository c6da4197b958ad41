// The Magic tab.
import { optionsOf } from "../../../engine/core/options.ts";
import { phrase } from "../../../engine/core/text.ts";
import { pointsSpent } from "../../../engine/sr2/adepts/powers.ts";
import { astralPool, isAstrallyActive, planesOpenTo } from "../../../engine/sr2/astral/planes.ts";
import type { Sr2Character } from "../../../engine/sr2/character.ts";
import { isAwakened, isMagician, magicPoolLeft } from "../../../engine/sr2/magic.ts";
import type { Sr2CharacterModel } from "../../../models/sr2/character.ts";
import type { Overview, Pool, Tab } from "../layout.ts";
import { magicButtons } from "./magic-buttons.ts";

export function magicPools(model: Sr2CharacterModel, character: Sr2Character): Pool[] {
  const { clock, ratings, threatRating } = character;
  if (!isMagician(character) || threatRating > 0) return [];
  const leaving: Pool["leaving"] = (left) =>
    model.leavingPool("magicPool", { left, total: model.ratings.magicPool }, clock);
  const label = phrase("sr2.modifier.magicPool");
  const [left, total] = [magicPoolLeft(character), ratings.magicPool];
  return [{ id: "magic", label, left, total, leaving: clock.pool === null ? undefined : leaving }];
}

function overviewOf({ sheet, ratings }: Sr2CharacterModel): Overview {
  const [label, planes, spent] = [phrase("sr2.magic.magic"), planesOpenTo(sheet), pointsSpent(sheet)];
  const points = {
    label: phrase("sr2.adepts.points"),
    value: `${spent} / ${ratings.magic}`,
    alarming: spent > ratings.magic,
  };
  const pool = { label: phrase("sr2.astral.pool"), value: astralPool(ratings) };
  const plane = { path: "plane", options: optionsOf("sr2.astral.plane", planes), wide: true };
  return {
    label,
    tiles: [
      { label, value: ratings.magic, alarming: ratings.magic < 1 },
      ...(sheet.magic?.kind === "adept" ? [points] : []),
      ...(isAstrallyActive(sheet) ? [pool] : []),
    ],
    fields: [
      "magic.lost",
      "magic.initiate",
      ...(sheet.magic?.initiate ? ["magic.grade"] : []),
      ...(planes.length > 1 ? [plane] : []),
    ],
    monitors: [],
    buttons: magicButtons(sheet),
  };
}

/** No tab for the mundane, unless they have been handed a spell. */
export function magicTabs(model: Sr2CharacterModel): Tab[] {
  const { sheet } = model;
  const casts = isMagician(sheet) || Boolean(sheet.spells?.length);
  if (!casts && !isAwakened(sheet)) return [];
  const overview = overviewOf(model);
  const lists = [
    ...(casts ? ["sr2Spell", "sr2Fetish", "sr2Library"] : []),
    ...(sheet.magic?.kind === "shaman" ? ["sr2Totem"] : []),
    ...(sheet.magic?.kind === "adept" || sheet.powers?.length ? ["sr2Power"] : []),
    "sr2Focus",
  ];
  return [{ id: "magic", label: overview.label, icon: "fa-wand-sparkles", upkeep: true, overview, lists }];
}
