import type { Cell } from '@arrow-exodus/core';
import type { BitReader, BitWriter } from './bits';

/** Writes the cells that follow `start`, each as the one of `steps` that leads to it. */
export function writePath(
  bits: BitWriter,
  steps: readonly Cell[],
  start: Cell,
  cells: readonly Cell[],
): void {
  bits.number(cells.length);
  let [x, y] = start;
  for (const cell of cells) {
    const step = steps.findIndex(([dx, dy]) => x + dx === cell[0] && y + dy === cell[1]);
    bits.choice(step, steps.length);
    [x, y] = cell;
  }
}

export function readPath(bits: BitReader, steps: readonly Cell[], start: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let left = bits.number(); left > 0; left--) {
    const [x, y] = cells[cells.length - 1] ?? start;
    const [dx, dy] = steps[bits.choice(steps.length)];
    cells.push([x + dx, y + dy]);
  }
  return cells;
}
