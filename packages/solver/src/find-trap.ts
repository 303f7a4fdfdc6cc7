import type { Level, State } from '@arrow-exodus/core';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  runAsync,
  runSync,
  type Task,
} from '@arrow-exodus/core/internal';
import { solveDial } from './dial/solve';
import { ALL_EXTENSIONS } from './flight/extensions';
import { findFlightTrap } from './flight/find-trap';
import type { FlightSearchOptions, TrapFinding } from './flight/results';
import { type DialInput, type FlightInput, queryOf } from './query';
import { outOfBudget, type SearchOptions } from './verdict';

/**
 * Proves that a level can be lost, with a line that loses it, or that it cannot. It reaches far
 * larger boards than `analyze` does. A dial level can never be lost.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function findTrap(
  level: FlightInput | DialInput,
  options?: SearchOptions<State>,
): TrapFinding {
  const query = queryOf(level, options);
  return runSync(findTrapTask(query.level, query.options));
}

/** As `findTrap`, but it keeps the thread responsive, reports progress and can be cancelled. */
export async function findTrapAsync(
  level: FlightInput | DialInput,
  options?: SearchOptions<State> & AsyncOptions,
): Promise<TrapFinding> {
  const query = queryOf(level, options, ASYNC_CHECKS);
  return runAsync(findTrapTask(query.level, query.options), options);
}

/**
 * `findTrap` as a task, for a parsed level. It checks no options and takes its position as `state`.
 */
export function* findTrapTask(level: Level, options: SearchOptions<State> = {}): Task<TrapFinding> {
  if (level.rules === 'flight') {
    return yield* findFlightTrap(level, options as FlightSearchOptions, ALL_EXTENSIONS);
  }
  const { verdict, visited } = yield* solveDial(level, options as object);
  if (verdict === 'solvable') return { verdict, solvable: true, losable: false, visited };
  return verdict === 'unsolvable' ? { verdict, solvable: false, visited } : outOfBudget(visited);
}
