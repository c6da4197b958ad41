import { optionsOf } from "../../../engine/core/options.ts";
import { withTrait } from "../../../engine/core/gear.ts";
import { phrase, type Phrase } from "../../../engine/core/text.ts";
import { possessionsOf } from "../../../engine/sr4/character.ts";
import { PLANES, TRADITIONS } from "../../../engine/sr4/magic/awakened.ts";
import { powerPointsSpent } from "../../../engine/sr4/magic/powers.ts";
import { skillRating, type SkillKey } from "../../../engine/sr4/skills.ts";
import type { Sr4CharacterModel } from "../../../models/sr4/character.ts";
import type { PowerModel, SpellModel } from "../../../models/sr4/magic.ts";
import { signed } from "../../parts/numbers.ts";
import { SAME_NAME } from "../belongings.ts";
import type { ItemLayout, RollButton, Tab, Tile } from "../layout.ts";
import { EFFECTS, effectsSummary } from "./items.ts";

/** Each roll, and the skill without which it cannot be made. */
const ROLLS: Record<string, SkillKey> = {
  summon: "summoning",
  bind: "binding",
  banish: "banishing",
  counterspell: "counterspelling",
  astralCombat: "astralCombat",
};

export function magicButtons({ sheet }: Sr4CharacterModel): RollButton[] {
  const buttons = Object.entries(ROLLS).map(([procedure, skill]) => ({ procedure, skill, subject: "" }));
  return [...buttons, { procedure: "test", skill: "assensing" as const, subject: "assensing" }]
    .filter(({ skill }) => skillRating(sheet, skill) > 0)
    .map(({ skill, ...roll }) => ({ ...roll, label: phrase(`sr4.magic.button.${skill}`) }));
}

function drainTile({ ratings: { attributes }, tradition }: Sr4CharacterModel): Tile {
  const attribute = TRADITIONS[tradition];
  const hint = phrase("sr4.pair", {
    first: phrase("sr4.attribute.willpower"),
    second: phrase(`sr4.attribute.${attribute}`),
  });
  return { label: phrase("choice.drainDice"), value: attributes.willpower + attributes[attribute], hint };
}

function budgetTile({ sheet, ratings }: Sr4CharacterModel): Tile {
  const [total, threshold] = [powerPointsSpent(sheet), ratings.attributes.magic];
  return {
    label: phrase("sr4.magic.powerPoints"),
    value: phrase("sr4.outOf", { total, threshold }),
    hint: phrase("sr4.magic.powerPointsHint"),
    alarming: total > threshold,
  };
}

/** No tab for the mundane. Someone with Magic and no quality to say which kind gets both lists. */
export function magicTabs(model: Sr4CharacterModel): Tab[] {
  const { sheet } = model;
  const [magician, adept] = [withTrait(sheet.gear, "magician").length > 0, withTrait(sheet.gear, "adept").length > 0];
  const undecided = !magician && !adept && sheet.attributes.magic > 0;
  const casts = magician || undecided || possessionsOf(sheet, "spell").length > 0;
  const hasPowers = adept || undecided || possessionsOf(sheet, "power").length > 0;
  // Someone who is left on the astral plane must still be able to come back.
  if (!casts && !hasPowers && model.plane === "physical") return [];
  const perceives = withTrait(sheet.gear, "astralPerception").length > 0;
  const projects = (magician && !adept) || undecided;
  const planes = PLANES.filter(
    (plane) => plane === model.plane || { physical: true, perceiving: projects || perceives, astral: projects }[plane],
  );
  const label = phrase("sr4.attribute.magic");
  const overview = {
    label,
    tiles: [...(casts ? [drainTile(model)] : []), ...(hasPowers ? [budgetTile(model)] : [])],
    fields: [
      ...(casts ? ["tradition"] : []),
      ...(planes.length > 1 ? [{ path: "plane", options: optionsOf("sr4.magic.plane", planes) }] : []),
    ],
    monitors: [],
    buttons: magicButtons(model),
  };
  const lists = [...(casts ? ["sr4Spell"] : []), ...(hasPowers ? ["sr4Power"] : [])];
  return [{ id: "magic", label, icon: "fa-wand-sparkles", upkeep: true, overview, lists }];
}

function spellSummary({ category, form, range, duration, effect, drain }: SpellModel): Phrase[] {
  const kinds = Object.entries({ category, form, range, duration }).map(([what, is]) =>
    phrase(`sr4.magic.${what}.${is}`),
  );
  return [
    ...kinds,
    phrase(effect === "heal" ? "sr4.magic.drainByBoxes" : "sr4.magic.drainByForce", {
      more: drain ? signed(drain) : "",
    }),
  ];
}

const spell: ItemLayout<SpellModel> = {
  heading: phrase("sr4.magic.spells"),
  groups: [
    { label: phrase("sheet.details"), fields: ["category", "form", "range", "duration", "drain"] },
    {
      label: phrase("sr4.magic.whatItDoes"),
      fields: [{ path: "effect", wide: true }, "track", "element", "resistedBy"],
    },
    ...EFFECTS.filter((group) => "records" in group).map((group) => ({ ...group, label: phrase("sr4.magic.perHit") })),
  ],
  summary: spellSummary,
  weapon: { verb: phrase("sr4.magic.cast") },
  repeats: SAME_NAME,
};

const power: ItemLayout<PowerModel> = {
  heading: phrase("sr4.magic.powers"),
  groups: [{ label: phrase("sheet.details"), fields: ["cost", "level"] }, ...EFFECTS],
  columns: [
    { label: phrase("sr4.magic.powerItem.FIELDS.level.label"), path: "level" },
    { label: phrase("sr4.magic.points"), value: ({ possession }) => possession.points },
  ],
  inUse: { path: "equipped", label: phrase("sr4.sheet.switchedOn") },
  summary: ({ gear }) => effectsSummary(gear),
  repeats: SAME_NAME,
};

export const MAGIC_LAYOUTS = { sr4Spell: spell, sr4Power: power };
