// What the sheets show and do. Foundry needs their classes at start-up, and this only when the first one opens.
export { followTable } from "../table-changes.ts";
export { ACTOR_ACTIONS } from "./actor-actions.ts";
export { dropItem, dropPassenger, previewInput, saveActorInput } from "./actor-events.ts";
export { actorView } from "./actor-view.ts";
export { act } from "./events.ts";
export { ITEM_ACTIONS, saveItemInput } from "./item-events.ts";
export { itemView } from "./item-view.ts";
export { loadLayouts } from "./layouts.ts";
