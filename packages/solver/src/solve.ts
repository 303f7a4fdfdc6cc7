import type { DialState, State } from '@arrow-exodus/core';
import type { DialSolution } from './dial/results';
import { solveDial } from './dial/solve';
import type { FlightSearchOptions, FlightSolution } from './flight/results';
import { decideFlight } from './flight/solve';
import { reasonFor } from './flight/words/reason-for';
import { ASYNC_OPTIONS, type AsyncOptions, inSlices } from './in-slices';
import { answer, type DialInput, type FlightInput, isDial, queryOf } from './query';
import type { SearchOptions } from './verdict';
import { finish, type Work } from './work';

const OPTIONS = ['prunes'];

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
  return finish(solving(level, options, OPTIONS));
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
export function solveAsync(level: unknown, options?: unknown) {
  return inSlices(solving(level, options, [...OPTIONS, ...ASYNC_OPTIONS]), options);
}

function* solving(
  json: unknown,
  given: unknown,
  known: string[],
): Work<FlightSolution | DialSolution> {
  const query = queryOf<FlightSearchOptions>(json, given, known);
  const solution = isDial(query)
    ? yield* solveDial(query.level, query.options)
    : (yield* decideFlight(query.level, query.options, reasonFor)).solution;
  return answer(query, solution);
}
