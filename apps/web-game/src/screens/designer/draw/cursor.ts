import { type Cell, cellAhead, type Direction, HEX_STEPS } from '@arrow-exodus/core';
import { isOnBoard, shifted } from '../draft/cells';
import type { Sketch } from '../draft/draft';

const FLIGHT_KEYS: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
};

/** Headings by key, best first. The diagonals sit where a number pad has them. */
const DIAL_KEYS: Record<string, readonly number[]> = {
  ArrowRight: [0],
  PageDown: [1],
  End: [2],
  ArrowLeft: [3],
  Home: [4],
  PageUp: [5],
  ArrowDown: [1, 2],
  ArrowUp: [5, 4],
};

export function middleOf(sketch: Sketch): Cell {
  return sketch.rules === 'dial'
    ? [0, 0]
    : [sketch.terrain[0].length >> 1, sketch.terrain.length >> 1];
}

/** Where a key takes the cursor: the same cell at the edge, and nowhere if it is not such a key. */
export function cursorAfter(sketch: Sketch, cell: Cell, key: string): Cell | undefined {
  let choices: Cell[] | undefined;
  if (sketch.rules === 'dial') {
    choices = DIAL_KEYS[key]?.map((heading) => shifted(cell, HEX_STEPS[heading]));
    // Up and down zigzag, and so keep to a column.
    if (cell[1] & 1) choices?.reverse();
  } else if (FLIGHT_KEYS[key]) choices = [cellAhead(cell, FLIGHT_KEYS[key])];
  return choices && (choices.find((next) => isOnBoard(sketch, next)) ?? cell);
}
