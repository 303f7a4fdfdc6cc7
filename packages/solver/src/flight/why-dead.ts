import type { FlightState } from '@arrow-exodus/core';
import { runSync } from '@arrow-exodus/core/internal';
import { flightQueryOf } from '../query';
import type { SearchOptions } from '../verdict';
import { compileLevel } from './compile/compiled-level';
import type { Reason } from './explain/reason';
import { reasonFor } from './words/reason-for';

/**
 * Why a position of a flight level is lost, found with no search of the game tree. It may miss a
 * lost position, but never condemns one that can be won.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function whyDead(
  level: unknown,
  options?: Omit<SearchOptions<FlightState>, 'budget'>,
): Reason | undefined {
  const query = flightQueryOf(level, options);
  const compiled = runSync(compileLevel(query.level, query.options.state));
  return compiled && reasonFor(compiled);
}
