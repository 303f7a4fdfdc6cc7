import type { Cell } from '@arrow-exodus/core';
import { describeArrow, describeSign } from '../../board/flight/describe';
import type { BoardText } from '../../board/text';
import { isAt, occupantOf } from './draft/cells';
import type { Board } from './draft/draft';

/** A cell's place, counted as the game counts it. */
export function placeOf(t: BoardText, board: Board, cell: Cell): string {
  if (board.rules !== 'dial') return t.place(cell);
  const [q, r] = cell;
  return t.hexPlace(r + board.radius + 1, q + board.radius + Math.min(0, r) + 1);
}

/** A cell's place and all that is on it, in words. */
export function describeCell(t: BoardText, board: Board, cell: Cell): string {
  const index = occupantOf(board, cell);
  const place = placeOf(t, board, cell);
  if (board.rules === 'dial') {
    return index < 0
      ? t.floor + t.comma + place
      : t.piece(index, t.needles[board.pieces[index].dir], place);
  }
  if (index < 0) return describeSign(t, board.terrain[cell[1]][cell[0]]) + t.comma + place;
  const arrow = board.arrows[index];
  if (!isAt(arrow.at, cell)) return t.bodyOf(t.place(arrow.at)) + t.comma + place;
  const twin = board.arrows.find(
    (other) => other !== arrow && arrow.twin && other.twin === arrow.twin,
  );
  return describeArrow(t, arrow, arrow, arrow.lock ?? 0, twin?.at);
}
