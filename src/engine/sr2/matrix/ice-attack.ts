// IC strikes at a persona.
import type { Effect } from "../../core/card.ts";
import { ratedAt } from "../tests/typed.ts";
import { askAdjustment, TestBuilder } from "../test-builder.ts";
import { askNumbers, bareMatchup, type Terms } from "./contest.ts";
import { personaOf } from "./deck.ts";
import { DeckerTest, hackingPoolLeft } from "./decker-test.ts";
import { personaHit, victimOf, type Attacker } from "./harm.ts";
import { fights, iceRating, nodeIn, stanceOf } from "./host.ts";
import { matrixProcedure } from "./procedure.ts";
import { utilityRating } from "./run.ts";
import { personaAnswer, TYPICAL_PERSONA } from "./typical.ts";
import { matrixStep, matrixText, refuseInMatrix } from "./words.ts";

interface IceTerms extends Terms {
  ice: Attacker;
}

const AT_A_PERSONA = { over: 0, under: null, against: "persona" } as const;

export const iceAttack = matrixProcedure<IceTerms>({
  plan(setting) {
    const { character, subject, targets, form } = setting;
    const host = character.host ?? refuseInMatrix("noIce");
    const ice = host.ice.find(({ id }) => id === subject) ?? refuseInMatrix("noIce");
    if (!fights(ice) || stanceOf(ice, host) === "crashed") form.refuse("sr2Matrix.cannotFight");
    if (targets.length > 1) form.refuse("oneOpponent");

    const test = new TestBuilder(setting, ratedAt(matrixText("iceRating"), ice.rating), []);
    const strain = iceRating(ice, host) - ice.rating;
    test.modifiers.add({ id: "alert", label: matrixText("modifier.alertAndLoad"), on: "dice", value: strain });
    test.addChosen("adjustment", "dice", askAdjustment(form, "extraDice"));
    test.addChosen("adjustment", "target", askAdjustment(form, "extraTarget"));
    const terms = { ...AT_A_PERSONA, target: test.modifiers.total("target"), ice: { id: ice.id, kind: ice.kind } };
    const action = test.plan(terms, []);
    // The decker learns its kind. The name that a GM gave it may say too much.
    return {
      title: matrixText("iceAttack"),
      subtitle: nodeIn(host, ice.node)?.name,
      notes: [matrixText(`ice.${ice.kind}`)],
      knownTo: "response",
      bouts: [{ action, opponent: targets[0]?.party ?? null }],
    };
  },

  respond(character, _action, form, rules) {
    const { decker } = character;
    const intruder = decker?.run && { ...decker, run: decker.run };
    const mpcp = intruder?.deck.mpcp ?? 0;
    const test = new DeckerTest({ character, form, rules }, ratedAt(matrixText("mpcp"), mpcp), ["resistance"]);
    // Whoever has left the Matrix since has no persona to hit.
    if (!intruder) return test.finish({});
    test.addLine("node", "target", intruder.run.node.rating);
    test.addLine("shield", "dice", utilityRating(intruder, "shield"));
    test.askPool(mpcp);
    const { hardening } = intruder.deck;
    const terms = { bod: personaOf(intruder.deck).bod, hardening, victim: victimOf(intruder) };
    return test.finish(terms, [{ label: matrixText("hardening"), value: hardening }]);
  },

  canAnswer: (character, isHost) => !isHost && (!character || Boolean(character.decker?.run)),

  automaticChoices: (character) => ({ pool: Math.min(hackingPoolLeft(character), character.decker?.deck.mpcp ?? 0) }),

  sequel({ terms: { ice, over }, grade, lead, bout, rules }) {
    const { victim } = bout.response?.terms ?? {};
    const roused: Effect = { side: "action", item: ice.id, amounts: { roused: 1 } };
    if (!victim) return { effects: [roused], result: { text: matrixText("result.nobodyThere"), tone: "neutral" } };
    const hardening = matrixStep("hardening", { count: over }, ["response"]);
    if (grade !== "won") {
      const effects: Effect[] = [roused, { side: "response", item: victim.deck, amounts: {} }];
      return { effects, steps: [hardening], result: { text: matrixText("result.noDamage"), tone: "neutral" } };
    }
    const hit = personaHit({ by: ice, victim, boxes: lead - over, side: "response" }, bout, rules);
    return { ...hit, steps: [hardening, ...(hit.steps ?? [])], effects: [roused, ...(hit.effects ?? [])] };
  },

  bare(form, rules) {
    const { iceDice, ...persona } = askNumbers(form, { iceDice: 6, ...TYPICAL_PERSONA });
    const terms: IceTerms = { ...AT_A_PERSONA, target: 0, ice: { id: "", kind: "killer" } };
    return { ...bareMatchup(iceDice, terms, rules), response: personaAnswer(persona, rules) };
  },
});
