// What deckers and hosts roll, so that each procedure is written once for both.
import type { Effect, Outcome, Side, TestPlan } from "../../core/card.ts";
import type { Amounts } from "../../core/ledger.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { noRoll } from "../../core/plain-tests.ts";
import { phrase, refuse, type Phrase, type Text } from "../../core/text.ts";
import type { Form } from "../../core/form.ts";
import { line, task, type Setting } from "../bases.ts";
import { possessionsOf, type Sheet, type UniCharacter } from "../character.ts";
import { plainTest, requireAble, TestBuilder } from "../test-builder.ts";
import { utilityOn, type Deck, type PersonaProgram, type Utility, type UtilityKind } from "./deck.ts";
import { iconPoints, type Host, type Ice, type IceKind } from "./host.ts";

export type Icon = Deck | Host;

const RATING_BOUNDS = { min: 1, max: 30 };

export function matrixText(key: string, args?: Phrase["args"]): Phrase {
  return phrase(`uni.matrix.${key}`, args);
}

export function hostOf(sheet: Sheet): Host | undefined {
  return possessionsOf<Host>(sheet, "host")[0];
}

export function deckOf(sheet: Sheet): Deck | undefined {
  return possessionsOf<Deck>(sheet, "deck")[0];
}

export function utilitiesOf(sheet: Sheet): Utility[] {
  return possessionsOf<Utility>(sheet, "utility");
}

/** The IC that is running, in sheet order. */
export function iceOf(sheet: Sheet): Ice[] {
  return possessionsOf<Ice>(sheet, "ice");
}

export function pointsLeft(icon: Deck | Ice): number {
  return iconPoints(icon.kind === "deck" ? icon.persona.bod : icon.rating) - icon.damage;
}

/** Undefined for someone who is not in the Matrix, or whose persona has crashed. */
export function iconOf(character: UniCharacter): Icon | undefined {
  const deck = deckOf(character);
  return hostOf(character) ?? (deck && character.canAct && pointsLeft(deck) > 0 ? deck : undefined);
}

/** Anyone whom the viewer cannot observe might be a decker. */
export function mayHaveIcon(character: UniCharacter | undefined): boolean {
  return !character || iconOf(character) !== undefined;
}

export function requireIcon(setting: Setting): Icon {
  const { character, form } = setting;
  requireAble(setting);
  const icon = hostOf(character) ?? deckOf(character) ?? refuse("uni.noDeck", { name: character.name });
  if (icon.kind === "deck" && pointsLeft(icon) <= 0) form.refuse("uni.crashed", { name: character.name });
  return icon;
}

/** Where an icon's counts are stored: on a deck, or on the host's own actor. */
export interface Stored {
  item?: string;
}

export function storeOf(icon: Icon): Stored {
  return icon.kind === "deck" ? { item: icon.id } : {};
}

/** Which host it is, and what IC it runs, is for the decker to tell the others. */
export function deckersSide(acting: Icon): Side {
  return acting.kind === "deck" ? "action" : "response";
}

export function marking(side: Side, { item }: Stored, amounts: Amounts): Effect {
  return { side, item, amounts };
}

/** The programs that add to one kind of roll. */
export interface Programs {
  persona?: PersonaProgram;
  utility?: UtilityKind;
  ice?: IceKind;
}

function programLines(programs: readonly (Utility | Ice | undefined)[]): Modifier[] {
  return programs.flatMap((program) => (program ? line(program.id, program.rating, program.name) : []));
}

function securityLine(value: number): Modifier {
  return line("security", value * 2, matrixText("securityDoubled"));
}

/** A host rolls twice its security value, and a decker Intelligence + Computers. */
export function matrixTest(setting: Setting, icon: Icon, label: Text, programs: Programs): TestBuilder {
  const { character } = setting;
  const { persona, utility, ice } = programs;
  if (icon.kind === "host") {
    const running = iceOf(character).filter(({ does }) => does === ice);
    const best = running.sort((a, b) => b.rating - a.rating).slice(0, 1);
    return new TestBuilder(setting, { label, lines: [securityLine(icon.value), ...programLines(best)], tags: [] });
  }
  const { lines, tags } = task(setting, "computers", { attribute: "intelligence" });
  const own = persona ? [line(persona, icon.persona[persona], matrixText(`persona.${persona}`))] : [];
  const loaded = programLines([utility && utilityOn(icon, utilitiesOf(character), utility)]);
  return new TestBuilder(setting, { label, lines: [...lines, ...own, ...loaded], tags });
}

/** An answer that rolls nothing, and only says how things stand. */
export function withoutDice<Terms>(terms: Terms): TestPlan<Terms> {
  return noRoll(matrixText("noRoll"), terms);
}

export function askRating(form: Form, id: string, initial: number): number {
  return form.number(id, { initial, ...RATING_BOUNDS, quick: true, label: matrixText(`choice.${id}`) });
}

/** A stand-in for a host whose numbers the viewer may not know. */
export function typicalHost<Terms>(form: Form, terms: Terms): TestPlan<Terms> {
  return plainTest(phrase("odds.typicalOpponent"), [securityLine(askRating(form, "securityValue", 4))], terms);
}

export function resultOf(
  key: string,
  tone: NonNullable<Outcome["result"]>["tone"],
  args?: Phrase["args"],
): Outcome["result"] {
  return { text: matrixText(`result.${key}`, args), tone };
}
