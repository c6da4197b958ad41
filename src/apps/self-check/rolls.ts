// Finds, among what the props' sheets offer, one roll of each kind that the rules allow.
import type { Ruleset } from "../../engine/core/ruleset.ts";
import { phrase, Refusal, type Phrase } from "../../engine/core/text.ts";
import { draftRoll, type RollRequest } from "../../actions/draft.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import { rollOfItem } from "../../models/roles.ts";
import { actorLayout } from "../sheets/layouts.ts";
import { stagingOf } from "./staging.ts";

function offeredBy(who: SafehouseActor): RollRequest[] {
  const { buttons = [], spending = [], tabs, ratings } = actorLayout(who);
  const tests = ratings.flatMap(({ rows }) => rows.map(({ subject }) => ({ procedure: "test", subject })));
  const offers = [
    ...tests,
    ...buttons,
    ...spending,
    ...tabs.flatMap(({ overview }) => overview?.buttons ?? []),
    ...who.items.contents.flatMap((item) => rollOfItem(item) ?? []),
  ];
  return offers.map((offer) => ({ ...offer, who }));
}

/** What the sheets offer, and then each runner's bare try, since some rolls are offered only by the tracker or a card. */
export function offersOf({ id }: Ruleset, procedure: string, cast: readonly SafehouseActor[]): RollRequest[] {
  const runners = cast.filter(({ type }) => type === `${id}Runner`);
  const listed = cast.flatMap(offeredBy).filter((offer) => offer.procedure === procedure);
  return [...listed, ...runners.map((who) => ({ who, procedure, subject: "" }))];
}

/** The request with any house rule that bars it overruled, or else why it is still refused. */
function allowed(request: RollRequest): RollRequest | Phrase {
  try {
    const { refusal, fields } = draftRoll(request);
    if (!refusal) return request;
    const gate = fields.find(({ id }) => id.startsWith("overrule-") && !request.choices?.[id]);
    return gate ? allowed({ ...request, choices: { ...request.choices, [gate.id]: true } }) : refusal;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

/** A roll that nothing refuses, with a target if it takes one. Failing that, the reason against the likeliest. */
export function findRoll(
  ruleset: Ruleset,
  offers: readonly RollRequest[],
  cast: readonly SafehouseActor[],
): RollRequest | Phrase {
  let first: Phrase | undefined;
  for (const offer of offers) {
    const others = cast.filter((actor) => actor !== offer.who).map((actor) => [actor]);
    for (const targets of offer.targets ? [offer.targets] : [...others, []]) {
      const choices = { ...stagingOf(ruleset).choices, ...offer.choices };
      // Blind dice are never asked for by hand.
      const found = allowed({ ...offer, choices, targets, rollMode: "blind" });
      if ("who" in found) return found;
      first ??= found;
    }
  }
  return first ?? phrase("refusal.nobodyToRoll");
}
