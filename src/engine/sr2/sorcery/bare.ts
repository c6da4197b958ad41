// A damaging spell from typed numbers, for the lab.
import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import type { Matchup } from "../../core/odds.ts";
import type { RuleBook } from "../../core/rules.ts";
import { askDice, typedTest } from "../tests/typed.ts";
import { WOUNDS } from "../damage.ts";
import { AVERAGE_TARGET } from "../test-builder.ts";
import type { Cast, Recipient } from "./cast.ts";
import { DRAIN } from "./drain.ts";
import { typicalAnswer } from "./odds.ts";
import type { Spell } from "./spells.ts";

const BOLT: Spell = {
  id: "",
  name: "",
  category: "combat",
  form: "mana",
  range: "sight",
  duration: "instant",
  effect: "wound",
  target: "willpower",
  number: AVERAGE_TARGET,
  resistedBy: "willpower",
  level: 1,
  stun: false,
  drain: "",
  force: 1,
  exclusive: false,
  fetish: "none",
  trap: false,
  bonuses: [],
  perSuccesses: 0,
};

function askLevel(form: Form, id: string): number {
  return WOUNDS.indexOf(form.select(id, optionsOf("sr2.wound", WOUNDS.slice(1)), { initial: "M" }));
}

export function bareSpell(form: Form, rules: RuleBook): Matchup<Cast, Recipient> {
  const force = form.number("force", { initial: 5, min: 1, max: 20 });
  const dice = force + askDice(form, "castingPool", 3);
  const effect = form.select<Spell["effect"]>("spellEffect", optionsOf("sr2.magic.effect", ["wound", "missile"]), {
    initial: "wound",
  });
  const spell = { ...BOLT, effect, level: askLevel(form, "spellLevel") };
  const modifier = form.number("drainModifier", { initial: 0, min: -3, max: 9 });
  const drain = { force, modifier, level: askLevel(form, "drainLevel"), physical: false, deferred: false };
  const casting = { label: "sr2.magic.damagingSpell", dice, tags: ["active", "combatSpells"] };
  const action = typedTest(casting, rules, (harder): Cast => ({ spell, force, modifier: harder, drain }));
  const resisting = { label: "sr2.magic.drain", dice: askDice(form, "drainDice", 8), tags: ["resistance", DRAIN] };
  const ahead = { [DRAIN]: typedTest(resisting, rules, (targetModifier) => ({ targetModifier })) };
  return { action: { ...action, ahead }, response: typicalAnswer(action.terms, form, rules) };
}
