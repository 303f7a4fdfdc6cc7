import { type Cell, HEX_STEPS, hexRing } from '@arrow-exodus/core';
import type { Rules } from '../../../services/levels/campaigns';
import { isAt, placeIn, shifted, stepBetween } from '../draft/cells';

function stepTowards(rules: Rules, from: Cell, to: Cell): Cell {
  if (rules === 'dial') {
    const gap = (cell: Cell) => hexRing(stepBetween(cell, to));
    const neighbours = HEX_STEPS.map((step) => shifted(from, step));
    return neighbours.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
  }
  const [dx, dy] = stepBetween(from, to);
  return shifted(from, Math.abs(dx) >= Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)]);
}

/**
 * A drag as a path of neighbouring cells, none of them twice: a cut corner is filled in, and going
 * back over the path rubs out its end.
 */
export function pathOf(rules: Rules, [first, ...crossed]: readonly Cell[]): Cell[] {
  const path = [first];
  for (const target of crossed) {
    while (!isAt(path[path.length - 1], target)) {
      const next = stepTowards(rules, path[path.length - 1], target);
      const earlier = placeIn(path, next);
      if (earlier < 0) path.push(next);
      else path.length = earlier + 1;
    }
  }
  return path;
}

/** The start of a path, up to the first cell that is not free. */
export function freeStretch(path: readonly Cell[], isFree: (cell: Cell) => boolean): Cell[] {
  const blocked = path.findIndex((cell) => !isFree(cell));
  return path.slice(0, blocked < 0 ? undefined : blocked);
}
