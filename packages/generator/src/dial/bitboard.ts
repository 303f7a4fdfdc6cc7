// A dial level as a bitboard: a set of pieces is the bits of one integer, and each piece has, for
// each of the six orientations, the set of pieces in its way. A change to one piece updates only
// that piece's entries. The search tries up to a million boards for one level, which is far more than
// parsing and solving each would allow (see the benchmark `fast-paths`).

import { type DialLevel, type DialLevelJson, parseLevel } from '@arrow-exodus/core';
import { countBits, type DialBoard } from '@arrow-exodus/solver/internal';
import { type CellSet, HexGrid, overlap, type Shape } from './shapes';

/** A set of pieces, as bits. */
export type PieceSet = number;

/** A `PieceSet` must stay a small integer. */
export const MOST_DIAL_PIECES = 30;

export interface PlacedPiece {
  readonly shape: Shape;
  readonly dir: number;
}

/** An immutable dial level under construction. */
export class Bitboard implements DialBoard<PieceSet> {
  readonly grid: HexGrid;
  readonly pieces: readonly PlacedPiece[];
  /** At `piece * 6 + orientation`, the pieces in its way. */
  readonly #blockers: readonly PieceSet[];

  constructor(
    grid: HexGrid,
    pieces: readonly PlacedPiece[] = [],
    blockers: readonly PieceSet[] = [],
  ) {
    this.grid = grid;
    this.pieces = pieces;
    this.#blockers = blockers;
  }

  static of({ radius, pieces }: Pick<DialLevelJson, 'radius' | 'pieces'>): Bitboard {
    const grid = HexGrid.of(radius);
    return pieces.reduce(
      (board, { cells, dir }) => board.plus({ shape: grid.shapeOf(cells), dir }),
      new Bitboard(grid),
    );
  }

  get all(): PieceSet {
    return (1 << this.pieces.length) - 1;
  }

  get coveredCount(): number {
    return this.pieces.reduce((count, { shape }) => count + shape.cells.length, 0);
  }

  /** The cells under some of the pieces. */
  covered(pieces: PieceSet = this.all): CellSet {
    const cells = this.grid.emptySet.slice();
    for (let piece = 0; piece < this.pieces.length; piece++) {
      if (!((pieces >> piece) & 1)) continue;
      const { body } = this.pieces[piece].shape;
      for (let word = 0; word < cells.length; word++) cells[word] |= body[word];
    }
    return cells;
  }

  plus(placed: PlacedPiece): Bitboard {
    return this.with(this.pieces.length, placed);
  }

  /** The board with one piece replaced, or added at the end. */
  with(index: number, placed: PlacedPiece): Bitboard {
    const pieces = this.pieces.slice();
    const blockers = this.#blockers.slice();
    const reshaped = pieces[index]?.shape !== placed.shape;
    pieces[index] = placed;
    for (let orientation = 0; orientation < 6; orientation++) {
      const path = cellsAhead(placed, orientation);
      let inTheWay = 0;
      for (let other = 0; other < pieces.length; other++) {
        if (other === index) continue;
        if (overlap(path, pieces[other].shape.body)) inTheWay |= 1 << other;
        if (!reshaped) continue;
        const route = other * 6 + orientation;
        const blocks = overlap(cellsAhead(pieces[other], orientation), placed.shape.body);
        blockers[route] = blocks ? blockers[route] | (1 << index) : blockers[route] & ~(1 << index);
      }
      blockers[index * 6 + orientation] = inTheWay;
    }
    return new Bitboard(this.grid, pieces, blockers);
  }

  /** Those of `left` that are free right now. */
  free(left: PieceSet, orientation: number): PieceSet {
    const blockers = this.#blockers;
    let free = 0;
    for (let rest = left; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      if ((blockers[(31 - Math.clz32(bit)) * 6 + orientation] & left) === 0) free |= bit;
    }
    return free;
  }

  /** Those of `pieces` that stay once everything that can go at this orientation has gone. */
  settle(pieces: PieceSet, orientation: number): PieceSet {
    let left = pieces;
    for (let free = this.free(left, orientation); free; free = this.free(left, orientation)) {
      left ^= free;
    }
    return left;
  }

  count(pieces: PieceSet): number {
    return countBits(pieces);
  }

  /** The same level flipped top to bottom, which swaps left and right turns. */
  mirrored(): Bitboard {
    const pieces = this.pieces.map(({ shape, dir }) => ({
      cells: shape.cells.map(([q, r]) => [q + r, 0 - r] as const),
      dir: (6 - dir) % 6,
    }));
    return Bitboard.of({ radius: this.grid.radius, pieces });
  }

  toLevel(): DialLevel {
    const pieces = this.pieces.map(({ shape, dir }) => ({ cells: shape.cells, dir }));
    const json: DialLevelJson = { rules: 'dial', radius: this.grid.radius, pieces };
    return parseLevel(json);
  }
}

/** The cells that must be empty for a piece to leave at an orientation. */
export function cellsAhead({ shape, dir }: PlacedPiece, orientation: number): CellSet {
  return shape.ahead[(dir + 6 - orientation) % 6];
}
