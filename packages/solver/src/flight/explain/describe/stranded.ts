// Describes the two arguments that need no order among the arrows: one arrow with no way out, and
// several arrows with too few walls between them.
import { type Blocker, type Cell, type Flight, routeOf, tap } from '@arrow-exodus/core';
import type { Stranded } from '../reason';
import type { DeadEnd, StepData } from '../step';
import { type BoardView, distinct } from './board-view';
import { type Description, MOST_PIECES_TOLD } from './outline';

/** Where the routes of a stranded piece end. */
interface DeadEnds {
  /** The piece's arrows, with the one to blame first. */
  readonly arrows: readonly number[];
  readonly routes: readonly Flight[];
  readonly ends: readonly DeadEnd[];
  /** The cells on those routes whose wall or tile is gone. */
  readonly gone: readonly Cell[];
}

/** The steps say what is gone from its routes, which shutters have fallen, and how the routes end. */
export function describeStranded(piece: number, view: BoardView): Description {
  const deadEnds = deadEndsOf(piece, view);
  const { arrows, routes, ends, gone } = deadEnds;
  const [arrow] = arrows;
  const stones = blockedCellsOf(routes.filter(({ blocker }) => blocker?.kind === 'stone'));
  return {
    data: { kind: 'stranded', arrows, cause: causeOf(deadEnds, view), walls: gone, stones },
    outline() {
      const steps: StepData[] = [];
      if (gone.length > 0) {
        const crossing = routes.filter((route) => goneFrom([route], view).length > 0);
        const marks = view.marks([piece], gone, crossing);
        steps.push({ fact: 'gone', arrow, cells: gone, marks });
      }
      const fallen = blockedCellsOf(routes.filter((_, i) => ends[i] === 'shutter'));
      if (fallen.length > 0) {
        steps.push({ fact: 'fallen', cells: fallen, marks: view.marks([], fallen) });
      }
      // Past a tile that still stands, a route may yet end somewhere else.
      const endsAlike = ends.every((end) => end === ends[0]) && !routes.some(({ used }) => used);
      const end = endsAlike || ends[0] === 'twin' ? ends[0] : 'mixed';
      const marks = view.marks([piece], blockedCellsOf(routes), routes);
      return { groups: [{ steps }], conclusion: { fact: 'no-way', arrow, end, marks } };
    },
  };
}

/** The steps say which walls each piece can reach, and then count them. */
export function describeTooFewWalls(
  pieces: readonly number[],
  tiles: readonly number[],
  view: BoardView,
): Description {
  const cells = tiles.map(view.cellOf);
  function needsStep(piece: number): StepData {
    const exits = view.routes.exits[piece];
    const reached = tiles
      .filter((tile) => exits.some(({ set, isWhole }) => !isWhole || set.includes(tile)))
      .map(view.cellOf);
    const routes = exits.flatMap((path) => view.flightsAlong(piece, path));
    const marks = view.marks([piece], reached, routes);
    return { fact: 'needs', arrow: view.arrowOf(piece), cells: reached, marks };
  }
  return {
    data: { kind: 'too-few-walls', arrows: pieces.flatMap(view.arrowsOf), walls: cells },
    outline: () => ({
      groups: [{ steps: pieces.slice(0, MOST_PIECES_TOLD).map(needsStep) }],
      conclusion: {
        fact: 'too-few',
        arrows: pieces.map(view.arrowOf),
        cells,
        marks: view.marks(pieces, cells),
      },
    }),
  };
}

/** What play has changed comes first, since that is what a player could have avoided. */
function causeOf({ ends, gone }: DeadEnds, view: BoardView): Stranded['cause'] {
  if (ends.includes('shutter')) return 'shutter';
  if (gone.length === 0) return ends.includes('stone') ? 'stone' : (ends[0] as Stranded['cause']);
  return gone.every((cell) => view.isWall(cell)) ? 'wall-gone' : 'tile-gone';
}

/** Twins are blamed as a pair only if neither is plainly lost by itself. */
function deadEndsOf(piece: number, view: BoardView): DeadEnds {
  const { level, state } = view;
  const both = view.arrowsOf(piece);
  for (const arrow of both) {
    const beats = level.arrows[arrow].spin ? [0, 1, 2, 3] : [0];
    const routes = beats.map((beat) =>
      routeOf(level, arrow, { state, dir: view.headingAfter(arrow, beat) }),
    );
    if (routes.some(({ blocker, used }) => !blocker || (used && both.length > 1))) continue;
    const ends = routes.map(({ blocker }) => endOf(blocker as Blocker, arrow, view));
    const arrows = [arrow, ...both.filter((other) => other !== arrow)];
    return { arrows, routes, ends, gone: goneFrom(routes, view) };
  }
  if (both.length === 1) {
    // A stepper or slider may run into itself on a single tap, which its whole route does not show.
    return { arrows: both, routes: tap(level, state, both[0]).flights, ends: ['itself'], gone: [] };
  }
  const routes = both.map((arrow) => routeOf(level, arrow, { state, among: both }));
  return { arrows: both, routes, ends: ['twin'], gone: [] };
}

function endOf(blocker: Blocker, arrow: number, { level }: BoardView): DeadEnd {
  if (blocker.kind === 'gate') return level.gates?.[blocker.gate].shuts ? 'shutter' : 'gate';
  if (blocker.kind === 'stone') return level.arrows[arrow].slide ? 'parked' : 'stone';
  return blocker.kind === 'endless' ? 'endless' : 'itself';
}

function goneFrom(routes: readonly Flight[], view: BoardView): Cell[] {
  const cells = routes.flatMap(({ path }) => path.map(({ at }) => at));
  return distinct(cells.filter((cell) => view.isGone(cell)));
}

function blockedCellsOf(routes: readonly Flight[]): Cell[] {
  return distinct(
    routes.flatMap(({ blocker }) => (blocker && 'at' in blocker ? [blocker.at] : [])),
  );
}
