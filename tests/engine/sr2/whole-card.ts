// Plays a card from its declaration to its last receipt, with no Foundry around it.
import type { Card, Die, Test, TestPlan } from "../../../src/engine/core/card.ts";
import { debtsOf } from "../../../src/engine/core/debts.ts";
import { Form, type Choices } from "../../../src/engine/core/form.ts";
import { pay } from "../../../src/engine/core/paying.ts";
import type { Account, Amounts } from "../../../src/engine/core/ledger.ts";
import type { Reply } from "../../../src/engine/core/replies.ts";
import type { RuleBook } from "../../../src/engine/core/rules.ts";
import type { Attempt } from "../../../src/engine/core/ruleset.ts";
import { Exchange, type Place } from "../../../src/engine/exchange.ts";
import { landOnCharacter, landOnPlaces, type Sr2Character } from "../../../src/engine/sr2/character.ts";
import { placesAsStock } from "../../../src/engine/sr2/hit-location.ts";
import { sr2 } from "../../../src/engine/sr2/index.ts";
import { playbookOf } from "../../../src/engine/rulesets.ts";
import { party } from "../support.ts";

const GM = { isGM: true, owns: () => true };

/** A die's faces. Plain dice never roll on. */
export type Dice = (plain: boolean) => Die["faces"];

export interface Opening extends Partial<Pick<Attempt<Sr2Character>, "targets" | "area" | "aboard">> {
  procedure: string;
  subject: string;
  choices?: Choices;
  rules: RuleBook;
  /** By name. The first one acts. */
  cast: Record<string, Sr2Character>;
}

function newAccount(stock: Amounts, land: Account["land"]): Account {
  return { ledger: { receipts: [], closedAt: 0 }, stock, land };
}

function accountOf({ wounds, karma, ratings: { places } }: Sr2Character): Account {
  const stock = { ...wounds, karmaPool: karma.pool, karmaSpent: karma.spent };
  return places ? newAccount({ ...stock, ...placesAsStock(places) }, landOnPlaces) : newAccount(stock, landOnCharacter);
}

export class WholeCard {
  readonly exchange: Exchange;
  readonly refusal: string | undefined;
  readonly #cast: Opening["cast"];
  readonly #accounts = new Map<string, Account>();
  #revision = 0;

  constructor({ procedure, subject, choices = {}, rules, cast, targets = [], ...rest }: Opening, dice: Dice) {
    const [name, character] = Object.entries(cast)[0];
    const form = new Form(choices);
    const plan = playbookOf(sr2).procedures[procedure].plan({ character, subject, targets, form, rules, ...rest });
    const bouts: Card["bouts"] = [];
    for (const { action, ...bout } of [...plan.bouts, ...(plan.bystanders ?? [])]) {
      const test = this.#rolled(action, name, dice);
      bouts.push({ ...bout, action: bout.sharesDice ? { ...test, dice: bouts[0].action.dice } : test });
    }
    const { title, notes } = plan;
    this.exchange = new Exchange({ ruleset: sr2.id, procedure, title, notes, rules: [...rules.choices], bouts });
    this.refusal = form.refusal?.key;
    this.#cast = cast;
    for (const [who, one] of Object.entries(cast)) this.#accounts.set(who, accountOf(one));
  }

  /** Rolls all that is owed, as NPCs would but for `choices`. Returns what any form refused. */
  answerAll(dice: Dice, choices: Choices = {}): string[] {
    const { procedure, rules, card } = this.exchange;
    const due = this.exchange.pending().find(({ optional, party: who }) => !optional && who);
    if (!due) return [];
    const { bout: index, slot, side } = due;
    const [bout, character] = [card.bouts[index], this.#cast[due.party.name]];
    const form = new Form({ ...procedure.automaticChoices?.(character, slot), ...choices });
    const plan =
      slot === "response"
        ? procedure.respond(character, bout.action, form, rules)
        : procedure.followUp(character, slot, bout, form, rules, card.bouts);
    if (form.refusal) return [form.refusal.key];
    this.play({ kind: "respond", bout: index, slot, side, test: this.#rolled(plan, due.party.name, dice) });
    return this.answerAll(dice, choices);
  }

  /** Spends a point of Karma on rolling these dice again. */
  reroll(place: Place, which: number[], dice: Dice): void {
    const rerolls = which.map((die) => ({ die, faces: dice(false) }));
    this.play({ kind: "luck", ...place, use: "reroll", after: 0, cost: { karma: 1 }, rerolls, added: [] });
  }

  play(reply: Reply): void {
    if (!this.exchange.play(reply, GM)) throw new Error(`The card refused a reply of the kind ${reply.kind}.`);
    this.#revision += 1;
    this.settle();
  }

  settle(): void {
    for (const { party: who, name, ...charge } of debtsOf(this.exchange.card, this.exchange.resolve())) {
      const payer = charge.item ? `${who.name}'s ${charge.item}` : who.name;
      const account = this.#accounts.get(payer) ?? newAccount({}, (stock) => stock);
      const bill = { ...charge, key: name, at: 1, revision: this.#revision };
      this.#accounts.set(payer, { ...account, ...pay(account, [bill]) });
    }
  }

  /** Each character's stored numbers that are not 0. */
  stocks(): Record<string, Amounts> {
    const held = (name: string) => Object.entries(this.#accounts.get(name).stock).filter(([, amount]) => amount !== 0);
    return Object.fromEntries(Object.keys(this.#cast).map((name) => [name, Object.fromEntries(held(name))]));
  }

  /** What the receipts of a character or an item come to, by payer. Those who owe nothing are left out. */
  paid(): Record<string, Amounts> {
    const totals: Record<string, Amounts> = {};
    for (const [payer, { ledger }] of this.#accounts) {
      for (const [name, amount] of ledger.receipts.flatMap(({ amounts }) => Object.entries(amounts))) {
        if (amount !== 0) totals[payer] = { ...totals[payer], [name]: (totals[payer]?.[name] ?? 0) + amount };
      }
    }
    return totals;
  }

  #rolled(plan: TestPlan, name: string, dice: Dice): Test {
    const fall = ([group, count]: [string, number]) =>
      Array.from({ length: count }, () => ({ group, faces: dice(plan.dieKinds?.[group] === "d6") }));
    return { ...plan, by: party(name), luck: [], dice: Object.entries(plan.groups).flatMap(fall) };
  }
}

/** Dice that show these faces in turn, and then `rest`. */
export function falling(faces: number[], rest = 2): Dice {
  const left = [...faces];
  return () => [left.shift() ?? rest];
}
