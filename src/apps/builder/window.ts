// Guided creation. It keeps nothing of its own: every change is stored on the runner at once.
import { phrase, refuse } from "../../engine/core/text.ts";
import { addItems, building, reviewOf } from "../../actions/build.ts";
import { finish } from "../../actions/career.ts";
import { careerOf } from "../../models/career.ts";
import { translate } from "../../platform/language.ts";
import { inform } from "../../platform/notices.ts";
import { templatePath } from "../../platform/paths.ts";
import { onClick } from "../clicks.ts";
import type { AppOptions, Part, RenderContext } from "../handlebars.ts";
import { itemAt, rowOf } from "../sheets/actor-actions.ts";
import { typeName } from "../sheets/layouts.ts";
import { saveInput } from "../sheets/events.ts";
import type { FirstOrLater, FormConfig } from "../sheets/live-sheet.ts";
import { askToConfirm } from "../sheets/questions.ts";
import { inTurn, saveValue } from "../sheets/saving.ts";
import { RunnerWindow } from "./runner-window.ts";
import { builderView } from "./view.ts";

async function take({ actor, catalogue }: Builder, { entry }: DOMStringMap): Promise<void> {
  const chosen = catalogue.find(({ id }) => id === entry) ?? refuse("itemGone");
  await inTurn(() => building(actor, () => addItems(actor, [chosen])));
}

async function putBack({ actor }: Builder, { item = "" }: DOMStringMap): Promise<void> {
  await inTurn(() => building(actor, async () => actor.items.get(item)?.delete()));
}

async function finishRunner({ actor }: Builder): Promise<void> {
  const { problems, budgets } = reviewOf(actor);
  const unspent = budgets.find(({ lapses, spent, total }) => lapses && spent < total);
  const title = phrase("career.finish");
  // Only a GM can reopen a finished runner, so points are not given up by a slip.
  if (problems.length === 0 && unspent) {
    const question = phrase("career.unspent", { label: unspent.label, left: unspent.total - unspent.spent });
    if (!(await askToConfirm(title, question))) return;
  }
  await finish(actor);
  inform(phrase("career.ready", { name: actor.name }));
}

export class Builder extends RunnerWindow {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["sh-builder"],
    actions: { take: onClick(take), putBack: onClick(putBack), finish: onClick(finishRunner) },
  };

  static PARTS: Record<string, Part> = { builder: { template: templatePath("apps/builder/builder") } };

  override get title(): string {
    return translate("career.builderTitle", { name: this.actor.name });
  }

  protected override get isWanted(): boolean {
    return super.isWanted && !careerOf(this.actor)?.finished;
  }

  protected override async _prepareContext(options: FirstOrLater): Promise<RenderContext> {
    const context = await super._prepareContext(options);
    const offered = this.catalogue.filter(({ name, type }) => this.matches(`${name} ${typeName("Item", type)}`));
    return { ...context, ...{ search: this.search }, ...builderView(this.actor, this.page, offered) };
  }

  protected override _onChangeForm(_config: FormConfig, event: Event): void {
    const input = event.target as HTMLInputElement;
    const { path } = input.dataset;
    const { actor } = this;
    if (!path) return;
    void saveInput(this, input, (value) =>
      building(actor, () => saveValue(rowOf(input) ? itemAt(actor, input) : actor, path, value)),
    );
  }
}
