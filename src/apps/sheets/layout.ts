// What a ruleset tells the shared sheets about its types. Every path is relative to `system`.
import type { Choices, FieldOption } from "../../engine/core/form.ts";
import type { Text } from "../../engine/core/text.ts";
import type { Board } from "./board.ts";

export type Changes = Record<string, unknown>;

/** A stored value to edit. Its kind, bounds, choices and label come from the schema, unless they are given here. */
export interface FieldSpec {
  path: string;
  label?: Text;
  options?: readonly FieldOption[];
  /** What to call the empty choice. */
  blank?: Text;
  wide?: boolean;
}

/** A derived number in the sheet's header. */
export interface Tile {
  label: Text;
  value: Text | number;
  hint?: Text;
  alarming?: boolean;
}

/** A row of boxes. `path` holds how many are filled, overflow included. */
export interface Monitor {
  path: string;
  label: Text;
  length: number;
  tone: "physical" | "stun";
  /** What is written in a box, by its number. */
  marks: Record<number, Text>;
  /** The boxes past the end, drawn once the track is full. */
  overflow?: number;
  /** The most that may be typed, where the schema allows more. */
  most?: number;
  /** For a track whose boxes fill in any order: which are filled, and the `system` update that turns one over. */
  scattered?: { filled: number[]; toggling(box: number): Changes; legend?: Text };
  /** For a track that is not stored box for box: what is filled, and the `system` update that fills so many. */
  reading?: { filled: number; filling(boxes: number): Changes };
  /** Too long for boxes, it is drawn as a bar. What is left is shown and typed, and may be below zero. */
  gauge?: boolean;
}

export interface Pool {
  id: string;
  label: Text;
  left: number;
  /** Absent for points that have no limit. */
  total?: number;
  /** Where the total is stored, unless it is derived. */
  totalPath?: string;
  /** The `system` update that leaves this many. Without it, what is left cannot be typed. */
  leaving?: ((left: number) => Changes) | undefined;
  /** Whom that update is for, if not the sheet's own actor: a vehicle's pool is its driver's. */
  holder?: Actor.Implementation;
  /** Karma or Edge, which the GM refreshes. */
  luck?: boolean;
  /** A button that gets one more. */
  more?: { label: Text; run(): Promise<void> } | undefined;
}

/** Something to roll that is no item, such as an attribute. */
export interface Rating {
  subject: string;
  label: Text;
  /** With everything that raises it. */
  value: number;
  /** Without it, when that differs. */
  natural?: number;
  /** Where the natural value is stored, unless it is derived. */
  path?: string;
}

/** A roll that has no number of its own to show. */
export interface RollButton {
  procedure: string;
  subject: string;
  label: Text;
  hint?: Text;
  /** It is what the character rolls when the whole team rests. */
  rests?: boolean;
}

/** The numbers, tracks and rolls above a tab's lists. */
export interface Overview {
  label: Text;
  tiles: Tile[];
  fields: (string | FieldSpec)[];
  monitors: Monitor[];
  buttons: RollButton[];
  /** Small print beneath them. */
  text?: Text;
}

export interface Tab {
  id: string;
  label: Text;
  icon: string;
  /** The item types that it lists, in order. */
  lists: string[];
  overview?: Overview;
  /** Drawn between the overview and the lists. */
  boards?(): Board[];
  /** It shows lasting effects and summoned actors, as the first tab always does. */
  upkeep?: boolean;
}

export interface ActorLayout {
  header: (string | FieldSpec)[];
  tiles: Tile[];
  monitors: Monitor[];
  pools: Pool[];
  /** What the pools can be spent on, drawn beneath them. */
  spending?: RollButton[];
  ratings: { label: Text; rows: Rating[] }[];
  buttons?: RollButton[];
  statuses: readonly string[];
  tabs: Tab[];
}

/** A list of records in an item, such as its bonuses. */
export interface Records {
  path: string;
  add: Text;
  initial: Changes;
  /** The fields to show for one record, with paths relative to it. */
  fields(record: Changes): FieldSpec[];
}

/** One section of an item's sheet: single fields, a list of choices to tick, or a list of records. */
export type Group = { label: Text } & ({ fields: (string | FieldSpec)[] } | { ticks: string } | { records: Records });

/** A column of an actor's list: a field to edit in place, or something to read. */
export type Column<Model> = { label: Text } & ({ path: string } | { value(model: Model): Text | number });

export interface Magazine {
  /** Where the rounds that are left are stored. */
  path: string;
  /** Absent for a stack, which holds any number. */
  capacity?: number;
  kind: Text;
}

export interface WeaponLayout<Model> {
  /** What its main button says. */
  verb: Text;
  /** For a type of which only some are weapons. The others get a plain row. */
  applies?(model: Model): boolean;
  magazine?(model: Model): Magazine;
  /** The boxes that it can be reloaded from, by item id, the likeliest first. */
  spares?(model: Model): FieldOption[];
}

export interface ItemLayout<Model = object> {
  /** The heading of an actor's list of these. */
  heading: Text;
  groups: Group[];
  columns?: Column<Model>[];
  /** Short rows, which sit side by side. */
  compact?: boolean;
  /** The small print beside its name. */
  summary?(model: Model): Text[];
  /** A button on its row, while there is something to put right. */
  remedy?(model: Model): ({ label: Text } & ({ changes: Changes } | { run(): Promise<void> })) | undefined;
  /** The flag that says whether it is worn or switched on. */
  inUse?: FieldSpec;
  /** Other ways to roll it, such as a specialisation. */
  variants?(model: Model): { label: Text; value: number; choices: Choices }[];
  /** What can be rolled without owning the item, as skills can by default. */
  untrained?: { label: Text; subjects(owned: Model[]): FieldOption[] };
  /** Gives it a weapon's row, with the choices and numbers of its roll. */
  weapon?: WeaponLayout<Model>;
  /** A button on its sheet, for the GM. */
  gmAction?: { label: Text; icon: string; run(item: Item.Implementation): Promise<unknown> };
  /** It can be fixed to an item of one of these types, whose id goes in `path`. */
  mount?: { path: string; on: string[]; blank?: Text; applies?(model: Model): boolean };
  /** When a dropped item is one that the actor has: the number at `quantity` adds up, or else nothing is added. */
  repeats?: { matches(owned: Model, dropped: Model): boolean; quantity?: string };
}

/** A ruleset's layouts, by document type. */
export interface Layouts {
  actors: Record<string, (model: never) => ActorLayout>;
  items: Record<string, ItemLayout>;
}
