import type { FlightState } from '@arrow-exodus/core';
import { runSync } from '@arrow-exodus/core/internal';
import { flightQueryOf } from '../query';
import type { SearchOptions } from '../verdict';
import { compileLevel } from './compile/compiled-level';
import { isProvedLost } from './explain/describe/losing-move';
import type { Reason } from './explain/reason';
import { lastMoveOf } from './unsolvable';
import { reasonForMove } from './words/reason-for';

/**
 * Why a position of a flight level is lost, found with no search of the game tree. It may miss a
 * lost position, but never gives a reason for one that can be won. Given `moves`, of which the last is the
 * first to have a reason, the steps open with what that move took away. It takes a `budget` like
 * every query, and spends none of it.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function whyDead(level: unknown, options?: SearchOptions<FlightState>): Reason | undefined {
  const query = flightQueryOf(level, options);
  const { state, moves = [] } = query.options;
  const compiled = runSync(compileLevel(query.level, state));
  if (!compiled) return undefined;
  const lastMove = lastMoveOf(query.level, moves);
  return reasonForMove(compiled, () => {
    const last = lastMove?.();
    // The last move is to blame only if the game was not already known to be lost before it.
    return last && !isProvedLost(query.level, last.before) ? last : undefined;
  });
}
