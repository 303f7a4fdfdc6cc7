import { type Cell, cellAhead, DIRECTIONS, type FlightLevelJson, tileOf } from '@arrow-exodus/core';
import { widthOf } from './cells';

/** Fewer cells than this, or arrows less tightly packed, are a puzzle on a floor and no picture. */
const LEAST_CELLS = 24;
const LEAST_PACKING = 0.7;
/** A board that is fuller than this is a rectangle with gaps. */
const MOST_FILL = 0.92;

/**
 * The shape that a board's arrows and tiles fill at the start, as rows with `#` inside it. Nothing
 * if they make none, unless `always`. A level does not say: its terrain is floor to the corners.
 */
export function silhouetteOf(level: FlightLevelJson, always: boolean): string[] | undefined {
  const { terrain, arrows, gates = [] } = level;
  const width = widthOf(level);
  const inside = terrain.map(() => new Array<boolean>(width).fill(false));
  const cover = ([x, y]: Cell) => {
    if (inside[y]?.[x] === false) inside[y][x] = true;
  };
  const neighbours = (cell: Cell) =>
    DIRECTIONS.filter((dir) => {
      const [x, y] = cellAhead(cell, dir);
      return inside[y]?.[x];
    }).length;

  const cells = arrows.flatMap(({ at, tail = [] }) => [at, ...tail]);
  cells.forEach(cover);
  const isPicture = () =>
    cells.length >= LEAST_CELLS &&
    cells.length <= MOST_FILL * width * terrain.length &&
    cells.reduce((sum, cell) => sum + neighbours(cell), 0) >= LEAST_PACKING * 4 * cells.length &&
    // These come to rest on floor that may lie outside it.
    !arrows.some(({ steps, slide }) => steps || slide);
  if (!always && !isPicture()) return undefined;

  for (const { at } of gates) cover(at);
  terrain.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (tileOf(row[x])?.kind !== 'floor') cover([x, y]);
  });
  // A lone cell that no arrow took is a gap in the filling, and no hole in the shape.
  return inside.map((row, y) =>
    row.map((isIn, x) => (isIn || neighbours([x, y]) === 4 ? '#' : '.')).join(''),
  );
}
