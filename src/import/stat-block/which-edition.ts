// A stat block never names its edition, so it is told by what it prints.
import { askForEdition, refuseEdition } from "../refusals.ts";
import type { Edition } from "./edition.ts";
import { entriesOf, lineOf, type Block } from "./layout.ts";
import { SECOND } from "./sr2.ts";
import { FOURTH } from "./sr4.ts";

/** The third edition dropped these. */
const ONLY_IN_SECOND = /\b(firearms|armed combat|magic pool|threat( ?\/ ?professional)? rating)\b/i;
const USUAL_IN_THIRD = [
  /\bkarma pool ?\/ ?professional/i,
  /\bactive skills\b/i,
  /\bspell pool|\bdice pools?:[^:]{0,80}\bspell \d/i,
];
/** Skills of the third edition, which in the second are concentrations. */
const THIRDS_SKILL = /^(pistols|smgs?|submachine guns|(assault )?rifles|shotguns|heavy weapons|edged weapons|clubs)\b/i;

/** The two have the same attributes. One sign of the third may be a writer's habit, so then the user is asked. */
function requireSecond(block: Block, text: string): void {
  if (ONLY_IN_SECOND.test(text)) return;
  const bySkill = entriesOf(block, "skills").some((skill) => THIRDS_SKILL.test(skill));
  const signs = USUAL_IN_THIRD.filter((sign) => sign.test(text)).length + Number(bySkill);
  if (signs > 1) refuseEdition("SR3");
  if (signs === 1) askForEdition();
}

/** Later editions have the same attributes as the fourth, and only they add dice to an initiative. */
function requireFourth(block: Block, text: string): void {
  if (/\b(defense rating|attack ratings?|I\/ID)\b/i.test(text)) refuseEdition("SR6");
  const initiative = block.figures.initiative ?? lineOf(block, "initiative");
  if (/\bLimits ?:|\bAcc(uracy)? \d/i.test(text) || /\dD6/i.test(initiative)) refuseEdition("SR5");
}

/** Refuses an edition that the system does not play. `chosen` is the user's answer to `askForEdition`. */
export function editionOf(block: Block, chosen: string | undefined): Edition {
  const parts = block.parts.map(({ label, body }) => `${label} ${body}`);
  const text = [block.heading, ...parts].join(" ").replace(/\s+/g, " ");
  const edition = block.figures.quickness === undefined ? FOURTH : SECOND;
  if (edition === FOURTH) requireFourth(block, text);
  else if (chosen !== SECOND.id) requireSecond(block, text);
  return edition;
}
