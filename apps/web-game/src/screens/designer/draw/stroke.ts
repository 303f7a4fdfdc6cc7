import type { Cell } from '@arrow-exodus/core';
import { includesCell, isOnBoard, placeIn } from '../draft/cells';
import { type Draft, sketchOf } from '../draft/draft';
import { isInside, paintedShape } from '../draft/shape';
import type { Brush } from './brush';
import { drawDial } from './dial-strokes';
import { drawFlight } from './flight-strokes';
import { moved } from './move';

/** All that a pointer or the keyboard did between going down and coming up. */
export interface Stroke {
  readonly brush: Brush;
  /** The cells crossed, in order. */
  readonly cells: readonly Cell[];
  /** The right button, or Delete. */
  readonly erases: boolean;
}

/**
 * The draft after a stroke. A stroke in progress is drawn afresh from its start on every move, so
 * it can be previewed, drawn back or dropped with nothing to repair.
 */
export function drawStroke(draft: Draft, stroke: Stroke): Draft {
  const { sketch, pins } = draft;
  const cells = stroke.cells.filter((cell) => isOnBoard(sketch, cell));
  if (cells.length === 0) return draft;
  const otherPins = pins.filter((pin) => !includesCell(cells, pin));

  if (stroke.brush.tool === 'pin') {
    const unpins = stroke.erases || includesCell(pins, cells[0]);
    const added = unpins ? [] : cells.filter((cell, i) => placeIn(cells, cell) === i);
    return { ...draft, pins: [...otherPins, ...added] };
  }
  if (stroke.brush.tool === 'shape') {
    const erases = stroke.erases || isInside(draft.shape, cells[0]);
    return { ...draft, shape: paintedShape(draft.shape, sketch, cells, erases) };
  }
  if (stroke.brush.tool === 'move' && !stroke.erases) return moved(draft, cells);
  const brush: Brush = stroke.erases ? { ...stroke.brush, tool: 'erase' } : stroke.brush;
  return {
    ...draft,
    sketch: sketchOf(
      sketch.rules === 'dial' ? drawDial(sketch, cells, brush) : drawFlight(sketch, cells, brush),
    ),
    pins: brush.tool === 'erase' ? otherPins : pins,
  };
}
