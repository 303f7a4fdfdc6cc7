import type { FlightLevel, LevelJson } from '@arrow-exodus/core';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  progressOf,
  reportedAs,
  runAsync,
  runSync,
  type Task,
} from '@arrow-exodus/core/internal';
import { samplingHarmless } from './estimate/harmless-games';
import {
  type Estimates,
  SAMPLE_CHECKS,
  type SampleOptions,
  samplingOf,
} from './estimate/intervals';
import { harmlessGameOf, samplingFlight } from './flight/measure/sample-games';
import type { FlightSearchOptions, FlightUnsolvable } from './flight/results';
import { decideFlight } from './flight/solve';
import { reasonFor } from './flight/words/reason-for';
import { type FlightInput, flightQueryOf } from './query';
import { type OutOfBudget, outOfBudget, type Solvable } from './verdict';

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
  const query = flightQueryOf<EstimateOptions>(level, options, SAMPLE_CHECKS);
  return runSync(estimateTask(query.level, query.options));
}

/** As `estimate`, but it keeps the thread responsive, reports progress and can be cancelled. */
export async function estimateAsync(
  level: FlightInput | LevelJson,
  options?: EstimateOptions & AsyncOptions,
): Promise<FlightEstimate> {
  const query = flightQueryOf<EstimateOptions>(level, options, {
    ...SAMPLE_CHECKS,
    ...ASYNC_CHECKS,
  });
  return runAsync(estimateTask(query.level, query.options), options);
}

/** `estimate` as a task, for a parsed level. It checks no options and takes its position as `state`. */
export function* estimateTask(
  level: FlightLevel,
  options: EstimateOptions = {},
): Task<FlightEstimate> {
  const sampling = samplingOf(options);
  const live = yield* reportedAs(decideFlight(level, options, reasonFor), () =>
    progressOf('sample', 0, sampling.games),
  );
  if (live.verdict !== 'solvable') return live;
  const { compiled, search, meter } = live;
  const estimates = search
    ? yield* samplingFlight(search, meter, sampling)
    : yield* samplingHarmless(harmlessGameOf(compiled.model), sampling);
  if (!estimates) return outOfBudget(meter.visited);
  return { verdict: 'solvable', solvable: true, ...estimates, visited: meter.visited };
}
