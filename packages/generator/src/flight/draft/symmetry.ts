import { STONE } from './signs';

/** By cell, the cell that faces it. */
export type Images = readonly number[];

/** Left to right, top to bottom and the half turn. */
function reflections(width: number, height: number): Images[] {
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const acrossMiddle = cells.map((cell) => cell + width - 1 - 2 * (cell % width));
  const last = cells.length - 1;
  return [acrossMiddle, acrossMiddle.map((cell) => last - cell), cells.map((cell) => last - cell)];
}

/** The reflections that the stones of some terrain come closest to. There is at least one. */
export function symmetriesOf(rows: readonly string[]): Images[] {
  const isStone = [...rows.join('')].map((sign) => sign === STONE);
  const all = reflections(rows[0].length, rows.length);
  const flaws = all.map(
    (images) => images.filter((image, cell) => isStone[image] !== isStone[cell]).length,
  );
  return all.filter((_, i) => flaws[i] === Math.min(...flaws));
}
