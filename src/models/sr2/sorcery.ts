import { keysOf } from "../../engine/core/options.ts";
import type { Choices } from "../../engine/core/form.ts";
import type { Account, Amounts } from "../../engine/core/ledger.ts";
import { phrase } from "../../engine/core/text.ts";
import { MAGIC_KINDS, type MagicKind } from "../../engine/sr2/magic.ts";
import { isHostile } from "../../engine/sr2/sorcery/spells.ts";
import { formatDrain, parseDrain } from "../../engine/sr2/sorcery/drain-code.ts";
import { warn } from "../../platform/notices.ts";
import { ledgerField, type LedgerField, type Payer } from "../ledger.ts";
import type { ItemRoll } from "../roles.ts";
import { equipmentSchema, Sr2ItemModel, type EquipmentSchema } from "./items.ts";
import * as spells from "../../engine/sr2/sorcery/spells.ts";
import * as field from "../fields.ts";

export type AwakeningField = field.GroupField<{
  kind: field.ChoiceField<MagicKind>;
  initiate: field.FlagField;
  grade: field.NumberField;
  lost: field.NumberField;
}>;

export function awakeningField(): AwakeningField {
  const kind = field.choice(MAGIC_KINDS, "sr2.magic.kind");
  return field.group({ kind, initiate: field.flag(), grade: field.whole(), lost: field.whole() });
}

type SpellChoice = "category" | "form" | "range" | "duration" | "effect" | "target" | "resistedBy" | "fetish";

type SpellSchema = { [Name in SpellChoice]: field.ChoiceField<spells.Spell[Name]> } & {
  [Name in "number" | "level" | "force" | "studied" | "perSuccesses"]: field.NumberField;
} & { [Name in "stun" | "exclusive" | "trap"]: field.FlagField } & {
  description: field.HtmlField;
  drain: field.TextField;
  bonuses: EquipmentSchema["bonuses"];
  choices: field.DataField<Choices>;
  ledger: LedgerField;
};

export class SpellModel extends Sr2ItemModel<SpellSchema> implements Payer {
  static override LOCALIZATION_PREFIXES = [...Sr2ItemModel.LOCALIZATION_PREFIXES, "SAFEHOUSE.sr2.magic.spellItem"];

  static override defineSchema(): SpellSchema {
    return {
      description: field.html(),
      category: field.choice(spells.SPELL_CATEGORIES, "sr2.magic.category"),
      form: field.choice(spells.SPELL_FORMS, "sr2.magic.form"),
      range: field.choice(spells.SPELL_RANGES, "sr2.magic.range"),
      duration: field.choice(spells.SPELL_DURATIONS, "sr2.magic.duration"),
      effect: field.choice(spells.SPELL_EFFECTS, "sr2.magic.effect"),
      target: field.choice(spells.SPELL_TARGETS, "sr2.magic.target"),
      number: field.whole(4, { min: 2 }),
      resistedBy: field.choice(["", ...spells.RESISTING], "sr2.attribute"),
      level: field.whole(1, { min: 1, max: 4 }),
      stun: field.flag(),
      drain: field.text("(F/2)M"),
      force: field.whole(1),
      studied: field.whole(),
      exclusive: field.flag(),
      fetish: field.choice(keysOf(spells.FETISHES), "sr2.magic.fetish"),
      trap: field.flag(),
      bonuses: equipmentSchema().bonuses,
      perSuccesses: field.whole(),
      choices: field.data<Choices>(),
      ledger: ledgerField(),
    };
  }

  get spell(): spells.Spell {
    const { parent, category, form, range, duration, effect, target, number, resistedBy, level, stun } = this;
    const { drain, force, studied, exclusive, fetish, trap, bonuses, perSuccesses } = this;
    return {
      id: parent.id ?? "",
      name: parent.name,
      category,
      form,
      range,
      duration,
      effect,
      target,
      number,
      resistedBy,
      level,
      stun,
      drain,
      force,
      studied,
      exclusive,
      fetish,
      trap,
      bonuses,
      perSuccesses,
    };
  }

  get roll(): ItemRoll {
    const procedure = isHostile(this.spell) ? "spell" : "friendlySpell";
    return { procedure, subject: this.parent.id ?? "", choices: { ...this.choices } };
  }

  get account(): Account {
    const land = (stock: Amounts, { studied = 0 }: Amounts): Amounts => ({
      studied: Math.max(stock.studied ?? 0, studied),
    });
    return { ledger: this.ledger, stock: { studied: this.studied }, land };
  }

  storing({ studied }: Amounts): Record<string, unknown> {
    return { studied };
  }

  /** Stores a drain code in its usual spelling. An unreadable one is left out, and the rest of the update stands. */
  protected override async _preUpdate({ system }: { system?: { drain?: string } }): Promise<void> {
    const typed = system?.drain;
    if (!system || typed === undefined || typed === this.drain) return;
    const code = parseDrain(typed);
    system.drain = code ? formatDrain(code) : this.drain;
    if (!code) warn(phrase("refusal.drainCode", { typed }));
  }
}
