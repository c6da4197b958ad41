import { applyUpdate, listOf } from "../../common/changes.ts";
import type { Data, DocumentName, Operation, Source } from "../../protocol.ts";
import type { Collection } from "../collection.ts";
import { BooleanField, NumberField } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { CONFIG, game } from "../state.ts";
import { forbid, guarded } from "../strict.ts";
import { DialogV2 } from "../ui/api/dialog.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { type DescendantArguments, Document } from "./document.ts";
import { type InitiativeOptions, rollInitiative } from "./initiative.ts";
import type { Scene } from "./scene.ts";
import { EmbeddedField, LinkField, number, type Schema, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { runTurnEvents } from "./turn-events.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

interface TurnEvent {
  round: number;
  turn?: number;
  skipped: boolean;
}

export class Combat extends Document {
  static override documentName: DocumentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";

  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...typed("Combat", "base"),
      scene: new LinkField("Scene"),
      active: new BooleanField(),
      round: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0, initial: null }),
      sort: number(0),
      combatants: new EmbeddedField("Combatant"),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active;
  }

  get settings(): { skipDefeated: boolean } {
    return game.settings.get("core", Combat.CONFIG_SETTING) as { skipDefeated: boolean };
  }

  override get visible(): boolean {
    return true;
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  override $load(source: Data, context?: ModelContext): this {
    this.previous = this.current;
    return super.$load(source, context);
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  /** The sort function is deliberately called without `this`. */
  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    // A turn past the end of the list is read as the start of the next round.
    if (this.turn && this.turn >= this.turns.length) Object.assign(this, { round: this.round + 1, turn: 0 });
    const { round, turn, combatant } = this;
    this.current = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
    this.previous ??= this.current;
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  /** Where the acting combatant, or else the next one left, will sit once this write to the combatants is made. */
  $turnAfter(action: Operation["action"], entries: Source[]): number | undefined {
    if (!this.combatant) return undefined;
    const kept = listOf(this.$stored, "combatants").filter(({ _id }) => entries.every((entry) => entry._id !== _id));
    const source =
      action === "delete"
        ? { ...this.$stored, combatants: kept }
        : applyUpdate("Combat", this.$stored, { combatants: entries });
    const order = new CONFIG.Combat.documentClass(source, { $borrowed: true }).turns.map(({ id }) => id);
    const follow = this.turns.slice(this.turn ?? 0).find(({ id }) => order.includes(id));
    return follow ? order.indexOf(follow.id) : order.length;
  }

  activate(): Promise<Document[]> {
    return Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  getTimeDelta(fromRound: number, _fromTurn: number | null, toRound: number, _toTurn: number | null): number {
    return (Math.max(toRound, 1) - Math.max(fromRound, 1)) * CONFIG.time.roundTime;
  }

  async #moveTo(hook: string, round: number, turn: number | null, direction: 1 | -1): Promise<this> {
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  #firstToAct(from: number): number {
    return this.turns.findIndex(({ isDefeated }, turn) => turn >= from && !(isDefeated && this.settings.skipDefeated));
  }

  startCombat(): Promise<this> {
    return this.#moveTo("combatStart", 1, 0, 1);
  }

  nextTurn(): Promise<this> {
    const turn = this.started ? this.#firstToAct((this.turn ?? -1) + 1) : -1;
    return turn < 0 ? this.nextRound() : this.#moveTo("combatTurn", this.round, turn, 1);
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.#moveTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  nextRound(): Promise<this> {
    const turn = this.turn === null ? null : Math.max(this.#firstToAct(0), 0);
    return this.#moveTo("combatRound", this.round + 1, turn, 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this.#moveTo("combatRound", this.round - 1, this.round > 1 ? Math.max(this.turns.length - 1, 0) : null, -1);
  }

  async endCombat(): Promise<this> {
    const question = {
      window: { title: "End encounter" },
      content: "<p>End this encounter and empty the tracker?</p>",
    };
    if (await DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], options: InitiativeOptions = {}): Promise<this> {
    await rollInitiative(this, [ids].flat(), options);
    return this;
  }

  #unrolled(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      this.#unrolled().map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      this.#unrolled().flatMap(({ id, isNPC }) => (isNPC ? [id] : [])),
      options,
    );
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const { delta } = (options.worldTime ?? {}) as { delta?: number };
    if (delta && game.user.isActiveGM) void game.time.advance(delta);
    if (("round" in changed || "turn" in changed) && options.turnEvents !== false) {
      guarded("Error in a turn event", () => this._manageTurnEvents());
    }
    // Every client asks who is next, to play that player's cue.
    if (this.active && this.started) void this.nextCombatant;
  }

  override _onCreateDescendantDocuments(...[, , combatants]: DescendantArguments): void {
    if (game.user.isActiveGM) for (const combatant of combatants) void this._onEnter(combatant as Combatant);
  }

  override _onDeleteDescendantDocuments(...[, , combatants]: DescendantArguments): void {
    if (game.user.isActiveGM) for (const combatant of combatants) void this._onExit(combatant as Combatant);
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEnter(_combatant: Combatant): Promise<void> {}
  async _onExit(_combatant: Combatant): Promise<void> {}
  async _onEndTurn(_combatant: Combatant, _event: TurnEvent): Promise<void> {}
  async _onEndRound(_event: TurnEvent): Promise<void> {}
  async _onStartRound(_event: TurnEvent): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _event: TurnEvent): Promise<void> {}
}

forbid(Combat.prototype, "Combat", ["getCombatantByToken", "getCombatantByActor"]);
