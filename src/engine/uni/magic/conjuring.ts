// Calling a spirit. Each success is a service.
import type { Bout, Outcome } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { countedSuccess } from "../../core/secrecy.ts";
import { phrase } from "../../core/text.ts";
import { task } from "../bases.ts";
import type { UniCharacter } from "../character.ts";
import { actionNotes } from "../combat/declaring.ts";
import { successesOf } from "../dice.ts";
import { skillOf } from "../skills.ts";
import { requireAble, TestBuilder } from "../test-builder.ts";
import { resolveUnresisted, unresistedOdds, type Needing } from "../tests/unresisted.ts";
import { conjuringDrain, drainFact, facing, withDrain, type Draining } from "./drain.ts";
import { lackOfArt, spiritsOf } from "./gifted.ts";
import { SPIRIT_PACK, spiritTag, type SpiritKind } from "./spirits.ts";

const HIGHEST_FORCE = 20;

interface Calling extends Draining, Needing {
  kind: SpiritKind;
  force: number;
}

function requireConjurer(character: UniCharacter, form: Form): void {
  const { name } = character;
  const untrained = phrase("refusal.uni.specialSkill", { name, skill: phrase("uni.skill.conjuration") });
  const lack = lackOfArt(character, "conjures") ?? (skillOf(character, "conjuration") ? undefined : untrained);
  requireAble({ character, form });
  if (lack) form.limit(lack);
}

function resolveCalling({ action }: Bout<Calling>): Outcome {
  const { kind, force } = action.terms;
  const services = successesOf(action);
  const outcome = resolveUnresisted(action);
  if (services === 0) return { ...outcome, result: { text: phrase("uni.result.staysAway"), tone: "bad" } };
  const result = countedSuccess(phrase("uni.result.comes", { count: services }));
  return { ...outcome, result, summons: { pack: SPIRIT_PACK, kind, force, services } };
}

export const conjure: Procedure<UniCharacter, Calling> = withDrain<Calling, unknown>({
  plan(attempt) {
    const { character, form, rules } = attempt;
    const { willpower } = character.ratings.attributes;
    const kinds = spiritsOf(character);
    const kind = form.select("summoned", optionsOf("uni.magic.spirit", kinds), { initial: kinds[0] ?? "air" });
    const force = form.number("force", { initial: Math.min(willpower, HIGHEST_FORCE), min: 1, max: HIGHEST_FORCE });
    requireConjurer(character, form);
    const basis = task(attempt, "conjuration", { attribute: "willpower" });
    const test = new TestBuilder(attempt, basis, ["spirits", spiritTag(kind)]);
    test.addChosen("spiritForce", -force);
    const drain = conjuringDrain(force, willpower);
    const terms = { kind, force, needed: 1, ...facing(attempt, drain) };
    return {
      title: phrase("uni.magic.conjuring"),
      subtitle: phrase("uni.magic.called", { kind: phrase(`uni.magic.spirit.${kind}`), force }),
      notes: actionNotes(character),
      summons: true,
      bouts: [{ action: test.plan(terms, [drainFact(drain, rules)], { uses: { attacks: 1 } }), opponent: null }],
    };
  },

  resolve: (bouts) => bouts.map(resolveCalling),
  odds: unresistedOdds,
});
