import type { LevelJson } from '@arrow-exodus/core';
import { samplingHarmless } from './estimate/harmless-games';
import {
  checkSampling,
  type Estimates,
  SAMPLE_OPTIONS,
  type SampleOptions,
} from './estimate/intervals';
import { harmlessGameOf, samplingFlight } from './flight/measure/sample-games';
import type { FlightSearchOptions, FlightUnsolvable } from './flight/results';
import { decideFlight } from './flight/solve';
import { reasonFor } from './flight/words/reason-for';
import { ASYNC_OPTIONS, type AsyncOptions, inSlices } from './in-slices';
import { answer, type FlightInput, flightQueryOf } from './query';
import { type OutOfBudget, outOfBudget, type Solvable } from './verdict';
import { finish, reportedAs, type Work } from './work';

/** Settings for `estimate`. A `budget` is shared by the proofs of all its games. */
export interface EstimateOptions extends Omit<FlightSearchOptions, 'prunes'>, SampleOptions {}

/** What `estimate` says. The verdict is proved; only the measures are sampled. */
export type FlightEstimate = (Solvable & Estimates) | FlightUnsolvable | OutOfBudget;

/**
 * Measures a flight level of any size, from seeded games of the careful player. Whether a move is
 * safe is proved, never sampled.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function estimate(
  level: FlightInput | LevelJson,
  options?: EstimateOptions,
): FlightEstimate {
  return finish(estimating(level, options, SAMPLE_OPTIONS));
}

/** As `estimate`, but it keeps the thread responsive, reports progress and can be cancelled. */
export function estimateAsync(
  level: FlightInput | LevelJson,
  options?: EstimateOptions & AsyncOptions,
): Promise<FlightEstimate> {
  return inSlices(estimating(level, options, [...SAMPLE_OPTIONS, ...ASYNC_OPTIONS]), options);
}

function* estimating(json: unknown, given: unknown, known: string[]): Work<FlightEstimate> {
  const query = flightQueryOf<EstimateOptions>('estimate', json, given, known);
  const sampling = checkSampling(query.options);
  const { solution, live } = yield* reportedAs(
    decideFlight(query.level, query.options, reasonFor),
    () => ({
      done: 0,
      total: sampling.games,
    }),
  );
  if (!live) return answer(query, solution as FlightUnsolvable | OutOfBudget);
  const { compiled, search, meter } = live;
  const estimates = search
    ? yield* samplingFlight(search, meter, sampling)
    : yield* samplingHarmless(harmlessGameOf(compiled.model), sampling);
  if (!estimates) return answer(query, outOfBudget(meter.visited));
  return answer(query, {
    verdict: 'solvable',
    solvable: true,
    ...estimates,
    visited: meter.visited,
  });
}
