// What one viewer is shown of a turn.
import { Roster } from "../../documents/combat/roster.ts";
import { ridesAlong } from "../../documents/combat/crews.ts";
import { mayObserve, observedDriver, sharesSecretsOf } from "../../documents/parties.ts";
import { SURPRISED, type Standing } from "../../engine/core/initiative/order.ts";
import { WHOLE_ACTION } from "../../engine/core/initiative/fight.ts";
import type { InitiativeOffer, InitiativeResult } from "../../engine/core/initiative/index.ts";
import { phrase, type Text } from "../../engine/core/text.ts";
import { combatantData, scoreOf, type Move } from "../../models/combat.ts";
import { groupOf } from "../../models/group.ts";
import { ruleName, say, translate } from "../../platform/language.ts";
import { crewedModel, driverOf } from "../../models/crew.ts";

export interface RowView {
  id: string;
  /** Whether the viewer may see this combatant's numbers. */
  open: boolean;
  /** How the total was reached. */
  working?: string;
  actions: { moment: number; label: string; state: "now" | "lost" | "later" }[];
  notes: { text: string; tone: "score" | "plain" | "held" | "bad"; detail?: string }[];
  moves: { move: Move | "groupAttack"; label: string; hint: string; primary: boolean }[];
}

interface TrackerView {
  heading: string;
  tools: { tool: string; label: string }[];
  rows: RowView[];
}

const MOVES_BY_STATE: Partial<Record<Standing["state"], Move[]>> = {
  acting: ["hold", "holdSimple"],
  holding: ["stepIn", "letGo"],
};

function isOpen({ actor }: Combatant): boolean {
  // A vehicle's initiative is its driver's.
  const vehicle = crewedModel(actor);
  return mayObserve(actor ?? undefined) && (!vehicle || observedDriver(vehicle) === driverOf(vehicle));
}

function inWords({ text, rule }: InitiativeResult["steps"][number]): string {
  return rule ? translate("tracker.byRule", { text, rule: ruleName(rule) }) : say(text);
}

/** Core's column keeps the total that a GM can edit, so what it has become since is shown beside it. */
function scoreNote({ ruleset, rules, contenders }: Roster, id: string, now: number | null): RowView["notes"] {
  const contender = contenders.find((one) => one.id === id);
  if (!contender || contender.total === null) return [];
  const { total } = contender;
  const { score = total, steps = [] } = ruleset.initiative.scoreAt?.({ ...contender, total }, now ?? 1, rules) ?? {};
  if (score === total) return [];
  const detail = [translate("tracker.total", { total }), ...steps.map(inWords)].join(" · ");
  return [{ text: translate("tracker.score", { score: String(score).replace("-", "−") }), tone: "score", detail }];
}

function workingOf(combatant: Combatant): string | undefined {
  const { total, roll } = scoreOf(combatant);
  if (total === null) return undefined;
  if (!roll) return translate("tracker.typed");
  const steps = roll.steps.map(inWords);
  const edited = roll.total === total ? [] : [translate("tracker.edited", { rolled: roll.total, total })];
  return [...steps, ...edited].join(" · ");
}

/** A tie with someone gives away their numbers, so it is shown ahead of time only to those who know both. */
function tiedNames(combat: Combat, { tie }: Standing, open: boolean, now: number | null): string[] {
  return (tie?.with ?? []).flatMap((id) => {
    const other = combat.combatants.get(id);
    return other?.visible && (tie?.moment === now || (open && isOpen(other))) ? (other.name ?? "") : [];
  });
}

function notesOn(combatant: Combatant, standing: Standing, tied: readonly string[]): RowView["notes"] {
  const { state, held, holdLost } = standing;
  const open = isOpen(combatant);
  const notes: RowView["notes"] = [];
  const note = (key: string, tone: RowView["notes"][number]["tone"], detail?: Text): void => {
    notes.push({ text: translate(`tracker.note.${key}`), tone, detail: detail && say(detail) });
  };
  const { secret } = combatantData(combatant);
  if (secret && (open || sharesSecretsOf(secret.knownTo))) notes.push({ text: say(secret.text), tone: "plain" });
  if (state === "out") note("out", "bad");
  else if (combatant.actor?.statuses.has(SURPRISED)) note("surprised", "bad", phrase("tracker.detail.surprised"));
  if (state === "holding") note(held < WHOLE_ACTION ? "holdingSimple" : "holding", "held");
  if (open && standing.actions.some(({ first }) => first)) note("first", "held");
  if (state === "following") note("following", "plain");
  if (state === "interrupted") note("interrupted", "plain");
  if (holdLost && open) note("holdLost", "bad", phrase("tracker.detail.holdLost"));
  if (state === "done" && open) note("done", "plain");
  if (tied.length > 0) note("simultaneous", "plain", phrase("tracker.detail.simultaneous", { names: tied.join(", ") }));
  return notes;
}

function moveButton(move: RowView["moves"][number]["move"]): RowView["moves"][number] {
  const [label, hint] = [translate(`tracker.move.${move}.label`), translate(`tracker.move.${move}.hint`)];
  return { move, label, hint, primary: move === "stepIn" };
}

function offerButton({ use, label, hint }: InitiativeOffer): RowView["moves"][number] {
  return { move: use, label: say(label), hint: say(hint), primary: false };
}

export function trackerView(combat: Combat): TrackerView {
  const roster = new Roster(combat);
  const { initiative, rollsForSurprise, id: edition } = roster.ruleset;
  const order = roster.order();
  const { acting, moment: now } = order.fight;

  const rows = order.standings(combat.turns.map(({ id }) => id ?? "")).flatMap((standing): RowView[] => {
    const { id, state } = standing;
    const combatant = combat.combatants.get(id);
    if (!combatant?.visible) return [];
    const open = isOpen(combatant);
    const present = now !== null && ["acting", "following", "interrupted"].includes(state);
    const actions = [
      ...(present ? [{ moment: now, state: "now" as const }] : []),
      ...standing.actions.map(({ moment, lost }) => ({ moment, state: lost ? ("lost" as const) : ("later" as const) })),
    ].map((action) => ({
      ...action,
      label: translate(`tracker.action.${action.state}`, { moment: initiative.nameOf(action.moment) }),
    }));
    const usual = (MOVES_BY_STATE[state] ?? []).filter((move) => move !== "holdSimple" || initiative.holdsHalves);
    const asGroup = state === "acting" && groupOf(combatant.actor) ? (["groupAttack"] as const) : [];
    const moves = combatant.isOwner
      ? [...[...asGroup, ...usual].map(moveButton), ...order.offers(id).map(offerButton)]
      : [];
    const notes = [
      ...(open && state !== "out" && state !== "done" ? scoreNote(roster, id, now) : []),
      ...(ridesAlong(combat, combatant) ? [{ text: translate("vehicle.withDriver"), tone: "plain" as const }] : []),
      ...notesOn(combatant, standing, tiedNames(combat, standing, open, now)),
    ];
    return [{ id, open, notes, moves, actions: open ? actions : [], working: open ? workingOf(combatant) : undefined }];
  });

  // The phase in which a hidden combatant acts would give them away.
  const shown = now !== null && rows.some(({ id }) => id === acting);
  const idle = !combat.started ? "notBegun" : acting === null ? "nobody" : "waiting";
  const tools = [
    ...(rollsForSurprise ? [{ tool: "surprise", label: translate("tracker.surprise.title") }] : []),
    { tool: "refreshLuck", label: translate(`tracker.refreshLuck.${edition}`) },
  ];
  return {
    heading: shown ? say(initiative.nameOf(now)) : translate(`tracker.${idle}`),
    tools: game.user.isGM ? tools : [],
    rows,
  };
}
