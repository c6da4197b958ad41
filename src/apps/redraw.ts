import morphdom from "morphdom";

function keyOf(node: Node): string | undefined {
  const { dataset, id } = node as Partial<HTMLElement>;
  return dataset?.key ?? id;
}

/** Where a keyboard goes on from, should its control be gone: the next row, or else whatever held it. */
function standInsFor(focused: HTMLElement): HTMLElement[] {
  const holders = (element: HTMLElement | null): HTMLElement[] =>
    element ? [element, ...holders(element.parentElement)] : [];
  const next = focused.closest("li")?.nextElementSibling as HTMLElement | null | undefined;
  return focused.matches(":focus-visible") ? [...(next ? [next] : []), ...holders(focused.parentElement)] : [];
}

/** Changes only what differs, so the focus, the scroll position and half-typed text stay as they are. */
function redraw(drawn: HTMLElement, fresh: HTMLElement): void {
  const focused = drawn.querySelector<HTMLInputElement>(":focus");
  const isBeingTyped = focused?.tagName === "INPUT" && focused.value !== focused.defaultValue;
  const places = focused ? [focused, ...standInsFor(focused)] : [];
  morphdom(drawn, fresh, {
    getNodeKey: keyOf,
    onBeforeElUpdated(from, to) {
      if (from === focused && isBeingTyped) (to as HTMLInputElement).value = focused.value;
      return !from.hasAttribute("data-draws-itself");
    },
  });
  const place = places.find(({ isConnected }) => isConnected);
  if (place && place.tabIndex < 0) place.tabIndex = -1;
  place?.focus({ preventScroll: true });
}

/** Brings a window's parts up to date in place, where Foundry would replace them. */
export function redrawParts(drawn: Record<string, HTMLElement>, fresh: Record<string, HTMLElement>): void {
  for (const [name, part] of Object.entries(fresh)) redraw(drawn[name] as HTMLElement, part);
}
