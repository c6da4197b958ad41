// What the converter reads and gives. It is plain data, so that the build and the preview use it alike.
import { phrase, type Phrase, type Text } from "../../core/text.ts";

export type Data = Record<string, unknown>;

/** A second-edition document as it is stored. A compendium source leaves out whatever is a default. */
export interface Original<System = object> {
  _id?: string | null;
  name: string;
  type: string;
  img?: string | null;
  system: Partial<System>;
  items?: readonly Original[];
}

export interface Made {
  name: Text;
  type: string;
  img?: string | null;
  system: Data;
}

interface Line {
  what: Text;
  before: Text | number;
  after: Text | number;
}

export function words(key: string, args?: Phrase["args"]): Phrase {
  return phrase(`uni.convert.${key}`, args);
}

export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${Math.abs(value)}`;
}

/** Each value before and after, and whatever has no counterpart. */
export class Report {
  readonly lines: Line[] = [];
  readonly lost: { what: Text; why: Text }[] = [];

  change(what: Text, before: Line["before"], after: Line["after"]): void {
    this.lines.push({ what, before, after });
  }

  lose(what: Text, why: Text): void {
    this.lost.push({ what, why });
  }
}

/** Converts one type of item. An unreadable code is refused. */
export type ItemConverter<System> = (item: Original<System>, report: Report, owner?: Original) => Made[];

/** The item under another type, with its name, picture, description and price. */
export function remade(item: Original, type: string, system: Data): Made {
  const { description, price }: { description?: string; price?: number } = item.system;
  return { name: item.name, type, img: item.img, system: { description, price, ...system } };
}

/** Several texts as one, with commas between them. */
export function listed([first = "", ...rest]: readonly Text[]): Text {
  return rest.length === 0 ? first : words("list", { first, rest: listed(rest) });
}
