import { type Arrow, type Cell, hexRing, TILES, type TileKind } from '@arrow-exodus/core';
import type { Sketch } from './draft';

export const isAt = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];

export const placeIn = (cells: readonly Cell[], cell: Cell) =>
  cells.findIndex((each) => isAt(each, cell));

export const includesCell = (cells: readonly Cell[], cell: Cell) => placeIn(cells, cell) >= 0;

export const shifted = (cell: Cell, by: Cell): Cell => [cell[0] + by[0], cell[1] + by[1]];

export const stepBetween = (from: Cell, to: Cell): Cell => [to[0] - from[0], to[1] - from[1]];

/** The head, then the tail. */
export const bodyOf = ({ at, tail = [] }: Pick<Arrow, 'at' | 'tail'>): Cell[] => [at, ...tail];

export function isOnBoard(sketch: Sketch, cell: Cell): boolean {
  if (sketch.rules === 'dial') return hexRing(cell) <= sketch.radius;
  return sketch.terrain[cell[1]]?.[cell[0]] !== undefined;
}

/** The index of the arrow or piece that lies on a cell, or -1. */
export function occupantOf(sketch: Sketch, cell: Cell): number {
  return sketch.rules === 'dial'
    ? sketch.pieces.findIndex(({ cells }) => includesCell(cells, cell))
    : sketch.arrows.findIndex(({ at, tail = [] }) => isAt(at, cell) || includesCell(tail, cell));
}

/** The signs of one kind of tile, in the order of core's table: deflectors go clockwise from up. */
export const signsOf = (kind: TileKind) =>
  TILES.filter((tile) => tile.kind === kind).map(({ sign }) => sign);

export const [FLOOR] = signsOf('floor');
export const [STONE] = signsOf('stone');
