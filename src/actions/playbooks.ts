import { loadPlaybooks, rulesetOfType, RULESETS } from "../engine/rulesets.ts";
import { worldActors } from "../models/world-actors.ts";
import { worldRuleset } from "../platform/rules.ts";

// `worldActors` remembers its answer for each test, so the tests are made once.
const MEMBERS = RULESETS.map((ruleset) => ({
  ruleset,
  plays: ({ type }: { type: string }) => rulesetOfType(type) === ruleset,
}));

/** Fetches the playbooks that this world has a use for: its ruleset's, and those of any other actors in it. */
export function loadPlaybooksInUse(): Promise<void> {
  const played = MEMBERS.filter(({ plays }) => worldActors(plays).length > 0);
  return loadPlaybooks(worldRuleset(), ...played.map(({ ruleset }) => ruleset));
}
