import { refuse } from "../engine/core/text.ts";
import { explainingRefusals } from "../platform/notices.ts";
import { worldRuleset } from "../platform/rules.ts";
import { typedInChat } from "../platform/versions.ts";

const COMMAND = /^\/sr(?:\s+(?<rest>.*))?$/is;

/** `6 4`, `6d6 vs 4` or just `6`, and after a `#` what it is for. */
const TEST = /^(?<dice>\d+)(?:d6?)?(?:(?:\s+|\s*(?:vs\.?|tn|@|>=)\s*)(?<target>\d+))?\s*(?:#\s*(?<title>.*))?$/is;

async function rollTyped(typed: string): Promise<void> {
  const { rollBareTest } = await import("../actions/roll.ts");
  await rollBareTest(worldRuleset(), { ...(TEST.exec(typed)?.groups ?? refuse("command", { typed })) });
}

export function registerChatCommand(): void {
  Hooks.on("chatMessage", (_log, message) => {
    const command = COMMAND.exec(typedInChat(message).trim());
    if (command) void explainingRefusals(() => rollTyped(command.groups?.rest ?? ""));
    // False claims the command, and must come at once.
    return command === null;
  });
}
