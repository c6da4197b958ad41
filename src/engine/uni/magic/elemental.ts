// An elemental manipulation is a ranged attack: it is dodged, meets armour and grows with its successes.
import type { Procedure } from "../../core/ruleset.ts";
import type { UniCharacter } from "../character.ts";
import { askAim } from "../combat/declaring.ts";
import { attackBy } from "../combat/index.ts";
import { withDamage, type Defence, type Strike } from "../combat/strike.ts";
import { TestBuilder } from "../test-builder.ts";
import { askCasting, castingTask, damageOf, spellPlan, type Casting } from "./casting.ts";
import { withDrain } from "./drain.ts";

type Elemental = Procedure<UniCharacter, Strike & Casting, Defence>;

const declare: Elemental["plan"] = (attempt) => {
  const casting = askCasting(attempt);
  const { spell } = casting;
  const test = new TestBuilder(attempt, castingTask(attempt, spell), ["attack", "ranged"]);
  const { track } = spell.damage;
  // All in an area share these terms, so its centre's surprise must not leave the others without a defence.
  const aimed = spell.range === "area" ? { ...attempt, targets: [] } : attempt;
  const aim = askAim(aimed, test, { formula: damageOf(casting), kind: "fire", track, ammunition: "regular" });
  const strike: Strike = { ...aim, kind: "ranged", bullets: 0 };
  const action = test.plan({ ...casting, ...strike }, [], { noFeat: true, uses: { attacks: 1 } });
  return spellPlan(attempt, withDamage(action, attempt.rules));
};

export const elementalSpell = withDrain({ ...(attackBy(declare) as Elemental), spreads: true });
