// Astral combat is a melee between astral forms.
import type { TestPlan } from "../../core/card.ts";
import { optionsOf } from "../../core/options.ts";
import type { Form } from "../../core/form.ts";
import type { Procedure } from "../../core/ruleset.ts";
import { phrase, type Phrase, type Text } from "../../core/text.ts";
import type { Sr2Character } from "../character.ts";
import { activeFoci } from "../foci/focus.ts";
import type { Guard, Strike } from "../melee/clash.ts";
import { declareMelee, planGuard } from "../melee/declare.ts";
import { melee } from "../melee/index.ts";
import { readyWeapons, UNARMED } from "../melee/arms.ts";
import type { MeleeWeapon } from "../melee/weapons.ts";
import type { Skill } from "../skills.ts";
import { ASTRALLY_ACTIVE, astralPool, isAstrallyActive } from "./planes.ts";

/** What the lines and fields of a melee are called here. */
const ASTRAL_NAMES: Record<string, Phrase> = {
  "sr2.attribute.body": phrase("sr2.attribute.willpower"),
  "sr2.modifier.combatPool": phrase("sr2.astral.pool"),
};

/** Only a weapon focus has an astral edge. */
function astralWeapons(character: Sr2Character, stun: boolean): MeleeWeapon[] {
  const { spirit, meleeWeapons, ratings } = character;
  const track = stun ? " Stun" : "";
  const armed = activeFoci(character).flatMap(({ kind, tiedTo, rating }) => {
    const weapon = meleeWeapons.find(({ id }) => kind === "weapon" && id === tiedTo);
    return weapon ? { ...weapon, damage: `(Str+${Math.floor(rating / 2)})M${track}` } : [];
  });
  const damage = `${Math.max(1, ratings.attributes.charisma)}${spirit ? "M" : "L"}${track}`;
  const hands = { id: UNARMED, name: "", bonuses: [], weaponClass: "fists", reach: 0, specialised: false } as const;
  return [...armed, { ...hands, damage }].map((weapon) => ({ ...weapon, traits: ["astral", "magical"] }));
}

/** Sorcery serves for Unarmed Combat. A spirit fights with its Force. */
function astralSkills({ skills, spirit, name }: Sr2Character): Skill[] {
  const none = { name: "", rating: 0 };
  const narrower = { concentration: { ...none, covers: "" }, specialisation: none };
  const sources = spirit
    ? [{ id: "force", name, rating: spirit.force }]
    : skills.filter(({ key }) => key === "sorcery");
  return [...skills, ...sources.map((skill) => ({ ...skill, ...narrower, key: "unarmedCombat" }))];
}

function astralForm(character: Sr2Character, stun = false): Sr2Character {
  const { ratings, gear, threatRating } = character;
  const { willpower: body, charisma: strength, intelligence: quickness } = ratings.attributes;
  return {
    ...character,
    metatype: "human",
    statuses: character.statuses.filter((status) => status === "surprised"),
    // Of all that is in use, only the burden of sustained spells follows a magician here.
    gear: gear.filter(({ id }) => id.startsWith("upkeep-")),
    skills: astralSkills(character),
    meleeWeapons: astralWeapons(character, stun),
    ratings: {
      ...ratings,
      attributes: { ...ratings.attributes, body, strength, quickness },
      limbs: [],
      combatPool: threatRating > 0 ? 0 : astralPool(ratings),
      protection: { ballistic: 0, impact: 0, dermal: false },
    },
  };
}

function askForm(character: Sr2Character, form: Form): Sr2Character {
  const tracks = optionsOf("sr2.track", ["physical", "stun"]);
  return astralForm(character, form.select("astralDamage", tracks, { initial: "physical" }) === "stun");
}

function renamed<Terms>(test: TestPlan<Terms>): TestPlan<Terms> {
  const nameFor = (label: Text): Text => (typeof label === "string" ? label : (ASTRAL_NAMES[label.key] ?? label));
  return { ...test, modifiers: test.modifiers.map((line) => ({ ...line, label: nameFor(line.label) })) };
}

export const astralCombat: Procedure<Sr2Character, Strike, Guard> = {
  ...melee,

  plan(attempt) {
    const { character, targets, form } = attempt;
    if (!isAstrallyActive(character)) form.refuse("sr2NotAstral", { name: character.name });
    if (targets.some(({ statuses }) => !statuses.includes(ASTRALLY_ACTIVE))) form.refuse("noAstralPresence");
    const fighter = askForm(character, form);
    const plan = declareMelee({ ...attempt, character: fighter, subject: readyWeapons(fighter)[0].id });
    const bouts = plan.bouts.map((bout) => ({ ...bout, action: renamed(bout.action) }));
    return { ...plan, subtitle: phrase("sr2.astral.combat"), bouts };
  },

  respond: (character, action, form, rules) => renamed(planGuard(askForm(character, form), action, form, rules)),

  followUp(character, slot, bout, form, rules) {
    return renamed(melee.followUp?.(astralForm(character), slot, bout, form, rules) as TestPlan);
  },

  automaticChoices: (character, slot) => melee.automaticChoices?.(astralForm(character), slot) ?? {},
};
