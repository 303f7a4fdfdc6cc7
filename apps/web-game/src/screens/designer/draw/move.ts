import type { Cell, FlightLevelJson } from '@arrow-exodus/core';
import {
  bodyOf,
  FLOOR,
  includesCell,
  isAt,
  isOnBoard,
  occupantOf,
  placeIn,
  shifted,
  stepBetween,
} from '../draft/cells';
import { type Draft, type Sketch, sketchOf } from '../draft/draft';
import { changed, isBare, signAt, withSign } from './flight-cells';

/** The cells of the arrow or piece at `index`. */
const cellsOf = (sketch: Sketch, index: number) =>
  sketch.rules === 'dial' ? sketch.pieces[index].cells : bodyOf(sketch.arrows[index]);

function withOccupantOn(sketch: Sketch, index: number, cells: Cell[]): Sketch {
  if (sketch.rules === 'dial') {
    return { ...sketch, pieces: sketch.pieces.with(index, { ...sketch.pieces[index], cells }) };
  }
  const arrow = sketch.arrows[index];
  const [at, ...tail] = cells;
  const carried = changed(arrow, { at, tail: arrow.tail && tail });
  return { ...sketch, arrows: sketch.arrows.with(index, carried) };
}

/** Takes a cell's tile to another, with the gate on it or its mark as one-use. */
function withTileMoved(sketch: FlightLevelJson, from: Cell, to: Cell): FlightLevelJson {
  const place = (cell: Cell) => (isAt(cell, from) ? to : cell);
  return {
    ...withSign(withSign(sketch, from, FLOOR), to, signAt(sketch, from) as string),
    oneUse: sketch.oneUse?.map(place),
    gates: sketch.gates?.map((gate) => ({ ...gate, at: place(gate.at) })),
  };
}

/** Carries what is under a stroke's first cell, and its pins, to the last place where it fits. */
export function moved(draft: Draft, stroke: readonly Cell[]): Draft {
  const { sketch } = draft;
  const [start] = stroke;
  const index = occupantOf(sketch, start);
  const from = index < 0 ? [start] : cellsOf(sketch, index);
  const isFree = (cell: Cell) =>
    (sketch.rules === 'dial' ? isOnBoard(sketch, cell) : isBare(sketch, cell)) &&
    occupantOf(sketch, cell) < 0;
  // The stroke's first cell always fits, as nothing has moved there.
  const to = stroke
    .map((end) => from.map((cell) => shifted(cell, stepBetween(start, end))))
    .findLast((cells) => cells.every((cell) => includesCell(from, cell) || isFree(cell))) as Cell[];

  let next = sketch;
  if (index >= 0) next = withOccupantOn(sketch, index, to);
  else if (sketch.rules !== 'dial') next = withTileMoved(sketch, start, to[0]);
  const pins = draft.pins.map((pin) => to[placeIn(from, pin)] ?? pin);
  return {
    ...draft,
    sketch: sketchOf(next),
    pins: pins.filter((pin, i) => placeIn(pins, pin) === i),
  };
}
