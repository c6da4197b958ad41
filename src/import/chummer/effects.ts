// A save lists what each item does as "improvements", and a data file as a `bonus`. Both become our bonuses.
import type { Bonus } from "../../engine/core/gear.ts";
import type { BonusStat, Trait } from "../../engine/sr4/gear.ts";
import { evaluate } from "../formula.ts";
import { wholeOf } from "../lenient.ts";
import type { Unread } from "../shape.ts";
import { leave } from "../unread.ts";
import { nodesAt, textOf, type XmlNode } from "../xml.ts";
import { ATTRIBUTE_CODES, flagOf, nameOf, ratingOf } from "./entry.ts";
import { skillKeyOf } from "./skills.ts";

export interface Grant {
  traits: Trait[];
  bonuses: Bonus<BonusStat>[];
}

export interface Effects {
  /** What an entry does, if the file says. It is handed out once, so that nothing counts twice. */
  claim(node: XmlNode): Grant | undefined;
}

interface Improvement {
  /** In lower case. */
  kind: string;
  /** The attribute or skill. */
  subject: string;
  value: number;
  /** Of the improvements to one thing that share this label, only the best counts. */
  unique?: string;
  except?: string;
}

const STATS = new Map<string, BonusStat>([
  ["initiative", "initiative"],
  ["initiativepass", "passes"],
  ["initiativepassadd", "passes"],
  ["ballisticarmor", "ballistic"],
  ["impactarmor", "impact"],
  ["reach", "reach"],
]);

const TRAITS = new Map<string, Trait>([
  ["smartlink", "smartlink"],
  ["initiativepass", "reflexes"],
  ["unarmeddvphysical", "killingHands"],
]);

const TESTS = new Map([
  ["damageresistance", "resistance"],
  ["drainresistance", "drain"],
  ["composure", "composure"],
  ["judgeintentions", "judgeIntentions"],
  ["memory", "memory"],
  ["liftandcarry", "lifting"],
]);

/** The field by which an improvement picks several of the file's own skills. */
const SKILL_FIELDS = new Map([
  ["skillgroup", "skillgroup"],
  ["skillcategory", "skillcategory"],
  ["skillattribute", "attribute"],
]);

/** Chummer's own bookkeeping, and what the system works out for itself. */
const NEEDLESS =
  /^(text|specialtab|restricted|sensitive|armorenc|notoriety|skillsoftaccess|matrixinit|free|nuyen|\w+esscost)/;

/** Undefined for a kind of improvement that we have no bonus for. */
function bonusesOf(improvement: Improvement, skills: readonly XmlNode[]): Grant["bonuses"] | undefined {
  const { kind, subject, value, except = "" } = improvement;
  const dice = (tests: string): Bonus<BonusStat> => ({ stat: "dice", value, tests });
  const stat = kind === "attribute" ? ATTRIBUTE_CODES.get(subject.slice(0, 3)) : STATS.get(kind);
  const tests = kind === "skill" ? skillKeyOf(subject) : TESTS.get(kind);
  const field = SKILL_FIELDS.get(kind);
  if (stat) return [{ stat, value, tests: "all" }];
  if (tests) return [dice(tests)];
  const fitting = field ? skills.filter((skill) => textOf(skill, field) === subject) : [];
  const names = fitting.map((skill) => textOf(skill, "name")).filter((name) => !except.includes(name));
  const keys = new Set(names.flatMap((name) => skillKeyOf(name) ?? []));
  return keys.size > 0 ? [...keys].map(dice) : undefined;
}

/** Adds an improvement to what its source grants. False if it does something that we cannot automate. */
function grant(into: Grant, improvement: Improvement, skills: readonly XmlNode[]): boolean {
  const { kind, value } = improvement;
  const trait = TRAITS.get(kind);
  if (trait) into.traits.push(trait);
  if (NEEDLESS.test(kind) || (kind === "attribute" && value === 0)) return true;
  const bonuses = bonusesOf(improvement, skills);
  if (value !== 0) into.bonuses.push(...(bonuses ?? []));
  return bonuses !== undefined || trait !== undefined;
}

type Listed = Improvement & { source: string; origin: string; label: string };

function listed(node: XmlNode): Listed {
  const kind = textOf(node, "improvementttype").toLowerCase();
  const figure = (field: string): number => wholeOf(textOf(node, field), -99, 99) ?? 0;
  return {
    kind,
    subject: textOf(node, "improvedname"),
    value: kind === "attribute" ? figure("aug") * figure("rating") : figure("val"),
    unique: textOf(node, "unique"),
    except: textOf(node, "exclude"),
    source: textOf(node, "sourcename"),
    label: textOf(node, "improvementttype").replace(/(?<=[a-z])(?=[A-Z])/g, " "),
    origin: textOf(node, "improvementsource"),
  };
}

/** The best `precedence0` shuts out all else. Failing that, those with `precedence1` add up and shut out the rest. */
function stacking(rivals: readonly Listed[]): Listed[] {
  const best = new Map<string | undefined, Listed>();
  for (const one of rivals) if (one.value > (best.get(one.unique)?.value ?? -Infinity)) best.set(one.unique, one);
  const first = best.get("precedence0");
  if (first) return [first];
  if (best.has("precedence1")) return rivals.filter(({ unique }) => unique === "precedence1");
  return rivals.filter((one) => !one.unique || best.get(one.unique) === one);
}

function grouped(improvements: readonly Listed[], by: (improvement: Listed) => string): Map<string, Listed[]> {
  const groups = new Map<string, Listed[]>(improvements.map((one) => [by(one), []]));
  for (const one of improvements) groups.get(by(one))?.push(one);
  return groups;
}

/** The improvements of a save, by the item that each comes from. */
export class Improvements implements Effects {
  readonly #bySource: Map<string, Listed[]>;
  readonly #counting: Set<Listed>;
  readonly #skills: XmlNode[];
  readonly #unread: Unread[];

  /** `skipped` are the origins whose effects the system works out for itself. */
  constructor(character: XmlNode, skipped: readonly string[], unread: Unread[]) {
    const all = nodesAt(character, "improvements/improvement")
      .filter((node) => flagOf(node, "enabled", true))
      .map(listed)
      .filter(({ origin }) => !skipped.includes(origin));
    const rivals = grouped(all, ({ kind, subject }) => `${kind} ${subject}`);
    this.#counting = new Set([...rivals.values()].flatMap(stacking));
    this.#bySource = grouped(all, ({ source }) => source);
    this.#skills = nodesAt(character, "skills/skill");
    this.#unread = unread;
  }

  #take(source: string, name: string): Grant | undefined {
    const improvements = this.#bySource.get(source) ?? [];
    this.#bySource.delete(source);
    const granted: Grant = { traits: [], bonuses: [] };
    for (const one of improvements) {
      if (grant(granted, this.#counting.has(one) ? one : { ...one, value: 0 }, this.#skills)) continue;
      const words = [one.label, one.subject, one.value || ""].filter(Boolean).join(" ");
      leave({ unread: this.#unread }, "bonus", name, words);
    }
    // One that is shut out by a rival must not get its bonus back from the compendium.
    const isShutOut = improvements.some((one) => one.value !== 0 && !this.#counting.has(one));
    return isShutOut || granted.bonuses.length + granted.traits.length > 0 ? granted : undefined;
  }

  claim(node: XmlNode): Grant | undefined {
    const name = nameOf(node);
    return this.#take(textOf(node, "guid") || name, name);
  }

  /** What no item has claimed, such as a custom improvement, named for where it came from. */
  rest(): (Grant & { name: string })[] {
    return [...this.#bySource].flatMap(([source, [first]]) => {
      const name = source === "" || /^[\da-f-]{36}$/i.test(source) ? (first?.origin ?? "") : source;
      const granted = this.#take(source, name);
      return granted?.bonuses.length ? { ...granted, name } : [];
    });
  }
}

function improvementsIn(bonus: XmlNode, rating: number): Improvement[] {
  const figure = (text: string): number => wholeOf(evaluate(text, { rating }), -99, 99) ?? 0;
  const subject = textOf(bonus, "name");
  const value = figure(textOf(bonus, "val", "bonus") || bonus.text);
  if (bonus.name !== "armor") return [{ kind: bonus.name.replace(/^specific/, ""), subject, value }];
  return [
    { kind: "ballisticarmor", subject, value: figure(textOf(bonus, "b")) },
    { kind: "impactarmor", subject, value: figure(textOf(bonus, "i")) },
  ];
}

/** The `bonus` of each entry in a data file. */
export function bonusElements(unread: Unread[]): Effects {
  return {
    claim(node) {
      const granted: Grant = { traits: [], bonuses: [] };
      const given = nodesAt(node, "bonus").flatMap(({ children }) => children);
      const improvements = given.flatMap((bonus) => improvementsIn(bonus, Math.max(1, ratingOf(node))));
      const missed = improvements.filter((one) => !grant(granted, one, []) && one.kind !== "selecttext");
      if (missed.length > 0) leave({ unread }, "bonus", nameOf(node), missed.map(({ kind }) => kind).join(", "));
      return granted.bonuses.length + granted.traits.length > 0 ? granted : undefined;
    },
  };
}
