// What goes wrong during an exchange.
import { RULESETS } from "../../src/engine/rulesets.ts";
import { SEATS } from "../../tools/table/protocol.ts";
import { WOUND_RULES, type Scene } from "./scene.ts";

export interface Mishap {
  /** How many of every 200 exchanges it befalls. Joining is slow, so leaving is rare. */
  share: number;
  before?(scene: Scene): unknown;
  /** Straight after the attack is posted, while others are still answering and paying for it. */
  during?(scene: Scene, card: string): unknown;
  after?(scene: Scene, card: string): unknown;
}

function someWrite({ chance }: Scene) {
  return { documentName: chance.pick(["Actor", "Actor", "Item", "ChatMessage", "ActiveEffect"]) };
}

function delay(scene: Scene): void {
  scene.table.delayNextWrite(someWrite(scene), 50 + scene.chance.below(250));
}

function fail(scene: Scene): void {
  scene.table.failNextWrite(someWrite(scene));
}

async function changeRule({ chance, players, ruleset }: Scene): Promise<void> {
  const { rules } = RULESETS.find(({ id }) => id === ruleset);
  const ofFights = rules.filter(({ id }) => /^(dice|combat|armour|melee|grenade|sr4|uni)\./.test(id));
  const { id, options } = chance.pick(ofFights.filter((rule) => rule.id !== WOUND_RULES[ruleset]?.[0]));
  const choice = [id, chance.pick(Object.keys(options))];
  await players.gm.evaluate(async ([rule, option]) => void (await game.system.api.rules.set(rule, option)), choice);
}

async function deleteToken(scene: Scene): Promise<void> {
  await scene.table.calm();
  await scene.players.gm.evaluate(async () => void (await game.scenes.current.tokens.getName("npc2")?.delete()));
}

/** The card goes back to awaiting its defence. */
async function deleteReplies(scene: Scene, card: string): Promise<void> {
  await scene.payUp();
  await scene.players.anyGm().evaluate(async (id) => {
    const replies = game.messages.filter(({ system }) => system.cardId === id);
    await ChatMessage.deleteDocuments(replies.map((reply) => reply.id));
  }, card);
  await scene.table.settle();
}

export const MISHAPS: Record<string, Mishap> = {
  "delayed write": { share: 30, before: delay, during: delay, after: delay },
  "failed write": { share: 10, before: fail },
  "failed later write": { share: 10, during: fail, after: fail },
  "rule change": { share: 16, during: changeRule },
  "deleted token": { share: 5, during: deleteToken },
  "deleted card": { share: 6, during: (scene, card) => scene.deleteCard(card) },
  "deleted replies": { share: 6, after: deleteReplies },
  reload: { share: 3, before: delay, during: ({ players, chance }) => players.reload(chance.pick(SEATS)) },
  "player leaves": {
    share: 1,
    before: delay,
    during: ({ players, chance }) => players.leave(chance.pick(["player1", "player2"])),
  },
  "GM leaves": { share: 2, before: delay, during: ({ players }) => players.leave("gm") },
  "both GMs leave": {
    share: 1,
    async during(scene, card) {
      await Promise.all([scene.players.leave("gm"), scene.players.leave("assistant")]);
      await scene.answer(card);
      await scene.players.join("assistant");
    },
  },
};
