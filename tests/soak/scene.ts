// A few exchanges under one ruleset, between a rest and an audit.
import type { Table } from "../support/launch-table.ts";
import { charges, discrepancies, totals } from "./audit.ts";
import type { Chance } from "./chance.ts";
import type { Mishap } from "./mishaps.ts";
import * as inPage from "./page.ts";
import type { Players } from "./players.ts";

const FIRE_MODES = { sr2: ["", "", "BF"], sr4: [""], uni: ["", "", "burst"] };

/** The house rules that change how wounds are stored. They hold for a whole scene, so that its wounds add up. */
export const WOUND_RULES = { sr2: ["damage.hitLocation", "track"], sr4: ["sr4.damage", "proportional"] };

export class Scene {
  readonly table: Table;
  readonly players: Players;
  readonly chance: Chance;
  readonly ruleset: string;
  readonly #count: (what: string, amount?: number) => void;
  /** Who fights whom, by the id of their card. */
  readonly #cards = new Map<string, { action: string; response: string }>();
  /** Deleting a card heals nobody, so it counts as it last stood. */
  readonly #deleted = [];
  #opening = [];
  #inCombat = false;
  #houseWounds = false;

  constructor({ table, players, chance, count }, ruleset: string) {
    this.table = table;
    this.players = players;
    this.chance = chance;
    this.ruleset = ruleset;
    this.#count = count;
  }

  async open(inCombat: boolean, houseWounds: boolean): Promise<void> {
    const { chance, players, ruleset } = this;
    this.#inCombat = inCombat;
    this.#houseWounds = houseWounds;
    const [rule, option] = WOUND_RULES[ruleset] ?? [];
    const woundRule = rule && [rule, houseWounds ? option : "book"];
    if (rule && houseWounds) this.#count(`scenes with ${rule}`);
    await players.gm.evaluate(inPage.setScene, { ruleset, inCombat, npcsResist: !chance.oneIn(3), woundRule });
    await this.table.settle();
    this.#opening = await players.gm.evaluate(inPage.readSheets, houseWounds);
  }

  /** Gives the number of attacks that were posted: none if it was refused, and perhaps two for a double click. */
  async exchange(arm: string, mishap: Mishap | undefined): Promise<number> {
    const attack = await this.#declare(arm);
    if (!attack) return 0;
    await mishap?.before?.(this);
    const posted = await this.#attack(attack);
    const [card] = posted;
    if (card) {
      this.#count(`attacks by ${attack.arm}`, posted.length);
      await mishap?.during?.(this, card);
      await this.answer(card);
      await mishap?.after?.(this, card);
      for (const one of posted) await this.answer(one);
      for (let more = this.chance.below(3); more > 0; more--) await this.#revise();
    }
    await this.payUp();
    if (this.#inCombat) await this.#stepTracker();
    return posted.length;
  }

  /** Rolls what the card awaits. Now and then the GM clicks at the same moment as the player. */
  async answer(card: string): Promise<void> {
    if (!this.#cards.has(card)) return;
    const [witness] = this.players.present;
    for (const { bout, slot, fighter } of await witness.evaluate(inPage.readAwaited, card)) {
      const pages = [this.players.of(fighter), this.chance.oneIn(8) && this.players.anyGm()].filter(Boolean);
      const args = [{ bout, slot, choices: { pool: this.chance.pick([0, 0, 1, 2]) } }];
      await Promise.all(pages.map((page) => this.#call(page, { name: "resist", card, args })));
    }
  }

  /** Lets every write land, and presses Apply now wherever a failed one has left it on a card. */
  async payUp(): Promise<void> {
    await this.table.calm();
    const pressed = await this.players.gm.evaluate(inPage.press, { cards: [...this.#cards.keys()], action: "pay" });
    this.#count("Apply now", pressed);
    if (pressed > 0) await this.table.settle();
  }

  async deleteCard(card: string): Promise<void> {
    await this.payUp();
    this.#deleted.push(...(await this.players.gm.evaluate(inPage.readCards, [card])));
    await this.players.anyGm().evaluate(async (id) => void (await game.messages.get(id).delete()), card);
    this.#cards.delete(card);
  }

  /** Where any user's sheets disagree with the cards. */
  async audit(): Promise<string[]> {
    await this.table.calm();
    const { gm, present } = this.players;
    const cards = [...this.#deleted, ...(await gm.evaluate(inPage.readCards, [...this.#cards.keys()]))];
    const books = { cards, purchases: await gm.evaluate(inPage.readPurchases) };
    const views = await Promise.all(present.map((page) => page.evaluate(inPage.readSheets, this.#houseWounds)));
    const wrong = views.flatMap((sheets) => discrepancies(books, this.#opening, sheets));
    for (const [key, amount] of Object.entries(totals(charges(books))))
      this.#count(`audited ${key.split(" ")[0]}`, amount);
    this.#count("audited drain", charges(books).filter(({ slot }) => slot?.startsWith("drain")).length);
    this.#count("tracker purchases", books.purchases.length);
    return [...new Set(wrong)];
  }

  /** With that kind of arm, if anyone who is still standing has one. */
  async #declare(wanted: string) {
    const { chance, ruleset } = this;
    const fighters = await this.players.gm.evaluate(inPage.readFighters);
    const holding = (kind) => fighters.filter(({ canAct, arms }) => canAct && arms[kind].length > 0);
    const arm = [wanted, "gun", "blade"].find((kind) => holding(kind).length > 0);
    if (!arm) return undefined;
    const attacker = holding(arm).find(({ isActing }) => isActing) ?? chance.pick(holding(arm));
    const target = chance.pick(fighters.filter((other) => other !== attacker));
    const [pool, mode] = [chance.below(3), arm === "gun" ? chance.pick(FIRE_MODES[ruleset]) : ""];
    const choices = arm === "spell" ? { castingPool: pool, drainPool: chance.below(2) } : { pool, mode };
    return { by: attacker.name, at: target.name, arm, weapon: chance.pick(attacker.arms[arm]), choices };
  }

  /** The log is read for new cards, since an attack whose payment fails has still been posted. */
  async #attack(attack): Promise<string[]> {
    const page = this.players.of(attack.by);
    const readLog = () => game.messages.filter(({ type }) => type === "card").map(({ id }) => id);
    const earlier = await page.evaluate(readLog);
    await this.#call(page, { attack });
    const posted = (await page.evaluate(readLog)).filter((id) => !earlier.includes(id));
    for (const id of posted) this.#cards.set(id, { action: attack.by, response: attack.at });
    return posted;
  }

  #call(page, request) {
    return page.evaluate(inPage.call, { ...request, times: this.#clicks() });
  }

  #clicks(): number {
    if (!this.chance.oneIn(6)) return 1;
    this.#count("double clicks");
    return 2;
  }

  /** Second thoughts about a card, most often the latest. Those of two people may cross on their way. */
  async #revise(): Promise<void> {
    const { chance, players } = this;
    const cards = [...this.#cards.keys()];
    const card = chance.oneIn(3) ? chance.pick(cards) : cards.at(-1);
    if (!card) return;
    const { action, response } = this.#cards.get(card);
    const spendLuck = async (fighter) => {
      const [page, roll] = [players.of(fighter), chance.below(100)];
      const offers = await page.evaluate(inPage.luckOnOffer, card);
      const { use, ...place } = offers[roll % offers.length] ?? {};
      if (use) await this.#call(page, { name: "spendLuck", card, args: [use, place] });
    };
    const undo = () => this.#call(players.anyGm(), { name: "undoWound", card, args: [] });
    const press = (action, on) => players.anyGm().evaluate(inPage.press, { cards: on, action, times: this.#clicks() });
    const takeBack = (page) => this.#call(page, { name: "takeBack", card, args: [] });
    const thoughts = [
      () => spendLuck(action),
      () => spendLuck(response),
      () => Promise.all([spendLuck(action), spendLuck(response)]),
      () => Promise.all([spendLuck(response), undo()]),
      undo,
      () => press("redo", cards),
      () => press(chance.pick(["undoSlot", "redoSlot"]), [card]),
      () => takeBack(chance.oneIn(2) ? players.anyGm() : players.of(action)),
    ];
    await chance.pick(thoughts)();
    await this.answer(card);
  }

  async #stepTracker(): Promise<void> {
    const { chance, players, table } = this;
    if (chance.oneIn(3)) {
      const request = { name: chance.pick(["player1", "player2"]), move: chance.pick(["actFirst", "moreActions"]) };
      await players.of(request.name).evaluate(inPage.askTracker, request);
      await table.settle();
    }
    const step = chance.oneIn(8) ? "previousTurn" : "nextTurn";
    await players.gm.evaluate(async (name) => void (await game.combat[name]()), step);
    await Promise.all(players.present.map((page) => page.evaluate(() => practice.idle())));
  }
}
