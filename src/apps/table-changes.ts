/** Everything that can change what a roll would be: gear and wounds, positions, targets, the light, the rules. */
const HOOKS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "canvasReady",
  "updateScene",
  "createToken",
  "updateToken",
  "deleteToken",
  "targetToken",
  "safehouse.settingsChanged",
  "safehouse.suppositionsChanged",
] as const;

const COMBAT_HOOKS = ["updateCombat", "deleteCombat", "createCombatant", "deleteCombatant"] as const;

export interface TableWatch {
  /** Drops the call that is waiting, for a window that is reading the table anyway. */
  caughtUp(): void;
  stop(): void;
}

/**
 * Calls back once after each burst of changes.
 * Given an actor, it passes over those steps of a fight that leave that actor's clock as it was.
 */
export function onTableChange(callback: () => void, actor?: Actor.Implementation): TableWatch {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const caughtUp = (): void => clearTimeout(timer);
  const soon = (): void => {
    caughtUp();
    timer = setTimeout(callback);
  };
  let clock = JSON.stringify(actor?.clock);
  const onCombatChange = (): void => {
    const before = clock;
    clock = JSON.stringify(actor?.clock);
    if (!actor || clock !== before) soon();
  };
  const ids = [
    ...HOOKS.map((hook) => [hook, Hooks.on(hook, () => soon())] as const),
    ...COMBAT_HOOKS.map((hook) => [hook, Hooks.on(hook, onCombatChange)] as const),
  ];
  const stop = (): void => {
    caughtUp();
    for (const [hook, id] of ids) Hooks.off(hook, id);
  };
  return { caughtUp, stop };
}

/** The same for a window, until it closes. It is called on the first render, which follows each opening. */
export function followTable(
  window: Pick<foundry.applications.api.ApplicationV2, "addEventListener">,
  callback: () => unknown,
  actor?: Actor.Implementation,
): TableWatch {
  const watch = onTableChange(() => void callback(), actor);
  window.addEventListener("close", () => watch.stop(), { once: true });
  return watch;
}
