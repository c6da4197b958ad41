import type { GmRules } from "./core/gm/index.ts";
import type { Playbook, Procedure, Ruleset } from "./core/ruleset.ts";
import { refuse } from "./core/text.ts";
import { sr2 } from "./sr2/index.ts";
import { sr4 } from "./sr4/index.ts";
import { uni } from "./uni/index.ts";

export const RULESETS: readonly Ruleset[] = [sr2, sr4, uni];

/** The name under which a card records a ruleset's bare test. */
export const BARE_TEST = "bare";

export function rulesetNamed(id: string): Ruleset {
  return RULESETS.find((ruleset) => ruleset.id === id) ?? refuse("unknownRuleset", { id });
}

/** The ruleset whose id a type of actor or item starts with. A module's type has a dot, and belongs to none. */
export function rulesetOfType(type: string): Ruleset | undefined {
  return type.includes(".") ? undefined : RULESETS.find(({ id }) => type.startsWith(id));
}

const playbooks = new Map<Ruleset, Playbook>();

/** Whatever leads to a roll awaits this first. From there on, planning and drawing need no pause. */
export async function loadPlaybooks(...rulesets: readonly Ruleset[]): Promise<void> {
  const missing = rulesets.filter((ruleset) => !playbooks.has(ruleset));
  await Promise.all(missing.map(async (ruleset) => playbooks.set(ruleset, await ruleset.playbook())));
}

export function playbookOf(ruleset: Ruleset): Playbook {
  const playbook = playbooks.get(ruleset);
  if (!playbook) throw new Error(`The playbook of ${ruleset.id} is used before loadPlaybooks has fetched it.`);
  return playbook;
}

export function gmRulesOf(ruleset: Ruleset): GmRules {
  return playbookOf(ruleset).gm;
}

export function procedureOf(ruleset: Ruleset, name: string): Procedure {
  const { bareTest, procedures } = playbookOf(ruleset);
  return name === BARE_TEST ? bareTest : (procedures[name] ?? refuse("unknownProcedure", { name }));
}
