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
import { SOLVE_EXTENSIONS } from './flight/extensions';
import { PRUNE_CHECKS } from './flight/measure/cardinality-bounds';
import type { FlightSolution, FlightSolveOptions } from './flight/results';
import { solveFlight } from './flight/solve';
import {
  type DialInput,
  dialQueryOf,
  type FlightInput,
  type OptionChecks,
  queryOf,
  SOLVE_CHECKS,
} from './query';
import type { SearchOptions, ShortestOption } from './verdict';

/**
 * Finds a winning line, or proves that there is none. Takes level JSON or a parsed level. With
 * steppers or sliders the line may be longer than it need be, unless `shortest` is set.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function solve(level: FlightInput, options?: FlightSolveOptions): FlightSolution;
/** Finds a winning line with the fewest turns. */
export function solve(
  level: DialInput,
  options?: SearchOptions<DialState> & ShortestOption,
): DialSolution;
/** Solves a level of either rule set. */
export function solve(
  level: unknown,
  options?: SearchOptions<State> & ShortestOption,
): FlightSolution | DialSolution;
export function solve(level: unknown, options?: unknown) {
  return runSync(checkAndSolve(level, options));
}

/** As `solve`, but it keeps the thread responsive, reports progress and can be cancelled. */
export function solveAsync(
  level: FlightInput,
  options?: FlightSolveOptions & AsyncOptions,
): Promise<FlightSolution>;
/** Finds a winning line with the fewest turns. */
export function solveAsync(
  level: DialInput,
  options?: SearchOptions<DialState> & ShortestOption & AsyncOptions,
): Promise<DialSolution>;
/** Solves a level of either rule set. */
export function solveAsync(
  level: unknown,
  options?: SearchOptions<State> & ShortestOption & AsyncOptions,
): Promise<FlightSolution | DialSolution>;
export async function solveAsync(level: unknown, options?: AsyncOptions) {
  return runAsync(checkAndSolve(level, options, ASYNC_CHECKS), options);
}

/**
 * As `solve`, for dial levels only: a line with the fewest turns, or the pieces that lock each
 * other.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function solveRotations(level: unknown, options?: SearchOptions<DialState>): DialSolution {
  const query = dialQueryOf(level, options);
  return runSync(solveDial(query.level, query.options));
}

/**
 * `solve` as a task, for a parsed level. It checks no options and takes its position as `state`.
 */
export function solveTask(level: FlightLevel, options?: FlightSolveOptions): Task<FlightSolution>;
/** For a dial level. */
export function solveTask(
  level: DialLevel,
  options?: SearchOptions<DialState> & ShortestOption,
): Task<DialSolution>;
/** For a level of either rule set. */
export function solveTask(
  level: Level,
  options?: SearchOptions<State> & ShortestOption,
): Task<FlightSolution | DialSolution>;
export function solveTask(level: Level, options: object = {}): Task<FlightSolution | DialSolution> {
  return level.rules === 'dial'
    ? solveDial(level, options)
    : solveFlight(level, options, SOLVE_EXTENSIONS);
}

function checkAndSolve(json: unknown, given: unknown, checks?: OptionChecks) {
  const { level, options } = queryOf(json, given, { ...PRUNE_CHECKS, ...SOLVE_CHECKS, ...checks });
  return solveTask(level, options);
}
