import { type FlightLevel, initialState, type State, tap } from '@arrow-exodus/core';
import { solveDial } from './dial/solve';
import { compileLevel } from './flight/compile/compiled-level';
import { findLoss } from './flight/decide/find-loss';
import { losingLineFrom } from './flight/decide/losing-line';
import type { Reason } from './flight/explain/reason';
import type { FlightSearchOptions, FlightUnsolvable } from './flight/results';
import { decideFlight } from './flight/solve';
import { reasonFor } from './flight/words/reason-for';
import { ASYNC_OPTIONS, type AsyncOptions, inSlices } from './in-slices';
import { answer, type DialInput, type FlightInput, isDial, queryOf } from './query';
import { type OutOfBudget, outOfBudget, type SearchOptions, type Solvable } from './verdict';
import { finish, reportedAs, type Work } from './work';

/** A level that can be won, and also lost. */
export interface Losable extends Solvable {
  readonly losable: true;
  /** A losing line: every move is safe but the last. It is short, but need not be the shortest. */
  readonly moves: number[];
  /** Why the level is lost after those moves, when that can be said without a search. */
  readonly reason?: Reason;
}

/** It is proved that every line of play ends in a win. */
export interface Unlosable extends Solvable {
  readonly losable: false;
}

/** What `findTrap` says. Only a level that can be won has `losable`. */
export type TrapFinding =
  Losable | Unlosable | ((FlightUnsolvable | OutOfBudget) & { readonly losable?: undefined });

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
  return finish(finding(level, options, []));
}

/** As `findTrap`, but it keeps the thread responsive, reports progress and can be cancelled. */
export function findTrapAsync(
  level: FlightInput | DialInput,
  options?: SearchOptions<State> & AsyncOptions,
): Promise<TrapFinding> {
  return inSlices(finding(level, options, ASYNC_OPTIONS), options);
}

function* finding(json: unknown, given: unknown, known: readonly string[]): Work<TrapFinding> {
  const query = queryOf<SearchOptions<State>>(json, given, known);
  if (!isDial(query)) return answer(query, yield* findingInFlight(query.level, query.options));
  const { verdict, visited } = yield* solveDial(query.level, query.options);
  if (verdict === 'solvable') return answer(query, unlosable(visited));
  return answer(
    query,
    verdict === 'unsolvable' ? { verdict, solvable: false, visited } : outOfBudget(visited),
  );
}

const unlosable = (visited: number): Unlosable => ({
  verdict: 'solvable',
  solvable: true,
  losable: false,
  visited,
});

function* findingInFlight(level: FlightLevel, options: FlightSearchOptions): Work<TrapFinding> {
  const { solution, live } = yield* decideFlight(level, options, reasonFor);
  if (!live) return solution as FlightUnsolvable | OutOfBudget;
  const { compiled, search, meter } = live;
  const lost = search ? yield* findLoss(search, meter) : 'none';
  if (!search || lost === 'none') return unlosable(meter.visited);
  const line = lost !== 'unknown' && (yield* losingLineFrom(search, lost, meter));
  if (!line) return outOfBudget(meter.visited);

  const moves = line.map((piece) => compiled.model.pieces[piece].arrow);
  let state = options.state ?? initialState(level);
  for (const move of moves) state = tap(level, state, move).state;
  const after = yield* reportedAs(compileLevel(level, state), () => meter.progress);
  const reason = after && reasonFor(after);
  const { visited } = meter;
  return {
    verdict: 'solvable',
    solvable: true,
    losable: true,
    moves,
    ...(reason && { reason }),
    visited,
  };
}
