// Declare, roll, post: the one path for sheets, hotbar and macros.
import type { Bout, Party } from "../engine/core/card.ts";
import type { Choices } from "../engine/core/form.ts";
import type { Ruleset } from "../engine/core/ruleset.ts";
import { knownOnlyTo } from "../engine/core/secrecy.ts";
import { Refusal, refuse } from "../engine/core/text.ts";
import { BARE_TEST, loadPlaybooks } from "../engine/rulesets.ts";
import { DiceCup } from "../dice/cup.ts";
import type { SafehouseMessage } from "../documents/chat-message.ts";
import { actorOf, mayRecognise, ownedFigure, ownersOnline } from "../documents/parties.ts";
import { audienceOf, currentRollMode, type Audience, type RollMode } from "../platform/versions.ts";
import { aimed } from "./aim.ts";
import { Answers } from "./answers.ts";
import { draftRoll, draftWithNoRoller, type Draft, type RollRequest } from "./draft.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { postCard } from "./post.ts";
import { answersItself, settledFor } from "./settle.ts";

/** Refuses an opponent for whom nobody could answer, before anything is spent. */
export function requireAnswerer(opponent: Party | null, { whisper, blind }: Audience): void {
  const actor = actorOf(opponent);
  if (!opponent || !actor) return;
  const owners = ownersOnline(actor);
  if (owners.length === 0) refuse("noGm", { name: opponent.name });
  const seesCard = (user: User.Implementation): boolean =>
    whisper.length === 0 || whisper.includes(user.id ?? "") || (user === game.user && !blind);
  if (!answersItself(actor) && !owners.some(seesCard)) refuse("tooPrivate", { name: opponent.name });
}

/** The hidden are left out, since a refusal would give them away. They answer when a GM is back. */
function isUnattended(party: Party | null): boolean {
  const actor = party && mayRecognise(party) ? actorOf(party) : undefined;
  return actor !== undefined && ownersOnline(actor).length === 0;
}

/** Rolls drafts of one procedure onto one card. */
export async function rollDrafts(
  drafts: readonly Draft[],
  procedure: string,
  rollMode = currentRollMode(),
  answering?: { requestId: string; audience: Audience },
): Promise<SafehouseMessage> {
  const { ruleset, rules, title, subtitle, notes, knownTo } = drafts[0] ?? refuse("nobodyToRoll");
  const audience = answering?.audience ?? audienceOf(rollMode);
  for (const draft of drafts) {
    if (draft.procedure.gmOnly && !game.user.isGM) refuse("gmOnly");
    if (draft.refusal) throw new Refusal(draft.refusal);
    if (draft.summons && !game.users.activeGM) refuse("noGmToSummon");
    if (draft.ruleset !== ruleset) refuse("mixedRulesets", { name: draft.by?.name ?? "" });
    for (const { opponent } of draft.bouts) requireAnswerer(opponent, audience);
    if (draft.bystanders?.some(({ opponent }) => isUnattended(opponent))) refuse("noGmForBlast");
  }

  const cup = new DiceCup({ ruleset, rules }, !audience.blind);
  const bouts: Bout[] = [];
  for (const { by, bouts: planned, bystanders = [] } of drafts) {
    for (const { action, ...rest } of [...planned, ...bystanders]) {
      const shared = rest.sharesDice ? bouts.at(-1)?.action.dice : undefined;
      const dice = shared ?? (await cup.rollTest(action));
      bouts.push(knownOnlyTo(knownTo, { ...rest, action: { ...action, by, dice, luck: [] } }));
    }
  }
  const answers = new Answers(
    { ruleset: ruleset.id, procedure, title, subtitle, notes, knownTo, rules: [...rules.choices], bouts },
    cup,
  );
  await answers.rollAtOnce(drafts.flatMap(({ by }) => actorOf(by) ?? []));
  const message = await postCard(answers.exchange, cup.rolls, audience, answering?.requestId);
  for (const { by } of drafts) await settledFor(message, actorOf(by));
  return message;
}

export async function roll(asked: RollRequest): Promise<SafehouseMessage> {
  const request = await aimed(asked);
  const { actor } = ownedFigure(request.who);
  return oneAtATime(actor.uuid, () => rollDrafts([draftRoll(request)], request.procedure, request.rollMode));
}

/** Several characters make the same kind of test on one card, as for surprise. */
export async function rollTogether(
  procedure: string,
  rollers: readonly Pick<RollRequest, "who" | "subject" | "choices">[],
  rollMode?: RollMode,
): Promise<SafehouseMessage> {
  await loadPlaybooks(...rollers.map(({ who }) => ownedFigure(who).actor.model.ruleset));
  return rollDrafts(
    rollers.map((roller) => draftRoll({ ...roller, procedure, targets: [] })),
    procedure,
    rollMode,
  );
}

export async function rollBareTest(ruleset: Ruleset, choices: Choices, rollMode?: RollMode): Promise<SafehouseMessage> {
  await loadPlaybooks(ruleset);
  return rollDrafts([draftWithNoRoller(ruleset, BARE_TEST, { choices })], BARE_TEST, rollMode);
}
