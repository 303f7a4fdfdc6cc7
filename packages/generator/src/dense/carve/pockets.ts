import { OPEN, type Packing } from './packing';

/** Lone open cells beside these join a tail or stay empty, while some may. */
export function closePockets(packing: Packing, beside: readonly number[]): void {
  for (const from of beside) {
    for (const step of packing.shape.steps) {
      const cell = from + step;
      if (packing.owner[cell] !== OPEN || packing.waysOn(cell) > 0) continue;
      if (packing.covered < packing.cover.cells && absorb(packing, cell)) continue;
      if (packing.gaps < packing.spare) packing.addGap(cell);
    }
  }
}

/**
 * Gives an open cell to an arrow beside it. No route crosses an open cell, and no arrow gives up a
 * cell, so no wave changes.
 */
export function absorb(packing: Packing, cell: number): boolean {
  const { steps, zones } = packing.shape;
  const { maxLength, bend } = packing.cover;
  const hosts = steps
    .filter((step) => zones[cell + step] === zones[cell])
    .map((step) => packing.owner[cell + step])
    .filter((snake) => snake >= 0)
    .filter((snake) => packing.snakes[snake].cells.length > 1)
    .filter((snake) => packing.snakes[snake].cells.length < maxLength);
  const touches = (a: number, b: number) => steps.includes(a - b);

  for (const snake of hosts) {
    const { cells } = packing.snakes[snake];
    const [before, end] = cells.slice(-2);
    if (!(bend === 0 ? cell - end === end - before : touches(cell, end))) continue;
    packing.addCell(snake, cell);
    return true;
  }
  if (bend === 0) return false;
  // A tail that curls back to touch its own body can be wound the other way, to end elsewhere.
  for (const snake of hosts) {
    const { cells } = packing.snakes[snake];
    const end = cells[cells.length - 1];
    const link = cells.findIndex(
      (each, i) => i > 1 && touches(each, cell) && touches(cells[i - 1], end),
    );
    if (link < 0) continue;
    for (const each of cells.splice(link).reverse()) cells.push(each);
    packing.addCell(snake, cell);
    return true;
  }
  return false;
}
