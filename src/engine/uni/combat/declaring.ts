// What ranged and melee attacks both declare.
import type { TestPlan } from "../../core/card.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Attempt, Plan } from "../../core/ruleset.ts";
import { phrase, type Phrase, type Text } from "../../core/text.ts";
import { choiceLabel } from "../bases.ts";
import { usedThisTurn, type UniCharacter } from "../character.ts";
import { extraActionsOn } from "../initiative.ts";
import { requireAble, type TestBuilder } from "../test-builder.ts";
import { addVisibility } from "../visibility.ts";
import { LOCATIONS, type Blow } from "./blow.ts";
import type { Strike } from "./strike.ts";

const FEATS = ["none", "roll", "damage"] as const;

/** Everyone has one attack and one defence in a turn. Each further one of either takes an extra action. */
export function hasActionFor(character: UniCharacter, use: "attacks" | "defences"): boolean {
  const spent = extraActionsOn(character, "attacks") + extraActionsOn(character, "defences");
  return usedThisTurn(character, use) === 0 || spent < character.ratings.extraActions;
}

/** Going over the turn's actions is flagged and allowed, so that a loosely run tracker stops nobody. */
export function actionNotes(character: UniCharacter): Phrase[] {
  return hasActionFor(character, "attacks") ? [] : [phrase("uni.note.overActions")];
}

/** Asks where the blow is aimed, in what light, and whether Karma goes on the roll or on the damage. */
export function askAim(
  attempt: Attempt<UniCharacter>,
  test: TestBuilder,
  blow: Omit<Blow, "location">,
): Pick<Strike, "blow" | "unaware" | "blind"> {
  const { form, targets } = attempt;
  requireAble(attempt);
  if (targets.length > 1) form.refuse("uni.oneTarget");
  const places = optionsOf("uni.location", keysOf(LOCATIONS));
  const location = form.select("location", places, { initial: "body", quick: true, label: choiceLabel("location") });
  test.addChosen("location", LOCATIONS[location].toHit, phrase(`uni.location.${location}`));

  const { blind } = addVisibility(attempt, test);

  const initial = targets[0]?.statuses.includes("surprised") ?? false;
  const unaware = form.toggle("unaware", { initial });
  const feat = form.select("feat", optionsOf("uni.feat", FEATS), { initial: "none", label: choiceLabel("feat") });
  if (feat === "roll") test.addChosen("heroicFeat", test.heroicFeat());
  const plus = (blow.formula.plus ?? 0) + (feat === "damage" ? test.heroicFeat() : 0);
  return { blow: { ...blow, location, formula: { ...blow.formula, plus } }, unaware, blind };
}

/** The card of an attack on one target. */
export function attackPlan(
  { character, targets }: Attempt<UniCharacter>,
  title: Text,
  action: TestPlan<Strike>,
  subtitle?: Text,
): Plan<Strike> {
  return { title, subtitle, notes: actionNotes(character), bouts: [{ action, opponent: targets[0]?.party ?? null }] };
}
