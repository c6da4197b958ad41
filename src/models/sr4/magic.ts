import type { Choices } from "../../engine/core/form.ts";
import { timesOver } from "../../engine/core/gear.ts";
import { hundredths } from "../../engine/core/modifiers.ts";
import { ELEMENTS } from "../../engine/sr4/damage-code.ts";
import { TRACKS } from "../../engine/sr4/damage.ts";
import type { Gear } from "../../engine/sr4/gear.ts";
import type { Power } from "../../engine/sr4/magic/powers.ts";
import {
  RESISTING_ATTRIBUTES,
  SPELL_CATEGORIES,
  SPELL_DURATIONS,
  SPELL_EFFECTS,
  SPELL_FORMS,
  SPELL_RANGES,
  type Spell,
} from "../../engine/sr4/magic/spells.ts";
import { gearOf } from "../equipment.ts";
import * as field from "../fields.ts";
import type { ItemRoll } from "../roles.ts";
import { effectsSchema, Sr4ItemModel, type EffectsSchema } from "./items.ts";

type SpellChoice = "category" | "form" | "range" | "duration" | "effect" | "track" | "element" | "resistedBy";

type SpellSchema = { [Name in SpellChoice]: field.ChoiceField<Spell[Name]> } & {
  description: field.HtmlField;
  drain: field.NumberField;
  bonuses: EffectsSchema["bonuses"];
  choices: field.DataField<Choices>;
};

export class SpellModel extends Sr4ItemModel<SpellSchema> {
  static override LOCALIZATION_PREFIXES = ["SAFEHOUSE.sr4.item", "SAFEHOUSE.sr4.magic.spellItem"];

  static override defineSchema(): SpellSchema {
    return {
      description: field.html(),
      category: field.choice(SPELL_CATEGORIES, "sr4.magic.category"),
      form: field.choice(SPELL_FORMS, "sr4.magic.form"),
      range: field.choice(SPELL_RANGES, "sr4.magic.range"),
      duration: field.choice(SPELL_DURATIONS, "sr4.magic.duration"),
      effect: field.choice(SPELL_EFFECTS, "sr4.magic.effect"),
      track: field.choice(TRACKS, "sr4.combat.track"),
      element: field.choice(["", ...ELEMENTS], "sr4.magic.element"),
      resistedBy: field.choice(["", ...RESISTING_ATTRIBUTES], "sr4.attribute"),
      drain: field.whole(0, {}),
      bonuses: effectsSchema().bonuses,
      choices: field.data<Choices>(),
    };
  }

  override get possession(): Spell {
    const { parent, category, form, range, duration, effect, track, element, resistedBy, drain, bonuses } = this;
    const facts = { category, form, range, duration, effect, track, element, resistedBy, drain, bonuses };
    return { kind: "spell", id: parent.id ?? "", name: parent.name, ...facts };
  }

  get roll(): ItemRoll {
    return { procedure: "spell", subject: this.parent.id ?? "", choices: { ...this.choices } };
  }
}

type PowerSchema = EffectsSchema & {
  description: field.HtmlField;
  equipped: field.FlagField;
  level: field.NumberField;
  cost: field.NumberField;
};

/** An adept power. Its cost and its bonuses are for each level. */
export class PowerModel extends Sr4ItemModel<PowerSchema> {
  static override LOCALIZATION_PREFIXES = ["SAFEHOUSE.sr4.item", "SAFEHOUSE.sr4.magic.powerItem"];

  static override defineSchema(): PowerSchema {
    const levels = { level: field.whole(1, { min: 1 }), cost: field.decimal(0.5) };
    return { ...effectsSchema(), ...levels, description: field.html(), equipped: field.flag(true) };
  }

  get gear(): Gear {
    return { ...gearOf(this), bonuses: timesOver(this.bonuses, this.level) };
  }

  override get inUse(): Gear | undefined {
    return this.equipped ? this.gear : undefined;
  }

  override get possession(): Power {
    const points = hundredths(this.cost * this.level);
    return { kind: "power", id: this.parent.id ?? "", name: this.parent.name, points };
  }
}
