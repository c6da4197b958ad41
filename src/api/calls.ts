// What each call of `game.system.api` does. A refusal is shown to the user, and the call gives null.
import type { Choices } from "../engine/core/form.ts";
import { refuse } from "../engine/core/text.ts";
import { placeVictim, setOff } from "../actions/blasts.ts";
import type { DirectOptions } from "../actions/direct.ts";
import { ownedFigure, type Someone } from "../documents/parties.ts";
import { jackIn, logOff, moveTo } from "../actions/sr2/matrix.ts";
import { refreshLuck } from "../actions/refresh.ts";
import { reload } from "../actions/reload.ts";
import { answer, pickOpponent, spendLuck, undoHarm, withdraw } from "../actions/reply.ts";
import type { RequestOptions } from "../actions/requests.ts";
import { roll, rollBareTest } from "../actions/roll.ts";
import { openAwards, openBuilder, openLedger } from "../apps/builder/index.ts";
import { openImport } from "../apps/import/index.ts";
import { openLab } from "../apps/lab/index.ts";
import { openRollDialog } from "../apps/roll-dialog.ts";
import { runSelfCheck } from "../apps/self-check/index.ts";
import { useItem } from "../apps/use-item.ts";
import { Thread } from "../documents/thread.ts";
import { conditionsOn } from "../platform/conditions.ts";
import { explainingRefusals } from "../platform/notices.ts";
import { loadPlaybooksInUse } from "../actions/playbooks.ts";
import { worldRuleset } from "../platform/rules.ts";
import type { Convertible } from "../actions/convert.ts";
import { openConverter } from "../apps/convert/index.ts";
import { attackRequest, cardAt, itemAt, ownedActor, type CardRef, type ItemRef, type Options } from "./arguments.ts";

type ImportOptions = { onto?: Someone; edition?: string };

function explained<Args extends unknown[], Result>(
  action: (...args: Args) => Result | Promise<Result>,
): (...args: Args) => Promise<Result | null> {
  return (...args) => explainingRefusals(() => loadPlaybooksInUse().then(() => action(...args)));
}

export const calls = {
  roll: explained((who: Someone, procedure: string, options: Options & { subject?: string } = {}) =>
    roll({ subject: "", ...options, who, procedure }),
  ),
  test: explained((who: Someone, subject: string, options: Options = {}) =>
    roll({ ...options, who, procedure: "test", subject }),
  ),
  askTest: explained((who: Someone, subject: string, options: Options = {}) =>
    openRollDialog({ ...options, who, procedure: "test", subject }),
  ),
  bareTest: explained(({ choices = {}, rollMode }: Options = {}) => rollBareTest(worldRuleset(), choices, rollMode)),
  attack: explained((weapon: ItemRef, options: Options = {}) => roll(attackRequest(weapon, options))),
  askAttack: explained((weapon: ItemRef, options: Options = {}) => openRollDialog(attackRequest(weapon, options))),
  use: explained((item: ItemRef) => useItem(itemAt(item))),
  reload: explained((weapon: ItemRef, box?: ItemRef) =>
    reload(itemAt(weapon), box ? String(itemAt(box).id) : undefined),
  ),
  setOff: explained((explosive: ItemRef, options: Options = {}) => setOff(itemAt(explosive), options)),
  placeVictim: explained((card: CardRef, who: Someone, { choices = {} } = {}) =>
    placeVictim(cardAt(card), who, choices),
  ),
  pickDefender: explained((card: CardRef, who: Someone, { bout = 0 } = {}) => pickOpponent(cardAt(card), bout, who)),
  resist: explained((card: CardRef, { bout = 0, slot = "response", choices = {} } = {}) =>
    answer(cardAt(card), { bout, slot }, choices),
  ),
  spendLuck: explained((card: CardRef, use: string, { bout = 0, slot = "action" } = {}) =>
    spendLuck(cardAt(card), { bout, slot }, use),
  ),
  undoWound: explained((card: CardRef, { bout = 0 } = {}) => undoHarm(cardAt(card), bout)),
  takeBack: explained((card: CardRef) => withdraw(cardAt(card))),
  outcomes: explained((card: CardRef) => structuredClone((Thread.of(cardAt(card)) ?? refuse("cardGone")).outcomes)),
  refreshLuck: explained((everyone?: Someone[]) => refreshLuck(everyone?.map((who) => ownedFigure(who).actor))),
  requestTest: explained(async (subject: string, options?: RequestOptions) =>
    (await import("../actions/requests.ts")).requestTest(String(subject), options),
  ),
  answerRequest: explained(async (card: CardRef, who: Someone, { choices }: Options = {}) =>
    (await import("../actions/requests.ts")).answerRequest(cardAt(card), who, choices),
  ),
  damage: explained(async (code: string, options: DirectOptions = {}) =>
    (await import("../actions/direct.ts")).dealDamage({ ...options, choices: { ...options.choices, code } }),
  ),
  heal: explained(async (amount: number, options: DirectOptions = {}) =>
    (await import("../actions/direct.ts")).heal({ ...options, choices: { ...options.choices, amount } }),
  ),
  conditions: explained((scene?: Scene) => ({ ...conditionsOn(scene) })),
  setConditions: explained(async (changes: Choices, scene?: Scene) =>
    (await import("../actions/conditions.ts")).setConditions(changes, scene),
  ),
  openBuilder: explained((who: Someone) => openBuilder(ownedFigure(who).actor)),
  openLedger: explained((who: Someone) => openLedger(ownedFigure(who).actor)),
  openAwards: explained(openAwards),
  reviewBuild: explained(async (who: Someone) =>
    (await import("../actions/build.ts")).reviewOf(ownedFigure(who).actor),
  ),
  openImport: explained((files: File[] = [], { onto }: ImportOptions = {}) => openImport([...files], ownedActor(onto))),
  importFiles: explained(async (files: File[], { onto, ...options }: ImportOptions = {}) => {
    const { importFiles } = await import("../actions/import/macro.ts");
    return importFiles([...files], { ...options, onto: ownedActor(onto) });
  }),
  convert: explained(async (sources: Convertible | Convertible[], options?: { again?: boolean }) =>
    (await import("../actions/convert.ts")).convert(sources, options),
  ),
  askConvert: explained(openConverter),
  openLab: explained(openLab),
  quickNpcs: explained(async (choices: Choices) => (await import("../actions/quick-npcs.ts")).makeNpcs(choices)),
  groupAttack: explained(async (members: Someone[], weapon: string, options: Omit<Options, "point"> = {}) =>
    (await import("../actions/groups.ts")).attackTogether(members, weapon, options),
  ),
  resistAll: explained(async (card: CardRef) => (await import("../actions/groups.ts")).answerForAll(cardAt(card))),
  openTeam: explained(async () => (await import("../apps/gm/team.ts")).TeamWindow.open()),
  restTeam: explained(async () => (await import("../apps/gm/team.ts")).restTeam()),
  selfCheck: explained(runSelfCheck),
  jackIn: explained((who: Someone, host: Actor.Implementation) => jackIn(ownedFigure(who).actor, host)),
  moveTo: explained((who: Someone, node: string) => moveTo(ownedFigure(who).actor, node)),
  logOff: explained((who: Someone) => logOff(ownedFigure(who).actor)),
};
