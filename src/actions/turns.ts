// What clients do when an encounter changes. The active GM's carries out players' moves and keeps `turn` true.
import { combatantData, encounterData, MOVES } from "../models/combat.ts";
import { explainingRefusals } from "../platform/notices.ts";
import { fights } from "../documents/combat/index.ts";

/** A new object each time, since Foundry adds to the options that it is given. */
function quietly(): Combat.Database.UpdateOperation {
  return { turnEvents: false } as Combat.Database.UpdateOperation;
}

/** `userId` comes from the server, so it says who really asked. */
async function answerRequest(combatant: Combatant, userId: string): Promise<void> {
  const { request } = combatantData(combatant);
  const [combat, user] = [combatant.combat, game.users.get(userId)];
  if (!game.user.isActiveGM || !combat || !user || !request || !MOVES.includes(request.move)) return;
  const { carryOut } = await fights.load();
  await explainingRefusals(() => carryOut(combat, combatant, request, user));
}

/** Core moves `turn` down its own list when combatants change, which need not be to whoever acts next. */
async function followActing({ combat }: Combatant): Promise<void> {
  if (!game.user.isActiveGM || !combat?.started) return;
  const { ifStillAt, takeStep } = await fights.load();
  const { fight, step } = encounterData(combat);
  const follow = async (): Promise<void> => {
    const place = combat.turns.findIndex(({ id }) => id === fight.acting);
    const turn = place < 0 ? null : place;
    if (fight.acting !== null && turn === null) await takeStep(combat, (order) => order.next());
    else if (combat.turn !== turn) await combat.update({ turn }, quietly());
  };
  await explainingRefusals(() => ifStillAt(combat, step, follow));
}

/** Core begins a new round when the last in its list is removed while acting, although actions may be left. */
function keepRound({ combat }: Combatant): void {
  if (!game.user.isActiveGM || !combat?.started) return;
  const [{ round }, { step }] = [combat._source, encounterData(combat)];
  const restore = async (): Promise<void> => {
    if (combat.round !== round) await combat.update({ round, turn: null }, quietly());
  };
  setTimeout(() => void fights.load().then(({ ifStillAt }) => ifStillAt(combat, step, restore)));
}

/** Core says nothing when someone acts twice running, since neither its round nor its turn has changed. */
function announceRepeat(combat: Combat, changed: object): void {
  const stepped = foundry.utils.hasProperty(changed, `flags.${game.system.id}.fight.moment`);
  if (!stepped || "round" in changed || "turn" in changed) return;
  Hooks.callAll("combatTurnChange", combat, combat.current, combat.current);
}

export function watchTurns(): void {
  // After a pause, because core sorts its list only once these hooks have run.
  const followSoon = (combatant: Combatant): void => void setTimeout(() => void followActing(combatant));
  Hooks.on("createCombatant", followSoon);
  Hooks.on("deleteCombatant", keepRound);
  Hooks.on("deleteCombatant", followSoon);
  Hooks.on("updateCombatant", (combatant, changed, _options, userId) => {
    if (combatantData(changed as { flags?: object }).request) void answerRequest(combatant, userId);
    // Any write to a combatant carries the `turn` that its sender saw, and may land after the encounter has moved on.
    followSoon(combatant);
  });
  Hooks.on("updateCombat", announceRepeat);
  // `nextCombatant` cannot wait for a download, so it is made ahead of the first turn.
  Hooks.on("createCombat", () => void fights.load());
  if (game.combats.size > 0) void fights.load();
}
