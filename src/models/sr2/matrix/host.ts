// A host, and the IC that it carries as items.
import { keysOf } from "../../../engine/core/options.ts";
import type { Account, Amounts } from "../../../engine/core/ledger.ts";
import type { RuleBook } from "../../../engine/core/rules.ts";
import type { Clock } from "../../../engine/core/ruleset.ts";
import type { Sr2Character } from "../../../engine/sr2/character.ts";
import { sr2 } from "../../../engine/sr2/index.ts";
import { deckLoad } from "../../../engine/sr2/matrix/deck.ts";
import {
  COLOURS,
  ICE_SHADES,
  NODE_KINDS,
  type Host,
  type HostNode,
  type Ice,
  type IceKind,
} from "../../../engine/sr2/matrix/host.ts";
import { asIce } from "../../../engine/sr2/matrix/pace.ts";
import { rulesInForce } from "../../../platform/rules.ts";
import { ledgerField, type LedgerField, type Payer } from "../../ledger.ts";
import { characterSchema, Sr2CharacterModel, type CharacterSchema } from "../character.ts";
import { Sr2ItemModel } from "../items.ts";
import { landOnCounts, MATRIX_LABELS } from "./deck.ts";
import { decksIn } from "./decker.ts";
import * as field from "../../fields.ts";

const ICE_COUNTS = ["roused", "damage", "slowed"] as const;

type IceSchema = Record<(typeof ICE_COUNTS)[number] | "rating", field.NumberField> & {
  description: field.HtmlField;
  iceKind: field.ChoiceField<IceKind>;
  shifting: field.FlagField;
  dormant: field.FlagField;
  node: field.TextField;
  ledger: LedgerField;
};

export class IceModel extends Sr2ItemModel<IceSchema> implements Payer {
  static override LOCALIZATION_PREFIXES = MATRIX_LABELS;

  static override defineSchema(): IceSchema {
    return {
      description: field.html(),
      iceKind: field.choice(keysOf(ICE_SHADES), "sr2.matrix.ice"),
      rating: field.whole(4, { min: 1 }),
      shifting: field.flag(),
      dormant: field.flag(),
      node: field.text(),
      ...field.each(ICE_COUNTS, () => field.whole()),
      ledger: ledgerField(),
    };
  }

  get ice(): Ice {
    const { parent, iceKind: kind, rating, shifting, dormant, node, roused, damage, slowed } = this;
    return { id: parent.id ?? "", kind, rating, shifting, dormant, node, roused, damage, slowed };
  }

  get account(): Account {
    const { ledger, roused, damage, slowed } = this;
    return { ledger, stock: { roused, damage, slowed }, land: landOnCounts };
  }

  storing({ roused = 0, damage = 0, slowed = 0 }: Amounts): Record<string, unknown> {
    return { roused, damage, slowed };
  }
}

export class HostModel extends Sr2CharacterModel {
  declare nodes: HostNode[];
  declare alarms: number;
  /** Deckers know its address, and are offered it on their sheets. */
  declare listed: boolean;

  static override defineSchema(): CharacterSchema {
    const node = field.group({
      id: field.text(),
      name: field.text(),
      kind: field.choice(NODE_KINDS, "sr2.matrix.node"),
      colour: field.choice(keysOf(COLOURS), "sr2.matrix.colour", "green"),
      rating: field.whole(4, { min: 1 }),
      links: field.list(field.text()),
      entry: field.flag(),
      contents: field.text(),
    });
    const own = { nodes: field.list(node), alarms: field.whole(), listed: field.flag() };
    return { ...characterSchema(0), ...own };
  }

  /** Deckers jack into the world's actor, and would never reach a token's copy of it. */
  get isHost(): boolean {
    return true;
  }

  get host(): Host {
    const { parent, nodes, alarms } = this;
    return {
      party: { uuid: parent.uuid, token: null, name: parent.name, img: parent.img ?? "", hidden: false },
      nodes,
      alarms,
      ice: this.owned(IceModel).map(({ ice }) => ice),
      visitors: decksIn(this).map(({ run, deck }) => ({ node: run.node, load: deckLoad(deck) })),
    };
  }

  /** It acts only through its IC. */
  override character(clock: Clock, rules?: RuleBook): Sr2Character {
    return { ...super.character(clock, rules), host: this.host, canAct: false };
  }

  part(id: string, clock: Clock): Sr2Character {
    const [character, { host }] = [this.character(clock), this];
    const ice = host.ice.find((one) => one.id === id);
    return ice ? asIce(character, host, ice, rulesInForce(sr2)) : character;
  }

  override get account(): Account {
    return { ledger: this.ledger, stock: { alarms: this.alarms }, land: landOnCounts };
  }

  override storing({ alarms = 0 }: Amounts): Record<string, unknown> {
    return { alarms };
  }
}
