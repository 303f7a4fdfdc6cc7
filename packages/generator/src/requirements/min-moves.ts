import type { Level } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import { solveTask } from '@arrow-exodus/solver/internal';
import type { Bounds } from './misses';
import type { Requirements } from './requirements';

/**
 * What the requirements `minMoves` and `moveLimit` need to know of a level that can be won: bounds on
 * its shortest win. It gives nothing if neither is set, or if no win was found within the budget.
 */
export function* minMovesOf(
  level: Level,
  { minMoves, moveLimit }: Requirements,
  budget?: number,
): Task<Bounds | undefined> {
  if (!minMoves && !moveLimit) return undefined;
  if (!minMoves?.min) {
    // Any win that is short enough will do, and is far easier to find than the shortest.
    const any = yield* solveTask(level, { budget });
    const most = Math.min(minMoves?.max ?? Infinity, moveLimit ?? Infinity);
    if (any.solvable && any.moves.length <= most) return { low: 0, high: any.moves.length };
  }
  const shortest = yield* solveTask(level, { budget, shortest: true });
  if (shortest.solvable) return { low: shortest.moves.length, high: shortest.moves.length };
  if (!('lowerBound' in shortest) || !shortest.moves) return undefined;
  return { low: shortest.lowerBound ?? 0, high: shortest.moves.length };
}
