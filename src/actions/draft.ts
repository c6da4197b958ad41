// A roll before its dice fall. Weapon rows, dialogs and cards show a draft; rolling it adds nothing new.
import type { Bout, Party, TestPlan } from "../engine/core/card.ts";
import { Form, type Choices, type Field } from "../engine/core/form.ts";
import type { RuleBook } from "../engine/core/rules.ts";
import type { Attempt, Plan, Procedure, Ruleset, Target } from "../engine/core/ruleset.ts";
import { hasTypedRange, unmeasured } from "../engine/core/targets.ts";
import { phrase, refuse, type Phrase } from "../engine/core/text.ts";
import type { Due, Exchange, Place } from "../engine/exchange.ts";
import { playbookOf, procedureOf } from "../engine/rulesets.ts";
import type { SafehouseActor } from "../documents/actor.ts";
import { actorOf, conditionsAround, figureOf, partyOf, type Figure, type Someone } from "../documents/parties.ts";
import { metresBetween } from "../platform/distance.ts";
import type { ScenePoint } from "../platform/pointer.ts";
import { rulesInForce } from "../platform/rules.ts";
import type { RollMode } from "../platform/versions.ts";
import { areaAround, metresPerUnit } from "./area.ts";
import { answererOf, partiesAboard, rollerOf } from "./crew.ts";

export interface RollRequest {
  who: Someone;
  procedure: string;
  subject: string;
  choices?: Choices;
  /** The user's targeted tokens, when absent. */
  targets?: readonly Someone[];
  /** Where on the scene in view to aim, for a roll that goes at a place. It is asked for when absent. */
  point?: ScenePoint;
  /** The mode chosen in the chat controls, when absent. */
  rollMode?: RollMode;
}

export interface Draft extends Plan {
  by: Party | null;
  ruleset: Ruleset;
  procedure: Procedure;
  rules: RuleBook;
  fields: Field[];
  /** Those of its notes that even a weapon's row has room for. */
  warnings?: Phrase[];
  /** Why it cannot be rolled as it stands. */
  refusal: Phrase | undefined;
}

export function requireSameRuleset(ruleset: Ruleset, actor: SafehouseActor): void {
  if (actor.model.ruleset !== ruleset) refuse("mixedRulesets", { name: actor.name });
}

/** A host has no body, so a wound from any other procedure would be shown and land nowhere. */
export function isWithinReach(ruleset: Ruleset, procedure: string, { model }: SafehouseActor): boolean {
  return model.ruleset === ruleset && (!model.isHost || (playbookOf(ruleset).forHosts ?? []).includes(procedure));
}

export function requireWithinReach(ruleset: Ruleset, procedure: string, actor: SafehouseActor): void {
  requireSameRuleset(ruleset, actor);
  if (!isWithinReach(ruleset, procedure, actor)) refuse("noBody", { name: actor.name });
}

/** A token that is hidden while it is targeted must not go on giving away its range. */
function usersTargets(): Someone[] {
  return [...game.user.targets].filter(({ document }) => !document.hidden || game.user.isGM);
}

function targetsOf(shooter: Figure, named: readonly Someone[] = usersTargets()): Target[] {
  const figures = named.map((someone) => figureOf(someone) ?? refuse("targetGone"));
  return figures.map((figure, index) => ({
    party: partyOf(figure),
    isSelf: figure.actor === shooter.actor,
    statuses: [...figure.actor.statuses, ...(figure.actor.model.signs ?? [])],
    metres: metresBetween(shooter.token, figure.token),
    metresFromPrevious: metresBetween(figures[index - 1]?.token ?? null, figure.token),
  }));
}

/** A roll that needs distances says so when the scene's units keep it from measuring them. */
function unitsNote({ token }: Figure, { spreads }: Procedure, form: Form): Phrase[] {
  const scene = token?.parent;
  const needsMetres = spreads ?? hasTypedRange(form);
  return scene && needsMetres && !metresPerUnit(scene)
    ? [phrase("card.unknownUnits", { units: scene.grid.units })]
    : [];
}

/** Throws a refusal when there is nothing to plan, such as a weapon that is gone. */
export function draftRoll(request: RollRequest): Draft {
  const figure = figureOf(request.who) ?? refuse("actorGone");
  const { ruleset } = figure.actor.model;
  const procedure = procedureOf(ruleset, request.procedure);
  const rules = rulesInForce(ruleset);
  const form = new Form(request.choices ?? {}, game.user.isGM, conditionsAround(figure.token));
  const { by, character } = rollerOf(figure, request.subject, form);
  const targets = targetsOf(figure, request.targets);
  const aim = { point: request.point, token: figureOf(targets[0]?.party.token ?? "")?.token };
  const plan = procedure.plan({
    character,
    subject: request.subject,
    targets,
    aboard: partiesAboard(figure),
    area: procedure.aimsAtPoint || procedure.spreads ? areaAround(aim, figure.token, ruleset) : undefined,
    form,
    rules,
  });
  for (const { opponent, sharesDice } of plan.bouts) {
    const actor = actorOf(opponent);
    // Nobody aims at themselves, but anyone can be caught in their own area.
    if (actor === figure.actor && !sharesDice) form.refuse("selfTarget", { name: character.name });
    if (actor) requireWithinReach(ruleset, request.procedure, actor);
  }
  const warnings = unitsNote(figure, procedure, form);
  const notes = [...plan.notes, ...warnings];
  return { ...plan, notes, warnings, by, ruleset, procedure, rules, fields: form.fields, refusal: form.refusal };
}

type Unrolled = Pick<Attempt<unknown>, "targets" | "form" | "rules">;

function planForNobody(procedure: Procedure<unknown>, attempt: Unrolled): Plan {
  return procedure.plan({ ...attempt, character: undefined, subject: "" });
}

/** A roll that no character makes: bare dice, a fall or a trap. */
export function draftWithNoRoller(
  ruleset: Ruleset,
  id: string,
  { choices = {}, victims = [] }: { choices?: Choices; victims?: readonly Figure[] },
  plan: (procedure: Procedure, attempt: Unrolled) => Plan = planForNobody,
): Draft {
  const [procedure, form, rules] = [procedureOf(ruleset, id), new Form(choices), rulesInForce(ruleset)];
  for (const { actor } of victims) requireWithinReach(ruleset, id, actor);
  const targets = victims.map((victim) => unmeasured(partyOf(victim)));
  const planned = plan(procedure, { targets, form, rules });
  return { ...planned, by: null, ruleset, procedure, rules, fields: form.fields, refusal: form.refusal };
}

export interface AnswerDraft extends Draft {
  answers: { bout: Bout; pending: Due };
  by: Party;
  actor: SafehouseActor;
  test: TestPlan;
}

/** A test that a card awaits, under the rules that the card was rolled with. */
export function draftAnswer(exchange: Exchange, { bout: index, slot }: Place, choices: Choices): AnswerDraft {
  const { card, ruleset, procedure, rules } = exchange;
  const bout = card.bouts[index];
  const pending = exchange.pending().find((due) => due.bout === index && due.slot === slot);
  if (!bout || !pending) refuse("nothingToAnswer");
  const party = pending.party ?? refuse("noOpponent");
  const actor = actorOf(party) ?? refuse("targetGone");
  requireSameRuleset(ruleset, actor);
  const form = new Form(choices, game.user.isGM, conditionsAround(party.token));
  const { by, character } = answererOf(actor, party, pending.side === "action", form);
  const test =
    (slot === "response"
      ? procedure.respond?.(character, bout.action, form, rules)
      : procedure.followUp?.(character, slot, bout, form, rules, card.bouts)) ?? refuse("nothingToAnswer");
  const plan = { title: test.label, subtitle: card.title, notes: [], bouts: [{ action: test, opponent: null }] };
  const answers = { bout, pending };
  return { ...plan, by, actor, test, answers, ruleset, procedure, rules, fields: form.fields, refusal: form.refusal };
}
