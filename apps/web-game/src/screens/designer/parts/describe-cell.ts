import type { Cell } from '@arrow-exodus/core';
import { describeArrow, describeGround } from '../../../board/flight/describe';
import type { BoardText } from '../../../board/text';
import { isAt, occupantOf } from '../draft/cells';
import type { Sketch } from '../draft/draft';

/** A cell's place, counted as the game counts it. */
export function placeOf(t: BoardText, sketch: Sketch, cell: Cell): string {
  if (sketch.rules !== 'dial') return t.place(cell);
  const [q, r] = cell;
  return t.hexPlace(r + sketch.radius + 1, q + sketch.radius + Math.min(0, r) + 1);
}

/** A cell's place and all that is on it, in words. */
export function describeCell(t: BoardText, sketch: Sketch, cell: Cell): string {
  const index = occupantOf(sketch, cell);
  const place = placeOf(t, sketch, cell);
  if (sketch.rules === 'dial') {
    return index < 0
      ? t.floor + t.comma + place
      : t.piece(index, t.needles[sketch.pieces[index].dir], place);
  }
  if (index < 0) return describeGround(t, sketch)[cell[1]][cell[0]] + t.comma + place;
  const arrow = sketch.arrows[index];
  if (!isAt(arrow.at, cell)) return t.bodyOf(t.place(arrow.at)) + t.comma + place;
  const twin = sketch.arrows.find(
    (other) => other !== arrow && arrow.twin && other.twin === arrow.twin,
  );
  return describeArrow(t, arrow, arrow, arrow.lock ?? 0, twin?.at);
}
