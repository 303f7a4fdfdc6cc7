import {
  type DialLevelJson,
  type DialState,
  type FlightLevelJson,
  parseLevel,
  type State,
} from '@arrow-exodus/core';
import type { DialSolution } from './dial/results';
import { solveRotations } from './dial/solve';
import type { FlightSearchOptions, FlightSolution } from './flight/results';
import { solveFlight } from './flight/solve';
import { checkBudget } from './input';
import type { SearchOptions } from './verdict';

/**
 * Finds a winning line, or proves that there is none. Takes level JSON or a parsed level.
 *
 * @throws `LevelError` for an invalid level.
 */
export function solve(level: FlightLevelJson, options?: FlightSearchOptions): FlightSolution;
/** Finds a winning line with the fewest turns. */
export function solve(level: DialLevelJson, options?: SearchOptions<DialState>): DialSolution;
/** Solves a level of either rule set. */
export function solve(
  level: unknown,
  options?: SearchOptions<State>,
): FlightSolution | DialSolution;
export function solve(json: unknown, options: SearchOptions<State> = {}) {
  const level = parseLevel(json);
  checkBudget(options);
  return level.rules === 'dial'
    ? solveRotations(level, options as SearchOptions<DialState>)
    : solveFlight(level, options as FlightSearchOptions);
}
