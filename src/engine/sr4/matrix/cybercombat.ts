// Attacking an icon, and defending one.
import { MOST_DICE, type TestPlan } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import { soManyDice } from "../../core/plain-tests.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { soleTarget } from "../../core/targets.ts";
import { phrase, refuse } from "../../core/text.ts";
import { possessionsOf, type Sr4Character } from "../character.ts";
import { actionNotes, COMPLEX_ACTION, complexAction } from "../combat/declaring.ts";
import { isOnFullDefence } from "../combat/defence.ts";
import { attackOdds, resistedStrike, strikeSoakOdds } from "../combat/odds.ts";
import { planAfterBlow, soakingWith } from "../combat/soak.ts";
import type { Setting } from "../pools.ts";
import { fact } from "../scoring.ts";
import { skillRating } from "../skills.ts";
import { TestBuilder } from "../test-builder.ts";
import { aimedAt, resolveCybercombat, type MatrixDefence, type MatrixStrike } from "./cybercombat-outcome.ts";
import { ATTACK_PROGRAMS, isAttackProgram, type AttackProgram } from "./actions.ts";
import {
  againstBiofeedback,
  DUMPSHOCK,
  dumpshockOdds,
  guardOf,
  planDumpshock,
  shockOf,
  type Shock,
} from "./dumpshock.ts";
import { ANY_RATING, askDeviceRating } from "./hack.ts";
import { iconOf } from "./icon.ts";
import { programRating, type Persona, type Program } from "./persona.ts";
import { actionPool, deviceLine, matrixPool, matrixText, mayHavePersona, notThere, personaOf } from "./pools.ts";

function strikeWith(program: AttackProgram, dv: number): MatrixStrike {
  const track = program === "blackout" ? "stun" : "physical";
  const blow = { dv, track, ap: 0, meets: "ballistic", bodiless: true } as const;
  return { program, blow, kind: "ranged", defenceLines: [], metres: null, steps: [] };
}

/** A subject is a program's id, or the kind of program. */
function weaponOf(character: Sr4Character, subject: string): { program: AttackProgram; name?: string } {
  const item = possessionsOf<Program>(character, "program").find(({ id }) => id === subject);
  const program = item?.does ?? subject;
  return isAttackProgram(program) ? { program, name: item?.name } : refuse("itemGone");
}

function facingBiofeedback(setting: Setting, persona: Persona, { blow }: MatrixStrike): MatrixDefence {
  const base = { protection: againstBiofeedback(setting, persona), strength: 0, boxesLeft: 0 };
  // With no brain on the line, it is Stun against a machine, which does nothing.
  if (persona.mode === "ar")
    return { ...base, protection: { ...base.protection, machine: true }, harms: "nobody", track: "stun" };
  return { ...base, harms: "user", track: persona.mode === "hot" ? blow.track : "stun" };
}

function facingAttack(setting: Setting, persona: Persona): MatrixDefence {
  const { character, rules } = setting;
  const labels = { body: matrixText("rating.system"), armour: matrixText("program.armour") };
  const base = {
    protection: {
      ...guardOf(persona.system, programRating(persona, "armour"), labels),
      ...soakingWith("icon", setting),
    },
    strength: 0,
  };
  if (persona.runsOn === "mind") return { ...base, harms: "mind", track: "stun", boxesLeft: 0 };
  const { length, boxes } = (iconOf(character, rules) ?? character.ratings).physical;
  const harms = persona.runsOn === "itself" ? "software" : "icon";
  const shock = persona.mode !== "ar" && { shock: shockOf(setting, persona) };
  return { ...base, harms, track: "physical", boxesLeft: length - boxes, ...shock };
}

const ABSENT: MatrixDefence = {
  protection: { ...guardOf(0, 0), outOfReach: true },
  strength: 0,
  boxesLeft: 0,
  harms: "absent",
  track: "stun",
};

function planDefence(setting: Setting, strike: MatrixStrike): TestPlan<MatrixDefence> {
  const { character, form } = setting;
  if (!character.ratings.persona) return notThere(ABSENT);
  const persona = personaOf(setting);
  const lines = [deviceLine(persona, "response"), deviceLine(persona, "firewall")];
  const test = new TestBuilder(setting, matrixPool(setting, matrixText("defence"), lines));
  const already = isOnFullDefence(character);
  const starts = !already && form.toggle("fullDefence", { initial: false, quick: true });
  const label = phrase("sr4.combat.modifier.fullDefence", { skill: phrase("sr4.skill.hacking") });
  if (already || starts) test.add("fullDefence", skillRating(character, "hacking"), label);
  const { phase: window } = character.clock;
  const charges = starts && window !== null ? [{ amounts: { fullDefence: 1 }, window }] : [];
  const terms =
    strike.program === "attack" ? facingAttack(setting, persona) : facingBiofeedback(setting, persona, strike);
  return test.plan(terms, [], { mayBeEmpty: true, charges });
}

/** Against biofeedback, the stand-in is a user in hot-sim. */
function typicalIcon({ program, blow }: MatrixStrike, form: Form): TestPlan<MatrixDefence> {
  const rating = askDeviceRating(form);
  const harms = program === "attack" ? "software" : "user";
  const terms = { protection: guardOf(rating, rating), strength: 0, boxesLeft: Infinity };
  return soManyDice(phrase("odds.typicalOpponent"), rating * 2, { ...terms, harms, track: blow.track });
}

export const cybercombat: Procedure<Sr4Character, MatrixStrike, MatrixDefence> = {
  plan(attempt) {
    const { program, name } = weaponOf(attempt.character, attempt.subject);
    const title = matrixText("action.cybercombat");
    // As a target's choices, Edge and the rest stay off the program's row.
    const setting = { ...attempt, bout: 0 };
    const test = new TestBuilder(setting, actionPool(setting, title, "cybercombat", program));
    const rating = programRating(personaOf(attempt), program);
    const action = test.plan(strikeWith(program, rating), [fact("dv", rating)], {
      charges: complexAction(attempt.character),
    });
    const notes = actionNotes(attempt.character, COMPLEX_ACTION);
    // What software is, and what it runs, is for whoever fights it to find out.
    const knownTo = attempt.character.ratings.persona?.runsOn === "itself" ? "response" : "action";
    const subtitle = name || matrixText(`program.${program}`);
    return { title, subtitle, notes, knownTo, bouts: [{ action, opponent: soleTarget(attempt) }] };
  },

  canAnswer: mayHavePersona,

  respond: (character, { terms }, form, rules) => planDefence({ character, form, rules }, terms),

  followUp(character, slot, { action, response }, form, rules) {
    const setting = { character, form, rules };
    const { protection, shock } = response?.terms ?? refuse("nothingToAnswer");
    if (slot === DUMPSHOCK && shock) return planDumpshock(setting, shock);
    return planAfterBlow(setting, slot, action.terms.blow, protection);
  },

  resolve: (bouts, rules) => bouts.map((bout) => resolveCybercombat(bout, rules)),
  odds: (action, rules, response) => attackOdds(aimedAt(action, response), rules, response),

  followUpOdds(slot, bout, test, rules, seesOtherSide) {
    if (slot === DUMPSHOCK) return dumpshockOdds(test as TestPlan<Shock>, rules);
    return strikeSoakOdds(slot, { ...bout, action: aimedAt(bout.action, bout.response) }, test, rules, seesOtherSide);
  },

  resisted: {
    applies: () => true,
    typical: ({ terms }, form) => typicalIcon(terms, form),
    afterRoll: (action, response, rules) => resistedStrike.afterRoll(aimedAt(action, response), response, rules),
    guessed: (action, response, form, rules) =>
      resistedStrike.guessed(aimedAt(action, response), response, form, rules),
  },

  bare(form) {
    const dice = form.number("dice", { initial: 9, min: 0, max: MOST_DICE, tooHigh: "tooManyDice" });
    const program = form.select("attackProgram", optionsOf("sr4.matrix.program", ATTACK_PROGRAMS), {
      initial: "attack",
    });
    const strike = strikeWith(program, form.number("programRating", { initial: 4, ...ANY_RATING }));
    return {
      action: soManyDice(phrase("sr4.matrix.action.cybercombat"), dice, strike),
      response: typicalIcon(strike, form),
    };
  },
};
