import { describeCell, type Words } from '@arrow-exodus/board';
import type { Cell } from '@arrow-exodus/core';
import type { Sketch } from '../draft/draft';

/** A cell as level files and the command's report have it: from 0, and from the top left. */
export const placeOf = (cell: Cell) => `(${cell})`;

/** What is on a cell, and where that is. The board's own words count from 1, for players. */
export function describeAt(sketch: Sketch, cell: Cell, words: Words): string {
  return describeCell(sketch, cell, {
    words: { ...words, place: placeOf, hexPlace: () => placeOf(cell) },
  });
}
