import { keysOf } from "../../engine/core/options.ts";
import { KNOWLEDGE, SKILL_GROUPS, SKILLS, type SkillKey } from "../../engine/sr4/skills.ts";
import { keyNamed, nameKey } from "../lenient.ts";
import type { ImportedItem } from "../shape.ts";
import { leave } from "../unread.ts";
import { nodesAt, textOf, type XmlNode } from "../xml.ts";
import { englishOf, flagOf, ratingOf, type Context } from "./entry.ts";

const BY_NAME = new Map(SKILLS.map((key) => [nameKey(key), key]));

/** Our keys for the exotic skills leave out the last word. */
export function skillKeyOf(name: string): SkillKey | undefined {
  return BY_NAME.get(nameKey(name.replace(/(Exotic (?:Melee|Ranged)) Weapon.*|(Exotic) Vehicle.*/i, "$1$2")));
}

function skillOf(node: XmlNode, context: Context): ImportedItem | [] {
  const [name, rating, spec] = [textOf(node, "name"), ratingOf(node), textOf(node, "spec")];
  const category = englishOf(node, "skillcategory");
  // Chummer counts Flight among the Athletics skills, wings or no.
  if (name === "Flight" && flagOf(node, "grouped")) return [];
  // A language with no rating is a native tongue.
  if (!name || (rating === 0 && category !== "Language")) return [];
  const isKnowledge = flagOf(node, "knowledge");
  const key = isKnowledge ? undefined : skillKeyOf(name);
  if (!isKnowledge && !key) leave(context, context.printed ? "printedSkill" : "skill", name);
  const knowledge = keyNamed(keysOf(KNOWLEDGE), category) ?? "interest";
  // An exotic skill names its weapon where another has its specialisation.
  const isExotic = flagOf(node, "exotic") && spec !== "";
  return {
    name: isExotic ? `${name} (${spec})` : name,
    type: "sr4Skill",
    system: { key: key ?? "", knowledge, rating, specialisation: isExotic ? "" : spec },
  };
}

/** Each skill carries its group's rating. A group that is still whole becomes one item. */
export function skillsOf(character: XmlNode, context: Context): ImportedItem[] {
  const skills = nodesAt(character, "skills/skill");
  const grouped = skills.filter((node) => flagOf(node, "grouped") && ratingOf(node) > 0);
  const groups = keysOf(SKILL_GROUPS).flatMap((group) => {
    const members = grouped.filter((node) => nameKey(englishOf(node, "skillgroup")) === nameKey(group));
    const [first] = members;
    if (!first || members.length < SKILL_GROUPS[group].length) return [];
    const rating = ratingOf(first);
    const item = { name: textOf(first, "skillgroup") || group, type: "sr4SkillGroup", system: { group, rating } };
    return members.every((node) => ratingOf(node) === rating && !textOf(node, "spec")) ? { item, members } : [];
  });
  const inGroups = groups.flatMap(({ members }) => members);
  return [
    ...groups.map(({ item }) => item),
    ...skills.flatMap((node) => (inGroups.includes(node) ? [] : skillOf(node, context))),
  ];
}
