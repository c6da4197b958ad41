// An attack and a defence from typed numbers, for the lab and for odds against someone unseen.
import type { TestPlan } from "../../core/card.ts";
import { keysOf, optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import type { Matchup } from "../../core/odds.ts";
import { noRoll } from "../../core/plain-tests.ts";
import type { RuleBook } from "../../core/rules.ts";
import { phrase } from "../../core/text.ts";
import { choiceLabel, line } from "../bases.ts";
import { MOST_BONUS, plainTest } from "../test-builder.ts";
import { typicalTest } from "../tests/resisted.ts";
import { DAMAGE_DICE } from "./damage-dice.ts";
import { BULLET_DIE } from "./defence.ts";
import { burstOf, loadedWith } from "./ranged.ts";
import { withArmour, withDamage, withDie, type Defence, type Strike } from "./strike.ts";
import { AMMUNITION_KINDS } from "./weapons.ts";

export function typicalDefence({ kind, unaware }: Strike, form: Form, rules: RuleBook): TestPlan<Defence> {
  const step = form.number("armourStep", {
    initial: 2,
    min: 0,
    max: 10,
    quick: true,
    label: choiceLabel("armourStep"),
  });
  const terms = { protection: { step, natural: 0 } };
  const still = noRoll(phrase("odds.typicalOpponent"), terms);
  if (kind === "suppression") return withArmour(withDie(still, "bullets", BULLET_DIE), rules);
  return withArmour(unaware ? still : typicalTest(form, terms), rules);
}

export function bareAttack(form: Form, rules: RuleBook): Matchup<Strike, Defence> {
  const ask = (id: string, initial: number, min: number, max: number): number =>
    form.number(id, { initial, min, max, label: choiceLabel(id) });
  const bonus = ask("bonus", 8, 0, MOST_BONUS);
  const die = form.select("die", optionsOf("uni.die", keysOf(DAMAGE_DICE)), {
    initial: "d6",
    label: choiceLabel("die"),
  });
  const multiplier = ask("multiplier", 5, 1, 30);
  const bullets = ask("bullets", 1, 1, 10);
  const kinds = optionsOf("uni.ammunition", AMMUNITION_KINDS);
  const ammunition = form.select("ammunition", kinds, { initial: "regular", label: phrase("magazine.ammunition") });
  const formula = { sides: DAMAGE_DICE[die], multiplier, plus: burstOf(bullets) };
  const blow = { ...loadedWith(ammunition, { kind: "bullet", track: "life" }), formula, location: "body" } as const;
  const strike: Strike = { kind: "ranged", blow, bullets, unaware: false };
  const lines = [line("bonus", bonus, choiceLabel("bonus")), line("burst", -burstOf(bullets))];
  const action = withDamage(plainTest(phrase("odds.bareAttack"), lines, strike), rules);
  return { action, response: typicalDefence(strike, form, rules) };
}
