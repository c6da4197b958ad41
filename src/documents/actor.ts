import type { Character, Clock } from "../engine/core/ruleset.ts";
import { refuse } from "../engine/core/text.ts";
import { forgetWorldActors } from "../models/world-actors.ts";
import { clockOfActor } from "../models/combat.ts";
import { crewedModel, keepSeats } from "../models/crew.ts";
import { isCharacterModel, type CharacterModel } from "../models/roles.ts";
import { admitsImport } from "../platform/format.ts";
import { SYSTEM_ID } from "../platform/paths.ts";
import { offeredTypes } from "../platform/rules.ts";
import { DOWN } from "../platform/statuses.ts";
import { iconOfType } from "./artwork.ts";
import { optionsFor } from "./books.ts";
import { changesOwners, recordFormerOwners, recordOwners } from "./ownership.ts";

/** The condition that an actor's statuses last showed. Without it, a status that a GM set by hand would not stay. */
const SHOWN = `flags.${SYSTEM_ID}.shownCondition`;

/** It names its actor, since copies and unlinked tokens inherit flags. */
type Shown = Record<"uuid" | "condition", string>;

/** An actor without that flag is taken to show the condition in which this page first found them. */
const shownConditions = new WeakMap<object, string>();

/** Foundry may build an unlinked token's actor anew. */
function holderOf(actor: Actor): object {
  return actor.token ?? actor;
}

function storedShown(actor: Actor): string | undefined {
  const shown = foundry.utils.getProperty(actor, SHOWN) as Shown | undefined;
  return shown?.uuid === actor.uuid ? shown.condition : undefined;
}

function storingShown({ uuid }: Actor, condition: string): object {
  return { [SHOWN]: { uuid, condition } };
}

export class SafehouseActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override createDialog(
    ...[data, createOptions, options, ...later]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    const offered: object = { types: offeredTypes(game.documentTypes.Actor) };
    return super.createDialog(data, createOptions, { ...offered, ...options }, ...later);
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = iconOfType(data?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  /** False for a type that a module added, which our rules know nothing of. */
  get isCharacter(): boolean {
    return isCharacterModel(this.system);
  }

  get model(): CharacterModel {
    const system: object = this.system;
    return isCharacterModel(system) ? system : refuse("notACharacter", { name: this.name });
  }

  get clock(): Clock {
    return clockOfActor(this);
  }

  /** The actor as the rules see it at this moment. */
  get character(): Character {
    return this.model.character(this.clock);
  }

  /** Whether the condition has changed since the statuses last showed it. */
  get hasUnshownCondition(): boolean {
    return this.isCharacter && (this.model.condition ?? "") !== shownConditions.get(holderOf(this));
  }

  override prepareData(): void {
    super.prepareData();
    if (!this.isCharacter) return;
    shownConditions.set(
      holderOf(this),
      storedShown(this) ?? shownConditions.get(holderOf(this)) ?? this.model.condition ?? "",
    );
  }

  /** Updates `system` with changes that a model worked out, whose shape only that model knows. */
  async updateSystem(system: Record<string, unknown>): Promise<void> {
    // The first payment stores the flag, so that a reload cannot hide a status that is still to be written.
    const isFirst = "ledger" in system && storedShown(this) === undefined;
    const flag = isFirst && storingShown(this, shownConditions.get(holderOf(this)) ?? "");
    await this.update({ system, ...flag } as Actor.UpdateData, optionsFor(system));
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const changes = this.isCharacter ? this.model.settingBar(attribute, value, isDelta) : undefined;
    if (!changes) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await this.updateSystem(changes);
    return this;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!admitsImport(data, this.name) || (await super._preCreate(data, options, user)) === false) return false;
    // A copy or an import comes with its own token settings.
    if (!this.isCharacter || data.prototypeToken?.actorLink !== undefined) return;
    const { OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
    const runner = { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } };
    // A vehicle has one track.
    const bars = { displayBars: OWNER, ...(crewedModel(this) && { bar2: { attribute: null } }) };
    const { isNpc, isHost: actorLink = false } = this.model;
    this.updateSource({ prototypeToken: { ...bars, displayName: HOVER, ...(isNpc ? { actorLink } : runner) } });
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!admitsImport(changed, changed.name ?? this.name)) return false;
    if (!this.pack && changesOwners(changed)) {
      await keepSeats(this);
      recordOwners(this, changed as { flags?: object });
    }
    return super._preUpdate(changed, options, user);
  }

  protected override async _preDelete(
    options: Actor.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!this.pack) await recordFormerOwners(this);
    return super._preDelete(options, user);
  }

  protected override _onCreate(
    data: Actor.CreateData,
    options: Actor.Database.OnCreateOperation,
    userId: string,
  ): void {
    forgetWorldActors();
    super._onCreate(data, options, userId);
  }

  protected override _onDelete(options: Actor.Database.OnDeleteOperation, userId: string): void {
    forgetWorldActors();
    super._onDelete(options, userId);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    if ("type" in changed) forgetWorldActors();
    super._onUpdate(changed, options, userId);
    if (userId === game.user.id && this.hasUnshownCondition) void showCondition(this);
  }
}

// One change at a time, so that a wound and its quick undo cannot leave the wrong status behind.
const showing = new foundry.utils.Semaphore(1);

/** Gives an actor the status that their condition monitors call for, and takes the others off, unless that is done. */
export async function showCondition(actor: SafehouseActor): Promise<void> {
  await showing.add(async () => {
    if (!actor.hasUnshownCondition) return;
    const { condition = "" } = actor.model;
    for (const status of DOWN) {
      const active = status === condition;
      if (actor.statuses.has(status) !== active) await actor.toggleStatusEffect(status, { active, overlay: true });
    }
    await actor.update(storingShown(actor, condition));
  });
}
