// Fighting on the astral plane, where Willpower stands in for Body and Charisma for Strength.
import { MOST_DICE } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import type { Attempt, Plan } from "../../core/ruleset.ts";
import { phrase, type Text } from "../../core/text.ts";
import type { Sr4Character } from "../character.ts";
import type { Protection } from "../combat/blow.ts";
import { actionNotes, COMPLEX_ACTION, complexAction, requireAble } from "../combat/declaring.ts";
import { attackBy, type Attack } from "../combat/index.ts";
import { resistedStrike } from "../combat/odds.ts";
import { blowFacts } from "../combat/resolve.ts";
import { soakingWith } from "../combat/soak.ts";
import type { Strike } from "../combat/strike.ts";
import { TRACKS } from "../damage.ts";
import { skillPool } from "../pools.ts";
import { skillRating } from "../skills.ts";
import { TestBuilder } from "../test-builder.ts";
import { bareRoll } from "./margins.ts";

const UNARMOURED = { ballistic: 0, impact: 0, hardened: 0 };

/** An attack on one target that takes a Complex Action and has no range to reckon. */
export function strikePlan(
  { character, targets, form }: Attempt<Sr4Character>,
  title: Text,
  test: TestBuilder,
  { kind, blow }: Pick<Strike, "kind" | "blow">,
): Plan<Strike> {
  requireAble(character, form);
  if (targets.length > 1) form.refuse("oneOpponent");
  const strike: Strike = { kind, blow, defenceLines: [], metres: targets[0]?.metres ?? null, steps: [] };
  const action = test.plan(strike, blowFacts(blow), { charges: complexAction(character) });
  return {
    title,
    notes: actionNotes(character, COMPLEX_ACTION),
    bouts: [{ action, opponent: targets[0]?.party ?? null }],
  };
}

function isAstrallyActive({ plane = "physical" }: Sr4Character): boolean {
  return plane !== "physical";
}

function declareAstral(attempt: Attempt<Sr4Character>): Plan<Strike> {
  const { character, form } = attempt;
  if (!isAstrallyActive(character)) form.refuse("notAstral", { name: character.name });
  const track = form.select("astralDamage", optionsOf("sr4.combat.track", TRACKS), { initial: "physical" });
  const dv = Math.ceil(character.ratings.attributes.charisma / 2);
  const test = new TestBuilder(attempt, skillPool(attempt, "astralCombat"));
  const blow = { dv, track, ap: 0, meets: "nothing", magical: true, bodiless: true } as const;
  return strikePlan(attempt, phrase("sr4.skill.astralCombat"), test, { kind: "melee", blow });
}

export const astralCombat: Attack = {
  ...attackBy(declareAstral),

  respond(character, _action, form, rules) {
    const setting = { character, form, rules };
    const { willpower, charisma } = character.ratings.attributes;
    const name = phrase("sr4.attribute.willpower");
    const protection: Protection = {
      ...UNARMOURED,
      body: willpower,
      labels: { body: name, armour: name },
      ...soakingWith("mind", setting),
      outOfReach: !isAstrallyActive(character),
    };
    const terms = { protection, strength: charisma };
    if (protection.outOfReach || !character.canAct) return bareRoll("resistance", 0, terms);
    const trained = skillRating(character, "astralCombat") > 0;
    const pool = trained ? skillPool(setting, "astralCombat") : skillPool(setting, "dodge", { attribute: "intuition" });
    return new TestBuilder(setting, pool, ["defence"]).plan(terms, [], { mayBeEmpty: true });
  },

  resisted: {
    ...resistedStrike,
    typical(_action, form) {
      const force = form.number("opposingForce", { initial: 4, min: 1, max: MOST_DICE / 2, quick: true });
      return bareRoll("resistance", force * 2, {
        protection: { ...UNARMOURED, body: force, bonusDice: 0 },
        strength: force,
      });
    },
  },
};
