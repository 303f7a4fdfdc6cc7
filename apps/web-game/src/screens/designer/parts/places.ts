import { describeCell, type Words } from '@arrow-exodus/board';
import type { Cell } from '@arrow-exodus/core';
import type { Draft, Sketch } from '../draft/draft';

/** A cell as our level files have it: from 0, and from the top left. */
export const placeOf = (cell: Cell) => `(${cell})`;

/** A cell as the draft's own file and its report have it, if they count in another way. */
export function placeInFile({ sketch, origin }: Draft, [x, y]: Cell): string | undefined {
  const { isRowFirst, yUp } = origin?.order ?? {};
  if (sketch.rules === 'dial' || !(isRowFirst || yUp)) return undefined;
  const row = yUp ? sketch.terrain.length - 1 - y : y;
  return placeOf(isRowFirst ? [row, x] : [x, row]);
}

/** What is on a cell, and where that is. The board's own words count from 1, for players. */
export function describeAt(sketch: Sketch, cell: Cell, words: Words): string {
  return describeCell(sketch, cell, {
    words: { ...words, place: placeOf, hexPlace: () => placeOf(cell) },
  });
}
