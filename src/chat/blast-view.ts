// A blast's figure and its list of victims, as one user may see them.
import { AIM_POINT, type Point } from "../engine/core/area.ts";
import type { Caught } from "../engine/core/card.ts";
import { FRAME, projectionOf, type BlastFigure } from "../engine/core/figure.ts";
import { actorOf, mayRecognise } from "../documents/parties.ts";
import type { Thread } from "../documents/thread.ts";
import { say, translate } from "../platform/language.ts";
import type { BoutView } from "./card-view.ts";

interface VictimView extends BoutView {
  number: number;
  name: string;
  metres: string;
  damage: string;
  steps: string[];
  /** How it stands, for the closed row. */
  state: { text: string; tone: string };
  /** This user has something to roll in it. */
  opens: boolean;
}

export interface BlastView {
  figure: object;
  heading: string;
  victims: VictimView[];
  mayPlace: boolean;
}

/** Past this many, the GM opens each row in turn. */
const MOST_OPEN_ROWS = 3;

/** In a bigger crowd the victims are dots, whose numbers would overlap, and a row's dice are drawn once it is opened. */
const MOST_NUMBERED = 12;

// The rows that this user has opened or closed. A card is drawn afresh at every step.
const toggled = new WeakMap<object, Map<string, boolean>>();

function figureView(figure: BlastFigure, seesThrower: boolean, victims: (Point | null)[]): object {
  const { burst, reach, rings, strayed } = figure;
  const { spot, length, atEdge } = projectionOf(figure);
  const centre = spot(burst);
  const from = seesThrower && figure.from ? atEdge(figure.from) : undefined;
  const flew = figure.from ? translate(strayed > 0 ? "blast.strayed" : "blast.onTheSpot", { metres: strayed }) : "";
  return {
    ...FRAME,
    caption: `${flew} ${translate("blast.reaches", { metres: reach })}`.trim(),
    from,
    numbered: victims.length <= MOST_NUMBERED,
    aim: figure.from && spot(AIM_POINT),
    burst: centre,
    reach: length(reach),
    rings: rings.map(({ metres, power }) => ({ power, radius: length(metres), top: centre.y - length(metres) })),
    victims: victims.flatMap((at, index) => (at ? { ...spot(at), number: index + 1 } : [])),
  };
}

function stateOf({ result, undone }: BoutView): VictimView["state"] {
  if (undone) return { text: translate("card.undone"), tone: "neutral" };
  return result ?? { text: translate("blast.toResist"), tone: "waiting" };
}

/** The victims for whom this user has something to roll, if they are few. */
function rowsToOpen(thread: Thread): number[] {
  const mine = thread.pending().filter(({ bout, party }) => thread.outcomes[bout]?.caught && actorOf(party)?.isOwner);
  const rows = [...new Set(mine.map(({ bout }) => bout))];
  return rows.length <= MOST_OPEN_ROWS ? rows : [];
}

/** `paint` draws a victim's own part of a bout. Rows are numbered among those that this user may know of. */
export function blastView(
  thread: Thread,
  figure: BlastFigure,
  open: boolean,
  paint: (index: number, withRolls: boolean) => BoutView | undefined,
): BlastView {
  const { card, outcomes, message } = thread;
  const crowd = outcomes.filter(({ caught }) => caught).length > MOST_NUMBERED;
  const opening = open ? rowsToOpen(thread) : [];
  const withRolls = (index: number): boolean =>
    !crowd || opening.includes(index) || Boolean(toggled.get(message)?.has(String(index)));
  const rows = card.bouts
    .flatMap(({ opponent }, index): { name: string; caught: Caught; bout: BoutView }[] => {
      const caught = outcomes[index]?.caught;
      const bout = opponent && caught && mayRecognise(opponent) && paint(index, withRolls(index));
      return bout ? [{ name: opponent.name, caught, bout }] : [];
    })
    .sort((a, b) => a.caught.metres - b.caught.metres);
  const thrower = card.bouts[0]?.action.by;
  const count = rows.filter(({ caught }) => caught.damage !== "").length;
  const nobody = game.user.isGM ? "blast.nobody" : "blast.nobodySeen";
  return {
    figure: figureView(
      figure,
      Boolean(thrower && mayRecognise(thrower)),
      rows.map(({ caught }) => caught.at),
    ),
    heading: count > 0 ? translate("blast.caught", { count }) : translate(nobody),
    victims: rows.map((row, index) => ({
      ...row.bout,
      number: index + 1,
      name: row.name,
      metres: translate("blast.metres", { metres: row.caught.metres }),
      damage: row.caught.damage,
      steps: row.caught.steps.map(({ text }) => say(text)),
      state: stateOf(row.bout),
      opens: opening.includes(row.bout.index),
    })),
    mayPlace: open && game.user.isGM,
  };
}

/** `redraw` fills in a row of a crowd that is opened for the first time. */
export function keepRowsOpen(message: object, content: HTMLElement, redraw: () => void): void {
  const rows = toggled.get(message) ?? new Map<string, boolean>();
  toggled.set(message, rows);
  for (const row of content.querySelectorAll<HTMLDetailsElement>("details.sh-victim")) {
    const { bout = "" } = row.dataset;
    row.open = rows.get(bout) ?? row.open;
    // Whoever works in a row wants to see what comes of it.
    row.addEventListener("click", ({ target }) => {
      const onSummary = (target as HTMLElement).closest("summary")?.parentElement === row;
      const first = !rows.has(bout);
      rows.set(bout, !(onSummary && row.open));
      if (first) redraw();
    });
  }
}
