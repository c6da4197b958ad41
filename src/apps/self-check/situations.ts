// Rolls that need a state which only play brings about. Each gets actors of its own, so no other roll feels it.
import type { Held } from "../../engine/core/lasting.ts";
import { POWERS } from "../../engine/sr2/conjuring/powers.ts";
import { markOf } from "../../engine/sr2/matrix/run.ts";
import type { RollRequest } from "../../actions/draft.ts";
import { jackIn } from "../../actions/sr2/matrix.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import { partyOf } from "../../documents/parties.ts";
import { deckOf } from "../../models/sr2/matrix/deck.ts";
import { typeName } from "../sheets/layouts.ts";
import { fail } from "./checklist.ts";
import { placeTwins, startFight } from "./fight.ts";
import { makeActor } from "./props.ts";

type Roller = Pick<RollRequest, "who"> & Partial<RollRequest>;
type Situation = (cast: readonly SafehouseActor[]) => Promise<Roller>;

function blank(type: string, system: object = {}, items: object[] = []): Promise<SafehouseActor> {
  return makeActor({ name: typeName("Actor", type), type, system, items });
}

function item(type: string, system: object): object {
  return { name: typeName("Item", type), type, system };
}

function firstItemOf({ items }: SafehouseActor): string {
  return String(items.contents[0]?.id);
}

/** A copy of the last of the cast who has such an item, which is a ready-made runner if any has. */
function ownerOf(cast: readonly SafehouseActor[], type: string): Promise<SafehouseActor> {
  const owner = cast.findLast((actor) => actor.type.endsWith("Runner") && actor.items.some((one) => one.type === type));
  return makeActor((owner ?? fail("missing", { what: type })).toObject());
}

function alone(type: string, system: object, subject = ""): Situation {
  return async () => ({ who: await blank(type, system), subject });
}

async function alienated(): Promise<Roller> {
  const [who, spirit] = [await blank("sr2Runner"), await blank("sr2Spirit", { kind: "forest" })];
  const [on, bonuses] = [partyOf({ actor: who, token: null }), [POWERS.alienation(4)]];
  const lasting: Held[] = [{ key: "alienation", name: spirit.name, by: spirit.uuid, on, bonuses, upkeep: [] }];
  await spirit.updateSystem({ ledger: { lasting } });
  return { who };
}

/** A decker in a host of one node, with the IC that guards it. */
async function jackedIn(cast: readonly SafehouseActor[], ...ice: string[]): Promise<[SafehouseActor, SafehouseActor]> {
  const node = { id: "gate", name: "SAN", kind: "san", entry: true };
  const guards = ice.map((iceKind) => item("sr2Ice", { iceKind, node: node.id }));
  const [decker, host] = [await ownerOf(cast, "sr2Deck"), await blank("sr2Host", { nodes: [node] }, guards)];
  await jackIn(decker, host);
  return [decker, host];
}

async function heldByBlackIce(cast: readonly SafehouseActor[]): Promise<Roller> {
  const [who, host] = await jackedIn(cast, "black");
  const deck = deckOf(who) ?? fail("missing", { what: "sr2Deck" });
  await deck.parent.updateSystem(deck.storing({ ...deck.counts, [markOf("held", firstItemOf(host))]: 1, owed: 1 }));
  return { who };
}

const sr2: Record<string, Situation> = {
  spiritPower: alone("sr2Spirit", { kind: "forest", manifest: true }, "confusion"),
  flame: alone("sr2Spirit", { kind: "fire", manifest: true }),
  aidSorcery: alone("sr2Spirit", { kind: "fire", bond: { services: 1 } }),
  alienatedMove: alienated,
  hangTough: heldByBlackIce,
  jackOut: heldByBlackIce,
  matrixPerception: async (cast) => ({ who: (await jackedIn(cast, "access"))[0] }),
  systemOperation: async (cast) => ({ who: (await jackedIn(cast))[0], subject: "lockOut" }),

  async runUtility(cast) {
    const [who] = await jackedIn(cast, "killer");
    const attack = who.items.find(({ system }) => foundry.utils.getProperty(system, "does") === "attack");
    return { who, subject: String(attack?.id) };
  },

  async iceAttack(cast) {
    const [decker, who] = await jackedIn(cast, "killer");
    return { who, subject: firstItemOf(who), targets: [decker] };
  },
};

/** Whoever has an item of the first type, with a servant of the second. */
function served(sign: string, servant: string): Situation {
  return async (cast) => {
    const who = await ownerOf(cast, sign);
    await blank(servant, { bond: { summoner: who.uuid, services: 1 } });
    return { who };
  };
}

const sr4: Record<string, Situation> = {
  bleed: alone("sr4Runner", { wounds: { physical: 11 } }),
  bind: served("sr4Spell", "sr4Spirit"),
  register: served("sr4ComplexForm", "sr4Sprite"),
  spiritAttack: alone("sr4Spirit", { kind: "fire", materialised: true }, "elementalAttack"),
  jackOut: alone("sr4Runner", { attributes: { resonance: 3 }, link: { mode: "hot", jammed: 1 } }),

  async fullDefence() {
    const tokens = await placeTwins(await blank("sr4Runner"));
    await startFight(tokens);
    return { who: tokens[0] ?? fail("notMade", { what: "Token" }) };
  },
};

const uni: Record<string, Situation> = {
  async device() {
    const who = await blank("uniRunner", {}, [item("uniGear", { rating: 3 })]);
    return { who, subject: firstItemOf(who) };
  },
};

/** By ruleset and procedure. */
export const SITUATIONS: Record<string, Record<string, Situation>> = { sr2, sr4, uni };
