// The plain text that goes into a bug report. It names no user, and nothing of the GM's own but invalid ids.
import { worldFormat } from "../../platform/format.ts";
import { translate } from "../../platform/language.ts";
import { tableRules } from "../../platform/rules.ts";
import type { Result } from "./checklist.ts";

export function tally(results: readonly Result[]): string {
  const count = (wanted: Result["verdict"]): number => results.filter(({ verdict }) => verdict === wanted).length;
  return translate("selfCheck.tally", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

function surroundings(): string[] {
  const { ruleset, choices } = tableRules();
  const listed = (names: string[]): string => names.join(", ") || translate("selfCheck.report.none");
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const rules = choices.map(({ rule, option }) => `${rule}=${option}`);
  return [
    translate("selfCheck.report.system", { version: game.system.version, format: worldFormat() }),
    translate("selfCheck.report.foundry", { version: game.version, language: game.i18n.lang }),
    translate("selfCheck.report.browser", { browser: navigator.userAgent }),
    translate("selfCheck.report.modules", { modules: listed(modules) }),
    translate("selfCheck.report.rules", { ruleset, rules: listed(rules) }),
  ];
}

function section(verdict: "failed" | "skipped", results: readonly Result[]): string[] {
  const lines = results
    .filter((result) => result.verdict === verdict)
    .flatMap(({ area, name, causes }) => [
      `- ${area}, ${name}`,
      ...causes.map((cause) => cause.replace(/^/gm, "    ")),
    ]);
  return lines.length > 0 ? [translate(`selfCheck.report.${verdict}`), ...lines] : [];
}

export function reportOn(results: readonly Result[]): string {
  const areas = [...new Set(results.map(({ area }) => area))];
  const paragraphs = [
    [translate("selfCheck.report.title"), tally(results)],
    section("failed", results),
    areas.map((area) => `${area}: ${tally(results.filter((result) => result.area === area))}`),
    section("skipped", results),
    surroundings(),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}
