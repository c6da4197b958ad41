// The Matrix tab, and the items on it.
import { keysOf, optionsOf } from "../../../engine/core/options.ts";
import { phrase } from "../../../engine/core/text.ts";
import { isAttackProgram, MATRIX_ACTIONS } from "../../../engine/sr4/matrix/actions.ts";
import { WAYS_IN } from "../../../engine/sr4/matrix/hack.ts";
import { iconOf, settingIcon } from "../../../engine/sr4/matrix/icon.ts";
import { DEVICE_RATINGS, programRating, type Persona } from "../../../engine/sr4/matrix/persona.ts";
import { matrixText, onAlert } from "../../../engine/sr4/matrix/pools.ts";
import { Sr4CharacterModel } from "../../../models/sr4/character.ts";
import type { CommlinkModel, ComplexFormModel, ProgramModel } from "../../../models/sr4/matrix.ts";
import { say } from "../../../platform/language.ts";
import { rulesInForce } from "../../../platform/rules.ts";
import type { ItemLayout, Monitor, Overview, RollButton, Tab, Tile } from "../layout.ts";
import { woundMarks } from "./marks.ts";
import { details } from "./items.ts";

const RESONANCE_ACTIONS = ["thread", "compile", "register", "decompile"];

function personaTiles(persona: Persona): Tile[] {
  const { slowdown } = persona;
  return DEVICE_RATINGS.map((rating) => ({
    label: matrixText(`rating.${rating}`),
    value: persona[rating],
    ...(rating === "response" && slowdown > 0 && { alarming: true, hint: matrixText("slowed", { slowdown }) }),
  }));
}

function iconMonitor(model: Sr4CharacterModel): Monitor[] {
  const rules = rulesInForce(model.ruleset);
  const track = iconOf(model, rules)?.physical;
  if (!track) return [];
  const reading = {
    filled: Math.min(track.boxes, track.length),
    filling: (boxes: number) => ({ link: { icon: settingIcon(model, boxes, rules) } }),
  };
  return [
    {
      path: "link.icon",
      label: matrixText("icon"),
      tone: "stun",
      length: track.length,
      marks: woundMarks(track.length),
      reading,
    },
  ];
}

function button(procedure: string, subject = ""): RollButton {
  return { procedure, subject, label: matrixText(`action.${subject || procedure}`) };
}

/** Only what the persona has the programs for. */
function buttons({ parent, link }: Sr4CharacterModel, persona: Persona): RollButton[] {
  const tests = keysOf(MATRIX_ACTIONS).filter((action) => programRating(persona, MATRIX_ACTIONS[action].program) > 0);
  // A sprite's own attack, or a threaded one, has no row to be rolled from.
  const rowless = persona.programs.filter(({ id, does }) => isAttackProgram(does) && !parent.items.has(id));
  return [
    ...tests.map((subject) => button("matrixTest", subject)),
    ...(programRating(persona, "exploit") > 0 ? WAYS_IN.map((subject) => button("hack", subject)) : []),
    ...rowless.map(({ does }) => ({ ...button("cybercombat", does), label: matrixText(`program.${does}`) })),
    ...(persona.runsOn === "mind" ? RESONANCE_ACTIONS.map((procedure) => button(procedure)) : []),
    ...(persona.mode === "ar" ? [] : [...(link.jammed > 0 ? [button("jackOut")] : []), button("dumpshock")]),
  ];
}

function overview(model: Sr4CharacterModel, persona: Persona): Overview {
  const jammed = model.link.jammed > 0;
  const innate = persona.programs
    .filter(({ id }) => !model.parent.items.has(id))
    .map(({ does, rating }) => matrixText("formAt", { form: matrixText(`program.${does}`), rating }));
  const hotOnly = persona.runsOn === "mind" && model.link.mode !== "cold";
  const mode = {
    path: "link.mode",
    wide: true,
    ...(hotOnly && { options: optionsOf("sr4.matrix.mode", ["ar", "hot"]) }),
  };
  // Jammed in, a player leaves by jacking out. The GM can always let them go.
  const fields = jammed ? (game.user.isGM ? [mode, "link.jammed"] : []) : [mode];
  return {
    label: matrixText(jammed ? "jammedIn" : `runsOn.${persona.runsOn}`),
    fields: persona.runsOn === "itself" ? [] : fields,
    tiles: personaTiles(onAlert(persona, [...model.parent.statuses])),
    monitors: iconMonitor(model),
    buttons: buttons(model, persona),
    text: innate.length > 0 ? matrixText("innate", { forms: innate.map(say).join(", ") }) : undefined,
  };
}

export function matrixTab(model: Sr4CharacterModel): Tab {
  const { persona, attributes } = model.ratings;
  const resonant = attributes.resonance > 0 || model.parent.items.some(({ type }) => type === "sr4ComplexForm");
  return {
    id: "matrix",
    label: matrixText("tab"),
    icon: "fa-network-wired",
    overview: persona && overview(model, persona),
    upkeep: resonant,
    lists: [...(resonant ? ["sr4ComplexForm"] : []), "sr4Commlink", "sr4Program"],
  };
}

const commlink: ItemLayout<CommlinkModel> = {
  heading: matrixText("commlinks"),
  groups: [details(...DEVICE_RATINGS)],
  inUse: { path: "equipped", label: phrase("sr4.sheet.switchedOn") },
  summary: (model) => DEVICE_RATINGS.map((rating) => matrixText(`rated.${rating}`, { rating: model[rating] })),
};

const DOES = { path: "does", wide: true };

const code: Omit<ItemLayout<ProgramModel | ComplexFormModel>, "heading" | "groups"> = {
  columns: [{ label: phrase("sr4.item.FIELDS.rating.label"), path: "rating" }],
  weapon: {
    verb: matrixText("attack"),
    applies: ({ possession: { does, loaded } }) => loaded && isAttackProgram(does),
  },
  summary({ parent: { id, actor }, rating }) {
    const owner: unknown = actor?.system;
    const running = owner instanceof Sr4CharacterModel ? owner.ratings.persona?.programs : undefined;
    const counts = running?.find((program) => program.id === id)?.rating ?? rating;
    return counts === rating ? [] : [matrixText("countsAs", { rating: counts })];
  },
};

const program: ItemLayout<ProgramModel> = {
  ...code,
  heading: matrixText("programs"),
  groups: [details(DOES, "rating")],
  inUse: { path: "loaded" },
};

const complexForm: ItemLayout<ComplexFormModel> = {
  ...code,
  heading: matrixText("complexForms"),
  groups: [{ label: phrase("sheet.details"), fields: [DOES, "rating"] }],
};

export const MATRIX_LAYOUTS = { sr4Commlink: commlink, sr4Program: program, sr4ComplexForm: complexForm };
