import { type Cell, hexCenter, hexRing, type Piece } from '@arrow-exodus/core';
import type { Point } from '../board-props';

export function cellsWithin(radius: number): Cell[] {
  const cells: Cell[] = [];
  for (let r = -radius; r <= radius; r++) {
    for (let q = -radius; q <= radius; q++) if (hexRing([q, r]) <= radius) cells.push([q, r]);
  }
  return cells;
}

/** The cell whose centre is nearest. */
export function hexAt([x, y]: Point): Cell {
  const row = Math.floor(y / hexCenter([0, 1])[1]);
  const [above, below] = [row, row + 1].map((r): Cell => [Math.floor(x - r / 2 + 0.5), r]);
  const gap = (cell: Cell) => Math.hypot(hexCenter(cell)[0] - x, hexCenter(cell)[1] - y);
  return gap(above) <= gap(below) ? above : below;
}

/** Where a cell is on the screen after some right turns of the board. */
export function turned([q, r]: Cell, turns: number): Cell {
  return turns === 0 ? [q, r] : turned([-r, q + r], turns - 1);
}

/** The cell that carries a piece's needle. */
export function needleCell({ cells }: Piece): Cell | undefined {
  return cells[(cells.length - 1) >> 1];
}
