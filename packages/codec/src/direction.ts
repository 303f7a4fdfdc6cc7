import { type Cell, cellAhead, DIRECTIONS, type Direction } from '@arrow-exodus/core';

/** The way from a cell to one next to it. */
export function directionTo(cell: Cell, [x, y]: Cell): Direction {
  return DIRECTIONS.find((dir) => {
    const ahead = cellAhead(cell, dir);
    return ahead[0] === x && ahead[1] === y;
  }) as Direction;
}
