// An attack utility or attack IC, against a persona or IC.
import type { TestPlan } from "../../core/card.ts";
import type { Charge } from "../../core/ledger.ts";
import { NEEDS_OPPONENT } from "../../core/odds.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { soleTarget } from "../../core/targets.ts";
import { refuse } from "../../core/text.ts";
import type { Setting } from "../bases.ts";
import type { UniCharacter } from "../character.ts";
import { DAMAGE_DICE, damageRule, formatFormula, valueOf } from "../combat/damage-dice.ts";
import { totalsOf } from "../chances.ts";
import { fact } from "../scoring.ts";
import { multiplierFor } from "../from-shadowrun.ts";
import { guessedTotal } from "../tests/resisted.ts";
import { basesOf, DAMAGE_DIE, resolveStrike, strikeOdds, type Defence, type Strike } from "./cybercombat-outcome.ts";
import { evadingAnswer } from "./evasion.ts";
import { isAttackIce, type Edges, type Ice } from "./host.ts";
import { matrixText, type Icon } from "./icons.ts";
import { withDie } from "../combat/strike.ts";
import * as icons from "./icons.ts";

/** IC does Moderate damage on the two mild codes, and Serious on the others. */
const ICE_DIE = { Blue: "d6", Green: "d6", Orange: "d8", Red: "d8" } as const;

/** What a defender who cannot see the attacker's numbers takes the damage to be. */
const TYPICAL_DAMAGE = 9;

const NOTHING = { hardening: 0, pointsLeft: null };

interface Weapon {
  name: string;
  rating: number;
  sides: number;
  black: boolean;
}

function weaponOf(character: UniCharacter, icon: Icon, id: string): Weapon {
  if (icon.kind === "host") {
    const ice = icons.iceOf(character).find((one) => one.id === id && isAttackIce(one.does));
    const { name, rating, does } = ice ?? refuse("uni.notRunning");
    return { name, rating, sides: DAMAGE_DICE[ICE_DIE[icon.code]], black: does === "black" };
  }
  const utility = icons.utilitiesOf(character).find((one) => one.id === id && one.does === "attack");
  const { name, rating, die } = utility ?? refuse("uni.notRunning");
  return { name, rating: Math.min(rating, icon.mpcp), sides: DAMAGE_DICE[die], black: false };
}

function usingUp(icon: Icon, ...edges: (keyof Edges)[]): Charge[] {
  return [{ ...icons.storeOf(icon), amounts: Object.fromEntries(edges.map((edge) => [edge, -icon[edge]])) }];
}

/** An attack on a host meets the IC that its GM names, or else the first that can fight back. */
function askIce({ character, form }: Setting): Ice | undefined {
  const running = icons.iceOf(character).sort((a, b) => Number(isAttackIce(b.does)) - Number(isAttackIce(a.does)));
  if (running.length < 2) return running[0];
  const options = running.map(({ id, name }) => ({ value: id, label: name }));
  const ask = { initial: running[0]?.id ?? "", quick: true, label: matrixText("choice.ice") };
  const chosen = form.select("ice", options, ask);
  return running.find(({ id }) => id === chosen);
}

function planDefence(setting: Setting, { black }: Strike): TestPlan<Defence> {
  const { character } = setting;
  const icon = icons.iconOf(character);
  // A host has no brain for black IC to reach.
  const struck = icon?.kind === "host" ? !black && askIce(setting) : icon;
  if (!icon || !struck) return icons.withoutDice({ ...NOTHING, missing: "absent" });
  const evaded = evadingAnswer<Defence>(character, icon, { ...NOTHING, missing: "evaded" });
  if (evaded) return evaded;
  const test = icons.matrixTest(setting, icon, matrixText("defence"), { utility: "shield", ice: "shield" });
  test.addChosen("parrying", icon.parrying, matrixText("manoeuvre.parry"));
  const hardening = struck.kind === "deck" ? struck.hardening : 0;
  const terms = { item: struck.id, hardening, pointsLeft: icons.pointsLeft(struck) };
  return test.plan(terms, [], { charges: usingUp(icon, "parrying") });
}

export const cybercombat: Procedure<UniCharacter, Strike, Defence> = {
  plan(attempt) {
    const { character, subject, rules } = attempt;
    const icon = icons.requireIcon(attempt);
    const { name, rating, sides, black } = weaponOf(character, icon, subject);
    const title = matrixText("cybercombat");
    const test = icons.matrixTest(attempt, icon, title, {});
    test.addChosen("program", rating, name);
    test.addChosen("positioned", icon.positioned, matrixText("manoeuvre.position"));
    const damage = { sides, multiplier: multiplierFor(rating) };
    const { rolls } = rules.get(damageRule);
    const shown = fact("iconDamage", rolls ? formatFormula(damage) : valueOf(damage));
    // An attack gives away where it came from.
    const charges = usingUp(icon, "positioned", "evading");
    const fixed = test.plan({ damage, black }, [shown], { fromRow: true, charges });
    const action = rolls ? withDie(fixed, DAMAGE_DIE, sides) : fixed;
    const knownTo = icons.deckersSide(icon);
    return { title, subtitle: name, notes: [], knownTo, bouts: [{ action, opponent: soleTarget(attempt) }] };
  },

  canAnswer: icons.mayHaveIcon,

  respond: (character, { terms }, form, rules) => planDefence({ character, form, rules }, terms),
  resolve: (bouts) => bouts.map(resolveStrike),

  odds: (action, _rules, response) =>
    response ? strikeOdds(totalsOf(action), basesOf(action), response) : NEEDS_OPPONENT,

  resisted: {
    applies: () => true,
    typical: (_action, form) => icons.typicalHost(form, NOTHING),
    afterRoll: (action, response) => strikeOdds(totalsOf(action), basesOf(action), response, true),
    guessed: (_action, response, form) => strikeOdds(guessedTotal(form), [TYPICAL_DAMAGE], response, true),
  },
};
