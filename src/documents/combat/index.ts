import { refuse } from "../../engine/core/text.ts";
import { byTotal, encounterData, rulesetOf, scoreOf, storingScore } from "../../models/combat.ts";
import { explainingRefusals } from "../../platform/notices.ts";
import { Lazy } from "../../platform/lazy.ts";

export const fights = new Lazy(() => import("./workings.ts"));

/**
 * A Foundry round is one Combat Turn. `turns` lists everyone once, by total, and `turn` points at whoever is
 * acting, so it moves up the list again for second and third actions.
 */
export class SafehouseCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Nobody is named in the moment between a client's first encounter and the end of its download. */
  override get nextCombatant(): Combatant.Implementation | undefined {
    if (!fights.isLoaded) return undefined;
    return this.combatants.get(new fights.now.Roster(this).order().next().fight.acting ?? "");
  }

  /** Core's buttons for one, for all and for the NPCs all end here. The tracker shows the dice, so nothing is posted. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const { Roster } = await fights.load();
    const chosen = [ids].flat().filter((id) => this.combatants.get(id)?.isOwner);
    await explainingRefusals(async () => {
      const roster = new Roster(this, { rollingAgain: true });
      roster.requireOneRuleset();
      const scores = await roster.roll(({ id }) => chosen.includes(id), chosen.length === 1);
      if (scores.length > 0) await this.updateEmbeddedDocuments("Combatant", scores.map(storingScore));
      else if (chosen.length === 1) refuse("typeInitiative");
    });
    return this;
  }

  override async startCombat(): Promise<this> {
    return this.started ? this : this.nextRound();
  }

  override async nextRound(): Promise<this> {
    return asGm(this, ({ beginTurn }) => beginTurn(this));
  }

  override async nextTurn(): Promise<this> {
    if (!this.started) return this.nextRound();
    const acting = this.combatants.get(encounterData(this).fight.acting ?? "");
    if (!acting) return asGm(this, ({ takeStep }) => takeStep(this, (order) => order.next()));
    const { step } = encounterData(this);
    await explainingRefusals(async () => (await fights.load()).makeMove(this, acting, "end", step));
    return this;
  }

  override async previousTurn(): Promise<this> {
    return asGm(this, ({ stepBack }) => stepBack(this, () => true));
  }

  override async previousRound(): Promise<this> {
    return asGm(this, ({ stepBack }) => stepBack(this, (round) => round < this.round));
  }

  /** Foundry calls this without `this`. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return byTotal(scoreOf(a), scoreOf(b));
  }
}

async function asGm<Encounter extends Combat>(
  combat: Encounter,
  change: (workings: typeof fights.now) => Promise<void>,
): Promise<Encounter> {
  const { step } = encounterData(combat);
  const workings = await fights.load();
  await explainingRefusals(() =>
    game.user.isGM ? workings.ifStillAt(combat, step, () => change(workings)) : refuse("gmOnly"),
  );
  return combat;
}

export class SafehouseCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  override async rollInitiative(): Promise<this> {
    await this.combat?.rollInitiative(this.id ?? "");
    return this;
  }

  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const own = rulesetOf(this);
    const clashes = own && this.combat?.combatants.some((other) => (rulesetOf(other) ?? own) !== own);
    if (!clashes) return;
    await explainingRefusals(() => refuse("mixedRulesets", { name: this.actor?.name ?? "" }));
    return false;
  }
}
