// Everyday Matrix actions. Once planned, they are ordinary simple, opposed and extended tests.
import { keysOf } from "../../core/options.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { soleTarget } from "../../core/targets.ts";
import { refuse } from "../../core/text.ts";
import type { Sr4Character } from "../character.ts";
import { fact } from "../scoring.ts";
import { TestBuilder } from "../test-builder.ts";
import { successTest, type TestTerms } from "../tests/success.ts";
import { askThreshold } from "../tests/ask-threshold.ts";
import { actionPool, matrixText, mayHavePersona, notThere, personaOf, programLine, skillAndProgram } from "./pools.ts";
import { MATRIX_ACTIONS } from "./actions.ts";

export const matrixTest: Procedure<Sr4Character, TestTerms> = {
  ...successTest,

  plan(attempt) {
    const { subject, targets, form } = attempt;
    const name = keysOf(MATRIX_ACTIONS).find((key) => key === subject) ?? refuse("noMatrixAction", { typed: subject });
    const { skill, program, ...usual } = MATRIX_ACTIONS[name];
    const title = matrixText(`action.${name}`);
    const pool = { ...actionPool(attempt, title, skill, program), subject };
    const hides = name === "perceive" && form.toggle("iconHides", { initial: targets.length > 0 });
    const threshold = hides ? 1 : askThreshold(form, usual.threshold);
    const terms: TestTerms = { kind: hides ? "opposed" : usual.kind, pool, threshold };
    const facts = hides ? [] : [fact("threshold", threshold)];
    const action = new TestBuilder(attempt, pool).plan(terms, facts, { mayBuyHits: true });
    return { title, notes: [], bouts: [{ action, opponent: hides ? soleTarget(attempt) : null }] };
  },

  canAnswer: mayHavePersona,

  respond(character, _action, form, rules) {
    if (!character.ratings.persona) return notThere({});
    const setting = { character, form, rules };
    const pool = skillAndProgram(setting, matrixText("hiding"), "hacking", programLine(personaOf(setting), "stealth"));
    return new TestBuilder(setting, pool).plan({}, [], { mayBeEmpty: true });
  },
};
