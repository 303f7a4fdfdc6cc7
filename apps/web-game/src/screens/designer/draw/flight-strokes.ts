import { type Cell, DIRECTIONS, type FlightLevelJson } from '@arrow-exodus/core';
import { bodyOf, isAt, occupantOf, shifted, stepBetween } from '../draft/cells';
import { directionTo, drawArrows, drawLocks, drawLong, drawTwins } from './arrow-strokes';
import type { Brush } from './brush';
import { arrowOn, changed, signAt, withSign } from './flight-cells';
import { pathOf } from './path';

type Path = readonly Cell[];

export const DEFLECTORS = 'NESW';
export const MIRRORS = '/\\';
const PORTALS = [...'123456789'];

function paint(sketch: FlightLevelJson, cells: Path, sign: string): FlightLevelJson {
  return cells.reduce((drawn, cell) => withSign(drawn, cell, sign), sketch);
}

/** For a tile that comes in several headings: a tap on one gives the next. */
function signToPaint(
  sketch: FlightLevelJson,
  cells: Path,
  signs: string,
  { heading }: Brush,
): string {
  const old = cells.length === 1 ? signs.indexOf(signAt(sketch, cells[0]) as string) : -1;
  return signs[(old < 0 ? heading : old + 1) % signs.length];
}

function drawDeflectors(sketch: FlightLevelJson, path: Path, brush: Brush): FlightLevelJson {
  if (path.length === 1) return paint(sketch, path, signToPaint(sketch, path, DEFLECTORS, brush));
  return path.slice(0, -1).reduce((drawn, cell, i) => {
    const heading = DIRECTIONS.indexOf(directionTo(cell, path[i + 1]));
    return withSign(drawn, cell, DEFLECTORS[heading]);
  }, sketch);
}

/** The portal that waits for its partner, or else a new one; none when all nine pairs are down. */
function nextPortal({ terrain }: FlightLevelJson): string | undefined {
  const signs = terrain.join('');
  const placed = (count: number) =>
    PORTALS.find((digit) => signs.split(digit).length - 1 === count);
  return placed(1) ?? placed(0);
}

function drawPortal(sketch: FlightLevelJson, cell: Cell): FlightLevelJson {
  const digit = nextPortal(sketch);
  const isPortal = PORTALS.includes(signAt(sketch, cell) as string);
  return digit && !isPortal ? withSign(sketch, cell, digit) : sketch;
}

/** Carries the arrow or tile under the first cell to the last place on the stroke where it fits. */
function carry(sketch: FlightLevelJson, cells: Path): FlightLevelJson {
  const [from] = cells;
  const index = occupantOf(sketch, from);
  const arrow = arrowOn(sketch, from);
  const isFree = (cell: Cell) =>
    signAt(sketch, cell) === '.' && [-1, index].includes(occupantOf(sketch, cell));
  if (!arrow) {
    const to = cells.findLast((cell) => isAt(cell, from) || isFree(cell)) as Cell;
    return withSign(withSign(sketch, from, '.'), to, signAt(sketch, from) as string);
  }
  const moved = cells
    .map((to) => bodyOf(arrow).map((cell) => shifted(cell, stepBetween(from, to))))
    .findLast((body) => body.every(isFree));
  if (!moved) return sketch;
  const [at, ...tail] = moved;
  const carried = changed(arrow, { at, tail: arrow.tail && tail });
  return { ...sketch, arrows: sketch.arrows.with(index, carried) };
}

/** A flight board after a stroke over `cells`, in the order in which they were crossed. */
export function drawFlight(sketch: FlightLevelJson, cells: Path, brush: Brush): FlightLevelJson {
  const path = () => pathOf('flight', cells);
  switch (brush.tool) {
    case 'arrow':
    case 'spinner':
    case 'stepper':
      return drawArrows(sketch, path(), brush);
    case 'long':
      return drawLong(sketch, path(), brush);
    case 'twin':
      return drawTwins(sketch, path(), brush);
    case 'lock':
      return drawLocks(sketch, cells, brush);
    case 'stone':
      return paint(sketch, cells, '#');
    case 'wall':
      return paint(sketch, cells, '%');
    case 'pit':
      return paint(sketch, cells, 'o');
    case 'mirror':
      return paint(sketch, cells, signToPaint(sketch, cells, MIRRORS, brush));
    case 'deflector':
      return drawDeflectors(sketch, path(), brush);
    case 'portal':
      return drawPortal(drawPortal(sketch, cells[0]), cells[cells.length - 1]);
    case 'move':
      return carry(sketch, cells);
    case 'erase':
      return paint(sketch, cells, '.');
    default:
      return sketch;
  }
}
