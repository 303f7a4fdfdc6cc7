import type { DialLevel, DialState, FlightLevel, Level, State } from '@arrow-exodus/core';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  runAsync,
  runSync,
  type Task,
} from '@arrow-exodus/core/internal';
import type { DialSolution } from './dial/results';
import { solveDial } from './dial/solve';
import { PRUNE_CHECKS } from './flight/measure/cardinality-bounds';
import type { FlightSearchOptions, FlightSolution } from './flight/results';
import { solveFlight } from './flight/solve';
import { reasonFor } from './flight/words/reason-for';
import { type DialInput, dialQueryOf, type FlightInput, type OptionChecks, queryOf } from './query';
import type { SearchOptions } from './verdict';

/**
 * Finds a winning line, or proves that there is none. Takes level JSON or a parsed level.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function solve(level: FlightInput, options?: FlightSearchOptions): FlightSolution;
/** Finds a winning line with the fewest turns. */
export function solve(level: DialInput, options?: SearchOptions<DialState>): DialSolution;
/** Solves a level of either rule set. */
export function solve(
  level: unknown,
  options?: SearchOptions<State>,
): FlightSolution | DialSolution;
export function solve(level: unknown, options?: unknown) {
  return runSync(checkAndSolve(level, options));
}

/** As `solve`, but it keeps the thread responsive, reports progress and can be cancelled. */
export function solveAsync(
  level: FlightInput,
  options?: FlightSearchOptions & AsyncOptions,
): Promise<FlightSolution>;
/** Finds a winning line with the fewest turns. */
export function solveAsync(
  level: DialInput,
  options?: SearchOptions<DialState> & AsyncOptions,
): Promise<DialSolution>;
/** Solves a level of either rule set. */
export function solveAsync(
  level: unknown,
  options?: SearchOptions<State> & AsyncOptions,
): Promise<FlightSolution | DialSolution>;
export async function solveAsync(level: unknown, options?: AsyncOptions) {
  return runAsync(checkAndSolve(level, options, ASYNC_CHECKS), options);
}

/**
 * As `solve`, for dial levels only: a line with the fewest turns, or the pieces that lock each other.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function solveRotations(level: unknown, options?: SearchOptions<DialState>): DialSolution {
  const query = dialQueryOf(level, options);
  return runSync(solveDial(query.level, query.options));
}

/** `solve` as a task, for a parsed level. It checks no options and takes its position as `state`. */
export function solveTask(level: FlightLevel, options?: FlightSearchOptions): Task<FlightSolution>;
/** For a dial level. */
export function solveTask(level: DialLevel, options?: SearchOptions<DialState>): Task<DialSolution>;
/** For a level of either rule set. */
export function solveTask(
  level: Level,
  options?: SearchOptions<State>,
): Task<FlightSolution | DialSolution>;
export function solveTask(level: Level, options: object = {}): Task<FlightSolution | DialSolution> {
  return level.rules === 'dial'
    ? solveDial(level, options)
    : solveFlight(level, options, reasonFor);
}

function checkAndSolve(json: unknown, given: unknown, checks?: OptionChecks) {
  const { level, options } = queryOf(json, given, { ...PRUNE_CHECKS, ...checks });
  return solveTask(level, options);
}
