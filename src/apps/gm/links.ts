// Test, damage and healing links in journals, notes and chat: how they are drawn, and what a click does.
import type { Choices } from "../../engine/core/form.ts";
import { readDirectLink, readTestLink } from "../../engine/core/gm/links.ts";
import { Refusal, refuse } from "../../engine/core/text.ts";
import { gmRulesOf, loadPlaybooks } from "../../engine/rulesets.ts";
import { selectedTokens } from "../../actions/chosen.ts";
import { draftAsked, playersCharacters, readTest } from "../../actions/requests.ts";
import { rollDrafts } from "../../actions/roll.ts";
import type { Someone } from "../../documents/parties.ts";
import { say, translate } from "../../platform/language.ts";
import { explainingRefusals } from "../../platform/notices.ts";
import { worldRuleset } from "../../platform/rules.ts";
import { hidesNumbers, openAskedRoll } from "./asked-roll.ts";
import { askForDirect, askForTest } from "./orders.ts";

interface Link {
  icon: string;
  label: string;
  /** `title` is the link's own label, if its writer gave one. */
  open(title?: string): Promise<unknown>;
}

/** A player's selected token, else their assigned character, else their only one. */
function ownCharacter(): Someone {
  const owned = playersCharacters(worldRuleset()).filter(({ isOwner }) => isOwner);
  return (
    selectedTokens()[0] ??
    game.user.character ??
    (owned.length === 1 ? owned[0] : undefined) ??
    refuse("selectYourToken")
  );
}

function testLink(text: string): Link {
  const ruleset = worldRuleset();
  const { subject, choices, mode: rollMode } = readTestLink(text, gmRulesOf(ruleset));
  const test = readTest(ruleset, subject, { choices, rollMode });
  const isSecret = rollMode !== undefined && hidesNumbers(test);
  const terms = isSecret || Object.keys(choices).length === 0 ? [] : test.terms;
  return {
    icon: rollMode === "blind" ? "fa-eye-slash" : "fa-dice",
    label: [test.label, ...terms].map(say).join(" · "),
    open(title) {
      if (game.user.isGM) return askForTest({ ...choices, subject: test.subject, rollMode, title });
      const who = ownCharacter();
      const roll = (chosen: Choices): Promise<unknown> => rollDrafts([draftAsked(test, who, chosen)], "test", rollMode);
      return openAskedRoll({ ...test, mode: rollMode ?? "public" }, who, roll);
    },
  };
}

/** Throws a refusal that names whatever cannot be read. */
function readLink(word: string, text: string): Link {
  if (word === "test") return testLink(text);
  const kind = word === "damage" ? "directDamage" : "directHealing";
  const { choices, label } = readDirectLink(text, kind, gmRulesOf(worldRuleset()));
  return {
    icon: word === "damage" ? "fa-burst" : "fa-kit-medical",
    label: word === "damage" ? say(label) : translate("direct.healLink", { amount: label }),
    open: (title) => askForDirect(kind, { ...choices, title }),
  };
}

function drawn(tag: string, className: string, icon: string, text: string): HTMLElement {
  const innerHTML = `<i class="fa-solid ${icon}" inert></i>`;
  const element = Object.assign(document.createElement(tag), { className, innerHTML });
  element.append(text);
  return element;
}

/** An anchor and not a button, since Foundry disables the buttons of a sheet that its viewer cannot edit. */
export async function drawLink([whole, typedWord = "", text = "", title]: RegExpMatchArray): Promise<HTMLElement> {
  await loadPlaybooks(worldRuleset());
  const word = typedWord.toLowerCase();
  try {
    const { icon, label } = readLink(word, text);
    const link = Object.assign(drawn("a", "sh-link", icon, title || label), { role: "button", tabIndex: 0 });
    Object.assign(link.dataset, { word, text }, title && { title, tooltipText: label });
    return link;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // It may have been meant as a blind test, whose difficulty is in its text.
    const isSecret = word === "test" && !game.user.isGM;
    const explained = isSecret
      ? translate("link.unreadableTest")
      : translate("link.unreadable", { link: whole, cause: error.reason });
    return drawn("span", "sh-link sh-link-broken", "fa-link-slash", explained);
  }
}

/** The link is read again, since the world's rules or characters may have changed since it was drawn. */
export async function followLink({ word = "", text = "", title }: DOMStringMap): Promise<void> {
  await loadPlaybooks(worldRuleset());
  await explainingRefusals(() => readLink(word, text).open(title));
}
