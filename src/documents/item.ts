import { isCoded } from "../models/roles.ts";
import { admitsImport } from "../platform/format.ts";
import { offeredTypes } from "../platform/rules.ts";
import { iconOfType } from "./artwork.ts";
import { optionsFor } from "./books.ts";

export class SafehouseItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override createDialog(
    ...[data, createOptions, options, ...later]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const offered: object = { types: offeredTypes(game.documentTypes.Item) };
    return super.createDialog(data, createOptions, { ...offered, ...options }, ...later);
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = iconOfType(data?.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }

  /** Updates `system` with changes that a model worked out, whose shape only that model knows. */
  async updateSystem(system: Record<string, unknown>): Promise<void> {
    await this.update({ system } as Item.UpdateData, optionsFor(system));
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!admitsImport(data, this.name)) return false;
    const model: object = this.system;
    if (isCoded(model)) {
      const { system } = this.toObject();
      model.respell(system);
      this.updateSource({ system } as Item.UpdateData);
    }
    return super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!admitsImport(changed, changed.name ?? this.name)) return false;
    const model: object = this.system;
    if (changed.system && isCoded(model)) model.respell(changed.system, model);
    return super._preUpdate(changed, options, user);
  }
}
