import {
  type Cell,
  type FlightLevelJson,
  flipCell,
  flipLevel,
  hexRing,
  rotateCell,
  rotateLevel,
  tileOf,
  type Variant,
} from '@arrow-exodus/core';
import { bodyOf, FLOOR, isOnBoard, STONE } from '../draft/cells';
import { type Draft, LONGEST_SIDE, type Sketch, sketchOf } from '../draft/draft';
import { movedShape } from '../draft/shape';
import { withoutCells } from './dial-strokes';
import { changed, cutShort, mayBeOneUse, signAt } from './flight-cells';

type FlightDraft = Draft & { readonly sketch: FlightLevelJson };

/** New terrain, with all that lay on the old taken to its new cell. What no longer fits is lost. */
function relaid(
  draft: FlightDraft,
  terrain: string[],
  place: (cell: Cell) => Cell | undefined,
): Draft {
  const sketch = { ...draft.sketch, terrain };
  const placed = (cells: readonly Cell[]) => cells.map(place).filter((cell) => cell !== undefined);
  const isFloor = (cell: Cell) => signAt(sketch, cell) === FLOOR;
  const arrows = sketch.arrows.flatMap((arrow) => {
    const body = bodyOf(arrow).map(place);
    const [at, ...tail] = body as Cell[];
    const firstLost = body.findIndex((cell) => !cell || !isFloor(cell));
    return cutShort(changed(arrow, { at, tail: arrow.tail && tail }), firstLost);
  });
  const gates = sketch.gates?.flatMap((gate) =>
    placed([gate.at])
      .filter(isFloor)
      .map((at) => ({ ...gate, at })),
  );
  const oneUse = placed(sketch.oneUse ?? []).filter((cell) => mayBeOneUse(signAt(sketch, cell)));
  const pins = placed(draft.pins).filter((pin) => isOnBoard(sketch, pin));
  const shape = movedShape(draft.shape, sketch, place);
  return { ...draft, sketch: sketchOf({ ...sketch, arrows, gates, oneUse }), pins, shape };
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

const stepOn = (sign: string) => tileOf(sign)?.step;

/** A pit or a cracked wall: a way out that a rim can hold. */
const isExit = (sign: string) => stepOn(sign) === 'wall' || stepOn(sign) === 'pit';

const isRim = (line: string) =>
  [...line].filter((sign) => sign === STONE || stepOn(sign) === 'wall').length > line.length / 2;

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
    return isOnRim ? STONE : FLOOR;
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
  const isEdgeInUse =
    [...edgeSigns].some((sign) => sign !== FLOOR && sign !== STONE && !isExit(sign)) ||
    [...sketch.arrows, ...(sketch.gates ?? [])].flatMap(bodyOf).some(isOnEdge);

  if (isEdgeInUse && Math.max(width, height) + 2 <= LONGEST_SIDE) {
    const wrapped = terrainOf(
      width + 2,
      height + 2,
      (x, y) => signAt(sketch, [x - 1, y - 1]) ?? STONE,
    );
    return relaid(draft as FlightDraft, wrapped, ([x, y]) => [x + 1, y + 1]);
  }
  const closed = terrainOf(width, height, (x, y) =>
    isOnEdge([x, y]) && !isExit(sketch.terrain[y][x]) ? STONE : sketch.terrain[y][x],
  );
  return relaid(draft as FlightDraft, closed, (cell) => cell);
}

function transformed(draft: Draft, sketch: Sketch, move: typeof rotateCell): Draft {
  const place = (cell: Cell) => move(draft.sketch, cell);
  return {
    ...draft,
    sketch,
    pins: draft.pins.map(place),
    shape: movedShape(draft.shape, sketch, place),
  };
}

export const rotated = (draft: Draft) => transformed(draft, rotateLevel(draft.sketch), rotateCell);
export const flipped = (draft: Draft) => transformed(draft, flipLevel(draft.sketch), flipCell);

export function withVariant(draft: Draft, change: Variant): Draft {
  const { sketch } = draft;
  if (sketch.rules === 'dial') return draft;
  return { ...draft, sketch: sketchOf({ ...sketch, variant: { ...sketch.variant, ...change } }) };
}

/** The draft with no arrows or pieces. */
export function emptied(draft: Draft): Draft {
  const { sketch } = draft;
  const bare = sketch.rules === 'dial' ? { ...sketch, pieces: [] } : { ...sketch, arrows: [] };
  return { ...draft, sketch: sketchOf(bare) };
}
