import { optionsOf } from "../../../engine/core/options.ts";
import { phrase, type Text } from "../../../engine/core/text.ts";
import { MAGIC_TESTS } from "../../../engine/uni/magic/foci.ts";
import { isShaman, practises } from "../../../engine/uni/magic/gifted.ts";
import type { UniCharacterModel } from "../../../models/uni/character.ts";
import type { FocusModel, SpellModel, TotemModel } from "../../../models/uni/magic.ts";
import type { SpiritModel } from "../../../models/uni/spirit.ts";
import { signed } from "../../parts/numbers.ts";
import { fieldColumn, SAME_NAME } from "../belongings.ts";
import { details } from "../details.ts";
import { effectEditors, effectsInWords } from "../effects.ts";
import type { ActorLayout, Group, ItemLayout, Overview, Tab, Tile } from "../layout.ts";
import { summonerTile } from "../summoner.ts";
import { EFFECTS } from "./items.ts";

const TOTEM_TESTS = optionsOf("uni.magic.tests", MAGIC_TESTS);

function bonusesIn(groups: Group[]): Group[] {
  return groups.filter((group) => "records" in group);
}

function overviewOf({ ratings, sheet }: UniCharacterModel): Overview {
  const tradition = phrase(`uni.magic.${isShaman(sheet) ? "shaman" : "mage"}`);
  const conjure = { procedure: "conjure", subject: "", label: phrase("uni.magic.conjure") };
  return {
    label: phrase("uni.bonus.magic"),
    tiles: [{ label: phrase("uni.magic.tradition"), value: tradition, hint: phrase("uni.magic.traditionHint") }],
    fields: [],
    monitors: [],
    buttons: practises({ ratings }, "conjures") ? [conjure] : [],
  };
}

/** No tab for the mundane or a physical adept, unless they own something that only it lists. */
export function magicTabs(model: UniCharacterModel): Tab[] {
  const lists = Object.keys(MAGIC_LAYOUTS);
  const tab = { id: "magic", label: phrase("uni.bonus.magic"), icon: "fa-wand-sparkles", upkeep: true, lists };
  if (practises(model, "casts") || practises(model, "conjures")) return [{ ...tab, overview: overviewOf(model) }];
  return model.parent.items.some(({ type }) => lists.includes(type)) ? [tab] : [];
}

function innateSkills({ sheet }: SpiritModel): Overview {
  const innate = sheet.skills.filter(({ name }) => !name);
  const tiles = innate.map(({ key, rating }) => ({ label: phrase(`uni.skill.${key}`), value: rating }));
  return { label: phrase("uni.magic.fromForce"), tiles, fields: [], monitors: [], buttons: [] };
}

/** Nothing that follows from Force can be typed over. */
export function asSpirit(layout: ActorLayout, model: SpiritModel): ActorLayout {
  const isEssence = ({ label }: Tile): boolean => typeof label !== "string" && label.key === "uni.sheet.essence";
  return {
    ...layout,
    header: [{ path: "kind", wide: true }, "force", "bond.services", "state"],
    tiles: [...layout.tiles.filter((tile) => !isEssence(tile)), summonerTile(model)],
    pools: [],
    tabs: layout.tabs.map((tab, index) => (index === 0 ? { ...tab, overview: innateSkills(model) } : tab)),
    buttons: layout.buttons?.filter(({ procedure }) => procedure !== "karma" && procedure !== "firstAid"),
    ratings: layout.ratings.map((group) => ({
      ...group,
      rows: group.rows.map(({ subject, label, value }) => ({ subject, label, value })),
    })),
  };
}

function spellSummary({ category, range, duration, drain }: SpellModel): Text[] {
  const kinds = Object.entries({ category, range, duration }).map(([what, is]) => phrase(`uni.magic.${what}.${is}`));
  const more = drain.modifier ? signed(drain.modifier) : "";
  return [...kinds, phrase("uni.magic.drainCode", { die: phrase(`uni.die.${drain.die}`), more })];
}

const spell: ItemLayout<SpellModel> = {
  heading: phrase("uni.magic.spells"),
  groups: [
    {
      label: phrase("sheet.details"),
      fields: ["rating", "category", "range", "duration", "drain.die", "drain.modifier"],
    },
    {
      label: phrase("uni.magic.whatItDoes"),
      fields: [
        { path: "effect", wide: true },
        { path: "resistedBy", blank: phrase("uni.test.nobody") },
        ...["needed", "damage.die", "damage.track", "raises", "perSuccesses"],
      ],
    },
    ...bonusesIn(EFFECTS),
  ],
  summary: spellSummary,
  weapon: { verb: phrase("uni.magic.cast") },
  repeats: SAME_NAME,
};

const totem: ItemLayout<TotemModel> = {
  heading: phrase("uni.magic.totem"),
  groups: bonusesIn(effectEditors(TOTEM_TESTS)),
  summary: ({ inUse }) => effectsInWords("uni", TOTEM_TESTS)(inUse),
  repeats: SAME_NAME,
};

function focusSummary({ kind, category, spirit, spell }: FocusModel): Text[] {
  const serves = {
    power: [],
    weapon: [],
    category: [phrase(`uni.magic.category.${category}`)],
    spirit: [phrase(`uni.magic.spirit.${spirit}`)],
    spell: [spell || phrase("uni.magic.noSpell")],
  };
  return [phrase(`uni.magic.focus.${kind}`), ...serves[kind]];
}

const focus: ItemLayout<FocusModel> = {
  heading: phrase("uni.magic.foci"),
  groups: [details("kind", "rating"), { label: phrase("uni.magic.serves"), fields: ["category", "spirit", "spell"] }],
  columns: [fieldColumn("uni", "rating")],
  inUse: { path: "equipped" },
  summary: focusSummary,
};

export const MAGIC_LAYOUTS = { uniSpell: spell, uniTotem: totem, uniFocus: focus };
