import type { Choices } from "../engine/core/form.ts";
import { Refusal } from "../engine/core/text.ts";
import { aimed } from "../actions/aim.ts";
import { draftRoll, type Draft, type RollRequest } from "../actions/draft.ts";
import { rememberSupposition } from "../platform/suppositions.ts";
import { roll } from "../actions/roll.ts";
import { say } from "../platform/language.ts";
import { explainingRefusals, warn } from "../platform/notices.ts";
import { templatePath } from "../platform/paths.ts";
import {
  renderParts,
  withTemplates,
  type AppOptions,
  type Part,
  type RenderContext,
  type RenderOptions,
} from "./handlebars.ts";
import { changedChoice, fieldView, syncFields } from "./parts/fields.ts";
import { factView, modifiersView, nameOf } from "./parts/numbers.ts";
import { oddsView, type DraftOdds } from "./parts/odds.ts";
import { noteFocus } from "./parts/return-focus.ts";
import { redrawParts } from "./redraw.ts";
import { followTable } from "./table-changes.ts";

/** Anything that can be drafted from choices and then rolled: a test, an attack or an answer to one. */
interface Rollable {
  choices: Choices;
  draft(choices: Choices): Draft;
  roll(choices: Choices): Promise<unknown>;
}

/** Every choice of a roll on the left, and on the right what they add up to. */
export class RollDialog extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    tag: "form",
    classes: ["safehouse", "sh-roll-dialog"],
    position: { width: 680 },
    window: { icon: "fa-solid fa-dice" },
    form: { handler: RollDialog.#onRoll, closeOnSubmit: false },
  };

  static PARTS: Record<string, Part> = {
    choices: { template: templatePath("apps/roll-dialog/choices"), scrollable: [""] },
    modifiers: { template: templatePath("apps/roll-dialog/modifiers"), scrollable: [""] },
    totals: { template: templatePath("apps/roll-dialog/totals"), scrollable: [""] },
    buttons: { template: templatePath("apps/roll-dialog/buttons") },
  };

  declare readonly parts: Record<string, HTMLElement>;
  readonly #rollable: Rollable;
  readonly #returnFocus = noteFocus();
  #choices: Choices;
  #draft: Draft;
  #odds: DraftOdds;
  #rolling = false;

  /** Throws a refusal when there is nothing to roll. */
  constructor(rollable: Rollable) {
    super({});
    this.#rollable = rollable;
    this.#choices = { ...rollable.choices };
    this.#draft = rollable.draft(this.#choices);
    this.#odds = this.#forecast();
  }

  override get title(): string {
    const { by, title } = this.#draft;
    return by ? `${by.name}: ${say(title)}` : say(title);
  }

  protected override async _prepareContext(): Promise<RenderContext> {
    const { bouts, fields, notes, buys, refusal } = this.#draft;
    const fieldsOf = (bout?: number): object[] => fields.filter((field) => field.bout === bout).map(fieldView);
    const context = {
      rootId: this.id,
      fields: fieldsOf(undefined),
      oddsFields: this.#odds.fields.map(fieldView),
      bouts: bouts.map(({ action, opponent }, index) => ({
        name: opponent && nameOf(opponent),
        fields: fieldsOf(index),
        groups: modifiersView(action.modifiers),
        facts: action.facts.map(factView),
        odds: buys ? undefined : this.#odds.odds[index],
      })),
      buys: buys && say(buys),
      notes: notes.map(say),
      refusal: refusal && say(refusal),
    };
    return context as RenderContext;
  }

  /** Most changes of choice alter a few numbers, and the rest need not be laid out again. */
  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    if ("choices" in result) super._replaceHTML(result, content, options);
    else redrawParts(this.parts, result);
  }

  protected override async _onFirstRender(): Promise<void> {
    // Our own messages name the cause better than the browser's.
    this.element.setAttribute("novalidate", "");
    this.element.addEventListener("input", (event) => this.#onInput(event));
    followTable(this, () => this.#redraft());
    this.addEventListener("close", this.#returnFocus);
  }

  #onInput(event: Event): void {
    const { dataset, checked } = event.target as HTMLInputElement;
    if (dataset.modifier !== undefined) {
      const others = [this.#choices.off ?? []]
        .flat()
        .map(String)
        .filter((id) => id !== dataset.modifier);
      this.#choices.off = checked ? others : [...others, dataset.modifier];
    }
    const change = changedChoice(event) ?? {};
    Object.assign(this.#choices, change);
    if (this.#odds.fields.some(({ id }) => id in change)) void rememberSupposition(change);
    void this.#redraft();
  }

  #forecast(): DraftOdds {
    return oddsView(this.#draft, this.#choices, { redraft: (choices) => this.#rollable.draft(choices) });
  }

  /** What the choices part is drawn from, apart from the values in it. */
  get #layout(): string {
    const fields = [...this.#draft.fields, ...this.#odds.fields];
    const shapes = fields.map((field) => [
      field.id,
      "options" in field && field.options,
      "nudge" in field && field.nudge && field.max,
    ]);
    return JSON.stringify([shapes, this.#draft.bouts.map(({ opponent }) => opponent)]);
  }

  /** Forgets a choice that is no longer offered, as after a change of rules. */
  #draftWithOffered(): Draft {
    const draft = this.#rollable.draft(this.#choices);
    const stale = draft.fields.filter(
      ({ id, kind, value }) => kind === "select" && (this.#choices[id] ?? value) !== value,
    );
    for (const { id } of stale) this.#choices[id] = undefined;
    return stale.length > 0 ? this.#rollable.draft(this.#choices) : draft;
  }

  async #redraft(): Promise<void> {
    if (this.#rolling || !this.rendered) return;
    const before = this.#layout;
    try {
      this.#draft = this.#draftWithOffered();
      this.#odds = this.#forecast();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The weapon or the attack is gone, and the dialog with it.
      warn(error.reason);
      await this.close();
      return;
    }
    syncFields(this.element, this.#draft.fields);
    await renderParts(this, [...(this.#layout === before ? [] : ["choices"]), "modifiers", "totals"]);
  }

  static async #onRoll(this: RollDialog): Promise<void> {
    if (this.#rolling) return;
    this.#rolling = true;
    try {
      if ((await explainingRefusals(() => this.#rollable.roll(this.#choices))) !== null) await this.close();
    } finally {
      this.#rolling = false;
    }
  }
}

export async function openRollDialog(asked: RollRequest): Promise<void> {
  const request = await aimed(asked);
  await new RollDialog({
    choices: request.choices ?? {},
    draft: (choices) => draftRoll({ ...request, choices }),
    roll: (choices) => roll({ ...request, choices }),
  }).render({ force: true });
}
