import type { DialMove } from '@arrow-exodus/core';
import type { Layout, PieceSet } from './layout';

/** Where a deep lock's author looks: at the start, right, right again, and back. */
export const STAGE_ORIENTATIONS = [0, 1, 2, 1];

/** The pieces left after each stage of the author's line. */
export function leftAfterStages(layout: Layout): PieceSet[] {
  let left = layout.all;
  return STAGE_ORIENTATIONS.map((orientation) => {
    left = layout.settle(left, orientation);
    return left;
  });
}

/** The author's line, or its mirror image, as moves; nothing if neither clears the board. */
export function authorLine(layout: Layout): DialMove[] | undefined {
  return lineOf(layout, ['right', 'right', 'left']) ?? lineOf(layout, ['left', 'left', 'right']);
}

function lineOf(layout: Layout, turns: readonly ('left' | 'right')[]): DialMove[] | undefined {
  const moves: DialMove[] = [];
  let left = layout.all;
  let orientation = 0;
  for (const turn of [undefined, ...turns]) {
    if (left === 0) break;
    if (turn) {
      moves.push(turn);
      orientation = (orientation + (turn === 'right' ? 1 : 5)) % 6;
    }
    for (let free = layout.free(left, orientation); free; free = layout.free(left, orientation)) {
      moves.push(...[...layout.pieces.keys()].filter((piece) => (free >> piece) & 1));
      left ^= free;
    }
  }
  return left === 0 ? moves : undefined;
}
