import { type FlightLevel, isMonotone, type LevelJson } from '@arrow-exodus/core';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  progressOf,
  reportedAs,
  runAsync,
  runSync,
  type Task,
} from '@arrow-exodus/core/internal';
import { SAMPLE_CHECKS, type SampleOptions, samplingOf } from './estimate/games';
import type { Estimates } from './estimate/intervals';
import { sampleMonotone } from './estimate/monotone-precedence';
import { setupOf } from './flight/compile/setup';
import { SOLVE_EXTENSIONS } from './flight/extensions';
import { levelPrecedenceOf } from './flight/measure/level-precedence';
import { sampleGames } from './flight/measure/sample-games';
import type { FlightSearchOptions, FlightUnsolvable } from './flight/results';
import { decideFlight } from './flight/solve';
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
  const quick = isMonotone(level) && (yield* estimateMonotone(level, options));
  if (quick) return { verdict: 'solvable', solvable: true, ...quick, visited: 1 };

  const deciding = decideFlight(level, { ...options, withGaps: true }, SOLVE_EXTENSIONS);
  const live = yield* reportedAs(deciding, () =>
    progressOf('sample', 0, samplingOf(options).games),
  );
  if (live.verdict !== 'solvable') return live;
  const { compiled, search, meter } = live;
  const estimates = yield* sampleGames(compiled.model, search, meter, options);
  if (!estimates) return outOfBudget(meter.visited);
  return { verdict: 'solvable', solvable: true, ...estimates, visited: meter.visited };
}

/** Gives nothing for a level that cannot be won, whose verdict needs a reason. */
function* estimateMonotone(level: FlightLevel, options: EstimateOptions) {
  const arrows = setupOf(level, options.state).arrows.filter((arrow) => arrow !== null);
  const graph = levelPrecedenceOf(options.state ? { ...level, arrows } : level);
  return graph && (yield* sampleMonotone(graph, options));
}
