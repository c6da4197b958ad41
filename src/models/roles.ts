// What the shared code asks of any ruleset's models.
import type { Choices } from "../engine/core/form.ts";
import type { RuleBook } from "../engine/core/rules.ts";
import type { Character, Clock, Ruleset } from "../engine/core/ruleset.ts";
import type { Payer } from "./ledger.ts";

export interface CharacterModel extends Payer {
  readonly ruleset: Ruleset;
  readonly isNpc: boolean;
  /** A Matrix host has no body to hurt, and all its tokens are the one computer, so they are linked. */
  readonly isHost?: boolean;
  /** A sprite or an agent. Its token may stand on a scene, but nothing that fills an area reaches it. */
  readonly isSoftware?: boolean;
  /** The status that the condition monitors call for. */
  readonly condition: string | undefined;
  /** What anyone who aims at them can tell, beside their statuses. */
  readonly signs?: readonly string[];
  /** The lab passes `rules`. A model whose ratings depend on a rule then derives them under those. */
  character(clock: Clock, rules?: RuleBook): Character;
  /** For an actor whose parts each take their own turn, as a host's IC does. */
  part?(id: string, clock: Clock): Character;
  /** The `system` update for a number typed into a token bar, or undefined for a bar that is not ours. */
  settingBar(bar: string, value: number, isDelta: boolean): Record<string, unknown> | undefined;
  /** The `system` update that refreshes Karma or Edge between scenes. */
  readonly refreshingLuck: Record<string, unknown>;
}

export function isCharacterModel(system: object): system is CharacterModel {
  return "settingBar" in system;
}

/** What clicking an item rolls. */
export interface ItemRoll {
  procedure: string;
  subject: string;
  /** The choices that a weapon keeps on its row. With these it fires at once; without, it asks. */
  choices?: Choices;
}

export function rollOfItem(item: Item.Implementation): ItemRoll | undefined {
  const system: object = item.system;
  return "roll" in system ? (system.roll as ItemRoll) : undefined;
}

/** An item with codes that people type, such as damage. */
interface Coded {
  /** Gives the codes in `typed` their one spelling. One that cannot be read is named, and gives way to the `stored` one. */
  respell(typed: object, stored?: object): void;
}

export function isCoded(system: object): system is Coded {
  return "respell" in system;
}
