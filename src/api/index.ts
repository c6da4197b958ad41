// `game.system.api`, documented in docs/macros.md. What is behind it loads with the first call.
import { rulesApi } from "../actions/rules/api.ts";
import { openRuleManager } from "../apps/rules/index.ts";
import { HitsRoll } from "../dice/hits-roll.ts";
import { RuleOfSixRoll } from "../dice/rule-of-six-roll.ts";
import { Lazy } from "../platform/lazy.ts";
import type { calls } from "./calls.ts";

type Calls = typeof calls;

const behind = new Lazy(() => import("./calls.ts"));

function offer<Name extends keyof Calls>(...names: Name[]): Pick<Calls, Name> {
  const callTo =
    (name: Name) =>
    async (...args: unknown[]): Promise<unknown> =>
      Reflect.apply((await behind.load()).calls[name], undefined, args);
  return Object.fromEntries(names.map((name) => [name, callTo(name)])) as Pick<Calls, Name>;
}

const matrix = offer("jackIn", "moveTo", "logOff");

// The type makes it an error to leave a call out.
const rest: Omit<Calls, keyof typeof matrix> = {
  ...offer("roll", "test", "askTest", "bareTest", "attack", "askAttack", "use", "reload", "setOff"),
  ...offer("placeVictim", "pickDefender", "resist", "spendLuck", "undoWound", "takeBack", "outcomes"),
  ...offer("requestTest", "answerRequest", "damage", "heal", "conditions", "setConditions", "refreshLuck"),
  ...offer("quickNpcs", "groupAttack", "resistAll", "openTeam", "restTeam"),
  ...offer("openBuilder", "openLedger", "openAwards", "reviewBuild"),
  ...offer("openImport", "importFiles", "convert", "askConvert", "openLab", "selfCheck"),
};

export const api = { ...rest, matrix, rules: { ...rulesApi, open: openRuleManager }, RuleOfSixRoll, HitsRoll };
