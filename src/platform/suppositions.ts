import type { Choices } from "../engine/core/form.ts";
import { SYSTEM_ID } from "./paths.ts";

declare global {
  interface SettingConfig {
    "sr-safehouse.suppositions": Choices;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "safehouse.suppositionsChanged": () => void;
    }
  }
}

/** The typical defender is remembered for each browser, so that weapon rows and dialogs agree. */
export function registerSuppositions(): void {
  const onChange = (): void => void Hooks.callAll("safehouse.suppositionsChanged");
  game.settings.register(SYSTEM_ID, "suppositions", {
    scope: "client",
    config: false,
    type: Object,
    default: {},
    onChange,
  });
}

export async function rememberSupposition(change: Choices): Promise<void> {
  await game.settings.set(SYSTEM_ID, "suppositions", { ...game.settings.get(SYSTEM_ID, "suppositions"), ...change });
}
