import { type Cell, type FlightLevelJson, hexRing, turnClockwise } from '@arrow-exodus/core';
import { turned } from '../../../board/dial/hex';
import { bodyOf, isOnBoard } from '../draft/cells';
import { type Draft, LONGEST_SIDE } from '../draft/draft';
import { withoutCells } from './dial-strokes';
import { changed, cutShort, signAt } from './flight-cells';

type FlightDraft = Draft & { readonly sketch: FlightLevelJson };

const TURNED_SIGNS: Record<string, string> = {
  N: 'E',
  E: 'S',
  S: 'W',
  W: 'N',
  '/': '\\',
  '\\': '/',
};

/** New terrain, with arrows and pins taken to their new cells. Those left without floor are lost. */
function relaid(
  draft: FlightDraft,
  terrain: string[],
  place: (cell: Cell) => Cell | undefined,
): FlightDraft {
  const sketch = { ...draft.sketch, terrain };
  const arrows = sketch.arrows.flatMap((arrow) => {
    const body = bodyOf(arrow).map(place);
    const [at, ...tail] = body as Cell[];
    const firstLost = body.findIndex((cell) => !cell || signAt(sketch, cell) !== '.');
    return cutShort(changed(arrow, { at, tail: arrow.tail && tail }), firstLost);
  });
  const pins = draft.pins
    .map(place)
    .filter((pin): pin is Cell => pin !== undefined && isOnBoard(sketch, pin));
  return { ...draft, sketch: { ...sketch, arrows }, pins };
}

function terrainOf(
  width: number,
  height: number,
  sign: (x: number, y: number) => string,
): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => sign(x, y)).join(''),
  );
}

const isRim = (line: string) => line.replaceAll(/[^#%]/g, '').length > line.length / 2;

/** For each line of a resized board, the old line that it takes. A rim stays on the edge. */
function linesKept(before: number, after: number, hasRim: boolean): (number | undefined)[] {
  const inner = hasRim ? before - 1 : before;
  return Array.from({ length: after }, (_, line) => {
    if (hasRim && line === after - 1) return inner;
    return line < inner ? line : undefined;
  });
}

/** Grows or shrinks a flight board at its right and bottom, inside its rim if it has one. */
export function resized(draft: Draft, width: number, height: number): Draft {
  if (draft.sketch.rules === 'dial') return draft;
  const { terrain } = draft.sketch;
  const column = (x: number) => terrain.map((row) => row.at(x)).join('');
  const [left, right, top, bottom] = [
    column(0),
    column(-1),
    terrain[0],
    terrain[terrain.length - 1],
  ].map(isRim);
  const columns = linesKept(terrain[0].length, width, right);
  const rows = linesKept(terrain.length, height, bottom);

  const next = terrainOf(width, height, (x, y) => {
    const [oldX, oldY] = [columns[x], rows[y]];
    if (oldX !== undefined && oldY !== undefined) return terrain[oldY][oldX];
    const isOnRim =
      (left && x === 0) ||
      (top && y === 0) ||
      (right && x === width - 1) ||
      (bottom && y === height - 1);
    return isOnRim ? '#' : '.';
  });
  return relaid(draft as FlightDraft, next, ([x, y]) => {
    const cell: Cell = [columns.indexOf(x), rows.indexOf(y)];
    return cell.includes(-1) ? undefined : cell;
  });
}

export function withRadius(draft: Draft, radius: number): Draft {
  if (draft.sketch.rules !== 'dial') return draft;
  const isLost = (cell: Cell) => hexRing(cell) > radius;
  const sketch = { ...withoutCells(draft.sketch, isLost), radius };
  return { ...draft, sketch, pins: draft.pins.filter((pin) => !isLost(pin)) };
}

/** Turns the edge's floor to stone. If something stands there, the rim goes round the outside. */
export function sealed(draft: Draft): Draft {
  const { sketch } = draft;
  if (sketch.rules === 'dial') return draft;
  const [width, height] = [sketch.terrain[0].length, sketch.terrain.length];
  const isOnEdge = ([x, y]: Cell) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const edgeSigns = terrainOf(width, height, (x, y) =>
    isOnEdge([x, y]) ? sketch.terrain[y][x] : '',
  ).join('');
  const isEdgeInUse = /[^.#%o]/.test(edgeSigns) || sketch.arrows.flatMap(bodyOf).some(isOnEdge);

  if (isEdgeInUse && Math.max(width, height) + 2 <= LONGEST_SIDE) {
    const wrapped = terrainOf(
      width + 2,
      height + 2,
      (x, y) => signAt(sketch, [x - 1, y - 1]) ?? '#',
    );
    return relaid(draft as FlightDraft, wrapped, ([x, y]) => [x + 1, y + 1]);
  }
  const closed = terrainOf(width, height, (x, y) =>
    isOnEdge([x, y]) ? sketch.terrain[y][x].replace(/[^%o]/, '#') : sketch.terrain[y][x],
  );
  return relaid(draft as FlightDraft, closed, (cell) => cell);
}

/** The same puzzle, turned clockwise by a quarter or, on a dial, a sixth. */
export function rotated(draft: Draft): Draft {
  const { sketch } = draft;
  if (sketch.rules === 'dial') {
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    const turn = (cell: Cell): Cell => [turned(cell, 1)[0] + 0, turned(cell, 1)[1]];
    const pieces = sketch.pieces.map((piece) => ({
      ...piece,
      cells: piece.cells.map(turn),
      dir: (piece.dir + 1) % 6,
    }));
    return { ...draft, sketch: { ...sketch, pieces }, pins: draft.pins.map(turn) };
  }
  const height = sketch.terrain.length;
  const terrain = terrainOf(height, sketch.terrain[0].length, (x, y) => {
    const sign = sketch.terrain[height - 1 - x][y];
    return TURNED_SIGNS[sign] ?? sign;
  });
  const arrows = sketch.arrows.map((arrow) => ({ ...arrow, dir: turnClockwise(arrow.dir) }));
  return relaid({ ...draft, sketch: { ...sketch, arrows } }, terrain, ([x, y]) => [
    height - 1 - y,
    x,
  ]);
}

/** The board with no arrows or pieces. */
export function emptied(draft: Draft): Draft {
  const { sketch } = draft;
  return {
    ...draft,
    sketch: sketch.rules === 'dial' ? { ...sketch, pieces: [] } : { ...sketch, arrows: [] },
  };
}
