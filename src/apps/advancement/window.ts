// Spending Karma and nuyen, beside the ledger of all that was earned and spent.
import { CURRENCIES, karmaEarned, karmaNameIn, objectionTo } from "../../engine/core/advance.ts";
import type { Aisle, Entry, Funds, Purchase } from "../../engine/core/advance.ts";
import { refuse, type Phrase } from "../../engine/core/text.ts";
import { buildOf, careerRules } from "../../actions/build.ts";
import { buy, entriesOf, fundsOf, mayUndo, undoEntry } from "../../actions/career.ts";
import { careerOf } from "../../models/career.ts";
import { say, translate } from "../../platform/language.ts";
import { templatePath } from "../../platform/paths.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { RunnerWindow } from "../builder/runner-window.ts";
import { onClick } from "../clicks.ts";
import type { AppOptions, Part, RenderContext } from "../handlebars.ts";
import { signed } from "../parts/numbers.ts";
import type { FirstOrLater } from "../sheets/live-sheet.ts";
import { askForInput, mayGoOn } from "../sheets/questions.ts";
import { askForAward } from "./award-dialog.ts";

function inWords(amounts: Partial<Funds>, karma: Phrase, format: (amount: number) => string = say): string {
  return CURRENCIES.flatMap((currency) => {
    const amount = amounts[currency];
    return amount ? translate(`career.${currency}`, { amount: format(amount), karma }) : [];
  }).join(", ");
}

function purchaseView(purchase: Purchase, funds: Funds, karma: Phrase): object {
  const { id, label, working, price, barred } = purchase;
  const refused = Boolean(objectionTo(purchase, funds));
  return { id, label: say(label), working: say(barred ?? working), price: inWords(price, karma), refused };
}

function entryView(entry: Entry, karma: Phrase): object {
  const { id, reason, working, amounts, overruled, undone, at } = entry;
  const date = at > 0 && new Date(at).toLocaleDateString(game.i18n.lang);
  const notes = [date, say(working), overruled && translate("career.overruled"), undone && translate("career.undone")];
  const small = notes.filter(Boolean).join(" · ");
  return { id, reason: say(reason), small, amounts: inWords(amounts, karma, signed), undone, undoable: mayUndo(entry) };
}

/** Null when the question is dismissed. */
async function askToType({ label, asks }: Purchase): Promise<string | null> {
  if (!asks) return "";
  const answer = await askForInput<{ typed: string }>({
    window: { title: translate("career.buy") },
    content: await renderTemplate("apps/advancement/question", { label: say(label), question: say(asks) }),
    ok: { label: translate("career.buy") },
  });
  return answer && answer.typed.trim();
}

async function purchase(window: LedgerWindow, { offer: id }: DOMStringMap): Promise<void> {
  const offer = (): Purchase =>
    window.aisles.flatMap(({ purchases }) => purchases).find((one) => one.id === id) ?? refuse("itemGone");
  const objection = objectionTo(offer(), fundsOf(window.actor), window.karmaName);
  if (!(await mayGoOn(objection, "career.anyway"))) return;
  const typed = await askToType(offer());
  if (typed !== null) await buy(window.actor, offer, { typed, overrule: Boolean(objection) });
}

export class LedgerWindow extends RunnerWindow {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["sh-ledger"],
    actions: {
      buy: onClick(purchase),
      undo: onClick<LedgerWindow>(({ actor }, { entry = "" }) => undoEntry(actor, entry)),
      award: onClick<LedgerWindow>(({ actor }) => askForAward(actor)),
    },
  };

  static PARTS: Record<string, Part> = { ledger: { template: templatePath("apps/advancement/ledger") } };

  override get title(): string {
    return translate("career.ledgerTitle", { name: this.actor.name, karma: this.karmaName });
  }

  get karmaName(): Phrase {
    return karmaNameIn(careerRules(this.actor));
  }

  get aisles(): Aisle[] {
    return careerRules(this.actor).advancement(buildOf(this.actor), this.catalogue);
  }

  protected override async _prepareContext(options: FirstOrLater): Promise<RenderContext> {
    const context = await super._prepareContext(options);
    const { actor, aisles, search, karmaName: karma } = this;
    const [funds, entries] = [fundsOf(actor), entriesOf(actor)];
    const open = aisles.find(({ id }) => id === this.page) ?? aisles[0];
    const lifestyle = translate(`career.lifestyle.${careerOf(actor)?.lifestyle}`);
    const view = {
      name: actor.name,
      search,
      page: open?.id,
      isGM: game.user.isGM,
      tiles: Object.entries({ ...funds, earned: karmaEarned(entries), lifestyle }).map(([key, value]) => ({
        label: translate(`career.tile.${key}`, { karma }),
        value: say(value),
        alarming: Number(value) < 0,
      })),
      pages: aisles.map((aisle) => ({ id: aisle.id, label: say(aisle.label), open: aisle === open })),
      purchases: open?.purchases
        .filter(({ label }) => this.matches(label))
        .map((one) => purchaseView(one, funds, karma)),
      entries: entries.map((entry) => entryView(entry, karma)).reverse(),
    };
    return { ...context, ...view };
  }
}
