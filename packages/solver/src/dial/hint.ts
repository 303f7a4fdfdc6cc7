import type { DialLevel, DialState } from '@arrow-exodus/core';
import { answer, dialQueryOf } from '../query';
import type { Rung, SearchOptions } from '../verdict';
import { finish } from '../work';
import type { DialAdvice, DialHint, DialSolution, Turn } from './results';
import { solveDial } from './solve';

/** Each rung says something that the one before did not. */
export function dialAdvice(
  level: DialLevel,
  options: SearchOptions<DialState>,
  rung: Rung,
): DialAdvice {
  const solution = finish(solveDial(level, options));
  if (!solution.solvable || solution.moves.length === 0) return noMove(solution);
  const { moves, minTurns: turnsLeft } = solution;
  if (rung === 1) return { kind: 'winnable', turnsLeft };
  const firstTap = moves.findIndex((move) => typeof move === 'number');
  if (rung === 3) {
    const turns = moves.slice(0, firstTap) as Turn[];
    return { kind: 'tap', move: moves[firstTap] as number, turns, turnsLeft };
  }
  const move = moves.find((later) => typeof later === 'string');
  return move ? { kind: 'turn', move, tapsFirst: firstTap === 0, turnsLeft } : { kind: 'no-turn' };
}

/**
 * The best next move on a dial board. A player who follows every hint clears the board in the
 * fewest turns that were still possible.
 *
 * @deprecated Use `hint(level, { state, rung })`, which takes both rule sets.
 * @throws {LevelError} if the level is invalid.
 */
export function dialHint(level: unknown, options?: SearchOptions<DialState>): DialHint {
  const query = dialQueryOf(level, options);
  return answer(query, nextMove(finish(solveDial(query.level, query.options))));
}

function nextMove(solution: DialSolution): DialHint {
  if (!solution.solvable || solution.moves.length === 0) return noMove(solution);
  const { moves, minTurns: turnsLeft } = solution;
  const [move] = moves;
  if (typeof move === 'string') return { kind: 'turn', move, turnsLeft };
  const turn = moves.find((later) => typeof later === 'string');
  return { kind: 'tap', move, ...(turn && { turn }), turnsLeft };
}

function noMove(solution: DialSolution) {
  if (solution.verdict === 'unsolvable') {
    return { kind: 'unsolvable', reason: solution.reason } as const;
  }
  return solution.solvable ? ({ kind: 'won' } as const) : ({ kind: 'out-of-budget' } as const);
}
