import type { DialLevelJson, DialState } from '@arrow-exodus/core';
import type { SearchOptions } from '../verdict';
import type { DialHint } from './results';
import { solveRotations } from './solve';

/**
 * The best next move on a dial board, from the start or from `options.state`. A player who follows
 * every hint clears the board in the fewest turns that were still possible.
 *
 * @throws {LevelError} if the level is invalid.
 */
export function dialHint(level: DialLevelJson, options: SearchOptions<DialState> = {}): DialHint {
  const solution = solveRotations(level, options);
  if (solution.verdict === 'out-of-budget') return { kind: 'out-of-budget' };
  if (!solution.solvable) return { kind: 'unsolvable', reason: solution.reason };
  const { moves, minTurns: turnsLeft } = solution;
  const [move] = moves;
  if (move === undefined) return { kind: 'won' };
  if (typeof move === 'string') return { kind: 'turn', move, turnsLeft };
  const turn = moves.find((later) => typeof later === 'string');
  return { kind: 'tap', move, ...(turn && { turn }), turnsLeft };
}
