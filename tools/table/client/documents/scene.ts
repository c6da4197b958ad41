import { equals } from "../../common/objects.ts";
import type { Data, DocumentName } from "../../protocol.ts";
import type { Collection } from "../collection.ts";
import { BooleanField, NumberField, SchemaField } from "../data/fields.ts";
import { CONST, game } from "../state.ts";
import { forbid } from "../strict.ts";
import { Document } from "./document.ts";
import { getDocumentClass } from "./lookup.ts";
import { EmbeddedField, listed, number, type Schema, text } from "./schema.ts";
import type { TokenDocument } from "./token.ts";

/** `x` and `y` are in pixels, `elevation` in scene units. */
export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

class Grid {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  declare diagonals: number;

  get isGridless(): boolean {
    return this.type === CONST.GRID_TYPES.GRIDLESS;
  }

  measurePath(points: Point[]): { distance: number } {
    const legs = points.slice(1).map((to, index) => this.#spacesBetween(points[index] ?? to, to));
    return { distance: legs.reduce((sum, leg) => sum + leg, 0) * this.distance };
  }

  #spacesBetween(from: Point, to: Point): number {
    const snap = this.isGridless ? Number : Math.floor;
    const span = (a: number, b: number, unit: number): number => Math.abs(snap(a / unit) - snap(b / unit));
    const height = span(from.elevation ?? 0, to.elevation ?? 0, this.distance);
    const spans = [span(from.x, to.x, this.size), span(from.y, to.y, this.size), height];
    if (this.isGridless) return Math.hypot(...spans);
    const [long = 0, middle = 0, short = 0] = spans.sort((a, b) => b - a);
    if (this.diagonals === CONST.GRID_DIAGONALS.EQUIDISTANT) return long;
    return long - middle + (middle - short) * Math.SQRT2 + short * Math.sqrt(3);
  }
}

forbid(Grid.prototype, "grid", ["measureDistance", "measureDistances"]);

export class Scene extends Document {
  static override documentName: DocumentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: Grid;
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Schema {
    const defaults = game.system.grid ?? {};
    const grid = new SchemaField({
      type: number(defaults.type ?? CONST.GRID_TYPES.SQUARE),
      size: number(100),
      distance: number(defaults.distance ?? 1),
      units: text(defaults.units),
      diagonals: new NumberField({ initial: defaults.diagonals ?? 0, choices: Object.values(CONST.GRID_DIAGONALS) }),
    });
    const size = { width: number(4000), height: number(3000) };
    const tokens = new EmbeddedField("Token");
    return { ...super.defineSchema(), ...listed(), ...size, active: new BooleanField(), grid, tokens };
  }

  /** The server sends the whole scene, but a write to one token leaves the others as they were, as in Foundry. */
  override $load(source: Data): this {
    const tokens = (source.tokens as Data[]).map((token) => {
      const known = this.tokens.get(token._id as string)?.$stored;
      return known && equals(known, token) ? known : getDocumentClass("Token").$accept(token);
    });
    this.$stored = Object.freeze({ ...Scene.$accept({ ...source, tokens: [] }), tokens: Object.freeze(tokens) });
    this._initialize();
    return this;
  }

  /** The table's scenes have no padding. */
  get dimensions(): Data {
    const { width, height, grid } = this;
    return { width, height, size: grid.size, sceneX: 0, sceneY: 0, sceneWidth: width, sceneHeight: height };
  }

  override prepareBaseData(): void {
    this.grid = Object.assign(new Grid(), this.grid);
  }
}
