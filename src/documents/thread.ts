import type { Card, Outcome, Party } from "../engine/core/card.ts";
import { debtsOf } from "../engine/core/debts.ts";
import type { Bill } from "../engine/core/ledger.ts";
import { applyReply, mayPost, type Reply, type Sender } from "../engine/core/replies.ts";
import { Exchange } from "../engine/exchange.ts";
import { BARE_TEST, loadPlaybooks, rulesetNamed } from "../engine/rulesets.ts";
import { CardModel, ReplyModel } from "../models/messages.ts";
import type { SafehouseMessage } from "./chat-message.ts";
import { mayActFor } from "./parties.ts";

/** Who wrote a step, and when. The server vouches for this much, and not for the content. */
type Author = Pick<SafehouseMessage, "authorId" | "isByGm" | "writtenAt">;

function thisUser(): Author {
  return { authorId: game.user.id ?? "", isByGm: game.user.isGM, writtenAt: Infinity };
}

function rootOf(
  cardOrReply: SafehouseMessage | undefined,
): { message: SafehouseMessage; model: CardModel } | undefined {
  const message = cardOrReply?.cardId ? game.messages.get(cardOrReply.cardId) : cardOrReply;
  const model: unknown = message?.system;
  return message && model instanceof CardModel ? { message, model } : undefined;
}

/** A card with its replies played over it: the exchange as it stands. Build a new one after any change. */
export class Thread extends Exchange {
  readonly message: SafehouseMessage;
  /** How many replies have been accepted. */
  revision = 0;
  readonly #posted: Card;
  #recorded: { revision: number; outcomes: Outcome[] };

  private constructor(message: SafehouseMessage, { card, outcomes }: CardModel) {
    super(card);
    this.message = message;
    this.#posted = card;
    this.#recorded = { revision: 0, outcomes };
    for (const written of message.replies) {
      const { system } = written;
      if (!(system instanceof ReplyModel)) continue;
      const accepted = system.replies.filter((reply) => this.accept(reply, written));
      // With a step of its own refused, or none to its name, what a message recorded rests on nothing that counts.
      if (accepted.length > 0 && accepted.length === system.replies.length) this.#recorded = system;
    }
  }

  /** The thread that a card or a reply belongs to; undefined for any other message. */
  static of(message: SafehouseMessage | undefined): Thread | undefined {
    const root = rootOf(message);
    return root && new Thread(root.message, root.model);
  }

  /** The same, for a message whose ruleset this client may not have played yet. */
  static async loaded(message: SafehouseMessage): Promise<Thread | undefined> {
    const root = rootOf(message);
    if (root) await loadPlaybooks(rulesetNamed(root.model.card.ruleset));
    return Thread.of(message);
  }

  /** For drawing: as recorded when the last step was played, unless two steps crossed on their way to the server. */
  get outcomes(): Outcome[] {
    return this.#recorded.revision === this.revision ? this.#recorded.outcomes : this.resolve();
  }

  /** Whether the card's author owned everyone it rolls for. */
  get isGenuine(): boolean {
    const { authorId, isByGm, writtenAt } = this.message;
    if (this.procedure.gmOnly) return isByGm;
    const owns = (party: Party | null): boolean =>
      party ? mayActFor(authorId, party, writtenAt) : this.#posted.procedure === BARE_TEST;
    return mayPost(this.#posted, { isGM: isByGm, owns });
  }

  /** Plays a reply over the card if its author may make it. This is the one check, for buttons and messages alike. */
  accept(reply: Reply, author = thisUser()): boolean {
    const accepted = this.play(reply, this.#sender(author));
    if (accepted) this.revision += 1;
    return accepted;
  }

  wouldAccept(reply: Reply): boolean {
    return applyReply(this.card, reply, this.#sender(thisUser())) !== undefined;
  }

  /** What the card now asks of everyone on it. Worked out from the dice, never taken from a stored outcome. */
  bills(): { party: Party; bill: Bill }[] {
    const { id, postedAt: at, replies } = this.message;
    // The count alone would fall when a reply is deleted, and the step that replaces it would seem paid already.
    const revision = (replies.at(-1)?.postedAt ?? at) - at + this.revision;
    return debtsOf(this.card, this.resolve()).map(({ party, name, ...charge }) => ({
      party,
      bill: { ...charge, key: `${String(id)}-${name}`, at, revision },
    }));
  }

  #sender({ authorId, isByGm, writtenAt }: Author): Sender {
    const owns = (party: Party | null): boolean =>
      party ? mayActFor(authorId, party, writtenAt) : authorId === this.message.authorId;
    return { isGM: isByGm, owns: (party) => isByGm || owns(party) };
  }
}
