import { type Cell, DIRECTIONS, type FlightLevelJson } from '@arrow-exodus/core';
import { bodyOf, isAt, occupantOf, shifted, stepBetween } from '../draft/cells';
import { directionTo, drawArrows, drawLocks, drawLong, drawTwins } from './arrow-strokes';
import type { Brush } from './brush';
import { arrowOn, changed, signAt, withSign } from './flight-cells';
import { pathOf } from './path';

type Board = FlightLevelJson;
type Path = readonly Cell[];

export const DEFLECTORS = 'NESW';
export const MIRRORS = '/\\';
const PORTALS = [...'123456789'];

function paint(board: Board, cells: Path, sign: string): Board {
  return cells.reduce((drawn, cell) => withSign(drawn, cell, sign), board);
}

/** For a tile that comes in several headings: a tap on one gives the next. */
function signToPaint(board: Board, cells: Path, signs: string, { heading }: Brush): string {
  const old = cells.length === 1 ? signs.indexOf(signAt(board, cells[0]) as string) : -1;
  return signs[(old < 0 ? heading : old + 1) % signs.length];
}

function drawDeflectors(board: Board, path: Path, brush: Brush): Board {
  if (path.length === 1) return paint(board, path, signToPaint(board, path, DEFLECTORS, brush));
  return path.slice(0, -1).reduce((drawn, cell, i) => {
    const heading = DIRECTIONS.indexOf(directionTo(cell, path[i + 1]));
    return withSign(drawn, cell, DEFLECTORS[heading]);
  }, board);
}

/** The portal that waits for its partner, or else a new one; none when all nine pairs are down. */
function nextPortal({ terrain }: Board): string | undefined {
  const signs = terrain.join('');
  const placed = (count: number) =>
    PORTALS.find((digit) => signs.split(digit).length - 1 === count);
  return placed(1) ?? placed(0);
}

function drawPortal(board: Board, cell: Cell): Board {
  const digit = nextPortal(board);
  const isPortal = PORTALS.includes(signAt(board, cell) as string);
  return digit && !isPortal ? withSign(board, cell, digit) : board;
}

/** Carries the arrow or tile under the first cell to the last place on the stroke where it fits. */
function carry(board: Board, cells: Path): Board {
  const [from] = cells;
  const index = occupantOf(board, from);
  const arrow = arrowOn(board, from);
  const isFree = (cell: Cell) =>
    signAt(board, cell) === '.' && [-1, index].includes(occupantOf(board, cell));
  if (!arrow) {
    const to = cells.findLast((cell) => isAt(cell, from) || isFree(cell)) as Cell;
    return withSign(withSign(board, from, '.'), to, signAt(board, from) as string);
  }
  const moved = cells
    .map((to) => bodyOf(arrow).map((cell) => shifted(cell, stepBetween(from, to))))
    .findLast((body) => body.every(isFree));
  if (!moved) return board;
  const [at, ...tail] = moved;
  const carried = changed(arrow, { at, tail: arrow.tail && tail });
  return { ...board, arrows: board.arrows.with(index, carried) };
}

/** A flight board after a stroke over `cells`, in the order in which they were crossed. */
export function drawFlight(board: Board, cells: Path, brush: Brush): Board {
  const path = () => pathOf('flight', cells);
  switch (brush.tool) {
    case 'arrow':
    case 'spinner':
    case 'stepper':
      return drawArrows(board, path(), brush);
    case 'long':
      return drawLong(board, path(), brush);
    case 'twin':
      return drawTwins(board, path(), brush);
    case 'lock':
      return drawLocks(board, cells, brush);
    case 'stone':
      return paint(board, cells, '#');
    case 'wall':
      return paint(board, cells, '%');
    case 'pit':
      return paint(board, cells, 'o');
    case 'mirror':
      return paint(board, cells, signToPaint(board, cells, MIRRORS, brush));
    case 'deflector':
      return drawDeflectors(board, path(), brush);
    case 'portal':
      return drawPortal(drawPortal(board, cells[0]), cells[cells.length - 1]);
    case 'move':
      return carry(board, cells);
    case 'erase':
      return paint(board, cells, '.');
    default:
      return board;
  }
}
