// Matrix tests roll a skill and a program, with no attribute.
import type { Outcome, Side, Step, TestPlan } from "../../core/card.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { soManyDice } from "../../core/plain-tests.ts";
import { phrase, type Phrase, type Text } from "../../core/text.ts";
import { requireAble } from "../combat/declaring.ts";
import { ratingLine, skillPool, type Pool, type Setting } from "../pools.ts";
import type { SkillKey } from "../skills.ts";
import { iconOf } from "./icon.ts";
import { programRating, type DeviceRatings, type Persona, type ProgramKind } from "./persona.ts";

const HOT_SIM_DICE = 2;

/** The status of a node that has noticed an intruder. */
export const ALERT = "alert";

/** What an alert adds to Firewall. This number is our own. */
const ALERT_FIREWALL = 4;

/** Lets planning go on after a refusal. */
const OFFLINE: Persona = {
  runsOn: "commlink",
  mode: "ar",
  slowdown: 0,
  programs: [],
  response: 0,
  signal: 0,
  system: 0,
  firewall: 0,
};

export function matrixText(key: string, args?: Phrase["args"]): Phrase {
  return phrase(`sr4.matrix.${key}`, args);
}

export function matrixStep(key: string, args?: Phrase["args"], reveals?: Side[]): Step {
  return { text: matrixText(`step.${key}`, args), reveals };
}

export function onAlert(persona: Persona, statuses: readonly string[]): Persona {
  return statuses.includes(ALERT) ? { ...persona, firewall: persona.firewall + ALERT_FIREWALL } : persona;
}

/** The persona as it is now. Refuses someone who is not in the Matrix. */
export function personaOf({ character: { name, ratings, statuses }, form }: Setting): Persona {
  if (!ratings.persona) form.refuse("noPersona", { name });
  return onAlert(ratings.persona ?? OFFLINE, statuses);
}

export function hasCrashed({ character, rules }: Setting): boolean {
  const { ratings } = character;
  return (ratings.persona?.runsOn === "itself" ? ratings : iconOf(character, rules))?.condition !== undefined;
}

export function deviceLine(persona: Persona, rating: keyof DeviceRatings): Modifier {
  return ratingLine(rating, matrixText(`rating.${rating}`), persona[rating]);
}

export function programLine(persona: Persona, kind: ProgramKind): Modifier {
  return ratingLine(`program-${kind}`, matrixText(`program.${kind}`), programRating(persona, kind));
}

/** A pool of these lines, with what counts in every Matrix test. */
export function matrixPool({ character, rules }: Setting, label: Text, lines: Modifier[]): Pool {
  const line = (id: string, value: number): Modifier => ({ id, label: matrixText(id), on: "dice", value });
  const hotSim = line("hotSim", character.ratings.persona?.mode === "hot" ? HOT_SIM_DICE : 0);
  const damage = line("iconDamage", iconOf(character, rules)?.woundModifier ?? 0);
  return { label, lines: [...lines, hotSim, damage], tags: ["matrix"], rating: 0 };
}

export function skillAndProgram(setting: Setting, label: Text, skill: SkillKey, program: Modifier): Pool {
  const { lines, tags, rating } = skillPool(setting, skill, { attribute: null });
  const pool = matrixPool(setting, label, [...lines, program]);
  return { ...pool, tags: [...pool.tags, ...tags], rating };
}

/** The pool of an action, which cannot be tried without its program. */
export function actionPool(setting: Setting, label: Text, skill: SkillKey, kind: ProgramKind): Pool {
  const { character, form } = setting;
  const program = programLine(personaOf(setting), kind);
  if (hasCrashed(setting)) form.refuse("iconCrashed", { name: character.name });
  requireAble(character, form);
  if (program.value === 0) form.refuse("noProgram", { name: character.name, program: program.label });
  return skillAndProgram(setting, label, skill, program);
}

export const NOT_THERE: Outcome["result"] = { text: matrixText("notThere"), tone: "neutral" };

/** Anyone whom the viewer cannot observe might have one. */
export function mayHavePersona(character: Setting["character"] | undefined): boolean {
  return !character || Boolean(character.ratings.persona);
}

/** The answer of someone who has no persona. It rolls nothing, so that the card can end. */
export function notThere<Terms>(terms: Terms): TestPlan<Terms> {
  return soManyDice(phrase("sr4.matrix.notThere"), 0, terms);
}
