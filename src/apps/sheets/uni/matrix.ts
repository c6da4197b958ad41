// The Matrix tab, a host's sheet, and the items on them.
import { keysOf } from "../../../engine/core/options.ts";
import { sum } from "../../../engine/core/modifiers.ts";
import { phrase, type Text } from "../../../engine/core/text.ts";
import { successesFor } from "../../../engine/uni/from-shadowrun.ts";
import { detectionOf, PERSONA_PROGRAMS, type Deck } from "../../../engine/uni/matrix/deck.ts";
import { EDGES, iconPoints, isAttackIce, SUBSYSTEMS } from "../../../engine/uni/matrix/host.ts";
import { deckOf, hostOf, matrixText, pointsLeft, utilitiesOf, type Icon } from "../../../engine/uni/matrix/icons.ts";
import { MANOEUVRES } from "../../../engine/uni/matrix/manoeuvre.ts";
import { ownedBy } from "../../../models/equipment.ts";
import { each } from "../../../models/fields.ts";
import type { UniCharacterModel } from "../../../models/uni/character.ts";
import { HOST_COUNTS, type HostModel } from "../../../models/uni/host.ts";
import { IceModel, PERSONA_COUNTS, type DeckModel, type UtilityModel } from "../../../models/uni/matrix.ts";
import { fieldColumn } from "../belongings.ts";
import { details } from "../details.ts";
import type { ActorLayout, ItemLayout, Overview, RollButton, Tab, Tile } from "../layout.ts";

const PERSONA_POINTS_PER_MPCP = 3;

const TAB = { id: "matrix", label: matrixText("tab"), icon: "fa-network-wired" };
const DOES = { path: "does", wide: true };

const MANOEUVRE_BUTTONS = keysOf(MANOEUVRES).map((subject): RollButton => ({
  procedure: "manoeuvre",
  subject,
  label: matrixText(`manoeuvre.${subject}`),
}));

function edgeTiles(icon: Icon): Tile[] {
  return EDGES.filter((edge) => icon[edge] > 0).map((edge) => ({
    label: matrixText(`item.FIELDS.${edge}.label`),
    value: icon[edge],
  }));
}

function deckWarning(deck: Deck): Text | undefined {
  if (pointsLeft(deck) <= 0) return matrixText("sheet.crashed");
  if (deck.detected > 0) return matrixText("sheet.detected");
  const ratings = Object.values(deck.persona);
  const most = deck.mpcp * PERSONA_POINTS_PER_MPCP;
  const overloaded = sum(ratings) > most || Math.max(...ratings) > deck.mpcp;
  return overloaded ? matrixText("sheet.overloaded", { mpcp: deck.mpcp, most }) : undefined;
}

function personaOverview({ sheet }: UniCharacterModel, deck: Deck): Overview {
  const { factor, needed } = detectionOf(deck, utilitiesOf(sheet));
  const left = Math.max(0, pointsLeft(deck));
  const commands = SUBSYSTEMS.map((subject) => ({
    procedure: "hostCommand",
    subject,
    label: matrixText(`subsystem.${subject}`),
  }));
  return {
    label: matrixText("sheet.persona"),
    tiles: [
      { label: matrixText("sheet.icon"), value: `${left} / ${iconPoints(deck.persona.bod)}`, alarming: left === 0 },
      {
        label: matrixText("sheet.detectionFactor"),
        value: factor,
        hint: matrixText("sheet.detectionHint", { count: needed }),
        alarming: deck.detected > 0,
      },
      { label: phrase("uni.fact.hardening"), value: deck.hardening },
      ...edgeTiles(deck),
    ],
    fields: [],
    monitors: [],
    buttons: [...commands, ...MANOEUVRE_BUTTONS],
    text: deckWarning(deck),
  };
}

/** Only someone who owns a deck or a utility has the tab. */
export function matrixTabs(model: UniCharacterModel): Tab[] {
  const [deck, lists] = [deckOf(model.sheet), ["uniDeck", "uniUtility"]];
  if (!model.parent.items.some(({ type }) => lists.includes(type))) return [];
  return [{ ...TAB, overview: deck && personaOverview(model, deck), lists }];
}

async function resetHost({ parent }: HostModel): Promise<void> {
  await parent.updateSystem(each(HOST_COUNTS, () => 0));
  for (const ice of ownedBy(parent, IceModel)) if (ice.damage > 0) await ice.parent.updateSystem({ damage: 0 });
}

export function hostLayout(model: HostModel): ActorLayout {
  const host = hostOf(model.sheet);
  const overview: Overview | undefined = host && {
    label: matrixText("sheet.needed"),
    tiles: SUBSYSTEMS.map((name) => ({
      label: matrixText(`subsystem.${name}`),
      value: successesFor(host.subsystems[name]),
    })),
    fields: [],
    monitors: [],
    buttons: [{ procedure: "hostSearch", subject: "", label: matrixText("search") }, ...MANOEUVRE_BUTTONS],
  };
  const reset = { id: "reset", label: matrixText("sheet.reset"), run: () => resetHost(model) };
  const board = { id: "run", heading: matrixText("sheet.run"), rows: [], text: matrixText("sheet.runHint") };
  return {
    header: [{ path: "security", wide: true }, "tally"],
    tiles: host ? [{ label: phrase("uni.fact.roll"), value: `D10 + ${host.value * 2}` }, ...edgeTiles(host)] : [],
    monitors: [],
    pools: [],
    ratings: [],
    statuses: [],
    tabs: [{ ...TAB, overview, boards: () => [{ ...board, buttons: [reset] }], lists: ["uniIce"] }],
  };
}

const deck: ItemLayout<DeckModel> = {
  heading: matrixText("sheet.decks"),
  groups: [
    details("mpcp", "hardening"),
    { label: matrixText("sheet.persona"), fields: PERSONA_PROGRAMS.map((program) => `persona.${program}`) },
    { label: matrixText("sheet.run"), fields: [...PERSONA_COUNTS] },
  ],
  inUse: { path: "equipped" },
  summary: ({ mpcp, persona }) => [matrixText("sheet.deckRatings", { mpcp, ...persona })],
  remedy: ({ counts }) =>
    sum(Object.values(counts)) > 0
      ? { label: matrixText("sheet.jackOut"), changes: each(PERSONA_COUNTS, () => 0) }
      : undefined,
};

const utility: ItemLayout<UtilityModel> = {
  heading: matrixText("sheet.utilities"),
  groups: [details(DOES, "rating", "die")],
  columns: [fieldColumn("uni", "rating")],
  inUse: { path: "loaded" },
  // A weapon's row has no columns.
  summary: ({ does, rating, loaded }) => [
    matrixText(`helps.${does}`),
    ...(loaded && does === "attack" ? [matrixText("sheet.rated", { rating })] : []),
  ],
  weapon: { verb: matrixText("sheet.attack"), applies: ({ does, loaded }) => loaded && does === "attack" },
};

const ice: ItemLayout<IceModel> = {
  heading: matrixText("sheet.ice"),
  groups: [{ label: phrase("sheet.details"), fields: [DOES, "rating", "trigger", "damage"] }],
  columns: [fieldColumn("uni", "rating"), { label: matrixText("item.FIELDS.trigger.label"), path: "trigger" }],
  summary: ({ state, rating, damage }) => [
    matrixText(`iceState.${state}`, { left: iconPoints(rating) - damage, points: iconPoints(rating) }),
  ],
  weapon: { verb: matrixText("sheet.attack"), applies: ({ does, state }) => state === "running" && isAttackIce(does) },
};

export const MATRIX_LAYOUTS = { uniDeck: deck, uniUtility: utility, uniIce: ice };
