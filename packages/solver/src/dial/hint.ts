import type { DialLevel, DialState } from '@arrow-exodus/core';
import { OptionError, type Task } from '@arrow-exodus/core/internal';
import type { HintOptions } from '../verdict';
import type { DialAdvice, Turn } from './results';
import { solveDial } from './solve';

/**
 * Reads a hint off a line with the fewest turns. Each rung says something that the last did not.
 */
export function* hintDial(level: DialLevel, options: HintOptions<DialState>): Task<DialAdvice> {
  const { rung = 1, movesLeft } = options;
  if (movesLeft !== undefined) {
    throw new OptionError(
      'movesLeft',
      "it is for flight levels: a dial level's hint gives turnsLeft",
    );
  }
  const solution = yield* solveDial(level, options);
  if (solution.verdict === 'out-of-budget') return { kind: 'out-of-budget' };
  if (solution.verdict === 'unsolvable') return { kind: 'unsolvable', reason: solution.reason };
  const { moves, minTurns: turnsLeft } = solution;
  if (moves.length === 0) return { kind: 'won' };
  if (rung === 1) return { kind: 'winnable', turnsLeft };
  const firstTap = moves.findIndex((move) => typeof move === 'number');
  if (rung === 3) {
    const turns = moves.slice(0, firstTap) as Turn[];
    return { kind: 'tap', move: moves[firstTap] as number, turns, turnsLeft };
  }
  const move = moves.find((later) => typeof later === 'string');
  return move ? { kind: 'turn', move, tapsFirst: firstTap === 0, turnsLeft } : { kind: 'no-turn' };
}
